"""A command reads each input once. A report hands those readings on to its notebooks."""

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from ..errors import PoopleError
from .catalog import CATALOG

Source = str | os.PathLike[str]
Result = TypeVar("Result")
# In a report's kernels, this variable has the path of the run's `Readings.saved()`.
VARIABLE = "POOPLE_READINGS"


class Readings:
    """`paths` has the real path of each file that a run calls by a name that may be shared."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.tell = tell
        self.paths: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        self.results: dict[Hashable, Any] = {}

    def saved(self) -> bytes:
        import pickle

        # Packed one by one, so that each notebook unpacks a copy of its own.
        return pickle.dumps((self.paths, {key: pickle.dumps(r) for key, r in self.results.items()}))


_recording: list[Readings] = []


@contextmanager
def recording(tell: Callable[[str], None]) -> Iterator[Readings]:
    """Remember all that is read within. `tell` gets a line on how each file was read."""
    _recording.append(Readings(tell))
    try:
        yield _recording[-1]
    finally:
        _recording.pop()


def announce(line: str) -> None:
    if _recording:
        _recording[-1].tell(line)


def once(key: Hashable, read: Callable[[], Result]) -> Result:
    """Return what this run read under a key, or else read it now."""
    if _recording:
        results = _recording[-1].results
        result: Result = results[key] if key in results else results.setdefault(key, read())
    elif packed := _handed_on(os.environ.get(VARIABLE))[1].get(key):
        import pickle

        result = pickle.loads(packed)
    else:
        result = read()
    return result


@cache
def _handed_on(path: str | None) -> tuple[dict[str, str], dict[Hashable, bytes]]:
    if not path:
        return {}, {}
    import pickle

    return tuple(pickle.loads(Path(path).read_bytes()))


def real_path(source: Source) -> Path:
    paths = _recording[-1].paths if _recording else _handed_on(os.environ.get(VARIABLE))[0]
    # Path's own expanduser raises for "~draft.txt".
    return Path(os.path.expanduser(paths.get(str(source), source)))  # noqa: PTH111


def read_file(source: Source) -> bytes:
    """Return a file's bytes, or one more than the readers take. A pipe can be read only once."""
    from .readers.formats import MOST_BYTES

    path, files = real_path(source), _recording[-1].files if _recording else {}
    try:
        if path.is_dir():
            raise PoopleError(f"{source} is a folder. Give a word list in it.")
        if str(path) not in files:
            with path.open("rb") as file:
                files[str(path)] = file.read(MOST_BYTES + 1)
        return files[str(path)]
    except FileNotFoundError:
        from difflib import get_close_matches

        from .suggestions import close_names

        beside = [str(file) for file in path.parent.glob("*") if file.is_file()]
        choices = close_names(str(source), [*CATALOG, *get_close_matches(str(path), beside)])
        raise PoopleError(f"{source} is neither a file nor a known list. {choices}") from None
    except OSError as error:
        raise PoopleError(f"{source} cannot be read: {error.strerror}.") from None


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put a file's name in front of a reader's error."""
    try:
        yield
    except PoopleError as error:
        raise type(error)(f"{name} {error}") from None
