"""Which missing word would shorten the most ladders?"""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..arrays import Ints, Mask
from ..dictionaries.suggestions import not_a_word
from ..errors import PoopleError
from ..graph import ParTable, WordGraph
from ..ranking import ranked
from ..spelling import letters

_SEEN_BYTES = 1 << 24


def with_candidates(graph: WordGraph, candidates: Iterable[str]) -> tuple[WordGraph, Mask]:
    """Return the graph of both, and which of its rows are the graph's own words."""
    more = graph.dictionary.spelt(candidates)
    for word in (w for w in more if len(w) != graph.length and len(letters(w)) != graph.length):
        raise PoopleError(not_a_word(word, graph.dictionary))
    union = WordGraph([*graph, *more]) if more else graph
    return union, union.dictionary.mask(graph)


def spread(values: Ints, is_own: Mask) -> Ints:
    """Return the own words' values by the rows of the union, -1 for the candidates."""
    by_row = np.full(len(is_own), -1)
    by_row[is_own] = values
    return by_row


def single_additions(pars: ParTable, candidates: Iterable[str]) -> pd.DataFrame:
    """Return, for each candidate added alone, the moves saved in total and the words helped.

    Only words that already reach the target count, since the others have no par to lower.

    >>> pars = WordGraph(["POOP", "COOP", "COOL", "TOOL", "TOIL"]).pars("POOP")
    >>> single_additions(pars, ["POOL", "TOOP"])
       rank  word  moves_saved  words_helped
    0     1  POOL            2             2
    1     1  TOOP            2             2
    """
    union, is_own = with_candidates(pars.graph, candidates)
    distances = spread(pars.distances, is_own)
    rows = np.flatnonzero(~is_own)
    saved, helped = _savings(union, distances, distances >= 0, rows)
    frame = pd.DataFrame({"word": union.spell(rows), "moves_saved": saved, "words_helped": helped})
    return ranked(frame.astype({"word": "str"}), "moves_saved")


def successive_additions(pars: ParTable, candidates: Iterable[str], most: int = 10) -> pd.DataFrame:
    """Return the best word to add, then the best after that, for as long as one helps.

    `gap` is what all the candidates together would save. A tie goes to the first word in the
    alphabet, and `tied_with` has the rest. No word of the never-suggest list is chosen.
    """
    union, is_own = with_candidates(pars.graph, candidates)
    distances = spread(pars.distances, is_own)
    counted = distances >= 0
    gap = int((distances - union.pars(pars.target).distances)[counted].sum())
    may_suggest = ~union.dictionary.mask(pars.graph.dictionary.avoided)
    steps: list[tuple[int, str, int, list[str]]] = []
    while len(steps) < most:
        rows = np.flatnonzero(~is_own & may_suggest)
        saved, _ = _savings(union, distances, counted, rows)
        if not saved.any():
            break
        best = rows[saved == saved.max()]
        steps.append(
            (len(steps) + 1, union.words[best[0]], int(saved.max()), union.spell(best[1:]))
        )
        is_own[best[0]] = True
        distances = np.where(is_own, union.distances(union.row(pars.target), is_own), -1)
    frame = pd.DataFrame(steps, columns=["step", "word", "moves_saved", "tied_with"])
    total = frame["moves_saved"].astype(int).cumsum()
    return frame.assign(saved_so_far=total, gap=gap)


def _savings(union: WordGraph, distances: Ints, counted: Mask, rows: Ints) -> tuple[Ints, Ints]:
    """Return the moves that each of `rows` would save the counted words, and how many it helps."""
    candidates, words, pars = shortened(union, distances, rows)
    gains = (distances[words] - pars) * counted[words]
    saved, helped = (np.bincount(candidates, each, len(rows)) for each in (gains, gains > 0))
    return saved.astype(np.int64), helped.astype(np.int64)


def shortened(
    union: WordGraph, distances: Ints, rows: Ints, through: "Mask | None" = None
) -> tuple[Ints, Ints, Ints]:
    """Return every gain from adding one of `rows` alone: its place there, a word, and its new par.

    `distances` is -1 for a word that cannot gain, and at least `len(union)` for one that has no
    ladder yet. With `through`, ladders pass through those words only.

    A word gains only through a neighbour that gains, so each search stops where the gains stop.
    All the searches advance together, as pairs of candidate and word.
    """
    words = len(union)
    origins, reached = union.moves(rows)
    near = distances[reached]
    is_step = (near >= 0) & (near < words)
    if through is not None:
        is_step &= through[reached]
    own_pars = np.full(len(rows), 2 * words)
    np.minimum.at(own_pars, origins[is_step], near[is_step] + 1)
    useful = np.unique(origins[near > own_pars[origins] + 1])

    found = [(useful[:0], useful[:0], useful[:0])]
    for batch in np.array_split(useful, len(useful) * words // _SEEN_BYTES + 1):
        seen = np.zeros(len(batch) * words, bool)
        searches, frontier, new_pars = np.arange(len(batch)), rows[batch], own_pars[batch]
        while len(frontier):
            new_pars = new_pars + 1
            origins, reached = union.moves(frontier)
            searches = searches[origins]
            pairs = (searches * words + reached)[distances[reached] > new_pars[searches]]
            pairs = np.sort(pairs[~seen[pairs]])
            pairs = pairs[np.diff(pairs, prepend=-1) > 0]
            seen[pairs] = True
            searches, frontier = np.divmod(pairs, words)
            found.append((batch[searches], frontier, new_pars[searches]))
            if through is not None:
                searches, frontier = searches[through[frontier]], frontier[through[frontier]]
    candidates, gainers, pars = map(np.concatenate, zip(*found, strict=True))
    return candidates, gainers, pars
