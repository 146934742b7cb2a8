"""Load a Dictionary from a named list or a file."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from ..errors import PoopleError, require_flags, require_whole
from . import bundled
from .account import BUNDLED, sift
from .cache import cached
from .catalog import CATALOG, catalog_name, read_download
from .dictionary import Dictionary
from .files import File, Source, file_name, naming, read_file
from .readers.entries import Entries, FileOptions

Reading = TypeVar("Reading")
Tell = Callable[[str], object]

_AS_IT_IS = FileOptions()


def load(
    source: Source, length: int | None, options: FileOptions = _AS_IT_IS, tell: Tell = str
) -> Dictionary:
    """Return a list's words. `tell` gets a line on how a file was read."""
    require_flags(lowercase_only=options.lowercase_only)
    if not isinstance(options.column, str | None):
        require_whole("column", options.column)
    if name := catalog_name(source):
        data = b"" if CATALOG[name].is_bundled else read_download(name)
        return _from_catalog(File(name, data), length)
    dictionary = _from_file(read_file(source), length, options)
    tell(f"{dictionary.name}: {dictionary.account}")
    return dictionary


def column_if_needed(read: Callable[[FileOptions], Reading], options: FileOptions) -> Reading:
    """Read a file that goes beside the dictionaries: it takes their column only if it must."""
    if options.column is not None:
        with suppress(PoopleError):
            return read(options._replace(column=None))
    return read(options)


@cached
def _from_file(file: File, length: int | None, options: FileOptions) -> Dictionary:
    return parse_dictionary(file.data, file_name(file), length, options)


def parse_dictionary(
    data: bytes, name: str, length: int | None = 4, options: FileOptions = _AS_IT_IS
) -> Dictionary:
    """Return the dictionary in a file's bytes."""
    from .readers.formats import read_entries

    with naming(name):
        found = read_entries(data, name, length, options.column)
        return Dictionary(name, *sift(found, length, options))


@cached
def _from_catalog(file: File, length: int | None) -> Dictionary:
    """Read a list whose checksum vouches for its layout, so nothing has to be worked out."""
    name, data, listing = str(file), file.data, CATALOG[file]
    if listing.is_bundled:
        lengths = bundled.LENGTHS if length is None else [length]
        found = Entries(BUNDLED, (bundled.words_of(name, n) for n in lengths))
    elif listing.file.endswith(".dwg"):
        from .readers.dwg import read_dwg

        found = read_dwg(data, length)
    else:
        lines = data.decode().split()
        found = Entries("a word a line", [[line.partition(",")[0] for line in lines]])
    with naming(name):
        return Dictionary(name, *sift(found, length, _AS_IT_IS), listing.title, name)
