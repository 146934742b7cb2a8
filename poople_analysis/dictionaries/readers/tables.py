"""Rows of cells, from any format. The list starts at the first run of rows of the usual shape."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain, groupby, islice

from ...errors import PoopleError
from ..suggestions import close_names
from .columns import ambiguous, choose_column, columns_of, word_columns
from .entries import ENOUGH_WORDS, NO_WORD, Entries, Row, is_number, is_wordlike, kind_of, share_of

ALL = "all"
TOP_ROWS = 400
_NAMES = ("word", "words")
_NO_NUMBER = re.compile(r"(?i)n/?a|nan|null|none|-?inf(inity)?|\W*|#.*").fullmatch


def read_table(
    rows: Iterable[Row],
    sample: list[Row],
    column: str | None,
    kind: str,
    is_spaced: bool = False,
    is_sheet: bool = True,
    header: Row | None = None,
) -> Entries:
    """Return the words of some rows, of which `sample` are typical.

    `is_sheet` says that they were saved as a table, and so are unlikely to be a wrapped list.
    """
    rows = iter(rows)
    top, sample = list(islice(rows, TOP_ROWS)), list(filter(any, sample))
    if not sample:
        raise PoopleError("is empty.")
    body = _typical(sample)
    is_named = column is not None and column != ALL and not column.isdecimal()
    names = [str(column).lower()] if is_named else _NAMES
    try:
        place, refusal = None if column == ALL else choose_column(body, is_spaced, is_sheet), None
    except PoopleError as error:
        place, refusal = min(word_columns(columns_of(body)), default=0), error
    fits = _fits_list(body) if place is None else _fits_columns(body, place, is_sheet)
    start, header = (0, header) if header else (_heading_length(top, fits), [])
    # Among more of the same list, WORD is no header.
    is_table = place is not None and (not refusal or len(body) >= ENOUGH_WORDS)
    is_table |= is_named or (is_sheet and len(sample) > 1 and len(sample[0]) == len(sample[-1]))
    above = next(filter(any, reversed(top[:start])), [])
    is_headed = len(above) == len(body[-1]) and all(above)
    for number, row in enumerate(top[: start + 3] if is_table and not header else []):
        is_unlike = number < start or not fits(row) or (number == start and not is_headed)
        if is_unlike and _names_columns(row, body, names, is_sheet):
            header, start = row, number + 1
            break
    if place is not None and (is_headed or (not is_spaced and len(above) > 1)):
        header = header or above
    # In a title such as "My Word List", the words only look like columns.
    choices = word_columns(columns_of(body)) if is_spaced and not is_named else range(len(header))
    labels = [cell.lower() if n in choices else "" for n, cell in enumerate(header)]

    # One --column serves all of a run's files, and a plain list has no column to pick.
    has_columns = share_of(body, lambda row: len(row) > 1) > 0.1
    if column and column.isdecimal() and has_columns:
        place = int(column) - 1
        if not 0 <= place < (width := max(map(len, sample))):
            raise PoopleError(f"has no column {column}: they run from 1 to {width}.")
    elif column != ALL and (named := [labels.index(name) for name in names if name in labels]):
        place = named[0]
    elif is_named and has_columns:
        close = close_names(str(column), filter(None, header or sample[0]))
        raise PoopleError(f"has no column named {column}. {close}")
    elif refusal and column and column.isdecimal() and not has_columns:
        place = 0
    elif refusal:
        raise refusal

    rest, headings = chain(top[start:], rows), sum(map(any, top[:start]))
    batches = iter(lambda: list(islice(rest, 300)), [])
    if place is None:
        is_page = _is_page_line(body)
        whole = ([[" ".join(row)] if is_page(row) else row for row in rows] for rows in batches)
        cells = ([cell for cell in chain(*rows) if not is_number(cell)] for rows in whole)
        return Entries(f"{kind}, every word", cells, headings)
    words = ([entry_of(row, place, any(row)) for row in rows] for rows in batches)
    title = f" ({header[place]})" if len(header) > 1 and any(header[place : place + 1]) else ""
    layout = f"{kind}, column {place + 1}{title}" if len(body[-1]) > 1 else kind
    return Entries(layout, words, headings, 0, header, rest, place, start)


def entry_of(row: Row, place: int, has_text: bool) -> str:
    return (row[place] if len(row) > place else "") or (NO_WORD if has_text else "")


def _typical(sample: list[Row]) -> list[Row]:
    """Return the rows without those that could outvote a short list: a title, a page number."""
    has_numbers = share_of(sample[len(sample) // 2 :], _has_number) > 0.5
    body = [row for row in sample if _has_number(row) == has_numbers]
    shapes = [({*map(kind_of, filter(None, row))}, sum(map(bool, row))) for row in body[:3]]
    is_title = len(body) > 2 and (shapes[0][0] != shapes[1][0] or shapes[0][1] < shapes[1][1])
    return body[is_title:]


def _has_number(row: Row) -> bool:
    return any(map(is_number, row))


def _usual(cells: Iterable[str], trait: Callable[[str], object] = kind_of) -> set[object]:
    """Return the values of a trait that more than a stray cell has."""
    counts = Counter(map(trait, set(cells)))
    fewest = max(1 + (counts.total() > 5), counts.total() // 50)
    return {value for value, times in counts.items() if times >= fewest}


def _fits_columns(body: list[Row], place: int, is_sheet: bool) -> Callable[[Row], bool]:
    columns = columns_of(body)
    kinds = [_usual(cells) | {*map(kind_of, cells[len(cells) // 2 :])} for cells in columns]
    lengths = [{*map(len, cells[1:])} for cells in columns]
    lengths = [usual if len(usual) == 1 and is_sheet else {*range(99)} for usual in lengths]
    numeric = [n for n, cells in enumerate(columns) if share_of(cells, is_number) > 0.9]
    is_single = share_of(body, lambda row: sum(map(bool, row)) == 1) > 0.5

    def fits(row: Row) -> bool:
        cells = row + [""] * len(columns)
        figures = [cells[n] for n in numeric]
        if not is_wordlike(cells[place]) or (is_single and is_number(cells[0])):
            return not is_single and any(map(is_number, figures)) and bool(row and row[0])
        if any(map(is_number, figures)) or (is_single and not is_sheet and len(row) == 1):
            return True
        notes = [n for n, cell in enumerate(cells[: place + 2]) if cell and n not in numeric]
        is_usual = all(kind_of(cells[n]) in kinds[n] for n in notes if n < len(kinds))
        # One word of an odd length is no sign of a header; a whole row of them is.
        is_usual &= len(notes) < 2 or any(
            len(cells[n]) in lengths[n] for n in notes if n < len(kinds)
        )
        is_full = is_single or bool(numeric) or sum(map(bool, row)) > 1 or not is_sheet
        return (
            is_usual and is_full and all(map(_NO_NUMBER, figures)) and bool(row[0] or not numeric)
        )

    return fits


def _fits_list(body: list[Row]) -> Callable[[Row], bool]:
    cells = [cell for row in body for cell in row if is_wordlike(cell)]
    kinds, lengths, widths = _usual(cells), _usual(cells, len), {*map(len, body[:-1])}

    def fits(row: Row) -> bool:
        words = [cell for cell in row if cell and not is_number(cell)]
        odd = [
            kind_of(w) not in kinds
            or (len(cells) > 7 and len(lengths) == 1 and {len(w)} != lengths)
            for w in words
        ]
        if len(widths) == 1 and len(row) in widths:
            return not all(kind_of(word) not in kinds for word in words)
        if not words or 2 * sum(odd) > len(odd) or kind_of(words[0]) not in kinds:
            return False
        is_short = len(widths) == 1 and len(row) < min(widths) and row not in body
        if is_short and len(cells) + len(row) < ENOUGH_WORDS:
            raise ambiguous("has what may be a title above rows of words", row)
        return not (is_short and len(body) > 3)

    return fits


def _is_page_line(body: list[Row]) -> Callable[[Row], bool]:
    """A page number or a running title among the words stays whole, and so is skipped."""
    has_numbers = _has_number(body[0])
    kinds = _usual(next(filter(is_wordlike, row), "") for row in body)
    return lambda row: (
        (not has_numbers and _has_number(row))
        or (
            len(body) > 5
            and len(row) > 1
            and share_of(filter(is_wordlike, row), lambda c: kind_of(c) not in kinds) > 0.7
        )
    )


def _names_columns(row: Row, body: list[Row], names: Iterable[str], is_sheet: bool) -> bool:
    """WORD is an entry like any other beside a number, a definition or a label."""
    others = [(n, cell) for n, cell in enumerate(row) if cell and cell.lower() not in names]
    is_entry = any(
        is_number(cell) or len(cell.split()) > 3 or sum(r[n : n + 1] == [cell] for r in body) > 1
        for n, cell in others
    )
    is_short = is_sheet or 0 < len(others) < max(map(len, body)) == min(map(len, body))
    is_full = bool(others) or sum(map(bool, body[-1])) == 1 or not any(row[:1])
    return len(others) < sum(map(bool, row)) and is_full and is_short and not is_entry


def _heading_length(rows: list[Row], fits: Callable[[Row], bool]) -> int:
    start = run = 0
    groups = groupby(range(len(rows)), lambda number: any(rows[number]))
    for paragraph in [list(numbers) for has_text, numbers in groups if has_text][:-1]:
        if share_of(paragraph, lambda number: fits(rows[number])) < 0.5:
            start, run = paragraph[-1] + 1, 0
        elif (run := run + len(paragraph)) >= 3:
            break
    filled = [number for number in range(start, len(rows)) if any(rows[number])]
    return next((number for number in filled if fits(rows[number])), min(filled, default=0))
