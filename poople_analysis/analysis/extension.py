"""Keep a designer's calendar going: mend what cannot stand, name what is weak, and add days."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from statistics import mean
from typing import Any, NamedTuple

from ..graph import ParTable
from ..play.saved_days import SavedDay
from ..prose import count, effects, listed
from .calendar import Pool, Range, dates_from, fill_days, fresh_choices, puzzle_of, start_words
from .scheduling import Day, in_turn

_MOST_NAMED = 200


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
    is_strict: bool = False,
    repeat: bool = False,
) -> Extension:
    """Return what a saved calendar needs, to go on for more days.

    Days up to `today` stay as they are. A later one gets a new word only if it has a fault, or if
    it has a weakness and this `is_strict`.
    """
    pool, taken = start_words(pars), set[str]()
    plan, causes, weak = [], [], defaultdict(list)
    for each in saved:
        cause = _fault(pars, each.word) if each.day > today else ""
        if each.day > today and not cause:
            weakness = _weakness(pars, each.word, pool, par, set() if repeat else taken)
            if is_strict:
                cause = weakness
            elif weakness:
                weak[weakness].append(_named(each))
        word = "" if cause else each.word
        moves = pars.par_if_any(word) or 0
        plan.append(Day(each.day, word, (moves, -pars.routes(word) if moves else 0)))
        causes.append(cause)
        taken.add(word)
    plan += map(Day, dates_from(saved[-1].day, days + 1)[1:])
    unused = {word: moves for word, moves in pool.items() if word not in taken}
    words = fill_days(pars, plan, pool, unused, par, sum(map(bool, causes)), seed, repeat)

    changes, notes, routine = {}, [], Counter[str]()
    for each, word, cause in zip(saved, words, causes, strict=False):
        if cause:
            changes[each.row] = puzzle_of(pars, word)
            notes.append(f"{each.day}: {word} replaces {each.word}, which {cause}.")
            if each.own_columns:
                own = listed(each.own_columns, len(each.own_columns))
                notes[-1] += f" What you wrote under {own} still describes {each.word}."
        elif each.day > today and ((stale := _stale_cells(pars, each)) or each.blanks):
            changes[each.row] = stale | {name: puzzle_of(pars, word)[name] for name in each.blanks}
            routine.update(stale.keys())
            if "par" in stale:
                notes.append(
                    f"{each.day}: the par of {word} goes from {each.par} to {stale['par']}."
                )
    if updated := effects(
        "day", {f"{name} on {{}}": routine[name] for name in ("routes", "ladder")}
    ):
        notes.append(f"Brought up to date: {updated}.")
    blank = [
        each for each, word in zip(saved, words, strict=False) if each.blanks and word == each.word
    ]
    if filled := [_named(each) for each in blank if each.day > today]:
        notes.append(f"Filled in the blank cells of {listed(filled, _MOST_NAMED)}.")
    if left := [_named(each) for each in blank if each.day <= today]:
        notes.append(f"Left blank cells on days that have started: {listed(left, _MOST_NAMED)}.")
    notes += [f"Kept, though it {why}: {listed(days, _MOST_NAMED)}." for why, days in weak.items()]
    if weak:
        notes.append("To have such days replaced too, add --strict.")

    added = enumerate(zip(plan[len(saved) :], words[len(saved) :], strict=True), 1)
    last = max(each.number for each in saved)
    more: list[dict[str, Any]] = [
        {"number": last + n, "date": day.date} | puzzle_of(pars, word) for n, (day, word) in added
    ]
    if past := sum(each["date"] < today for each in more):
        notes.append(
            f"The calendar ended on {saved[-1].day}, so {past:,} of the new days are already past."
        )
    if again := _repeats(plan, words):
        notes.append(
            f"On {count(len(again), 'day')} the start word comes again, at the soonest after "
            f"{count(min(again), 'day')}."
        )
    elif more:
        notes.append(_how_hard([each["par"] for each in more], pool, unused, par))
    return Extension(changes, more, notes)


def _named(saved: SavedDay) -> str:
    return f"{saved.word} ({saved.day})"


def _repeats(plan: list[Day], words: list[str]) -> list[int]:
    """Return, for each open day whose word was in use already, the days since or until then."""
    dates, gaps = defaultdict[str, list[date]](list), []
    for day, word in sorted(zip(plan, words, strict=True), key=lambda each: not each[0].word):
        if not day.word and dates[word]:
            gaps.append(min(abs(day.date - other).days for other in dates[word]))
        dates[word].append(day.date)
    return gaps


def _fault(pars: ParTable, word: str) -> str:
    """Return why a word cannot stay, or nothing if it can."""
    if word not in pars.graph:
        return f"is not in {pars.name}"
    if word in pars.graph.dictionary.given_avoided:
        return "is to be avoided"
    if word == pars.target:
        return "is the target"
    return f"cannot reach {pars.target}" if pars.par(word) is None else ""


def _weakness(pars: ParTable, word: str, pool: Pool, par: Range | None, taken: set[str]) -> str:
    """Return why a new calendar would not have this playable word, or nothing if it might."""
    if word in taken:
        return "repeats an earlier day"
    if word in pool:
        return "has a par outside --par" if par and not par[0] <= pool[word] <= par[1] else ""
    if word in pars.graph.dictionary.avoided:
        return "is on the never-suggest list"
    if not pars.starts_fair(word):
        return "cannot be solved in par with well-known words"
    if pars.publishable.par(word) != pars.par(word):
        return "makes par only through a word that is never suggested"
    return "is not an everyday word"


def _stale_cells(pars: ParTable, saved: SavedDay) -> dict[str, Any]:
    """Return the right values of those of a day's filled cells that no longer hold."""
    now, avoided = puzzle_of(pars, saved.word), pars.graph.dictionary.given_avoided
    stale = [name for name in ("par", "routes") if getattr(saved, name) not in (None, now[name])]
    steps = saved.ladder
    can_avoid = avoided.intersection(steps) and not avoided.intersection(now["ladder"].split())
    if pars.target in steps and (can_avoid or not pars.makes_par(saved.word, steps)):
        stale.append("ladder")
    return {name: now[name] for name in stale}


def _how_hard(new: list[int], pool: Pool, unused: Pool, par: Range | None) -> str:
    """Return the new days' pars and, if too few words were left for it, a fresh calendar's."""

    def summary(pars: list[int]) -> str:
        if min(pars) == max(pars):
            return f"par {pars[0]}"
        return f"pars of {min(pars)} to {max(pars)}, with a mean of {mean(pars):.1f}"

    choices, supply = fresh_choices(pool, len(new), par), Counter(unused.values())
    fresh = [pool[word] for word in in_turn(sorted(choices, key=pool.__getitem__), pool)]
    note, fresh = f"The new days have {summary(new)}.", fresh[: len(new)]
    if not (short := sorted(Counter(fresh) - supply)):
        return note
    left = listed((f"{supply[moves]:,} of par {moves}" for moves in short), len(short))
    return (
        f"{note} A fresh calendar would have {summary(fresh)}. No start word comes twice, and too "
        f"few were left for that: {left}."
    )
