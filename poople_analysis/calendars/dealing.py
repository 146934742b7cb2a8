"""Choose the start words for some days."""

import random
import secrets
from datetime import date, timedelta
from statistics import median_low
from typing import Any

from ..errors import PoopleError
from ..graph import ParTable
from ..graph.pars import is_fair
from ..prose import count
from .scheduling import Day, schedule, schedule_again

# A puzzle of one move is none.
LEAST_PAR = 2
# With fewer start words than this, repeats would come too close together.
_LEAST_TO_REPEAT = 20
Range = tuple[int, int]
Pool = dict[str, int]


def start_words(pars: ParTable) -> Pool:
    """Return the par of each everyday word that makes it through words fit to be published."""
    dictionary, is_fit = pars.graph.dictionary, is_fair(pars.distances, pars.publishable.distances)
    (rows,) = (dictionary.mask(dictionary.everyday()) & is_fit & (pars.distances > 0)).nonzero()
    return dict(zip(pars.graph.spell(rows), pars.distances[rows].tolist(), strict=True))


def seed_for(given: int | None) -> int:
    """Return the seed that was given, or else a random one that is too long to be guessed."""
    return secrets.randbits(96) if given is None else given


def dates_from(start: date, days: int) -> list[date]:
    try:
        return [start + timedelta(days=day) for day in range(days)]
    except OverflowError:
        raise PoopleError(f"A calendar from {start} would run past the year 9999.") from None


def puzzle_of(pars: ParTable, word: str) -> dict[str, Any]:
    """Return a start word's cells. Its ladder makes par, through known words if it can.

    The ladder is blank if every such one has a word that is never suggested.
    """
    is_fit = pars.publishable.par(word) == pars.par(word)
    steps = (pars.publishable if is_fit else pars).ladder(word) or ()
    ladder = " ".join(steps) if pars.graph.dictionary.avoided.isdisjoint(steps[:-1]) else ""
    return {"word": word, "par": pars.par(word), "routes": pars.routes(word), "ladder": ladder}


def fresh_choices(pool: Pool, needed: int, par: Range | None) -> Pool:
    """Return the words that a new calendar is dealt from.

    Without `par`, those are of the median par and the two above, or of more if that is too few.
    """
    usual = max(LEAST_PAR, median_low([*pool.values()] or [0]))
    (low, high), largest = par or (usual, usual + 2), max(pool.values(), default=0)
    while (
        not par and len(_between(pool, low, high)) < needed and (low > LEAST_PAR or high < largest)
    ):
        low, high = max(LEAST_PAR, low - 1), high + 1
    return {word: pool[word] for word in _between(pool, low, high)}


def _between(pool: Pool, low: int, high: int) -> list[str]:
    return [word for word, moves in pool.items() if low <= moves <= high]


def fill_days(
    pars: ParTable,
    plan: list[Day],
    pool: Pool,
    unused: Pool,
    par: Range | None,
    replacements: int,
    seed: int,
    repeat: bool = False,
) -> list[str]:
    """Return a word for each day. Raises PoopleError, with a way out, if too few are unused."""
    needed, largest = sum(not day.word for day in plan), max(unused.values(), default=0)
    low, high = par or (LEAST_PAR, max(LEAST_PAR, largest))
    words, every = (
        _between(unused, low, high),
        _between(pool, low, high if par else len(pars.graph)),
    )
    can_repeat = len(words) < needed and len(every) >= _LEAST_TO_REPEAT
    hardness = {word: (pool[word], -pars.routes(word)) for word in (every if can_repeat else words)}
    if repeat and can_repeat:
        return schedule_again(plan, hardness, random.Random(seed))
    if len(words) < needed:
        ways = [f"--days {len(words) - replacements}"] if len(words) > replacements else []
        for least in (LEAST_PAR, 1):
            if len(wider := _between(unused, least, largest)) >= needed:
                ways.append(f"--par {min(map(pool.__getitem__, wider))}-{largest}")
                break
        if not ways and (most := len(_between(unused, LEAST_PAR, largest)) - replacements) > 0:
            ways.append(f"--par {LEAST_PAR}-{largest} --days {most}")
        way_out = f"Try {' or '.join(ways)}." if ways else "The targets page ranks other targets."
        if can_repeat:
            way_out = (
                f"With --repeat, new days reuse the words that were used longest ago. {way_out}"
            )
        error = PoopleError(
            f"The calendar needs {count(needed, 'more start word')}, and {pars.name} has "
            f"{count(len(words), 'unused everyday word')} of par {low} to {high} that can be made "
            f"at par with well-known words. {way_out}"
        )
        error.setting = "par" if "--par" in way_out else ""
        raise error
    return schedule(plan, fresh_choices(pool, needed, par), hardness, random.Random(seed))
