"""The command that says how to make a game fairer."""

from typing import Any

import click

from . import options
from .console import show_frame, tell
from .options import together


@click.command(cls=options.Command)
@click.option(
    "--changes", type=click.IntRange(1), default=10, metavar="N", help="The most; 10 by default."
)
@together(options.one_list, options.edits, options.own_calendar)
def mend(changes: int, calendar: str | None, start: str | None, **settings: Any) -> None:
    """Print the changes to the list that make the most puzzles fair, as CSV."""
    from ..analysis import mending
    from ..analysis.puzzles import Puzzles
    from ..prose import count

    study = options.study(**settings)
    pars = study.edited
    starts, what = Puzzles(study, calendar, start, tell=tell).to_judge(pars)
    steps = mending.mend(pars, starts, changes)
    before = mending.count_unfair(pars, starts)
    tell(f"In {pars.name}, {before:,} of the {len(starts):,} {what} are unfair.")
    show_frame(steps)
    if len(steps):
        tell(f"After {count(len(steps), 'change')}, {steps['unfair'].iloc[-1]:,} would be.")
        tell("Read the words first: one that does not count as known may still be familiar.")
    if len(steps) < changes:
        tell(mending.why_still_unfair(pars, starts, steps))
