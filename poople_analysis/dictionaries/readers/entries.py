"""What a reader hands over: a file's entries, before any is judged to be a word."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from ...errors import PoopleError
from .cells import Row

ALL = "all"
# Fewer words than this are too few to show what kind of list they are.
ENOUGH_WORDS = 50
NOT_READ = "is not in a layout that can be read. Save its words as text, a word a line."
# A reader hands over one of these for each entry that it leaves out, so that it is counted.
NO_WORD, ELSEWHERE = "\0with no word in that column", "\0elsewhere in the file"
LETTER = "\0as a letter heading"


class LayoutError(PoopleError):
    """No rule settles a file's layout. Any of its `columns` may hold the words."""

    def __init__(self, message: str, columns: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.columns = columns


class NoSuchColumnError(PoopleError):
    """A file lacks the column that was asked for by name. It has these `names`."""

    setting = "column"

    def __init__(self, message: str, names: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.names = list(names)


class FileOptions(NamedTuple):
    """How to read a file of words. `is_turkish` is for one that goes with a Turkish list."""

    column: str | int | None = None
    lowercase_only: bool = False
    is_turkish: bool = False


class Entries(NamedTuple):
    """The entries come in batches, so that a huge file is never held as separate strings.

    A batch may be text, with an entry a line. An entry that is not plain letters goes through
    `tidy`. A table also has its `rows`, with the words at `place`, for those who want more.
    """

    layout: str
    batches: Iterable[list[str] | str]
    heading: Sequence[Row] = ()
    # Words of other lengths, which a reader counted without spelling them out.
    passed_over: int = 0
    header: Row = []  # noqa: RUF012
    rows: Iterable[Row] = ()
    place: int | None = None
    tidy: Callable[[str], str] = str
    encoding: str = ""

    def below(self, rows: list[Row]) -> "Entries":
        """Return the entries with some more rows of heading above them."""
        return self._replace(heading=[*rows, *self.heading])

    def with_skipped(self, entries: int, cause: str = ELSEWHERE) -> "Entries":
        """Return the entries with a count of those that lie in other parts of the file."""
        return self._replace(batches=chain(self.batches, [[cause] * entries]))
