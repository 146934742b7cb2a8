"""Keep a designer's calendar going: mend what cannot stand, name what is weak, and add days."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import chain
from statistics import mean
from typing import Any, NamedTuple

from ..errors import PoopleError
from ..graph import ParTable
from ..prose import count, effects, listed
from .audit import BLANK, Audit
from .dealing import Pool, Range, dates_from, fill_days, fresh_choices, puzzle_of
from .file import CalendarFile
from .saved_days import SavedDay, numbers_with
from .scheduling import Day, in_turn

_MOST_NAMED = 200


class Change(NamedTuple):
    """A saved day's new `cells`. Its start word goes for a `cause`, or its cells have `faults`."""

    day: SavedDay
    cells: dict[str, Any]
    cause: str
    faults: list[str]


class Extension(NamedTuple):
    """The days to change, the days to add, and notes on both."""

    changes: list[Change]
    more: list[dict[str, Any]]
    notes: list[str]


def extend_calendar(
    pars: ParTable,
    file: CalendarFile,
    today: date,
    days: int,
    par: Range | None,
    seed: int,
    is_strict: bool = False,
    repeat: bool = False,
) -> Extension:
    """Return what a saved calendar needs, to have more days on its earliest open dates.

    Days up to `today` stay as they are. A later one gets a new word only if it has a fault, or if
    it has a weakness and this `is_strict`.
    """
    audit, coming = Audit(pars, par), [each for each in file.days if each.day > today]
    taken = {each.word for each in file.days if each.day <= today}
    causes, weak = dict[date, str](), defaultdict[str, list[SavedDay]](list)
    for each in coming:
        fault = audit.fault(each.word)
        weakness = "" if fault else audit.weakness(each.word, () if repeat else taken)
        if fault or (weakness and is_strict):
            causes[each.day] = fault or weakness
            continue
        taken.add(each.word)
        if weakness:
            weak[weakness].append(each)

    gaps, after_last = _open_dates(file, today)
    dates = gaps[:days] + dates_from(after_last, days - len(gaps[:days]))
    kept = [_set_day(pars, each) for each in file.days if each.day not in causes]
    plan = sorted([*kept, *map(Day, [*causes, *dates])])
    pool = audit.pool
    unused = {word: moves for word, moves in pool.items() if word not in taken}
    # A blanked word is still in its ladder. It is dealt again only if there are too few others.
    spurned = {each.ladder[0] for each in coming if not each.word and each.ladder}
    others = {word: moves for word, moves in unused.items() if word not in spurned}
    try:
        dealt = fill_days(pars, plan, pool, others, par, len(causes), seed, repeat)
    except PoopleError:
        if others == unused:
            raise
        dealt = fill_days(pars, plan, pool, unused, par, len(causes), seed, repeat)
    words = {day.date: word for day, word in zip(plan, dealt, strict=True)}
    numbers = numbers_with(file.days, dates, today, file.may_renumber)

    changes = []
    for each in coming:
        cause = causes.get(each.day, "")
        mended = {} if cause else audit.mended_cells(each)
        if "number" in each.blanks:
            mended["number"] = numbers[each.day], "its number cell is blank"
        elif numbers[each.day] != each.number:
            mended["number"] = numbers[each.day], "the days to come are numbered anew"
        cells = puzzle_of(pars, words[each.day]) if cause else {}
        if cells := cells | {name: value for name, (value, _) in mended.items()}:
            changes.append(Change(each, cells, cause, [why for _, why in mended.values()]))
    more: list[dict[str, Any]] = [
        {"number": numbers[day], "date": day} | puzzle_of(pars, words[day]) for day in dates
    ]

    notes = [*_about_changes(changes)]
    if left := [each for each in file.days if each.blanks and each.day <= today]:
        notes.append(f"Left blank cells on days that have started: {_named(left)}.")
    bare = [each for each in chain(*weak.values()) if not puzzle_of(pars, each.word)["ladder"]]
    if bare and "ladder" in file.columns:
        notes.append(
            "No ladder is written where every shortest one has an avoided or offensive word: "
            f"{_named(bare, len(bare))}."
        )
    notes += [f"Kept, though it {why}: {_named(some)}." for why, some in weak.items()]
    if weak:
        notes.append(
            "To replace just one of those days, blank its word and extend again with --days 0. To "
            "replace them all, even any that you picked by hand, extend with --days 0 --strict"
        )
    notes += _about_dates(file, dates, gaps[days:], today)
    if again := _repeats(plan, dealt):
        notes.append(
            f"On {count(len(again), 'day')} the start word comes again, at the soonest after "
            f"{count(min(again), 'day')}."
        )
    elif more:
        notes.append(_how_hard([each["par"] for each in more], pool, unused, par))
    return Extension(changes, more, notes)


