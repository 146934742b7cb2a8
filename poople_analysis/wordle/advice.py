"""Advice for a game in progress."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..dictionaries.bundled import usage_counts
from ..errors import PoopleError
from ..prose import count
from .feedback import SOLVED, Feedback, parse_marks
from .game import Wordle, five_letters
from .strategies import Strategy, make_strategy

_LIKELIEST = 8


class Turn(NamedTuple):
    guess: str
    pattern: int


def parse_turn(text: str) -> Turn:
    """Return the turn written as WORD:marks."""
    guess, colon, marks = text.partition(":")
    if not colon:
        raise PoopleError(
            f"Write a turn as the word, a colon and its marks (TRIED:yy.g.), not {text!r}."
        )
    return Turn(five_letters(guess), parse_marks(marks))


class Advice(NamedTuple):
    guess: str
    probability: float
    remaining: int
    likeliest: list[str]
    notes: list[str]

    def lines(self) -> list[str]:
        odds = "under 0.1%" if self.probability < 0.001 else f"{self.probability:.1%}"
        chance = f"{odds} likely to be" if self.probability else "a probe: probability 0 of being"
        more = ", …" * (self.remaining > len(self.likeliest))
        left = f"{count(self.remaining, 'word')} left: {', '.join(self.likeliest)}{more}"
        return [*self.notes, f"Guess {self.guess} ({chance} the answer).", left]


class Adviser:
    """Advises from the answers while any fits, and then from the wider list of guesses."""

    def __init__(self, game: Wordle, strategy: str = "entropy", breadth: int | None = None) -> None:
        self._settings = strategy, breadth
        self._narrow = game, make_strategy(strategy, game, breadth)

    @cached_property
    def _wide(self) -> tuple[Wordle, Strategy]:
        game = Wordle(self._narrow[0].guesses)
        return game, make_strategy(self._settings[0], game, self._settings[1])

    def advise(self, turns: Sequence[Turn]) -> Advice:
        """Return the next guess. Raises PoopleError, naming the turn, if no word fits."""
        (game, strategy), notes = self._narrow, []
        rows, _ = _fitting(game, turns)
        if not len(rows):
            game, strategy = self._wide
            rows, number = _fitting(game, turns)
            if not len(rows):
                guess = turns[number - 1].guess
                raise PoopleError(
                    f"No word fits after turn {number} ({guess}). Check the colours so far."
                )
            notes.append("No listed answer fits, so this goes on with the wider list of guesses.")
        guess_number = strategy.guess(rows) if turns else strategy.opener()
        odds = strategy.weights[rows] / strategy.weights[rows].sum()
        # Where the odds are even, the more used words are the ones that a player wants to see.
        usage = usage_counts(game.answers)
        order = np.lexsort((np.zeros(len(rows)) if usage is None else -usage[rows], -odds))
        return Advice(
            game.guesses[guess_number],
            float(odds[game.as_guess[rows] == guess_number].sum()),
            len(rows),
            [game.answers[row] for row in rows[order[:_LIKELIEST]]],
            notes + [caveat for caveat in [strategy.caveat()] if caveat and turns],
        )


def _fitting(game: Wordle, turns: Sequence[Turn]) -> tuple[Ints, int]:
    """Return the answers that fit, and the number of turns applied before none did."""
    rows, applied = game.all_rows, 0
    # The player may have tried words that are in neither list.
    feedback = Feedback(game.answers, [turn.guess for turn in turns])
    while applied < len(turns) and len(rows):
        rows = rows[feedback.of_all_guesses(rows)[:, applied] == turns[applied].pattern]
        applied += 1
    return rows, applied


class Round:
    """The state of `poople wordle play`: the turns so far, and the word about to be played."""

    def __init__(self, adviser: Adviser, opener: str) -> None:
        self._adviser = adviser
        self.turns: list[Turn] = []
        self.guess = five_letters(opener)

    @property
    def is_solved(self) -> bool:
        return bool(self.turns) and self.turns[-1].pattern == SOLVED

    def enter(self, line: str) -> list[str]:
        """Take marks, a word, both, or "undo", and return the reply. A mistake changes nothing."""
        if line.lower() == "undo":
            if not self.turns:
                raise PoopleError("There is nothing to undo.")
            self.guess = self.turns.pop().guess
            return [f"Back at {self.guess}."]
        word, *marks = line.replace(":", " ").split(None, 1) or [""]
        if (
            word[:1].isalpha()
            and not set(word.lower()) & set(".…012")
            and set(word.lower()) - set("gy")
        ):
            guess = five_letters(word)
        else:
            guess, marks = self.guess, [line] * bool(line)
        if not marks:
            self.guess = guess
            return []
        turn = Turn(guess, parse_marks(marks[0]))
        if turn.pattern == SOLVED:
            self.turns.append(turn)
            return [f"Solved in {count(len(self.turns), 'guess', 'guesses')}."]
        advice = self._adviser.advise([*self.turns, turn])
        self.turns.append(turn)
        self.guess = advice.guess
        return advice.lines()
