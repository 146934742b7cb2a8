"""The three ways to choose a guess, and playing one against every answer."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..arrays import Floats
from ..dictionaries.suggestions import close_names
from ..errors import PoopleError
from .feedback import LENGTH
from .game import Position, Wordle, by_bits, by_group
from .search import Tree, best_tree

if TYPE_CHECKING:
    from numpy.typing import NDArray

STRATEGIES = ("likely", "entropy", "optimal")
# The best openers, as Alex Selby published them. Each is the same in hard mode.
_BEST_OPENERS = {
    ("wordle-answers", "wordle-guesses"): "SALET",
    ("nyt-answers", "nyt-guesses"): "TARSE",
}
# A few seconds' worth. It is counted and not timed, so that every machine finds the same play.
WORK = 8e6
# One suggestion has one core, and a player is waiting.
_SHARE_OF_A_SUGGESTION = 1 / 6
_MOST_WORKERS = 4


class Strategy(NamedTuple):
    """`weights` are the answers' relative odds. `caveat` says how far a search so far is proved.

    `prepare` is told of positions that will all be asked about, and yields as each is ready.
    """

    guess: Callable[[Position], int]
    opener: Callable[[], int]
    weights: Floats
    caveat: Callable[[], str] = str
    prepare: Callable[[list[Position]], Iterator[object]] = iter


def make_strategy(
    name: str, game: Wordle, breadth: int | None = None, work: float = WORK
) -> Strategy:
    """Return a strategy by name. `breadth` and `work` limit `optimal`, unless `breadth` is 0."""

    def widest_opener() -> int:
        # Over a whole game, the opener with the most groups does better than the most informative.
        return _best(game, game.start, by_group(len(game.answers)))

    def best_opener() -> int:
        published = _BEST_OPENERS.get(game.catalogs)
        return game.guess_number(published) if published else widest_opener()

    def most_informative(position: Position) -> int:
        if len(position.rows) <= 2:
            return game.likeliest(position)
        return _best(game, position, by_bits(len(position.rows)))

    even = np.ones(len(game.answers))
    match name.lower():
        case "likely":
            weights = _likelihoods(game)

            def likeliest(position: Position) -> int:
                return int(game.as_guess[position.rows[weights[position.rows].argmax()]])

            return Strategy(likeliest, lambda: likeliest(game.start), weights)
        case "entropy":
            return Strategy(most_informative, widest_opener, even)
        case "optimal":
            trees = _Trees(game, breadth or 0, None if breadth == 0 else work)
            return Strategy(trees.guess, best_opener, even, trees.caveat, trees.prepare)
    raise PoopleError(f"There is no strategy {name}. {close_names(name, STRATEGIES)}")


def _best(game: Wordle, position: Position, by_size: "NDArray[Any]") -> int:
    """Return the best-scoring legal guess: on a tie one that may win, then the most used."""
    scores = game.scores(position.rows, by_size)[0].round(9)
    candidates = game.preferred(position)
    return int(candidates[scores[candidates].argmax()])


def _likelihoods(game: Wordle) -> Floats:
    """Return Wordler's product for each answer: letters by position, letter to letter, and usage.

    Letters are counted over all the answers. Renormalising over those that remain scales every
    word alike, so the product is worked out once.
    """
    codes, usage = game.feedback.answer_codes, game.dictionary.usage
    weights = np.maximum(usage.counts, 1).astype(float) if usage else np.ones(len(codes))
    before = np.zeros(len(codes), np.int64)
    for place in range(LENGTH):
        letter = codes[:, place]
        pair = before * (codes.max() + 1) + letter
        weights *= np.bincount(letter)[letter] / len(codes)
        weights *= np.bincount(pair)[pair] / np.bincount(before)[before]
        before = letter
    return weights


class _Trees:
    """The searches made so far. Those for the groups after an opener run on several cores."""

    def __init__(self, game: Wordle, breadth: int, work: float | None) -> None:
        self._game, self._breadth, self._work = game, breadth, work
        self._guesses: dict[bytes, int] = {}
        self._is_proved = True

    def guess(self, position: Position) -> int:
        if len(position.rows) <= 2:
            return self._game.likeliest(position)
        if position.key in self._guesses:
            return self._guesses[position.key]
        work = self._work and self._work * _SHARE_OF_A_SUGGESTION
        tree = best_tree(self._game, position, self._breadth, work, breaks_ties=True)
        self._is_proved = tree.is_proved
        return tree.guesses[position.key]

    def prepare(self, positions: list[Position]) -> Iterator[Tree]:
        positions = sorted(positions, key=lambda position: -len(position.rows))
        # A larger group takes far longer, so it gets more work, and none less than a suggestion.
        needs = np.array([len(position.rows) ** 2 for position in positions], float)
        shares = np.maximum(needs / needs.sum(), _SHARE_OF_A_SUGGESTION)
        tasks = [
            (position, self._breadth, self._work and self._work * share)
            for position, share in zip(positions, shares, strict=True)
            if len(position.rows) > 2
        ]
        for tree in _search_all(self._game, tasks):
            self._guesses |= tree.guesses
            self._is_proved &= tree.is_proved
            yield tree

    def caveat(self) -> str:
        if self._is_proved:
            return "The search was exhaustive: no play from here does better."
        return "This is the best play that a limited search found: it is not proved to be the best."


_Task = tuple[Position, int, float | None]
_workers_search: list[Callable[..., Tree]] = []


def _search_all(game: Wordle, tasks: list[_Task]) -> Iterator[Tree]:
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if workers == 1 or sum(len(task[0].rows) for task in tasks) < 500:
        yield from (best_tree(game, *task) for task in tasks)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    # Forking starts a worker at once, but only Linux does it safely.
    context = get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(active_children())
    with ProcessPoolExecutor(workers, context, _start_worker, (game,)) as pool:
        try:
            yield from pool.map(_search_one, tasks)
        except BrokenProcessPool:
            raise PoopleError(
                "A search was killed, perhaps for want of memory. Try again."
            ) from None
        except BaseException:
            # The pool would wait for each search to end, which may take minutes.
            for worker in set(active_children()) - others:
                worker.terminate()
            raise


def _start_worker(game: Wordle) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the pool
    _workers_search.append(partial(best_tree, game))


def _search_one(task: _Task) -> Tree:
    return _workers_search[-1](*task)


def play_all(
    game: Wordle, strategy: Strategy, opener: str, on_progress: Callable[[int], object] = str
) -> dict[str, tuple[str, ...]]:
    """Return the guesses made for each answer. Games share their turns for as long as they agree.

    >>> game = Wordle(["CATCH", "HATCH", "MATCH"], ["CHAMP"])
    >>> play_all(game, make_strategy("entropy", game), "CATCH")["HATCH"]
    ('CATCH', 'MATCH', 'HATCH')
    """
    groups = game.after(game.start, game.guess_number(opener))
    for _ in strategy.prepare(groups):
        on_progress(len(groups))
    games = {}
    turns: list[tuple[Position, tuple[str, ...]]] = [(game.start, ())]
    while turns:
        position, played = turns.pop()
        guess = strategy.guess(position) if played else game.guess_number(opener)
        played = (*played, game.guesses[guess])
        following = (
            game.after(position, guess) if len(position.rows) > 1 or not position.turn else []
        )
        turns += [(each, played) for each in following]
        if sum(len(each.rows) for each in following) < len(position.rows):
            games[played[-1]] = played
    return dict(sorted(games.items()))
