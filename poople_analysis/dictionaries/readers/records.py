"""A calendar that is kept as JSON or code, as the rows of a table."""

from typing import Any

from ...errors import PoopleError
from .cells import HALF, Row, cell_text, share_of
from .dates import looks_dated
from .json_lists import as_rows


def read_records(values: dict[str, Any]) -> list[Row]:
    """Return the rows of the one array of days, or object keyed by date or number, at any depth."""
    try:
        found = _tables_in(values)
    except RecursionError:
        raise PoopleError("is nested too deeply. Save its days as CSV.") from None
    # Beside a calendar with dates, a game may keep its word list.
    dated = [rows for rows in found if any(map(looks_dated, rows[-1]))]
    if len(dated or found) != 1:
        raise PoopleError("does not have just one list of puzzles. Save that list by itself.")
    return (dated or found)[0]


def _tables_in(value: Any) -> list[list[Row]]:
    if isinstance(value, dict) and _is_by_column(value):
        columns = (each.values() if isinstance(each, dict) else each for each in value.values())
        value = [dict(zip(value, row, strict=True)) for row in zip(*columns, strict=True)]
    if isinstance(value, dict):
        is_dated = share_of(value, looks_dated) > HALF
        is_numbered = all(key.isdecimal() and _is_one_day(item) for key, item in value.items())
        if not is_dated and not is_numbered:
            return [rows for child in value.values() for rows in _tables_in(child)]
        value = [
            {"date" if is_dated else "number": day}
            | (item if isinstance(item, dict) else {"word": item})
            for day, item in value.items()
        ]
    if not isinstance(value, list) or not value:
        return []
    if {*map(type, value)} not in ({dict}, {list}):
        return [[[cell_text(item)] for item in value]]
    keys, rows = as_rows([_flat(item) if isinstance(item, dict) else item for item in value])
    return [[keys, *rows] if keys else rows]


def _is_one_day(value: Any) -> bool:
    """A number may also be a year or a month, with days of its own below it."""
    if isinstance(value, dict):
        if {"word", "date"}.intersection(map(str.lower, value)):
            return True
        has_days = any(key[:1].isdecimal() or looks_dated(key) for key in value)
        return not has_days and all(_is_one_day(v) for v in value.values() if isinstance(v, dict))
    return not isinstance(value, list)


def _is_by_column(value: dict[str, Any]) -> bool:
    """As pandas saves a table."""
    sizes = {len(each) if isinstance(each, dict | list) else 0 for each in value.values()}
    return "word" in value and len(sizes) == 1 and sizes != {0}


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """A ladder may be an array of words."""
    return {k: " ".join(map(str, v)) if isinstance(v, list) else v for k, v in record.items()}
