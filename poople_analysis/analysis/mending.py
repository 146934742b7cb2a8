"""What a change to the list does to fairness, and which changes do most for it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..arrays import Ints, Mask
from ..graph import ParTable, WordGraph
from .additions import shortened, with_candidates
from .hubs import choked


class _Game(NamedTuple):
    """A list, as some of the words of a larger graph. Its arrays are by that graph's rows."""

    union: WordGraph
    target: str
    is_listed: Mask
    is_known: Mask
    puzzles: Ints
    first_pars: Ints
    table: ParTable
    fair: Ints

    @classmethod
    def of(cls, pars: ParTable, starts: Iterable[str], candidates: Iterable[str]) -> "_Game":
        """Only the starts that reach the target are puzzles."""
        known = pars.fair.graph.dictionary.known
        assert known is not None  # or `fair` would have raised
        union, is_listed = with_candidates(pars.graph, candidates)
        is_known = union.dictionary.mask([*known.words, pars.target])
        table, times = ParTable(union, pars.target, is_listed), Counter(starts)
        puzzles = np.array([times[word] for word in union]) * (is_listed & (table.distances >= 0))
        fair = union.distances(table.target_row, is_listed & is_known)
        return cls(union, pars.target, is_listed, is_known, puzzles, table.distances, table, fair)

    def changed(self, *rows: int) -> "_Game":
        """Return the game with each of these words added, or removed if it is listed."""
        is_listed, fair = self.is_listed.copy(), self.fair
        is_listed[list(rows)] ^= True
        table = ParTable(self.union, self.target, is_listed)
        if self.is_known[list(rows)].any():
            fair = self.union.distances(table.target_row, is_listed & self.is_known)
        return self._replace(is_listed=is_listed, table=table, fair=fair)

    @property
    def unfair_puzzles(self) -> Ints:
        return self.puzzles * (self.is_listed & (self.fair != self.table.distances))  # type: ignore[no-any-return]

    @property
    def score(self) -> tuple[int, int]:
        """The unfair puzzles, and the puzzles whose par is not what it was at first."""
        changed = self.puzzles[self.table.distances != self.first_pars]
        return int(self.unfair_puzzles.sum()), int(changed.sum())

    @property
    def cuts_off(self) -> bool:
        return bool(self.puzzles[self.table.distances < 0].any())

    def scores_with_each(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return the `score` after each of these words is added alone."""
        words = len(self.union)
        pars = np.where(self.is_listed, self.table.distances, -1)
        fair = np.where(self.is_listed, np.where(self.fair < 0, words, self.fair), -1)
        known = np.flatnonzero(self.is_known[rows])
        by_par = shortened(self.union, pars, rows)
        by_fair = shortened(self.union, fair, rows[known], self.is_listed & self.is_known)
        # Bring together what each candidate does to a word's par and to its fair par.
        keys = by_par[0] * words + by_par[1], known[by_fair[0]] * words + by_fair[1]
        pairs, places = np.unique(np.concatenate(keys), return_inverse=True)
        candidates, gainers = np.divmod(pairs, words)
        new_pars, new_fair = pars[gainers], fair[gainers]
        new_pars[places[: len(keys[0])]], new_fair[places[len(keys[0]) :]] = by_par[2], by_fair[2]

        def total(now: int, before: Mask, after: Mask) -> Ints:
            steps = self.puzzles[gainers] * (after.astype(int) - before[gainers])
            return now + np.bincount(candidates, steps, len(rows)).astype(np.int64)

        unfair, changed = self.score
        return (
            total(unfair, pars != fair, new_pars != new_fair),
            total(changed, pars != self.first_pars, new_pars != self.first_pars[gainers]),
        )

    def removals(self) -> list[tuple[int, int]]:
        """Return the most puzzles that each removable word's loss could make fair, and its row.

        An unknown word's loss leaves every fair par alone, and raises only the pars that it chokes.
        """
        hopes = choked(self.table, self.unfair_puzzles * (self.fair >= 0))
        rows = np.flatnonzero(self.is_listed & ~self.is_known & (hopes > 0))
        return sorted(zip(hopes[rows].tolist(), rows.tolist(), strict=True), reverse=True)


def everyday_starts(pars: ParTable) -> list[str]:
    """Return the puzzles of a game with no calendar: everyday words that reach its target."""
    reaching = set(pars.graph.spell(np.flatnonzero(pars.distances > 0)))
    return [word for word in pars.fair.graph.dictionary.everyday() if word in reaching]


def count_unfair(pars: ParTable, starts: Iterable[str]) -> int:
    """Return how many of the starts reach the target, but not at par with known words."""
    return _Game.of(pars, starts, ()).score[0]


def unfair_after_each(pars: ParTable, starts: Iterable[str], words: Iterable[str]) -> pd.DataFrame:
    """Return how many starts are `unfair` once each `word` alone is added, or removed if listed."""
    words = list(words)
    game = _Game.of(pars, starts, words)
    rows = np.flatnonzero(game.union.dictionary.mask(words))
    unfair, is_new = np.zeros(len(rows), np.int64), ~game.is_listed[rows]
    unfair[is_new] = game.scores_with_each(rows[is_new])[0]
    unfair[~is_new] = [game.changed(row).score[0] for row in rows[~is_new]]
    return pd.DataFrame({"word": pd.array(game.union.spell(rows), "str"), "unfair": unfair})


def unfair_in_turn(pars: ParTable, starts: Iterable[str], words: Iterable[str]) -> list[int]:
    """Return how many starts are unfair after each of these words, and those before, is added."""
    words = list(words)
    game = _Game.of(pars, starts, words)
    rows = [game.union.row(word) for word in words]
    return [game.changed(*rows[: place + 1]).score[0] for place in range(len(rows))]


def _may_add(pars: ParTable) -> bool:
    """What a list lacks of wordfreq's words is mostly names and slips, which would mend nothing."""
    known = pars.graph.dictionary.known
    return known is not None and not known.from_the_web


def mend(pars: ParTable, starts: Iterable[str] | None = None, changes: int = 10) -> pd.DataFrame:
    """Return the change that makes the most starts fair, then the best after that, while one helps.

    Each row has the `change` (add or remove), its `word`, and the starts that are `unfair` and
    whose par has changed (`pars_changed`) so far. It adds only known words that may be suggested.
    It removes only unknown ones, never a start, and cuts no start off. A tie goes to the fewest
    pars changed, and then to the alphabet. `starts` are the everyday words by default.
    """
    starts = everyday_starts(pars) if starts is None else list(starts)
    game = _Game.of(pars, starts, pars.graph.dictionary.refused() if _may_add(pars) else ())
    is_start = game.union.dictionary.mask(starts)
    steps: list[tuple[str, str, int, int]] = []
    while len(steps) < changes and (unfair := game.score[0]):
        rows = np.flatnonzero(~game.is_listed & game.is_known)
        scores = (each.tolist() for each in game.scores_with_each(rows))
        best = min([(unfair, -1, -1), *zip(*scores, rows.tolist(), strict=True)])
        for hope, row in game.removals():
            if unfair - hope > best[0]:
                break
            if not is_start[row] and not (after := game.changed(row)).cuts_off:
                best = min(best, (*after.score, row))
        if best[0] == unfair:
            break
        unfair, changed, row = best
        steps.append(
            ("remove" if game.is_listed[row] else "add", game.union.words[row], unfair, changed)
        )
        game = game.changed(row)
    frame = pd.DataFrame(steps, columns=["change", "word", "unfair", "pars_changed"])
    return frame.astype({"change": "str", "word": "str", "unfair": int, "pars_changed": int})


def why_still_unfair(pars: ParTable, starts: Iterable[str], steps: pd.DataFrame) -> str:
    """Return a sentence on the starts that no one change helps, after the steps of `mend`."""
    game = _Game.of(pars, starts, steps["word"])
    game = game.changed(*map(game.union.row, steps["word"]))
    left = game.unfair_puzzles
    if not left.any():
        return "None is left to mend."
    stranded = int(left[game.fair < 0].sum())
    causes = {
        "known words give no ladder at all": stranded,
        "par would rise only if several words went at once, or one that a puzzle needs": left.sum()
        - stranded,
    }
    parts = [f"for {number:,}, {cause}" for cause, number in causes.items() if number]
    sentence = f"No one change helps the {left.sum():,} that stay unfair: {'; '.join(parts)}."
    return (
        sentence
        if _may_add(pars)
        else f"{sentence} Words are added only from a list of known words."
    )
