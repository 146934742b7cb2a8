"""Read rows of cells, from any format: find their header, and the column of words."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ...errors import PoopleError
from ..suggestions import close_names
from .cells import HALF, SAMPLE, Row, columns_of, is_number, kind_of, share_of, texts_of
from .columns import are_different_words, is_one_list, require_first, unclear, word_columns
from .entries import ALL, ELSEWHERE, NO_WORD, Entries

HEADERS = ("word", "words")
_MOST_TITLES = 5
_is_blank = re.compile(r"(?i)n/?a|nan|null|none|-?inf(inity)?|\W*|#.+").fullmatch
# A header's labels have three words at most. Beside anything longer, WORD is being defined.
_is_definition = re.compile(r"(\S+\s+){3}").match


def read_table(
    rows: Iterable[Row], column: str | None, kind: str, is_sheet: bool, header: Row | None = None
) -> Entries:
    """Return the words of some rows. `is_sheet` says that they were saved as a table."""
    rows = filter(any, rows)
    if not (top := list(islice(rows, SAMPLE))):
        raise PoopleError("is empty.")
    # In a text file of nothing but words, WORD is one more word.
    is_table = is_sheet or (_is_wide(top) and not are_different_words(texts_of(chain(*top))))
    names = named(column) or (HEADERS if is_table else ())
    start = 0 if header else heading_length(top, names)
    header, body = top[start - 1] if start else header or [], top[start:]
    labels, rest = [cell.lower() for cell in header], chain(body, rows)

    if column and column.isdecimal():
        if not 1 <= int(column) <= (width := max(map(len, top))):
            raise PoopleError(f"has no column {column}: they run from 1 to {width}.")
        places = [int(column) - 1]
    elif column != ALL and set(names) & set(labels):
        places = [n for n, label in enumerate(labels) if label in names]
    elif named(column):
        close = close_names(str(column), filter(None, header or top[0]))
        raise PoopleError(f"has no column named {column}. {close}")
    elif column == ALL or is_one_list([row for row in body if not _is_phrase(row)], is_sheet):
        cells = (texts_of(chain(*batch)) for batch in in_batches(rest))
        return Entries(f"{kind}, every word", cells, top[:start])
    elif len(places := word_columns(columns_of(body))) == 1:
        require_first(columns_of(body), places[0])
    if len(places) != 1:
        raise unclear(header, body)
    is_ragged = not _is_wide(body) or len({sum(map(bool, row)) for row in body}) > 1
    (place,) = places

    def entries(row: Row) -> Row:
        # With no header and no even shape, text in other cells may be more words, so it is counted.
        strays = texts_of(row[:place] + row[place + 1 :]) if is_ragged and not header else []
        return ["".join(row[place : place + 1]) or NO_WORD] + [ELSEWHERE] * len(strays)

    words = ([entry for row in batch for entry in entries(row)] for batch in in_batches(rest))
    return Entries(f"{kind}, column {place + 1}", words, top[:start], 0, header, rest, place)


def named(column: str | None) -> tuple[str, ...]:
    """Return the header that the user asked for, if any."""
    return () if not column or column == ALL or column.isdecimal() else (column.lower(),)


def in_batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    return iter(lambda: list(islice(rows, SAMPLE)), [])


def heading_length(rows: list[Row], names: tuple[str, ...]) -> int:
    """Return how many rows are a header, with any titles of one cell above it.

    A header has one of the `names`. Or, above several columns, it is unlike the rows below.
    """

    def has_name(row: Row) -> bool:
        is_entry = any(is_number(cell) or _is_definition(cell) for cell in row)
        return not is_entry and any(cell.lower() in names for cell in row)

    is_wide = _is_wide(rows)
    are_titles = [not _is_wide([row]) if is_wide else _is_phrase(row) for row in rows]
    first = are_titles.index(False) if False in are_titles[:_MOST_TITLES] else 0
    row, *below = rows[first:]
    if below and has_name(row):
        return first + 1
    if is_wide and _is_unlike(row, below):
        return first + 2 if has_name(below[0]) and _is_unlike(below[0], below[1:]) else first + 1
    return 0


def _is_wide(rows: list[Row]) -> bool:
    return share_of(rows, lambda row: sum(map(bool, row)) > 1) >= HALF


def _is_phrase(row: Row) -> bool:
    return not _is_wide([row]) and " " in "".join(row)


def _is_unlike(row: Row, below: list[Row]) -> bool:
    """Some cell is of a kind that its column does not have, and none is a number above numbers."""
    fitting = {
        (kind_of(cell), kind_of(cell) in {kind_of(each) for each in cells if not _is_blank(each)})
        for cell, cells in zip(row, columns_of(below), strict=False)
        if not _is_blank(cell) and len(cells) > HALF * len(below)
    }
    return ("number", True) not in fitting and not all(fits for _, fits in fitting)
