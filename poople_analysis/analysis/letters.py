"""Par by the letter in one position. Only reachable words count, the target among them."""

import pandas as pd

from ..pars import ParTable
from ..ranking import ranked
from ..spelling import letters

# A mean of fewer words than this says more about those words than about their letter.
FEW_WORDS = 5


def _lettered(pars: ParTable, position: int) -> pd.DataFrame:
    reachable = pars.distances >= 0
    words = pars.graph.spell(reachable.nonzero()[0])
    chosen = [letters(word)[position - 1] for word in words]
    return pd.DataFrame({"letter": chosen, "par": pars.distances[reachable]})


def par_by_letter(pars: ParTable, position: int = 1) -> pd.DataFrame:
    """Return each letter's number of words and their mean, quartiles and range, easiest first."""
    groups = _lettered(pars, position).groupby("letter")["par"]
    frame = groups.agg(words="size", mean_par="mean", least_par="min", largest_par="max")
    frame["lower_quartile"], frame["upper_quartile"] = groups.quantile(0.25), groups.quantile(0.75)
    return ranked(frame.reset_index(), "mean_par", ascending=True)


def letter_distribution(pars: ParTable, position: int = 1) -> pd.DataFrame:
    """Return the words at each letter and par, and their share of that letter's words."""
    frame = _lettered(pars, position).groupby(["letter", "par"]).size().reset_index(name="words")
    return frame.assign(share=frame["words"] / frame.groupby("letter")["words"].transform("sum"))


def par_by_position(pars: ParTable) -> pd.DataFrame:
    """Return `par_by_letter` for every position, with each mean's distance from the overall one."""
    positions = range(1, pars.graph.length + 1)
    frame = pd.concat([par_by_letter(pars, each).assign(position=each) for each in positions])
    frame["against_mean"] = frame["mean_par"] - pars.mean_par
    columns = ["position", "letter", "words", "mean_par", "against_mean"]
    return frame[columns].reset_index(drop=True)


def extremes(frame: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the rows of least and of largest mean par, among letters with enough words if any."""
    if (frame["words"] >= FEW_WORDS).any():
        frame = frame[frame["words"] >= FEW_WORDS]
    means = frame["mean_par"].round(9)
    return frame[means == means.min()], frame[means == means.max()]
