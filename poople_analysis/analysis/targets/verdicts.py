"""Would a target make a good game?"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ...calendars.dealing import LEAST_PAR
from ...graph import ParTable, WordGraph
from ...prose import count, listed, share
from ..calendar import good_start_words
from ..fairness import count_unfair, everyday_starts
from ..hubs import share_of_ladders, traffic

_YEAR, _MOST_CHECKED = 365, 20
# A word that carries this share of the ladders, and at least this many, makes every round alike.
_FUNNEL_SHARE, _FUNNEL_LADDERS = 0.7, 5


def target_warnings(pars: ParTable) -> Iterator[str]:
    """Yield each reason why a target would make a poor game, the quickest to find first."""
    own, reachable = pars.graph.dictionary, pars.distances >= 0
    if 2 * reachable.sum() < len(own):
        yield f"Only {reachable.sum():,} of the {len(own):,} words can reach {pars.target}."
    if own.known:
        puzzles = len(starts := everyday_starts(pars))
        if 2 * (fair := puzzles - count_unfair(pars, starts)) < puzzles:
            yield (
                f"Only {share(fair, puzzles)} of the {count(puzzles, 'possible puzzle')} can be "
                "solved in par with well-known words."
            )
        if len(good_start_words(pars)) < _YEAR:
            yield f"{pars.target} has too few good start words for a year of daily puzzles."
    elif (pars.distances >= LEAST_PAR).sum() < _YEAR:
        yield f"{pars.target} has too few start words for a year of daily puzzles."
    passing = traffic(pars)
    most = share_of_ladders(pars, passing).max()
    if most >= _FUNNEL_SHARE and passing.max() >= _FUNNEL_LADDERS:
        funnel = pars.graph.spell(np.flatnonzero(np.isclose(passing, passing.max())))
        sentence = (
            f"Rounds would be alike: from a random start word, a shortest ladder goes through "
            f"{'each of ' if funnel[1:] else ''}{listed(funnel)} {share(most, 1)} of the time."
        )
        yield f"{sentence} {own.about_unknown(funnel)}".strip()


def sound_target(graph: WordGraph, ranking: pd.DataFrame) -> pd.DataFrame:
    """Return the row of the first of some leading targets that gets no warning, if one does."""
    leaders = ranking["word"][:_MOST_CHECKED]
    sound = (word for word in leaders if not any(target_warnings(graph.pars(word))))
    return ranking[ranking["word"] == next(sound, "")]
