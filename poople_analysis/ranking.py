"""Deterministic order: tied rows share a rank and are listed alphabetically."""

import pandas as pd

# Sums of floats differ in their last digits with the order of adding.
_DIGITS = 9


def ranks(values: "pd.Series[float]", ascending: bool = False) -> "pd.Series[int]":
    """Return each value's rank, 1 for the largest. Ties share the lowest rank."""
    rounded = values.astype(float).round(_DIGITS)
    return rounded.rank(method="min", ascending=ascending).astype("Int64")


def ranked(frame: pd.DataFrame, by: str, ascending: bool = False) -> pd.DataFrame:
    """Return the rows in order of a column, with a rank column first.

    >>> ranked(pd.DataFrame({"word": ["C", "B", "A"], "degree": [1, 2, 2]}), "degree")
       rank word  degree
    0     1    A       2
    1     1    B       2
    2     3    C       1
    """
    frame = frame.drop(columns="rank", errors="ignore")
    frame.insert(int("dictionary" in frame), "rank", _within_dictionaries(frame, by, ascending))
    keys = [key for key in ("dictionary", "rank", "word", "letter") if key in frame]
    return frame.sort_values(keys, ignore_index=True)


def _within_dictionaries(frame: pd.DataFrame, by: str, ascending: bool) -> "pd.Series[int]":
    if "dictionary" not in frame or frame.empty:
        return ranks(frame[by], ascending)
    return pd.concat([ranks(rows[by], ascending) for _, rows in frame.groupby("dictionary")])


def most_used_first(frame: pd.DataFrame) -> pd.DataFrame:
    """Return the rows by usage, or alphabetically where there is none."""
    return frame.sort_values(["usage", "word"], ascending=[False, True], ignore_index=True)
