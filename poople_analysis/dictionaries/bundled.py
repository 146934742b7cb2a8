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
# SCOWL's sizes: the smaller, the commoner the word.
BASIC, EVERYDAY, UNLISTED = 20, 40, 99


@cache
def _records(length: int) -> "NDArray[Any]":
    path = DATA / "words" / f"{length:02}.txt.gz"
    data = gzip.decompress(path.read_bytes()) if length in LENGTHS else b""
    lines = np.frombuffer(data, np.uint8).reshape(-1, length + 16)
    records = np.empty(len(lines), [("word", f"S{length}"), ("size", int), ("count", int)])
    records["word"] = lines[:, :length].copy().view(f"S{length}").ravel()
    # The low four bits of a digit are its value, and those of a space are 0.
    digits = lines[:, length + 1 : -1] & 15
    records["size"] = digits[:, :2] @ [10, 1]
    records["count"] = digits[:, 3:] @ 10 ** np.arange(11)[::-1]
    return records


def scowl_words(size: int, length: int) -> list[str]:
    """Return the words of one length in SCOWL's lists up to `size`."""
    records = _records(length)
    return b" ".join(records["word"][records["size"] <= size].tolist()).decode().split()


def sizes_and_counts(words: Sequence[str]) -> tuple[Ints, Ints]:
    """Return the SCOWL size and the count on the web of each of these words of one length."""
    records = _records(len(letters(words[0])))
    if not len(records):
        return np.full(len(words), UNLISTED), np.zeros(len(words), np.int64)
    spellings = np.array(" ".join(words).encode().split())
    nearest = records[np.searchsorted(records["word"], spellings) % len(records)]
    found = nearest["word"] == spellings
    return np.where(found, nearest["size"], UNLISTED), np.where(found, nearest["count"], 0)


def is_english(words: Sequence[str], sizes: Ints, counts: Ints) -> bool:
    """Return whether words are mostly in SCOWL, or hold most of the 100 commonest English ones.

    The first tells a short English list, and the second a long one full of names and rarities.
    """
    records = _records(len(letters(words[0])))
    commonest = np.sort(records["count"][records["size"] <= BASIC])[-100:]
    held = ((sizes <= BASIC) & (counts >= commonest[:1].sum())).sum()
    return bool((sizes < UNLISTED).mean() >= 0.8 or held > 0.7 * len(commonest))


def inoffensive(words: Iterable[str]) -> list[str]:
    """Return the words that the package may offer unasked."""
    text = codecs.decode((DATA / "never-suggest.rot13").read_text(encoding="utf-8"), "rot13")
    endings = ("", "S", "ES", "D", "ED", "ING", "Y", "ISH")
    barred = {stem + ending for stem in text.split() for ending in endings}
    return [word for word in words if word not in barred]
