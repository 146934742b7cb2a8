"""Decide how a text file is laid out, once for the whole file, and read it that way."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from itertools import filterfalse, pairwise
from typing import NamedTuple

from ..errors import PoopleError
from ..spelling import compose, is_word
from .entries import Entries, case_of, is_number, share_of
from .headings import below_licence, heading_length, is_page_furniture, is_sentence, is_title
from .tables import HEADERS, find_header, is_label, read_table, sample_columns, word_columns

_DELIMITERS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar"}
_COMMENT = r"(?m)#(?<!\S#)(?![,;\t])(?<![,;\t] #).*|//(?<!\S//).*|/\*(?s:.{0,9999}?)\*/"
_NUMBER_FIRST = r"^\s*(?:[-*•]|#?\d[\d.,]*[.):]?)\s+"
_NUMBER_LAST = r"[\s:=]+\(?-?\d[\d.,eE%-]*\)?\s*$"
_QUOTES = "\"'“”‘’[]"
_SAMPLE_LINES = 300
_FEW_LINES = 4
_LONGEST_HEADING = 400


class Layout(NamedTuple):
    name: str
    fits: Callable[[str], bool]
    entries: Callable[[list[str]], list[str]]


def read_text(text: str, column: str | None, is_table: bool) -> Entries:
    """Return the entries of a text file. `is_table` says that its name ends in .csv or .tsv."""
    text = compose(text).rstrip("\x1a")
    uncommented = re.sub(_COMMENT, "", text) if "#" in text or "/" in text else text
    lines = uncommented.splitlines()
    sample = _body_sample(lines)
    if not sample:
        raise PoopleError("is empty." if not text.strip() else "has nothing but comments.")
    flagged = share_of(sample, re.compile(r"\w+/\w+\b").match)
    if flagged > (0.1 if lines[0].strip().isdigit() else 0.5):
        raise PoopleError(
            "is a Hunspell dictionary of stems, which lacks plurals and other forms. "
            "Expand it with Hunspell's unmunch, or use a full word list."
        )
    if delimiter := _find_delimiter(lines, sample, column):
        kind = f"{_DELIMITERS[delimiter]}-separated table"
        # Only whole lines are comments here, since a cell may hold a # of its own.
        kept = [line for line in text.splitlines() if not re.match(r"\s*(#(?![,;\t])|//)", line)]
        return read_table(_split(kept, delimiter), column, kind)
    if is_table and share_of(sample, lambda line: len(_tokens(line)) == 1) > 0.5:
        return read_table([[line.strip().strip('"')] for line in lines], column, "table")
    return _read_lines(lines, sample, column)


def _read_lines(lines: list[str], sample: list[str], column: str | None) -> Entries:
    top, numbers = lines[:_LONGEST_HEADING], []
    for pattern in (_NUMBER_FIRST, _NUMBER_LAST):
        if share_of(sample, re.compile(pattern).search) > 0.6:
            numbers.append(re.compile(pattern))
            sample = [numbers[-1].sub("", line) for line in sample]
            lines = [numbers[-1].sub("", line) for line in lines]
    layout = _choose_layout(sample)
    if column and layout.name == "many words a line":
        return read_table([_tokens(line) for line in lines], column, "space-separated table")
    fitting = [
        layout.fits(line.strip())
        and all(number.search(whole) for number in numbers)
        and not (numbers and is_title(whole))
        for line, whole in zip(lines, top, strict=False)
    ]
    start = heading_length(top, fitting)
    name = layout.name + (", with a number or bullet" if numbers else "")
    return Entries(layout.entries(lines[start:]), name, sum(map(bool, map(str.strip, top[:start]))))


def _body_sample(lines: list[str]) -> list[str]:
    """Return lines that are typical of the list itself, not of a title or licence above it."""
    head = below_licence([*filterfalse(is_page_furniture, lines[:_LONGEST_HEADING])])
    rest = lines[_LONGEST_HEADING :: len(lines) // _SAMPLE_LINES + 1]
    if len(later := [line for line in rest if line.strip()]) > _SAMPLE_LINES // 6:
        return later
    head = head + later or [line for line in lines if line.strip()][:_SAMPLE_LINES]
    if len(head) > 2 and [line.lstrip()[:2].istitle() for line in head[:9]] == [True] + [
        False
    ] * len(head[1:9]):
        head = head[1:]  # only the title starts with a capital and goes on in small letters
    prose = [
        number
        for number, line in enumerate(head)
        if is_title(line) or (is_sentence(line) and not line.isupper())
    ]
    below = head[prose[-1] + 1 :] if prose else head
    if 2 * len(below) > len(head) or share_of(below, _is_bare) == 1:
        return below
    untitled = [line for line in head if not is_title(line)] or head
    return untitled[-max(len(head) // 2, _FEW_LINES) :]


def _is_bare(line: str) -> bool:
    return sum(not is_number(token) for token in _tokens(line)) == 1


def _tokens(line: str) -> list[str]:
    return [token for part in re.split(r"[\s,;|]+", line) if (token := part.strip(_QUOTES))]


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    # With tabs or bars, a stray quote is text: it must not swallow the lines after it.
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        try:
            padded = (line.rstrip(" ") for line in lines)
            rows = csv.reader(
                padded, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True
            )
            return [[cell.strip().strip('"') for cell in row] for row in rows]
        except csv.Error:
            continue
    return [line.split(delimiter) for line in lines]


def _find_delimiter(lines: list[str], sample: list[str], column: str | None) -> str | None:
    """Return the delimiter of a table, or None if the lines are something else."""
    top = [line for line in lines[:_LONGEST_HEADING] if line.strip()] or sample
    for delimiter in _DELIMITERS:
        headed = [row for row in _split(top, delimiter) if len(row) > 1]
        if share_of(sample, lambda line, mark=delimiter: mark in line) <= 0.5:  # type: ignore[misc]
            # A quoted cell may run over several lines.
            if len(headed) > 1 and '"' in "".join(top) and find_header(headed[:1], HEADERS):
                return delimiter
            continue
        rows = _split(sample, delimiter)
        is_defined = delimiter != "\t" and share_of(sample, _is_capital_then_definition) > 0.5
        if column and not is_defined:
            return delimiter
        if _is_run_of_words(rows, headed, sample):
            return None
        if len(headed) and find_header(headed, HEADERS):
            return delimiter
        if word_columns(sample_columns(rows)) and not is_defined:
            return delimiter
    return None


def _is_run_of_words(rows: list[list[str]], top: list[list[str]], sample: list[str]) -> bool:
    """Tell words that merely wrap onto new lines from columns of words, which are ambiguous."""
    cells = [cell.strip(_QUOTES) for row in rows for cell in row if cell]
    widths = {sum(map(bool, row)) for row in rows}
    if share_of(cells, lambda cell: " " in cell or is_number(cell)) > 0.1 or widths == {1}:
        return False
    if len(rows) == 1:
        return not all(map(is_label, cells))
    if max(widths) <= 2 or len(set(cells)) < 0.8 * len(cells):
        return False
    is_uniform = _common_length(cells) is not None and {*map(len, top[0])} <= {0, len(cells[0])}
    if is_uniform or _is_in_order(cells) or len(rows[-1]) < len(rows[0]) == max(map(len, top)):
        return True
    return not find_header(top, HEADERS) and (", " in sample[0] or max(widths) > 4)


def _is_in_order(words: list[str]) -> bool:
    return share_of(pairwise(words), lambda pair: pair[0].lower() <= pair[1].lower()) >= 0.9


def _common_length(words: list[str]) -> int | None:
    length, times = Counter(map(len, words)).most_common(1)[0]
    return length if times >= 0.9 * len(words) else None


def _head(line: str) -> str:
    return line.split(None, 1)[0].rstrip(":,")


def _is_capital_then_definition(line: str) -> bool:
    head, *rest = line.split(None, 1)
    return is_word(_head(head)) and head.isupper() and "".join(rest) != "".join(rest).upper()


def _has_headwords(sample: list[str]) -> bool:
    """Return whether the first words of uneven lines share a length or an order that others lack."""
    rows = [row for line in sample if len(row := _tokens(line)) > 1]
    if len(rows) < 3 or len({len(row) for row in rows[:-1]}) == 1:
        return False
    firsts, seconds = [row[0] for row in rows], [row[1] for row in rows]
    is_sorted = len(rows) > 3 and _is_in_order(firsts) and not _is_in_order(seconds)
    return is_sorted or _common_length(firsts) is not None


def _choose_layout(sample: list[str]) -> Layout:
    sample = [line for line in sample if line.strip()]
    tokens = [token for line in sample for token in _tokens(line) if not is_number(token)]
    if share_of(sample, _is_capital_then_definition) > 0.25:
        return _definitions(sample)
    if not tokens or share_of(sample, lambda line: len(_tokens(line)) < 2) > 0.5:
        quoted = share_of(sample, lambda line: line.strip()[0] in _QUOTES) > 0.5
        return Layout(
            "a word a line",
            lambda line: len(line.split()) == 1 and any(map(str.isalpha, line)),
            (lambda lines: [line.strip().strip(_QUOTES) for line in lines]) if quoted else list,
        )
    length = _common_length(tokens)
    # A definition repeats itself or reads as a sentence; a few lines of words may by chance.
    is_prose = share_of(sample, is_sentence) > 0.5 and (len(sample) > 1 or "." in sample[0])
    is_wordy = is_prose or len(set(tokens)) < 0.75 * len(tokens) or _has_headwords(sample)
    is_marked = share_of(sample, re.compile(r"^\s*\S+(:\s|\s+[-–—=:(\[])").search) > 0.5
    if is_marked or (is_wordy and length is None and not _is_in_order(tokens)):
        return _definitions(sample, is_marked)
    return _many_words(sample, tokens)


def _many_words(sample: list[str], tokens: list[str]) -> Layout:
    cases, lengths = set(map(case_of, tokens)), set(map(len, tokens))

    def fits(line: str) -> bool:
        words = [token for token in _tokens(line) if not is_number(token)]
        if is_title(line, strictly=True):
            return False
        if line in map(str.strip, sample) or (len(words) > 3 and _is_in_order(words)):
            return True
        is_like = share_of(words, lambda w: case_of(w) in cases) > 0.75 and (
            len(lengths) > 1 or share_of(words, lambda w: len(w) in lengths) > 0.5
        )
        return is_like and not (is_sentence(line) and line.endswith((".", ":")))

    def entries(lines: list[str]) -> list[str]:
        # A page number or a heading among the words stays whole, and is skipped for its spaces.
        return [e for line in lines for e in ([line] if is_page_furniture(line) else _tokens(line))]

    return Layout("many words a line", fits, entries)


def _definitions(sample: list[str], is_marked: bool = False) -> Layout:
    heads = [_head(line) for line in sample]
    case, times = Counter(map(case_of, heads)).most_common(1)[0]
    is_regular = times >= 0.9 * len(heads) and len(set(heads)) >= 0.9 * len(heads)
    is_alone = len(heads) < 3 and not is_marked and case == "mixed"
    if not (is_marked or case == "upper" or _is_in_order(heads) or is_regular) or is_alone:
        raise PoopleError("looks like running text, not a word list. Put one word on each line.")

    has_small_letters = not "".join(sample).isupper()

    def fits(line: str) -> bool:
        head = _head(line) if line else ""
        is_like = case_of(head) == case or times < 0.9 * len(heads)
        is_shouted = has_small_letters and line.isupper() and is_sentence(line)
        return is_word(head) and is_like and not is_shouted and not is_title(line)

    def entries(lines: list[str]) -> list[str]:
        # A line that is indented, where entries are not, goes on with the definition above it.
        indented = share_of(sample, lambda line: line[0].isspace()) > 0.5
        return [
            _head(line)
            for line in lines
            if line.strip() and (indented or not line[0].isspace() or fits(line.strip()))
        ]

    return Layout("a word, then its definition", fits, entries)
