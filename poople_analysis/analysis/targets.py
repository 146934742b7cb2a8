"""Every word as a target: a BFS from all words at once."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
import pandas as pd

from ..arrays import Ints
from ..graph import Ladder, WordGraph
from ..ranking import ranked
from .components import components

# Words squared, times letters, times BFS levels. Past this, the exact ranking is too slow.
MOST_EXACT_WORK = 3e11
SAMPLE_SIZE = 2048
_SOURCES_AT_ONCE = 1024


def rank_targets(graph: WordGraph) -> pd.DataFrame:
    """Return the words of the largest component, ranked by the mean par of the others to them.

    Columns: rank, word, mean_par, largest_par, exact. On a huge graph `exact` is False: means then
    come from a seeded sample of start words, and `largest_par` is a lower bound.

    >>> rank_targets(WordGraph(["POOP", "POOL", "COOL", "ZINC"]))
       rank  word  mean_par  largest_par  exact
    0     1  POOL       1.0            1   True
    1     2  COOL       1.5            2   True
    2     2  POOP       1.5            2   True
    """
    firsts = components(graph)
    largest = WordGraph(graph.spell(np.flatnonzero(firsts == np.bincount(firsts).argmax())))
    words = len(largest)
    sources = np.arange(words)
    work = words**2 * largest.length * int(largest.distances(0).max())
    if work > MOST_EXACT_WORK and words > SAMPLE_SIZE:
        # Each source costs more on a deep graph, so that gets fewer.
        size = int(np.clip(words * MOST_EXACT_WORK / 30 / work, 64, SAMPLE_SIZE))
        sources = np.random.default_rng(0).choice(words, size, replace=False)
    totals, farthest = _sweep(largest, sources)
    others = len(sources) - np.bincount(sources, minlength=words)
    columns = {
        "word": list(largest),
        "mean_par": totals / np.maximum(others, 1),
        "largest_par": farthest,
        "exact": len(sources) == words,
    }
    return ranked(pd.DataFrame(columns), "mean_par", ascending=True)


def _sweep(graph: WordGraph, sources: Ints) -> tuple[Ints, Ints]:
    """Return each word's total and largest distance to the sources, in a connected graph.

    A word holds a bit for each source that has reached it. One step pools the bits of each clique
    and hands them back, which costs a pass for each letter rather than for each neighbour.
    """
    items, starts = graph.cliques
    sizes = graph.cliques.sizes
    # Largest first, so the cliques that have an nth member are always the leading ones.
    order = np.argsort(-sizes)[: (sizes > 1).sum()]
    slots = np.full(len(sizes), len(order))
    slots[order] = np.arange(len(order))
    # In the same way, the words that are in an nth such clique.
    slots_of = np.sort(slots[graph.cliques_of], axis=0)
    busiest = np.argsort((slots_of == len(order)).sum(axis=0), kind="stable")
    places = np.argsort(busiest)
    cliques_of = [cliques[cliques < len(order)] for cliques in slots_of[:, busiest]]
    members = [places[items[starts[order[sizes[order] > n]] + n]] for n in range(sizes.max())]

    # A batch runs until its most remote source is done, so the remote ones go together.
    sources = places[sources[np.argsort(graph.distances(int(graph.degrees.argmax()))[sources])]]
    totals, farthest = np.zeros((2, len(graph)), np.int64)
    for first in range(0, len(sources), _SOURCES_AT_ONCE):
        batch = sources[first : first + _SOURCES_AT_ONCE]
        lanes, bits = np.divmod(np.arange(len(batch), dtype=np.uint64), 64)
        reached = np.zeros((len(graph), int(lanes[-1]) + 1), np.uint64)
        reached[batch, lanes] = np.uint64(1) << bits
        pooled = np.empty((len(order), reached.shape[1]), np.uint64)
        levels = np.zeros(len(graph), np.int32)
        while (
            waiting := len(batch) - np.einsum("ij->i", np.bitwise_count(reached), dtype=np.int16)
        ).any():
            totals += waiting
            levels += waiting > 0
            reached.take(members[0], axis=0, out=pooled, mode="clip")
            for rows in members[1:]:
                pooled[: len(rows)] |= reached.take(rows, axis=0)
            for cliques in cliques_of:
                reached[: len(cliques)] |= pooled.take(cliques, axis=0)
        np.maximum(farthest, levels, out=farthest)
    return totals[places], farthest[places]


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
                if target > start or target not in ends:
                    yield start, target, diameter, Ladder(next(pars.ladders(target))[::-1])

    found = list(islice(pairs(), most + 1))
    frame = pd.DataFrame(found[:most], columns=["start", "end", "par", "ladder"])
    return frame.assign(more=len(found) > most)
