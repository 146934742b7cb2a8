"""Wordle's colours. A *pattern* is the five marks as a number in base 3: 2 green, 1 yellow."""

from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import Ints
from ..errors import PoopleError
from ..spelling import encode

if TYPE_CHECKING:
    from numpy.typing import NDArray

LENGTH = 5
PATTERNS = 3**LENGTH
SOLVED = PATTERNS - 1
# Orange and blue are the game's high-contrast colours.
_MARKS = {
    mark: digit
    for digit, marks in zip("012", [".0bx-⬛⬜", "y1🟨🟦", "g2🟩🟧"], strict=True)
    for mark in marks
}


def is_marks(text: str) -> bool:
    return set(text.lower()) <= set(_MARKS)


def parse_marks(text: str) -> int:
    """Return the pattern of five typed marks. Raises PoopleError for anything else.

    >>> parse_marks("g.y.."), parse_marks("20100"), parse_marks("🟩⬛🟨⬜⬛")
    (171, 171, 171)
    """
    # Phones add a variation selector to squares, and turn three dots into one character.
    marks = "".join(text.lower().replace("\ufe0f", "").replace("…", "...").split())
    if len(marks) != LENGTH or not is_marks(marks):
        raise PoopleError(
            f"{text!r} is not five marks. Use g for green, y for yellow and . or b for grey."
        )
    return int("".join(_MARKS[mark] for mark in marks), 3)


def _letter_scores() -> "NDArray[np.uint8]":
    """Return what one letter adds to a pattern, by its places (as bits) in answer and guess."""
    scores = np.zeros((2**LENGTH, 2**LENGTH), np.uint8)
    for in_answer, in_guess in product(range(2**LENGTH), repeat=2):
        spare, score = (in_answer & ~in_guess).bit_count(), 0
        for place in range(LENGTH):
            is_green = in_guess >> place & in_answer >> place & 1
            is_yellow = in_guess >> place & 1 and not is_green and spare > 0
            spare -= is_yellow
            score = 3 * score + 2 * is_green + is_yellow
        scores[in_answer, in_guess] = score
    return scores


_LETTER_SCORES = _letter_scores()


class Feedback:
    """The pattern of every guess against every answer, without storing them all.

    Different letters never affect each other's colours, so an answer's patterns are the sum of at
    most five ready-made rows: one for each of its letters in its places.
    """

    def __init__(self, answers: Sequence[str], guesses: Sequence[str]) -> None:
        codes = encode([*answers, *guesses])
        self.answer_codes, self.guess_codes = codes[: len(answers)], codes[len(answers) :]
        self.in_guess = np.zeros((codes.max() + 1, len(guesses)), np.uint8)
        for place in range(LENGTH):
            self.in_guess[self.guess_codes[:, place], np.arange(len(guesses))] |= 1 << place
        same = self.answer_codes[:, :, None] == self.answer_codes[:, None, :]
        is_first = same.argmax(axis=2) == np.arange(LENGTH)
        in_answer = same @ (1 << np.arange(LENGTH)) * is_first
        kinds, self._parts_of = np.unique(
            self.answer_codes << LENGTH | in_answer, return_inverse=True
        )
        self._parts = np.array(
            [_LETTER_SCORES[kind % 2**LENGTH].take(self.in_guess[kind >> LENGTH]) for kind in kinds]
        )

    def of_guesses(self, rows: Ints, guesses: "Ints | slice") -> "NDArray[np.uint8]":
        """Return a row of patterns for each of these answers."""
        parts, (first, *rest) = self._parts[:, guesses], self._parts_of[rows].T
        patterns: NDArray[np.uint8] = np.ascontiguousarray(parts[first])
        for kinds in rest:
            patterns += parts[kinds]
        return patterns

    def of_guess(self, rows: Ints, guess: int) -> Ints:
        patterns: Ints = self._parts[:, guess].take(self._parts_of[rows]).sum(axis=1)
        return patterns
