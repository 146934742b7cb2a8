"""A Dictionary: sorted words, where they came from, and how well people know them."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Ints, Mask
from ..errors import PoopleError
from ..prose import count, listed
from ..spelling import Alphabet, letters, list_capitals
from . import bundled
from .account import Account

# From this many uses on the web, a known word is an everyday one.
_EVERYDAY_WEB_COUNT = 1_000_000
# Of the smaller list, English lists share 78% or more, and French or German ones 55% or less.
SAME_LANGUAGE = 0.6
CORE_TITLE = "it is on our list of the words that most English speakers know"
NOT_LISTED = "not counted as well-known"


class Usage(NamedTuple):
    """A count for each word of a dictionary. `well_used` is the count of an everyday word.

    `beyond` has the counts of words that the dictionary may lack. `caveat` says why the counts
    make no word known, if they do not.
    """

    title: str
    counts: Ints
    well_used: float
    credit: str = ""
    beyond: Mapping[str, int] = {}
    caveat: str = ""


class Known(NamedTuple):
    """The words that a player is taken to know, whether or not a dictionary has them.

    `title` is the rule that makes a word one of them. Those that are `from_usage` include names and
    slips, so they are never offered to a list.
    """

    title: str
    words: frozenset[str]
    from_usage: bool = False
    is_english: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Dictionary:
    """Sorted words in capitals. It iterates over them, and `in` spells a word as they are spelt.

    `name` is only for show: `catalog` says which named list this is, if any. A `language` is
    the code that the user gave for usage.
    """

    name: str
    words: tuple[str, ...]
    account: Account | None = None
    title: str = "Words from a file"
    catalog: str = ""
    given_usage: Usage | None = None
    given_known: Known | None = None
    given_avoided: frozenset[str] = frozenset()
    language: str = ""

    @classmethod
    def of(cls, words: Iterable[str]) -> "Dictionary":
        """Return the dictionary of any words, in any case."""
        if isinstance(words, Dictionary):
            return words
        if isinstance(words, str):
            raise PoopleError("Give words. For a name or a path, call load_dictionary first.")
        words = list(words)
        try:
            found = list_capitals("\n".join(words)).split()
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
        return isinstance(word, str) and self.alphabet.spell(word) in self._lookup

    @cached_property
    def alphabet(self) -> Alphabet:
        return Alphabet.of(self.words)

    @cached_property
    def _lookup(self) -> frozenset[str]:
        return frozenset(self.words)

    def spelt(self, words: Iterable[str]) -> list[str]:
        """Return words that were typed in any case, or one such word, in the list's spelling."""
        return self.alphabet.spell(words if isinstance(words, str) else "\n".join(words)).split()

    def mask(self, words: Iterable[str]) -> Mask:
        """Return for each word whether it is among these, which are in capitals."""
        return np.fromiter(map(frozenset(words).__contains__, self.words), bool, len(self))

    def overlap(self, words: Collection[str]) -> float:
        """Return the share of the smaller list, this or the other, that is in both."""
        return len(self._lookup.intersection(words)) / min(len(self), len(words))

    @property
    def length(self) -> int:
        return len(letters(self.words[0]))

    @property
    def checksum(self) -> str:
        """The SHA-256 of the words, each on a line: the same for any file that holds them."""
        import hashlib

        return hashlib.sha256("".join(f"{word}\n" for word in self.words).encode()).hexdigest()

    @property
    def capitalised(self) -> frozenset[str]:
        """The words that its file writes only with a capital, unless it writes nearly all so."""
        marked = self.account.capitalised if self.account else frozenset()
        return marked if len(marked) <= 0.9 * len(self) else frozenset()

    @cached_property
    def _in_english(self) -> bundled.InEnglish:
        return bundled.in_english(self.words)

    @cached_property
    def is_english(self) -> bool:
        if self.language:
            return self.language == "en"
        return bundled.is_english(self._in_english, self.length)

    @cached_property
    def usage(self) -> Usage | None:
        """The usage that was given, or else the bundled counts if the list is English."""
        if self.given_usage or not self.is_english:
            return self.given_usage
        return Usage("counts from English web pages", self._in_english.counts, _EVERYDAY_WEB_COUNT)

    @cached_property
    def known(self) -> Known | None:
        """The known words that were given, or else `core` if the list is English."""
        if self.given_known or not self.is_english:
            return self.given_known
        return Known(CORE_TITLE, frozenset(bundled.words_of("core", self.length)), is_english=True)

    @property
    def why_none_known(self) -> str:
        """What to do about a list that has no known words."""
        if self.usage and self.usage.caveat:
            return self.usage.caveat
        return (
            "To settle that, give `--usage` a language's code, such as fr, or a file of word "
            "counts. Or give `--known` a list of well-known words."
        )

    @cached_property
    def is_known(self) -> "Mask | None":
        return self.known and self.mask(self.known.words)

    @cached_property
    def is_rare(self) -> Mask:
        """Only a rare word may be struck or called rare. Of a word between, nothing is claimed.

        Only the bundled English data is evidence. Counts cannot tell an obscure word from a
        seldom-written form of a familiar one, and a list of known words may just be short.
        """
        if self.known is None or self.known.from_usage or not self.is_english:
            return np.zeros(len(self), bool)
        return ~self.mask(self.known.words) & self._in_english.is_rare

    def about_unknown(self, words: Iterable[str]) -> str:
        """Return all that may be said of those of the list's words that are not known.

        >>> Dictionary.of(["BONG", "POME", "WARM"]).about_unknown(["BONG", "POME", "WARM"])
        'POME is rare. BONG is not counted as well-known.'
        """
        unknown = [word for word in words if self.known and word not in self.known.words]
        rare = [word for word in unknown if self.is_rare[bisect_left(self.words, word)]]
        kinds = {"rare": rare, NOT_LISTED: [word for word in unknown if word not in rare]}
        return " ".join(
            f"{listed(some)} {'is' if len(some) == 1 else 'are'} {kind}."
            for kind, some in kinds.items()
            if some
        )

    @cached_property
    def avoided(self) -> frozenset[str]:
        """The never-suggest list: slurs and obscenities, and any words that were given.

        A list whose language is not known gets those of every language.
        """
        own: Iterable[str] = ()
        if not self.is_english:
            language = self.language
            own = (
                bundled.never_suggest(language)
                if language
                else bundled.never_suggest_in_any_language()
            )
        return bundled.never_suggest("en").union(self.spelt(own), self.given_avoided)

    @cached_property
    def is_avoided(self) -> Mask:
        return self.mask(self.avoided)

    def suggestible(self, words: Iterable[str]) -> list[str]:
        """Return the words that may be offered unasked."""
        return [word for word in words if word not in self.avoided]

    @cached_property
    def _is_name(self) -> Mask:
        """Counts ignore case, so they take JOHN for a well-used word."""
        return self._in_english.is_name & self.is_english

    def everyday(self) -> list[str]:
        """Return the known words that are well used and may be offered, most familiar first.

        >>> Dictionary.of(["JOHN", "NERD", "POOS", "TEAK", "WARM"]).everyday()
        ['WARM', 'TEAK', 'NERD']
        """
        if not self.known:
            return []
        chosen = self.mask(self.known.words) & ~self.is_avoided & ~self._is_name
        if self.usage:
            chosen &= self.usage.counts >= self.usage.well_used
        return [
            self.words[row] for row in self.familiar_first[chosen[self.familiar_first]].tolist()
        ]

    def refused(self) -> list[str]:
        """Return the known words that the list lacks and that may be offered, most used first."""
        if not self.known or self.known.from_usage:
            return []
        words = self.suggestible(sorted(self.known.words - self._lookup))
        # Words in another script, or with accents that the list has no letter for, do not belong.
        words = [word for word in words if self.alphabet.characters.issuperset(word)]
        if not words or not self.usage:
            return words
        if usage := self.given_usage:
            return sorted(words, key=lambda word: -usage.beyond.get(word, 0))
        found = bundled.in_english(words)
        return [words[row] for row in np.lexsort((-found.counts, found.is_name)).tolist()]

    @cached_property
    def familiar_first(self) -> Ints:
        """The words' places: known ones first, then by usage, or else alphabetically.

        Names come after other words, and the never-suggest list last of all.
        """
        keys: list[Ints | Mask] = [np.arange(len(self))]  # the last key counts most
        if self.usage:
            keys += [-self.usage.counts, self._is_name]
        if self.is_known is not None:
            keys.append(~self.is_known)
        return np.lexsort([*keys, self.is_avoided])

    @property
    def order(self) -> str:
        """What `familiar_first` comes to, for a table's title."""
        return "the most familiar first" if self.usage or self.known else "in alphabetical order"

    def __repr__(self) -> str:
        about = f"{self.title}; {self.account}" if self.account else count(len(self), "word")
        return f"<Dictionary {self.name}: {about}>"
