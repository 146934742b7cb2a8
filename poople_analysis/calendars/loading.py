"""Open a designer's calendar, and say what is odd about it."""

from collections import Counter
from datetime import date

from ..dictionaries.files import Source, file_name, read_file
from ..dictionaries.loading import Tell
from ..errors import PoopleError
from ..graph import ParTable
from ..prose import listed
from .file import CalendarFile

MOST_ROWS_TOLD = 20


def load_saved(
    source: Source,
    start: date | None,
    today: date,
    pars: ParTable,
    column: str | int | None,
    tell: Tell,
    also: ParTable | None = None,
) -> CalendarFile:
    """Return a calendar file. Raises PoopleError if its days seem to be another game's."""
    file = CalendarFile(read_file(source), start, today, pars, column)
    name, saved = file_name(source), [each for each in file.days if each.word]
    if file.encoding_note:
        tell(f"{name}:{file.encoding_note}")
    if rows := listed(file.long_rows, MOST_ROWS_TOLD):
        tell(f"{name} has a line break inside quotes in row {rows}.")
    misfits = sum(not each.fits(pars, also) for each in saved)
    # A ladder in the file has vouched for the target already.
    if misfits > max(2, len(saved) / 2) and not any(pars.target in each.ladder for each in saved):
        way_out = "blank the words that cannot be played"
        if "par" in file.columns:
            way_out = "give the file's par column another heading"
        raise PoopleError(
            f"The puzzles of {name} do not fit ladders to {pars.target} in "
            f"{pars.name}. Give the --target and the -d that they were made for. If it is the list "
            f"that has changed so much, {way_out}."
        )
    unfinished = [each for each in saved if each.is_unfinished(pars.target)]
    if rows := listed((f"row {each.row} ({each.word})" for each in unfinished), MOST_ROWS_TOLD):
        tell(f"{name} has an unfinished ladder in {rows}.")
    for label, heading in file.unused_numbers.items():
        tell(
            f"The numbers of {name} under “{label}” are not used. If they are the puzzles' "
            f"numbers, head that column “{heading}”."
        )
    if odd := file.odd_number[:40]:
        tell(f"In {name}, “{odd}” is not used as a puzzle's number. Write only its digits.")
    times = Counter(each.number for each in file.days if "number" not in each.blanks)
    if shared := [f"{n} days have the number {number}" for number, n in times.items() if n > 1]:
        tell(f"In {name}, {listed(shared, MOST_ROWS_TOLD)}.")
    return file
