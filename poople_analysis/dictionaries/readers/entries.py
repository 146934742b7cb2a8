"""What a reader hands over: a file's entries, before any is judged to be a word."""

import re
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple, TypeVar

from ...errors import PoopleError

Item = TypeVar("Item")
Row = list[str]

# Fewer words than this are too few to show what kind of list they are.
ENOUGH_WORDS = 50
# A reader hands over one of these for each entry that it leaves out, so that it is counted.
NO_WORD, ELSEWHERE = "\0with no word in that column", "\0elsewhere in the file"

# Letters with their accents, and the hyphens or apostrophes that an ordinary entry may have.
is_wordlike = re.compile(r"['’-]?[^\W\d_](?:[^\W\d_]|['’\u0300-\u036f\u0591-\u1dff-])*+").fullmatch
is_number = re.compile(r"[-+−#$€£(]*\.?\d[\d.,:/' \u00a0\u202feE+-]*[%)]?").fullmatch


class LayoutError(PoopleError):
    """A file was refused as it was read, and a column might settle that. The loader says which."""


class FileOptions(NamedTuple):
    """How to read a file of words. `is_turkish` is for one that goes with a Turkish list."""

    column: str | int | None = None
    lowercase_only: bool = False
    is_turkish: bool = False


class Entries(NamedTuple):
    """The entries come in batches, so that a huge file is never held as separate strings.

    An entry that is not plain letters is passed through `tidy` first. A table also has its `rows`
    from number `start` on, with the words at `place`, for those who want another column.
    """

    layout: str
    batches: Iterable[list[str]]
    heading_lines: int = 0
    # Words of other lengths, which a reader counted without spelling them out.
    passed_over: int = 0
    header: Row = []  # noqa: RUF012
    rows: Iterable[Row] = ()
    place: int | None = None
    start: int = 0
    tidy: Callable[[list[str]], list[str]] = list

    def with_elsewhere(self, words: int) -> "Entries":
        """Return the entries with a count of the words that lie in other parts of the file."""
        return self._replace(batches=chain(self.batches, [[ELSEWHERE] * words]))


def share_of(items: Iterable[Item], test: Callable[[Item], object]) -> float:
    """Return the share of items that pass the test, 0 if there are none."""
    results = [bool(test(item)) for item in items]
    return sum(results) / max(1, len(results))


def kind_of(cell: str) -> str:
    if not is_wordlike(cell):
        return "number" if is_number(cell) else "text" if cell else ""
    return "upper" if cell.isupper() else "lower" if cell == cell.lower() else "mixed"


def cell_text(value: object) -> str:
    # A spreadsheet turns the typed words TRUE and FALSE into booleans, and 4 into 4.0.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)
