"""A designer's calendar file: read against its game, and edited cell by cell."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

import numpy as np

from ..dictionaries.files import File, file_name, naming
from ..dictionaries.readers.cells import HALF, NEARLY_ALL, Row, is_number, is_sorted, share_of
from ..dictionaries.readers.columns import pick_column
from ..dictionaries.readers.dates import LONG_DATE, date_writer, looks_dated, read_dates
from ..dictionaries.readers.formats import read_sheet, tidied
from ..errors import PoopleError
from ..graph import ParTable
from ..prose import for_spreadsheets, guarded, listed, printable
from ..spelling import is_word, letters, list_capitals
from .written_ladders import split_ladder, targets_of

_MOST_TITLES = 20
_COLUMNS = ("number", "date", "word", "par", "routes", "ladder")
_NUMBER_LABELS = ("no", "no.", "nr", "#", "puzzle", "day")
_TARGET_LABEL = re.compile(r"(?i)^(target|goal|end|to|finish|destination)\b").match
_WHOLE = re.compile(r"#?(\d{1,18})(\.0?)?").fullmatch
_SPACED_CELL = re.compile(rf"{LONG_DATE.pattern}|[,;].*|[^\s,;]+")
_ENCODINGS = [("", "utf-8"), ("", "cp1252")]
_ENCODINGS += [("\ufeff", each) for each in ("utf-8", "utf-16-le", "utf-16-be")]


class SavedDay(NamedTuple):
    """One puzzle, as the file has it. `row` counts the puzzles from 1.

    `own_columns` are the headers of the user's own columns that have something in this row.
    `blanks` are those of par, routes and ladder that the file has a column for, and the row lacks.
    """

    row: int
    number: int
    day: date
    word: str
    par: int | None
    routes: int | None
    ladder: list[str]
    own_columns: list[str]
    blanks: list[str]


class CalendarFile:
    """`days` are in order. Below the header, a row is a puzzle or the file is refused."""

    def __init__(
        self, file: File, start: date | None, pars: ParTable, column: str | int | None = None
    ) -> None:
        self._file, self._game = file, (start, pars, column)
        with naming(file_name(file)):
            sheet = read_sheet(file.data, file_name(file), may_be_json=True)
            self._rows, self._lines, self._separator, self.has_types, self.encoding_note = sheet
            if max(map(len, self._rows), default=0) == 1:
                self._rows = [_spaced_cells("".join(row)) for row in self._rows]
                self._separator = self._separator if self.has_types else " "
            if sum(map(any, self._rows)) == 1 and all(map(str.isalpha, max(self._rows))):
                self._rows, self._lines = [[word] for word in max(self._rows)], None
            filled = [place for place, row in enumerate(self._rows) if any(tidied(row))]
            rows = [tidied(self._rows[place]) for place in filled]
            header, rows, self._places = _table(rows, pars, column)
            self._puzzle_rows = filled[-len(rows) :]
            self._cells = {name: [row[n] for row in rows] for name, n in self._places.items()}
            own = [n for n in range(len(header)) if n not in self._places.values()]
            labels = [[header[n] or f"column {n + 1}" for n in own if row[n]] for row in rows]
            self.days = _days(self._cells, labels, start, pars)

    @property
    def _encoding(self) -> tuple[str, str] | None:
        """The byte-order mark and the encoding that give back the file's very bytes, if any do."""
        text = "".join(self._lines or [])
        found = (e for e in _ENCODINGS if (e[0] + text).encode(e[1], "replace") == self._file.data)
        return next(found, None)

    @property
    def can_be_replaced(self) -> bool:
        return self._encoding is not None

    def edited(
        self, changes: Mapping[int, Mapping[str, Any]], more: list[dict[str, Any]], separator: str
    ) -> str:
        """Return the text with some cells of some puzzles' rows changed, and more rows.

        Any other row stays as it is written, unless another `separator` is asked for.
        """
        rows, separator = [list(row) for row in self._rows], separator or self._separator
        if self.has_types:  # and so knew its text from formulas, as CSV cannot
            rows = [[cell if is_number(cell) else guarded(cell) for cell in row] for row in rows]
        is_as_written = self._lines and separator == self._separator
        lines = [*(self._lines or [])] if is_as_written else [""] * len(rows)
        ending = "".join(re.findall(r"[\r\n]+$", lines[0])) or "\n"
        if lines[-1] and not lines[-1].endswith(("\r", "\n")):
            lines[-1] += ending
        end = self._puzzle_rows[-1] + 1
        width = len(rows[end - 1]) if self._separator != " " else 0
        rows[end:end], lines[end:end] = [[""] * width for _ in more], [""] * len(more)
        edits = {self._puzzle_rows[row - 1]: cells for row, cells in changes.items()}
        target = {"target": self._cells.get("target", [""])[-1]}
        edits |= {place: cells | target for place, cells in enumerate(more, end)}
        writers = self._writers()
        starts = {self._puzzle_rows[each.row - 1]: each.word for each in self.days}
        for place, cells in edits.items():
            for name in cells.keys() & self._places.keys():
                rows[place] += [""] * (self._places[name] + 1 - len(rows[place]))
                old, new = rows[place][self._places[name]], writers.get(name, str)(cells[name])
                rows[place][self._places[name]] = (
                    self._ladder(new, old, starts.get(place, "")) if name == "ladder" else new
                )
            lines[place] = ""
        text = "".join(
            line or _line(row, separator, ending) for row, line in zip(rows, lines, strict=True)
        )
        self._require_days(text, [each["date"] for each in more])
        return text

    def encoded(self, text: str) -> bytes:
        """Return edited text in the file's own encoding."""
        if not self._encoding or self._file.data.isascii():
            return for_spreadsheets(text)
        try:
            return (self._encoding[0] + text).encode(self._encoding[1])
        except UnicodeError:
            cause = "is in an encoding that lacks a new word's letters. Save it as UTF-8."
            raise PoopleError(f"{file_name(self._file)} {cause}") from None

    def _writers(self) -> dict[str, Callable[[Any], str]]:
        """Return how the file writes its dates and its words."""
        writers: dict[str, Callable[[Any], str]] = {}
        if "date" in self._cells:
            days = [each.day for each in sorted(self.days)]
            writers["date"] = date_writer(self._cells["date"], days)
        if "".join(self._cells["word"]).islower():
            writers["word"] = self._game[1].graph.dictionary.alphabet.small
        return writers

    def _ladder(self, ladder: str, old: str, old_start: str) -> str:
        """Return a ladder with an old cell's notes, written as that was or as the first is."""
        pars = self._game[1]
        own = split_ladder(old, pars, old_start)
        ladders = (split_ladder(cell, pars) for cell in self._cells["ladder"])
        model = own if own.steps else next((each for each in ladders if each.steps), own)
        steps = pars.graph.dictionary.alphabet.small(ladder) if model.is_small else ladder
        return own.before + model.joint.join(steps.split()) + own.after

    def _require_days(self, text: str, new_days: list[date]) -> None:
        """Raise PoopleError unless edited text reads back with the days that it should have."""
        with suppress(PoopleError):
            again = CalendarFile(File("days.csv", text.encode()), *self._game)
            if [each.day for each in again.days] == [each.day for each in self.days] + new_days:
                return
        raise PoopleError(
            f"New days cannot be written in the way that {file_name(self._file)} has its own. "
            "Give it a header with the columns date and word, and write its dates as 2026-06-14."
        )


