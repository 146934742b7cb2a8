"""The words that cannot reach the target, and the words that would connect them."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..graph import ParTable
from .additions import spread, with_candidates
from .words import word_table


def unreachable(pars: ParTable) -> pd.DataFrame:
    """Return each unreachable word, most familiar first, with its island and that island's size.

    An island is named after its first word in the alphabet.
    """
    firsts = pars.graph.components
    words = word_table(pars, island=pars.graph.spell(firsts), size=np.bincount(firsts)[firsts])
    return words[words["par"].isna()].drop(columns=["par", "degree"])


def islands(pars: ParTable, candidates: Iterable[str] = ()) -> pd.DataFrame:
    """Return each island, largest first, with its words and its bridges.

    A bridge is a word among the `candidates` that alone would join the island to the target.
    """
    firsts, stranded = pars.graph.components, np.flatnonzero(pars.distances < 0)
    members: dict[int, list[str]] = {}
    for first, word in zip(firsts[stranded].tolist(), pars.graph.spell(stranded), strict=True):
        members.setdefault(first, []).append(word)

    union, is_own = with_candidates(pars.graph, candidates if members else ())
    outsiders = np.flatnonzero(~is_own)
    origins, reached = union.moves(outsiders)
    touched, mainland = spread(firsts, is_own)[reached], firsts[pars.target_row]
    joins = np.isin(origins, origins[touched == mainland]) & (touched >= 0) & (touched != mainland)
    bridges: dict[int, list[str]] = {}
    pairs = np.unique(touched[joins] * len(union) + outsiders[origins[joins]])
    for first, row in (divmod(pair, len(union)) for pair in pairs.tolist()):
        bridges.setdefault(first, []).append(union.words[row])

    order = sorted(members, key=lambda first: -len(members[first]))
    rows = [(len(members[first]), members[first], bridges.get(first, [])) for first in order]
    return pd.DataFrame(rows, columns=["size", "words", "bridges"]).astype({"size": int})
