"""Check a calendar's cells against its game, and make a day of each row."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from ..dictionaries.readers.cells import Row
from ..dictionaries.readers.dates import read_dates
from ..errors import PoopleError
from ..graph import ParTable
from ..prose import listed, printable
from ..spelling import is_word, letters, list_capitals
from .calendar_columns import whole
from .written_ladders import split_ladder, targets_of


class SavedDay(NamedTuple):
    """One puzzle, as the file has it. `row` counts the puzzles from 1.

    `own_columns` are the headers of the user's own columns that have something in this row.
    `blanks` are those of par, routes and ladder that the file has a column for, and the row lacks.
    """

    row: int
    number: int
    day: date
    word: str
    par: int | None
    routes: int | None
    ladder: list[str]
    own_columns: list[str]
    blanks: list[str]


def read_days(
    columns: dict[str, Row], own: list[Row], start: date | None, pars: ParTable
) -> list[SavedDay]:
    def cells(name: str) -> Row:
        return columns.get(name) or [""] * len(columns["word"])

    rows = range(1, len(columns["word"]) + 1)
    if "date" in columns:
        days = read_dates(cells("date"))
        if start not in (None, min(days)):
            raise PoopleError(f"has dates from {min(days)}, not {start}, so leave out --start.")
    elif start:
        # Numbers give the order of the days, where every row has one.
        given = [number for cell in cells("number") if (number := whole(cell)) is not None]
        order = np.argsort(given if len(given) == len(rows) else rows, kind="stable").argsort()
        days = [start + timedelta(place) for place in order.tolist()]
    else:
        raise PoopleError("has no dates: give --start DATE.")
    words, numbers = _words(cells("word"), pars), _numbers(cells("number"), days)
    written = [split_ladder(c, pars, w) for c, w in zip(cells("ladder"), words, strict=True)]
    ladders = [each.steps for each in written]
    for labels, each in zip(own, written, strict=True):
        labels += ["ladder"] if each.has_note else []
    _require_target(cells("target") + targets_of(written, pars.target), pars)
    for what, values in (("date", days), ("number", numbers)):
        ((value, times),) = Counter(values).most_common(1)
        if times > 1:
            raise PoopleError(f"has the {what} {value} in {times} rows. Keep one puzzle a day.")
    ours = [name for name in ("par", "routes", "ladder") if name in columns]
    blanks = [[name for name in ours if not columns[name][row - 1]] for row in rows]
    figures = map(whole, cells("par")), map(whole, cells("routes")), ladders, own, blanks
    return sorted(map(SavedDay, rows, numbers, days, words, *figures), key=lambda each: each.day)


def _words(cells: Row, pars: ParTable) -> Row:
    for row, cell in enumerate(cells, 1):
        if not is_word(cell) or len(letters(cell)) != pars.graph.length:
            raise PoopleError(
                f"has “{printable(cell[:40])}” in row {row}, which is not a word as long as the "
                f"target, {pars.target}. Mend that row or delete it."
            )
    alphabet = pars.graph.dictionary.alphabet
    return alphabet.spell(list_capitals("\n".join(cells), alphabet.is_turkish)).split()


def _numbers(cells: Row, days: list[date]) -> list[int]:
    """Return each puzzle's number. One that the file lacks follows from the order of the days."""
    places = {day: place for place, day in enumerate(sorted(days))}
    given = list(zip(map(whole, cells), days, strict=True))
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