def _spaced_cells(line: str) -> Row:
    """Part a line at its spaces. A date is one cell, and so is a note from its comma on."""
    return [cell[0] for cell in _SPACED_CELL.finditer(line)]


def _line(row: Row, separator: str, ending: str) -> str:
    if separator == " ":
        return "".join(cell if cell[:1] in ",;" else f" {cell}" for cell in row).lstrip() + ending
    line = io.StringIO()
    # The writer quotes a line break in a cell only if its own line ending has that character.
    csv.writer(line, delimiter=separator, lineterminator="\r\n").writerow(row)
    return line.getvalue().removesuffix("\r\n") + ending


def _days(
    columns: dict[str, Row], own: list[Row], start: date | None, pars: ParTable
) -> list[SavedDay]:
    def cells(name: str) -> Row:
        return columns.get(name) or [""] * len(columns["word"])

    rows = range(1, len(columns["word"]) + 1)
    if "date" in columns:
        days = read_dates(cells("date"))
        if start not in (None, min(days)):
            raise PoopleError(f"has dates from {min(days)}, not {start}, so leave out --start.")
    elif start:
        # Numbers give the order of the days, where every row has one.
        given = [number for cell in cells("number") if (number := _whole(cell)) is not None]
        order = np.argsort(given if len(given) == len(rows) else rows, kind="stable").argsort()
        days = [start + timedelta(place) for place in order.tolist()]
    else:
        raise PoopleError("has no dates: give --start DATE.")
    words, numbers = _words(cells("word"), pars), _numbers(cells("number"), days)
    written = [split_ladder(c, pars, w) for c, w in zip(cells("ladder"), words, strict=True)]
    ladders = [each.steps for each in written]
    for labels, each in zip(own, written, strict=True):
        labels += ["ladder"] if each.has_note else []
    _require_target(cells("target") + targets_of(written, pars.target), pars)
    for what, values in (("date", days), ("number", numbers)):
        ((value, times),) = Counter(values).most_common(1)
        if times > 1:
            raise PoopleError(f"has the {what} {value} in {times} rows. Keep one puzzle a day.")
    ours = [name for name in ("par", "routes", "ladder") if name in columns]
    blanks = [[name for name in ours if not columns[name][row - 1]] for row in rows]
    figures = map(_whole, cells("par")), map(_whole, cells("routes")), ladders, own, blanks
    return sorted(map(SavedDay, rows, numbers, days, words, *figures), key=lambda each: each.day)


