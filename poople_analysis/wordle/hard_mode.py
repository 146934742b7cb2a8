"""Hard mode: a guess keeps each green in place, and uses each letter as often as it was shown.

A word is a set of facts, held as bits: "has A in place 2", "has an E", "has a second E". A turn
shows just the facts that guess and answer share, and a legal guess has every fact shown so far.
"""

from collections.abc import Sequence

import numpy as np

from ..arrays import Ints, Mask
from ..spelling import letters
from .feedback import LENGTH, Feedback

# For each letter: a fact for each place, and then one for each time that it may occur.
_FACTS = 2 * LENGTH


class HardMode:
    def __init__(self, guesses: Sequence[str], feedback: Feedback) -> None:
        codes = feedback.guess_codes.ravel().tolist()
        self._codes = dict(zip(letters("".join(guesses)), codes, strict=True))
        self._places = feedback.in_guess
        self._facts: dict[str, int] = {}
        self._holders: dict[int, Mask] = {}

    def facts(self, word: str) -> int:
        if word not in self._facts:
            facts, spelt = 0, letters(word)
            for place, letter in enumerate(spelt):
                if (code := self._codes.get(letter)) is not None:
                    earlier = spelt[:place].count(letter)
                    facts |= (1 << place | 1 << LENGTH + earlier) << code * _FACTS
            self._facts[word] = facts
        return self._facts[word]

    def holders(self, fact: int) -> Mask:
        """Return which guesses have a fact, by its bit's number."""
        if fact not in self._holders:
            code, kind = divmod(fact, _FACTS)
            places = self._places[code]
            self._holders[fact] = (
                places >> kind & 1 > 0
                if kind < LENGTH
                else np.bitwise_count(places) > kind - LENGTH
            )
        return self._holders[fact]

    def legal(self, clues: int) -> Ints:
        """Return the guesses that have all these facts."""
        is_legal = np.ones(self._places.shape[1], bool)
        for fact in bit_numbers(clues):
            is_legal &= self.holders(fact)
        return np.flatnonzero(is_legal)


def bit_numbers(bits: int) -> list[int]:
    numbers = []
    while bits:
        numbers.append(bits.bit_length() - 1)
        bits ^= 1 << numbers[-1]
    return numbers
