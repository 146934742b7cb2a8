"""Choose the start words for a game of one's own, and keep its calendar going."""

import random
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import mean, median_low
from typing import Any

import pandas as pd

from ..errors import PoopleError
from ..graph import ParTable
from ..play.saved import SavedDay
from ..prose import count
from .scheduling import Day, Hardness, schedule

# A puzzle of one move is none.
LEAST_PAR = 2
_CLEARLY_EASIER = 0.3
Range = tuple[int, int]


def start_words(pars: ParTable) -> dict[str, int]:
    """Return the par of each everyday word that makes it through words fit to be published."""
    fit, rows = (
        pars.publishable.distances,
        pars.graph.dictionary.mask(pars.graph.dictionary.everyday()),
    )
    (rows,) = (rows & (fit == pars.distances) & (fit > 0)).nonzero()
    return dict(zip(pars.graph.spell(rows), fit[rows].tolist(), strict=True))


def make_calendar(
    pars: ParTable, start: date, days: int = 365, par: Range | None = None, seed: int = 0
) -> pd.DataFrame:
    """Return number, date, word, par, routes and ladder for each day.

    `par` is the least and the largest. Days get harder from Monday to Sunday: a higher par, and
    then fewer routes. Raises PoopleError if too few words qualify.
    """
    pool, dates = start_words(pars), _dates(start, days)
    usual = max(LEAST_PAR, median_low([*pool.values()] or [0]))
    words = _fill(pars, [Day(day) for day in dates], pool, par, (usual, usual + 2), 0, seed)
    rows = [_row(pars, n, *each) for n, each in enumerate(zip(dates, words, strict=True), 1)]
    return pd.DataFrame(rows)


