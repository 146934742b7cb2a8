"""Read lines that have no separator: a word each, a word and its definition, or many words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain, filterfalse

from ...errors import PoopleError
from ...prose import printable
from .cells import HALF, NEARLY_ALL, VARIED, Row, is_sorted, kind_of, share_of, texts_of, variety
from .columns import is_one_list, unclear
from .entries import ALL, NO_WORD, Entries
from .headers import HEADERS, find_heading, is_wide
from .tables import named, read_table

# A cell ends at a space or a separator, or where a number or a mark is set tight against a word.
_BREAK = re.compile(
    r"\s(?:#(?!\d)|//).*|[\s;|=]+?|,(?!\d)|(?<!\d)[,:]|(?<=\d)[.):](?=[^\W\d])|(?<=\w)[*+]+(?![^\W\d])"
)
_WRAPPING = re.compile(r"""^[\[({]*(?:['"“‘`](.*)['"”’`]|(.*?))[\])}]*$""")
_is_masked = re.compile(r"\*\*+").fullmatch
_is_defined = re.compile(r"[\W\d]*\w+\s*(:|\s[-–—=]\s)").match
# Given a number of lines to skip, it yields the rest of the file's, a batch at a time.
Batches = Callable[[int], Iterable[str]]


def cells_of(line: str) -> Row:
    """Return a line's words and numbers, without bullets, quotes or brackets.

    >>> cells_of("1.poop"), cells_of("- ['poop', 'loop']"), cells_of("aback*2,2,3")
    (['1', 'poop'], ['poop', 'loop'], ['aback', '2,2,3'])
    """
    if all(part.isalpha() or part.isdecimal() for part in line.split()):
        return line.split()  # which is much quicker
    parts = (_WRAPPING.sub(r"\1\2", part) for part in _BREAK.split(line))
    return [part for part in parts if any(map(str.isalnum, part)) or _is_masked(part)]


def read_lines(top: list[str], batches: Batches, column: str | None, is_sheet: bool) -> Entries:
    """Return the entries of a file that starts with the `top` lines."""
    if not (rows := {n: row for n, line in enumerate(top) if (row := cells_of(line))}):
        raise PoopleError("has nothing but comments and blank lines.")
    filled = list(rows.values())
    is_plain = share_of(filled, lambda row: len(texts_of(row)) > 1) < HALF
    names = [*named(column), *(HEADERS if is_sheet and is_plain else ())]
    # Above a word a line, a line of several words is one title, and no row of cells.
    judged = filled if is_wide(filled) else [[" ".join(row)] for row in filled]
    length, header = find_heading(judged, names)
    heading = filled[:length]
    skipped = [*rows][len(heading) - 1] + 1 if heading else 0
    lines = [top[n] for n in rows if n >= skipped] or [""]
    flush = [line for line in lines if not line[:1].isspace()] or lines
    sample = list(map(_words_of, flush))
    is_numbered = share_of(sample, _has_number) >= HALF
    rest = (cells_of(line) for part in batches(skipped) for line in part.split("\n"))

    def whole_line(line: str) -> str:
        return " ".join(texts_of(cells_of(line)) if is_numbered else cells_of(line))

    def first_word(line: str) -> str:
        goes_on = line[:1].isspace() and not lines[0][0].isspace() and not is_numbered
        return NO_WORD if goes_on and line.strip() else "".join(texts_of(cells_of(line))[:1])

    if is_plain:
        found = Entries("a word a line", batches(skipped), tidy=whole_line)
    elif column and column != ALL:
        return read_table(rest, column, "a table with spaces", False, header).below(heading)
    elif not column and _has_definitions(flush, sample):
        found = Entries("a word and its definition", batches(skipped), tidy=first_word)
    else:
        found = Entries("many words a line", _every_word(batches(skipped), sample, bool(column)))
    place = next((n for n, cell in enumerate(sample[-1]) if texts_of([cell])), 0)
    return found._replace(heading=heading, header=header, rows=rest, place=place)


def _words_of(line: str) -> Row:
    return cells_of(line.removesuffix("."))


def _has_number(row: Row) -> bool:
    return len(texts_of(row)) < len(row)


def _has_definitions(lines: list[str], rows: list[Row]) -> bool:
    """Lines start with different words, and a mark, capitals or repetition sets the rest apart."""
    texts = [words for row in rows if (words := texts_of(row))]
    heads, tails = [words[0] for words in texts], [word for words in texts for word in words[1:]]
    if variety(heads) < (1 - NEARLY_ALL if is_sorted(heads) else NEARLY_ALL):
        return False
    in_capitals = share_of(heads, str.isupper) >= NEARLY_ALL and share_of(tails, str.isupper) < HALF
    return in_capitals or share_of(lines, _is_defined) >= NEARLY_ALL or variety(tails) < VARIED


def _every_word(batches: Iterable[str], sample: list[Row], is_asked: bool) -> Iterable[Row]:
    """Return the words of lines that are one list, or that the user says are.

    A page number or a running title has a number or another case. It stays whole, and is skipped.
    """
    is_numbered = share_of(sample, _has_number) >= HALF
    cases = Counter(map(kind_of, texts_of(chain(*sample))))
    usual = {case for case, times in cases.items() if times >= NEARLY_ALL * cases.total()}

    def is_title(row: Row) -> bool:
        is_other_case = len(row) > 1 and bool(usual) and usual.isdisjoint(map(kind_of, row))
        return not is_asked and (is_other_case or (_has_number(row) and not is_numbered))

    def entries(row: Row) -> Row:
        return [" ".join(row)] if is_title(row) else texts_of(row)

    listed = list(filterfalse(is_title, sample))
    if not is_asked and not is_one_list(listed, is_sheet=False):
        raise unclear([], sample, has_columns=len({*map(len, sample)}) == 1)
    if (
        not is_asked
        and len(widths := {*map(len, listed[1:-1])}) == 1
        and len(listed[0]) < min(widths)
    ):
        raise PoopleError(
            f"starts with “{printable(' '.join(listed[0])[:70])}”, which may be a title. If it is, "
            "put # in front of it. If not, give --column all."
        )
    return ([w for line in part.split("\n") for w in entries(_words_of(line))] for part in batches)
