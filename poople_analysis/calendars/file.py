"""A designer's calendar file: read against its game, and edited cell by cell."""

import csv
import io
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import Any

from ..dictionaries.files import File, file_name, naming
from ..dictionaries.readers.cells import Row, is_number
from ..dictionaries.readers.dates import LONG_DATE
from ..dictionaries.readers.formats import read_sheet, tidied
from ..errors import PoopleError
from ..graph import ParTable
from ..prose import for_spreadsheets, guarded
from .columns import find_columns, whole
from .dates import date_writer
from .saved_days import read_days
from .written_ladders import Written, split_ladder

_SPACED_CELL = re.compile(rf"{LONG_DATE.pattern}|[,;].*|[^\s,;]+")
_ENCODINGS = [("", "utf-8"), ("", "cp1252")]
_ENCODINGS += [("\ufeff", each) for each in ("utf-8", "utf-16-le", "utf-16-be")]


class CalendarFile:
    """`days` are in order. Below the header, a row is a puzzle or the file is refused.

    `columns` are the names of those that we know, and `start` is the game's first day.
    It `may_renumber` only a column headed number: under another heading, those may be IDs.
    `unused_numbers` has each column that may number the puzzles, and the heading that it needs.
    `odd_number` is a puzzle's number that is not just digits, if there is one.
    `long_rows` run over several lines of text, as they would after a stray quote.
    """

    def __init__(
        self, file: File, start: date | None, today: date, pars: ParTable, column: str | int | None
    ) -> None:
        self._file, self._pars, self._game = file, pars, (start, today, pars, column)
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
            header, rows, self._places, headings = find_columns(rows, pars, column)
            self._puzzle_rows = filled[-len(rows) :]
            self._cells = {name: [row[n] for row in rows] for name, n in self._places.items()}
            own = [n for n in range(len(header)) if n not in self._places.values()]
            labels = [[header[n] or f"column {n + 1}" for n in own if row[n]] for row in rows]
            self.days = read_days(self._cells, labels, start, today, pars)
        is_broken = ("\n" in "".join(self._rows[place]) for place in self._puzzle_rows)
        self.long_rows = [
            row for row, has_break in enumerate(is_broken, 1) if has_break and self._lines
        ]
        self.columns, self.start = set(self._places), start or self.days[0].day
        self.unused_numbers = {
            header[n] or f"column {n + 1}": heading
            for n, heading in headings.items()
            if any(whole(rows[day.row - 1][n]) not in (None, day.number) for day in self.days)
        }
        numbering = [n for n, label in enumerate(header) if label.lower() in ("number", "puzzle")]
        cells = (row[n] for n in numbering for row in rows if n != self._places.get("date"))
        self.odd_number = next((c for c in cells if re.search(r"\d", c) and whole(c) is None), "")
        self.may_renumber = "number" in map(str.lower, header)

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

        Any other row stays as it is written, unless another `separator` is asked for. Rows with
        dates are put in their order.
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
        width = (
            max(len(rows[place]) for place in self._puzzle_rows) if self._separator != " " else 0
        )
        rows[end:end], lines[end:end] = [[""] * width for _ in more], [""] * len(more)
        edits = {self._puzzle_rows[row - 1]: cells for row, cells in changes.items()}
        target = {"target": max(self._cells.get("target", [""]))}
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
        dates = {self._puzzle_rows[each.row - 1]: each.day for each in self.days}
        dates |= {place: cells["date"] for place, cells in enumerate(more, end)}
        order = self._by_date(len(rows), dates) if "date" in self.columns else range(len(rows))
        text = "".join(lines[place] or _line(rows[place], separator, ending) for place in order)
        self._require_days(text, sorted(dates.values()))
        return text

    def _by_date(self, rows: int, dates: dict[int, date]) -> list[int]:
        """Return the rows' places, with the puzzles' by date. Other rows stay where they are."""
        is_latest_first = len(self.days) > 2 and self.days == sorted(self.days, reverse=True)
        puzzles = iter(sorted(dates, key=dates.__getitem__, reverse=is_latest_first))
        return [next(puzzles) if place in dates else place for place in range(rows)]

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
            writers["word"] = self._pars.graph.dictionary.alphabet.small
        return writers

    @cached_property
    def _first_ladder(self) -> Written | None:
        ladders = (split_ladder(cell, self._pars) for cell in self._cells["ladder"])
        return next((each for each in ladders if each.steps), None)

    def _ladder(self, ladder: str, old: str, old_start: str) -> str:
        """Return a ladder with an old cell's notes, written as that was or as the first is."""
        pars = self._pars
        own = split_ladder(old, pars, old_start)
        model = own if own.steps else self._first_ladder or own
        steps = pars.graph.dictionary.alphabet.small(ladder) if model.is_small else ladder
        cell = own.before + model.joint.join(steps.split()) + own.after
        return cell if ladder else cell.strip()

    def _require_days(self, text: str, days: list[date]) -> None:
        """Raise PoopleError unless edited text reads back with the days that it should have."""
        with suppress(PoopleError):
            again = CalendarFile(File("days.csv", text.encode()), *self._game)
            if [each.day for each in again.days] == days:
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
