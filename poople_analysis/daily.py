"""The game's calendar: which puzzle runs when."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from .dictionaries.catalog import CALENDAR, CATALOG, read_download
from .errors import PoopleError

TARGET = "POOP"
FIRST_START = datetime(2025, 8, 14, 8, tzinfo=UTC)


class Puzzle(NamedTuple):
    number: int
    start: str
    par: int


def obstacle(target: str) -> str:
    """Return why the calendar does not apply to a target, or nothing if it does."""
    if target != TARGET:
        return f"The daily puzzles lead to {TARGET}, not to {target}."
    return "" if CATALOG[CALENDAR].is_available else "Run `poople fetch` to get it."


def load_pool() -> list[tuple[str, int]]:
    """Return the start words in order, with the game's pars. Raises PoopleError if not fetched."""
    rows = (line.split(",") for line in read_download(CALENDAR).decode().split())
    return [(word, int(par)) for word, par in rows]


def number_at(when: str | date | None = None) -> int:
    """Return the number of the puzzle that runs at a time (now, by default).

    A bare date means the puzzle that starts on it, and a time with no zone is local.
    Raises PoopleError for a time before the first puzzle.

    >>> number_at("2026-06-14"), number_at("2026-06-14T07:59Z")
    (304, 303)
    """
    moment = datetime.now(UTC) if when is None else _parse(when)
    try:
        if isinstance(moment, datetime):
            number = (moment.astimezone(UTC) - FIRST_START).days
        else:
            number = (moment - FIRST_START.date()).days
    except (OverflowError, OSError, ValueError):
        raise PoopleError(f"{when} is outside the calendar.") from None
    if number < 0:
        raise PoopleError(f"{when} is before puzzle #0, of {FIRST_START:%Y-%m-%d %H:%M} UTC.")
    return number


def last_started(when: str | date | None = None) -> int:
    """Return `number_at(when)`, or today's number if that puzzle has not started."""
    return min(number_at(when), number_at())


def _parse(when: object) -> date:
    for parse in (date.fromisoformat, datetime.fromisoformat):
        try:
            return parse(str(when).strip().upper())
        except ValueError:
            continue
    raise PoopleError(
        f"Cannot read {when!r} as a date. Write it as 2026-06-14, 2026-06-14T09:30 (local time) "
        "or 2026-06-14T09:30+02:00."
    )


def start_date(number: int) -> date:
    """Return the date on which a puzzle starts, at 08:00 UTC."""
    try:
        return FIRST_START.date() + timedelta(days=number)
    except OverflowError:
        raise PoopleError(f"Puzzle #{number} is outside the calendar.") from None


def puzzle(number: int) -> Puzzle:
    """Return a puzzle. The pool repeats once it is used up."""
    if number < 0:
        raise PoopleError(f"There is no puzzle #{number}: the first is #0.")
    pool = load_pool()
    return Puzzle(number, *pool[number % len(pool)])
