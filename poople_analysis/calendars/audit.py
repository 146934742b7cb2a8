"""Judge a calendar's day to come: must its start word go, is it weak, and do its cells hold?

A fault or a weakness is a phrase about the start word, such as "is the target".
"""

from collections.abc import Collection
from typing import Any

from ..graph import ParTable
from .dealing import Range, puzzle_of, start_words
from .saved_days import SavedDay

BLANK = "is blank"


class Audit:
    """`pool` has the par of each word that a new calendar might start on."""

    def __init__(self, pars: ParTable, par: Range | None) -> None:
        self._pars, self._par, self._list = pars, par, pars.graph.dictionary
        self.pool = start_words(pars)
        self._avoiding = ParTable(
            pars.graph, pars.target, ~self._list.mask(self._list.given_avoided)
        )

    def fault(self, word: str) -> str:
        """Return why a word cannot stay, or nothing if it can."""
        pars = self._pars
        if not word:
            return BLANK
        if word not in pars.graph:
            return "is not in the word list"
        if word in self._list.given_avoided:
            return "is on your list to avoid"
        if word == pars.target:
            return "is the target"
        if pars.par(word) is None:
            return f"cannot reach {pars.target}"
        if self._avoiding.par(word) != pars.par(word):
            return "makes par only through a word that you avoid"
        return ""

    def weakness(self, word: str, earlier: Collection[str]) -> str:
        """Return why a new calendar would not have a word with no fault, or nothing if it might."""
        pars, par = self._pars, self._par
        if word in earlier:
            return "repeats an earlier day"
        if word in self.pool:
            is_outside = par and not par[0] <= self.pool[word] <= par[1]
            return "has a par outside the range that you set" if is_outside else ""
        if word in self._list.avoided:
            return "is on the never-suggest list"
        if not puzzle_of(pars, word)["ladder"]:
            return "makes par only through an avoided or offensive word"
        if not pars.starts_fair(word):
            return "cannot be solved in par with well-known words"
        if pars.publishable.par(word) != pars.par(word):
            return "makes par only through less known words, or an offensive or avoided one"
        return "is not an everyday word"

    def mended_cells(self, day: SavedDay) -> dict[str, tuple[Any, str]]:
        """Return the right value of each cell that is wrong or blank, and what is wrong with it."""
        now, steps, target = puzzle_of(self._pars, day.word), day.ladder, self._pars.target
        why = {name: f"its {name} cell is blank" for name in day.blanks if now.get(name)}
        if day.par not in (None, now["par"]):
            why["par"] = f"its par goes from {day.par} to {now['par']}"
        if day.routes not in (None, now["routes"]):
            why["routes"] = f"its shortest ladders go from {day.routes} to {now['routes']}"
        if steps and not day.is_unfinished(target) and not self._pars.makes_par(day.word, steps):
            why["ladder"] = "its ladder does not make par"
        if self._list.avoided.intersection(steps) - {target}:
            why["ladder"] = "its ladder has an offensive word, or one that you avoid"
        return {name: (now[name], cause) for name, cause in why.items()}
