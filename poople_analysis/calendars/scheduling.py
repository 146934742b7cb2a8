"""Give each open day a word: harder from Monday to Sunday, and no neighbour of the day before."""

import random
from collections import Counter
from datetime import date
from itertools import groupby
from typing import NamedTuple

from ..errors import PoopleError
from ..spelling import letters_apart

# Par, and then minus the routes.
Hardness = tuple[int, int]
_TRIES = 200
_WEEKS_AT_ONCE = 4
# A few new days cannot climb by themselves, so their words are picked from a season's deal.
_FEW_DAYS, _SEASON = 14, 56


class Day(NamedTuple):
    """A day is open until it has a `word`."""

    date: date
    word: str = ""
    hardness: Hardness = (0, 0)


def schedule(
    plan: list[Day], fresh: dict[str, int], hardness: dict[str, Hardness], rng: random.Random
) -> list[str]:
    """Return each day's word. `fresh` has the pars of the words that a new calendar would draw on.

    Open days get only words of `hardness`, which has enough: those that no day has used.
    """
    dates, season = [day.date for day in plan if not day.word], 0
    if 0 < len(dates) < min(len(plan), _FEW_DAYS):
        # One seed may serve every night, and must not draw alike each time.
        season, rng = min(_SEASON, len(hardness)), random.Random(f"{rng.random()} {dates[0]}")
    for failures in range(_TRIES):
        size = max(len(dates), season - failures)  # keeping neighbours apart comes first
        days, drawn = plan.copy(), in_turn(rng.sample(list(fresh), len(fresh)), fresh)[:size]
        chosen = [word for word in drawn if word in hardness]
        if used := [fresh[word] for word in drawn if word not in hardness]:
            spare = sorted(set(hardness).difference(chosen))
            chosen += _stand_ins(used, rng.sample(spare, len(spare)), hardness)
        if len(chosen) > len(dates):
            chosen = _for_weekdays(dates, sorted(chosen, key=hardness.__getitem__), rng)
        if _deal(days, chosen, hardness, rng):
            pars = {*fresh.values(), *(hardness[word][0] for word in chosen)}
            free = sorted({w for w in hardness if hardness[w][0] in pars} - {d.word for d in days})
            rng.shuffle(free)
            _fit_in(plan, days, free, hardness)
            return [day.word for day in days]
    raise PoopleError(
        f"Of the {len(hardness):,} words that qualify, too many are neighbours to keep them off "
        "days that follow each other. Ask for fewer days, or for a wider range of pars."
    )


def schedule_again(plan: list[Day], hardness: dict[str, Hardness], rng: random.Random) -> list[str]:
    """Return each day's word, where too few are unused: those first, then the longest unused.

    They are dealt some weeks at a time, so that each week still gets harder.
    """
    plan = plan.copy()
    while places := [place for place, day in enumerate(plan) if not day.word]:
        last_used = {day.word: day.date for day in plan}
        oldest = sorted(hardness, key=lambda word: (last_used.get(word, date.min), word))
        unused = sum(word not in last_used for word in oldest)
        week_left = 7 - plan[places[0]].date.weekday()
        most = unused or week_left + 7 * min(_WEEKS_AT_ONCE - 1, len(oldest) // 28)
        dealt = sorted({*places[:most], *(place for place, day in enumerate(plan) if day.word)})
        words = _schedule_oldest([plan[place] for place in dealt], oldest, most, hardness, rng)
        for place, word in zip(dealt, words, strict=True):
            if not plan[place].word:
                plan[place] = Day(plan[place].date, word, hardness[word])
    return [day.word for day in plan]


def _schedule_oldest(
    days: list[Day], oldest: list[str], most: int, hardness: dict[str, Hardness], rng: random.Random
) -> list[str]:
    """Draw on `most` words, or on more if that keeps neighbours off days that follow each other."""
    while True:
        chosen = {word: hardness[word] for word in oldest[:most]}
        try:
            return schedule(days, {word: par for word, (par, _) in chosen.items()}, chosen, rng)
        except PoopleError:
            if most >= len(oldest):
                raise
            most += 1


def in_turn(words: list[str], pars: dict[str, int]) -> list[str]:
    """Return words with each par taking its turn, so that the few hard ones are among the first."""
    seen, turns = Counter[int](), {}
    for word in words:
        seen[pars[word]] += 1
        turns[word] = seen[pars[word]]
    return sorted(words, key=turns.__getitem__)


def _for_weekdays(dates: list[date], season: list[str], rng: random.Random) -> list[str]:
    """Pick from a season's words, sorted by hardness: for a Monday, from the easiest seventh."""
    return [season.pop(int((day.weekday() + rng.random()) / 7 * len(season))) for day in dates]


def _stand_ins(wanted: list[int], spare: list[str], hardness: dict[str, Hardness]) -> list[str]:
    """Return a spare word of each par. Failing that it has the nearest, and keeps the mean."""
    by_par: dict[int, list[str]] = {}
    for word in spare:
        by_par.setdefault(hardness[word][0], []).append(word)
    words, drift = [], 0
    for par in wanted:
        offers = [each for each in by_par if by_par[each]]
        _, _, nearest = min((abs(each - par), abs(drift + each - par), each) for each in offers)
        drift += nearest - par
        words.append(by_par[nearest].pop())
    return words


def _is_apart(word: str, days: list[Day], place: int) -> bool:
    beside = days[max(0, place - 1) : place] + days[place + 1 : place + 2]
    return all(letters_apart(word, day.word) > 1 for day in beside if day.word)


def _fit_in(
    plan: list[Day], days: list[Day], free: list[str], hardness: dict[str, Hardness]
) -> None:
    """Where a dealt word is out of order with its week's set days, take the nearest free one."""
    for _, places in groupby(range(len(plan)), lambda n: plan[n].date.isocalendar()[:2]):
        week = list(places)
        for place in (place for place in week if not plan[place].word):
            day = days[place]
            low = days[place - 1].hardness if place > week[0] else (0, 0)
            high = next((plan[n].hardness for n in week if n > place and plan[n].word), (2**62, 0))
            if low <= day.hardness <= high:
                continue
            free.insert(0, day.word)
            misses = {
                word: (_miss(hardness[word], low, high), abs(hardness[word][0] - day.hardness[0]))
                for word in free
                if _is_apart(word, days, place)
            }
            free.remove(word := min(misses, key=misses.__getitem__))
            days[place] = Day(day.date, word, hardness[word])


def _miss(own: Hardness, low: Hardness, high: Hardness) -> Hardness:
    """Return how far a word is from lying between two others: in par, and then in routes."""
    nearest = min(max(own, low), high)
    return abs(own[0] - nearest[0]), abs(own[1] - nearest[1])


def _deal(
    days: list[Day], chosen: list[str], hardness: dict[str, Hardness], rng: random.Random
) -> bool:
    """Fill the open days: the easiest seventh of the words go to Mondays, and so on."""
    places = [place for place, day in enumerate(days) if not day.word]
    chosen.sort(key=hardness.__getitem__)
    by_weekday: list[list[str]] = [[] for _ in range(7)]
    weekdays = sorted(days[place].date.weekday() for place in places)
    for word, weekday in zip(chosen, weekdays, strict=True):
        by_weekday[weekday].append(word)
    for words in by_weekday:
        rng.shuffle(words)
    for place in places:
        words = by_weekday[days[place].date.weekday()]
        if not (word := next((each for each in words if _is_apart(each, days, place)), "")):
            return False
        words.remove(word)
        days[place] = Day(days[place].date, word, hardness[word])
    return True
