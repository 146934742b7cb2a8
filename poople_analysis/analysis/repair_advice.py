"""Put the dry runs of `repairs` into words, with the commands that would carry them out."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from ..calendars.file import CalendarFile
from ..dictionaries.files import Source
from ..prose import count, effects, listed
from ..study import Study

_CELL_NAMES = {
    "par": "par",
    "routes": "number of shortest ladders",
    "ladder": "ladder",
    "number": "puzzle number",
}


def worth_running(fixes: pd.DataFrame) -> list[bool]:
    """Return the `strict` of each run that changes something that the one before does not."""
    replaced = fixes["word"].to_dict()
    plain = [False] if False in replaced and fixes["days"].iloc[0] else []
    return [*plain, True] if replaced.get(True, 0) > replaced.get(False, 0) else plain


def outlook(fixes: pd.DataFrame) -> tuple[str, str]:
    """Return a headline on what the days to come need, and a sentence on what `--strict` adds."""
    if False not in fixes.index:
        return "Too few start words are left to mend your calendar.", "Make a smaller edit."
    days, words = fixes["days"].iloc[0], fixes["word"].iloc[0]
    if True not in fixes.index:
        weak = "Some days make weak puzzles, and too few start words are left to replace those."
    elif more := fixes["word"].iloc[1] - words:
        weak = (
            f"The calendar would still have {count(more, 'weak puzzle')}. A weak puzzle can be "
            "played, but it is unfair, starts on an unusual or repeated word, has a par outside "
            "your range, or has no shortest ladder that is fit to print."
        )
    else:
        weak = ""
    if days:
        needs = {
            "{} must get a new start word": words,
            "{} must have some cells corrected": days - words,
        }
        return f"Among your calendar's days to come, {effects('day', needs)}.", weak
    return "None of your calendar's days to come has to change.", weak


def save_command(study: Study) -> str:
    """Return the command that saves the edited list."""
    return study.command("table", out=_new_name("edited-words", study))


def _new_name(stem: str, study: Study, *more: object) -> str:
    """Return a name for a CSV file that another edit's file will not have taken."""
    words = study.edited.graph.dictionary.checksum
    contents = ascii([study.command("table"), words, *more]).encode()
    return f"{stem}-{hashlib.sha256(contents).hexdigest()[:6]}.csv"


def advise(
    study: Study, file: CalendarFile, name: Source, fix: "pd.Series[Any]", **dealing: object
) -> Iterator[str]:
    """Yield paragraphs on a row of `repairs`: its command, all that it changes, and why.

    `name` is the calendar's, and `dealing` has the start, par and seed that the dry run had.
    """
    flags = {"repeat": bool(fix["repeat"]), "strict": bool(fix.name)}
    copy = _new_name(f"{Path(name).with_suffix('')}-mended", study, file.days, dealing, flags)
    out = name if file.can_be_replaced else copy
    command = study.command("calendar", extend=name, days=0, **dealing, **flags, out=out)
    if fix.name:
        yield (
            "To replace just one weak puzzle, blank its word in your calendar. Then make this "
            "report again, for a command that deals that day a new word."
        )
        yield (
            "To mend your calendar and replace every weak puzzle, even one that you picked by "
            "hand, such as a holiday's, run this command:"
        )
    else:
        yield "To mend your calendar and keep any weak puzzles, run this command:"
    yield f"`{command}`"

    saves = "rewrites your calendar" if file.can_be_replaced else "saves a copy as CSV"
    changed = count(fix["days"], "day")
    yield f"It {saves}, adds no day, and changes {changed}. Days that have started do not change."
    if fix["word"]:
        causes = listed((f"{n:,} whose word {cause}" for cause, n in fix["causes"].items()), 20)
        again = " Start words may repeat." if fix["repeat"] else ""
        yield f"It gives a new start word to {count(fix['word'], 'day')}: {causes}.{again}"
        if dealing["seed"] is None:
            yield (
                "It has no seed, so the new words will be dealt at random. To read them first, "
                "make this report with `--spoilers`, and give `--seed` a long number of your own."
            )
    cells = {f"a new {noun} to {{}}": fix[cell] for cell, noun in _CELL_NAMES.items()}
    if corrections := effects("day", cells):
        others = count(fix["days"] - fix["word"], "changed day")
        yield (
            f"It leaves the start word alone on {others}. Among those, it gives {corrections}. "
            "That counts any cell that was already blank or wrong before the edit."
        )
    if fix["erased"]:
        yield (
            f"It leaves the ladder blank on {count(fix['erased'], 'day')}, where every shortest "
            "ladder has an avoided or offensive word."
        )
