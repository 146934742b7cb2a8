"""A Dictionary: sorted words, where they came from, and how well people know them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Ints, Mask
from ..errors import PoopleError
from ..prose import count
from ..spelling import capitals, letters
from . import bundled
from .account import Account
from .catalog import CATALOG

_EVERYDAY_WEB_COUNT = 1_000_000


class Usage(NamedTuple):
    """A count for each word of a dictionary. `well_used` is the count of an everyday word."""

    title: str
    counts: Ints
    well_used: float


class Known(NamedTuple):
    """The words that a player is taken to know, whether or not a dictionary has them."""

    title: str
    words: frozenset[str]
    is_open: bool = True


@dataclass(frozen=True, eq=False, repr=False)
class Dictionary:
    """Sorted words in capitals. It iterates over them, and `in` ignores case.

    `name` is only for show: `catalog` says which named list this is, if any.
    """

    name: str
    words: tuple[str, ...]
    account: Account | None = None
    title: str = "Your own file"
    catalog: str = ""
    is_open: bool = False
    given_usage: Usage | None = None
    given_known: Known | None = None

    @classmethod
    def of(cls, words: Iterable[str]) -> "Dictionary":
        """Return the dictionary of any words, in any case."""
        if isinstance(words, Dictionary):
            return words
        if isinstance(words, str):
            raise PoopleError("Give words. For a name or a path, call load_dictionary first.")
        words = list(words)
        try:
            found = capitals("\n".join(words)).split()
        except TypeError:
            raise PoopleError(
                "Every word must be text. pandas reads NULL and NAN as missing unless it is given "
                "keep_default_na=False; load_dictionary reads the file as it is."
            ) from None
        if not found:
            raise PoopleError("A word graph needs at least one word.")
        if len(found) > len(words):
            raise PoopleError("Words cannot have spaces in them.")
        found.sort()
        return cls("this word list", tuple(dict.fromkeys(found)))

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and capitals(word) in self._lookup

    @cached_property
    def _lookup(self) -> frozenset[str]:
        return frozenset(self.words)

    def mask(self, words: Iterable[str]) -> Mask:
        """Return for each word whether it is among these, which are in capitals."""
        return np.fromiter(map(frozenset(words).__contains__, self.words), bool, len(self))

    @property
    def length(self) -> int:
        return len(letters(self.words[0]))

    @property
    def checksum(self) -> str:
        """The SHA-256 of the words, each on a line: the same for any file that holds them."""
        import hashlib

        return hashlib.sha256("".join(f"{word}\n" for word in self.words).encode()).hexdigest()

    @cached_property
    def _in_english(self) -> tuple[Ints, Ints]:
        return bundled.sizes_and_counts(self.words)

    @cached_property
    def is_english(self) -> bool:
        return bundled.is_english(self.words, *self._in_english)

    @cached_property
    def usage(self) -> Usage | None:
        """The usage that was given, or else the bundled counts if the list is English."""
        if self.given_usage or not self.is_english:
            return self.given_usage
        return Usage("counts from English web pages", self._in_english[1], _EVERYDAY_WEB_COUNT)

    @cached_property
    def known(self) -> Known | None:
        """The known words that were given, or else `common` if the list is English."""
        if self.given_known or not self.is_english:
            return self.given_known
        words = bundled.scowl_words(CATALOG["common"].scowl_size, self.length)
        return Known("those of the bundled list `common`", frozenset(words))

    @cached_property
    def is_known(self) -> "Mask | None":
        return self.known and self.mask(self.known.words)

    def everyday(self) -> list[str]:
        """Return the known words that are well used, most familiar first. None is a slur.

        >>> Dictionary.of(["NERD", "POOS", "TEAK", "WARM", "XYST"]).everyday()
        ['WARM', 'TEAK', 'NERD']
        """
        if self.is_known is None:
            return []
        chosen = self.is_known.copy()
        if self.usage:
            chosen &= self.usage.counts >= self.usage.well_used
        if self.usage and not self.given_usage:
            chosen &= self._in_english[0] <= bundled.EVERYDAY
        return bundled.inoffensive(self.words[row] for row in self.familiar_first if chosen[row])

    @cached_property
    def familiar_first(self) -> Ints:
        """The words' places: known ones first, then by usage, or alphabetically; and slurs last."""
        keys: list[Ints | Mask] = [
            np.arange(len(self)),
            *([-self.usage.counts] if self.usage else []),
        ]
        if self.usage and not self.given_usage:
            # The web counts JOHN as a name, so basic words go ahead of it.
            keys.append(self._in_english[0] > bundled.BASIC)
        keys += [] if self.is_known is None else [~self.is_known]
        return np.lexsort([*keys, ~self.mask(bundled.inoffensive(self.words))])

    def __repr__(self) -> str:
        about = f"{self.title}; {self.account}" if self.account else count(len(self), "word")
        return f"<Dictionary {self.name}: {about}>"
