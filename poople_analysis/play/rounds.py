"""Judge a player's moves against par."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..dictionaries.dictionary import NOT_LISTED
from ..errors import PoopleError
from ..graph import Ladder, ParTable
from ..prose import count, listed
from ..spelling import letters, letters_apart, typed_word
from .lookup import require_word, why_missing


class Move(NamedTuple):
    """`cost` is the moves wasted: 0 for a word that is closer, 1 if level, 2 if farther.

    A move `leaves_known` if it is closer, but known words cannot make the most of it.
    """

    start: str
    end: str
    cost: int | None
    better: list[str]
    leaves_known: bool = False

    def __str__(self) -> str:
        better, remark = listed(self.better, joint="or"), ""
        if self.cost:
            remark = f"costs {self.cost}; {better} was closer" if better else f"costs {self.cost}"
        elif self.leaves_known:
            remark = f"keeps par, but only through a word that is {NOT_LISTED}"
            if better:
                remark += f"; {better} avoids that"
        elif self.cost == 0:
            remark = "good"
        return f"{Ladder((self.start, self.end))}  {remark}"


class Review(NamedTuple):
    """`par` and the costs are None if the start is unreachable. `way_on` is the best finish.

    `refusal` is about a word that the dictionary lacks, at which the review stopped.
    """

    target: str
    par: int | None
    fair_par: int | None
    moves: list[Move]
    way_on: Ladder | None
    refusal: str

    @property
    def is_finished(self) -> bool:
        return self.way_on is not None and len(self.way_on) == 1

    @property
    def verdict(self) -> str:
        made = count(len(self.moves), "move")
        if self.par is None or self.way_on is None:
            return f"{made}, but {self.target} is unreachable from this start."
        total = len(self.moves) + len(self.way_on) - 1
        score = _score(total, self.par, "par") if total > self.par else "on par"
        if self.fair_par is not None and self.fair_par != self.par:
            score += f", and {_score(total, self.fair_par, 'fair par')}"
        elif self.fair_par and total > self.par:
            score += ", which well-known words can make"
        if self.is_finished:
            return f"{made}: {score}."
        return f"{made} so far. The best way on ends in {total}, {score}: {self.way_on}"


def _score(moves: int, par: int, name: str) -> str:
    side = "on" if moves == par else f"{abs(moves - par)} {'over' if moves > par else 'under'}"
    return f"{side} {name} {par}"


def review(pars: ParTable, words: Sequence[str]) -> Review:
    """Return the review of a round, finished or not. Raises PoopleError at what is no move.

    >>> from poople_analysis import WordGraph
    >>> pars = WordGraph(["LOOK", "LOOP", "COOP", "POOP"]).pars("POOP")
    >>> played = review(pars, ["look", "loop", "coop", "poop"])
    >>> played.verdict, [move.cost for move in played.moves]
    ('3 moves: 1 over par 2, which well-known words can make.', [0, 1, 0])
    """
    if not words:
        raise PoopleError("A round needs at least its start word.")
    first = last = require_word(pars, words[0])
    moves, refusal, dictionary = [], "", pars.graph.dictionary
    for start, end in pairwise(typed_word(word, alphabet=dictionary.alphabet) for word in words):
        _require_move(start, end, pars.target)
        if end not in pars.graph:
            ways = _best_moves(pars, start) or dictionary.suggestible(pars.graph.neighbours(start))
            refusal = why_missing(end, dictionary)
            if ways:
                refusal += f" From {start}, {listed(ways, joint='or')} would have worked."
            break
        before, after, last = pars.par(start), pars.par(end), end
        cost = None if before is None or after is None else after - before + 1
        leaves_known = cost == 0 and not _is_fair(pars, end)
        has_better = cost or (leaves_known and _is_fair(pars, start))
        moves.append(
            Move(start, end, cost, _best_moves(pars, start) if has_better else [], leaves_known)
        )
    fair_par = pars.fair_par(first) if dictionary.known else None
    return Review(pars.target, pars.par(first), fair_par, moves, pars.advised(last), refusal)


def _is_fair(pars: ParTable, word: str) -> bool:
    return not pars.graph.dictionary.known or pars.par(word) is None or pars.starts_fair(word)


def _best_moves(pars: ParTable, word: str) -> list[str]:
    """Return the closer words that may be offered: those that make par with known words, if any."""
    dictionary = pars.graph.dictionary
    table = pars.fair if dictionary.known and _is_fair(pars, word) else pars
    return dictionary.suggestible(table.parents(word))


def _require_move(start: str, end: str, target: str) -> None:
    if start == target:
        raise PoopleError(f"The round ended at {start}, so {end} is a move too many.")
    if (length := len(letters(end))) != len(letters(start)):
        raise PoopleError(f"{end} has {length} letters, and {start} has {len(letters(start))}.")
    if (changed := letters_apart(start, end)) != 1:
        amount = {0: "no", 2: "two", 3: "three", 4: "four"}.get(changed, changed)
        raise PoopleError(f"{start} to {end} changes {amount} letters; a move changes one.")


def split_round(text: str) -> list[str]:
    """Return the words of a round, typed with spaces, commas or arrows between them."""
    return re.sub(r"-*>|[→←,]", " ", text).split()
