"""The three ways to choose a guess, and playing one against every answer."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..dictionaries.bundled import usage_counts
from ..dictionaries.suggestions import close_names
from ..errors import PoopleError
from .feedback import LENGTH
from .game import Wordle
from .search import DEFAULT_BREADTH, Search

STRATEGIES = ("likely", "entropy", "optimal")


class Strategy(NamedTuple):
    """`weights` are the answers' relative odds. `caveat` says how far a search so far is proved."""

    guess: Callable[[Ints], int]
    opener: Callable[[], int]
    weights: Floats
    caveat: Callable[[], str] = str


def make_strategy(name: str, game: Wordle, breadth: int | None = None) -> Strategy:
    """Return a strategy by name. `breadth` is the `optimal` search's."""

    def widest_opener() -> int:
        # Over a whole game, the opener with the most groups does better than the most informative.
        return game.best_guess(game.all_rows, game.count_groups(game.all_rows))

    def most_informative(rows: Ints) -> int:
        return (
            game.best_guess(rows, game.information(rows))
            if len(rows) > 2
            else game.as_guess[rows[0]]
        )

    even = np.ones(len(game.answers))
    match name.lower():
        case "likely":
            weights = _likelihoods(game)

            def likeliest(rows: Ints) -> int:
                return int(game.as_guess[rows[weights[rows].argmax()]])

            return Strategy(likeliest, lambda: likeliest(game.all_rows), weights)
        case "entropy":
            return Strategy(most_informative, widest_opener, even)
        case "optimal":
            width = DEFAULT_BREADTH if breadth is None else breadth
            search = Search(game, width)
            limited = f"The search was limited to the {width} most promising guesses at each turn."
            complete = "The search was exhaustive: no play from here takes fewer guesses in total."
            return Strategy(
                search.best_guess,
                widest_opener,
                even,
                lambda: limited if search.was_limited else complete,
            )
    raise PoopleError(f"There is no strategy {name}. {close_names(name, STRATEGIES)}")


def _likelihoods(game: Wordle) -> Floats:
    """Return Wordler's product for each answer: letters by position, letter to letter, and usage.

    Letters are counted over all the answers. Renormalising over those that remain scales every
    word alike, so the product is worked out once.
    """
    codes, usage = game.feedback.answer_codes, usage_counts(game.answers)
    weights = np.ones(len(codes)) if usage is None else np.maximum(usage, 1).astype(float)
    before = np.zeros(len(codes), np.int64)
    for place in range(LENGTH):
        letter = codes[:, place]
        pair = before * (codes.max() + 1) + letter
        weights *= np.bincount(letter)[letter] / len(codes)
        weights *= np.bincount(pair)[pair] / np.bincount(before)[before]
        before = letter
    return weights


def play_all(
    game: Wordle, strategy: Strategy, opener: str, on_game: Callable[[], object] = str
) -> dict[str, tuple[str, ...]]:
    """Return the guesses made for each answer. Games share their turns for as long as they agree.

    >>> game = Wordle(["CATCH", "HATCH", "MATCH"], ["CHAMP"])
    >>> play_all(game, make_strategy("entropy", game), "CATCH")["MATCH"]
    ('CATCH', 'HATCH', 'MATCH')
    """
    games = {}
    turns: list[tuple[Ints, tuple[str, ...]]] = [(game.all_rows, ())]
    while turns:
        rows, played = turns.pop()
        guess = strategy.guess(rows) if played else game.guess_number(opener)
        played = (*played, game.guesses[guess])
        groups = game.split(rows, guess)
        turns += [(group, played) for group in groups]
        if sum(map(len, groups)) < len(rows):
            games[played[-1]] = played
            on_game()
    return dict(sorted(games.items()))
