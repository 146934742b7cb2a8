"""Check a calendar's cells against its game, and make a day of each row."""

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..dictionaries.readers.cells import Row
from ..errors import PoopleError
from ..graph import ParTable
from ..prose import listed, printable
from ..spelling import is_word, letters, list_capitals
from .columns import whole
from .dates import read_dates
from .written_ladders import split_ladder, targets_of


class SavedDay(NamedTuple):
    """One puzzle, as the file has it. `row` counts the puzzles from 1.

    On a day to come, `word` may be blank. A `number` that the file lacks follows the day before's.
    `own_columns` are the headers of the user's own columns that have something in this row.
    `blanks` are those of number, par, routes and ladder that the file has, and this row lacks.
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

    def is_unfinished(self, target: str) -> bool:
        """Return whether its ladder stops short, which makes it the designer's work in progress."""
        return bool(self.ladder) and target not in self.ladder

    def fits(self, *tables: ParTable | None) -> bool:
        """Return whether it can be played in any of some lists, at the par that it has."""
        pars = {table.par_if_any(self.word) for table in tables if table} - {None}
        return bool(pars) and self.par in {None, *pars}


def read_days(
    columns: dict[str, Row], own: list[Row], start: date | None, today: date, pars: ParTable
) -> list[SavedDay]:
    def cells(name: str) -> Row:
        return columns.get(name) or [""] * len(columns["word"])

    rows = range(1, len(columns["word"]) + 1)
    if "date" in columns:
        days = read_dates(cells("date"))
        if start and start > min(days):
            raise PoopleError(f"has dates from {min(days)}, not {start}, so leave out --start.")
    elif start:
        # Numbers give the order of the days, where every row has one.
        given = [number for cell in cells("number") if (number := whole(cell)) is not None]
        order = np.argsort(given if len(given) == len(rows) else rows, kind="stable").argsort()
        days = [start + timedelta(place) for place in order.tolist()]
    else:
        raise PoopleError("has no dates: give --start DATE.")
    words, numbers = _words(cells("word"), days, today, pars), _numbers(cells("number"), days)
    written = [split_ladder(c, pars, w) for c, w in zip(cells("ladder"), words, strict=True)]
    ladders = [each.steps for each in written]
    for labels, each in zip(own, written, strict=True):
        labels += ["ladder"] if each.has_note else []
    _require_target(cells("target") + targets_of(written, pars.target), pars)
    # Beside its date, a day to come can be numbered anew.
    fixed = [
        n for n, day in zip(numbers, days, strict=True) if day <= today or "date" not in columns
    ]
    for what, values in (("date", days), ("number", fixed)):
        for value, times in Counter(values).most_common(1):
            if times > 1:
                raise PoopleError(f"has the {what} {value} in {times} rows. Keep one puzzle a day.")
    ours = [name for name in ("number", "par", "routes", "ladder") if name in columns]
    blanks = [[name for name in ours if not columns[name][row - 1]] for row in rows]
    figures = map(whole, cells("par")), map(whole, cells("routes")), ladders, own, blanks
    return sorted(map(SavedDay, rows, numbers, days, words, *figures), key=lambda each: each.day)


def _words(cells: Row, days: list[date], today: date, pars: ParTable) -> Row:
    for row, (cell, day) in enumerate(zip(cells, days, strict=True), 1):
        if not cell and day <= today:
            raise PoopleError(
                f"has no word in row {row}, and that day ({day}) has started. Type the word that "
                "was played, or delete the row."
            )
        if cell and (not is_word(cell) or len(letters(cell)) != pars.graph.length):
            raise PoopleError(
                f"has “{printable(cell[:40])}” in row {row}, which is not a word as long as the "
                f"target, {pars.target}. Mend it. On a day to come, you can leave the word blank "
                "to have one dealt."
            )
    alphabet = pars.graph.dictionary.alphabet
    return alphabet.spell(list_capitals("\n".join(cells), alphabet.is_turkish)).split("\n")


def _numbers(cells: Row, days: list[date]) -> list[int]:
    """Return each puzzle's number. One that the file lacks follows from the order of the days."""
    given = dict(zip(days, map(whole, cells), strict=True))
    numbers = _counted_on(sorted(days), given)
    return [numbers[day] for day in days]


def _counted_on(
    days: list[date], given: Mapping[date, int | None], taken: Collection[int] = ()
) -> dict[date, int]:
    """Return each day's number: the one given, or the next after the day before's that is free."""
    own = [given.get(day) for day in days]
    firsts = (max(n - place, min(n, 1)) for place, n in enumerate(own) if n is not None)
    numbers, following, used = {}, next(firsts, 1), set(taken)
    for day, number in zip(days, own, strict=True):
        while number is None and following in used:
            following += 1
        numbers[day] = following if number is None else number
        used.add(numbers[day])
        following = numbers[day] + 1
    return numbers


def numbers_with(
    saved: list[SavedDay], new: list[date], today: date, may_renumber: bool
) -> dict[date, int]:
    """Return the number of each saved day, and of each new one.

    Saved days keep theirs, if those rise with the dates and leave room. Otherwise, where they
    `may_renumber`, the days to come count on from the last that has started.
    """
    days = sorted([*new, *(each.day for each in saved)])
    played = {each.day: each.number for each in saved if each.day <= today}
    own = played | {each.day: each.number for each in saved if "number" not in each.blanks}
    numbers = _counted_on(days, own, own.values())
    ahead = [*numbers.values()][max(0, len(played) - 1) :]
    is_rising = all(a < b for a, b in pairwise(ahead)) and len(set(numbers.values())) == len(days)
    if is_rising or not may_renumber:
        return numbers
    return _counted_on(days, played or {days[0]: min(ahead)}, played.values())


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
