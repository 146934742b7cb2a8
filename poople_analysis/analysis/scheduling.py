"""Give each open day a word: harder from Monday to Sunday, and no neighbour of the day before."""

import random
from collections import Counter
from datetime import date
from itertools import groupby
from operator import ne
from typing import NamedTuple

from ..errors import PoopleError
from ..spelling import letters

# Par, and then minus the routes.
Hardness = tuple[int, int]
_TRIES = 200


class Day(NamedTuple):
    """A day is open until it has a `word`."""

    date: date
    word: str = ""
    hardness: Hardness = (0, 0)


def schedule(
    plan: list[Day], words: list[str], hardness: dict[str, Hardness], rng: random.Random
) -> list[str]:
    """Return each day's word. Open days get some of `words`, of which there are enough.

    `hardness` may have more words, for a day between set ones that none of `words` would suit.
    """
    weeks = [
        list(places)
        for _, places in groupby(range(len(plan)), lambda n: plan[n].date.isocalendar()[:2])
    ]
    begun = [week for week in weeks if any(plan[place].word for place in week)]
    for _ in range(_TRIES):
        days, free = plan.copy(), rng.sample(words, len(words))
        spare = sorted(set(hardness).difference(words))
        if all(_finish(week, days, free, spare, hardness) for week in begun) and _deal(
            days, free, hardness, rng
        ):
            return [day.word for day in days]
    raise PoopleError(
        f"Of the {len(words):,} words that qualify, too many are neighbours to keep them off days "
        "that follow each other. Ask for fewer days, or for a wider range of pars."
    )


def _is_apart(word: str, days: list[Day], place: int) -> bool:
    return _is_far(word, [day.word for day in days[max(0, place - 1) : place + 2] if day.word])


def _is_far(word: str, others: list[str]) -> bool:
    return all(sum(map(ne, letters(word), letters(other))) > 1 for other in others)


def _finish(
    week: list[int],
    days: list[Day],
    free: list[str],
    spare: list[str],
    hardness: dict[str, Hardness],
) -> bool:
    """Fill the open days of a week that has set ones, with words that lie between those."""
    for is_open, run in groupby(week, lambda place: not days[place].word):
        if not is_open:
            continue
        places = list(run)
        low = days[places[0] - 1].hardness if places[0] > week[0] else (0, 0)
        high = days[places[-1] + 1].hardness if places[-1] < week[-1] else (2**62, 0)
        candidates = [
            word
            for word in free + spare
            if _is_apart(word, days, places[0]) and _is_apart(word, days, places[-1])
        ]
        misses = {word: _miss(hardness[word], low, high) for word in candidates}
        chosen: list[str] = []
        for word in sorted(candidates, key=misses.__getitem__):
            if len(chosen) < len(places) and _is_far(word, chosen):
                chosen.append(word)
        if len(chosen) < len(places):
            return False
        for place, word in zip(places, sorted(chosen, key=hardness.__getitem__), strict=True):
            days[place] = Day(days[place].date, word, hardness[word])
            (free if word in free else spare).remove(word)
    return True


def _miss(own: Hardness, low: Hardness, high: Hardness) -> Hardness:
    """Return how far a word is from lying between two others: in par, and then in routes."""
    nearest = min(max(own, low), high)
    return abs(own[0] - nearest[0]), abs(own[1] - nearest[1])


def _deal(
    days: list[Day], free: list[str], hardness: dict[str, Hardness], rng: random.Random
) -> bool:
    """Fill whole weeks: the easiest seventh of the words go to Mondays, and so on."""
    places = [place for place, day in enumerate(days) if not day.word]
    # Each par takes its turn, so that the rare hard ones are there for the weekends.
    seen, turns = Counter[int](), {}
    for word in free:
        seen[hardness[word][0]] += 1
        turns[word] = seen[hardness[word][0]]
    chosen = sorted(free, key=turns.__getitem__)[: len(places)]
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