def _table(
    rows: list[Row], pars: ParTable, column: str | int | None
) -> tuple[Row, list[Row], dict[str, int]]:
    """Return the header, the rows of puzzles, and the place of each column that we know.

    A header that names a column settles it. Only the other columns are known by what they hold.
    """

    def fits(cell: str) -> bool:
        return is_word(cell) and len(letters(cell)) == pars.graph.length

    if not rows:
        raise PoopleError("is empty. A shell's > empties a file before it can be read: use --out.")
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    # What a column holds is judged low down, away from any title and header.
    columns = list(zip(*rows[(len(rows) + 1) // 3 :], strict=True))
    variety = [len(set(cells)) for cells in columns]
    dated = [n for n, cells in enumerate(columns) if share_of(cells, looks_dated) >= HALF]
    worded = [n for n, cells in enumerate(columns) if share_of(cells, fits) >= HALF]
    first = next((n for n, row in enumerate(rows[:_MOST_TITLES], 1) if _is_header(row)), 0)
    if not first and not worded:
        raise PoopleError(
            f"has no column of words as long as the target, {pars.target}. Give the --target that "
            "its puzzles lead to."
        )
    first = first or _first_puzzle(
        rows, min(dated, default=None), max(worded, key=variety.__getitem__), fits
    )
    header, rows = rows[first - 1] if first else [""] * width, rows[first:]
    if not rows:
        raise PoopleError("has no puzzles.")
    labels = [label.lower() for label in header]
    named = {name: [n for n, label in enumerate(labels) if label == name] for name in _COLUMNS}
    named["target"] = [n for n in worded if _TARGET_LABEL(labels[n])][:1]
    free = [n for n in range(width) if not any(n in places for places in named.values())]
    named["date"] = [n for n in named["date"] if any(row[n] for row in rows)]
    named["date"] = named["date"] or [n for n in free if n in dated]
    named["number"] = named["number"] or [
        n
        for n in free
        if (labels[n] in _NUMBER_LABELS or (n == 0 and not first)) and n not in dated
        if share_of(columns[n], _WHOLE) >= HALF and variety[n] > NEARLY_ALL * len(columns[n])
    ]
    if not named["word"]:
        worded = [n for n in worded if n in free] or worded
        # Labels such as "easy" repeat, and start words do not.
        likely = [n for n in worded if 2 * variety[n] > max(variety[each] for each in worded)]
        named["word"] = [_pick_words(header, rows, likely, column)]
    if not named["date"] and not named["number"]:
        _refuse_unclear_order(header, rows, free, named["word"][0])
    for name, places in named.items():
        if len(places) > 1:
            both = listed((f"{n + 1} ({header[n] or rows[0][n]})" for n in places), joint="or")
            raise PoopleError(
                f"may have each puzzle's {name} in column {both}. Head the right one “{name}”, "
                "and no other."
            )
    return header, rows, {name: places[0] for name, places in named.items() if places}


def _refuse_unclear_order(header: Row, rows: list[Row], free: list[int], words: int) -> None:
    """Numbers that all differ may be the order of play, if unheaded or beside sorted words."""
    for place in free:
        numbers = [number for row in rows if (number := _whole(row[place])) is not None]
        is_shuffled = len(set(numbers)) == len(rows) and numbers != sorted(numbers)
        if is_shuffled and (not header[place] or is_sorted([row[words] for row in rows])):
            raise PoopleError(
                f"has numbers in column {place + 1} that may give the puzzles' order. If they "
                "do, head that column “number”. If not, head it “par” or delete it."
            )


def _is_header(row: Row) -> bool:
    """WORD and DATE are words too, and may be a puzzle's."""
    names = {cell.lower() for cell in row}.intersection(_COLUMNS)
    return len(names) > 1 and not any(looks_dated(cell) or _WHOLE(cell) for cell in row)


def _pick_words(header: Row, rows: list[Row], likely: list[int], column: str | int | None) -> int:
    if not likely:
        raise PoopleError("has no column of start words. Head that column “word”.")
    try:
        asked = column if len(likely) > 1 else None
        return pick_column(header, rows, likely, asked, "start words", "--column")
    except PoopleError as error:
        raise PoopleError(f"{error} If one has targets, note that a game has one target.") from None


def _first_puzzle(
    rows: list[Row], dates: int | None, words: int, fits: Callable[[str], bool]
) -> int:
    """Return how many rows are titles and a header."""
    for number, row in enumerate(rows):
        is_start = fits(row[words]) and row[words].lower() != "word"
        if dates is None:
            is_puzzle = is_start or (fits(row[words]) and number > 0)
            # A slip in the first word must not pass for a header.
            is_puzzle |= is_word(row[words]) and any(map(_WHOLE, row))
        else:
            is_puzzle = looks_dated(row[dates]) and sum(map(bool, row)) > 1
            is_puzzle |= is_start and not row[dates][:1].isalpha()
        if is_puzzle:
            return number
    return len(rows)


def _words(cells: Row, pars: ParTable) -> Row:
    for row, cell in enumerate(cells, 1):
        if not is_word(cell) or len(letters(cell)) != pars.graph.length:
            raise PoopleError(
                f"has “{printable(cell[:40])}” in row {row}, which is not a word as long as the "
                f"target, {pars.target}. Mend that row or delete it."
            )
    alphabet = pars.graph.dictionary.alphabet
    return alphabet.spell(list_capitals("\n".join(cells), alphabet.is_turkish)).split()


def _whole(cell: str) -> int | None:
    return int(found[1]) if (found := _WHOLE(cell)) else None


def _numbers(cells: Row, days: list[date]) -> list[int]:
    """Return each puzzle's number. One that the file lacks follows from the order of the days."""
    places = {day: place for place, day in enumerate(sorted(days))}
    given = list(zip(map(_whole, cells), days, strict=True))
    first = next((number - places[day] for number, day in given if number is not None), 1)
    return [first + places[day] if number is None else number for number, day in given]


def _require_target(ends: Row, pars: ParTable) -> None:
    targets = sorted({pars.graph.dictionary.alphabet.spell(end) for end in ends if end})
    if len(targets) > 1:
        raise PoopleError(
            f"has puzzles with different targets ({listed(targets, 3)}), and a game has one. "
            "Keep the rows of one target."
        )
    if targets and targets != [pars.target]:
        raise PoopleError(
            f"has puzzles that lead to {targets[0]}, not to {pars.target}. "
            f"Give --target {targets[0]}, and the -d that they were made for."
        )
