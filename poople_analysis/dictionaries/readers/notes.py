"""Read the words of an edit, which is mostly a few lines typed by hand, with notes beside them."""

import re

from ...errors import PoopleError
from ...prose import printable
from ...spelling import is_word, letters
from .cells import Row, columns_of, is_wordlike, texts_of, unmarked
from .columns import pick_column, word_columns
from .entries import LayoutError
from .headers import HEADERS
from .tables import named

_COMMENT = re.compile(r"(^|\s)(#|//).*|^sep=.*")
_BULLET = re.compile(r"^\s*(?:[-*•–]|\d+[.)])\s*")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NOTE = re.compile(r"\s*:\s*|\s+[-–—]+\s+|\s*—\s*|\s+=\s+")
_BETWEEN = re.compile(r"[\s,;|]+")


def read_noted(
    rows: list[Row], change: str, length: int, column: str | None, is_sheet: bool
) -> tuple[Row, Row]:
    """Return the words to `change`, and any other entries. An unclear line is a LayoutError."""
    rows = [row for row in rows if _COMMENT.sub("", "".join(row))]
    if not rows:
        raise PoopleError("has no words in it.")
    header = [cell.lower() for cell in rows[0]]
    if "word" in header and "change" in header:  # as `poople mend` writes it
        records = [dict(zip(header, row, strict=False)) for row in rows[1:]]
        kinds = {record.get("change", "").lower() for record in records}
        if odd := kinds - {"add", "remove"}:
            raise PoopleError(f"has the change “{printable(min(odd))}”. Write add or remove.")
        if not all(each.get("word") for each in records):
            raise PoopleError("has a change with no word. Mend that row or delete it.")
        entries = [each["word"] for each in records if each["change"].lower() == change]
    elif column and column.isdecimal() and max(map(len, rows)) > 1:
        entries = [cell for row in rows for cell in row[int(column) - 1 :][:1]]
    elif {*HEADERS, *named(column)} & {*header} and (is_sheet or len(header) > 1):
        headed = [n for n, label in enumerate(header) if label in HEADERS]
        worded = word_columns(columns_of(rows))
        place_of = pick_column(rows[0], rows, headed or worded, column, "words", "--column", worded)
        entries = [row[place_of] for row in rows[1:] if len(row) > place_of]
    else:
        entries = _plain_entries(rows, length)
    entries = list(map(unmarked, entries))
    others = [entry for entry in texts_of(entries) if not _fits(entry, length)]
    return [entry for entry in entries if _fits(entry, length)], others


def _fits(entry: str, length: int) -> bool:
    return is_word(entry) and len(letters(entry)) == length


def _bare(row: Row) -> str:
    """Return a line without its comment, its bullet or what it has in brackets."""
    line = _BULLET.sub("", _COMMENT.sub("", ", ".join(filter(None, row))))
    return _BRACKETED.sub("", line).strip()


def _entries(text: str) -> Row:
    return [part.strip("\"'“”‘’`.:") for part in texts_of(_BETWEEN.split(text))]


def _plain_entries(rows: list[Row], length: int) -> Row:
    """A line is one word, perhaps with a note; or all the lines are a list of words, wrapped."""
    lines = []
    for row in rows:
        head, *note = _NOTE.split(_bare(row), maxsplit=1)
        entries, noted = _entries(head), _entries("".join(note))
        is_word_first = len(entries) == 1 and _fits(entries[0], length)
        if note and not noted and not is_word_first:
            continue  # a heading, such as "To remove:"
        # In "rare: pomp, coop" the words come last, and "Rare:" alone may be a heading.
        is_list = all(_fits(entry, length) for entry in noted) and len(noted) != 1
        if (note and (is_list or not is_word_first)) or not all(map(is_wordlike, entries)):
            raise _unclear(row)
        if entries:
            lines.append((row, entries))
    widths = [len(entries) for _, entries in lines]
    is_wrapped = min(widths[:-1] or widths or [0]) > 2
    for row, entries in lines:
        if len(entries) > 1 and not (is_wrapped and all(_fits(each, length) for each in entries)):
            raise _unclear(row)
    return [entry for _, entries in lines for entry in entries]


def _unclear(row: Row) -> LayoutError:
    line = printable(", ".join(filter(None, row))[:70])
    return LayoutError(
        f"has the line “{line}”, in which words and notes cannot be told apart. Write a word a "
        "line, with a dash before any note."
    )
