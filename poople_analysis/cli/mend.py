"""The command that says how to make a game fairer."""

from pathlib import Path
from typing import Any

import click

from . import options
from .console import show_csv, tell
from .options import together


@click.command(cls=options.Command)
@click.option(
    "--changes", type=click.IntRange(1), default=10, metavar="N", help="The most; 10 by default."
)
@together(options.keep, options.out, options.one_list, options.own_calendar)
def mend(
    changes: int,
    keep: tuple[str, ...],
    calendar: str | None,
    start: str | None,
    out: Path | None,
    force: bool,
    **settings: Any,
) -> None:
    """Print the safe changes to the list that make the most puzzles fair, as CSV."""
    from ..analysis import mending
    from ..analysis.fairness import count_unfair
    from ..analysis.puzzles import Puzzles
    from ..prose import count

    study = options.study(**settings)
    pars = study.edited
    kept = study.words_to_keep(keep, tell)
    starts, what = Puzzles(study, calendar, start, tell=tell).to_judge(pars)
    steps = mending.mend(pars, starts, changes, kept)
    before = count_unfair(pars, starts)
    tell(
        f"In {pars.name}, {before:,} of the {len(starts):,} {what} are unfair: they cannot be "
        "solved in par with well-known words."
    )
    tell(" ".join(mending.free_cure(pars, starts, study.command("table"))).strip())
    show_csv(steps.to_dict("list"), out, force)
    if len(steps):
        tell(
            f"Or else edit the list. After {count(len(steps), 'change')}, "
            f"{count(steps['unfair'].iloc[-1], 'puzzle')} would be unfair. Removing a word "
            "raises some pars."
        )
    if len(steps) < changes:
        tell(mending.why_still_unfair(pars, starts, steps))
