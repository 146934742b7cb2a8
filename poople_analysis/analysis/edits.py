"""What an edit does to fairness, and what each of its words does by itself."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..graph import ParTable
from .additions import single_additions
from .fairness import fair_pars
from .islands import islands


def own_shares(pars: ParTable, added: Iterable[str], removed: Iterable[str]) -> pd.DataFrame:
    """Return, for each word added or removed alone, the moves saved and the words that change.

    The words with most effect come first.

    >>> from poople_analysis import WordGraph
    >>> own_shares(WordGraph(["POOP", "LOOP", "LOOK"]).pars(), [], ["LOOP"])
       word   change  moves_saved  shorter  longer  joined  cut_off
    0  LOOP  removed            0        0       0       0        1
    """
    added = list(added)
    joined = Counter[str]()
    for size, _, bridges in islands(pars, added).to_numpy():
        joined.update(dict.fromkeys(bridges, size))
    gains = single_additions(pars, added)[["word", "moves_saved", "words_helped"]].to_numpy()
    rows = [(word, "added", saved, helped, 0, joined[word], 0) for word, saved, helped in gains]
    # Only the loss of some word's one parent can change a par.
    needed = set(pars.parent_rows.many(np.flatnonzero(pars.parent_rows.sizes == 1))[0].tolist())
    for word in removed:
        row, after = pars.graph.row(word), pars.distances
        if row in needed:
            after = pars.graph.distances(pars.target_row, np.arange(len(after)) != row)
        extra, lost = (after - pars.distances)[after >= 0], (after < 0) & (pars.distances >= 0)
        longer, cut_off = int((extra > 0).sum()), int(lost.sum())
        rows.append((word, "removed", -extra.sum(), 0, longer, 0, cut_off))
    rows.sort(key=lambda row: (-sum(row[3:]), row[0]))
    columns = ["word", "change", "moves_saved", "shorter", "longer", "joined", "cut_off"]
    return pd.DataFrame(rows, columns=columns)


def fairness_changes(before: ParTable, after: ParTable) -> pd.DataFrame:
    """Return what an edit does to each word that had a par, for a player with only known words.

    `was_unfair` and `is_unfair` say that such a player cannot make par. `spoilt` and `mended` say
    that this changed. `shorter`, `longer`, `joined` and `cut_off` are about fair par. A word is
    `broken` if it now has no par at all.
    """
    old = fair_pars(before)[["word", "par", "fair_par", "is_fair"]]
    words = old.merge(fair_pars(after)[old.columns], "left", "word", suffixes=("_before", ""))
    was_fair, is_fair = (words.pop(name).eq(True) for name in ("is_fair_before", "is_fair"))
    # A missing par counts as endless, which makes the comparisons plain.
    par, fair, old_fair = (
        words[name].to_numpy(float, na_value=np.inf)
        for name in ("par", "fair_par", "fair_par_before")
    )
    is_played, has_both = par < np.inf, np.maximum(fair, old_fair) < np.inf
    return words.assign(
        was_unfair=~was_fair,
        is_unfair=is_played & ~is_fair,
        spoilt=was_fair & is_played & ~is_fair,
        mended=~was_fair & is_fair,
        shorter=has_both & (fair < old_fair),
        longer=has_both & (fair > old_fair),
        joined=~has_both & (fair < old_fair),
        cut_off=~has_both & (fair > old_fair) & is_played,
        broken=~is_played,
    )
