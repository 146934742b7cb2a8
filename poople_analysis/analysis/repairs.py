"""What an edit leaves to do in a designer's calendar, and what `--extend` would do about it."""

from collections import Counter
from contextlib import suppress

import pandas as pd

from ..errors import PoopleError
from ..graph import ParTable
from ..play.calendar_file import CalendarFile
from ..play.daily import day_at
from .calendar import Range
from .extension import extend_calendar

CELLS = ["word", "par", "routes", "ladder"]


def harms(file: CalendarFile, before: ParTable, after: ParTable) -> pd.DataFrame:
    """Return a row for each day to come: is it `impossible`, or `unfair`, or has it a `new_par`?

    A par is not new if the calendar has it already.
    """
    rows, today = [], day_at()
    for day in (day for day in file.days if day.day > today):
        par = after.par_if_any(day.word)
        old = before.par_if_any(day.word) if day.par is None else day.par
        is_unfair = par and after.graph.dictionary.known and not after.starts_fair(day.word)
        rows.append((par is None, bool(is_unfair), None not in (par, old) and par != old))
    return pd.DataFrame(rows, columns=["impossible", "unfair", "new_par"], dtype=bool)


def repairs(file: CalendarFile, pars: ParTable, par: Range | None, seed: int) -> pd.DataFrame:
    """Return what `--extend --days 0` would change, by whether it is `strict`.

    `word` counts the days that get a new one, and the other CELLS the other days on which those
    change. `repeat` says that words must come again. There is no row for a way that would fail.
    """
    has_repeats, rows = len({day.word for day in file.days}) < len(file.days), {}
    for strict in (False, True):
        for repeat in [True] if has_repeats else [False, True]:
            with suppress(PoopleError):
                dry_run = extend_calendar(pars, file, day_at(), 0, par, seed, strict, repeat)
                cells = Counter[str]()
                for each in (change.cells for change in dry_run.changes):
                    cells.update(["word"] if "word" in each else list(each))
                rows[strict] = [*(cells[name] for name in CELLS), repeat]
                break
    return pd.DataFrame(rows.values(), pd.Index(rows, name="strict"), [*CELLS, "repeat"])
