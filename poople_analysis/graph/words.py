"""The word graph: words are neighbours when they differ in one letter."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import Ints, Mask
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.suggestions import not_a_word
from ..errors import PoopleError
from ..prose import count
from ..spelling import encode, typed_word
from .cliques import find_cliques
from .pars import ParTable

if TYPE_CHECKING:
    import networkx as nx


class WordGraph:
    """The graph of any iterable of words of one length, in any case.

    A word's *row* is its place in the sorted `words`, and indexes every array. Raises PoopleError
    if there are no words or their lengths differ.

    >>> graph = WordGraph(["poop", "loop", "look", "coop"])
    >>> graph.neighbours("LOOP")
    ['COOP', 'LOOK', 'POOP']
    >>> graph.pars("POOP").par("LOOK")
    2
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.dictionary = Dictionary.of(words)
        self.name, self.words = self.dictionary.name, self.dictionary.words
        codes = encode(self.words)
        self.length: int = codes.shape[1]
        self.cliques, self.cliques_of = find_cliques(codes)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return (
            isinstance(word, str) and self._find(self.dictionary.alphabet.spell(word)) is not None
        )

    def _find(self, word: str) -> int | None:
        row = bisect_left(self.words, word)
        return row if self.words[row : row + 1] == (word,) else None

    def row(self, word: str) -> int:
        """Return a word's row. Raises PoopleError, with close matches, if it is not here."""
        word = typed_word(word, alphabet=self.dictionary.alphabet)
        row = self._find(word)
        if row is None:
            raise PoopleError(not_a_word(word, self.dictionary))
        return row

    def spell(self, rows: Ints) -> list[str]:
        """Return the words in those rows."""
        return [self.words[row] for row in rows.tolist()]

    @cached_property
    def degrees(self) -> Ints:
        """Each word's number of neighbours."""
        degrees: Ints = self.cliques.sizes[self.cliques_of].sum(axis=0) - self.length
        return degrees

    @property
    def edge_count(self) -> int:
        return int(self.degrees.sum()) // 2

    def moves(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return every move from `rows`: where in `rows` it starts, and the row that it reaches."""
        reached, sizes = self.cliques.many(self.cliques_of[:, rows].T.ravel())
        origins = np.arange(len(rows)).repeat(sizes.reshape(-1, self.length).sum(axis=1))
        moved = reached != rows[origins]
        return origins[moved], reached[moved]

    def neighbours(self, word: str) -> list[str]:
        """Return the words one move away, alphabetically."""
        return sorted(self.spell(self.moves(np.array([self.row(word)]))[1]))

    def distances(self, row: int, through: "Mask | None" = None) -> Ints:
        """Return each word's fewest moves to the word in `row`, or -1. This is the BFS.

        With `through`, ladders may pass through those words only, though any word may start one.
        """
        distances = np.full(len(self), -1)
        distances[row] = level = 0
        frontier = np.array([row])
        while len(frontier):
            level += 1
            touched = np.zeros(len(self.cliques.starts), bool)
            touched[self.cliques_of.take(frontier, axis=1)] = True
            reached, _ = self.cliques.many(touched.nonzero()[0])
            distances[reached[distances[reached] < 0]] = level
            frontier = (distances == level).nonzero()[0]
            if through is not None:
                frontier = frontier[through[frontier]]
        return distances

    @cached_property
    def components(self) -> Ints:
        """For each word, the first row of its component."""
        import rustworkx as rx

        # A chain through each clique joins it as well as all its edges do.
        items, is_link = self.cliques.items, np.diff(self.cliques.owners) == 0
        network: rx.PyGraph[int, None] = rx.PyGraph()
        network.add_nodes_from(range(len(self)))
        ends = items[:-1][is_link].tolist(), items[1:][is_link].tolist()
        network.add_edges_from_no_data(list(zip(*ends, strict=True)))
        firsts = np.arange(len(self))
        for rows in rx.connected_components(network):
            if len(rows) > 1:
                firsts[list(rows)] = min(rows)
        return firsts

    def component(self, word: str) -> list[str]:
        """Return the words that a word can reach, itself included."""
        return self.spell(np.flatnonzero(self.distances(self.row(word)) >= 0))

    def pars(self, target: str = "POOP") -> ParTable:
        """Return the BFS table for a target. Raises PoopleError if it is not a word here."""
        return ParTable(self, target)

    def to_networkx(self, target: str | None = None) -> "nx.Graph[str]":
        """Return the graph as NetworkX's, with the words as nodes.

        Given a target, each node has its `routes` and, where there is one, its `par` and `usage`.
        """
        import networkx as nx

        graph: nx.Graph[str] = nx.Graph(name=self.name)
        graph.add_nodes_from(self.words)
        origins, reached = self.moves(np.arange(len(self)))
        once = origins < reached
        graph.add_edges_from(zip(self.spell(origins[once]), self.spell(reached[once]), strict=True))
        if target is not None:
            for row in self.pars(target).to_frame().to_dict("records"):
                facts = {
                    key: row[key] for key in ("par", "routes", "usage") if row[key] is not None
                }
                graph.nodes[row["word"]].update(facts)
        return graph

    def __repr__(self) -> str:
        size = f"{count(len(self), 'word')}, {count(self.edge_count, 'edge')}"
        return f"<WordGraph of {self.name}: {size}>"
