"""What a letter is, and the one spelling under which a word is known."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from operator import ne
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from .errors import PoopleError, blaming

if TYPE_CHECKING:
    from .arrays import Ints

# Invisible characters and the ligatures that text picks up in web pages and PDFs.
_TYPESETTING = "[\u00ad\u200b\u200e\u200f\u2060\ufeff\ufb00-\ufb06]"
# Accents and vowel points, which games drop. The vowel signs of Hindi or Thai are never dropped.
_is_optional = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f]").match
# Letters that Unicode does not take apart: those with a stroke, and Hebrew's final forms.
_PLAIN = dict(zip("ØŁĐĦךםןףץ", "OLDHכמנפצ", strict=True))
# One letter that is typed in two ways: in Romanian, in Croatian and in Persian.
_EQUIVALENT = dict(zip("ŞȘŢȚĐÐكکيی", "ȘŞȚŢÐĐکكیي", strict=True))


def compose(text: str) -> str:
    """Return text with accents joined to their letters, and typesetting undone."""
    if text.isascii() or (len(text) > 999 and _is_latin(text)):
        return text
    return unicodedata.normalize("NFC", re.sub(_TYPESETTING, _plain, text))


def _is_latin(text: str) -> bool:
    """Below U+0300, only the soft hyphen needs work. NumPy sees that far sooner than a regex."""
    points = np.frombuffer(text.encode("utf-16-le", "surrogatepass"), np.uint16)
    return bool(points.max() < 0x300) and "\u00ad" not in text


def _plain(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0]) if match[0].isalpha() else ""


def capitals(text: str, is_turkish: bool = False) -> str:
    """Return text in upper case, letter for letter.

    >>> capitals("straße"), capitals("e\u0301te\u0301"), capitals("kadın sinir", is_turkish=True)
    ('STRAßE', 'ÉTÉ', 'KADIN SİNİR')
    """
    if is_turkish:
        text = compose(text).replace("i\u0307", "İ").replace("i", "İ")
    if text.isascii():
        return text.upper()
    text = compose(text)
    upper = {ord(char): char.upper() for char in set(text) if len(char.upper()) == 1}
    return compose(text.translate(upper | {ord("ẞ"): "ß"}))


def list_capitals(text: str, is_turkish: bool = False) -> str:
    """Return a whole list in capitals. The list itself shows whether its I's are Turkish."""
    if "ı" in text and text.replace("ı", "").isupper():
        # Capitals with a small ı among them, as in tables saved by version 0.2: their I is i.
        return text.replace("I", "İ").replace("ı", "I")
    return capitals(text, is_turkish or _has_turkish_is(text))


def _has_turkish_is(text: str) -> bool:
    """An İzmir or two does not make a list Turkish."""
    if text.isascii():
        return False
    return 20 * (text.count("ı") + text.count("İ")) > text.count("i") + text.count("I")


def _points(text: str) -> "Ints":
    return np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.int64)


def _used(text: str) -> list[int]:
    """Return the code points in some text, far sooner than a set would."""
    return np.flatnonzero(np.bincount(_points(text))).tolist()


class Alphabet(NamedTuple):
    """The characters that a list uses. Whatever is held against the list is spelt with them."""

    characters: frozenset[str] = frozenset()
    is_turkish: bool = False

    @classmethod
    def of(cls, words: Iterable[str]) -> "Alphabet":
        """Return the alphabet of words in capitals."""
        text = "".join(words)
        return cls(
            frozenset(ascii_uppercase if text.isascii() else map(chr, _used(text))),
            _has_turkish_is(text),
        )

    def spell(self, text: str) -> str:
        """Return text in capitals, with each letter that the list never uses as one that it does.

        >>> Alphabet.of(["PÈRE", "MUSEE"]).spell("père musée")
        'PÈRE MUSEE'
        """
        text = capitals(text, self.is_turkish)
        if text.isascii() or not self.characters:
            return text
        return text.translate({ord(c): self._nearest(c) for c in set(text) - self.characters})

    def _nearest(self, char: str) -> str:
        if _EQUIVALENT.get(char) in self.characters:
            return _EQUIVALENT[char]
        if _is_optional(char):
            return ""
        base, *marks = list(unicodedata.normalize("NFD", char))
        if not all(map(_is_optional, marks)):
            return char
        # One accent may stay where another goes, as in a Greek list that has Ϊ but not Ί.
        plainer = [capitals(base + mark) for mark in [*marks, ""]] + [_PLAIN.get(char, char)]
        return next((each for each in plainer if each in self.characters), char)

    def small(self, word: str) -> str:
        """Return one of the list's words in lower case."""
        return (word.replace("I", "ı").replace("İ", "i") if self.is_turkish else word).lower()


_ANY_LETTERS = Alphabet()


def is_right_to_left(word: str) -> bool:
    return unicodedata.bidirectional(word[0]) in ("R", "AL")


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


def letters_apart(word: str, other: str) -> int:
    """Return in how many places two words of one length differ. A move is 1."""
    return sum(map(ne, letters(word), letters(other)))


def typed_word(value: object, role: str = "word", alphabet: Alphabet = _ANY_LETTERS) -> str:
    """Return what a user typed as a word in a list's spelling, or raise PoopleError."""
    if not isinstance(value, str):
        raise PoopleError(
            f"The {role} must be text, not {value!r}. papermill turns words such as NAN, NULL and "
            "TRUE into other values. In a parameter file, put the word in quotes. On the command "
            "line, pass it with -r."
        )
    word = alphabet.spell(value.strip())
    if not is_word(word):
        raise PoopleError(f"The {role} must be made of letters only, and {value!r} is not.")
    return word


def length_of(typed: object, role: str = "word") -> int:
    """Return the number of letters in a typed word, which is the same in every alphabet."""
    with blaming(role):
        return len(letters(typed_word(typed, role)))


def encode(words: Sequence[str]) -> "Ints":
    """Return a row for each word, of its letters numbered from 0 in alphabetical order.

    Raises PoopleError unless the words have one length.
    """
    text = "".join(words)
    if text.isascii() or text.isalpha():
        lengths = set(map(len, words))
        points = _points(text)
        codes = (np.cumsum(np.bincount(points) > 0) - 1)[points]
    else:
        spelled = [letters(word) for word in words]
        lengths = set(map(len, spelled))
        codes = np.unique([letter for word in spelled for letter in word], return_inverse=True)[1]
    if len(lengths) != 1 or 0 in lengths:
        raise PoopleError(f"The words must have one length, and these have {sorted(lengths)}.")
    return codes.reshape(len(words), -1)


def masked(word: str) -> str:
    """Return a word with only its first letter shown.

    >>> masked("DRAT")
    'D***'
    """
    first, *rest = letters(word)
    return first + "*" * len(rest)
