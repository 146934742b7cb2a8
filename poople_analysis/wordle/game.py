"""A game of Wordle: its two lists, and how a guess splits the answers that remain."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..arrays import Floats, Ints, Mask
from ..dictionaries.catalog import CATALOG, defaults, fetch_command
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.loading import FileOptions, load
from ..dictionaries.readings import Source
from ..dictionaries.suggestions import close_words
from ..errors import PoopleError
from ..spelling import letters, typed_word
from .feedback import LENGTH, PATTERNS, SOLVED, Feedback

if TYPE_CHECKING:
    from numpy.typing import NDArray

MOST_WORDS = 50_000
MOST_TURNS = 6
# Below this many answers, comparing them in pairs beats keeping a count for each pattern.
_FEW_ANSWERS = 160
_CELLS_AT_ONCE = 1 << 23
_ORIGINAL, _TODAYS = ("wordle-answers", "wordle-guesses"), ("nyt-answers", "nyt-guesses")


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
    for_today: bool = False,
) -> Lists:
    """Return the lists given, or else Wordle's original ones, or else the bundled ones.

    `for_today` puts the New York Times's ahead of the original ones.
    """
    has_todays = for_today and all(CATALOG[name].is_available for name in _TODAYS)
    given = dict(zip(_TODAYS if has_todays else _ORIGINAL, (answers, guesses), strict=True))
    fallbacks, note = defaults(*(name for name, source in given.items() if source is None))
    if for_today and not has_todays and answers is None:
        note = (
            f"Today's game has other words than these. `{fetch_command(*_TODAYS)}` gets its lists."
        )
    sources = [fallbacks.pop(0) if source is None else source for source in given.values()]
    dictionaries = [load(each, LENGTH, FileOptions(column, lowercase_only)) for each in sources]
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


class Position(NamedTuple):
    """The answers that still fit, the guesses made, and in hard mode the guesses that are legal."""

    rows: Ints
    turn: int = 0
    legal: "Ints | None" = None

    @property
    def key(self) -> bytes:
        legal = b"" if self.legal is None else self.legal.tobytes()
        return b"%d %d " % (self.turn, len(self.rows)) + self.rows.tobytes() + legal


def repeats(patterns: "NDArray[np.uint8]") -> "NDArray[Any]":
    """Return, for each answer and each guess, how many earlier answers give the same pattern."""
    if len(patterns) < _FEW_ANSWERS:
        alike, same = np.zeros_like(patterns), np.empty(patterns.shape, bool)
        for seen in range(1, len(patterns)):
            np.equal(patterns[:seen], patterns[seen], out=same[:seen])
            np.add.reduce(same[:seen].view(np.uint8), axis=0, dtype=np.uint8, out=alike[seen])
        return alike
    counts = np.empty(patterns.shape, np.uint16)
    sizes, offsets = (
        np.zeros(patterns.shape[1] * PATTERNS, np.uint16),
        np.arange(patterns.shape[1]) * PATTERNS,
    )
    for pattern, before in zip(patterns, counts, strict=True):
        groups = offsets + pattern
        sizes[groups] = sizes.take(groups, out=before, mode="wrap") + 1
    return counts


class Wordle:
    """Answers are known by their row in `answers`, guesses by their number in `guesses`.

    Words are in capitals, as a Dictionary has them. Every answer is also an allowed guess.
    """

    def __init__(
        self, answers: Iterable[str], guesses: Iterable[str] = (), hard: bool = False
    ) -> None:
        self.dictionary = Dictionary.of(answers)
        self.answers = list(self.dictionary)
        self.guesses = list(dict.fromkeys(sorted([*guesses, *self.answers])))
        self._numbers = {word: number for number, word in enumerate(self.guesses)}
        self.as_guess = np.array([self._numbers[word] for word in self.answers])
        self.start = Position(
            np.arange(len(self.answers)), 0, np.arange(len(self.guesses)) if hard else None
        )
        self.feedback = Feedback(self.answers, self.guesses)

    def guess_number(self, word: str) -> int:
        word = five_letters(word)
        if word not in self._numbers:
            raise PoopleError(
                f"{word} is not an allowed guess. Try {close_words(word, self.guesses)}."
            )
        return self._numbers[word]

    @cached_property
    def _places(self) -> dict[str, "NDArray[np.uint8]"]:
        """For each letter, its places in each guess, as bits."""
        codes = zip(
            letters("".join(self.guesses)), self.feedback.guess_codes.ravel().tolist(), strict=True
        )
        return {letter: self.feedback.in_guess[code] for letter, code in dict(codes).items()}

    def keeps_clues(self, guesses: Ints, word: str, pattern: int) -> Mask:
        """Return which guesses keep a turn's greens in place, and each letter as often as shown."""
        shown, greens = Counter[str](), Counter[str]()
        for place, letter in enumerate(letters(word)):
            if mark := pattern // 3 ** (LENGTH - 1 - place) % 3:
                shown[letter] += 1
                greens[letter] |= (mark == 2) << place
        is_legal = np.ones(len(guesses), bool)
        for letter, times in shown.items():
            places = self._places[letter].take(guesses) if letter in self._places else np.uint8(0)
            is_legal &= (np.bitwise_count(places) >= times) & (
                places & greens[letter] == greens[letter]
            )
        return is_legal

    def advance(self, position: Position, rows: Ints, word: str, pattern: int) -> Position:
        """Return the position after a word got a pattern, which these rows fit."""
        legal = position.legal
        legal = None if legal is None else legal[self.keeps_clues(legal, word, pattern)]
        return Position(rows, position.turn + 1, legal)

    def after(self, position: Position, guess: int) -> list[Position]:
        """Return each position that a guess may lead to, leaving out a win."""
        groups: dict[int, list[int]] = {}
        patterns = self.feedback.of_guess(position.rows, guess)
        for row, pattern in zip(position.rows.tolist(), patterns.tolist(), strict=True):
            groups.setdefault(pattern, []).append(row)
        groups.pop(SOLVED, None)
        word = self.guesses[guess]
        return [self.advance(position, np.array(rows), word, p) for p, rows in groups.items()]

    def patterns(self, position: Position) -> "NDArray[np.uint8]":
        """Return a row for each answer that is left, with its pattern for each legal guess."""
        return self.feedback.of_guesses(
            position.rows, slice(None) if position.legal is None else position.legal
        )

    def scores(self, rows: Ints, *by_size: "NDArray[Any]") -> "NDArray[Any]":
        """Return, for each table given, every guess's sum of `by_size[n]` over its groups of n.

        `by_size[0]` is 0. Each answer adds the step from its group's size so far to the next.
        """
        scores, width = [], max(1, _CELLS_AT_ONCE // len(rows))
        for first in range(0, len(self.guesses), width):
            alike = repeats(self.feedback.of_guesses(rows, slice(first, first + width)))
            blocks = np.array_split(alike, alike.size // 100_000 + 1)
            scores.append(
                [sum(np.diff(t).take(block).sum(axis=0) for block in blocks) for t in by_size]
            )
        return np.concatenate(scores, axis=1)


def by_group(answers: int) -> Ints:
    """Return the table for `Wordle.scores` that counts groups."""
    return np.sign(np.arange(answers + 1))


def by_bits(answers: int) -> Floats:
    """Return the table for `Wordle.scores` that gives the information in the colours."""
    shares = np.arange(1, answers + 1) / answers
    return np.append(0, -shares * np.log2(shares))
