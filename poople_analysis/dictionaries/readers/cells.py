"""What a cell holds, and the few measures that the readers' rules are made of."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import TypeVar

Item = TypeVar("Item")
Row = list[str]

# The rules say "most" for half, and "nearly all" for nine in ten. They judge by this many rows.
HALF, NEARLY_ALL, SAMPLE = 0.5, 0.9, 2000
# Cells with a lower `variety` than this repeat themselves, as labels and definitions do.
VARIED = 0.6
# Fewer words than this may be in alphabetical order, or in one case, by chance.
ENOUGH_TO_TELL = 8

# Collins and 12dicts lists set one of these after a word, to say where it comes from.
MARKS = "#$%+*!^&~<="
# Letters with their accents, and the hyphens, apostrophes or mark that an ordinary entry may have.
is_wordlike = re.compile(
    rf"['’-]?[^\W\d_](?:[^\W\d_]|['’\u0300-\u036f\u0591-\u1dff-])*+[{MARKS}]{{0,2}}"
).fullmatch
is_number = re.compile(r"[-+−#$€£(]*\.?\d[\d.,:/' \u00a0\u202feE+-]*[%)]?").fullmatch


def kind_of(cell: str) -> str:
    """Return the case of a word, or else that it is a number or other text."""
    if not is_wordlike(cell):
        return "number" if is_number(cell) else "text"
    return "upper" if cell.isupper() else "lower" if cell == cell.lower() else "mixed"


def unmarked(entry: str) -> str:
    return entry.rstrip(MARKS) if is_wordlike(entry) else entry


def cell_text(value: object) -> str:
    # A spreadsheet turns the typed words TRUE and FALSE into booleans, and 4 into 4.0.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)


def label_of(cell: str) -> str:
    """Return a header's cell as it is compared. Reading may have taken away its brackets."""
    return re.sub(r"[\s()\[\]{}]", "", cell.lower())


def texts_of(row: Iterable[str]) -> Row:
    return [cell for cell in row if cell and not is_number(cell)]


def columns_of(rows: list[Row]) -> list[Row]:
    return [[cell for cell in cells if cell] for cells in zip_longest(*rows, fillvalue="")]


def share_of(items: Iterable[Item], test: Callable[[Item], object]) -> float:
    """Return the share of items that pass the test, 0 if there are none."""
    results = [bool(test(item)) for item in items]
    return sum(results) / max(1, len(results))


def variety(cells: Sequence[str]) -> float:
    """Return the share of cells that repeat no earlier one."""
    return len(set(cells)) / max(1, len(cells))


def is_sorted(words: Row) -> bool:
    pairs = pairwise(map(str.lower, words))
    return len(words) >= ENOUGH_TO_TELL and share_of(pairs, lambda p: p[0] <= p[1]) >= NEARLY_ALL
