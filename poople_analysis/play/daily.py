"""A game's calendar, Poople's or a user's own: which puzzle runs when."""

import re
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from ..dictionaries.catalog import CALENDAR, CATALOG, read_download
from ..dictionaries.loading import file_name
from ..dictionaries.readings import Source, announce, naming, once, read_file
from ..errors import PoopleError
from ..graph import ParTable
from ..prose import count
from ..spelling import letters, typed_word

TARGET = "POOP"
FIRST_DAY = date(2025, 8, 14)
_TURNOVER = timedelta(hours=8)


class Puzzle(NamedTuple):
    number: int
    day: date
    start: str
    par: int | None


class Calendar(NamedTuple):
    """Puzzles in order of date. Poople's start again when they run out."""

    name: str
    puzzles: list[Puzzle]
    repeats: bool = False

    def numbered(self, number: int) -> Puzzle:
        first, last = self.puzzles[0], self.puzzles[-1]
        if self.repeats and last.number < number < 1_000_000:
            again = self.puzzles[number % len(self.puzzles)]
            return again._replace(number=number, day=first.day + timedelta(days=number))
        for puzzle in self.puzzles:
            if puzzle.number == number:
                return puzzle
        end = f", and the last #{last.number}" * (not self.repeats)
        raise PoopleError(f"There is no puzzle #{number}: the first is #{first.number}{end}.")

    def on(self, day: date) -> Puzzle:
        first, last = self.puzzles[0], self.puzzles[-1]
        if day < first.day:
            raise PoopleError(f"{day} is before puzzle #{first.number}, of {first.day}.")
        if self.repeats:
            return self.numbered((day - first.day).days)
        for puzzle in self.puzzles:
            if puzzle.day == day:
                return puzzle
        raise PoopleError(f"{self.name} has no puzzle on {day}. Its last is on {last.day}.")

    def up_to(self, day: date) -> list[Puzzle]:
        """Return every puzzle once: where it has repeated by that day, its latest turn."""
        if not self.repeats or day <= self.puzzles[-1].day:
            return self.puzzles
        end = self.on(day).number + 1
        return [self.numbered(number) for number in range(end - len(self.puzzles), end)]


def day_at(when: object = None) -> date:
    """Return the date of the puzzle that runs at a time (now, by default).

    A puzzle starts at 08:00 UTC. A bare date is itself, and a time with no zone is local.

    >>> day_at("2026-06-14T07:59Z").isoformat()
    '2026-06-13'
    """
    text = str(datetime.now(UTC) if when is None else when).strip().upper().replace("/", "-")
    try:
        if len(text) <= len("2026-06-14"):
            return date.fromisoformat(text)
        return (datetime.fromisoformat(text).astimezone(UTC) - _TURNOVER).date()
    except (OverflowError, OSError, ValueError):
        raise PoopleError(
            f"Cannot read {when!r} as a date. Write it as 2026-06-14, 2026-06-14T09:30 (local "
            "time) or 2026-06-14T09:30+02:00."
        ) from None


def obstacle(pars: ParTable) -> str:
    """Return why Poople's calendar does not apply to a table, or nothing if it does."""
    own = "For a game of your own, give its puzzles with `--calendar FILE`."
    if pars.target != TARGET:
        return f"Poople's daily puzzles lead to {TARGET}, not to {pars.target}. {own}"
    if not CATALOG[CALENDAR].is_available:
        return f"Poople's daily puzzles are not on this machine: run `poople fetch`. {own}"
    puzzles = load_calendar().puzzles
    if 2 * sum(puzzle.start in pars.graph for puzzle in puzzles) < len(puzzles):
        return f"`{pars.name}` lacks most of the words that Poople's puzzles start on. {own}"
    return ""


def load_calendar(
    source: Source | None = None, start: str | None = None, pars: ParTable | None = None
) -> Calendar:
    """Return Poople's calendar, or a file's for the game whose table is `pars`.

    A file without dates needs the `start` of its first puzzle.
    """
    if source is None or pars is None:
        if start is not None:
            raise PoopleError("Poople's calendar has its own dates: --start goes with --calendar.")
        return Calendar("Poople", once(CALENDAR, _read_pool), repeats=True)
    name = file_name(source)
    puzzles = once(("calendar", str(source)), lambda: _read_file(source, name, start))
    own = [pars.par(puzzle.start) if puzzle.start in pars.graph else None for puzzle in puzzles]
    agree = [par and puzzle.par in (None, par) for puzzle, par in zip(puzzles, own, strict=True)]
    if odd := [p.start for p in puzzles if len(letters(p.start)) != pars.graph.length]:
        raise PoopleError(
            f"{name} has {odd[0]}, which is not as long as the target, {pars.target}."
        )
    if sum(map(bool, agree)) < 0.7 * len(agree):
        raise PoopleError(
            f"The puzzles of {name} do not fit ladders to {pars.target} in {pars.name}. "
            "Give the --target and the -d that they were made for."
        )
    return Calendar(
        name, [p._replace(par=p.par or par) for p, par in zip(puzzles, own, strict=True)]
    )


def _read_pool() -> list[Puzzle]:
    rows = enumerate(line.split(",") for line in read_download(CALENDAR).decode().split())
    return [Puzzle(n, FIRST_DAY + timedelta(days=n), word, int(par)) for n, (word, par) in rows]


def _read_file(source: Source, name: str, start: str | None) -> list[Puzzle]:
    from ..dictionaries.readers.formats import read_entries

    data = read_file(source)
    with naming(name):
        table = read_entries(data, name, None, None)
    header, puzzles = [cell.lower() for cell in table.header], []
    if ("date" in header) == (start is not None):
        needs = "has dates, so leave out --start" if start else "has no dates: give --start DATE"
        raise PoopleError(f"{name} {needs}.")
    rows = (
        [dict(zip(header, row, strict=False)) for row in table.rows if any(row)]
        if "word" in header
        else []
    )
    rows = rows or [{"word": word} for batch in table.batches for word in batch if word]
    for place, row in enumerate(rows):
        with naming(f"{name}, puzzle {place + 1}:"):
            day = (
                day_at(re.sub(r"[T ]\d+:.*", "", row.get("date", "")))
                if start is None
                else day_at(start) + timedelta(place)
            )
            number, par = (row.get(key, "").removesuffix(".0") for key in ("number", "par"))
            word = typed_word(row.get("word", ""), "start word")
        puzzles.append(
            Puzzle(
                int(number) if number.isdecimal() else place + 1,
                day,
                word,
                int(par) if par.isdecimal() else None,
            )
        )
    if not puzzles or len({puzzle.day for puzzle in puzzles}) < len(puzzles):
        raise PoopleError(f"{name} must have one puzzle a day, on days that do not repeat.")
    announce(f"{name}: read as {table.layout}; kept all {count(len(puzzles), 'puzzle')}.")
    return sorted(puzzles, key=lambda puzzle: puzzle.day)
