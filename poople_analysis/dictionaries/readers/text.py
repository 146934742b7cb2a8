"""Every text file is a table. Find its separator, from lines spread over the whole file."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, groupby, islice, pairwise

from ...errors import PoopleError
from ...spelling import compose
from .columns import columns_of, is_sorted, word_columns
from .entries import Entries, Row, is_number, share_of
from .tables import ALL, TOP_ROWS, entry_of, read_table

_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_COMMENT_LINE = re.compile(r"(?m)^[ \t]*(?:(?:#(?![,;\t\d])|//|sep=).*|/\*(?s:(?!\n/\*).)*?\*/)")
# A cell ends at a space or a separator, or where a number or a mark is set tight against a word.
_BREAK = re.compile(
    r"\s(?:#(?!\d)|//).*|[\s;|=]+?|,(?!\d)|(?<!\d)[,:]|(?<=\d)[.):](?=[^\W\d])|(?<=\w)[*+]+(?![^\W\d])"
)
_WRAPPING = re.compile(r"""^[\[({]*(?:['"“‘`](.*)['"”’`]|(.*?))[\])}]*$""")
# In characters: read at a time, searched for a heading, and sampled at each of twenty places.
_BATCH, _TOP, _WINDOW, _WINDOWS = 40_000, 120_000, 3000, 20
_LONGEST_LINE = 1_000_000
_FLAGGED = r"[^\s/]+/\S"


def read_text(text: str, column: str | None, is_sheet: bool) -> Entries:
    """Return the entries of a text file. `is_sheet` says that its name ends in .csv or .tsv."""
    if not text or text.isspace():
        raise PoopleError("is empty.")
    text = text.rstrip("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    text = _COMMENT_LINE.sub("", text) if any(mark in text for mark in "#/=") else text
    text = re.sub(r"\n{3,}", "\n\n", text) if "\n\n\n" in text[:_TOP] else text
    top = compose(text[:_TOP]).splitlines()
    prose = _prose_length(top)
    sample = top[prose:] if len(text) <= _TOP else _spread_sample(text) or top[prose:]
    filled = [line for line in sample if any(map(str.isalnum, line))]
    if not filled:
        raise PoopleError("has nothing but comments.")
    if _is_hunspell(text, filled):
        raise PoopleError(
            "is a Hunspell dictionary of stems, which lacks plurals and other forms. "
            "Expand it with Hunspell's unmunch, or use a full word list."
        )
    quoted = text if '"' in text else ""
    split, kind = _delimited(quoted, filled, is_sheet) or _spaced(filled, column == ALL)
    rows, is_spaced = split(chain.from_iterable(_batches(text, prose))), kind.endswith("spaces")
    # A quoted cell may run over several lines, and then a line is no row.
    has_quotes = quoted and not is_spaced
    typical = list(split(top[prose:] if has_quotes else filled))
    found = read_table(rows, typical, column, kind, is_spaced, is_sheet and not is_spaced)
    found = found._replace(heading_lines=found.heading_lines + sum(map(bool, top[:prose])))
    if has_quotes or (place := found.place) is None:
        return found

    def entries(lines: list[str]) -> list[str]:
        pairs = zip(split(lines), lines, strict=True)
        return [
            entry_of(row, place, any(row) or any(map(str.isalpha, line))) for row, line in pairs
        ]

    batches = _batches(text, prose + found.start)
    # In any layout, a line of nothing but letters is its own first cell, and needs no splitting.
    if place == 0:
        return found._replace(batches=batches, tidy=entries)
    return found._replace(batches=map(entries, batches))


def _is_hunspell(text: str, filled: list[str]) -> bool:
    """Such a file starts with its number of words, and some of those have flags after a slash."""
    if re.match(r"\s*\d+[ \t]*\n", text):
        flagged = len(list(islice(re.finditer(rf"\n{_FLAGGED}", text), 3)))
        return flagged == 3 or 10 * flagged > len(filled)
    return share_of(filled, re.compile(_FLAGGED).match) > 0.5


Splitter = tuple[Callable[[Iterable[str]], Iterator[Row]], str]


def _delimited(quoted: str, filled: list[str], is_sheet: bool) -> Splitter | None:
    """Return a separator that parts words, rather than lying within notes on them.

    `quoted` is the whole text, if that has quotes.
    """
    for mark, name in _SEPARATORS.items():
        # A comma within a number parts nothing.
        parts = re.compile(r"(?<!\d),|,(?!\d)" if mark == "," else re.escape(mark)).search
        if share_of(filled, parts) < (0.2 if quoted else 0.4):
            continue
        is_quoted = bool(quoted) and _quotes_pair_up(quoted, mark)
        is_numbered = share_of((_cells(x.split(mark)[0]) for x in filled), lambda c: c[1:]) > 0.4
        split = partial(_split, mark, is_quoted, is_numbered)
        rows = list(split(filled))
        columns = columns_of(rows)
        is_noted = share_of(columns[0], lambda cell: " " in cell) > 0.5 and not is_sheet
        if word_columns(columns) and not is_noted:
            return split, f"a table with {name}"
    return None


def _split(mark: str, is_quoted: bool, is_numbered: bool, lines: Iterable[str]) -> Iterator[Row]:
    rows: Iterable[Row] = (line.removesuffix(".").split(mark) for line in lines)
    if is_quoted:
        rows = csv.reader(lines, delimiter=mark, skipinitialspace=True)
    return (
        [cell if cell.isalpha() or cell.isdecimal() else _entry(cell, is_numbered) for cell in row]
        for row in rows
    )


def _spaced(filled: list[str], takes_all: bool) -> Splitter:
    rows = [_cells(line) for line in filled[len(filled) > 2 :]]
    texts = [[cell for cell in row if not is_number(cell)] for row in rows]
    several = share_of(texts, lambda row: len(row) > 1)
    # Lines of one word and of more may be one list, wrapped at a narrow width.
    width, words = max(map(len, filled)), list(chain(*texts))
    full = share_of(pairwise(filled), lambda two: len(f"{two[0]} {two[1].split()[0]}") >= width)
    is_wrapped = full == 1 or (several > 0.1 and is_sorted(words))
    if several > 0.5 or (is_wrapped and (several >= 0.5 or (several > 0 and len(words) > 9))):
        # A line that is indented, among words that repeat, goes on with the notes above it.
        is_flush = not takes_all and len(set(words)) < 0.8 * len(words)
        is_flush &= share_of(filled, lambda line: line[0].isspace()) < 0.9
        return (
            lambda lines: (
                [] if is_flush and line[:1].isspace() else _cells(line.removesuffix("."))
                for line in lines
            ),
            "a table with spaces",
        )
    has_numbers = share_of(rows, lambda row: any(map(is_number, row))) > 0.25

    def row_of(line: str) -> Row:
        runs = groupby(_cells(line), lambda cell: has_numbers and bool(is_number(cell)))
        return [
            cell for are_numbers, run in runs for cell in (run if are_numbers else [" ".join(run)])
        ]

    word = 1 if rows and rows[-1][:1] and is_number(rows[-1][0]) else 0

    def split(lines: Iterable[str]) -> Iterator[Row]:
        # A word and its count need no more thought.
        return (
            row
            if has_numbers
            and len(row := line.split()) == 2
            and row[word].isalpha()
            and row[1 - word].isdecimal()
            else row_of(line)
            for line in lines
        )

    return split, "a word a line"


def _cells(line: str) -> Row:
    """Return a line's words and numbers, without bullets, quotes or brackets.

    >>> _cells("1.poop"), _cells("- ['poop', 'loop']"), _cells("aback*2,2,3")
    (['1', 'poop'], ['poop', 'loop'], ['aback', '2,2,3'])
    """
    parts = (
        part if part.isalpha() else _WRAPPING.sub(r"\1\2", part) for part in _BREAK.split(line)
    )
    return [part for part in parts if any(map(str.isalnum, part))]


def _entry(cell: str, is_numbered: bool) -> str:
    if (cell := cell.strip()).isalpha() or is_number(cell) or len(cell) > 60:
        return cell
    return " ".join(part for part in _cells(cell) if not (is_numbered and is_number(part)))


def _batches(text: str, skipped: int = 0) -> Iterator[list[str]]:
    """Yield the lines after some, a batch at a time. An endless one is broken between two cells."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BATCH, start + _LONGEST_LINE)
        if end < 0:
            step = _WINDOW if len(text) > start + _LONGEST_LINE else len(text)
            end = next(re.compile(r"[\s,;|]|\Z").finditer(text, start + step)).start()
        lines = compose(text[start:end]).splitlines()
        yield lines[skipped:] if skipped else lines
        start, skipped = end + 1, max(0, skipped - len(lines))


def _spread_sample(text: str) -> list[str]:
    starts = range(_WINDOW, len(text) - _WINDOW, len(text) // _WINDOWS)
    windows = [compose(text[start : start + _WINDOW]).splitlines() for start in starts]
    return [line for window in windows for line in window[1:-1] or window[:1] if line]


def _prose_length(lines: list[str]) -> int:
    """Return how many lines are an underlined title, or paragraphs of sentences above the list."""
    last = max(number for number, line in enumerate(["x", *lines]) if any(map(str.isalnum, line)))
    ends = [
        number
        for number, (line, below) in enumerate(pairwise(lines[:last]), 1)
        if (re.search(r"\w \w.*[.:]\s*$", line) and not any(map(str.isalnum, below)))
        or (number == 1 and (line.endswith(":") or re.fullmatch(r"\s*[=-]{3,}\s*", below)))
    ]
    end = max(ends, default=0)
    # Definitions end in full stops too, but they go on to the end, and start alike.
    starts = {line.split()[0].isupper() or line.islower() for line in lines[:end] if line.strip()}
    is_notice = end < 3 or (False in starts and not lines[last - 1].rstrip().endswith("."))
    return end if end < TOP_ROWS and is_notice else 0


def _quotes_pair_up(text: str, mark: str) -> bool:
    """Quotes that do not are text: a stray one must not swallow the lines after it."""
    try:
        lines = map(str.rstrip, chain.from_iterable(_batches(text)))
        return (
            sum(1 for _ in csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True))
            > 0
        )
    except csv.Error:
        return False
