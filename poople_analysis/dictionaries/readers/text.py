"""Read a text file: drop its comments and any notice, and hand it on as a table or as lines."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice, pairwise

from ...errors import PoopleError
from ...prose import count
from ...spelling import compose
from .cells import HALF, SAMPLE, Row, columns_of, is_number, share_of, texts_of
from .columns import is_grid, word_columns
from .entries import LETTER, Entries
from .headers import HEADERS, find_heading, is_wide
from .lines import cells_of, read_lines
from .separators import SEPARATORS, a_row_a_line, find_separator, quotes_pair_up, without_dittos
from .tables import read_table

_HASH = r"#(?![,;\t\d]|N/A|[A-Z/0]+[!?])"  # but not a header, a rank or a spreadsheet's error
_COMMENT_LINE = re.compile(rf"(?m)^[ \t]*(?:(?:{_HASH}|//|sep=|```).*|/\*(?s:(?!\n/\*).)*?\*/)")
_FLAGGED = re.compile(r"(?m)^[^\W\d][^\s/,;|]*/\S+(\s+\w\w:.*|\s*)$")
_is_sentence = re.compile(r"\w \w.*[.:]\s*$").search
_LETTER_LINE = re.compile(r"(?m)^[^\w\n]*[^\W\d_][^\w\n]*$")
_is_markdown_rule = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+").fullmatch
_is_underline = re.compile(r"\s*[=-]{3,}\s*").fullmatch
# In characters: what is read at a time, and the most of a line that the layout is judged by.
_BATCH = 30_000
# In lines. The GNU licence has under this many.
_LONGEST_NOTICE = 700


def read_text(text: str, column: str | None, is_sheet: bool) -> Entries:
    """Return the entries of a text file. `is_sheet` says that it was saved as a table."""
    if not text or text.isspace():
        raise PoopleError("is empty.")
    text = text.rstrip("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    written, text = text, a_row_a_line(without_dittos(text))
    joined = written.count("\n") - text.count("\n") if '"' in written else 0
    text = _COMMENT_LINE.sub("", text) if any(mark in text for mark in "#/=`") else text
    text = text.lstrip("\n")
    top, letters = _top(text), 0
    _refuse_hunspell(text, top)
    if _has_letter_headings(top):
        text, letters = _LETTER_LINE.subn("", text)
        top = _top(text)
    skipped = _notice_length(top)
    notice, top = [[line] for line in top[:skipped] if line.strip()], top[skipped:]
    found = _read_body(_without(text, skipped), top, column, is_sheet)
    if joined:  # a stray quote may have run on over rows
        found = found._replace(
            layout=f"{found.layout}, with {count(joined, 'line break')} in quotes"
        )
    return found.below(notice).with_skipped(letters, LETTER)


def _top(text: str) -> list[str]:
    return [line[:_BATCH] for line in islice(_lines(text), _LONGEST_NOTICE + SAMPLE)]


def _read_body(text: str, top: list[str], column: str | None, is_sheet: bool) -> Entries:
    # In Markdown, the header is the row above the rule.
    rule = next((n for n, line in enumerate(top) if n and _is_markdown_rule(line)), 0)
    if rule and "|" in top[rule - 1] and "|" not in "".join(top[: rule - 1]):
        (header,) = _split([top[rule - 1]], "|", False)
        rows = _split(_lines(_without(text, rule + 1)), "|", False)
        titles = [[line] for line in top[: rule - 1] if line.strip()]
        return read_table(rows, column, "a table with bars", True, header).below([*titles, header])
    if mark := find_separator(top):
        is_quoted = '"' in text and quotes_pair_up(map(str.rstrip, _lines(text)), mark)
        split = partial(_split, mark=mark, is_quoted=is_quoted)
        sample = [row for row in split(top) if any(row)]
        # As Excel's "Text (Tab delimited)" is. In a mere grid of words, WORD is no header.
        is_sheet |= mark == "\t" and is_wide(sample) and not is_grid(sample)
        if _is_table(sample, is_sheet):
            kind = f"a table with {SEPARATORS[mark]}"
            return read_table(split(_lines(text)), column, kind, is_sheet)
    return read_lines(top, lambda more: _batches(_without(text, more)), column, is_sheet)


def _has_letter_headings(lines: list[str]) -> bool:
    """A line of one letter is a word only in a list that has mostly one word a line."""
    filled = list(filter(str.strip, lines))
    rest = [line for line in filled if not _LETTER_LINE.match(line)]
    return (
        len(filled) - len(rest) > 1 and share_of(rest, lambda s: texts_of(cells_of(s))[1:]) > HALF
    )


def _is_table(rows: list[Row], may_start_with_phrase: bool) -> bool:
    """A mark parts cells only if it leaves a column of words, and is not within a definition."""
    is_within = share_of(rows, lambda row: " " in row[0]) > HALF and not may_start_with_phrase
    return bool(word_columns(columns_of(rows))) and not is_within


def _split(lines: Iterable[str], mark: str, is_quoted: bool) -> Iterator[Row]:
    rows: Iterable[Row] = (line.removesuffix(".").split(mark) for line in lines)
    if is_quoted:
        rows = csv.reader(lines, delimiter=mark, skipinitialspace=True)
    return ([cell if cell.isalnum() else _tidied(cell.strip()) for cell in row] for row in rows)


def _tidied(cell: str) -> str:
    return cell if cell.isalpha() or is_number(cell) else " ".join(cells_of(cell))


def _refuse_hunspell(text: str, top: list[str]) -> None:
    """Most of its words have flags after a slash; or some do, and it starts with their number."""
    stated = int(first) if top and re.fullmatch(r"\d{1,9}", first := top[0].strip()) else 0
    is_counted = stated and HALF <= text.count("\n") / stated <= 2 and _FLAGGED.search(text)
    if is_counted or share_of(top, _FLAGGED.match) > HALF:
        raise PoopleError(
            "is a Hunspell dictionary of stems, which lacks plurals and other forms. "
            "Expand it with Hunspell's unmunch, or use a full word list."
        )


def _notice_length(lines: list[str]) -> int:
    """Return how many lines stand above the list.

    Those are a first line that is underlined or ends in a colon; and paragraphs of sentences,
    unless the list's own lines end in full stops too.
    """
    filled = [n for n, line in enumerate(lines) if any(map(str.isalnum, line))]
    if len(filled) < 2:
        return 0
    ends = [
        n + 1
        for n, following in pairwise(filled)
        if following > n + 1 and n < _LONGEST_NOTICE and _is_sentence(lines[n])
    ]
    end = max(ends, default=0)
    is_prose = share_of(filter(str.strip, lines[:end]), lambda line: " " in line.strip()) > HALF
    below = [line for line in lines[end:] if line.strip()]
    if is_prose and share_of(below, _is_sentence) < HALF and not _are_rows(lines[:end], below):
        return end
    first = filled[0]
    return first + 1 if lines[first].endswith(":") or _is_underline(lines[first + 1]) else 0


def _are_rows(above: list[str], below: list[str]) -> bool:
    """Lines that part into cells as the table below does are more of it, unless it is headed."""
    if not (mark := find_separator(below)):
        return False
    table = [row for row in _split(below, mark, is_quoted=False) if any(row)]
    if table and set(HEADERS) & {cell.lower() for cell in find_heading(table, HEADERS).header}:
        return False
    rows = [row for row in _split(above, mark, is_quoted=False) if any(row)]
    return is_wide(rows) and share_of(rows, lambda row: " " not in row[0]) > HALF


def _batches(text: str) -> Iterator[str]:
    """Yield the text in parts of whole lines."""
    start = 0
    while start < len(text):
        if (end := text.find("\n", start + _BATCH)) < 0:
            end = len(text)
        yield compose(text[start:end])
        start = end + 1


def _lines(text: str) -> Iterator[str]:
    return chain.from_iterable(part.split("\n") for part in _batches(text))


def _without(text: str, lines: int) -> str:
    return "".join(text.split("\n", lines)[lines:]) if lines else text
