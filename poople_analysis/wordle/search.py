"""A branch-and-bound search for the fewest lost games, and then the fewest guesses in total.

A set's *cost* is the guesses that its answers take in all, plus `_LOSS` for each lost game. n
answers cost n guesses now, and then each group of m costs at least 2m - 1. So a guess that makes k
groups costs at least 3n - k, less 1 if it may win. That bound orders the guesses and prunes them.

A search is given a *ceiling*, the cost to beat, and gives up on a guess as soon as the *floors* of
its groups add up to that. Floors come cheap or dear, so the cheap ones are tried first.
"""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ..arrays import Ints, Mask
from .families import Family, find_families
from .feedback import SOLVED
from .game import MOST_TURNS, Position, Wordle, repeats
from .hard_mode import bit_numbers

# A lost game costs more than any number of guesses.
_LOSS = 1 << 24
_NO_CEILING = 1 << 60
_WIDENING = (1, 6, 40)
_REMEMBERED = 1024
# Many guesses split a set alike, so a limited search looks at this many for each that it tries.
_SPARE = 20


class _Set(NamedTuple):
    """Some of a search's answers, the turns left for them, and the clues that came since."""

    rows: tuple[int, ...]
    turns: int
    clues: int


class _Pass(NamedTuple):
    """One that `takes_any` settles each set by the first play that comes in under the ceiling."""

    breadth: int
    ceiling: int
    takes_any: bool = False


class Tree(NamedTuple):
    """The guess for each position that play can reach, where more than two answers are left."""

    guesses: dict[bytes, int]
    is_proved: bool
    loses: bool


class _OutOfWorkError(Exception):
    pass


def best_tree(
    game: Wordle, position: Position, breadth: int, work: float | None, breaks_ties: bool = False
) -> Tree:
    """Return the best play that trying `breadth` guesses a turn finds; 0 tries them all.

    Given an amount of `work`, about a unit a microsecond, it widens by steps until that is spent.
    If it `breaks_ties`, its first guess is the game's most preferred of those that are as good.
    """
    search, tree, ceiling = _Search(game, position), {}, _NO_CEILING
    steps = [step for step in _WIDENING if work is not None and not 0 < breadth <= step]
    # Play that loses no game is far quicker to find, or to rule out, than the fewest losses are.
    passes = [_Pass(breadth, _LOSS), _Pass(breadth, _NO_CEILING)]
    if work is not None:
        first, *wider = (_Pass(step, _NO_CEILING) for step in [*steps, breadth])
        winning = [_Pass(each.breadth, _LOSS, takes_any=True) for each in wider[-2:]]
        passes = [first, *winning, *wider]
    is_proved = False
    for each in passes:
        if each.takes_any and ceiling < _LOSS:
            continue
        search.start(each)
        with suppress(_OutOfWorkError):
            is_found = search.cost(search.root, min(ceiling + 1, each.ceiling)) < each.ceiling
            is_proved = is_found and not search.was_limited
            if breaks_ties and is_proved:
                search.prefer(game.preferred(position))
        if search.root in search.best and search.best[search.root][0] <= ceiling:
            ceiling, tree = search.best[search.root][0], search.unfold(search.root, position)
        if is_proved or (tree and work is None) or search.work >= search.most_work:
            break
        # The first pass is narrow, and is let finish so that there is an answer.
        search.most_work = work or search.most_work
    return Tree(tree, is_proved, ceiling >= _LOSS)


def must_lose(game: Wordle, position: Position, work: float) -> bool:
    """Return whether this much work proves that some answer is lost, whatever is played."""
    if len(position.rows) <= MOST_TURNS - position.turn:
        return False
    search = _Search(game, position)
    search.start(_Pass(0, _LOSS, takes_any=True))
    search.most_work = work
    with suppress(_OutOfWorkError):
        return search.cost(search.root, _LOSS) >= _LOSS
    return False


def _least(size: int, turns: int) -> int:
    """Return the cost of a set if one guess could tell it all apart. For one or two, it can."""
    return 2 * size - 1 + _LOSS * (size - turns if 0 <= turns < 2 else 0)


