"""Read a designer's calendar, which may have been through a spreadsheet, against its game."""

import re
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from ..dictionaries.files import File, file_name, naming
from ..dictionaries.readers.columns import pick_column
from ..dictionaries.readers.dates import looks_dated, read_dates
from ..dictionaries.readers.entries import Row, share_of
from ..dictionaries.readers.formats import read_rows
from ..errors import PoopleError
from ..graph import ParTable
from ..prose import listed, printable
from ..spelling import compose, is_word, letters, list_capitals

_NUMBER_LABELS = ("number", "no", "no.", "nr", "#", "puzzle", "day", "id")
_TARGET_LABEL = re.compile(r"(?i)^(target|goal|end|to|finish|destination)\b").match
_WHOLE = re.compile(r"#?(\d{1,18})(\.0?)?").fullmatch


class SavedDay(NamedTuple):
    """One row, as the file has it. `others` are the designer's own columns."""

    row: int
    number: int
    day: date
    word: str
    par: int | None
    routes: int | None
    ladder: str
    others: dict[str, str]


def read_calendar(
    file: File, start: date | None, pars: ParTable, column: str | int | None = None
) -> list[SavedDay]:
    """Return a file's days in order. Below its header, a row is a puzzle or the file is refused."""
    with naming(file_name(file)):
        header, rows, places = _table(file, pars, column)

        def cells(name: str) -> Row:
            return [row[places[name]] if name in places else "" for row in rows]

        if ("date" in places) == (start is not None):
            raise PoopleError(
                "has dates, so leave out --start." if start else "has no dates: give --start DATE."
            )
        days = (
            [start + timedelta(n) for n in range(len(rows))] if start else read_dates(cells("date"))
        )
        words, numbers = _words(cells("word"), pars), _numbers(cells("number"), days)
        ends = cells("target") + [each.split()[-1] for each in cells("ladder") if each]
        _require_target(ends, pars)
        for what, values in (("date", days), ("number", numbers)):
            ((value, times),) = Counter(values).most_common(1)
            if times > 1:
                raise PoopleError(f"has the {what} {value} in {times} rows. Keep one puzzle a day.")
    used = {place for name, place in places.items() if name != "target"}
    own = {label or f"column {n + 1}": n for n, label in enumerate(header) if n not in used}
    own = {label: place for label, place in own.items() if any(row[place] for row in rows)}
    others = [{label: row[place] for label, place in own.items()} for row in rows]
    figures = map(_whole, cells("par")), map(_whole, cells("routes")), cells("ladder")
    saved = map(SavedDay, range(1, len(rows) + 1), numbers, days, words, *figures, others)
    return sorted(saved, key=lambda each: each.day)


def _table(
    file: File, pars: ParTable, column: str | int | None
) -> tuple[Row, list[Row], dict[str, int]]:
    """Return the header, the rows of puzzles, and the place of each column that we know."""

    def fits(cell: str) -> bool:
        return is_word(cell := compose(cell)) and len(letters(cell)) == pars.graph.length

    rows = [row for row in read_rows(file.data, file_name(file)) if any(row)]
    if not rows:
        raise PoopleError("is empty. A shell's > empties a file before it can be read: use --out.")
    if max(map(len, rows)) == 1:
        rows = [row[0].split() for row in rows]
    if len(rows) == 1 and all(map(fits, rows[0])):
        rows = [[word] for word in rows[0]]
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    # What a column holds is judged low down, away from any title and header.
    columns = list(zip(*rows[(len(rows) + 1) // 3 :], strict=True))
    variety = [len(set(cells)) for cells in columns]
    dated = [n for n, cells in enumerate(columns) if share_of(cells, looks_dated) >= 0.5]
    worded = [n for n, cells in enumerate(columns) if share_of(cells, fits) >= 0.5]
    if not worded:
        raise PoopleError(
            f"has no column of words as long as the target, {pars.target}. Give the --target that "
            "its puzzles lead to."
        )
    places = {"date": max(dated, key=variety.__getitem__)} if dated else {}
    first = _first_puzzle(rows, places.get("date"), max(worded, key=variety.__getitem__), fits)
    header, rows = rows[first - 1] if first else [""] * width, rows[first:]
    if not rows:
        raise PoopleError("has no puzzles.")
    for place, label in enumerate(header):
        if _TARGET_LABEL(label) and place in worded:
            places["target"] = place
        elif label.lower() in ("par", "routes", "ladder"):
            places[label.lower()] = place
    for place, cells in enumerate(columns):
        is_labelled = header[place].lower() in _NUMBER_LABELS or (place == 0 and not first)
        counts_up = share_of(cells, _WHOLE) >= 0.5 and variety[place] > 0.9 * len(cells)
        if is_labelled and counts_up and place not in dated:
            places.setdefault("number", place)

    worded = [place for place in worded if place != places.get("target")] or worded
    # Labels such as "easy" repeat, and start words do not.
    likely = [n for n in worded if 2 * variety[n] > max(variety[each] for each in worded)]
    try:
        asked = column if len(likely) > 1 else None
        places["word"] = pick_column(header, rows, likely, asked, "start words", "--column")
    except PoopleError as error:
        raise PoopleError(f"{error} If one has targets, note that a game has one target.") from None
    return header, rows, places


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


def _words(cells: Row, pars: ParTable) -> Row:
    for row, cell in enumerate(map(compose, cells), 1):
        if not is_word(cell) or len(letters(cell)) != pars.graph.length:
            raise PoopleError(
                f"has “{printable(cell[:40])}” in row {row}, which is not a word as long as the "
                f"target, {pars.target}. Mend that row or delete it."
            )
    alphabet = pars.graph.dictionary.alphabet
    return alphabet.spell(list_capitals("\n".join(cells), alphabet.is_turkish)).split()


def _whole(cell: str) -> int | None:
    return int(found[1]) if (found := _WHOLE(cell)) else None


def _numbers(cells: Row, days: list[date]) -> list[int]:
    """Return each puzzle's number. One that the file lacks follows from the order of the days."""
    places = {day: place for place, day in enumerate(sorted(days))}
    given = list(zip(map(_whole, cells), days, strict=True))
    first = next((number - places[day] for number, day in given if number is not None), 1)
    return [first + places[day] if number is None else number for number, day in given]


def _require_target(ends: Row, pars: ParTable) -> None:
    targets = sorted({pars.graph.dictionary.alphabet.spell(end) for end in ends if end})
    if len(targets) > 1:
        raise PoopleError(
            f"has puzzles with different targets ({listed(targets, 3)}), and a game has one. "
            "Keep the rows of one target."
        )
    if targets and targets != [pars.target]:
        raise PoopleError(
            f"has puzzles that lead to {targets[0]}, not to {pars.target}. "
            f"Give --target {targets[0]}, and the -d that they were made for."
        )
