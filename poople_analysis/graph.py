"""The word graph: words are neighbours when they differ in one letter."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from . import markup
from .arrays import Ints, Mask
from .cliques import find_cliques
from .dictionaries.bundled import usage_counts
from .dictionaries.dictionary import Dictionary
from .dictionaries.suggestions import not_a_word
from .errors import PoopleError
from .prose import count
from .spelling import capitals, encode, typed_word

if TYPE_CHECKING:
    import networkx as nx

    from .pars import ParTable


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
        self.name = words.name if isinstance(words, Dictionary) else "this word list"
        self.words = _sorted_capitals(words)
        codes = encode(self.words)
        self.length: int = codes.shape[1]
        self.cliques, self.cliques_of = find_cliques(codes)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._find(capitals(word)) is not None

    def _find(self, word: str) -> int | None:
        row = bisect_left(self.words, word)
        return row if self.words[row : row + 1] == (word,) else None

    def row(self, word: str) -> int:
        """Return a word's row. Raises PoopleError, with close matches, if it is not here."""
        word = typed_word(word)
        row = self._find(word)
        if row is None:
            raise PoopleError(not_a_word(word, self.name, self.words))
        return row

    def spell(self, rows: Ints) -> list[str]:
        """Return the words in those rows."""
        return [self.words[row] for row in rows.tolist()]

    def mask(self, words: Iterable[str]) -> Mask:
        """Return for each row whether its word is among these, which are in capitals."""
        return np.fromiter(map(set(words).__contains__, self.words), bool, len(self))

    @cached_property
    def degrees(self) -> Ints:
        """Each word's number of neighbours."""
        degrees: Ints = self.cliques.sizes[self.cliques_of].sum(axis=0) - self.length
        return degrees

    @property
    def edge_count(self) -> int:
        return int(self.degrees.sum()) // 2

    @cached_property
    def usage(self) -> "Ints | None":
        """Each word's count on the web, or None where the counts say little about these words."""
        return usage_counts(self.words)

    def moves(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return every move from `rows`: where in `rows` it starts, and the row that it reaches."""
        reached, sizes = self.cliques.many(self.cliques_of[:, rows].T.ravel())
        origins = np.arange(len(rows)).repeat(sizes.reshape(-1, self.length).sum(axis=1))
        moved = reached != rows[origins]
        return origins[moved], reached[moved]

    def neighbours(self, word: str) -> list[str]:
        """Return the words one move away, alphabetically."""
        return sorted(self.spell(self.moves(np.array([self.row(word)]))[1]))

    def distances(self, row: int) -> Ints:
        """Return each word's fewest moves to the word in `row`, or -1. This is the BFS."""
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
        return distances

    def component(self, word: str) -> list[str]:
        """Return the words that a word can reach, itself included."""
        return self.spell(np.flatnonzero(self.distances(self.row(word)) >= 0))

    def pars(self, target: str = "POOP") -> "ParTable":
        """Return the BFS table for a target. Raises PoopleError if it is not a word here."""
        from .pars import ParTable  # the one import that points forward, for this shorthand

        return ParTable(self, target)

    def to_networkx(self) -> "nx.Graph[str]":
        """Return the graph as NetworkX's, with the words as nodes."""
        import networkx as nx

        graph: nx.Graph[str] = nx.Graph(name=self.name)
        graph.add_nodes_from(self.words)
        origins, reached = self.moves(np.arange(len(self)))
        once = origins < reached
        graph.add_edges_from(zip(self.spell(origins[once]), self.spell(reached[once]), strict=True))
        return graph

    def __repr__(self) -> str:
        size = f"{count(len(self), 'word')}, {count(self.edge_count, 'edge')}"
        return f"<WordGraph of {self.name}: {size}>"

    def _repr_html_(self) -> str:
        facts = {
            "Words": len(self),
            "Edges": self.edge_count,
            "Most neighbours": int(self.degrees.max()),
            "Dead ends": int((self.degrees == 1).sum()),
        }
        return markup.summary(f"Word graph of {self.name}", facts)


def _sorted_capitals(words: Iterable[str]) -> tuple[str, ...]:
    if isinstance(words, Dictionary):
        return words.words
    if isinstance(words, str):
        raise PoopleError(
            "WordGraph takes words. For a name or a path, call load_dictionary first."
        )
    words = list(words)
    try:
        found = capitals("\n".join(words)).split()
    except TypeError:
        raise PoopleError(
            "Every word must be text. pandas reads NULL and NAN as missing unless it is given "
            "keep_default_na=False; load_dictionary reads the file as it is."
        ) from None
    if not found:
        raise PoopleError("A word graph needs at least one word.")
    if len(found) > len(words):
        raise PoopleError("Words cannot have spaces in them.")
    found.sort()
    return tuple(dict.fromkeys(found))
