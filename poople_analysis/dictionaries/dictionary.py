"""A Dictionary: the words of one length from a named list or a file, and an account of the load."""

import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from .. import markup
from ..errors import PoopleError
from ..prose import count, printable
from ..spelling import capitals
from . import bundled
from .account import Account, sift
from .catalog import CATALOG, read_download
from .readers.dwg import read_dwg
from .readers.entries import Entries
from .suggestions import close_names

Source = str | os.PathLike[str]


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
        return markup.summary(f"{self.name}: {self.title}", {"Reading": self.account})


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
    from .readers.formats import read_entries

    try:
        found = read_entries(data, name, length, None if column is None else str(column).strip())
    except PoopleError as error:
        raise PoopleError(f"{name} {error}") from None
    return _sift(name, found, length, "Your own file", "On its owner's terms.", lowercase_only)


def _read_file(source: Source) -> bytes:
    from .readers.formats import MOST_BYTES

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
        return Entries("a bundled list", [words])
    data = read_download(name)
    if listing.file.endswith(".dwg"):
        return read_dwg(data, length)
    return Entries("a word a line", [[line.partition(",")[0] for line in data.decode().split()]])


def _sift(
    name: str, found: Entries, length: int | None, title: str, terms: str, lowercase: bool = False
) -> Dictionary:
    try:
        return Dictionary(name, *sift(found, length, lowercase), title, terms)
    except PoopleError as error:
        raise type(error)(f"{name} {error}") from None
