"""A file as a value: its name, and the bytes that it held when it was read."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from ..errors import PoopleError
from ..prose import printable, where_from
from .catalog import CATALOG, catalog_name

Source = str | os.PathLike[str]
MOST_BYTES = 100_000_000


class File(str):
    """It serves wherever the name would, and readers take its `data` rather than the disk's."""

    data: bytes
    path: Path

    def __new__(cls, name: str, data: bytes = b"", path: Path = Path()) -> "File":
        file = super().__new__(cls, name)
        file.data, file.path = data, path
        return file

    @cached_property
    def digest(self) -> str:
        import hashlib

        return hashlib.sha256(self.data).hexdigest()


def real_path(source: Source) -> Path:
    # Path's own expanduser raises for "~draft.txt".
    return Path(os.path.expanduser(source))  # noqa: PTH111


def is_file(source: Source) -> bool:
    """Return whether there is a file or a pipe of this name."""
    if isinstance(source, File):
        return True
    return os.path.exists(real_path(source)) and not real_path(source).is_dir()  # noqa: PTH110


def file_name(source: Source) -> str:
    """Return a name that cannot pass for a list of the catalog."""
    name = printable(Path(source).name)
    return f"./{name}" if catalog_name(name) else name


def read_file(source: Source) -> File:
    """Return a file with its bytes, or with one more than the readers take."""
    if isinstance(source, File):
        return source
    if not isinstance(source, str | os.PathLike):
        raise PoopleError(
            f"Give a name or a path, not {source!r}. In papermill's parameter file, put a name "
            'such as "no" in quotes. On its command line, use -r.'
        )
    path = real_path(source)
    try:
        if path.is_dir():
            raise PoopleError(f"{source} is a folder. Give a word list in it.")
        with path.open("rb") as opened:
            return File(str(source), opened.read(MOST_BYTES + 1), path)
    except FileNotFoundError:
        from difflib import get_close_matches

        from .suggestions import close_names

        beside = [str(file) for file in path.parent.glob("*") if file.is_file()]
        choices = close_names(str(source), [*CATALOG, *get_close_matches(str(path), beside)])
        raise PoopleError(
            f"{source} is neither a file nor a known list.{where_from(path)} {choices}"
        ) from None
    except OSError as error:
        raise PoopleError(f"{source} cannot be read: {error.strerror}.") from None


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put a file's name in front of a reader's error."""
    try:
        yield
    except PoopleError as error:
        error.args = (f"{name} {error}",)
        raise
