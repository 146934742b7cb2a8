"""Load a Dictionary from a named list or a file."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..errors import PoopleError
from ..prose import printable
from . import bundled
from .account import BUNDLED, sift
from .catalog import CATALOG, catalog_name, read_download
from .dictionary import Dictionary, Known
from .readers.entries import Entries
from .readings import Source, announce, naming, once, read_file


class FileOptions(NamedTuple):
    """How to read a file of words."""

    column: str | int | None = None
    lowercase_only: bool = False


def load_dictionary(
    source: Source,
    length: int | None = 4,
    *,
    column: str | int | None = None,
    lowercase_only: bool = False,
    known: Source | None = None,
    usage: Source | None = None,
    usage_column: str | int | None = None,
) -> Dictionary:
    """Return the words of one length (None: of all) in a catalog list or a file.

    `column` and `lowercase_only` say how to read a file. `known` is a dictionary of the words that
    people know, and `usage` a language's code or a frequency list, with its counts in
    `usage_column`. Raises PoopleError if a list is missing, ambiguous, or has no such words.

    >>> "poop" in load_dictionary("common", length=4)
    True
    """
    options = FileOptions(column, lowercase_only)
    words = load(source, length, options)
    return with_vocabulary(words, [source], options, known, usage, usage_column)


def load(source: Source, length: int | None, options: FileOptions = FileOptions()) -> Dictionary:  # noqa: B008
    if not isinstance(source, str | os.PathLike):
        raise PoopleError(
            f"A dictionary is a name or a path, not {source!r}. In papermill, use -r."
        )
    if not isinstance(options.lowercase_only, bool):
        raise PoopleError(f"lowercase_only must be True or False, not {options.lowercase_only!r}.")
    if name := catalog_name(source):
        return once((name, length), lambda: _from_catalog(name, length))
    key = str(source), length
    used, dictionary = once(key, lambda: (options, _from_file(source, length, options)))
    # A notebook that sets no options of its own gets the run's reading.
    return dictionary if options in (used, FileOptions()) else _from_file(source, length, options)


def load_extra(source: Source, length: int | None, options: FileOptions) -> Dictionary:
    """Load known words or an edit: the dictionaries' column applies only if the file needs one."""

    def read() -> Dictionary:
        with suppress(PoopleError):
            return load(source, length, options._replace(column=None))
        return load(source, length, options)

    return once(("extra", str(source), length), read)


def file_name(source: Source) -> str:
    """Return a name that cannot pass for a list of the catalog."""
    name = printable(Path(source).name)
    return f"./{name}" if catalog_name(name) else name


def _from_file(source: Source, length: int | None, options: FileOptions) -> Dictionary:
    dictionary = parse_dictionary(read_file(source), file_name(source), length, options)
    announce(f"{dictionary.name}: {dictionary.account}.")
    return dictionary


def parse_dictionary(
    data: bytes,
    name: str,
    length: int | None = 4,
    options: FileOptions = FileOptions(),  # noqa: B008
) -> Dictionary:
    """Return the dictionary in a file's bytes."""
    from .readers.formats import read_entries

    with naming(name):
        found = read_entries(data, name, length, options.column)
        return Dictionary(name, *sift(found, length, options.lowercase_only))


def _from_catalog(name: str, length: int | None) -> Dictionary:
    """Read a list whose checksum vouches for its layout, so nothing has to be worked out."""
    listing = CATALOG[name]
    if listing.scowl_size:
        lengths = bundled.LENGTHS if length is None else [length]
        found = Entries(BUNDLED, (bundled.scowl_words(listing.scowl_size, n) for n in lengths))
    elif listing.file.endswith(".dwg"):
        from .readers.dwg import read_dwg

        found = read_dwg(read_download(name), length)
    else:
        lines = read_download(name).decode().split()
        found = Entries("a word a line", [[line.partition(",")[0] for line in lines]])
    with naming(name):
        return Dictionary(name, *sift(found, length, False), listing.title, name, listing.is_open)


def with_vocabulary(
    dictionary: Dictionary,
    sources: list[Source],
    options: FileOptions,
    known: Source | None,
    usage: Source | None,
    usage_column: str | int | None,
) -> Dictionary:
    """Return a dictionary from `sources` with the usage and the known words that a user gave."""
    if usage is not None:
        from .usage import load_usage

        word_column = options.column if usage in sources else None
        counts, frequent = load_usage(usage, dictionary, usage_column, word_column)
        dictionary = replace(dictionary, given_usage=counts, given_known=frequent)
    elif usage_column is not None:
        raise PoopleError("Give --usage FILE too: there is no file to take that column from.")
    if known is not None:
        words = load_extra(known, dictionary.length, options)
        listed = Known(f"those of `{words.name}`", frozenset(words), words.is_open)
        dictionary = replace(dictionary, given_known=listed)
    return dictionary
