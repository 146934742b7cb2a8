"""The bundled words, their usage, and those never to suggest. data/README.md gives the format."""

import codecs
import gzip
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..arrays import Ints, Mask
from ..resources import DATA
from ..spelling import capitals, letters

if TYPE_CHECKING:
    from numpy.typing import NDArray

LENGTHS = range(2, 16)
# SCOWL's sizes: the smaller, the commoner the word.
_BASIC, _UNLISTED = 20, 99
_SIZES = {"common": 50, "large": 80}
_CORE, _NAME, _RARE = 1, 2, 4
# Up to this length the files hold every word that the web uses, so one that they lack is rare.
_LONGEST_COMPLETE = 5


class InEnglish(NamedTuple):
    """For each of some words: its SCOWL size, its count on the web, and what kind it is."""

    sizes: Ints
    counts: Ints
    is_name: Mask
    is_rare: Mask


@cache
def _records(length: int) -> "NDArray[Any]":
    path = DATA / "words" / f"{length:02}.txt.gz"
    data = gzip.decompress(path.read_bytes()) if length in LENGTHS else b""
    lines = np.frombuffer(data, np.uint8).reshape(-1, length + 18)
    fields = [("word", f"S{length}"), ("size", int), ("flags", int), ("count", int)]
    records = np.empty(len(lines), fields)
    records["word"] = lines[:, :length].copy().view(f"S{length}").ravel()
    # The low four bits of a digit are its value, and those of a space are 0.
    digits = lines[:, length + 1 : -1] & 15
    records["size"] = digits[:, :2] @ [10, 1]
    records["flags"] = digits[:, 3]
    records["count"] = digits[:, 5:] @ 10 ** np.arange(11)[::-1]
    return records


def words_of(name: str, length: int) -> list[str]:
    """Return the words of one length in `core`, `common` or `large`."""
    records = _records(length)
    chosen = records["flags"] & _CORE > 0 if name == "core" else records["size"] <= _SIZES[name]
    return b" ".join(records["word"][chosen].tolist()).decode().split()


def in_english(words: Sequence[str]) -> InEnglish:
    """Look up some words of one length."""
    records = _records(length := len(letters(words[0])))
    if not len(records):
        nothing = np.zeros(len(words), np.int64)
        return InEnglish(nothing + _UNLISTED, nothing, nothing > 0, nothing > 0)
    spellings = np.array(" ".join(words).encode().split())
    nearest = records[np.searchsorted(records["word"], spellings) % len(records)]
    found = nearest["word"] == spellings
    sizes, counts = (
        np.where(found, nearest["size"], _UNLISTED),
        np.where(found, nearest["count"], 0),
    )
    flags = np.where(found, nearest["flags"], _RARE if length <= _LONGEST_COMPLETE else 0)
    return InEnglish(sizes, counts, flags & _NAME > 0, flags & _RARE > 0)


def is_english(found: InEnglish, length: int) -> bool:
    """Return whether words are mostly in SCOWL, or hold most of the 100 commonest English ones.

    The first tells a short English list, and the second a long one full of names and rarities.
    """
    records = _records(length)
    commonest = np.sort(records["count"][records["size"] <= _BASIC])[-100:]
    held = ((found.sizes <= _BASIC) & (found.counts >= commonest[:1].sum())).sum()
    return bool((found.sizes < _UNLISTED).mean() >= 0.8 or held > 0.7 * len(commonest))


@cache
def never_suggest(language: str) -> frozenset[str]:
    """Return a language's slurs and obscenities, with and without an s. There may be no list.

    Any other form has its own entry, since other endings also make innocent words, such as SPICY.
    """
    paths = (DATA / "never-suggest").glob(f"{language}.*")
    stems = codecs.decode(" ".join(path.read_text("utf-8") for path in paths), "rot13").split()
    return frozenset(capitals(stem + s, language == "tr") for stem in stems for s in ("", "s"))


def never_suggest_in_any_language() -> frozenset[str]:
    languages = {path.name.partition(".")[0] for path in (DATA / "never-suggest").glob("*.rot13")}
    return frozenset[str]().union(*map(never_suggest, languages))
