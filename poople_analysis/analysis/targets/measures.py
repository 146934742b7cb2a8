"""Every word as a target."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
import pandas as pd

from ...arrays import Ints
from ...calendars.dealing import LEAST_PAR
from ...graph import Ladder, WordGraph
from ...ranking import ranked
from ..flood import Flood, count_bits

# Words squared, times letters, times BFS levels. This much takes about twenty seconds.
MOST_WORK = 3e11
_MOST_EVERYDAY_WORDS = 20_000
_SOURCES_AT_ONCE = 1024


def rank_targets(graph: WordGraph) -> pd.DataFrame:
    """Return the words of the largest component, ranked by the mean par of the others to them.

    Columns: rank, word, mean_par, largest_par. It is exact, and takes minutes on a graph that is
    not `quick_to_rank`.

    >>> rank_targets(WordGraph(["POOP", "POOL", "COOL", "ZINC"]))
       rank  word  mean_par  largest_par
    0     1  POOL       1.0            1
    1     2  COOL       1.5            2
    2     2  POOP       1.5            2
    """
    largest = WordGraph(graph.spell(_largest_component(graph)))
    totals, farthest = _sweep(largest)
    means = totals / max(1, len(largest) - 1)
    frame = pd.DataFrame({"word": list(largest), "mean_par": means, "largest_par": farthest})
    return ranked(frame, "mean_par", ascending=True)


def quick_to_rank(graph: WordGraph) -> bool:
    """Return whether `rank_targets` takes seconds, and not minutes."""
    rows = _largest_component(graph)
    return len(rows) ** 2 * graph.length * int(graph.distances(rows[0]).max()) <= MOST_WORK


def _largest_component(graph: WordGraph) -> Ints:
    return np.flatnonzero(graph.components == np.bincount(graph.components).argmax())


def _sweep(graph: WordGraph) -> tuple[Ints, Ints]:
    """Return each word's total and largest distance to the others, in a connected graph."""
    flood = Flood(graph)
    # A batch runs until its most remote source is done, so the remote ones go together.
    sources = np.argsort(graph.distances(int(graph.degrees.argmax())))
    totals, farthest = np.zeros((2, len(graph)), np.int64)
    for first in range(0, len(sources), _SOURCES_AT_ONCE):
        batch, levels = sources[first : first + _SOURCES_AT_ONCE], np.zeros(len(graph), np.int32)
        for reached in flood.spread(batch):
            if not (waiting := len(batch) - count_bits(reached)).any():
                break
            totals += waiting
            levels += waiting > 0
        np.maximum(farthest, levels, out=farthest)
    return totals[flood.places], farthest[flood.places]


def calendar_targets(graph: WordGraph) -> pd.DataFrame:
    """Return the everyday words, ranked as targets by the `days` that a calendar could fill.

    `usual_par` is the median par of those days' start words. There are no rows if no words are
    known, or if the list is too large to try them all.
    """
    dictionary, counts = graph.dictionary, np.zeros((0, 1), np.int64)
    words, everyday = list[str](), dictionary.everyday()
    if everyday and dictionary.is_known is not None:
        fit = WordGraph(graph.spell(np.flatnonzero(dictionary.is_known & ~dictionary.is_avoided)))
        rows = np.flatnonzero(fit.dictionary.mask(everyday) & (fit.degrees > 0))
        depth = int(fit.distances(int(fit.degrees.argmax())).max())
        work = len(rows) * len(graph) * graph.length * depth
        if len(rows) <= _MOST_EVERYDAY_WORDS and work < MOST_WORK / 2:
            words, counts = fit.spell(rows), _fair_starts(graph, fit, rows)
    counts[:, :LEAST_PAR] = 0
    days = counts.sum(axis=1)
    usual = (2 * counts.cumsum(axis=1) >= days[:, None]).argmax(axis=1)
    frame = pd.DataFrame({"word": pd.array(words, "str"), "days": days, "usual_par": usual})
    return ranked(frame[days > 0], "days")


def _fair_starts(graph: WordGraph, fit: WordGraph, rows: Ints) -> Ints:
    """Return, for each of some rows of `fit` and each par, how many others make it in `fit`."""
    # Words that none of these can reach play no part, and long words have many of those.
    firsts, is_chosen = graph.components, graph.dictionary.mask(fit.spell(rows))
    counts = np.zeros((len(rows), 1), np.int64)
    if not len(rows):
        return counts
    whole = WordGraph(graph.spell(np.flatnonzero(np.isin(firsts, firsts[is_chosen]))))
    in_whole = np.flatnonzero(whole.dictionary.mask(fit.spell(rows)))
    anyhow, fairly = Flood(whole), Flood(fit)
    for first in range(0, len(rows), _SOURCES_AT_ONCE):
        batch = slice(first, first + _SOURCES_AT_ONCE)
        levels = zip(anyhow.spread(in_whole[batch]), fairly.spread(rows[batch]), strict=True)
        sooner, so_far = np.zeros((len(rows), 1), np.uint64), -1
        for par, (any_bits, fair_bits) in enumerate(levels):
            if (arrivals := int(count_bits(fair_bits).sum())) == so_far:
                break
            if par == counts.shape[1]:
                counts = np.pad(counts, [(0, 0), (0, par)])
            # A start is fair if fit words get there now, and no words got there sooner.
            counts[:, par] += count_bits(fair_bits[fairly.places[rows]] & ~sooner)
            sooner, so_far = any_bits[anyhow.places[in_whole]], arrivals
    return counts


def longest_ladders(graph: WordGraph, ranking: pd.DataFrame, most: int = 20) -> pd.DataFrame:
    """Return the pairs of words that lie farthest apart, given `rank_targets` of the graph.

    They come alphabetically, each with a ladder. `more` says that there are over `most` of them.
    """
    diameter = ranking["largest_par"].max()
    ends = sorted(ranking["word"][ranking["largest_par"] == diameter])

    def pairs() -> Iterator[tuple[str, str, int, Ladder]]:
        for start in ends:
            pars = graph.pars(start)
            for target in graph.spell(pars.layers[diameter]):
                if target > start:
                    yield start, target, diameter, Ladder(next(pars.ladders(target))[::-1])

    found = list(islice(pairs(), most + 1))
    frame = pd.DataFrame(found[:most], columns=["start", "end", "par", "ladder"])
    return frame.assign(more=len(found) > most)
