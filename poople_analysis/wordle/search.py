"""A branch-and-bound search for the fewest lost games, and then the fewest guesses in total.

n answers cost n guesses now, and then each group of m costs at least 2m - 1. So a guess that makes
k groups costs at least 3n - k, less 1 if it may win. That bound orders the guesses and prunes them.
"""

from contextlib import suppress
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from .feedback import SOLVED
from .game import MOST_TURNS, Position, Wordle, repeats

# A lost game costs more than any number of guesses.
_LOSS = 1 << 24
_NO_CEILING = 1 << 60
_WIDENING = (1, 6, 40)
_REMEMBERED = 1024
# Many guesses split a set alike, so a limited search looks at this many for each that it tries.
_SPARE = 20


class _Set(NamedTuple):
    """Some of a search's answers, the turns left for them, and in hard mode the legal guesses."""

    rows: tuple[int, ...]
    turns: int
    legal: bytes | None


class Tree(NamedTuple):
    """The guess for each position that play can reach, where more than two answers are left."""

    guesses: dict[bytes, int]
    is_proved: bool


class _OutOfWorkError(Exception):
    pass


def best_tree(game: Wordle, position: Position, breadth: int, work: float | None) -> Tree:
    """Return the best play that trying `breadth` guesses a turn finds; 0 tries them all.

    Given an amount of `work`, about a unit a microsecond, it widens by steps until that is spent.
    """
    search, tree, ceiling = _Search(game, position), {}, _NO_CEILING
    steps = [step for step in _WIDENING if work is not None and not 0 < breadth <= step]
    for search.breadth in [*steps, breadth]:
        search.best, search.floors, search.is_proved = {}, {}, False
        with suppress(_OutOfWorkError):
            search.was_limited = False
            search.cost(search.root, ceiling)
            search.is_proved = not search.was_limited
        if search.root in search.best:
            ceiling, tree = search.best[search.root][0], search.unfold(search.root, position)
        if search.is_proved or search.work >= search.most_work:
            break
        search.most_work = work or search.most_work
    return Tree(tree, search.is_proved)


def _least(size: int, turns: int) -> int:
    """Return the cost of a set if one guess could tell it all apart. For one or two, it can."""
    return 2 * size - 1 + _LOSS * (size - turns if 0 <= turns < 2 else 0)


