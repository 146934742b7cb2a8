"""Read rows of cells, from any format: find their header, and the column of words."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ...errors import PoopleError, blaming
from ..suggestions import close_names
from .cells import SAMPLE, Row, columns_of, kind_of, label_of, texts_of
from .columns import are_different_words, is_grid, is_one_list, require_first, unclear, word_columns
from .entries import ALL, ELSEWHERE, NO_WORD, Entries, NoSuchColumnError
from .headers import HEADERS, find_heading, is_phrase, is_wide


def read_table(
    rows: Iterable[Row], column: str | None, kind: str, is_sheet: bool, header: Row | None = None
) -> Entries:
    """Return the words of some rows. `is_sheet` says that they were saved as a table."""
    rows = filter(any, rows)
    if not (top := list(islice(rows, SAMPLE))):
        raise PoopleError("is empty.")
    # In a text file of nothing but words, WORD is one more word.
    is_table = is_sheet or (is_wide(top) and not are_different_words(texts_of(chain(*top))))
    names = named(column) or (HEADERS if is_table else ())
    names = () if column == ALL and is_grid(top) else names
    start, header = (0, header) if header else find_heading(top, names)
    body = top[start:]
    if not column or named(column):
        header = _over_its_columns(header, body, names)
    labels, rest = list(map(label_of, header)), chain(body, rows)

    if column and column.isdecimal():
        if not 1 <= int(column) <= (width := max(map(len, top))):
            with blaming("column"):
                raise PoopleError(f"has no column {column}: they run from 1 to {width}.")
        places = [int(column) - 1]
    elif column != ALL and set(names) & set(labels):
        places = [n for n, label in enumerate(labels) if label in names]
    elif named(column):
        close = close_names(str(column), filter(None, first := header or top[start]))
        raise NoSuchColumnError(f"has no column named {column}. {close}", first)
    elif column == ALL or is_one_list([row for row in body if not is_phrase(row)], is_sheet):
        cells = (texts_of(chain(*batch)) for batch in in_batches(rest))
        return Entries(f"{kind}, every word", cells, top[:start])
    elif len(places := word_columns(columns_of(body))) == 1:
        require_first(columns_of(body), places[0])
    if len(places) != 1:
        raise unclear(header, body)
    is_ragged = not is_wide(body) or len({sum(map(bool, row)) for row in body}) > 1
    (place,) = places
    # Text in other cells may be more words, if nothing but its shape or WORD makes this a table.
    is_doubtful = (not column and _is_all_words([header, *body])) if header else is_ragged

    def entries(row: Row) -> Row:
        if row == header and is_wide([row]):  # a second table has the header again
            return []
        strays = texts_of(row[:place] + row[place + 1 :]) if is_doubtful else []
        return ["".join(row[place : place + 1]) or NO_WORD] + [ELSEWHERE] * len(strays)

    words = ([entry for row in batch for entry in entries(row)] for batch in in_batches(rest))
    found = Entries(f"{kind}, column {place + 1}", words, top[:start], 0, header, rest, place)
    return found.with_skipped(len(texts_of(header)) if is_doubtful else 0)


def _is_all_words(rows: list[Row]) -> bool:
    """Return whether a table has nothing but different words, all in one case."""
    cells = list(filter(None, chain(*rows)))
    kind = kind_of(cells[0])
    return all(kind_of(c) == kind for c in cells) and is_wide(rows) and are_different_words(cells)


def _over_its_columns(header: Row, body: list[Row], names: tuple[str, ...]) -> Row:
    """R numbers the rows, and gives that column no label. So its header is one cell short."""
    if (
        not body
        or {*map(len, body)} != {len(header) + 1}
        or not all(r[0].isdecimal() for r in body)
    ):
        return header
    words = word_columns(columns_of(body))
    places = [n for n, cell in enumerate(header) if label_of(cell) in names]
    if any(n in words and n + 1 in words for n in places):
        raise unclear(header, body)
    return ["", *header] if any(n + 1 in words for n in places) else header


def named(column: str | None) -> tuple[str, ...]:
    """Return the header that the user asked for, if any."""
    return () if not column or column == ALL or column.isdecimal() else (label_of(column),)


def in_batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    return iter(lambda: list(islice(rows, SAMPLE)), [])
