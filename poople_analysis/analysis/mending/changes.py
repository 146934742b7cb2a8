"""What a change to the list does to fairness, and which changes do most for it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pandas as pd

from ...arrays import Ints, Mask
from ...graph import ParTable, WordGraph
from ...graph.pars import is_fair
from ..additions import shortened, with_candidates
from ..fairness import everyday_starts
from ..hubs import choked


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
        table = ParTable(union, pars.target, is_listed)
        times = Counter(pars.graph.dictionary.spelt(starts))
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
    def is_fair(self) -> Mask:
        return is_fair(self.table.distances, self.fair)

    @property
    def is_played(self) -> Mask:
        return self.is_listed & (self.table.distances >= 0)

    @property
    def unfair_puzzles(self) -> Ints:
        return self.puzzles * (self.is_played & ~self.is_fair)

    @property
    def score(self) -> tuple[int, int]:
        """The unfair puzzles, and the puzzles whose par is not what it was at first."""
        changed = self.puzzles[self.table.distances != self.first_pars]
        return int(self.unfair_puzzles.sum()), int(changed.sum())

    @property
    def cuts_off(self) -> bool:
        """Whether a puzzle, or a known word that could reach the target, now cannot."""
        is_needed = (self.puzzles > 0) | (self.is_known & self.is_listed & (self.first_pars >= 0))
        return bool((self.table.distances[is_needed] < 0).any())

    def effects_of_adding(self, rows: Ints) -> tuple[Ints, Ints, Ints]:
        """For each word added alone: the puzzles made unfair, those made fair, and pars changed."""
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

        def total(steps: "Ints | Mask") -> Ints:
            weights = self.puzzles[gainers] * steps
            return np.bincount(candidates, weights, len(rows)).astype(np.int64)

        before, after = self.is_fair[gainers], is_fair(new_pars, new_fair)
        first = self.first_pars[gainers]
        changed = self.score[1] + total(new_pars != first) - total(pars[gainers] != first)
        return total(before & ~after), total(after & ~before), changed

    def effects_of_removing(self, row: int) -> tuple[int, int, int]:
        """Return the puzzles that a word's loss makes unfair, makes fair and makes impossible."""
        after = self.changed(row)
        return (
            int(after.unfair_puzzles[self.is_fair].sum()),
            int(self.unfair_puzzles[after.is_played & after.is_fair].sum()),
            int(self.puzzles[~after.is_played].sum()),
        )

    def removals(self, may_go: Mask) -> list[tuple[int, int]]:
        """Return the most puzzles that each such word's loss could make fair, and its row.

        An unknown word's loss leaves every fair par alone, and raises only the pars that it chokes.
        """
        hopes = choked(self.table, self.unfair_puzzles * (self.fair >= 0))
        rows = np.flatnonzero(self.is_listed & may_go & (hopes > 0))
        return sorted(zip(hopes[rows].tolist(), rows.tolist(), strict=True), reverse=True)


def effect_of_each(pars: ParTable, starts: Iterable[str], words: Iterable[str]) -> pd.DataFrame:
    """Return the starts `made_unfair`, `made_fair` and `made_impossible` by each `word` alone.

    A word is added, or removed if the list has it.
    """
    words = pars.graph.dictionary.spelt(words)
    game = _Game.of(pars, starts, words)
    rows = np.flatnonzero(game.union.dictionary.mask(words))
    counts, is_new = np.zeros((len(rows), 3), np.int64), ~game.is_listed[rows]
    counts[is_new, 0], counts[is_new, 1], _ = game.effects_of_adding(rows[is_new])
    for place in np.flatnonzero(~is_new):
        counts[place] = game.effects_of_removing(int(rows[place]))
    frame = pd.DataFrame(counts, columns=["made_unfair", "made_fair", "made_impossible"])
    frame.insert(0, "word", game.union.spell(rows))
    return frame.astype({"word": "str"})


def mend(
    pars: ParTable, starts: Iterable[str] | None = None, changes: int = 10, keep: Iterable[str] = ()
) -> pd.DataFrame:
    """Return the change that makes the most starts fair, then the best after that, while one helps.

    Each row has the `change` (add or remove), its `word`, and the starts that are `unfair` and
    whose par has changed (`pars_changed`) so far. It adds only known words that may be suggested.
    It removes only rare ones, and never a start or a word to `keep`. It cuts off no start and no
    known word. A tie goes to the fewest pars changed, and then to the alphabet. `starts` are the
    everyday words by default.
    """
    own = pars.graph.dictionary
    starts = everyday_starts(pars) if starts is None else own.spelt(starts)
    game = _Game.of(pars, starts, own.refused())
    rare = set(pars.graph.spell(np.flatnonzero(own.is_rare)))
    may_go = game.union.dictionary.mask(rare.difference(starts, own.spelt(keep)))
    steps: list[tuple[str, str, int, int]] = []
    while len(steps) < changes and (unfair := game.score[0]):
        rows = np.flatnonzero(~game.is_listed & game.is_known)
        spoilt, mended, pars_changed = game.effects_of_adding(rows)
        scores = (each.tolist() for each in (unfair + spoilt - mended, pars_changed, rows))
        best = min([(unfair, -1, -1), *zip(*scores, strict=True)])
        for hope, row in game.removals(may_go):
            if unfair - hope > best[0]:
                break
            if not (after := game.changed(row)).cuts_off:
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
