"""A game of Wordle: its two lists, and how a guess splits the answers that remain."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..dictionaries.catalog import CATALOG, defaults, fetch_command
from ..dictionaries.dictionary import SAME_LANGUAGE, Dictionary
from ..dictionaries.files import Source
from ..dictionaries.loading import Tell, load
from ..dictionaries.readers.entries import ENOUGH_WORDS, FileOptions
from ..dictionaries.suggestions import close_words
from ..errors import PoopleError, blaming
from ..spelling import Alphabet, letters, typed_word
from .feedback import LENGTH, PATTERNS, SOLVED, Feedback
from .hard_mode import HardMode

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
    tell: Tell = str,
) -> Lists:
    """Return the lists given, or else Wordle's original ones, or else the bundled ones.

    `for_today` puts the New York Times's ahead of the original ones. A lone list that is not in
    English serves as both. Raises PoopleError for lone guesses that may or may not be English.
    """
    has_todays = for_today and all(CATALOG[name].is_available for name in _TODAYS)
    given = dict(zip(_TODAYS if has_todays else _ORIGINAL, (answers, guesses), strict=True))
    fallbacks, note = defaults(*(name for name, source in given.items() if source is None))
    if for_today and not has_todays and answers is None:
        note = (
            f"Today's game has other words than these. `{fetch_command(*_TODAYS)}` gets its lists."
        )
    sources = [fallbacks.pop(0) if source is None else source for source in given.values()]
    options = FileOptions(column, lowercase_only)
    with blaming("answers"):
        dictionaries = [load(sources[0], LENGTH, options, tell)]
    options = options._replace(is_turkish=dictionaries[0].alphabet.is_turkish)
    with blaming("guesses"):
        dictionaries.append(load(sources[1], LENGTH, options, tell))
    own = 0 if guesses is None else 1
    lone = dictionaries[own] if (answers is None) != (guesses is None) else None
    if lone and not _passes_for_english(lone, [*given][1]):
        if answers is None and not _has_foreign_letters(lone):
            raise PoopleError(
                f"Many words of {lone.name} are not in our English lists, so we cannot tell which "
                f"answers go with it. If they are rare English words, give --answers {sources[0]} "
                "as well as --guesses. If they are in another language, give the file to --answers."
            )
        dictionaries, sources = [lone] * 2, [sources[own]] * 2
        note = (
            f"Many words of `{lone.name}` are not in our English lists, so it gives both the "
            f"answers and the guesses. For another list, give `{('--guesses', '--answers')[own]}`."
        )
    for each in dictionaries:
        if len(each) > MOST_WORDS:
            raise PoopleError(f"{each.name} has {len(each):,} words; the limit is {MOST_WORDS:,}.")
    return Lists(dictionaries, sources, note)


def _passes_for_english(words: Dictionary, usual_guesses: str) -> bool:
    """A list of extra guesses has no common word, but shares most of its words with the usual."""
    (name,), _ = defaults(usual_guesses)
    return words.is_english or words.overlap(load(name, LENGTH).words) >= SAME_LANGUAGE


def _has_foreign_letters(words: Dictionary) -> bool:
    return sum(not word.isascii() for word in words) >= min(ENOUGH_WORDS, len(words) / 2)


def five_letters(word: str, alphabet: Alphabet) -> str:
    """Return a typed guess as the lists spell it. Raises PoopleError unless it has 5 letters."""
    word = typed_word(word, "guess", alphabet)
    if len(letters(word)) != LENGTH:
        raise PoopleError(f"A guess has five letters, and {word} does not.")
    return word


class Position(NamedTuple):
    """The answers that still fit, the guesses made, and the clues that hard mode holds one to."""

    rows: Ints
    turn: int = 0
    clues: int = 0

    @property
    def key(self) -> bytes:
        return b"%d %x " % (self.turn, self.clues) + self.rows.tobytes()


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
        self.catalogs = self.dictionary.catalog, getattr(guesses, "catalog", "")
        self.answers = list(self.dictionary)
        self.guesses = list(dict.fromkeys(sorted([*guesses, *self.answers])))
        self.alphabet = Alphabet.of(self.guesses)
        self._numbers = {word: number for number, word in enumerate(self.guesses)}
        self.as_guess = np.array([self._numbers[word] for word in self.answers])
        self.is_hard, self.start = hard, Position(np.arange(len(self.answers)))
        self.feedback = Feedback(self.answers, self.guesses)

    def guess_number(self, word: str) -> int:
        word = five_letters(word, self.alphabet)
        if word not in self._numbers:
            raise PoopleError(
                f"{word} is not an allowed guess. Try {close_words(word, self.guesses)}."
            )
        return self._numbers[word]

    @cached_property
    def rules(self) -> HardMode:
        return HardMode(self.guesses, self.feedback)

    def legal(self, position: Position) -> Ints:
        """Return the guesses that may be played."""
        return self.rules.legal(position.clues) if position.clues else np.arange(len(self.guesses))

    @cached_property
    def answer_standing(self) -> Ints:
        """Each answer's place among them all, the most used first."""
        return np.argsort(self.dictionary.familiar_first)

    @cached_property
    def _standing(self) -> Ints:
        """Each guess's place among them all, the most used first."""
        return np.argsort(Dictionary.of(self.guesses).familiar_first)

    def preferred(self, position: Position) -> Ints:
        """Return the legal guesses as ties are broken: those that may win first, then by use."""
        rows, legal = position.rows, self.legal(position)
        winners = self.as_guess[rows[np.argsort(self.answer_standing[rows])]]
        return np.concatenate([winners, legal[np.argsort(self._standing[legal])]])

    def likeliest(self, position: Position) -> int:
        """Return the most used of the answers that are left."""
        return int(self.as_guess[position.rows[self.answer_standing[position.rows].argmin()]])

    def advance(self, position: Position, rows: Ints, word: str) -> Position:
        """Return the position after a word, given the answers that fit its colours."""
        clues = position.clues
        if self.is_hard and len(rows):
            clues |= self.rules.facts(word) & self.rules.facts(self.answers[rows[0]])
        return Position(rows, position.turn + 1, clues)

    def after(self, position: Position, guess: int) -> list[Position]:
        """Return each position that a guess may lead to, leaving out a win."""
        groups: dict[int, list[int]] = {}
        patterns = self.feedback.of_guess(position.rows, guess)
        for row, pattern in zip(position.rows.tolist(), patterns.tolist(), strict=True):
            groups.setdefault(pattern, []).append(row)
        groups.pop(SOLVED, None)
        word = self.guesses[guess]
        return [self.advance(position, np.array(rows), word) for rows in groups.values()]

    def patterns(self, position: Position) -> "NDArray[np.uint8]":
        """Return a row for each answer that is left, with its pattern for each legal guess."""
        return self.feedback.of_guesses(
            position.rows, self.legal(position) if position.clues else slice(None)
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
