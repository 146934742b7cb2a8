"""Dictionaries against each other: their words, and the pars of the words that they share."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from ..pars import ParTable
from ..ranking import most_used_first, ranked


def overview(pars: ParTable) -> pd.DataFrame:
    """Return one row of headline figures."""
    reachable = pars.distances[pars.distances >= 0]
    row = {
        "words": len(pars.graph),
        "edges": pars.graph.edge_count,
        "unreachable": len(pars.graph) - len(reachable),
        "mean_par": pars.mean_par,
        "largest_par": reachable.max(),
        "hardest": pars.graph.spell(pars.layers[-1]),
    }
    return pd.DataFrame([row])


def par_distribution(pars: ParTable) -> pd.DataFrame:
    """Return the number of words at each par, and their share of the reachable ones."""
    words = pd.Series([len(layer) for layer in pars.layers])
    return pd.DataFrame({"par": words.index, "words": words, "share": words / words.sum()})


def overlap(pars: ParTable, tables: Sequence[ParTable]) -> pd.DataFrame:
    """Return one row: how many of its words are in all the `tables`, in some, and in it alone."""
    others = [set(other.graph) for other in tables if other is not pars]
    words = set(pars.graph)
    everywhere, alone = len(words.intersection(*others)), len(words.difference(*others))
    return pd.DataFrame(
        [{"in_all": everywhere, "in_some": len(words) - everywhere - alone, "alone": alone}]
    )


def only_in(pars: ParTable, other: ParTable, unpruned: ParTable | None = None) -> pd.DataFrame:
    """Return the words that `other` lacks, most used first, and the `reason` if it is known.

    `unpruned` is the list that `other` was cut down from, by dropping its unreachable words.
    """
    frame = pars.to_frame()[["word", "par", "usage"]]
    frame = frame[~pars.graph.mask(other.graph)]
    if unpruned is None:
        return most_used_first(frame.assign(reason=""))
    reasons = {True: "dropped as unreachable", False: "never listed"}
    return most_used_first(
        frame.assign(reason=frame["word"].isin(unpruned.graph.words).map(reasons))
    )


def target_neighbours(pars: ParTable) -> pd.DataFrame:
    """Return one row: the words from which a ladder can make its last move."""
    neighbours = pars.graph.neighbours(pars.target)
    return pd.DataFrame([{"degree": len(neighbours), "neighbours": neighbours}])


def par_differences(baseline: ParTable, other: ParTable) -> pd.DataFrame:
    """Return each shared word's two pars and `difference`: the other's minus the baseline's.

    The largest differences, either way, rank first. A word that either cannot reach has none.
    """
    before = baseline.to_frame()[["word", "par"]].rename(columns={"par": "baseline_par"})
    frame = before.merge(other.to_frame()[["word", "par"]], on="word")
    frame["difference"] = frame["par"] - frame["baseline_par"]
    return ranked(frame.assign(size=frame["difference"].abs()), "size").drop(columns="size")


def par_changes(differences: pd.DataFrame) -> dict[str, int]:
    """Return how many words of `par_differences` changed in each way."""
    was_reached, is_reached = differences["baseline_par"].notna(), differences["par"].notna()
    changes = {
        "lower": differences["difference"] < 0,
        "higher": differences["difference"] > 0,
        "joined": is_reached & ~was_reached,
        "stranded": was_reached & ~is_reached,
    }
    return {way: int(changed.sum()) for way, changed in changes.items()}


def with_ladders(differences: pd.DataFrame, baseline: ParTable, other: ParTable) -> pd.DataFrame:
    """Return the words and differences of `par_differences`, with a ladder in each dictionary."""
    ladders: dict[str, Any] = {
        f"ladder in {pars.name}": [pars.ladder(word) for word in differences["word"]]
        for pars in (baseline, other)
    }
    return differences[["word", "difference"]].assign(**ladders)
