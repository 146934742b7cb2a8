"""Deterministic order: tied rows share a rank and are listed alphabetically."""

import numpy as np
import pandas as pd

# A sum of floats varies with the order of adding, by less than this share of itself.
_NOISE = 1e-11


def ranks(frame: pd.DataFrame, by: str, ascending: bool = False) -> "pd.Series[int]":
    """Return each row's rank within its dictionary, 1 for the largest. Ties share the lowest."""
    distinct, places = np.unique(frame[by].to_numpy(float, na_value=np.nan), return_inverse=True)
    is_new = ~np.isclose(distinct[1:], distinct[:-1], _NOISE, atol=0)
    levels = np.append(0, is_new.cumsum())[places]
    values = pd.Series(levels, frame.index, name=by).where(frame[by].notna().to_numpy())
    within = values.groupby(frame["dictionary"].array) if "dictionary" in frame else values
    return within.rank(method="min", ascending=ascending).astype("Int64")


def ranked(frame: pd.DataFrame, by: str, ascending: bool = False) -> pd.DataFrame:
    """Return the rows in order of a column, with a rank column first.

    >>> ranked(pd.DataFrame({"word": ["C", "B", "A"], "degree": [1, 2, 2]}), "degree")
       rank word  degree
    0     1    A       2
    1     1    B       2
    2     3    C       1
    """
    frame = frame.reset_index(drop=not any(frame.index.names)).drop(columns="rank", errors="ignore")
    frame.insert(int("dictionary" in frame), "rank", ranks(frame, by, ascending))
    # NumPy sorts text many times faster than pandas does.
    keys = [frame[key].to_numpy(str) for key in ("letter", "word") if key in frame]
    keys.append(frame["rank"].to_numpy(float, na_value=np.inf))
    if "dictionary" in frame:
        keys.append(frame["dictionary"].astype("category").cat.codes.to_numpy())
    return frame.take(np.lexsort(keys)).reset_index(drop=True)


def leading(frame: pd.DataFrame, by: str, ascending: bool = False) -> pd.DataFrame:
    """Return the rows that rank first in each dictionary, with all their ties."""
    frame = frame.reset_index(drop=not any(frame.index.names))
    is_first = ranks(frame, by, ascending).eq(1).to_numpy(bool, na_value=False)
    return ranked(frame[is_first], by, ascending).drop(columns="rank")
