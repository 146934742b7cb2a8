"""A branch-and-bound search for the fewest total guesses."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from .game import Wordle

DEFAULT_BREADTH = 50


@dataclass(slots=True)
class _Node:
    """What is known of a set of answers: the least that it can cost, exact once `guess` is set."""

    floor: int
    guess: int | None = None
    # The guesses worth trying, most promising first, and the least that each can cost.
    options: "Ints | None" = None
    bounds: "Ints | None" = None


class Search:
    """Tries the `breadth` most promising guesses at each turn, or all of them if that is 0.

    n answers cost n guesses now, and then each group of m costs at least 2m - 1. So a guess that
    makes k groups costs at least 3n - k, less 1 if it may win. That bound orders and prunes.
    """

    def __init__(self, game: Wordle, breadth: int) -> None:
        self._game, self._breadth = game, breadth
        self._nodes: dict[bytes, _Node] = {}
        self.was_limited = False

    def best_guess(self, rows: Ints) -> int:
        self.cost(rows, len(rows) ** 2 + 1)
        guess = self._node(rows).guess
        assert guess is not None
        return guess

    def cost(self, rows: Ints, ceiling: int) -> int:
        """Return the fewest guesses in total, or something from `ceiling` up if it is no less."""
        node = self._node(rows)
        if node.guess is not None or node.floor >= ceiling:
            return node.floor
        assert node.options is not None and node.bounds is not None
        tried = set()
        for number, (guess, bound) in enumerate(zip(node.options, node.bounds, strict=True)):
            if bound >= ceiling or ceiling <= node.floor:
                break
            if number == self._breadth > 0:
                self.was_limited = True
                break
            groups = self._game.split(rows, guess)
            if (split := tuple(group.tobytes() for group in groups)) not in tried:
                tried.add(split)
                if (total := self._cost_after(groups, int(bound), ceiling)) < ceiling:
                    ceiling, node.guess = total, int(guess)
        node.floor = ceiling
        return ceiling

    def _cost_after(self, groups: list[Ints], total: int, ceiling: int) -> int:
        """Raise a guess's bound by each group's floor, then by its cost, until the ceiling."""
        groups = sorted((group for group in groups if len(group) > 2), key=len, reverse=True)
        for group in groups:
            total += self._node(group).floor - (2 * len(group) - 1)
            if total >= ceiling:
                return total
        for group in groups:
            others = total - self._node(group).floor
            total = others + self.cost(group, ceiling - others)
            if total >= ceiling:
                break
        return total

    def _node(self, rows: Ints) -> _Node:
        key = rows.tobytes()
        if key not in self._nodes:
            self._nodes[key] = self._at_a_glance(rows) or self._weigh_guesses(rows)
        return self._nodes[key]

    def _at_a_glance(self, rows: Ints) -> _Node | None:
        """Settle a small set if an answer tells all but a pair apart, which no probe can beat."""
        if len(rows) > 20:
            return None
        winners = self._game.as_guess[rows]
        groups = [len(set(row)) for row in self._game.feedback.of_guesses(rows, winners).tolist()]
        if max(groups) < len(rows) - 1:
            return None
        return _Node(3 * len(rows) - max(groups) - 1, int(winners[groups.index(max(groups))]))

    def _weigh_guesses(self, rows: Ints) -> _Node:
        # One pass counts the groups, in the high digits, and their evenness, in the low ones.
        sizes, unit = np.arange(len(rows) + 1), len(rows) ** 2 + 1
        scores = self._game.score_guesses(rows, sizes**2 - np.sign(sizes) * unit)
        scores[self._game.as_guess[rows]] -= unit
        useful = np.flatnonzero(scores < -unit)
        keys = scores[useful] * len(scores) + useful
        if 0 < self._breadth < len(keys):
            keys = np.partition(keys, self._breadth)[: self._breadth + 1]
        scores, options = np.divmod(np.sort(keys), len(scores))
        bounds = 3 * len(rows) + scores // unit
        return _Node(int(bounds[0]), None, options.astype(np.int32), bounds.astype(np.int32))
