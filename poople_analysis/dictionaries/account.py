"""Sift a file's entries into words, and account for every one."""

import re
from collections import Counter
from itertools import filterfalse
from typing import NamedTuple

import numpy as np

from ..errors import PoopleError
from ..prose import count, listed, printable
from ..spelling import compose, is_word, letters, list_capitals
from .readers.cells import HALF, Row, unmarked
from .readers.entries import ELSEWHERE, LETTER, NO_WORD, NOT_READ, Entries, FileOptions

BUNDLED = "a bundled list"
MOST_WORDS = 1_000_000
_MOST_OF_ANY_LENGTH = 5_000_000
_ODD = ("with a digit", "with another symbol")
_SHARED = "in a phrase or a line of several words"
# Losing this share of a file is worth a warning, unless it is for causes that any list has.
_MUCH, _FEW = 0.1, 3
_MEANT = ("capitalised", "with an apostrophe", "with a hyphen", ELSEWHERE[1:], LETTER[1:])
# A file has small letters if this share of its words are in them.
_SOME_SMALL = 0.05
# UTF-8, read as Windows-1252, has Ã© for é.
_is_garbled = re.compile("[Â-Å][^ -~]").search


class NoWordsError(PoopleError):
    """A sound word list has no words of the length asked for."""


class Account(NamedTuple):
    """What became of each entry: `entries` is the sum of the four counts after it.

    Of the words that were kept, the file writes the `capitalised` ones only with a capital.
    """

    layout: str
    heading_lines: int
    entries: int
    kept: int
    other_lengths: int
    duplicates: int
    skipped: dict[str, int]
    capitalised: frozenset[str]
    encoding: str = ""

    @property
    def is_large_loss(self) -> bool:
        """Whether a tenth of the file was left out, unasked, and not for length or repeats."""
        lost = self.heading_lines + sum(n for why, n in self.skipped.items() if why not in _MEANT)
        return lost > _FEW and lost > _MUCH * self.entries

    def __str__(self) -> str:
        reasons = {"of other lengths": self.other_lengths, "repeated": self.duplicates}
        left = listed(f"{n:,} {why}" for why, n in (reasons | self.skipped).items() if n)
        kept = f"kept {self.kept:,} of {count(self.entries, 'entry', 'entries')}"
        return printable(f"read as {self.layout}; {kept}, skipped {left or 'none'}.{self.encoding}")


def sift(
    found: Entries, length: int | None, options: FileOptions
) -> tuple[tuple[str, ...], Account]:
    """Return the distinct words of the right length, in capitals. Refuses a bad fit."""
    kept, skipped, lengths = Counter[str](), Counter[str](), set[int]()
    total, small = found.passed_over, 0
    for batch in found.batches:
        passed_over = 0
        if isinstance(batch, str):
            needs_all = options.lowercase_only or not kept
            batch, passed_over = _lines_of(batch, None if needs_all else length)
        plain, marked = _words_in(batch, found, skipped)
        total += len(plain) + len(marked) + passed_over
        kept.update([word for word in plain if len(word) == length] if length else plain)
        kept.update(word for word in marked if length in (None, len(letters(word))))
        if options.lowercase_only:
            small += sum(map(str.islower, plain))
        if not kept:
            lengths.update(map(len, plain))
        if len(kept) > (most := MOST_WORDS if length else _MOST_OF_ANY_LENGTH):
            raise PoopleError(f"has more such words than the limit of {most:,}.")

    entries, other_lengths = total + skipped.total(), total - kept.total()
    odd = sum(skipped[cause] for cause in _ODD)
    if found.encoding and odd > max(_FEW, _MUCH * entries):
        raise PoopleError("is not UTF-8, and many of its words come out garbled. Save it as UTF-8.")
    if (not total or odd > HALF * entries) and found.layout != BUNDLED:
        raise PoopleError(NOT_READ)
    lower = Counter({word: times for word, times in kept.items() if word == word.lower()})
    # Capitals mark names only in a file that has small letters. A spreadsheet's TRUE comes small.
    if small - kept["true"] > _SOME_SMALL * total:
        skipped["capitalised"], kept = kept.total() - lower.total(), lower
    if not kept:
        wanted = f"{length}-letter words" if length else "words"
        has = f" Those that it gave have {listed(sorted(lengths), 12, 'or')} letters."
        raise NoWordsError(f"gave no {wanted}, read as {found.layout}.{has if lengths else ''}")

    def in_capitals(words: list[str]) -> list[str]:
        return list_capitals("\n".join(words), options.is_turkish).split()

    distinct = tuple(dict.fromkeys(sorted(in_capitals([*kept]))))
    capitalised = frozenset(in_capitals([word for word in kept if word.lower() not in lower]))
    counts = entries, len(distinct), other_lengths, kept.total() - len(distinct)
    reasons, layout = dict(sorted((+skipped).items())), found.layout
    if found.heading:
        last = " ".join(filter(None, found.heading[-1]))[:40]
        above = count(len(found.heading), "line")
        layout += (
            f", below “{last}”" if len(found.heading) == 1 else f", below {above} down to “{last}”"
        )
    return distinct, Account(
        layout, len(found.heading), *counts, reasons, capitalised, found.encoding
    )


def _lines_of(text: str, length: int | None) -> tuple[Row, int]:
    """Return the lines. If all are words, those of other lengths are only counted, for speed."""
    if not length or not text.replace("\n", "").isalpha():
        return text.split("\n"), 0
    ends = np.flatnonzero(np.frombuffer(f"{text}\n".encode("utf-32-le"), np.uint32) == ord("\n"))
    sizes = np.diff(ends, prepend=-1) - 1
    words = [text[end - length : end] for end in ends[sizes == length].tolist()]
    return words, int(np.count_nonzero(sizes)) - len(words)


def _words_in(batch: list[str], found: Entries, skipped: Counter[str]) -> tuple[Row, Row]:
    """Return the entries of plain letters, and those with accents apart. The rest are `skipped`."""
    plain, marked = list(filter(str.isalpha, batch)), list[str]()
    for raw in filterfalse(str.isalpha, batch):
        # What tidying takes away whole, such as ????, is an entry too, unless it is an empty row.
        entry = unmarked(compose((found.tidy(raw) or raw.strip(' \t,;|"')).strip()))
        if is_word(entry):
            (plain if entry.isalpha() else marked).append(entry)
        elif entry in (NO_WORD, ELSEWHERE, LETTER):
            skipped[entry[1:]] += 1
        elif len(parts := entry.split()) > 1:
            skipped[_SHARED] += len(parts)
        elif _is_garbled(entry):
            raise PoopleError(
                f"has garbled words, such as “{printable(entry[:40])}”. Save it with one encoding "
                "throughout, UTF-8."
            )
        elif entry:
            skipped[_fault(entry)] += 1
    return plain, marked


def _fault(entry: str) -> str:
    if not is_word(re.sub("['’-]", "", entry)):
        return "with a digit" if any(map(str.isdigit, entry)) else "with another symbol"
    return "with a hyphen" if "-" in entry else "with an apostrophe"
