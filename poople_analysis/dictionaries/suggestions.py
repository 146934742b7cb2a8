"""Close matches for a mistyped name or word."""

from collections.abc import Iterable
from operator import eq

from ..prose import listed
from ..spelling import letters, unaccented
from .dictionary import Dictionary

_MOST = 5


def close_names(name: str, names: Iterable[str]) -> str:
    """Return a sentence with the names that are close to `name`, or else with them all."""
    from difflib import get_close_matches

    names = list(names)
    if close := get_close_matches(name, names):
        return f"Did you mean {listed(close, joint='or')}?"
    return f"The choices are {listed(names, most=20)}."


def close_words(word: str, words: Iterable[str]) -> str:
    """Return a phrase of the words most like `word`, the more familiar first."""
    dictionary, anagram, plain = Dictionary.of(words), sorted(word), unaccented(word)

    def likeness(other: str) -> int:
        if unaccented(other) == plain:
            return len(word) + 1
        return len(word) if sorted(other) == anagram else sum(map(eq, word, other))

    familiar = dictionary.suggestible(
        dictionary.words[row] for row in dictionary.familiar_first.tolist()
    )
    return listed(sorted(familiar, key=likeness, reverse=True)[:_MOST], joint="or")


def not_a_word(word: str, dictionary: Dictionary) -> str:
    """Return the message for a word that a dictionary lacks."""
    given, wanted = len(letters(word)), dictionary.length
    if given != wanted:
        return f"{word} has {given} letters, and the words here have {wanted}, like the target."
    return f"{word} is not in {dictionary.name}. Try {close_words(word, dictionary)}."
