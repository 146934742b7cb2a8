"""What a change to the list does to fairness, and which changes do most for it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..arrays import Ints, Mask
from ..graph import ParTable, WordGraph
from ..prose import count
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
    def unfair_puzzles(self) -> Ints:
        return self.puzzles * (self.is_listed & (self.fair != self.table.distances))  # type: ignore[no-any-return]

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

    def removals(self, may_go: Mask) -> list[tuple[int, int]]:
        """Return the most puzzles that each such word's loss could make fair, and its row.

        An unknown word's loss leaves every fair par alone, and raises only the pars that it chokes.
        """
        hopes = choked(self.table, self.unfair_puzzles * (self.fair >= 0))
        rows = np.flatnonzero(self.is_listed & may_go & (hopes > 0))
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
    words = pars.graph.dictionary.spelt(words)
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
        scores = (each.tolist() for each in game.scores_with_each(rows))
        best = min([(unfair, -1, -1), *zip(*scores, rows.tolist(), strict=True)])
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


def why_still_unfair(pars: ParTable, starts: Iterable[str], steps: pd.DataFrame) -> str:
    """Return sentences on the starts that no one change helps, after the steps of `mend`."""
    game = _Game.of(pars, starts, steps["word"])
    left = game.changed(*map(game.union.row, steps["word"])).score[0]
    if not left:
        return "No puzzle is left to mend."
    if (known := pars.graph.dictionary.known) and known.from_usage:
        return (
            "No change is safe. Counts of use cannot show that a word is rare, or that a missing "
            "word is real. For that, give a list of known words with `--known`."
        )
    return f"No one safe change would help the {count(left, 'puzzle')} that would stay unfair."


def free_cure(pars: ParTable, starts: Iterable[str]) -> str:
    """Return sentences on setting par by known words, which takes no word away."""
    game = _Game.of(pars, starts, ())
    if not (unfair := game.score[0]):
        return ""
    cure = "The game can accept every word, and set each par by known words only."
    if not (left := int(game.puzzles[game.fair < 0].sum())):
        return f"{cure} Then every puzzle would be fair."
    return (
        f"{cure} Then only {left:,} of those {count(unfair, 'puzzle')} would stay unfair. "
        "Known words cannot solve them at all, so give each another start word."
    )
