"""A Dictionary: the words of one length from a named list or a file, and an account of the load."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from .. import markup
from ..errors import PoopleError
from ..prose import count, listed, printable
from ..spelling import capitals, compose, is_word, letters
from . import bundled
from .catalog import CATALOG, read_download
from .dwg import read_dwg
from .entries import Entries
from .suggestions import close_names

Source = str | os.PathLike[str]
MOST_WORDS = 1_000_000


class Account(NamedTuple):
    """What became of each entry: `entries` is the sum of the four counts after it."""

    layout: str
    heading_lines: int
    entries: int
    kept: int
    other_lengths: int
    duplicates: int
    skipped: dict[str, int]

    def facts(self) -> dict[str, object]:
        reasons = ", ".join(f"{number:,} {reason}" for reason, number in self.skipped.items())
        heading = f", below {count(self.heading_lines, 'heading line')}"
        return {
            "Layout": self.layout + (heading if self.heading_lines else ""),
            "Entries read": self.entries,
            "Kept": self.kept,
            "Other lengths": self.other_lengths,
            "Duplicates": self.duplicates,
            "Skipped": reasons or 0,
        }


class Dictionary:
    """Sorted words in capitals. It iterates over them, and `in` ignores case."""

    def __init__(
        self, name: str, words: Iterable[str], account: Account, title: str, terms: str
    ) -> None:
        self.name = name
        self.words = tuple(sorted(words))
        self.account = account
        self.title = title
        self.terms = terms

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and capitals(word) in self._lookup

    @cached_property
    def _lookup(self) -> frozenset[str]:
        return frozenset(self.words)

    @property
    def checksum(self) -> str:
        """The SHA-256 of the words, each on a line: the same for any file that holds them."""
        import hashlib

        return hashlib.sha256("".join(f"{word}\n" for word in self.words).encode()).hexdigest()

    def __repr__(self) -> str:
        return f"<Dictionary {self.name}: {count(len(self), 'word')}>"

    def _repr_html_(self) -> str:
        return markup.summary(f"{self.name}: {self.title}", self.account.facts())


class NoWordsError(PoopleError):
    """A sound word list has no words of the length asked for."""


def catalog_name(source: Source) -> str | None:
    """Return the catalog name that `source` is, or None if it is a path."""
    return source.lower() if isinstance(source, str) and source.lower() in CATALOG else None


def load_dictionary(
    source: Source,
    length: int | None = 4,
    *,
    column: str | int | None = None,
    lowercase_only: bool = False,
) -> Dictionary:
    """Return the words of one length (None: of all) in a catalog list or a file.

    `column` (a header's name, or a number from 1) and `lowercase_only` apply to files only.
    Raises PoopleError if the list is missing, ambiguous, no word list, or has no such words.

    >>> "poop" in load_dictionary("common", length=4)
    True
    """
    if name := catalog_name(source):
        listing = CATALOG[name]
        return _sift(name, _catalog_entries(name, length), length, listing.title, listing.terms)
    if not isinstance(source, str | os.PathLike):
        raise PoopleError(
            f"A dictionary is a name or a path, not {source!r}. In papermill, use -r."
        )
    name = printable(Path(source).name)
    # A file must not pass for a list of the catalog.
    name = f"./{name}" if catalog_name(name) else name
    return parse_dictionary(_read_file(source), name, length, column, lowercase_only)


def parse_dictionary(
    data: bytes,
    name: str,
    length: int | None = 4,
    column: str | int | None = None,
    lowercase_only: bool = False,
) -> Dictionary:
    """Return the dictionary in a file's bytes, as `load_dictionary` would."""
    from .formats import read_entries

    try:
        found = read_entries(data, name, length, None if column is None else str(column).strip())
    except PoopleError as error:
        raise PoopleError(f"{name} {error}") from None
    return _sift(name, found, length, "Your own file", "On its owner's terms.", lowercase_only)


def _read_file(source: Source) -> bytes:
    from .formats import MOST_BYTES

    path = Path(os.path.expanduser(source))  # noqa: PTH111 (Path's raises for "~draft.txt")
    try:
        if path.is_dir():
            raise PoopleError(f"{source} is a folder. Give a word list in it.")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        from difflib import get_close_matches

        beside = [str(file) for file in path.parent.glob("*") if file.is_file()]
        choices = close_names(str(source), [*CATALOG, *get_close_matches(str(path), beside)])
        raise PoopleError(f"{source} is neither a file nor a known list. {choices}") from None
    except OSError as error:
        raise PoopleError(f"{source} cannot be read: {error.strerror}.") from None


def _catalog_entries(name: str, length: int | None) -> Entries:
    """Read a list whose checksum vouches for its layout, so nothing has to be worked out."""
    listing = CATALOG[name]
    if listing.scowl_size:
        lengths = bundled.LENGTHS if length is None else [length]
        words = [word for each in lengths for word in bundled.scowl_words(listing.scowl_size, each)]
        return Entries(words, "bundled, stored by length")
    data = read_download(name)
    if listing.file.endswith(".dwg"):
        return read_dwg(data, length)
    return Entries([line.partition(",")[0] for line in data.decode().split()], "a word a line")


def _sift(
    name: str, found: Entries, length: int | None, title: str, terms: str, lowercase: bool = False
) -> Dictionary:
    """Keep the entries that are words of the right length, and count the rest."""
    entries = list(filter(None, map(str.strip, found.entries)))
    words = list(filter(str.isalpha, entries))
    others = [compose(entry) for entry in filterfalse(str.isalpha, entries)]
    skipped = Counter(_fault(entry) for entry in others if not is_word(entry))
    accented = list(filter(is_word, others))
    if not words and not accented and not found.passed_over and name not in CATALOG:
        raise PoopleError(f"{name} has no words in it (read as: {found.layout}). Give a word list.")

    fitting = [word for word in words if length is None or len(word) == length]
    fitting += [word for word in accented if length in (None, len(letters(word)))]
    other_lengths = len(words) + len(accented) - len(fitting) + found.passed_over
    if lowercase and _marks_names(words):
        lower = [word for word in fitting if word == word.lower()]
        skipped["capitalised"] = len(fitting) - len(lower)
        fitting = lower
    if not fitting:
        lengths = f" Its words have {listed(sorted(set(map(len, words))), 12, 'or')} letters."
        raise NoWordsError(f"{name} has no {length}-letter words.{lengths if words else ''}")
    kept = dict.fromkeys(capitals("\n".join(fitting)).split("\n"))
    if length and len(kept) > MOST_WORDS:
        raise PoopleError(f"{name} has {len(kept):,} such words, over the limit of {MOST_WORDS:,}.")
    account = Account(
        found.layout,
        found.heading_lines,
        len(entries) + found.passed_over,
        len(kept),
        other_lengths,
        len(fitting) - len(kept),
        dict(sorted((+skipped).items())),
    )
    return Dictionary(name, kept, account, title, terms)


def _marks_names(words: list[str]) -> bool:
    """Return whether capitals mean anything here. In a file of capitals they do not."""
    sample = [word for word in words[:: len(words) // 5000 + 1] if word not in ("true", "false")]
    return 20 * sum(map(str.islower, sample)) > len(sample)


def _fault(entry: str) -> str:
    if "'" in entry or "’" in entry:
        return "with an apostrophe"
    if len(entry.split()) > 1:
        return "with a space"
    if any(map(str.isdigit, entry)):
        return "with a digit"
    return "with a hyphen" if "-" in entry else "with another symbol"