def extend_calendar(
    pars: ParTable,
    saved: Sequence[SavedDay],
    today: date,
    days: int = 365,
    par: Range | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    """Return a saved calendar with more days, and in `change` what became of each day to come.

    Days up to `today` stay as they are. A later one gets a new word only if its own no longer
    qualifies.
    """
    pool, taken = start_words(pars), set[str]()
    plan, faults = [], []
    for each in saved:
        fault = _fault(pars, each.word, pool, par, taken) if each.day > today else ""
        faults.append(fault)
        if fault:
            plan.append(Day(each.day))
            continue
        row = (
            _row(pars, each.number, each.day, each.word) if each.day > today else _past(pars, each)
        )
        plan.append(Day(each.day, each.word, (row["par"] or 0, -(row["routes"] or 0))))
        taken.add(each.word)
    plan += map(Day, _dates(saved[-1].day, days + 1)[1:])
    earlier = [each.par or pars.par_if_any(each.word) or LEAST_PAR for each in saved]
    unused = {word: moves for word, moves in pool.items() if word not in taken}
    usual = min(earlier), max(earlier)
    words = _fill(pars, plan, unused, par, usual, sum(map(bool, faults)), seed)

    rows = []
    for each, word, fault in zip(saved, words, faults, strict=False):
        row = _row(pars, each.number, each.day, word) if each.day > today else _past(pars, each)
        change = f"{word} replaces {each.word}, which {fault}" if fault else ""
        if not fault and each.par not in (None, row["par"]):
            change = f"{word} stays, and its par goes from {each.par} to {row['par']}"
        rows.append(each.others | row | {"change": change})
    first = max(each.number for each in saved) + 1
    added = zip(plan[len(saved) :], words[len(saved) :], strict=True)
    rows += [
        _row(pars, n, day.date, word) | {"change": ""} for n, (day, word) in enumerate(added, first)
    ]
    columns = ["number", "date", "word", "par", "routes", *saved[0].others, "ladder", "change"]
    return pd.DataFrame(rows, columns=list(dict.fromkeys(columns)), dtype=object)


def why_easier(earlier: Sequence[int], later: Sequence[int]) -> str:
    """Return sentences on new days whose pars are clearly below those of the days before."""
    if not later or not earlier or mean(later) > mean(earlier) - _CLEARLY_EASIER:
        return ""
    return (
        f"The new days are easier: their mean par is {mean(later):.1f}, against "
        f"{mean(earlier):.1f} before. No start word comes twice, and the harder ones are used up."
    )


def _dates(start: date, days: int) -> list[date]:
    try:
        return [start + timedelta(days=day) for day in range(days)]
    except OverflowError:
        raise PoopleError(f"A calendar from {start} would run past the year 9999.") from None


def _row(pars: ParTable, number: int, day: date, word: str) -> dict[str, Any]:
    figures = {"par": pars.par(word), "routes": pars.routes(word)}
    ladder = " ".join(pars.publishable.ladder(word) or ())
    return {"number": number, "date": day, "word": word, **figures, "ladder": ladder}


def _past(pars: ParTable, saved: SavedDay) -> dict[str, Any]:
    """Return a day as it was played. What the file lacks is filled in if its par still holds."""
    row = {"number": saved.number, "date": saved.day, "word": saved.word}
    par = pars.par_if_any(saved.word)
    holds = par is not None and saved.par in (None, par)
    routes = pars.routes(saved.word) if holds else None
    is_fit = holds and pars.publishable.par(saved.word) == par
    ladder = " ".join(pars.publishable.ladder(saved.word) or ()) if is_fit else ""
    return row | {
        "par": saved.par or par,
        "routes": saved.routes or routes,
        "ladder": saved.ladder or ladder,
    }


def _fault(
    pars: ParTable, word: str, pool: dict[str, int], par: Range | None, taken: set[str]
) -> str:
    """Return why a word may no longer start a puzzle, or nothing if it may."""
    if word in taken:
        return "an earlier day has"
    if word in pool:
        return f"now has par {pool[word]}" if par and not par[0] <= pool[word] <= par[1] else ""
    if word not in pars.graph:
        return f"is not in {pars.name}"
    if word in pars.graph.dictionary.avoided:
        return "is to be avoided"
    if pars.par(word) is None:
        return f"cannot reach {pars.target}"
    if pars.fair_par(word) != pars.par(word):
        return "cannot be made at par with known words"
    if pars.publishable.par(word) != pars.par(word):
        return "makes par only through a word that is to be avoided"
    return "is not an everyday word"


def _fill(
    pars: ParTable,
    plan: list[Day],
    pool: dict[str, int],
    par: Range | None,
    usual: Range,
    replacements: int,
    seed: int,
) -> list[str]:
    """Return a word for each day. Without `par`, the `usual` range widens until it has enough."""
    needed, (low, high) = sum(not day.word for day in plan), par or usual

    def between(low: int, high: int) -> list[str]:
        return [word for word, moves in pool.items() if low <= moves <= high]

    largest = max(pool.values(), default=0)
    while not par and len(between(low, high)) < needed and (low > LEAST_PAR or high < largest):
        low, high = max(min(low, LEAST_PAR), low - 1), high + 1
    words = between(low, high)
    if len(words) < needed:
        ways = [f"--days {len(words) - replacements}"] if len(words) > replacements else []
        for least in (LEAST_PAR, 1):
            if len(wider := between(least, largest)) >= needed:
                ways.append(f"--par {min(map(pool.__getitem__, wider))}-{largest}")
                break
        if not ways and (most := len(between(LEAST_PAR, largest)) - replacements) > 0:
            ways.append(f"--par {LEAST_PAR}-{largest} --days {most}")
        way_out = f"Try {' or '.join(ways)}." if ways else "The targets page ranks other targets."
        raise PoopleError(
            f"The calendar needs {count(needed, 'more start word')}, and {pars.name} has "
            f"{len(words):,} everyday words of par {low} to {high} that can be made at par with "
            f"known words. {way_out}"
        )
    spare = [] if par else between(LEAST_PAR, largest)
    hardness: dict[str, Hardness] = {w: (pool[w], -pars.routes(w)) for w in {*words, *spare}}
    return schedule(plan, words, hardness, random.Random(seed))
