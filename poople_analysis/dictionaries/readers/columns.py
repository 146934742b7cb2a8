"""Where some rows have their words: in one column, or in every cell."""

import re
from collections.abc import Iterable
from itertools import chain

from ...commands import quoted
from ...errors import PoopleError
from ...prose import listed, printable
from .cells import (
    HALF,
    NEARLY_ALL,
    VARIED,
    Row,
    columns_of,
    is_sorted,
    is_wordlike,
    kind_of,
    label_of,
    share_of,
    texts_of,
    variety,
)
from .entries import NOT_READ, LayoutError

_is_phrase = re.compile(r"\D*[ <]\D*").fullmatch


def word_columns(columns: list[Row]) -> list[int]:
    """Return the columns that hold mostly single words, but not those of labels or sparse notes."""
    different = {
        place: len(set(filter(is_wordlike, cells)))
        for place, cells in enumerate(columns)
        if share_of(cells, is_wordlike) >= HALF and variety(cells) > 1 - NEARLY_ALL
    }
    return [place for place, words in different.items() if words > VARIED * max(different.values())]


def require_first(columns: list[Row], place: int) -> None:
    """After a column of such as "der Hund" or "dog (n)", plain words may be only translations."""
    if any(variety(c) > VARIED and share_of(c, _is_phrase) > HALF for c in columns[:place]):
        raise PoopleError(f"{NOT_READ} If column {place + 1} has them, give --column {place + 1}.")


def is_one_list(rows: list[Row], is_sheet: bool) -> bool:
    """Return whether rows of several words are one list, and not columns of different things.

    Its words do not repeat, and are in one row or in alphabetical order. Or else there are three
    or more a row, and they have one length, or fill a text file's lines up to a short last one.
    """
    rows = [texts for row in rows if (texts := texts_of(row))]
    words, widths = list(chain(*rows)), list(map(len, rows))
    is_varied = are_different_words(words) and are_different_words([row[0] for row in rows])
    if share_of(widths, lambda width: width > 1) < HALF or not is_varied:
        return False
    if is_sorted(words) or is_sorted(list(chain(*columns_of(rows)))):
        return True
    is_wrapped = not is_sheet and len(set(widths[:-1])) == 1 and widths[-1] < widths[0]
    return max(widths) > 2 and (len(rows) == 1 or len({*map(len, words)}) == 1 or is_wrapped)


def is_grid(rows: list[Row]) -> bool:
    """Return whether every cell, three or more a row, is another word of one length and case."""
    cells = list(filter(None, chain(*rows)))
    is_alike = len({(len(cell), kind_of(cell)) for cell in cells}) == 1
    return sum(map(bool, rows[0])) > 2 and is_alike and are_different_words(cells)


def are_different_words(cells: Row) -> bool:
    return min(variety(cells), share_of(cells, is_wordlike)) >= NEARLY_ALL


def offers(columns: Iterable[str]) -> str:
    return listed((f"--column {c if c.isalnum() else quoted([c])}" for c in columns), joint="or")


def unclear(header: Row, rows: list[Row], has_columns: bool = True) -> LayoutError:
    """Return the refusal of rows that no rule settles. It offers only what gives words."""
    places = word_columns(columns_of(rows)) if has_columns and (header or rows[1:]) else []
    first, ways = header or next(iter(rows), []), []
    numbers = offers(str(n + 1) for n in places)
    if places and (header or texts_of(first) != [*filter(None, first)]):  # a header has no number
        ways.append(f"Give {numbers}.")
    elif places and len(first) > places[-1] and all(first[n] for n in places):
        names = offers(first[n] for n in places)
        ways.append(f"If that row is a header, give {names}. If not, give {numbers}.")
    cells = texts_of(chain(*rows))
    if variety(cells) > VARIED and share_of(cells, is_wordlike) >= NEARLY_ALL:
        ways.append("If they all belong to your list, give --column all.")
    if not ways:
        return LayoutError(NOT_READ)
    what = "columns of words" if places else "words a line"
    cause = f"has several {what}, as in “{printable(' '.join(first)[:70])}”."
    return LayoutError(" ".join([cause, *ways]), [str(n + 1) for n in places])


def pick_column(
    header: Row,
    rows: list[Row],
    likely: list[int],
    asked: str | int | None,
    what: str,
    option: str,
    possible: list[int] | None = None,
) -> int:
    """Return the column that holds `what`: the one `asked` for, or else the only `likely` one."""
    labels, columns = header + [""] * max(map(len, rows)), columns_of(rows)
    if asked is None and len(likely) == 1:
        return likely[0]
    for place in possible or likely:
        if asked is not None and label_of(str(asked)) in (str(place + 1), label_of(labels[place])):
            return place
    choices = listed((f"{n + 1} ({labels[n] or columns[n][0]})" for n in likely), 12, "or")
    cause = "may have its" if asked is None else f"has no {what} in column {asked}. It may have"
    raise PoopleError(f"{cause} {what} in column {choices}. Say with {option} N.")