class _Search:
    """Guesses are known by their column in `_patterns`, and answers by their row there."""

    def __init__(self, game: Wordle, position: Position) -> None:
        self._game, self._patterns = game, game.patterns(position)
        self._guesses = game.legal(position)
        self._as_guess = np.searchsorted(self._guesses, game.as_guess[position.rows])
        self._among_answers = self._patterns[:, self._as_guess].T.tolist()
        self.root = _Set(tuple(range(len(position.rows))), MOST_TURNS - position.turn, 0)
        self.work, self.most_work = 0.0, float("inf")
        self.start(_Pass(0, _NO_CEILING))
        self._weighed: dict[_Set, int] = {}
        self._weigh = lru_cache(1)(self._weigh_anew)  # a floor and then the options need the same
        # The members of the sets weighed lately, and the most groups that any guess made of each.
        self._members = np.zeros((len(position.rows), _REMEMBERED), np.uint8)
        self._most_groups = np.full(_REMEMBERED, 999, np.int16)
        self._holders = lru_cache(None)(lambda fact: game.rules.holders(fact)[self._guesses])
        self._legal = lru_cache(4096)(self._legal_anew)
        self._facts, self._families = [0] * len(position.rows), list[Family]()
        if game.is_hard:
            answers = [game.answers[row] for row in position.rows.tolist()]
            self._facts = [game.rules.facts(word) & ~position.clues for word in answers]
            codes = game.feedback.answer_codes[position.rows]
            self._families = find_families(codes, self._facts, self._patterns, self._holders)

    def start(self, each: _Pass) -> None:
        self.breadth, self._takes_any, self.was_limited = each.breadth, each.takes_any, False
        # A set's cost and best guess, once known; and until then, the least that it can cost.
        self.best: dict[_Set, tuple[int, int]] = {}
        self.floors: dict[_Set, int] = {}

    def cost(self, answers: _Set, ceiling: int) -> int:
        """Return the least cost, or something from `ceiling` up if it is no less."""
        floor = self._floor(answers)
        if answers in self.best or floor >= ceiling:
            return floor
        if self._takes_any:
            ceiling = _LOSS  # so that a set that must lose is proved so once and for all
        tried: set[tuple[_Set, ...]] = set()
        guesses, bounds = self._options(answers, ceiling)
        is_open = np.ones(len(guesses), bool)
        for number, (guess, bound) in enumerate(
            zip(map(int, guesses), map(int, bounds), strict=True)
        ):
            if bound >= ceiling or floor >= ceiling:
                break
            if not is_open[number]:
                continue
            is_narrow = self.breadth and (
                len(tried) == self.breadth or number >= _SPARE * self.breadth
            )
            if is_narrow or (self._takes_any and answers in self.best):
                self.was_limited = True
                break
            if (groups := self._split(answers, guess)) in tried:
                continue
            tried.add(groups)
            if (total := self._cost_after(groups, bound, ceiling)) < ceiling:
                self.best[answers] = total, guess
                ceiling = total
            elif ceiling <= _LOSS <= total:
                for group in (each for each in groups if self.floors.get(each, 0) >= _LOSS):
                    is_open[number:] &= ~self._also_leave(group, guesses[number:])
        self.floors[answers] = ceiling
        return ceiling

    def _also_leave(self, lost: _Set, guesses: Ints) -> Mask:
        """Return which guesses keep a losing set together, and show at least its clues."""
        self.work += 20 + len(lost.rows) * len(guesses) / 1000
        patterns = self._patterns.take(lost.rows, axis=0).take(guesses, axis=1)
        leaves: Mask = (patterns == patterns[0]).all(axis=0)
        for fact in bit_numbers(lost.clues):
            leaves &= self._holders(fact).take(guesses)
        return leaves

    def _cost_after(self, groups: tuple[_Set, ...], total: int, ceiling: int) -> int:
        """Raise a guess's bound by ever dearer floors for its groups, up to the ceiling."""
        floors = [_least(len(group.rows), group.turns) for group in groups]
        estimates = [self._floor_by_likeness, self._floor] if ceiling < _NO_CEILING // 2 else []
        for estimate in (*estimates, None):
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
        # A pair takes a third turn, so with two turns left every answer must stand alone.
        if max(groups) < (size - 1 if answers.turns > 2 else size):
            return None
        cost = _least(size, answers.turns) + size - max(groups)
        self.best[answers] = cost, int(self._as_guess[answers.rows[groups.index(max(groups))]])
        return cost

    def _legal_anew(self, clues: int) -> Ints:
        self.work += 20
        is_legal = np.ones(len(self._guesses), bool)
        for fact in bit_numbers(clues):
            is_legal &= self._holders(fact)
        return np.flatnonzero(is_legal)

    def _weigh_anew(self, answers: _Set) -> tuple[Ints, np.ndarray, Ints]:
        """Return each legal guess's bound, its `repeats`, and the guess itself."""
        rows, turns, size = list(answers.rows), answers.turns, len(answers.rows)
        patterns, winners = self._patterns.take(rows, axis=0), self._as_guess[rows]
        legal = self._legal(answers.clues)
        if answers.clues:
            patterns, winners = patterns.take(legal, axis=1), np.searchsorted(legal, winners)
        self.work += 40 + size * (4 + len(legal) * (min(size, 150) + 10) / 20_000)
        alike = repeats(patterns)
        groups = (alike == 0).view(np.uint8).sum(axis=0, dtype=np.uint8)
        bounds = 3 * size - groups.astype(np.int64)
        if turns == 2:  # the last guess wins one game in each group
            bounds += _LOSS * (size - groups.astype(np.int64))
        elif 0 <= turns < 2:
            bounds += _LOSS * size
        bounds[groups == 1] = _NO_CEILING  # such a guess tells nothing
        bounds[winners] -= 1 + _LOSS if turns == 1 else 1
        self._weighed[answers] = int(bounds.min())
        if not answers.clues and size >= 10:
            slot = len(self._weighed) % _REMEMBERED
            self._members[:, slot], self._most_groups[slot] = 0, groups.max()
            self._members[rows, slot] = 1
        return bounds, alike, legal

    def _options(self, answers: _Set, ceiling: int) -> tuple[Ints, Ints]:
        """Return the guesses worth trying, and their bounds: lowest first, then most even."""
        bounds, alike, legal = self._weigh(answers)
        hopeful = np.flatnonzero(bounds < min(ceiling, _NO_CEILING))
        if ceiling <= _LOSS and answers.turns > 0:
            hopeful = self._without_losers(answers, hopeful, legal)
        if 0 < (most := _SPARE * self.breadth) < len(hopeful):
            hopeful = hopeful[bounds[hopeful] <= np.partition(bounds[hopeful], most)[most]]
        pairs = alike.take(hopeful, axis=1).sum(axis=0, dtype=np.uint32)
        order = hopeful[np.lexsort((pairs, bounds[hopeful]))]
        return legal[order], bounds[order]

    def _without_losers(self, answers: _Set, places: Ints, legal: Ints) -> Ints:
        """Return those of some places in `legal` whose guess is not seen to lose a game."""
        rows = set(answers.rows)
        for family in self._families:
            if len(family.rows) < answers.turns or not len(places):
                break
            left = sum(1 << member for member, row in enumerate(family.rows) if row in rows)
            if left.bit_count() >= answers.turns:
                earlier = family.work
                places = places[~family.is_lost_by(legal[places], left, answers.turns)]
                self.work += 30 + len(places) / 20 + family.work - earlier
        return places

    def _split(self, answers: _Set, guess: int) -> tuple[_Set, ...]:
        """Return a guess's groups, largest first. Those of one or two answers are settled."""
        self.work += 10 + len(answers.rows) / 5
        if self.work > self.most_work:
            raise _OutOfWorkError
        patterns, groups = self._patterns[:, guess].tolist(), defaultdict[int, list[int]](list)
        for row in answers.rows:
            groups[patterns[row]].append(row)
        game, turns = self._game, max(answers.turns - 1, -1)  # past the last, all turns are alike
        facts = game.rules.facts(game.guesses[self._guesses[guess]]) if game.is_hard else 0
        found = [
            _Set(tuple(rows), turns, answers.clues | facts & self._facts[rows[0]])
            for pattern, rows in groups.items()
            if len(rows) > 2 and pattern != SOLVED
        ]
        return tuple(sorted(found, key=lambda group: -len(group.rows)))

    def prefer(self, guesses: Ints) -> None:
        """Make the root's best guess the first of these that costs no more."""
        cost = self.best[self.root][0]
        hopeful, least = self._options(self.root, cost + 1)
        bounds = dict(zip(hopeful.tolist(), least.tolist(), strict=True))
        for guess in np.searchsorted(self._guesses, guesses).tolist():
            if guess in bounds:
                groups = self._split(self.root, guess)
                if self._cost_after(groups, bounds[guess], cost + 1) <= cost:
                    self.best[self.root] = cost, guess
                    return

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
