"""A calendar's puzzles as a table, with no spoilers."""

import pandas as pd

from ..dictionaries.files import Source
from ..dictionaries.loading import Tell
from ..errors import require_flags
from ..graph import ParTable
from ..play import daily
from ..prose import count
from ..study import Study
from .fairness import everyday_starts


class Puzzles:
    """The puzzles of Poople's calendar or of a user's own. There are none if it has an `obstacle`.

    Those after `as_of` are counted, but nothing tells which they are, unless `spoilers` is set. In
    `public`, a user's own are left out altogether. Poople's calendar is public already.
    """

    def __init__(
        self,
        study: Study,
        calendar: Source | None = None,
        start: str | None = None,
        as_of: str | None = None,
        spoilers: bool = False,
        public: bool = False,
        *,
        tell: Tell = str,
    ) -> None:
        require_flags(spoilers=spoilers, public=public)
        self.obstacle = "" if calendar else daily.obstacle(study.baseline)
        today = self.today = min(daily.date_of("as_of", as_of), daily.day_at())
        days = daily.Calendar("", [])
        daily.date_of("start", start)  # it is checked even with no calendar to use it
        if not self.obstacle:
            column, edited = study.options.column, study.edited
            days = daily.load_calendar(calendar, start, study.baseline, column, tell, edited)
        self.what, self.note = "daily puzzles", ""
        if public and calendar:
            self.what += " so far"
            days = daily.Calendar(days.name, [each for each in days.puzzles if each.day <= today])
            if not days.puzzles:
                self.obstacle = (
                    "The game has not started, and a public report hides future puzzles."
                )
        self.file = days.file
        self._to_name = "" if public else " A report made with `--spoilers` shows them."
        self.source = "" if self.obstacle else f"the daily puzzles of {days.name}"
        rows = [each[:5] for each in days.up_to(today)]
        table = pd.DataFrame(rows, columns=["number", "date", "word", "game_par", "had_par"])
        self._table = table.astype(
            {"number": "Int64", "word": "str", "game_par": "Int64", "had_par": "Int64"}
        )
        if self._table["had_par"].isna().all():
            del self._table["had_par"]
        self._table["is_shown"] = (table["date"] <= today) | bool(spoilers)
        self.starts: list[str] = table["word"].tolist()
        if not self._table["is_shown"].all():
            self.note = "Puzzles that are yet to be played are counted too."
        if days.stale:
            self.note += (
                f" For {count(days.stale, 'future puzzle')}, the calendar gives another par than "
                f"`{study.baseline.name}` does. This page uses the list's."
            )

    def __len__(self) -> int:
        return len(self.starts)

    def left_out(self, rows: pd.DataFrame, which: str = "here") -> str:
        """Return a sentence on those of some joined rows that a table cannot name.

        It may have to stand without its table, so `which` can say what the rows have in common.
        """
        if not (hidden := rows["word"].isna().sum()):
            return ""
        return (
            f"We hide {count(hidden, 'future puzzle')} {which}, to avoid spoilers.{self._to_name}"
        )

    def without_par(self, pars: ParTable) -> list[str]:
        """Return the starts of the puzzles that cannot be played in a list."""
        return [word for word in self.starts if pars.par_if_any(word) is None]

    def to_judge(self, pars: ParTable) -> tuple[list[str], str]:
        """Return the starts by which a list's fairness is judged, and what to call them."""
        starts = [word for word in self.starts if pars.par_if_any(word) is not None]
        if not starts:
            return everyday_starts(pars), "possible puzzles"
        return starts, self.what if len(starts) == len(self) else f"playable {self.what}"

    def join(self, words: pd.DataFrame | None = None) -> pd.DataFrame:
        """Return `number`, `date`, `word` and `game_par`, beside a table's rows for those words.

        If any were played with another par, that is `had_par`. A puzzle that is yet to come
        has no number, date or word, and is out of order.
        """
        joined = self._table if words is None else self._table.merge(words, "left", "word")
        shown, hidden = joined[joined["is_shown"]], joined[~joined["is_shown"]]
        hidden = hidden.drop(columns=["number", "date", "word"])
        # By every column, since the order of any rows left tied would be that of their days.
        hidden = hidden.sort_values(hidden.columns.tolist())
        return pd.concat([shown, hidden], ignore_index=True).drop(columns="is_shown")
