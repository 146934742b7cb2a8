"""Choose the start words for a game of one's own, and keep its calendar going."""

import random
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from statistics import mean, median_low
from typing import Any, NamedTuple

import pandas as pd

from ..errors import PoopleError
from ..graph import ParTable
from ..play.calendar_file import SavedDay
from ..play.daily import day_at
from ..play.rounds import split_round
from ..prose import count, listed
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
    pars: ParTable, start: date | str, days: int = 365, par: Range | None = None, seed: int = 0
) -> pd.DataFrame:
    """Return number, date, word, par, routes and ladder for each day.

    `par` is the least and the largest. Days get harder from Monday to Sunday: a higher par, and
    then fewer routes. Raises PoopleError if too few words qualify.
    """
    first = start.date() if isinstance(start, datetime) else day_at(start)
    pool, dates = start_words(pars), _dates(first, days)
    usual = max(LEAST_PAR, median_low([*pool.values()] or [0]))
    words = _fill(pars, [Day(day) for day in dates], pool, par, (usual, usual + 2), 0, seed)
    days_of = pd.DataFrame({"number": range(1, days + 1), "date": dates})
    return days_of.join(pd.DataFrame([_puzzle(pars, word) for word in words]))


class Extension(NamedTuple):
    """The cells to change, by their puzzle's row; the days to add; and notes on both."""

    changes: dict[int, dict[str, Any]]
    more: list[dict[str, Any]]
    notes: list[str]


def extend_calendar(
    pars: ParTable,
    saved: Sequence[SavedDay],
    today: date,
    days: int = 365,
    par: Range | None = None,
    seed: int = 0,
) -> Extension:
    """Return what a saved calendar needs, to go on for more days.

    Days up to `today` stay as they are. A later one gets a new word only if its own no longer
    qualifies.
    """
    pool, taken = start_words(pars), set[str]()
    plan, faults = [], []
    for each in saved:
        faults.append(_fault(pars, each.word, pool, par, taken) if each.day > today else "")
        word = "" if faults[-1] else each.word
        moves = pars.par_if_any(word) or 0
        plan.append(Day(each.day, word, (moves, -pars.routes(word) if moves else 0)))
        taken.add(word)
    plan += map(Day, _dates(saved[-1].day, days + 1)[1:])
    earlier = [each.par or pars.par_if_any(each.word) or LEAST_PAR for each in saved]
    unused = {word: moves for word, moves in pool.items() if word not in taken}
    words = _fill(
        pars, plan, unused, par, (min(earlier), max(earlier)), sum(map(bool, faults)), seed
    )

    changes, notes = {}, []
    for each, word, fault in zip(saved, words, faults, strict=False):
        if fault:
            changes[each.row] = _puzzle(pars, word)
            notes.append(
                f"{each.day}: {word} replaces {each.word}, which {fault}. "
                "It brings its own par, routes and ladder."
            )
        elif each.day > today and (stale := _stale_cells(pars, each)):
            changes[each.row] = stale
            moves_to = (
                f"its {name} goes from {getattr(each, name)} to {stale[name]}" for name in stale
            )
            notes.append(f"{each.day}: {word} stays, and {listed(moves_to)}.")
    added = enumerate(zip(plan[len(saved) :], words[len(saved) :], strict=True), 1)
    last = max(each.number for each in saved)
    more: list[dict[str, Any]] = [
        {"number": last + n, "date": day.date} | _puzzle(pars, word) for n, (day, word) in added
    ]
    if past := sum(each["date"] < today for each in more):
        notes.append(
            f"The calendar ended on {saved[-1].day}, so {past:,} of the new days are already past."
        )
    if not par:
        notes.append(_why_easier(earlier, [each["par"] for each in more]))
    return Extension(changes, more, notes)


def _why_easier(earlier: Sequence[int], later: Sequence[int]) -> str:
    """Return sentences on new days whose pars are clearly below those of the days before."""
    if not later or mean(later) > mean(earlier) - _CLEARLY_EASIER:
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


def _puzzle(pars: ParTable, word: str) -> dict[str, Any]:
    ladder = " ".join(pars.publishable.ladder(word) or ())
    return {"word": word, "par": pars.par(word), "routes": pars.routes(word), "ladder": ladder}


def _stale_cells(pars: ParTable, saved: SavedDay) -> dict[str, Any]:
    """Return the right values of those of a day's filled cells that no longer hold."""
    now, own = _puzzle(pars, saved.word), pars.graph.dictionary
    stale = [name for name in ("par", "routes") if getattr(saved, name) not in (None, now[name])]
    steps = split_round(own.alphabet.spell(saved.ladder))
    makes_par = steps[:1] == [saved.word] and all(b in pars.parents(a) for a, b in pairwise(steps))
    if steps and (not makes_par or own.avoided.intersection(steps[:-1])):
        stale.append("ladder")
    return {name: now[name] for name in stale}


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
