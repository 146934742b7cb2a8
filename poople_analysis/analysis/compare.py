"""Dictionaries against each other: the pars of the words that they share."""

import numpy as np
import pandas as pd

from ..graph import ParTable
from .words import optional

CHANGES = ["shorter", "longer", "joined", "cut_off"]


def par_distribution(pars: ParTable) -> pd.DataFrame:
    """Return the number of words at each par, and their share of the reachable ones."""
    words = pd.Series([len(layer) for layer in pars.layers])
    return pd.DataFrame({"par": words.index, "words": words, "share": words / words.sum()})


def par_differences(first: ParTable, other: ParTable) -> pd.DataFrame:
    """Return each shared word's `first_par`, its `par` in the other, and their `difference`.

    The columns in CHANGES say which way it went: `joined` and `cut_off` are words that can reach
    the target only in the other, and only in the first.
    """
    is_shared = first.graph.dictionary.mask(other.graph)
    before, after = (
        first.distances[is_shared],
        other.distances[other.graph.dictionary.mask(first.graph)],
    )
    is_compared = (before >= 0) & (after >= 0)
    columns = {
        "word": pd.array(first.graph.spell(np.flatnonzero(is_shared)), "str"),
        "first_par": optional(before),
        "par": optional(after),
        "difference": pd.arrays.IntegerArray(after - before, ~is_compared),
        "shorter": is_compared & (after < before),
        "longer": is_compared & (after > before),
        "joined": (before < 0) & (after >= 0),
        "cut_off": (before >= 0) & (after < 0),
    }
    return pd.DataFrame(columns)
