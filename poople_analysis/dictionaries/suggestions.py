"""Close matches for a mistyped name or word."""

from collections.abc import Iterable, Sequence
from operator import eq

from ..prose import listed
from ..spelling import letters
from .bundled import inoffensive, usage_counts

_MOST = 5


def close_names(name: str, names: Iterable[str]) -> str:
    """Return a sentence with the names that are close to `name`, or else with them all."""
    from difflib import get_close_matches

    names = list(names)
    if close := get_close_matches(name, names):
        return f"Did you mean {listed(close, joint='or')}?"
    return f"The choices are {listed(names, most=20)}."


def close_words(word: str, words: Sequence[str]) -> str:
    """Return a phrase of the words most like `word`, the more used first."""
    usage = usage_counts(words)
    counts = {} if usage is None else dict(zip(words, usage.tolist(), strict=True))
    anagram = sorted(word)

    def remoteness(other: str) -> tuple[int, int]:
        alike = len(word) if sorted(other) == anagram else sum(map(eq, word, other))
        return -alike, -counts.get(other, 0)

    return listed(sorted(inoffensive(words), key=remoteness)[:_MOST], joint="or")


def not_a_word(word: str, name: str, words: Sequence[str]) -> str:
    """Return the message for a word that is not among the `words` of the dictionary `name`."""
    given, wanted = len(letters(word)), len(letters(words[0]))
    if given != wanted:
        return f"{word} has {given} letters, and the words here have {wanted}, like the target."
    return f"{word} is not in {name}. Try {close_words(word, words)}."
