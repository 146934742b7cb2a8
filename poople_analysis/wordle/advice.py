"""Advice for a game in progress."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..arrays import Mask
from ..dictionaries.dictionary import Dictionary
from ..errors import PoopleError
from ..prose import count, listed
from ..spelling import Alphabet, masked
from .feedback import SOLVED, Feedback, is_marks, parse_marks
from .game import MOST_TURNS, Position, Wordle, five_letters
from .search import must_lose
from .strategies import Strategy, make_strategy

_LIKELIEST = 8
# With more words than this left, it is too early, and too slow, to prove that a game is at risk.
_FEW_WORDS, _WORK_OF_A_WARNING = 60, 2e5


class Turn(NamedTuple):
    guess: str
    pattern: int


def parse_turns(text: str, alphabet: Alphabet = Alphabet()) -> list[Turn]:  # noqa: B008
    """Return the turns in text where each word is followed by its marks, after a colon or a space.

    >>> [turn.guess for turn in parse_turns("tried yy.g. METER:gg-xb")]
    ['TRIED', 'METER']
    """
    parts = re.split(r"[\s:]+", text.strip()) if text.strip() else []
    if len(parts) % 2:
        raise PoopleError(f"Write each turn as a word and its marks (TRIED yy.g.), not {text!r}.")
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [Turn(five_letters(word, alphabet), parse_marks(marks)) for word, marks in pairs]


class Advice(NamedTuple):
    """`also` are everyday words that fit the colours, but are not among the listed answers.

    `shown` is the guess as it may be printed.
    """

    guess: str
    shown: str
    probability: float
    remaining: int
    likeliest: list[str]
    also: list[str]
    notes: list[str]
    caveat: str = ""

    def lines(self) -> list[str]:
        odds = "under 0.1%" if self.probability < 0.001 else f"{self.probability:.1%}"
        if not self.probability:
            chance = "a probe: probability 0 of being the answer"
        elif self.remaining == 1:
            chance = f"the only {'listed answer' if self.also else 'word left'} that fits"
        elif self.also:
            chance = f"{odds} likely to be the answer, if that is a listed one"
        else:
            chance = f"{odds} likely to be the answer"
        shown = [*self.likeliest, "…"] if self.remaining > len(self.likeliest) else self.likeliest
        lines = [*self.notes, f"Guess {self.shown} ({chance})."]
        lines.append(f"{count(self.remaining, 'word')} left: {', '.join(shown)}")
        if self.also:
            lines.append(f"Not listed, but fitting too: {listed(self.also)}.")
        return [*lines, self.caveat] if self.caveat else lines


class Adviser:
    """Advises from the answers while any fits, and then from the wider list of guesses."""

    def __init__(self, game: Wordle, strategy: str = "optimal", breadth: int | None = None) -> None:
        self._settings = strategy, breadth
        self._game, self.alphabet = game, game.alphabet
        self._words = Dictionary.of(game.guesses)
        self._strategy = make_strategy(strategy, game, breadth)

    @cached_property
    def _wide(self) -> tuple[Wordle, Strategy]:
        game = Wordle(self._game.guesses, hard=self._game.is_hard)
        return game, make_strategy(self._settings[0], game, self._settings[1])

    @cached_property
    def _unlisted(self) -> list[str]:
        answers = set(self._game.answers)
        return [word for word in self._words.everyday() if word not in answers]

    def masked(self, word: str) -> str:
        """Return a word, or only its first letter if it is no answer and never to be suggested."""
        is_fine = self._words.suggestible([word]) or word in self._game.answers
        return word if is_fine else masked(word)

    def advise(self, turns: Sequence[Turn]) -> Advice:
        """Return the next guess. Raises PoopleError, naming the turn, if no word fits."""
        game, strategy, notes = self._game, self._strategy, []
        if not len((position := _reached(game, turns)).rows):
            game, strategy = self._wide
            if not len((position := _reached(game, turns)).rows):
                turn = f"turn {position.turn} ({turns[position.turn - 1].guess})"
                raise PoopleError(f"No word fits after {turn}. Check the colours so far.")
            notes.append("No listed answer fits, so this goes on with the wider list of guesses.")
        rows = position.rows
        guess = game.guesses[strategy.guess(position) if turns else strategy.opener()]
        caveat = strategy.caveat() if turns and len(rows) > 2 else ""
        odds = strategy.weights[rows] / strategy.weights[rows].sum()
        # Where the odds are even, the more familiar words are the ones that a player wants to see.
        left = [game.answers[row] for row in rows[np.lexsort((game.answer_standing[rows], -odds))]]
        offered = self._words.suggestible(left)
        if not offered:
            guess, caveat = left[0], ""
        elif not self._words.suggestible([guess]):
            plain = Wordle(offered, self._words.suggestible(game.guesses), game.is_hard)
            other = make_strategy(self._settings[0], plain, self._settings[1])
            guess = plain.guesses[other.guess(_reached(plain, turns)) if turns else other.opener()]
            caveat = ""
        if self.masked(guess) != guess:
            notes.append(
                "What fits is on the list of words that are never suggested, so it is masked."
            )
        shown = list(islice((word for word in left if self.masked(word) == word), _LIKELIEST))
        others = self._unlisted if len(rows) <= _LIKELIEST and turns and not notes else []
        fitting = np.flatnonzero(_fits(others, turns).all(axis=1)).tolist() if others else []
        return Advice(
            guess,
            self.masked(guess),
            float(odds[game.as_guess[rows] == game.guess_number(guess)].sum()),
            len(rows),
            shown or [self.masked(guess)],
            [others[row] for row in fitting],
            [*notes, *_broken_rules(game, turns), *_risks(game, position)],
            caveat,
        )


def _broken_rules(game: Wordle, turns: Sequence[Turn]) -> list[str]:
    """Return a note on the first turn that hard mode would not have allowed."""
    if not game.is_hard:
        return []
    answer, clues = game.answers[_reached(game, turns).rows[0]], 0
    for number, turn in enumerate(turns, 1):
        if clues & ~game.rules.facts(turn.guess):
            return [f"Hard mode would not allow turn {number} ({turn.guess}): it drops a clue."]
        clues |= game.rules.facts(turn.guess) & game.rules.facts(answer)
    return []


def _risks(game: Wordle, position: Position) -> list[str]:
    words, left = len(position.rows), MOST_TURNS - position.turn
    if left <= 0:
        return [f"The game's {MOST_TURNS} guesses are used up."]
    if left < words and (
        left == 1 or (words <= _FEW_WORDS and must_lose(game, position, _WORK_OF_A_WARNING))
    ):
        turns = count(left, "turn")
        return [f"More words remain ({words:,}) than {turns} can tell apart, so this may be lost."]
    return []


def _fits(words: list[str], turns: Sequence[Turn]) -> Mask:
    """Return whether each word fits each turn. The player may have tried words in neither list."""
    feedback = Feedback(words, [turn.guess for turn in turns])
    patterns = feedback.of_guesses(np.arange(len(words)), slice(None))
    fits: Mask = patterns == [turn.pattern for turn in turns]
    return fits


def _reached(game: Wordle, turns: Sequence[Turn]) -> Position:
    """Return the position after the turns, or after the first that leaves no answer."""
    position = game.start
    for fits, turn in zip(_fits(game.answers, turns).T, turns, strict=True):
        if len(position.rows):
            position = game.advance(position, position.rows[fits[position.rows]], turn.guess)
    return position


class Round:
    """The state of `poople wordle play`: the turns so far, and the word about to be played."""

    def __init__(self, adviser: Adviser, opener: str) -> None:
        self._adviser = adviser
        self.turns: list[Turn] = []
        self.guess = five_letters(opener, adviser.alphabet)

    @property
    def is_solved(self) -> bool:
        return bool(self.turns) and self.turns[-1].pattern == SOLVED

    def enter(self, line: str) -> list[str]:
        """Take marks, a word, both, or "undo", and return the reply. A mistake changes nothing."""
        if line.lower() == "undo":
            if not self.turns:
                raise PoopleError("There is nothing to undo.")
            self.guess = self.turns.pop().guess
            return [f"Back at {self._adviser.masked(self.guess)}."]
        word, *marks = line.replace(":", " ").split(None, 1) or [""]
        if word.isalpha() and not is_marks(word):
            guess = five_letters(word, self._adviser.alphabet)
        else:
            guess, marks = self.guess, [line] if line else []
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
