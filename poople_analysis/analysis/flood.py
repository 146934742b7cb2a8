"""A BFS from many words at once."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints
from ..graph import WordGraph


def count_bits(reached: NDArray[np.uint64]) -> NDArray[np.int16]:
    return np.einsum("ij->i", np.bitwise_count(reached), dtype=np.int16)  # type: ignore[no-any-return]


class Flood:
    """Many searches at once. A word holds a bit for each source that has reached it.

    One step pools the bits of each clique and hands them back, which costs a pass for each letter
    rather than for each neighbour. The bits of the word in row r are at `places[r]`.
    """

    def __init__(self, graph: WordGraph) -> None:
        items, starts = graph.cliques
        sizes = graph.cliques.sizes
        # Largest first, so the cliques that have an nth member are always the leading ones.
        order = np.argsort(-sizes)[: (sizes > 1).sum()]
        slots = np.full(len(sizes), len(order))
        slots[order] = np.arange(len(order))
        # In the same way, the words that are in an nth such clique.
        slots_of = np.sort(slots[graph.cliques_of], axis=0)
        busiest = np.argsort((slots_of == len(order)).sum(axis=0), kind="stable")
        self.places = np.argsort(busiest)
        self._cliques_of = [cliques[cliques < len(order)] for cliques in slots_of[:, busiest]]
        self._members = [
            self.places[items[starts[order[sizes[order] > n]] + n]] for n in range(sizes.max())
        ]

    def spread(self, sources: Ints) -> Iterator[NDArray[np.uint64]]:
        """Yield the bits after 0, 1, 2 and more moves, for ever: one array, changed in place."""
        lanes, bits = np.divmod(np.arange(len(sources), dtype=np.uint64), 64)
        reached = np.zeros((len(self.places), int(lanes[-1]) + 1), np.uint64)
        reached[self.places[sources], lanes] = np.uint64(1) << bits
        pooled = np.empty((len(self._members[0]), reached.shape[1]), np.uint64)
        while True:
            yield reached
            reached.take(self._members[0], axis=0, out=pooled, mode="clip")
            for rows in self._members[1:]:
                pooled[: len(rows)] |= reached.take(rows, axis=0)
            for cliques in self._cliques_of:
                reached[: len(cliques)] |= pooled.take(cliques, axis=0)