def _open_dates(file: CalendarFile, today: date) -> tuple[list[date], date]:
    """Return the dates from today on that the calendar passes over, and the first past its end."""
    last, used = file.days[-1].day, {each.day for each in file.days}
    first, after_last = max(file.start, today), dates_from(last, 2)[1]
    gaps = [day for day in dates_from(first, (last - first).days) if day not in used]
    # With no column of dates, a row can only be the day after the row above.
    return gaps, max(after_last, today) if "date" in file.columns else after_last


def _set_day(pars: ParTable, saved: SavedDay) -> Day:
    moves = pars.par_if_any(saved.word) or 0
    return Day(saved.day, saved.word, (moves, -pars.routes(saved.word) if moves else 0))


def _named(days: list[SavedDay], most: int = _MOST_NAMED) -> str:
    return listed((f"{each.word} ({each.day})" for each in days), most)


def _about_changes(changes: list[Change]) -> Iterator[str]:
    routine, filled = Counter[str](), []
    for saved, cells, cause, _ in changes:
        replaced = [name for name in cells if name not in saved.blanks]
        routine.update({"number"}.intersection(replaced) if cause else replaced)
        if cause == BLANK:
            yield f"{saved.day}: {cells['word']} is dealt, since the word was blank."
        elif cause:
            own = listed(saved.own_columns, len(saved.own_columns))
            stale = f" What you wrote under {own} still describes {saved.word}." if own else ""
            yield f"{saved.day}: {cells['word']} replaces {saved.word}, which {cause}.{stale}"
        elif "par" in replaced:
            yield f"{saved.day}: the par of {saved.word} goes from {saved.par} to {cells['par']}."
        if not cause and len(replaced) < len(cells):
            filled.append(saved)
    counts = {f"{name} on {{}}": routine[name] for name in ("number", "routes", "ladder")}
    if updated := effects("day", counts):
        yield f"Brought up to date: {updated}."
    if filled:
        yield f"Filled in the blank cells of {_named(filled)}."


def _about_dates(
    file: CalendarFile, new: list[date], empty: list[date], today: date
) -> Iterator[str]:
    last = file.days[-1].day
    if past := sum(day < today for day in new):
        yield f"The calendar ended on {last}, so {past:,} of the new days are already past."
    elif new and (missed := (new[0] - last).days - 1) > 0:
        yield f"The calendar ended on {last}, so it has no puzzle for {count(missed, 'past day')}."
    if len(new) == 1:
        yield f"Added 1 day, {new[0]}."
    elif new:
        yield f"Added {count(len(new), 'day')}, between {new[0]} and {new[-1]}."
    if empty:
        yield (
            f"There is still no puzzle for {count(len(empty), 'day')}, starting with {empty[0]}. "
            f"To fill every gap, extend the new calendar with --days {len(empty)}"
        )


def _repeats(plan: list[Day], words: list[str]) -> list[int]:
    """Return, for each open day whose word was in use already, the days since or until then."""
    dates, gaps = defaultdict[str, list[date]](list), []
    for day, word in sorted(zip(plan, words, strict=True), key=lambda each: not each[0].word):
        if not day.word and dates[word]:
            gaps.append(min(abs(day.date - other).days for other in dates[word]))
        dates[word].append(day.date)
    return gaps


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
