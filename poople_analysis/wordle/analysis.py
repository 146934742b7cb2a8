"""The Wordle notebook's tables."""

import numpy as np
import pandas as pd

from ..dictionaries.dictionary import Dictionary
from ..ranking import ranked
from .game import Wordle, by_bits, by_group
from .strategies import Strategy, make_strategy, play_all


def openers(game: Wordle) -> pd.DataFrame:
    """Return the openers that may be suggested, by bits, with their groups and answers left."""
    answers = len(game.answers)
    tables = by_bits(answers), by_group(answers), np.arange(answers + 1) ** 2 / answers
    bits, groups, left = game.scores(game.start.rows, *tables)
    columns = {
        "word": game.guesses,
        "bits": bits,
        "groups": groups.astype(int),
        "answers_left": left,
        "may_win": np.isin(np.arange(len(game.guesses)), game.as_guess),
    }
    return ranked(pd.DataFrame(columns)[~Dictionary.of(game.guesses).is_avoided], "bits")


def try_openers(game: Wordle, words: list[str], breadth: int = 1) -> pd.DataFrame:
    """Return the total guesses that a narrow search needs from each of these openers."""
    search = make_strategy("optimal", game, breadth)
    totals = [sum(map(len, play_all(game, search, word).values())) for word in words]
    return ranked(pd.DataFrame({"word": words, "total": totals}), "total", ascending=True)


def games(game: Wordle, strategies: dict[str, Strategy], opener: str) -> pd.DataFrame:
    """Return each strategy's game for each answer: strategy, word, guesses, played."""
    rows = [
        (name, word, len(played), list(played))
        for name, strategy in strategies.items()
        for word, played in play_all(game, strategy, opener).items()
    ]
    frame = pd.DataFrame(rows, columns=["strategy", "word", "guesses", "played"])
    return frame.astype({"strategy": pd.CategoricalDtype(list(strategies))})
