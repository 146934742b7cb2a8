"""Judge a player's words and moves against par."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from operator import ne
from typing import NamedTuple

from .dictionaries.catalog import available_dictionaries
from .dictionaries.dictionary import Dictionary, load_dictionary
from .errors import PoopleError
from .graph import WordGraph
from .pars import Ladder, ParTable
from .prose import count, listed
from .spelling import letters, typed_word


class Move(NamedTuple):
    """`cost` is the moves wasted: 0 for a word that is closer, 1 if level, 2 if farther."""

    start: str
    end: str
    cost: int | None
    better: list[str]

    def __str__(self) -> str:
        slip = f"costs {self.cost}; {listed(self.better, joint='or')} was closer"
        return (
            f"{self.start} → {self.end}  {slip if self.cost else 'good' if self.cost == 0 else ''}"
        )


class Review(NamedTuple):
    """`par` and the costs are None if the start is unreachable. `way_on` is the best finish."""

    target: str
    par: int | None
    moves: list[Move]
    way_on: Ladder | None

    @property
    def is_finished(self) -> bool:
        return self.way_on is not None and len(self.way_on) == 1

    @property
    def verdict(self) -> str:
        made = count(len(self.moves), "move")
        if self.par is None or self.way_on is None:
            return f"{made}, but {self.target} is unreachable from this start."
        total = len(self.moves) + len(self.way_on) - 1
        score = f"{total - self.par} over par {self.par}" if total > self.par else "on par"
        if self.is_finished:
            return f"{made}: {score}."
        return f"{made} so far. The best way on ends in {total}, {score}: {self.way_on}"


def review(pars: ParTable, words: Sequence[str]) -> Review:
    """Return the review of a round, finished or not. Raises PoopleError at an illegal move.

    >>> from poople_analysis import WordGraph
    >>> pars = WordGraph(["LOOK", "LOOP", "COOP", "POOP"]).pars("POOP")
    >>> played = review(pars, ["look", "loop", "coop", "poop"])
    >>> played.verdict, [move.cost for move in played.moves]
    ('3 moves: 1 over par 2.', [0, 1, 0])
    """
    if not words:
        raise PoopleError("A round needs at least its start word.")
    words = [typed_word(word) for word in words]
    require_word(pars, words[0])
    moves = [_judge(pars, start, end) for start, end in pairwise(words)]
    return Review(pars.target, pars.par(words[0]), moves, pars.ladder(words[-1]))


def _judge(pars: ParTable, start: str, end: str) -> Move:
    if start == pars.target:
        raise PoopleError(f"The round ended at {start}, so {end} is a move too many.")
    if len(letters(end)) == len(letters(start)):
        changed = sum(map(ne, letters(start), letters(end)))
        if changed != 1:
            amount = {0: "no", 2: "two", 3: "three", 4: "four"}.get(changed, changed)
            raise PoopleError(f"{start} to {end} changes {amount} letters; a move changes one.")
    require_word(pars, end)
    before, after = pars.par(start), pars.par(end)
    cost = None if before is None or after is None else after - before + 1
    return Move(start, end, cost, pars.parents(start) if cost else [])


def require_word(pars: ParTable, word: str) -> str:
    """Return a typed word. If it is not here, raises PoopleError naming the lists with it."""
    word = typed_word(word)
    if word not in pars.graph and len(letters(word)) == pars.graph.length:
        homes = []
        for name in available_dictionaries():
            with suppress(PoopleError):
                homes += [name] * (word in load_dictionary(name, pars.graph.length))
        if homes:
            home = "scrabble" if "scrabble" in homes else homes[0]
            others = listed([name for name in homes if name != home])
            also = f" It is also in {others}." if others else ""
            raise PoopleError(f"{word} is in {home}, not in {pars.name}.{also}")
    return pars.graph.words[pars.graph.row(word)]


def describe_start(pars: ParTable, start: str) -> list[str]:
    """Return sentences on a word's par and routes or, if it is unreachable, its island."""
    if (par := pars.par(start)) is not None:
        routes = count(pars.routes(start), "shortest ladder")
        return [f"{start} to {pars.target} in {pars.name}: par {par}, {routes}."]
    island = pars.graph.component(start)
    return [
        f"{start} is unreachable in {pars.name}: no ladder leads to {pars.target}.",
        f"Its island has {count(len(island), 'word')}: {listed(island, most=100)}.",
    ]


def split_round(text: str) -> list[str]:
    """Return the words of a round, typed with spaces, commas or arrows between them."""
    return re.sub(r"-*>|[→,]", " ", text).split()


class Entry(NamedTuple):
    """A word in one dictionary. Where it has no par, its neighbours are all `level`."""

    dictionary: str
    accepted: bool
    has_target: bool
    par: int | None
    neighbours: dict[str, list[str]]

    def verdict(self, word: str, target: str) -> str:
        if not self.accepted:
            return f"does not accept {word}."
        if not self.has_target:
            return (
                f"accepts {word}, which has no par: {target} is not among its words of that length."
            )
        return f"accepts {word}, " + (
            "which is unreachable." if self.par is None else f"par {self.par}."
        )


def look_up(dictionary: Dictionary, word: str, target: str) -> Entry:
    """Return whether a dictionary accepts a word, its par, and which way each neighbour leads."""
    ways: dict[str, list[str]] = {"closer": [], "level": [], "farther": []}
    par = None
    if word in dictionary:
        graph = WordGraph(dictionary)
        par_of = graph.pars(target).par if target in graph else lambda _: None
        par = par_of(word)
        for neighbour in graph.neighbours(word):
            list(ways.values())[(par_of(neighbour) or 0) - (par or 0) + 1].append(neighbour)
    return Entry(dictionary.name, word in dictionary, target in dictionary, par, ways)
