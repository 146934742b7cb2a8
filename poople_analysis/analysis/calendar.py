"""The start words of a game of one's own, and a new calendar of them as a table."""

from datetime import date

import pandas as pd

from ..calendars.dealing import (
    LEAST_PAR,
    Pool,
    Range,
    dates_from,
    fill_days,
    puzzle_of,
    seed_for,
    start_words,
)
from ..calendars.scheduling import Day
from ..graph import ParTable
from ..play.daily import date_of


def good_start_words(pars: ParTable) -> Pool:
    """Return those of the `start_words` that are far enough from the target to make a puzzle."""
    return {word: par for word, par in start_words(pars).items() if par >= LEAST_PAR}


def make_calendar(
    pars: ParTable,
    start: date | str,
    days: int = 365,
    par: Range | None = None,
    seed: int | None = None,
    repeat: bool = False,
) -> pd.DataFrame:
    """Return number, date, word, par, routes and ladder for each day.

    `par` is the least and the largest. Days get harder from Monday to Sunday: a higher par, and
    then fewer routes. Raises PoopleError if too few words qualify, unless they may `repeat`.
    With no `seed`, each call deals other days.
    """
    first, seed = date_of("start", start), seed_for(seed)
    pool, dates = start_words(pars), dates_from(first, days)
    words = fill_days(pars, [Day(day) for day in dates], pool, pool, par, 0, seed, repeat)
    days_of = pd.DataFrame({"number": range(1, days + 1), "date": dates})
    return days_of.join(pd.DataFrame([puzzle_of(pars, word) for word in words]))
