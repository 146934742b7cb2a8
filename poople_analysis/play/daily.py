"""A game's calendar, Poople's or a user's own: which puzzle runs when."""

import re
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from ..dictionaries.catalog import CALENDAR, CATALOG, read_download
from ..dictionaries.files import Source, file_name
from ..dictionaries.loading import Tell
from ..errors import PoopleError, blaming
from ..graph import ParTable
from ..prose import count, listed

if TYPE_CHECKING:
    from ..calendars.file import CalendarFile

TARGET = "POOP"
FIRST_DAY = date(2025, 8, 14)
_TURNOVER = timedelta(hours=8)


class Puzzle(NamedTuple):
    """`par` is by today's list. `had_par` is the par that it was played with, if that differs."""

    number: int
    day: date
    start: str
    par: int | None
    had_par: int | None = None
    row: int = 0


class Calendar(NamedTuple):
    """Puzzles in order of date. Poople's start again when they run out."""

    name: str
    puzzles: list[Puzzle]
    repeats: bool = False
    # How many days to come have a par in the file that fits no list.
    stale: int = 0
    file: "CalendarFile | None" = None

    def numbered(self, number: int) -> Puzzle:
        first, last = self.puzzles[0], self.puzzles[-1]
        if self.repeats and last.number < number < 1_000_000:
            again = self.puzzles[number % len(self.puzzles)]
            return again._replace(number=number, day=first.day + timedelta(days=number))
        for puzzle in self.puzzles:
            if puzzle.number == number:
                return puzzle
        end = "" if self.repeats else f", and the last #{last.number}"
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


def now() -> datetime:
    return datetime.now(UTC)


def day_at(when: object = None) -> date:
    """Return the date of the puzzle that runs at a time (now, by default).

    A puzzle starts at 08:00 UTC. A bare date is itself, and a time with no zone is local.

    >>> day_at("2026-06-14T07:59Z").isoformat()
    '2026-06-13'
    """
    text = str(now() if when is None else when).strip().upper().replace("/", "-")
    try:
        if len(text) <= len("2026-06-14"):
            return date.fromisoformat(text)
        return (datetime.fromisoformat(text).astimezone(UTC) - _TURNOVER).date()
    except (OverflowError, OSError, ValueError):
        raise PoopleError(
            f"Cannot read {when!r} as a date. Write it as 2026-06-14, 2026-06-14T09:30 (local "
            "time) or 2026-06-14T09:30+02:00."
        ) from None


def date_of(setting: str, value: object) -> date:
    """Return the date that a setting gives, whatever time is beside it; or else today's.

    >>> date_of("start", "2027-01-04 00:00").isoformat()
    '2027-01-04'
    """
    with blaming(setting):
        return day_at(value if value is None else re.sub(r"(?i)[T ]\d\d?:.*", "", str(value)))


@blaming("par")
def par_range(par: object) -> tuple[int, int] | None:
    """Return the least and the largest par of a setting such as 5-7, if it is set."""
    if par is None:
        return None
    if not re.fullmatch(r"\d{1,6}( ?[-–] ?\d{1,6})?", str(par)):
        example = "-".join(re.findall(r"\d{1,6}", str(par))[:2]) or "5-7"
        raise PoopleError(f"Write --par as one number or a range, such as {example}, not {par!r}.")
    ends = sorted(map(int, re.findall(r"\d+", str(par))))
    return ends[0], ends[-1]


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
    source: Source | None = None,
    start: str | None = None,
    pars: ParTable | None = None,
    column: str | int | None = None,
    tell: Tell = str,
    also: ParTable | None = None,
) -> Calendar:
    """Return Poople's calendar, or a file's for the game whose table is `pars`.

    A file without dates needs the `start` of its first puzzle. Its pars come from the table, and
    `tell` hears where the file disagrees, unless it fits `also`: the other side of an edit.
    """
    if source is None or pars is None:
        return Calendar("Poople", _read_pool(), repeats=True)
    from ..calendars.loading import MOST_ROWS_TOLD, load_saved

    first, today = date_of("start", start) if start else None, day_at()
    with blaming("calendar"):
        file = load_saved(source, first, today, pars, column, tell, also)
    name, saved = file_name(source), [each for each in file.days if each.word]
    if not saved:
        raise PoopleError(f"{name} has no words yet. `poople calendar --extend` deals them.")
    tell(f"{name}: {count(len(saved), 'puzzle')}, from {saved[0].day} to {saved[-1].day}.")
    if idle := (saved[-1].day - saved[0].day).days + 1 - len(saved):
        tell(f"{name} has no puzzle on {count(idle, 'day')} between those.")
    puzzles, played, stale, broken = [], [], [], []
    for each in saved:
        par, where = pars.par_if_any(each.word), f"row {each.row} ({each.word})"
        had = each.par if each.day <= today and each.par != par else None
        puzzles.append(Puzzle(each.number, each.day, each.word, par, had, each.row))
        if each.fits(pars, also):
            continue
        if par is None:
            broken.append(why_unplayable(puzzles[-1], pars))
        elif had is None:
            stale.append(f"{where} has par {par}, where the file says {each.par}")
        else:
            played.append(f"{where} has par {par} now, and had par {had} when it was played")
    for prefix, rows in [(f"In {pars.name},", played + stale), (f"{name}:", broken)]:
        if rows:
            tell(f"{prefix} {listed(rows, MOST_ROWS_TOLD)}.")
    return Calendar(name, puzzles, stale=len(stale), file=file)


def why_unplayable(puzzle: Puzzle, pars: ParTable) -> str:
    cause = f"cannot reach {pars.target}" if puzzle.start in pars.graph else "is not"
    return f"{puzzle.start}, in row {puzzle.row}, {cause} in {pars.name}"


def _read_pool() -> list[Puzzle]:
    rows = enumerate(line.split(",") for line in read_download(CALENDAR).decode().split())
    return [Puzzle(n, FIRST_DAY + timedelta(days=n), word, int(par)) for n, (word, par) in rows]
