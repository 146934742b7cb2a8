"""Read a calendar's dates as spreadsheets save them, and write more in the same way."""

import re
from collections import Counter
from collections.abc import Callable
from datetime import date, datetime, timedelta
from itertools import product

from ..dictionaries.readers.dates import SERIAL, is_year
from ..errors import PoopleError
from ..prose import listed, printable

_TIME = re.compile(r"[T ]\d+:\d.*")
_ISO = re.compile(r"\d{4}-\d\d-\d\d").fullmatch
# A serial number counts the days since this one.
_DAY_ZERO = date(1899, 12, 30)
_PART = re.compile(r"(\d+|[^\W\d]+)")
_LATE_DAY = re.compile(r"(?<!\d)(29|30|31)(?!\d)")
_ORDERS = ("day", "month", "year")


def read_dates(cells: list[str]) -> list[date]:
    """Return the dates of a column, if their span or an unbroken run settles which is the day."""
    readings = _likely({first: [_read(cell, first) for cell in cells] for first in _ORDERS})
    whole = {tuple(filter(None, days)) for days in readings.values() if all(days)}
    if not whole:
        first = max(readings, key=lambda first: readings[first].index(None))
        row = readings[first].index(None)
        is_too_late = _read(_LATE_DAY.sub("28", cells[row]), first)
        advice = "There is no such day." if is_too_late else "Write it as 2026-06-14."
        raise PoopleError(
            f"has “{printable(cells[row][:40])}” for a date, in row {row + 1}. {advice}"
        )
    unbroken = {days for days in whole if (max(days) - min(days)).days < len(days)}
    if len(whole := unbroken or whole) > 1:
        cell, *days = next(row for row in zip(cells, *whole, strict=True) if len(set(row)) > 2)
        raise PoopleError(
            f"has dates that do not show which is the day: {printable(cell)} could be "
            f"{listed(sorted(set(days)), joint='or')}. Write them as 2026-06-14."
        )
    return list(whole.pop())


def _likely(readings: dict[str, list[date | None]]) -> dict[str, list[date | None]]:
    """Drop a reading that takes the days of the month for years, and so spans many.

    Few people write a short year first, so that reading must be the shorter by far.
    """
    spans = {}
    for first, days in readings.items():
        if 2 * len(years := [day.year for day in days if day]) > len(days):
            spans[first] = max(years) - min(years)
    least = min(spans.values(), default=0)
    return {
        first: days
        for first, days in readings.items()
        if spans.get(first, least) - least < (1 if first == "year" else 10)
    }


def _read(cell: str, first: str) -> date | None:
    """Return a date whose first number is its day, month or year, as asked, if it can be one."""
    text = _TIME.sub("", cell).strip()
    try:
        if _ISO(text):
            return date.fromisoformat(text)
        if serial := SERIAL(text):
            return _DAY_ZERO + timedelta(int(serial[1]))
        from dateutil.parser import parse

        numbers = re.findall(r"\d+", text) or [""]
        is_year_first = len(numbers[0]) > 2
        order = {"dayfirst": first == "day" and not is_year_first, "yearfirst": first == "year"}
        # What the text lacks comes from the default, so two defaults show that up.
        found, again = (
            parse(text, default=default, **order)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except (OverflowError, ValueError):
        return None
    # dateutil takes the order as a hint only, and turns to another where it does not fit.
    is_as_asked = is_year_first or getattr(found, first) % 100 == int(numbers[0] or 0)
    # After a stray number, it takes the year for a time of day.
    is_as_asked &= all(year == str(found.year) for year in numbers if is_year(year))
    return date(found.year, found.month, found.day) if found == again and is_as_asked else None


def date_writer(cells: list[str], days: list[date]) -> Callable[[date], str]:
    """Return a function that writes a day as most of these cells are, at the last one's time."""
    split = [_PART.split(_TIME.sub("", cell)) for cell in cells]
    marks = Counter(tuple(parts[::2]) for parts in split)
    model = max(reversed(range(len(cells))), key=lambda n: marks[tuple(split[n][::2])])
    last, time = split[model], "".join(_TIME.findall(cells[model]))
    if _ISO("".join(last)):  # 2027-01-01 alone would not show which part is the day
        return lambda day: day.isoformat() + time
    alike = [(p, _forms(day)) for p, day in zip(split, days, strict=True) if p[::2] == last[::2]]
    # Each part is the first form of its day that it always equals, or else it is plain text.
    forms = [
        next((form for form in alike[0][1] if all(p[n] == of[form] for p, of in alike)), None)
        for n in range(len(last))
    ]

    def write(day: date) -> str:
        parts = zip(forms, last, strict=True)
        return "".join(_forms(day)[form] if form else part for form, part in parts) + time

    return write


def _forms(day: date) -> dict[str, str]:
    """Return each way that a part of a date may be written."""
    forms = {form: format(day, form) for form in ("%Y", "%m", "%d", "%y", "%Y%m%d")}
    forms |= {"month": str(day.month), "day": str(day.day), "serial": str((day - _DAY_ZERO).days)}
    forms["th"] = "th" if 3 < day.day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    for form, case in product(("%b", "%B", "%a", "%A"), (str.title, str.upper, str.lower)):
        forms[form + case.__name__] = case(format(day, form))
    return forms
