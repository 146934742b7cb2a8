"""Find a calendar's header, and which of its columns holds what."""

import re
from collections.abc import Callable

from ..dictionaries.readers.cells import HALF, NEARLY_ALL, Row, is_sorted, share_of
from ..dictionaries.readers.columns import pick_column
from ..dictionaries.readers.dates import is_year, looks_dated
from ..errors import PoopleError
from ..graph import ParTable
from ..prose import listed
from ..spelling import is_word, letters

_MOST_TITLES = 20
_COLUMNS = ("number", "date", "word", "par", "routes", "ladder")
_NUMBER_LABELS = ("no", "no.", "nr", "#", "puzzle", "day")
_TARGET_LABEL = re.compile(r"(?i)^(target|goal|end|to|finish|destination)\b").match
_WHOLE = re.compile(r"#?(\d{1,18}|\d{1,3}(?:,\d{3}){1,5})(\.0?)?").fullmatch


def whole(cell: str) -> int | None:
    return int(found[1].replace(",", "")) if (found := _WHOLE(cell)) else None


def find_columns(
    rows: list[Row], pars: ParTable, column: str | int | None
) -> tuple[Row, list[Row], dict[str, int], dict[int, str]]:
    """Return the header, the rows of puzzles, and the place of each column that we know.

    A header that names a column settles it. Only the other columns are known by what they hold.
    Last come any unused columns that may number the puzzles, with the heading that would say so.
    """

    def fits(cell: str) -> bool:
        return is_word(cell) and len(letters(cell)) == pars.graph.length

    if not rows:
        raise PoopleError("is empty. A shell's > empties a file before it can be read: use --out.")
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    # What a column holds is judged low down, away from any title and header.
    columns = list(zip(*rows[(len(rows) + 1) // 3 :], strict=True))
    variety = [len(set(cells)) for cells in columns]
    dated = [n for n, cells in enumerate(columns) if share_of(cells, looks_dated) >= HALF]
    worded = [n for n, cells in enumerate(columns) if share_of(cells, fits) >= HALF]
    first = next((n for n, row in enumerate(rows[:_MOST_TITLES], 1) if _is_header(row)), 0)
    if not first and not worded:
        raise PoopleError(
            f"has no column of words as long as the target, {pars.target}. Give the --target that "
            "its puzzles lead to."
        )
    first = first or _first_puzzle(
        rows, min(dated, default=None), max(worded, key=variety.__getitem__), fits
    )
    header, rows = rows[first - 1] if first else [""] * width, rows[first:]
    if not rows:
        raise PoopleError("has no puzzles.")
    labels = [label.lower() for label in header]
    if not labels[-1] and "date" in labels and dated == [labels.index("date") + 1]:
        # R numbers the rows, and gives that column no label.
        header, labels = ["", *header[:-1]], ["", *labels[:-1]]
    named = {name: [n for n, label in enumerate(labels) if label == name] for name in _COLUMNS}
    named["target"] = [n for n in worded if _TARGET_LABEL(labels[n])][:1]
    free = [n for n in range(width) if not any(n in places for places in named.values())]
    named["date"] = [n for n in named["date"] if any(row[n] for row in rows)]
    named["date"] = named["date"] or [n for n in free if n in dated]
    counting = [n for n in free if n not in dated and share_of(columns[n], _WHOLE) >= HALF]
    distinct = [n for n in counting if variety[n] > NEARLY_ALL * len(columns[n])]
    labelled = [n for n in distinct if labels[n] in _NUMBER_LABELS or (n == 0 and not first)]
    # Without dates, numbers set the order of play, and a table's index must not.
    index = [n for n in distinct if labels[n] == "index" and named["date"]]
    # A column headed day may be the day of the month.
    is_sure = named["number"] or any(labels[n] != "day" for n in labelled)
    named["number"] = named["number"] or labelled or index
    unused = [] if is_sure else [n for n in counting if n not in named["number"]]
    if not named["word"]:
        worded = [n for n in worded if n in free] or worded
        # Labels such as "easy" repeat, and start words do not.
        likely = [n for n in worded if 2 * variety[n] > max(variety[each] for each in worded)]
        named["word"] = [_pick_words(header, rows, likely, column)]
    if not named["date"]:
        _refuse_split_dates(columns, free)
    if not named["date"] and not named["number"]:
        _refuse_unclear_order(header, rows, free, named["word"][0])
    for name, places in named.items():
        if len(places) > 1:
            both = listed((f"{n + 1} ({header[n] or rows[0][n]})" for n in places), joint="or")
            raise PoopleError(
                f"may have each puzzle's {name} in column {both}. Head the right one “{name}”, "
                "and no other."
            )
    # --extend may renumber a column headed number, so that heading is the last resort.
    headings = {
        n: "puzzle" if n in distinct and not labelled else "number"
        for n in unused
        if variety[n] > HALF * len(columns[n])
    }
    return header, rows, {name: places[0] for name, places in named.items() if places}, headings


def _refuse_split_dates(columns: list[tuple[str, ...]], free: list[int]) -> None:
    for first in (n for n in free if n + 1 in free and n + 2 in free):
        parts = columns[first : first + 3]
        has_years = all(map(is_year, parts[0])) or all(map(is_year, parts[2]))
        if has_years and all(looks_dated(" ".join(cells)) for cells in zip(*parts, strict=True)):
            raise PoopleError(
                f"has each date spread over columns {first + 1} to {first + 3}. Put the date in "
                "one column, written as 2026-06-14."
            )


def _refuse_unclear_order(header: Row, rows: list[Row], free: list[int], words: int) -> None:
    """Numbers that all differ may be the order of play, if unheaded or beside sorted words."""
    for place in free:
        numbers = [number for row in rows if (number := whole(row[place])) is not None]
        is_shuffled = len(set(numbers)) == len(rows) and numbers != sorted(numbers)
        if is_shuffled and (not header[place] or is_sorted([row[words] for row in rows])):
            raise PoopleError(
                f"has numbers in column {place + 1} that may give the puzzles' order. If they "
                "do, head that column “number”. If not, head it “par” or delete it."
            )


def _is_header(row: Row) -> bool:
    """WORD and DATE are words too, and may be a puzzle's."""
    names = {cell.lower() for cell in row}.intersection(_COLUMNS)
    return len(names) > 1 and not any(looks_dated(cell) or _WHOLE(cell) for cell in row)


def _pick_words(header: Row, rows: list[Row], likely: list[int], column: str | int | None) -> int:
    if not likely:
        raise PoopleError("has no column of start words. Head that column “word”.")
    try:
        asked = column if len(likely) > 1 else None
        return pick_column(header, rows, likely, asked, "start words", "--column")
    except PoopleError as error:
        raise PoopleError(f"{error} If one has targets, note that a game has one target.") from None


def _first_puzzle(
    rows: list[Row], dates: int | None, words: int, fits: Callable[[str], bool]
) -> int:
    """Return how many rows are titles and a header."""
    for number, row in enumerate(rows):
        is_start = fits(row[words]) and row[words].lower() != "word"
        if dates is None:
            is_puzzle = is_start or (fits(row[words]) and number > 0)
            # A slip in the first word must not pass for a header.
            is_puzzle |= is_word(row[words]) and any(map(_WHOLE, row))
        else:
            is_puzzle = looks_dated(row[dates]) and sum(map(bool, row)) > 1
            is_puzzle |= is_start and not row[dates][:1].isalpha()
        if is_puzzle:
            return number
    return len(rows)
