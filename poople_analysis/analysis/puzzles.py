"""The daily puzzles. Only `history` ties a word to a date, and it stops at the present."""

from collections.abc import Sequence

import pandas as pd

from .. import daily
from ..pars import ParTable

Pool = Sequence[tuple[str, int]]
OUTCOMES = ("shorter", "same", "longer", "unreachable", "not listed")


def par_distribution(pool: Pool) -> pd.DataFrame:
    """Return the number of puzzles at each of the game's pars."""
    pars = pd.Series([par for _, par in pool], name="par")
    return pars.value_counts().sort_index().reset_index(name="puzzles")


def history(pool: Pool, as_of: str | None = None) -> pd.DataFrame:
    """Return the puzzles up to a date. Those that have not started are left out, whatever it is."""
    last = daily.last_started(as_of)
    rows = [(n, daily.start_date(n), *pool[n % len(pool)]) for n in range(last + 1)]
    return pd.DataFrame(rows, columns=["number", "date", "word", "par"])


def replay(pool: Pool, pars: ParTable) -> pd.DataFrame:
    """Return each puzzle of the pool as another dictionary would play it, alphabetically."""
    puzzles = pd.DataFrame(sorted(pool), columns=["word", "game_par"])
    table = pars.to_frame()[["word", "par", "routes"]].astype({"routes": object})
    frame = puzzles.merge(table, how="left", on="word")
    difference = (frame["par"] - frame["game_par"]).clip(-1, 1)
    outcomes = difference.map({-1: "shorter", 0: "same", 1: "longer"}).astype(object)
    outcomes = outcomes.fillna("unreachable").where(frame["routes"].notna(), "not listed")
    return frame.assign(outcome=pd.Categorical(outcomes, OUTCOMES))
