"""Read a text file in the one layout that its typical lines have."""

import re
from itertools import filterfalse

from ..errors import PoopleError
from ..spelling import compose
from .delimited import DELIMITERS, find_delimiter, split_rows
from .entries import Entries, is_number, share_of
from .headings import below_licence, heading_length, is_page_furniture, is_sentence, is_title
from .line_layouts import MANY_WORDS, choose_layout
from .tables import read_table
from .tokens import (
    tokens_of,
)

_COMMENT = r"(?m)#(?<!\S#)(?![,;\t])(?<![,;\t] #).*|//(?<!\S//).*|^/\*(?s:(?!\n/\*).)*?\*/"
_NUMBER_FIRST = r"^\s*(?:[-*•]|#?\d[\d.,]*[.):]?)\s+"
_NUMBER_LAST = r"(?<![\s:=])[\s:=]+\(?-?\d[\d.,eE%-]*\)?\s*$"
_SAMPLE_LINES = 300
_FEW_LINES = 4
_LONGEST_HEADING = 400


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
    if delimiter := find_delimiter(lines[:_LONGEST_HEADING], sample, column):
        kind = f"{DELIMITERS[delimiter]}-separated table"
        # Only whole lines are comments here, since a cell may hold a # of its own.
        kept = [line for line in text.splitlines() if not re.match(r"\s*(#(?![,;\t])|//)", line)]
        return read_table(split_rows(kept, delimiter), column, kind)
    if is_table and share_of(sample, lambda line: len(tokens_of(line)) == 1) > 0.5:
        return read_table([[line.strip().strip('"')] for line in lines], column, "table")
    return _read_lines(lines, sample, column)


def _read_lines(lines: list[str], sample: list[str], column: str | None) -> Entries:
    top, numbers = lines[:_LONGEST_HEADING], []
    for pattern in (_NUMBER_FIRST, _NUMBER_LAST):
        if share_of(sample, re.compile(pattern).search) > 0.6:
            numbers.append(re.compile(pattern))
            sample = [numbers[-1].sub("", line) for line in sample]
            lines = [numbers[-1].sub("", line) for line in lines]
    layout = choose_layout(sample)
    if column and layout.name == MANY_WORDS:
        return read_table([tokens_of(line) for line in lines], column, "space-separated table")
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
    capitalised = [line.lstrip()[:2].istitle() for line in head[:9]]
    if len(head) > 2 and capitalised[0] and not any(capitalised[1:]):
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
    return sum(not is_number(token) for token in tokens_of(line)) == 1
