"""What a letter is, and the one spelling under which a word is known."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from .errors import PoopleError

if TYPE_CHECKING:
    from .arrays import Ints

# Invisible characters and the ligatures that text picks up in web pages and PDFs.
_TYPESETTING = "[\u00ad\u200b\u200e\u200f\u2060\ufeff\ufb00-\ufb06]"


def compose(text: str) -> str:
    """Return text with accents joined to their letters, and typesetting undone."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", re.sub(_TYPESETTING, _plain, text))


def _plain(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0]) if match[0].isalpha() else ""


def capitals(text: str) -> str:
    """Return text in upper case, letter for letter.

    >>> capitals("straße"), capitals("e\u0301te\u0301")
    ('STRAßE', 'ÉTÉ')
    """
    if text.isascii():
        return text.upper()
    text = compose(text)
    # Turkish dotless i stays as it is: its capital would merge it with i.
    upper = {ord(char): char.upper() for char in set(text) - {"ı"} if len(char.upper()) == 1}
    return compose(text.translate(upper | {ord("ẞ"): "ß"}))


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(char for char in unicodedata.normalize("NFD", word) if not _is_accent(char))


def _is_accent(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def is_word(text: str) -> bool:
    """Return whether text is letters and their accents, and nothing else."""
    return text.isalpha() or (
        text[:1].isalpha() and all(char.isalpha() or _is_accent(char) for char in text)
    )


def letters(word: str) -> Sequence[str]:
    """Return a word's letters. An accent with no composed form stays with its letter."""
    if word.isalpha():
        return word
    found: list[str] = []
    for char in word:
        if found and _is_accent(char):
            found[-1] += char
        else:
            found.append(char)
    return found


def typed_word(value: object, role: str = "word") -> str:
    """Return what a user typed as a word in capitals, or raise PoopleError."""
    if not isinstance(value, str):
        raise PoopleError(
            f"The {role} must be text, not {value!r}. papermill's -p turns words such as NAN, "
            "None and True into other values: pass the word with -r instead."
        )
    word = capitals(value.strip())
    if not is_word(word):
        raise PoopleError(f"The {role} must be made of letters only, and {value!r} is not.")
    return word


def encode(words: Sequence[str]) -> "Ints":
    """Return a row for each word, of its letters numbered from 0 in alphabetical order.

    Raises PoopleError unless the words have one length.
    """
    text = "".join(words)
    if text.isascii() or text.isalpha():
        lengths = set(map(len, words))
        points = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.int64)
        codes = (np.cumsum(np.bincount(points) > 0) - 1)[points]
    else:
        spelled = [letters(word) for word in words]
        lengths = set(map(len, spelled))
        codes = np.unique([letter for word in spelled for letter in word], return_inverse=True)[1]
    if len(lengths) != 1 or 0 in lengths:
        raise PoopleError(f"The words must have one length, and these have {sorted(lengths)}.")
    return codes.reshape(len(words), -1)
