"""The BFS table for one target: par, parents, routes and the ladders themselves."""

import heapq
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from ..arrays import Ints, Mask, Ragged
from ..errors import PoopleError
from ..prose import count
from ..spelling import is_right_to_left, typed_word

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

    from .words import WordGraph


class Ladder(tuple[str, ...]):
    """A chain of words, start first. A notebook shows it as letter tiles."""

    def __str__(self) -> str:
        return (" ← " if self and is_right_to_left(self[0]) else " → ").join(self)


def is_fair(pars: Ints, fair_pars: Ints) -> Mask:
    """Return for each word whether it has a par, and a narrower set of words can make it too."""
    fair: Mask = (pars >= 0) & (fair_pars == pars)
    return fair


class ParTable:
    """Every word's way to one target. Asking about an unknown word raises PoopleError.

    >>> from poople_analysis import WordGraph
    >>> pars = WordGraph(["POOP", "COOP", "POOL", "COOL", "ZINC"]).pars("POOP")
    >>> pars.par("COOL"), pars.routes("COOL"), pars.parents("COOL"), pars.par("ZINC")
    (2, 2, ['COOP', 'POOL'], None)
    >>> print(next(pars.ladders("COOL")))
    COOL → POOL → POOP
    """

    def __init__(self, graph: "WordGraph", target: str, through: "Mask | None" = None) -> None:
        self.graph = graph
        self.name = graph.name
        self.target = typed_word(target, "target", graph.dictionary.alphabet)
        self.target_row = graph.row(self.target)
        self.distances = graph.distances(self.target_row, through)
        self._through = self.distances >= 0 if through is None else through | (self.distances == 0)

    def par(self, word: str) -> int | None:
        """Return the fewest moves to the target, or None if there is no way."""
        par = int(self.distances[self.graph.row(word)])
        return par if par >= 0 else None

    def par_if_any(self, word: str) -> int | None:
        """Return the par of a word that the list may lack."""
        return self.par(word) if word in self.graph else None

    def parents(self, word: str) -> list[str]:
        """Return the neighbours that are one move closer, alphabetically."""
        return self.graph.spell(self.parent_rows.one(self.graph.row(word)))

    def routes(self, word: str) -> int:
        """Return the exact number of shortest ladders."""
        return int(self.route_counts[self.graph.row(word)])

    def ladders(self, word: str) -> Iterator[Ladder]:
        """Return the shortest ladders lazily: most familiar first, ties alphabetically.

        Those with fewer words of the never-suggest list come ahead of the others.
        """
        return self._ladders_from(self.graph.row(word))

    def ladder(self, word: str) -> Ladder | None:
        """Return the most familiar shortest ladder, or None if there is no way."""
        return next(self.ladders(word), None)

    def makes_par(self, word: str, steps: Sequence[str]) -> bool:
        """Return whether some words are a shortest ladder from a word."""
        if [*steps[:1], *steps[-1:]] != [word, self.target] or word not in self.graph:
            return False
        return all(after in self.parents(before) for before, after in pairwise(steps))

    @cached_property
    def fair(self) -> "ParTable":
        """The table of ladders through known words only. Raises PoopleError if none are known."""
        if (is_known := self.graph.dictionary.is_known) is None:
            way_out = self.graph.dictionary.why_none_known.replace("`", "")
            raise PoopleError(
                f"We cannot tell which words of {self.name} are well-known. {way_out}"
            )
        return ParTable(self.graph, self.target, is_known)

    def fair_par(self, word: str) -> int | None:
        """Return the fewest moves when every word between this and the target is a known one."""
        return self.fair.par(word)

    @cached_property
    def is_fair(self) -> Mask:
        """By row, whether well-known words make par."""
        return is_fair(self.distances, self.fair.distances)

    def starts_fair(self, word: str) -> bool:
        """Return whether well-known words make par from a word."""
        return bool(self.is_fair[self.graph.row(word)])

    @cached_property
    def publishable(self) -> "ParTable":
        """The table of ladders through known words that are not on the never-suggest list."""
        return ParTable(
            self.graph, self.target, self.fair._through & ~self.graph.dictionary.is_avoided
        )

    def advised(self, word: str) -> Ladder | None:
        """Return the shortest ladder to recommend: through known words, where those make par."""
        ladder, dictionary = self.ladder(word), self.graph.dictionary
        if not ladder or not dictionary.known or not self.starts_fair(word):
            return ladder
        fair = self.fair.ladder(word) or ladder
        return max(fair, ladder, key=lambda each: len(dictionary.suggestible(each)))

    def _ladders_from(self, start: int) -> Iterator[Ladder]:
        # Each partial ladder is queued under the best product that it can end with, so whole ones
        # come out in order and no others are visited.
        best, weights = self._familiarity, self._weights
        queue: list[tuple[Any, tuple[int, ...], Any]] = []
        if self.distances[start] >= 0:
            queue.append((0, (start,), 1))
        while queue:
            _, rows, so_far = heapq.heappop(queue)
            parents = self.parent_rows.one(rows[-1]).tolist()
            if not parents:
                yield Ladder(self.graph.words[row] for row in rows)
            for row in parents:
                heapq.heappush(queue, (-so_far * best[row], (*rows, row), so_far * weights[row]))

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
        # In each clique, the nearest words that a ladder may use are parents of the farther ones.
        cliques, words = self.graph.cliques, len(self.graph)
        pars, clique = self.distances[cliques.items], cliques.owners
        usable = np.where(self._through[cliques.items] & (pars >= 0), pars, words)
        nearest = np.minimum.reduceat(usable, cliques.starts[:-1])[clique]
        is_parent, is_child = (usable == nearest) & (usable < words), pars == nearest + 1
        sizes = np.bincount(clique[is_parent], minlength=len(cliques.starts) - 1)
        nearer = Ragged.of_sizes(cliques.items[is_parent], sizes)
        parents, sizes = nearer.many(clique[is_child])
        children = cliques.items[is_child].repeat(sizes)
        ordered = np.sort(children * words + parents) % words
        return Ragged.of_sizes(ordered, np.bincount(children, minlength=words))

    def inherit(
        self,
        values: "NDArray[Any]",
        combine: np.ufunc,
        own: np.ufunc | None = None,
    ) -> "NDArray[Any]":
        """Fill in `values` outwards from the target, combining each word's parents' values.

        With `own`, that result is joined to the word's own value rather than replacing it.
        """
        for rows in self.layers[1:]:
            parents, sizes = self.parent_rows.many(rows)
            combined = combine.reduceat(values[parents], sizes.cumsum() - sizes)
            values[rows] = own(values[rows], combined) if own else combined
        return values

    @cached_property
    def route_counts(self) -> "NDArray[Any]":
        """Each word's routes: int64 where they all fit, else Python's unbounded integers."""
        routes = np.zeros(len(self.graph), object)
        routes[self.target_row] = 1
        self.inherit(routes, np.add)
        return routes.astype(np.int64) if routes.max() < 2**63 else routes

    @cached_property
    def _weights(self) -> "NDArray[Any]":
        """Each word's usage count. That of an avoided word is less than any ladder can make up."""
        dictionary = self.graph.dictionary
        counts = dictionary.usage.counts if dictionary.usage else np.ones(len(self.graph), np.int64)
        weights: NDArray[Any] = np.maximum(counts, 1).astype(object)
        weights[dictionary.is_avoided] *= Fraction(1, (weights.max() + 1) ** len(self.layers))
        weights[self.target_row] = 1
        return weights

    @cached_property
    def _familiarity(self) -> "NDArray[Any]":
        """The largest product of weights along any of each word's shortest ladders."""
        return self.inherit(self._weights.copy(), np.maximum, np.multiply)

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

        Par is missing for an unreachable word, and usage for a list that has none.
        """
        import pandas as pd

        frame = pd.DataFrame(self.columns() | {"routes": self.route_counts})
        usage = self.graph.dictionary.usage
        frame["usage"] = usage.counts if usage else pd.NA
        return frame.astype({"par": "Int64", "usage": "Int64"})

    def __repr__(self) -> str:
        reachable = f"{(self.distances >= 0).sum():,} of {count(len(self.graph), 'word')} reachable"
        pars = f"mean par {self.mean_par:.2f}, largest {self.distances.max()}"
        return f"<ParTable of {self.name} to {self.target}: {reachable}, {pars}>"
