"""The words that cannot reach the target, and the words that would connect them."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..pars import ParTable
from ..ranking import most_used_first
from .structure import components
from .union import spread, with_candidates

_SIZE_BANDS = {"1": 1, "2": 2, "3": 3, "4": 4, "5–9": 9, "10–99": 99, "100+": np.inf}


def unreachable(pars: ParTable) -> pd.DataFrame:
    """Return each unreachable word with its island and that island's size, most used first.

    An island is named after its first word in the alphabet.
    """
    firsts = components(pars.graph)
    frame = pars.to_frame()[["word", "usage"]]
    frame["island"] = pars.graph.spell(firsts)
    frame["island_size"] = np.bincount(firsts)[firsts]
    return most_used_first(frame[pars.distances < 0])


def islands(pars: ParTable, candidates: Iterable[str] = ()) -> pd.DataFrame:
    """Return each island, largest first, with its words and its bridges.

    A bridge is a word among the `candidates` that alone would join the island to the target.
    """
    stranded = unreachable(pars).sort_values("word")
    members: dict[str, list[str]] = {}
    for word, island in zip(stranded["word"].tolist(), stranded["island"].tolist(), strict=True):
        members.setdefault(island, []).append(word)
    bridges = _bridges(pars, candidates) if members else {}
    rows = [(name, len(words), words, bridges.get(name, [])) for name, words in members.items()]
    frame = pd.DataFrame(rows, columns=["island", "size", "words", "bridges"]).astype({"size": int})
    return frame.sort_values(["size", "island"], ascending=[False, True], ignore_index=True)


def _bridges(pars: ParTable, candidates: Iterable[str]) -> dict[str, list[str]]:
    union, is_own = with_candidates(pars.graph, candidates)
    firsts = spread(components(pars.graph), is_own)
    mainland = firsts[union.row(pars.target)]

    outsiders = np.flatnonzero(~is_own)
    origins, reached = union.moves(outsiders)
    touched = firsts[reached]
    joins = np.isin(origins, origins[touched == mainland]) & (touched >= 0) & (touched != mainland)
    bridges: dict[str, list[str]] = {}
    for first, row in sorted({*zip(touched[joins], outsiders[origins[joins]], strict=True)}):
        bridges.setdefault(pars.graph.words[first], []).append(union.words[row])
    return bridges


def island_sizes(pars: ParTable) -> pd.DataFrame:
    """Return how many unreachable words lie on islands of each size."""
    sizes = unreachable(pars)["island_size"]
    bands = pd.cut(sizes, [0, *_SIZE_BANDS.values()], labels=list(_SIZE_BANDS)).rename("size")
    return bands.value_counts(sort=False).rename("words").reset_index()
