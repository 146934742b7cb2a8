"""A game of Wordle: its two lists, and how a guess splits the answers that remain."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..arrays import Ints
from ..dictionaries.catalog import defaults
from ..dictionaries.dictionary import Dictionary, Source, load_dictionary
from ..dictionaries.suggestions import close_words
from ..errors import PoopleError
from ..spelling import letters, typed_word
from .feedback import LENGTH, PATTERNS, SOLVED, Feedback

if TYPE_CHECKING:
    from numpy.typing import NDArray

MOST_WORDS = 50_000
_ROWS_AT_ONCE = 64
# Below this many answers, comparing them in pairs beats keeping a count for each pattern.
_FEW_ANSWERS = 64


class Lists(NamedTuple):
    """The answers and the guesses, where they came from, and a note if they are stand-ins."""

    dictionaries: list[Dictionary]
    sources: list[Source]
    note: str


def load_lists(
    answers: Source | None = None,
    guesses: Source | None = None,
    column: str | int | None = None,
    lowercase_only: bool = False,
) -> Lists:
    """Return the lists given, or else Wordle's own, or else the bundled ones."""
    given = {"wordle-answers": answers, "wordle-guesses": guesses}
    fallbacks, note = defaults(*(name for name, source in given.items() if source is None))
    sources = [fallbacks.pop(0) if source is None else source for source in given.values()]
    dictionaries = [
        load_dictionary(source, LENGTH, column=column, lowercase_only=lowercase_only)
        for source in sources
    ]
    for each in dictionaries:
        if len(each) > MOST_WORDS:
            raise PoopleError(f"{each.name} has {len(each):,} words; the limit is {MOST_WORDS:,}.")
    return Lists(dictionaries, sources, note)


def five_letters(word: str) -> str:
    """Return a typed guess in capitals. Raises PoopleError unless it has five letters."""
    word = typed_word(word, "guess")
    if len(letters(word)) != LENGTH:
        raise PoopleError(f"A guess has five letters, and {word} does not.")
    return word


class Wordle:
    """Answers are known by their row in `answers`, guesses by their number in `guesses`.

    Words are in capitals, as a Dictionary has them. Every answer is also an allowed guess.
    """

    def __init__(self, answers: Iterable[str], guesses: Iterable[str] = ()) -> None:
        self.answers = sorted(answers)
        self.guesses = list(dict.fromkeys(sorted([*guesses, *self.answers])))
        self._numbers = {word: number for number, word in enumerate(self.guesses)}
        self.as_guess = np.array([self._numbers[word] for word in self.answers])
        self.all_rows = np.arange(len(self.answers))
        self.feedback = Feedback(self.answers, self.guesses)

    def guess_number(self, word: str) -> int:
        word = five_letters(word)
        if word not in self._numbers:
            raise PoopleError(
                f"{word} is not an allowed guess. Try {close_words(word, self.guesses)}."
            )
        return self._numbers[word]

    def split(self, rows: Ints, guess: int) -> list[Ints]:
        """Return the groups of answers that a guess cannot tell apart, leaving out the guess."""
        groups: dict[int, list[int]] = {}
        patterns = self.feedback.of_guesses(rows, np.array([guess]))[0]
        for row, pattern in zip(rows.tolist(), patterns.tolist(), strict=True):
            groups.setdefault(pattern, []).append(row)
        return [np.array(group) for pattern, group in groups.items() if pattern != SOLVED]

    def score_guesses(self, rows: Ints, by_size: "NDArray[Any]") -> "NDArray[Any]":
        """Return for every guess the sum of `by_size[n]` over the groups, of n answers, it makes.

        `by_size[0]` is 0. Each answer adds the step from its group's size so far to the next.
        """
        steps = np.diff(by_size)
        scores = np.zeros(len(self.guesses), steps.dtype)
        if len(rows) < _FEW_ANSWERS:
            patterns = self.feedback.of_all_guesses(rows)
            for seen, pattern in enumerate(patterns):
                alike = (patterns[:seen] == pattern).view(np.uint8).sum(axis=0, dtype=np.uint8)
                scores += steps.take(alike)
            return scores
        sizes = np.zeros(len(self.guesses) * PATTERNS, np.uint16)
        offsets = np.arange(len(self.guesses)) * PATTERNS
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            for pattern in self.feedback.of_all_guesses(rows[first : first + _ROWS_AT_ONCE]):
                groups = offsets + pattern
                alike = sizes.take(groups)
                scores += steps.take(alike)
                sizes[groups] = alike + 1
        return scores

    def count_groups(self, rows: Ints) -> Ints:
        """Return how many patterns each guess can give."""
        return self.score_guesses(rows, np.sign(np.arange(len(rows) + 1)))

    def information(self, rows: Ints) -> "NDArray[np.float64]":
        """Return each guess's entropy in bits, rounded so that equal ones compare equal."""
        shares = np.arange(1, len(rows) + 1) / len(rows)
        return self.score_guesses(rows, np.append(0, -shares * np.log2(shares))).round(9)

    def best_guess(self, rows: Ints, scores: "NDArray[Any]") -> int:
        """Return the best-scoring guess: on a tie one that may win, then the alphabet's first."""
        is_best = scores == scores.max()
        winners = self.as_guess[rows][is_best[self.as_guess[rows]]]
        return int(winners[0] if len(winners) else is_best.argmax())
