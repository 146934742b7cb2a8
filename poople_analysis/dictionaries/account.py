"""Sift a file's entries into words, and account for every one."""

import re
from collections import Counter
from itertools import chain, filterfalse
from typing import NamedTuple

from ..errors import PoopleError
from ..prose import count, listed, printable, share
from ..spelling import compose, is_word, letters, list_capitals
from .readers.entries import ELSEWHERE, NO_WORD, Entries, FileOptions, LayoutError

BUNDLED = "a bundled list"
MOST_WORDS = 1_000_000
_MOST_OF_ANY_LENGTH = 5_000_000
_ODD = ("with a digit", "with another symbol")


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

    @property
    def is_large_loss(self) -> bool:
        """Whether a tenth of the file was left out, unasked, and not for length or repeats."""
        meant = ("capitalised", ELSEWHERE[1:])
        lost = self.heading_lines + sum(n for why, n in self.skipped.items() if why not in meant)
        return lost > 3 and 10 * lost > self.entries

    def __str__(self) -> str:
        reasons = {"of other lengths": self.other_lengths, "repeated": self.duplicates}
        left = listed(f"{n:,} {why}" for why, n in (reasons | self.skipped).items() if n)
        heading = (
            f", below {count(self.heading_lines, 'heading line')}" if self.heading_lines else ""
        )
        kept = f"kept {self.kept:,} of {count(self.entries, 'entry', 'entries')}"
        return printable(f"read as {self.layout}{heading}; {kept}, skipped {left or 'none'}")


def sift(
    found: Entries, length: int | None, options: FileOptions
) -> tuple[tuple[str, ...], Account]:
    """Return the distinct words of the right length, in capitals. Refuses a bad fit."""
    kept: dict[str, None] = {}
    skipped: Counter[str] = Counter()
    tally: Counter[str] = Counter()
    odd: list[str] = []
    lengths: set[int] = set()
    for batch in found.batches:
        untidy = list(filterfalse(str.isalpha, batch))
        tidied = [compose(entry.strip()) for entry in found.tidy(untidy)]
        words = [*filter(str.isalpha, chain(batch, tidied))] if untidy else batch
        others = [entry for entry in tidied if entry and not entry.isalpha()]
        faulty = list(filterfalse(is_word, others))
        skipped.update(map(_fault, faulty))
        strange = [e for e in faulty if _fault(e) in _ODD and any(map(str.isalpha, e))]
        odd += strange[:1]
        fitting = [word for word in words if len(word) == length] if length else [*words]
        fitting += [
            word for word in others if is_word(word) and length in (None, len(letters(word)))
        ]
        kept |= dict.fromkeys(fitting)
        tally.update(entries=len(words) + len(others), fitting=len(fitting), odd=len(strange))
        tally.update(garbled=sum(map(bool, map(re.compile("[Â-Å][^ -~]").search, strange))))
        if options.lowercase_only:
            small = [word for word in fitting if word == word.lower()]
            tally.update(small=len(small), any_small=sum(map(str.islower, words)))
        if not kept:
            lengths.update(map(len, words))
        if len(kept) > (most := MOST_WORDS if length else _MOST_OF_ANY_LENGTH):
            raise PoopleError(f"has more such words than the limit of {most:,}.")

    is_odd = tally["odd"] > 2 and 20 * tally["odd"] > tally["entries"]
    if tally["garbled"] or (is_odd and options.column is None):
        cause = (
            f"has digits or symbols in {share(tally['odd'], tally['entries'])} of its entries, "
            f"such as “{printable(odd[0][:40])}” (read as {found.layout})."
        )
        if tally["garbled"]:
            raise PoopleError(f"{cause} It is not all in one encoding, so save it as UTF-8.")
        raise LayoutError(f"{cause} If they are garbled, save it as UTF-8.")
    other_lengths = tally["entries"] - skipped.total() - tally["fitting"] + found.passed_over
    lower = dict.fromkeys(word for word in kept if word == word.lower())
    # Capitals mark names only in a file that is not all capitals.
    # A spreadsheet's TRUE comes as "true", which is no sign of that.
    in_small = tally["any_small"] - 1 if "true" in kept else tally["any_small"]
    if 20 * in_small > tally["entries"]:
        skipped["capitalised"] = tally["fitting"] - tally["small"]
        kept, tally["fitting"] = lower, tally["small"]
    if not kept and not other_lengths and not skipped["capitalised"] and found.layout != BUNDLED:
        raise LayoutError(f"has no words in it (read as {found.layout}).")
    if not kept:
        wanted = f"{length}-letter words" if length else "words"
        has = f" Its words have {listed(sorted(lengths), 12, 'or')} letters." if lengths else ""
        raise NoWordsError(f"has no {wanted}.{has}")
    words = sorted(list_capitals("\n".join(kept), options.is_turkish).split())
    distinct = tuple(dict.fromkeys(words))
    counts = tally["entries"] + found.passed_over, len(distinct), other_lengths
    repeats, reasons = tally["fitting"] - len(distinct), dict(sorted((+skipped).items()))
    only_large = (word for word in kept if word.lower() not in lower)
    capitalised = frozenset(list_capitals("\n".join(only_large), options.is_turkish).split())
    account = Account(found.layout, found.heading_lines, *counts, repeats, reasons, capitalised)
    return distinct, account


def _fault(entry: str) -> str:
    if entry in (NO_WORD, ELSEWHERE):
        return entry[1:]
    if not is_word(re.sub(r"['’\s-]", "", entry)) and " " not in entry.strip(" \t"):
        return _ODD[not any(map(str.isdigit, entry))]
    if " " in entry or entry.split() != [entry]:
        return "with a space"
    return "with a hyphen" if "-" in entry else "with an apostrophe"
