"""The Wordle notebook's tables."""

import numpy as np
import pandas as pd

from ..arrays import Ints, Mask
from ..dictionaries.dictionary import Dictionary
from ..ranking import ranked
from .game import Position, Wordle, by_bits, by_group, repeats
from .strategies import Strategy, make_strategy, play_all

_OPENING_WORDS = 3
_OPENING_STARTS = 2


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
    return ranked(pd.DataFrame(columns)[~_is_avoided(game)], "bits")


def _is_avoided(game: Wordle) -> Mask:
    return Dictionary.of(game.guesses).is_avoided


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


def fixed_openings(game: Wordle, starts: list[str]) -> pd.DataFrame:
    """Return three-word openings, ranked by the answers that their colours pin down to one word.

    From each start it adds the best word, then swaps words while that helps, so the best found is
    not proved to be the best.
    """
    found, avoided = {}, _is_avoided(game)
    for start in starts[:_OPENING_STARTS]:
        opening, pinned, idle = [game.guess_number(start)], 0, 0
        while idle < min(_OPENING_WORDS, len(game.guesses)):
            is_full = len(opening) == min(_OPENING_WORDS, len(game.guesses))
            kept = opening[is_full:]
            scores = _pinned_with(game, kept)
            scores[kept] = scores[avoided] = -1
            improves = not is_full or scores.max() > pinned
            opening = [*kept, int(scores.argmax()) if improves else opening[0]]
            pinned, idle = int(scores.max()), 0 if improves else idle + 1
        found[" ".join(sorted(game.guesses[guess] for guess in opening))] = pinned
    frame = pd.DataFrame(found.items(), columns=["word", "pinned"])
    frame["share"] = frame["pinned"] / len(game.answers)
    return ranked(frame, "pinned").rename(columns={"word": "opening"})


def _pinned_with(game: Wordle, guesses: list[int]) -> Ints:
    """Return how many answers these guesses and one more would pin down, for each one more."""
    groups = [Position(game.start.rows)]
    for guess in guesses:
        groups = [
            part for group in groups if len(group.rows) > 1 for part in game.after(group, guess)
        ]
    scores = np.full(len(game.guesses), len(game.answers))
    for group in (group for group in groups if len(group.rows) > 1):
        # An answer is pinned unless it repeats a pattern, or is the first of one that repeats.
        alike = repeats(game.patterns(group))
        scores -= ((alike > 0).view(np.uint8) + (alike == 1)).sum(axis=0, dtype=np.uint16)
    return scores
