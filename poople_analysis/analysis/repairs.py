"""Dry runs of `poople calendar --extend --days 0`: what it would change after an edit, and why."""

from collections import Counter
from contextlib import suppress
from datetime import date
from functools import lru_cache

import pandas as pd

from ..calendars.dealing import Range, seed_for
from ..calendars.extension import Change, extend_calendar
from ..calendars.file import CalendarFile
from ..errors import PoopleError
from ..graph import Ladder, ParTable
from ..play.daily import day_at

CELLS = ["word", "par", "routes", "ladder", "number"]


def repairs(
    file: CalendarFile, pars: ParTable, par: Range | None, seed: int | None
) -> pd.DataFrame:
    """Return what would change, by whether the run is `strict`. One that would fail has no row.

    `days` counts the days that change. `word` counts those that get a new one, and `causes` has
    the reasons. Of the others, the other CELLS count those on which that cell gets a new value, and
    `erased` those that lose their ladder. `repeat` says that words must come again.
    """
    counts, rows = ["days", *CELLS, "erased"], {}
    for strict in (False, True):
        with suppress(PoopleError):
            changes, repeat = _dry_run(file, pars, par, seed, strict, day_at())
            cells = Counter(name for change in changes for name in ["days", *_kinds(change)])
            causes = Counter(change.cause for change in changes if change.cause)
            rows[strict] = [*(cells[name] for name in counts), repeat, dict(causes.most_common())]
    return pd.DataFrame(rows.values(), pd.Index(rows, name="strict"), [*counts, "repeat", "causes"])


def changed_days(
    file: CalendarFile, pars: ParTable, par: Range | None, seed: int | None, strict: bool
) -> pd.DataFrame:
    """Return a row for each day that would change, with its new cells and why: all spoilers."""
    rows, today = [], day_at()
    for day, cells, cause, faults in _dry_run(file, pars, par, seed, strict, today)[0]:
        why = [f"its start word {cause}", *faults] if cause else faults
        new = [cells.get("word"), cells.get("par"), _new_ladder(cells.get("ladder"))]
        if cause and seed is None:
            new = ["dealt at random", None, "dealt at random"]
        rows.append((day.day, day.word, *new, "; ".join(why)))
    columns = ["date", "word", "new_word", "new_par", "new_ladder", "why"]
    return pd.DataFrame(rows, columns=columns).astype({"new_par": "Int64"})


def _new_ladder(cell: str | None) -> Ladder | str:
    if cell is None:
        return "unchanged"
    return Ladder(cell.split()) if cell else "erased"


# A page counts each of its two runs, and then lists them.
@lru_cache(maxsize=2)
def _dry_run(
    file: CalendarFile,
    pars: ParTable,
    par: Range | None,
    seed: int | None,
    strict: bool,
    today: date,
) -> tuple[list[Change], bool]:
    """Return the changes, and whether words may repeat: only if too few are unused."""
    seed = seed_for(seed)
    with suppress(PoopleError):
        return extend_calendar(pars, file, today, 0, par, seed, strict).changes, False
    return extend_calendar(pars, file, today, 0, par, seed, strict, True).changes, True


def _kinds(change: Change) -> list[str]:
    if change.cause:
        return ["word"]
    return ["erased" if value == "" else name for name, value in change.cells.items()]
