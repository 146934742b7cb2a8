"""The three ways to choose a guess, and playing one against every answer."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..arrays import Floats
from ..dictionaries.suggestions import close_names
from ..errors import PoopleError
from .feedback import LENGTH
from .game import Position, Wordle, by_bits, by_group
from .search import Tree, best_tree, must_lose
from .workers import search_all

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
        return game.guess_number(published) if published else trees.safer(widest_opener())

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
        self._is_proved, self._scope = True, "from here"

    def safer(self, opener: int) -> int:
        """Return an opener or, if it must lose a game, a better one that the work limit finds."""
        game, work = self._game, self._work or WORK
        if len(game.answers) ** 2 > work:  # even setting that search up would take longer
            return opener
        groups = game.after(game.start, opener)
        if not any(must_lose(game, group, work / len(groups)) for group in groups):
            return opener
        tree = best_tree(game, game.start, self._breadth, work)
        if tree.loses and not tree.is_proved:
            return opener
        self._guesses, self._is_proved = tree.guesses, tree.is_proved
        return tree.guesses[game.start.key]

    def guess(self, position: Position) -> int:
        if len(position.rows) <= 2:
            return self._game.likeliest(position)
        if position.key in self._guesses:
            return self._guesses[position.key]
        work = self._work and self._work * _SHARE_OF_A_SUGGESTION
        tree = best_tree(self._game, position, self._breadth, work, breaks_ties=True)
        self._is_proved, self._scope = tree.is_proved, "from here"
        return tree.guesses[position.key]

    def prepare(self, positions: list[Position]) -> Iterator[Tree]:
        self._scope = "after this opener"
        positions = sorted(positions, key=lambda position: -len(position.rows))
        # A larger group takes far longer, so it gets more work, and none less than a suggestion.
        needs = np.array([len(position.rows) ** 2 for position in positions], float)
        shares = np.maximum(needs / needs.sum(), _SHARE_OF_A_SUGGESTION)
        tasks = [
            (position, self._breadth, self._work and self._work * share)
            for position, share in zip(positions, shares, strict=True)
            if len(position.rows) > 2 and position.key not in self._guesses
        ]
        for tree in search_all(self._game, tasks):
            self._guesses |= tree.guesses
            self._is_proved &= tree.is_proved
            yield tree

    def caveat(self) -> str:
        if self._is_proved:
            return f"No strategy does better {self._scope}: we tried every way to play on."
        return "The search was limited, so this play is not proved to be the best."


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
