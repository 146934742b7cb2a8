"""Read a Zyzzyva word graph (.dwg): a count, then that many 32-bit edges, numbered from 1."""

import numpy as np

from ...arrays import Ints, Ragged
from ...errors import PoopleError
from .entries import Entries

_LETTER_SHIFT = 24
_ENDS_WORD = 1 << 23
_LAST_SIBLING = 1 << 22
_CHILD_BITS = (1 << 21) - 1
_LONGEST_WORD = 64
_MOST_WORDS = 20_000_000
_DAMAGED = "is a damaged Zyzzyva word graph. Download it again."


def is_dwg(data: bytes) -> bool:
    return len(data) > 4 and len(data) == 4 * (int.from_bytes(data[:4], "little") + 1)


def read_dwg(data: bytes, length: int | None) -> Entries:
    """Return the words of one length (or of all). The others are only counted."""
    edges = np.frombuffer(data, "<u4").astype(np.int64)
    edges[0] = _LAST_SIBLING
    children = edges & _CHILD_BITS
    if children.max() >= len(edges) or not edges[-1] & _LAST_SIBLING:
        raise PoopleError(_DAMAGED)
    lasts = np.flatnonzero(edges & _LAST_SIBLING)
    # Runs may share a tail, so list 2i is the run that starts at edge i, wherever that is.
    numbers = np.arange(len(edges))
    bounds = np.column_stack([numbers, lasts[np.searchsorted(lasts, numbers)] + 1])
    bounds[0] = 0
    if np.diff(bounds).max() > 256:
        raise PoopleError(_DAMAGED)
    runs = Ragged(numbers, bounds.ravel())
    total = _count_words(edges, runs)

    words: list[str] = []
    prefixes, firsts = np.empty((1, 0), np.uint8), np.array([1])
    while len(firsts) and prefixes.shape[1] != length:
        taken, sizes = runs.many(2 * firsts)
        added = (edges[taken] >> _LETTER_SHIFT).astype(np.uint8)
        prefixes = np.column_stack([prefixes.repeat(sizes, axis=0), added])
        firsts, depth = children[taken], prefixes.shape[1]
        if length in (None, depth):
            text = prefixes[edges[taken] & _ENDS_WORD > 0].tobytes().decode("latin-1")
            words += [text[start : start + depth] for start in range(0, len(text), depth)]
    return Entries("a Zyzzyva word graph", [words], passed_over=total - len(words))


def _count_words(edges: Ints, runs: Ragged) -> int:
    """Count without spelling, which also stops a loop or an absurd graph before it is walked."""
    firsts, ways, words = np.array([1]), np.array([1.0]), 0
    for _ in range(_LONGEST_WORD):
        taken, sizes = runs.many(2 * firsts)
        ways = ways.repeat(sizes)
        if ways.sum() + words > _MOST_WORDS:
            break
        words += int(ways[edges[taken] & _ENDS_WORD > 0].sum())
        arriving = np.bincount(edges[taken] & _CHILD_BITS, ways)
        firsts = np.flatnonzero(arriving[1:] > 0) + 1
        if not len(firsts):
            return words
        ways = arriving[firsts]
    raise PoopleError(f"is a damaged word graph, or has over {_MOST_WORDS:,} words.")
