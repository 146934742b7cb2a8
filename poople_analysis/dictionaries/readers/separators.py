"""Find what parts the cells of a text file: a word list's, a calendar's or an edit's."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from .cells import HALF, SAMPLE, share_of
from .dates import LONG_DATE

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_QUOTED = re.compile(r"""(?<![^\t;,|\n]) *"(?:[^"]++|"")*+" *(?![^\t;,|\r\n])""")
_LONE_QUOTE = re.compile(r"""(?<![^\t;,|\n]) *" *(?![^\t;,|\r\n])""")
_is_between_dittos = re.compile(
    r"""(?s)(?=.*\n) *" *(\r?\n.*[\t;,|]|[\t;,|].*[\t;,|\n]) *" *"""
).fullmatch


def has_dittos(text: str) -> bool:
    """Return whether two quotes that are each a cell by itself would pass for one quoted cell.

    They do enclose a note if half of the lines after the first have too many cells to be rows.
    """
    quoted = _QUOTED.finditer(text) if '"' in text else ()
    spans = [cell for cell in quoted if _is_between_dittos(cell[0])]
    if not spans:
        return False
    rows = _QUOTED.sub("x", text).split("\n")
    mark = find_separator(rows[:SAMPLE]) or "\t"
    most = max(row.count(mark) for row in rows)
    for span in spans:
        line_end = text.find("\n", span.end())
        inside = span[0] + _QUOTED.sub("x", text[span.end() : line_end if line_end > 0 else None])
        if share_of(inside.split("\n")[1:], lambda line: line.count(mark) <= most) > HALF:
            return True
    return False


def without_dittos(text: str) -> str:
    """Return a table's text with any quotes that stand for "the same again" as real ditto marks."""
    return _LONE_QUOTE.sub("〃", text) if has_dittos(text) else text


def find_separator(lines: Iterable[str]) -> str:
    """Return the mark that stands equally often in the most rows, outside quotes and dates.

    It must be in the first row, or in most. Of two that tie, a tab wins, or else the sooner.

    >>> find_separator(["1,cold,a|b", "2,cord,a|b|c"]), find_separator(["cold", "cord", "a,b"])
    (',', '')
    """
    text = LONG_DATE.sub("x", _QUOTED.sub("x", "\n".join(lines)))
    rows = [row for row in text.splitlines() if row.strip()]
    scores = {}
    for mark in SEPARATORS:
        counts = Counter(row.count(mark) for row in rows if mark in row)
        if counts and (mark in rows[0] or 2 * counts.total() > len(rows)):
            # A comma within a number, such as 1,5, does not count as coming sooner.
            last = re.sub(r"\d,\d", "000", next(row for row in reversed(rows) if mark in row))
            scores[mark] = max(counts.values()), mark == "\t", -(last + mark).index(mark)
    return max(scores, key=scores.__getitem__, default="")


def a_row_a_line(text: str) -> str:
    """Return a table's text with a space for each line break within a quoted cell."""

    def flat(cell: re.Match[str]) -> str:
        beside = text[cell.start() - 1 : cell.start()] + text[cell.end() : cell.end() + 1]
        return cell[0].replace("\n", " ") if SEPARATORS.keys() & set(beside) else cell[0]

    return _QUOTED.sub(flat, text) if '"' in text else text


def quoted_rows(lines: Iterable[str], mark: str) -> "Reader":
    """Return a strict reader, which drops the spaces round a quoted cell, and no others."""
    padded = re.compile(rf'(?<![^{mark}]) *("(?:[^"]|"")*") *(?![^{mark}\r\n])')
    bare = (padded.sub(r"\1", line) if ' "' in line or '" ' in line else line for line in lines)
    return csv.reader(bare, delimiter=mark, strict=True)


def quotes_pair_up(lines: Iterable[str], mark: str) -> bool:
    """Quotes that do not are text: a stray one must not swallow the lines after it."""
    try:
        for _ in quoted_rows(lines, mark):
            pass
    except csv.Error:
        return False
    return True
