"""Par with the words that people know."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..arrays import Ints, Mask, Ragged
from ..graph import ParTable
from .words import optional, word_table


def fair_pars(pars: ParTable) -> pd.DataFrame:
    """Return each reachable word's `par`, its `fair_par`, and the `extra` moves between them.

    `is_fair` says that there are none, and `needs_rare` that par takes a rare word.
    Raises PoopleError if no words are known.
    """
    fair = pars.fair.distances
    plain = pars.graph.distances(pars.target_row, ~pars.graph.dictionary.is_rare)
    kinds = {"is_fair": pars.is_fair, "needs_rare": plain != pars.distances}
    words = word_table(pars, fair_par=optional(fair), **kinds)
    words = words.loc[words["par"].notna(), ["word", "par", "fair_par", *kinds]]
    return words.assign(extra=words["fair_par"] - words["par"])


def everyday_starts(pars: ParTable) -> list[str]:
    """Return the puzzles of a game with no calendar: everyday words that reach its target."""
    reaching = set(pars.graph.spell(np.flatnonzero(pars.distances > 0)))
    return [word for word in pars.fair.graph.dictionary.everyday() if word in reaching]


def count_unfair(pars: ParTable, starts: Iterable[str]) -> int:
    """Return how many of the starts reach the target, but not at par with known words."""
    unfair = set(pars.graph.spell(np.flatnonzero((pars.distances >= 0) & ~pars.is_fair)))
    return sum(word in unfair for word in pars.graph.dictionary.spelt(starts))


def words_to_learn(pars: ParTable, starts: Iterable[str], most: int = 10) -> pd.DataFrame:
    """Return the unknown word that brings the most `starts` back to par, then the best after that.

    A word is passed over if it is never suggested, or if its own ladder needs one that is.
    A tie goes to the first word in the alphabet, and `tied_with` has the rest.
    """
    times = Counter(pars.graph.dictionary.spelt(starts))
    weights = np.array([times[word] for word in pars.graph])
    parents = pars.parent_rows
    order, sizes = np.argsort(parents.items), np.bincount(parents.items, minlength=len(weights))
    children = Ragged.of_sizes(parents.owners[order], sizes)
    is_fair, is_avoided = pars.is_fair.copy(), pars.graph.dictionary.is_avoided
    is_known = np.array(pars.graph.dictionary.is_known) | (pars.distances == 0)
    steps: list[tuple[int, str, int, list[str]]] = []
    while len(steps) < most:
        learnt, helped = _helped(children, is_known, is_fair)
        gains = np.bincount(learnt, weights[helped], len(weights))
        clean = pars.graph.distances(pars.target_row, is_known & ~is_avoided)
        gains[is_avoided | (clean != pars.distances)] = 0
        if not gains.any():
            break
        best, *tied = np.flatnonzero(gains == gains.max())
        tied_with = pars.graph.spell(np.array(tied))
        steps.append((len(steps) + 1, pars.graph.words[best], int(gains[best]), tied_with))
        is_known[best] = is_fair[helped[learnt == best]] = True
    frame = pd.DataFrame(steps, columns=["step", "word", "back_to_par", "tied_with"])
    return frame.assign(so_far=frame["back_to_par"].astype(int).cumsum())


def _helped(children: Ragged, is_known: Mask, is_fair: Mask) -> tuple[Ints, Ints]:
    """Return each pair of an unknown word and a word that it alone would bring back to par."""
    learnt = rows = np.flatnonzero(is_fair & ~is_known)
    pairs = [rows[:0]]
    while len(rows):
        rows, sizes = children.many(rows)
        pairs.append(np.unique((learnt.repeat(sizes) * len(is_fair) + rows)[~is_fair[rows]]))
        learnt, rows = np.divmod(pairs[-1][is_known[pairs[-1] % len(is_fair)]], len(is_fair))
    return np.divmod(np.concatenate(pairs), len(is_fair))
