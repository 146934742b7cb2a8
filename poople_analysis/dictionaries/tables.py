"""Find the header and the column of words in a table, wherever the table came from."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from ..errors import PoopleError
from ..prose import listed
from ..spelling import compose, is_word
from .entries import Entries, case_of, is_number, share_of
from .suggestions import close_names

HEADERS = ("word", "words")
# These mark a header only with other evidence, since each is a word too.
_LABEL = (
    "words?|wordlist|term|entry|name|lemma|mot|wort|definition|meaning|count|frequency|rank|score"
    "|share|id|notes?"
)
_NO_NUMBER = r"|n/?a|nan|null|none|-?inf(inity)?|\W+|#.*"
_TOP_ROWS = 50
_SAMPLE_ROWS = 500

Rows = list[list[str]]


def read_table(rows: Rows, column: str | None, kind: str, has_header: bool = False) -> Entries:
    """Return the entries in the column that `column`, a known header or the content picks."""
    rows = [row for row in rows if any(map(str.strip, row)) and not row[0].startswith("# ")]
    if not rows:
        raise PoopleError("is empty.")
    top = [[compose(cell).strip() for cell in row] for row in rows[:_TOP_ROWS]]
    columns = sample_columns(rows)
    by_number = column is not None and column.isdecimal()
    named = find_header(top, HEADERS if column is None or by_number else (column.lower(),))
    start = named[0] + 1 if named else 1 if has_header else _first_data_row(top, columns)
    header = top[start - 1] if start else []

    if column is not None and by_number:
        place = int(column) - 1
        if not 0 <= place < max(map(len, rows)):
            raise PoopleError(f"has no column {column}: they run from 1 to {max(map(len, rows))}.")
    elif named:
        place = named[1]
    elif column is not None:
        names = [cell for cell in header or top[0] if cell]
        raise PoopleError(f"has no column named {column}. {close_names(column, names)}")
    else:
        place = _only_word_column(sample_columns(rows[start:]), header)
    entries = [row[place] for row in rows[start:] if len(row) > place]
    if entries[-1:] == ["Total"] and _stands_out("Total", entries[:-1][:_SAMPLE_ROWS], (case_of,)):
        entries.pop()
    title = f" ({header[place]})" if place < len(header) and header[place] else ""
    return Entries(entries, f"{kind}, column {place + 1}{title}", start)


def sample_columns(rows: Rows) -> Rows:
    """Return the filled cells of each column, from rows spread over the table."""
    sample = rows[:: len(rows) // _SAMPLE_ROWS + 1]
    return [
        [compose(row[place]).strip() for row in sample if len(row) > place and row[place].strip()]
        for place in range(max(map(len, sample), default=0))
    ]


def word_columns(columns: Rows) -> list[int]:
    """Return the columns of words, leaving out sparse notes and labels such as noun and verb."""
    variety = {
        place: len(set(filter(is_word, cells)))
        for place, cells in enumerate(columns)
        if share_of(cells, is_word) >= 0.5
    }
    return [place for place, words in variety.items() if 2 * words > max(variety.values())]


def find_header(top: Rows, names: tuple[str, ...]) -> tuple[int, int] | None:
    """Return the row and column of a header with one of these names, below any title."""
    width = Counter(sum(map(bool, row)) for row in top[len(top) // 2 :]).most_common(1)[0][0]
    for number, row in enumerate(top):
        places = [place for place, cell in enumerate(row) if cell.lower() in names]
        is_full = sum(map(bool, row)) >= min(width, 2) or not row[0]
        # Beside a number, WORD is an entry like any other.
        if places and is_full and not any(map(is_number, row)):
            return number, places[0]
        if is_full and any(map(is_word, row)) and (width == 1 or any(map(is_number, row))):
            break
        if number and is_full and all(top[number - 1][:2]) and any(map(is_word, top[number - 1])):
            break
    return None


def _first_data_row(top: Rows, columns: Rows) -> int:
    """Return how many rows are titles, or a header that no known name gives away."""
    words = word_columns(columns)
    numeric = [place for place, cells in enumerate(columns) if share_of(cells, is_number) >= 0.5]
    for number, row in enumerate(top):
        cells = dict(enumerate(row))
        own = [place for place in words if is_word(cells.get(place, ""))]
        figures = [cells.get(place, "") for place in numeric]
        has_figures = any(map(is_number, figures))
        if not own and not has_figures:
            continue
        if not has_figures and not all(re.fullmatch(_NO_NUMBER, cell.lower()) for cell in figures):
            return number + 1
        below = top[number + 1 :]
        # One word of an odd length is no sign of a header; a whole row of them is.
        traits = (case_of, len) if len(own) > 1 else (case_of,)
        unlike = [
            _stands_out(row[place], [r[place] for r in below if any(r[place : place + 1])], traits)
            for place in own
        ]
        signs = [
            *map(is_label, row),
            *[all(unlike)] * min(len(own), 2),
            bool(figures) and not any(figures),
            0 in numeric and not row[0],  # pandas leaves its index column unnamed
        ]
        if sum(signs) < 2 or (has_figures and row[0]):
            return number
        if sum(map(bool, row)) > 1 or len(columns) == 1:
            return number + 1
    return 0


def is_label(cell: str) -> bool:
    return bool(re.fullmatch(_LABEL, cell.lower()))


def _stands_out(word: str, others: list[str], traits: Iterable[Callable[[str], object]]) -> bool:
    """Return whether the others share a case or a length that this word lacks."""
    return any(
        len(shared := set(map(trait, others))) == 1 and trait(word) not in shared
        for trait in traits
    )


def _only_word_column(columns: Rows, header: list[str]) -> int:
    places = word_columns(columns)
    if not places:
        raise PoopleError("has no column of words. If one is, pick it with --column.")
    if len(places) > 1:
        titles = dict(enumerate(header))
        choices = listed(
            f"{place + 1} ({titles.get(place) or columns[place][0]})" for place in places
        )
        raise PoopleError(
            f"has words in columns {choices}. Pick one with --column, by number or name; "
            "to read them all, separate the words with spaces."
        )
    return places[0]