class _Search:
    def __init__(self, game: Wordle, position: Position) -> None:
        self._game, self._patterns = game, game.patterns(position)
        self._guesses = np.arange(len(game.guesses)) if position.legal is None else position.legal
        self._as_guess = np.searchsorted(self._guesses, game.as_guess[position.rows])
        self._among_answers = self._patterns[:, self._as_guess].T.tolist()
        legal = None if position.legal is None else np.arange(len(self._guesses)).tobytes()
        self.root = _Set(tuple(range(len(position.rows))), MOST_TURNS - position.turn, legal)
        self.breadth, self.work, self.most_work = 0, 0.0, float("inf")
        self.was_limited = self.is_proved = False
        # A set's cost and best guess, once known; and until then, the least that it can cost.
        self.best: dict[_Set, tuple[int, int]] = {}
        self.floors: dict[_Set, int] = {}
        self._weighed: dict[_Set, int] = {}
        self._weigh = lru_cache(1)(self._weigh_anew)  # a floor and then the options need the same
        # The members of the sets weighed lately, and the most groups that any guess made of each.
        self._members = np.zeros((len(position.rows), _REMEMBERED), np.uint8)
        self._most_groups = np.full(_REMEMBERED, 999, np.int16)

    def cost(self, answers: _Set, ceiling: int) -> int:
        """Return the least cost, or something from `ceiling` up if it is no less."""
        floor = self._floor(answers)
        if answers in self.best or floor >= ceiling:
            return floor
        tried: set[tuple[_Set, ...]] = set()
        for number, (guess, bound) in enumerate(zip(*self._options(answers, ceiling), strict=True)):
            if bound >= ceiling or floor >= ceiling:
                break
            if self.breadth and (len(tried) == self.breadth or number == _SPARE * self.breadth):
                self.was_limited = True
                break
            if (groups := self._split(answers, guess)) not in tried:
                tried.add(groups)
                if (total := self._cost_after(groups, bound, ceiling)) < ceiling:
                    self.best[answers] = total, guess
                    ceiling = total
        self.floors[answers] = ceiling
        return ceiling

    def _cost_after(self, groups: tuple[_Set, ...], total: int, ceiling: int) -> int:
        """Raise a guess's bound by ever dearer floors for its groups, up to the ceiling."""
        floors = [_least(len(group.rows), group.turns) for group in groups]
        can_prune = ceiling < _NO_CEILING // 2
        for estimate in (*[self._floor_by_likeness, self._floor] * can_prune, None):
            for place, group in enumerate(groups):
                others = total - floors[place]
                floor = estimate(group) if estimate else self.cost(group, ceiling - others)
                floors[place] = max(floors[place], floor)
                if (total := others + floors[place]) >= ceiling:
                    return total
        return total

    def _floor_by_likeness(self, answers: _Set) -> int:
        """A set makes no more groups than a like one does, plus one for each answer not in that."""
        if len(answers.rows) < 12 or answers in self._weighed:
            return self._weighed.get(answers, 0)
        self.work += 15
        shared = self._members.take(answers.rows[:255], axis=0).sum(axis=0, dtype=np.uint8)
        return 2 * len(answers.rows) - 1 - int((self._most_groups - shared).min())

    def _floor(self, answers: _Set) -> int:
        if answers not in self.floors:
            floor = self._at_a_glance(answers) or self._weighed.get(answers)
            self.floors[answers] = floor or int(self._weigh(answers)[0].min())
        return self.floors[answers]

    def _at_a_glance(self, answers: _Set) -> int | None:
        """Settle a small set if an answer tells all but a pair apart, which no probe can beat."""
        if (size := len(answers.rows)) > 16:
            return None
        self.work += size
        pick = itemgetter(*answers.rows)
        groups = [len(set(pick(self._among_answers[row]))) for row in answers.rows]
        if max(groups) < size - (answers.turns > 2):
            return None
        cost = _least(size, answers.turns) + size - max(groups)
        self.best[answers] = cost, int(self._as_guess[answers.rows[groups.index(max(groups))]])
        return cost

    def _weigh_anew(self, answers: _Set) -> tuple[Ints, np.ndarray, Ints]:
        """Return each legal guess's bound, its `repeats`, and the guess itself."""
        rows, turns, size = list(answers.rows), answers.turns, len(answers.rows)
        patterns, winners = self._patterns.take(rows, axis=0), self._as_guess[rows]
        legal = self._guesses if answers.legal is None else np.frombuffer(answers.legal, np.int64)
        if answers.legal is not None:
            patterns, winners = patterns.take(legal, axis=1), np.searchsorted(legal, winners)
        self.work += 40 + size * (4 + len(legal) * (min(size, 150) + 10) / 20_000)
        alike = repeats(patterns)
        groups = (alike == 0).view(np.uint8).sum(axis=0, dtype=np.uint8)
        bounds = 3 * size - groups.astype(np.int64)
        if 0 <= turns <= 2:
            bounds += _LOSS * (bounds - 2 * size if turns == 2 else size)
        bounds[groups == 1] = _NO_CEILING
        bounds[winners] -= 1 + _LOSS * (turns == 1)
        self._weighed[answers] = int(bounds.min())
        if answers.legal is None and size >= 10:
            slot = len(self._weighed) % _REMEMBERED
            self._members[:, slot], self._most_groups[slot] = 0, groups.max()
            self._members[rows, slot] = 1
        return bounds, alike, legal

    def _options(self, answers: _Set, ceiling: int) -> tuple[list[int], list[int]]:
        """Return the guesses worth trying, and their bounds: lowest first, then most even."""
        bounds, alike, legal = self._weigh(answers)
        hopeful = np.flatnonzero(bounds < min(ceiling, _NO_CEILING))
        if 0 < (most := _SPARE * self.breadth) < len(hopeful):
            hopeful = hopeful[bounds[hopeful] <= np.partition(bounds[hopeful], most)[most]]
        pairs = alike.take(hopeful, axis=1).sum(axis=0, dtype=np.uint32)
        order = hopeful[np.lexsort((pairs, bounds[hopeful]))]
        return legal[order].tolist(), bounds[order].tolist()

    def _split(self, answers: _Set, guess: int) -> tuple[_Set, ...]:
        """Return a guess's groups, largest first. Those of one or two answers are settled."""
        self.work += 10 + len(answers.rows) / 5
        if self.work > self.most_work:
            raise _OutOfWorkError
        patterns, groups = self._patterns[:, guess].tolist(), dict[int, list[int]]()
        for row in answers.rows:
            groups.setdefault(patterns[row], []).append(row)
        found = [
            _Set(
                tuple(rows),
                max(answers.turns - 1, -1),
                answers.legal and self._legal(answers.legal, guess, pattern),
            )
            for pattern, rows in groups.items()
            if len(rows) > 2 and pattern != SOLVED
        ]
        return tuple(sorted(found, key=lambda group: -len(group.rows)))

    def _legal(self, legal: bytes, guess: int, pattern: int) -> bytes:
        self.work += 25
        columns, word = np.frombuffer(legal, np.int64), self._game.guesses[self._guesses[guess]]
        return columns[self._game.keeps_clues(self._guesses[columns], word, pattern)].tobytes()

    def unfold(self, answers: _Set, position: Position) -> dict[bytes, int]:
        """Return the best guesses from a set on, by the keys of their positions in the game."""
        most, self.most_work, guess = self.most_work, float("inf"), self.best[answers][1]
        tree = {position.key: int(self._guesses[guess])}
        following = [p for p in self._game.after(position, tree[position.key]) if len(p.rows) > 2]
        following.sort(key=lambda each: -len(each.rows))
        for group, after in zip(self._split(answers, guess), following, strict=True):
            tree |= self.unfold(group, after)
        self.most_work = most
        return tree
