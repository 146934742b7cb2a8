"""Find the guesses that are sure to lose a game in hard mode, from families such as _IGHT.

A guess picks out those members whose letter it tests, and leaves the rest together; and each shared
letter that it shows narrows the later guesses. That is a small game of its own, and whoever cannot
win it cannot win the whole. Pruning by such families is Alex Selby's idea.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, reduce
from operator import and_

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints, Mask
from .feedback import LENGTH
from .hard_mode import bit_numbers

# A set of members is the bits of one number. Part of a larger family still proves a loss.
_MOST_MEMBERS = 16


class Family:
    """A *move* is all that a guess does here: the members that it tests, and the facts it shows."""

    def __init__(
        self,
        rows: list[int],
        patterns: NDArray[np.uint8],
        shared: int,
        holders: Callable[[int], Mask],
    ) -> None:
        self.rows, self._patterns = rows, patterns
        self._shared, self._holders = shared, holders
        self._can_win = cache(self._can_win_anew)
        self._choices = cache(self._choices_anew)
        self._verdicts: dict[tuple[int, int], NDArray[np.int8]] = {}

    @property
    def work(self) -> int:
        """The work done so far, in the search's units."""
        return 15 * self._can_win.cache_info().misses

    @cached_property
    def _moves(self) -> tuple[Ints, Ints, Ints]:
        """Each distinct move's members tested and facts shown, and the move of each guess."""
        patterns = self._patterns.take(self.rows, axis=0)
        keys = np.zeros(patterns.shape[1], np.int64)
        for member, own in enumerate(patterns):
            keys[(patterns == own).sum(axis=0, dtype=np.uint8) == 1] += 1 << member
        for place, fact in enumerate(bit_numbers(self._shared)):
            keys[self._holders(fact)] += 1 << _MOST_MEMBERS + place
        moves, of_guess = np.unique(keys, return_inverse=True)
        shown, tested = np.divmod(moves, 1 << _MOST_MEMBERS)
        return tested, shown, of_guess

    def is_lost_by(self, guesses: Ints, left: int, turns: int) -> Mask:
        """Return which legal guesses lose one of the members `left`, with `turns` to play."""
        tested, shown, of_guess = self._moves
        if (left, turns) not in self._verdicts:
            self._verdicts[left, turns] = np.zeros(len(tested), np.int8)
        verdicts, moves = self._verdicts[left, turns], of_guess.take(guesses)
        for move in set(moves[verdicts.take(moves) == 0].tolist()):
            wins = self._can_win(left & ~int(tested[move]), int(shown[move]), turns - 1)
            verdicts[move] = 1 if wins else -1
        return verdicts.take(moves) < 0

    def _choices_anew(self, clues: int) -> tuple[Ints, Ints]:
        tested, shown, _ = self._moves
        is_legal = shown & clues == clues
        return tested[is_legal], shown[is_legal]

    def _can_win_anew(self, left: int, clues: int, turns: int) -> bool:
        if left.bit_count() <= turns or turns < 2:
            return left.bit_count() <= turns  # by guessing them one by one
        tested, shown = self._choices(clues)
        gains = np.bitwise_count(tested & left).astype(np.int64)
        # Later guesses can test no more than the best one can now, and the last must be right.
        hopeful = np.flatnonzero(left.bit_count() - gains <= (turns - 2) * gains.max() + 1)
        hopeful = hopeful[np.lexsort((np.bitwise_count(shown[hopeful]), -gains[hopeful]))]
        after = zip((left & ~tested[hopeful]).tolist(), shown[hopeful].tolist(), strict=True)
        return any(self._can_win(*each, turns - 1) for each in after if each[0] != left)


def find_families(
    codes: Ints, facts: list[int], patterns: NDArray[np.uint8], holders: Callable[[int], Mask]
) -> list[Family]:
    """Return the groups of three or more answers that differ in one place only."""
    groups = defaultdict(list)
    for row, word in enumerate(codes.tolist()):
        for place in range(LENGTH):
            groups[place, *word[:place], *word[place + 1 :]].append(row)
    families = (rows[:_MOST_MEMBERS] for rows in groups.values() if len(rows) > 2)
    return [
        Family(rows, patterns, reduce(and_, (facts[row] for row in rows)), holders)
        for rows in sorted(families, key=len, reverse=True)
    ]
