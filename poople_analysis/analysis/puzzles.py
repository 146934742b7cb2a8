"""A calendar's puzzles as a table, with no spoilers."""

import pandas as pd

from ..dictionaries.readings import Source
from ..play import daily
from ..study import Study


class Puzzles:
    """The puzzles of Poople's calendar or of a user's own. There are none if it has an `obstacle`.

    Those after `as_of` are counted, but nothing tells which they are, unless `spoilers` is set.
    """

    def __init__(
        self,
        study: Study,
        calendar: Source | None = None,
        start: str | None = None,
        as_of: str | None = None,
        spoilers: bool = False,
    ) -> None:
        self.obstacle = "" if calendar else daily.obstacle(study.baseline)
        today = min(daily.day_at(as_of), daily.day_at())
        rows = (
            []
            if self.obstacle
            else daily.load_calendar(calendar, start, study.baseline).up_to(today)
        )
        table = pd.DataFrame(rows, columns=["number", "date", "word", "game_par"])
        self._table = table.astype({"number": "Int64", "word": "str", "game_par": "Int64"})
        self._table["is_shown"] = (table["date"] <= today) | bool(spoilers)
        self.starts: list[str] = table["word"].tolist()

    def __len__(self) -> int:
        return len(self.starts)

    def join(self, words: pd.DataFrame | None = None) -> pd.DataFrame:
        """Return `number`, `date`, `word` and `game_par`, beside a table's rows for those words.

        A puzzle that is yet to come has no number, date or word, and is out of order.
        """
        joined = self._table if words is None else self._table.merge(words, "left", "word")
        shown, hidden = joined[joined["is_shown"]], joined[~joined["is_shown"]]
        hidden = hidden.drop(columns=["number", "date", "word"])
        hidden = hidden.sort_values(hidden.select_dtypes("number").columns.tolist())
        return pd.concat([shown, hidden], ignore_index=True).drop(columns="is_shown")
