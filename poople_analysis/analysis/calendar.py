"""Choose the start words for a game of one's own."""

import random
from collections import Counter
from datetime import date, timedelta
from operator import ne
from statistics import median_low

import pandas as pd

from ..errors import PoopleError
from ..graph import ParTable
from ..prose import count
from ..spelling import letters

_TRIES = 50


def make_calendar(
    pars: ParTable, start: date, days: int = 365, par: tuple[int, int] | None = None, seed: int = 0
) -> pd.DataFrame:
    """Return number, date, word, par and routes for each day. `par` is the least and the largest.

    Start words are everyday ones that can be made at par with known words. They get harder from
    Monday to Sunday: a higher par, and then fewer routes. Raises PoopleError if too few qualify.
    """
    fair = pars.fair
    everyday = pars.graph.dictionary.everyday()
    pool = {
        word: moves for word in everyday if (moves := pars.par(word) or 0) == fair.par(word) != 0
    }
    low, high = par or _suited_range(list(pool.values()), days)
    words = sorted(word for word in pool if low <= pool[word] <= high)
    if len(words) < days:
        ways = [f"--days {len(words)}"] * bool(words)
        if len(pool) > len(words):
            ways.append(f"--par {min(pool.values())}-{max(pool.values())}, which has {len(pool):,}")
        raise PoopleError(
            f"{count(days, 'day')} need as many start words, and {pars.name} has {len(words):,} "
            f"everyday words of par {low} to {high} that can be made at par with known words. "
            f"Try {' or '.join([*ways, 'more known words, with --known'])}."
        )
    try:
        dates = [start + timedelta(days=day) for day in range(days)]
    except OverflowError:
        raise PoopleError(f"A calendar from {start} would run past the year 9999.") from None
    rng = random.Random(seed)
    for _ in range(_TRIES):
        rng.shuffle(words)
        # Each par takes its turn, so that the rare hard ones are there for the weekends.
        seen = Counter[int]()
        turns = {word: (seen.update([pool[word]]), seen[pool[word]])[1] for word in words}
        chosen = sorted(words, key=turns.__getitem__)[:days]
        chosen.sort(key=lambda word: (pool[word], -pars.routes(word)))
        if starts := _deal(chosen, dates, rng):
            rows = [
                (day, word, pool[word], pars.routes(word))
                for day, word in zip(dates, starts, strict=True)
            ]
            frame = pd.DataFrame(
                rows, pd.RangeIndex(1, days + 1), ["date", "word", "par", "routes"]
            )
            return frame.reset_index(names="number")
    raise PoopleError(
        f"Of the {len(words):,} words that qualify, too many are neighbours to keep them off days "
        "that follow each other. Try fewer --days, or a wider --par."
    )


def _suited_range(pars: list[int], days: int) -> tuple[int, int]:
    """Return the median par and the two above it, widened until enough words have such a par."""
    low = max(2, median_low(pars or [2]))
    high = low + 2
    while sum(low <= par <= high for par in pars) < days and (
        low > 2 or high < max(pars, default=0)
    ):
        low, high = max(2, low - 1), high + 1
    return low, high


def _deal(easiest_first: list[str], dates: list[date], rng: random.Random) -> list[str]:
    """Return a word for each date, no two in a row neighbours; or nothing if that fails."""
    by_weekday: list[list[str]] = [[] for _ in range(7)]
    for word, weekday in zip(easiest_first, sorted(map(date.weekday, dates)), strict=True):
        by_weekday[weekday].append(word)
    for words in by_weekday:
        rng.shuffle(words)
    starts: list[str] = []
    for words in (by_weekday[day.weekday()] for day in dates):
        apart = (
            w for w in words if not starts or sum(map(ne, letters(w), letters(starts[-1]))) > 1
        )
        if not (word := next(apart, "")):
            return []
        words.remove(word)
        starts.append(word)
    return starts
