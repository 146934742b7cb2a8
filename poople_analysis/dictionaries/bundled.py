"""The bundled English words and their usage counts. data/README.md gives the format."""

import codecs
import gzip
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from ..arrays import Ints
from ..resources import DATA
from ..spelling import letters

if TYPE_CHECKING:
    from numpy.typing import NDArray

LENGTHS = range(2, 16)
_EVERYDAY_SIZE = 40
_EVERYDAY_USAGE = 1_000_000
_UNLISTED = b"99"


@cache
def _records(length: int) -> "NDArray[Any]":
    fields = {
        "names": ["word", "size", "count"],
        "formats": [f"S{length}", "S2", "S11"],
        "offsets": [0, length + 1, length + 4],
        "itemsize": length + 16,
    }
    path = DATA / "words" / f"{length:02}.txt.gz"
    data = gzip.decompress(path.read_bytes()) if length in LENGTHS else b""
    records: NDArray[Any] = np.frombuffer(data, np.dtype(fields))  # type: ignore[call-overload]
    return records


def scowl_words(size: int, length: int) -> list[str]:
    """Return the words of one length in SCOWL's lists up to `size`."""
    records = _records(length)
    return [word.decode() for word in records["word"][records["size"] <= b"%d" % size].tolist()]


def usage_counts(words: Sequence[str]) -> "Ints | None":
    """Return the count of each of these words of one length, 0 where it has none.

    Returns None where the counts would mislead: under half of the words have one, or the list is
    not English (most of its words are not in SCOWL, or over a tenth have other letters than A-Z).
    """
    records = _records(len(letters(words[0])))
    if not len(records) or sum(map(str.isascii, words)) < 0.9 * len(words):
        return None
    spellings = np.array([word.encode() for word in words])
    nearest = records[np.searchsorted(records["word"], spellings) % len(records)]
    known = nearest["word"] == spellings
    counts = np.where(known, nearest["count"].astype(np.int64), 0)
    english = known & (nearest["size"] != _UNLISTED)
    return counts if min((counts > 0).mean(), english.mean()) >= 0.5 else None


def inoffensive(words: Iterable[str]) -> list[str]:
    """Return the words that the package may offer unasked."""
    text = codecs.decode((DATA / "never-suggest.rot13").read_text(encoding="utf-8"), "rot13")
    endings = ("", "S", "ES", "D", "ED", "ING", "Y", "ISH")
    barred = {stem + ending for stem in text.split() for ending in endings}
    return [word for word in words if word not in barred]


def everyday(words: Sequence[str]) -> list[str]:
    """Return those of these words, of one length, that any English speaker knows. None is a slur.

    >>> everyday(["NERD", "POOS", "TEAK", "WARM", "XYST"])
    ['NERD', 'TEAK', 'WARM']
    """
    counts = usage_counts(words) if len(words) else None
    if counts is None:
        return []
    basic = set(scowl_words(_EVERYDAY_SIZE, len(letters(words[0]))))
    used = (word for word, count in zip(words, counts, strict=True) if count >= _EVERYDAY_USAGE)
    return inoffensive(word for word in used if word in basic)
