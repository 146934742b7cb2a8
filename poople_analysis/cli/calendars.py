"""Commands about daily puzzles: daily and calendar."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click import option

from ..errors import PoopleError, blaming
from ..prose import count, listed
from . import options
from .console import save, separator_of, show, show_csv, show_json, show_text, tell
from .options import flag, par_table, together

if TYPE_CHECKING:
    from ..graph import ParTable


@click.command(cls=options.Command)
@option("--at", metavar="WHEN", help="A date, or a date and time.")
@option("--number", type=int, help="A puzzle's number.")
@flag("--hint", help="Give the next move.")
@flag("--solve", help="Give a shortest ladder.")
@together(options.own_calendar, options.spoilers, options.one_list, options.as_json)
def daily(
    at: str | None,
    number: int | None,
    hint: bool,
    solve: bool,
    calendar: str | None,
    start: str | None,
    spoilers: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Show the daily puzzle: its number, start word and par."""
    from ..play.daily import TARGET, day_at, load_calendar, why_unplayable
    from ..play.lookup import fairness

    if at is not None and number is not None:
        raise PoopleError("Give --at or --number, not both.")
    if not calendar and settings["target"].upper() != TARGET:
        raise PoopleError(f"Poople's puzzles lead to {TARGET}. For your own, give --calendar FILE.")
    own = par_table(**settings) if calendar else None
    puzzles, day = load_calendar(calendar, start, own, settings["column"], tell), day_at(at)
    puzzle = puzzles.on(day) if number is None else puzzles.numbered(number)
    if puzzle.day > day_at() and not spoilers:
        raise PoopleError(
            f"Puzzle #{puzzle.number} starts {puzzle.day}, 08:00 UTC. See it with --spoilers."
        )
    if own and puzzle.par is None and puzzle.had_par is None:
        raise PoopleError(
            f"Puzzle #{puzzle.number} cannot be played: {why_unplayable(puzzle, own)}."
        )
    opening = f"{puzzles.name} #{puzzle.number} ({puzzle.day}): {puzzle.start}"
    lines, figures = [f"{opening}, par {puzzle.par}."], {"par": puzzle.par}
    if own and puzzle.had_par is not None:
        now = "no par" if puzzle.par is None else f"par {puzzle.par}"
        lines = [f"{opening}, par {puzzle.had_par} on the day. In {own.name}, it now has {now}."]
        figures = {"par": puzzle.had_par, "par_now": puzzle.par}

    def help_from(pars: "ParTable") -> dict[str, Any]:
        ladder = pars.advised(puzzle.start) if puzzle.start in pars.graph else None
        helps = {"hint": ladder and ladder[:2][-1]} if hint else {}
        helps |= {"ladder": ladder} if solve else {}
        lines.extend(f"  {kind.capitalize()}: {value}" for kind, value in helps.items() if value)
        if solve and ladder and ladder == pars.ladder(puzzle.start):
            lines.extend(f"  {line}" for line in fairness(pars, puzzle.start))
        return helps

    game: dict[str, Any] = settings | {"dictionaries": ("poople",), "add": (), "remove": ()}
    helps = help_from(own or par_table(**game)) if hint or solve else {}
    if not own and any(settings[name] for name in ("dictionaries", "add", "remove")):
        pars = par_table(**settings)
        is_listed = puzzle.start in pars.graph
        par = pars.par(puzzle.start) if is_listed else None
        result = f"par {par}" if par else "unreachable" if is_listed else "not a word"
        lines.append(f"In {pars.name}: {result}.")
        helps["beside"] = {"dictionary": pars.name, "accepted": is_listed, "par": par} | help_from(
            pars
        )
    if as_json:
        show_json(number=puzzle.number, start=puzzle.start, **figures, **helps)
    else:
        show(*lines)


@click.command(cls=options.Command)
@option("--days", type=click.IntRange(0), default=365, metavar="N", help="365 by default.")
@option("--start", metavar="DATE", help="The first day; today by default.")
@options.dealing
@option("--extend", type=options.FILE, metavar="FILE", help="A calendar to mend, and add days to.")
@flag(
    "--strict",
    help="To replace one day with --extend, blank its word. This replaces every day that is "
    "unfair, unusual or a repeat, even one that you picked by hand.",
)
@flag("--repeat", help="When start words run out, reuse those that were used longest ago.")
@together(options.out, options.one_list)
def calendar(
    days: int,
    start: str | None,
    par: str | None,
    seed: int | None,
    extend: str | None,
    strict: bool,
    repeat: bool,
    out: Path | None,
    force: bool,
    **settings: Any,
) -> None:
    """Print the puzzles for a game of your own, as CSV."""
    from ..calendars.dealing import seed_for
    from ..calendars.extension import extend_calendar
    from ..calendars.loading import load_saved
    from ..dictionaries.files import read_file
    from ..play.daily import date_of, day_at, par_range

    if not days and not extend:
        raise PoopleError("--days 0 goes with --extend, to mend a calendar and add nothing.")
    ends, study = par_range(par), options.study(**settings)
    pars, first, today = study.edited, date_of("start", start) if start else None, day_at()
    drawn = seed_for(seed)
    if extend:
        with blaming("extend"):
            source = read_file(extend)
        file = load_saved(source, first, today, pars, settings["column"], tell, study.baseline)
        is_same = bool(out and out.is_file() and out.samefile(source.path))
        if is_same and not file.can_be_replaced:
            raise PoopleError(f"{extend} cannot be written back as it is. Give another --out.")
        changes, more, notes = extend_calendar(pars, file, today, days, ends, drawn, strict, repeat)
        if seed is None and (more or any(each.cause for each in changes)):
            notes += [
                "The words were dealt at random. To deal the same days again, from the calendar as "
                f"it was, keep this secret and add it to the command: --seed {drawn}"
            ]
        dealt = [each["word"] for each in [*more, *(c.cells for c in changes if c.cause)]]
        is_same_kind = separator_of(out) == separator_of(source.path)
        cells = {each.day.row: each.cells for each in changes}
        text = file.edited(cells, more, "" if is_same_kind else separator_of(out))
        if out:
            save(file.encoded(text), out, lambda old: force or (is_same and old == source.data))
        else:
            show_text(text)
        tell("\n".join(notes if changes else [f"No day of {extend} changes.", *notes]))
        if file.has_types:
            tell(
                "The CSV has only this table's values: no other sheets, formulas or formats. Text "
                "that starts with =, +, - or @ gets an apostrophe, so that no spreadsheet runs it."
            )
    else:
        from ..analysis.calendar import make_calendar

        first = first or today
        puzzles = make_calendar(pars, first, days, ends, drawn, repeat)
        dealt, to_extend = [*puzzles["word"]], " To add days to a calendar, give it to --extend."
        show_csv(puzzles.to_dict("list"), out, force, to_extend)
        low, high = puzzles["par"].min(), puzzles["par"].max()
        tell(f"Ladders to {pars.target} in {pars.name}, of par {low} to {high}.")
        if seed is None:
            tell(
                "The words were dealt at random. To deal the same days again, keep this secret "
                f"and add it to the command: --start {first} --days {days} --seed {drawn}"
            )
    marked = study.given[0].capitalised
    if pars.target not in marked and (names := sorted(marked.intersection(dealt))):
        tell(
            f"{study.names[0]} writes {count(len(names), 'new start word')} with a capital: "
            f"{listed(names, 3)}. If those are names, deal again with --lowercase-only."
        )
    tell("Read the words before you publish them: no never-suggest list is complete.")
