"""Tell a table's titles and header from its rows of words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .cells import (
    ENOUGH_TO_TELL,
    HALF,
    NEARLY_ALL,
    VARIED,
    Row,
    columns_of,
    is_number,
    is_sorted,
    is_wordlike,
    kind_of,
    label_of,
    share_of,
    variety,
)

HEADERS = ("word", "words")
# These are words too, so one of them marks a header only beside some other sign.
_is_label = re.compile(
    r"(?i)(word|term|text|name|answer|solution|lemma|mot|palabra|palavra)s?"
    r"|entry|wort|wörter|woord|parola"
).fullmatch
_is_side_label = re.compile(r"(?i)(note|comment|type|class|kind|definition|meaning)s?").fullmatch
_MOST_TITLES = 5
_has_latin = re.compile("[A-Za-z]").search
_is_blank = re.compile(r"(?i)n/?a|nan|null|none|-?inf(inity)?|\W*|#.+").fullmatch
# A header's labels have three words at most. Beside anything longer, WORD is being defined.
_is_definition = re.compile(r"(\S+\s+){3}").match


class Heading(NamedTuple):
    """How many rows stand above the words. The `header`, if there is one, is the last of them."""

    length: int
    header: Row


def find_heading(rows: list[Row], names: Sequence[str]) -> Heading:
    """Return the header, with any titles above it. It has one of the `names`, or stands out."""

    def has_name(row: Row) -> bool:
        is_entry = any(is_number(cell) or _is_definition(cell) for cell in row)
        is_labelled = len(row) == 2 and _is_label(row[0]) and _is_side_label(row[1])
        return bool(is_labelled) or (not is_entry and any(label_of(cell) in names for cell in row))

    wide = is_wide(rows)
    first = next(
        (n for n in range(min(len(rows), _MOST_TITLES)) if not _is_title(rows, n, wide)), 0
    )
    row, *below = rows[first:]
    if below and has_name(row):
        return Heading(first + 1, row)
    if below and (_heads_columns(row, below) if wide else _heads_one_column(row, below)):
        first += wide and has_name(below[0]) and _heads_columns(below[0], below[1:])
        return Heading(first + 1, rows[first])
    # With no header, a lone word may be a row that lacks its other cells.
    return Heading(first if wide and all(map(is_phrase, rows[:first])) else 0, [])


def is_wide(rows: list[Row]) -> bool:
    return share_of(rows, lambda row: sum(map(bool, row)) > 1) >= HALF


def is_phrase(row: Row) -> bool:
    return not is_wide([row]) and " " in "".join(row)


def _is_title(rows: list[Row], place: int, is_table: bool) -> bool:
    row = rows[place]
    is_lone = is_table and not is_wide([row])
    return is_phrase(row) or (is_lone and not _is_above_index(row, rows[place + 1 :]))


def _is_above_index(row: Row, below: list[Row]) -> bool:
    """pandas leaves the cell above its row numbers blank, and people write # there."""
    cells, *_ = columns_of(below) or [[]]
    is_index = len(cells) == len(below) and share_of(cells, str.isdecimal) >= NEARLY_ALL
    return row[0] in ("", "#") and is_index and not any(map(is_number, row))


def _heads_columns(row: Row, below: list[Row]) -> bool:
    """Some cell is of a kind or an alphabet that its column does not have.

    None may be a number above numbers. Beside a label, it is enough that a cell is new to a column
    that repeats itself.
    """
    pairs = [
        (cell, cells)
        for cell, cells in zip(row, columns_of(below), strict=False)
        if not _is_blank(cell) and len(cells) > HALF * len(below)
    ]
    fitting = {
        (kind_of(cell), kind_of(cell) in {kind_of(each) for each in cells if not _is_blank(each)})
        for cell, cells in pairs
    }
    if ("number", True) in fitting:
        return False
    is_new = any(cell not in cells and variety(cells) < VARIED for cell, cells in pairs)
    worded = [(cell, cells) for cell, cells in pairs if share_of(cells, is_wordlike) >= HALF]
    is_foreign = any(_has_latin(cell) and not any(map(_has_latin, cells)) for cell, cells in worded)
    is_unlike = is_foreign or not all(fits for _, fits in fitting)
    return is_unlike or _is_above_index(row, below) or (is_new and any(map(_is_label, row)))


def _heads_one_column(row: Row, below: list[Row]) -> bool:
    """It is alone in its case. People type a word on top in capitals or in small letters."""
    top, words = "".join(row), list(filter(is_wordlike, map("".join, below)))
    if not words or not is_wordlike(top) or kind_of(top) in {*map(kind_of, words)}:
        return False
    is_in_order = is_sorted(words) and top.lower() <= words[0].lower()
    is_heading = kind_of(top) == "mixed" and len(words) >= ENOUGH_TO_TELL and not is_in_order
    return is_heading or (bool(_is_label(top)) and not top.isupper())
