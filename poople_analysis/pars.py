"""The BFS table for one target: par, parents, routes and the ladders themselves."""

import heapq
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from . import markup
from .arrays import Ints, Ragged
from .graph import WordGraph
from .prose import count, listed
from .spelling import typed_word

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray


class Ladder(tuple[str, ...]):
    """A chain of words, start first. A notebook shows it as letter tiles."""

    def __str__(self) -> str:
        return " → ".join(self)

    def _repr_html_(self) -> str:
        return markup.tiles(self)


class ParTable:
    """Every word's way to one target. Asking about an unknown word raises PoopleError.

    >>> pars = WordGraph(["POOP", "COOP", "POOL", "COOL", "ZINC"]).pars("POOP")
    >>> pars.par("COOL"), pars.routes("COOL"), pars.parents("COOL"), pars.par("ZINC")
    (2, 2, ['COOP', 'POOL'], None)
    >>> print(next(pars.ladders("COOL")))
    COOL → POOL → POOP
    """

    def __init__(self, graph: WordGraph, target: str) -> None:
        self.graph = graph
        self.name = graph.name
        self.target = typed_word(target, "target")
        self.target_row = graph.row(self.target)
        self.distances = graph.distances(self.target_row)

    def par(self, word: str) -> int | None:
        """Return the fewest moves to the target, or None if there is no way."""
        par = int(self.distances[self.graph.row(word)])
        return par if par >= 0 else None

    def parents(self, word: str) -> list[str]:
        """Return the neighbours that are one move closer, alphabetically."""
        return self.graph.spell(self.parent_rows.one(self.graph.row(word)))

    def routes(self, word: str) -> int:
        """Return the exact number of shortest ladders."""
        return int(self.route_counts[self.graph.row(word)])

    def ladders(self, word: str) -> Iterator[Ladder]:
        """Return the shortest ladders lazily: most familiar first, ties alphabetically."""
        return self._ladders_from(self.graph.row(word))

    def ladder(self, word: str) -> Ladder | None:
        """Return the most familiar shortest ladder, or None if there is no way."""
        return next(self.ladders(word), None)

    def _ladders_from(self, start: int) -> Iterator[Ladder]:
        # Each partial ladder is queued under the best product that it can end with, so whole ones
        # come out in order and no others are visited.
        best = self._familiarity
        queue: list[tuple[int, tuple[int, ...]]] = []
        if self.distances[start] >= 0:
            queue.append((-best[start], (start,)))
        while queue:
            score, rows = heapq.heappop(queue)
            parents = self.parent_rows.one(rows[-1]).tolist()
            if not parents:
                yield Ladder(self.graph.words[row] for row in rows)
                continue
            so_far = score // max(best[parents])
            for parent in parents:
                heapq.heappush(queue, (so_far * best[parent], (*rows, parent)))

    @property
    def mean_par(self) -> float:
        """The mean over the reachable words, the target among them."""
        return float(self.distances[self.distances >= 0].mean())

    @cached_property
    def layers(self) -> list[Ints]:
        """The rows at par 0, 1, 2 and so on."""
        bounds = np.bincount(self.distances + 1).cumsum()[:-1]
        return np.split(np.argsort(self.distances, kind="stable"), bounds)[1:]

    @cached_property
    def parent_rows(self) -> Ragged:
        """Each word's parents."""
        # Within a clique pars differ by one at most: the nearer words are the others' parents.
        cliques, words = self.graph.cliques, len(self.graph)
        pars = self.distances[cliques.items]
        clique = cliques.owners
        is_nearer = pars == np.minimum.reduceat(pars, cliques.starts[:-1])[clique]
        nearer = Ragged.of_sizes(cliques.items[is_nearer], np.bincount(clique[is_nearer]))
        parents, sizes = nearer.many(clique[~is_nearer])
        children = cliques.items[~is_nearer].repeat(sizes)
        ordered = np.sort(children * words + parents) % words
        return Ragged.of_sizes(ordered, np.bincount(children, minlength=words))

    def inherit(
        self, values: "NDArray[Any]", combine: np.ufunc, scale: bool = False, first_par: int = 1
    ) -> "NDArray[Any]":
        """Fill in `values` outwards from `first_par`, combining each word's parents' values.

        With `scale`, the result multiplies the word's own value rather than replacing it.
        """
        for rows in self.layers[first_par:]:
            parents, sizes = self.parent_rows.many(rows)
            combined = combine.reduceat(values[parents], sizes.cumsum() - sizes)
            values[rows] = values[rows] * combined if scale else combined
        return values

    @cached_property
    def route_counts(self) -> "NDArray[Any]":
        """Each word's routes: int64 where they all fit, else Python's unbounded integers."""
        routes = np.zeros(len(self.graph), object)
        routes[self.target_row] = 1
        self.inherit(routes, np.add)
        return routes.astype(np.int64) if routes.max() < 2**63 else routes

    @cached_property
    def _familiarity(self) -> "NDArray[Any]":
        """The largest product of usage counts along any of each word's shortest ladders."""
        usage = self.graph.usage
        weights = np.ones(len(self.graph), np.int64) if usage is None else np.maximum(usage, 1)
        return self.inherit(weights.astype(object), np.maximum, scale=True)

    def next_rows(self) -> Ints:
        """Return the second row of each word's most familiar ladder, or -1 where there is none."""
        standing = np.unique(self._familiarity, return_inverse=True)[1]
        return self.parent_rows.least(-standing[self.parent_rows.items])

    def columns(self) -> dict[str, list[Any]]:
        """Return word, par, routes, degree and parents as plain lists, sorted by word."""
        parents, starts = self.graph.spell(self.parent_rows.items), self.parent_rows.starts.tolist()
        return {
            "word": list(self.graph.words),
            "par": [par if par >= 0 else None for par in self.distances.tolist()],
            "routes": self.route_counts.tolist(),
            "degree": self.graph.degrees.tolist(),
            "parents": [" ".join(parents[a:b]) for a, b in pairwise(starts)],
        }

    def to_frame(self) -> "pd.DataFrame":
        """Return word, par, routes, degree, parents and usage, sorted by word.

        Par is missing for an unreachable word, and usage for a list that is not English.
        """
        return self._frame.copy()

    @cached_property
    def _frame(self) -> "pd.DataFrame":
        import pandas as pd

        frame = pd.DataFrame(self.columns() | {"routes": self.route_counts})
        frame["usage"] = pd.NA if self.graph.usage is None else self.graph.usage
        return frame.astype({"par": "Int64", "usage": "Int64"})

    def __repr__(self) -> str:
        return f"<ParTable of {self.name} to {self.target}: {count(len(self.graph), 'word')}>"

    def _repr_html_(self) -> str:
        reachable = self.distances[self.distances >= 0]
        facts = {
            "Reachable": len(reachable),
            "Unreachable": len(self.graph) - len(reachable),
            "Mean par": f"{self.mean_par:.2f}",
            "Hardest": f"{listed(self.graph.spell(self.layers[-1]))}, at par {reachable.max()}",
        }
        return markup.summary(f"Pars to {self.target} in {self.name}", facts)
