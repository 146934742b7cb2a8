"""A dictionary's words together with the candidates for adding to it."""

from collections.abc import Iterable

import numpy as np

from ..arrays import Ints, Mask
from ..graph import WordGraph


def with_candidates(graph: WordGraph, candidates: Iterable[str]) -> tuple[WordGraph, Mask]:
    """Return the graph of both, and which of its rows are the graph's own words."""
    union = WordGraph([*graph, *candidates])
    return union, union.mask(graph)


def spread(values: Ints, is_own: Mask) -> Ints:
    """Return the own words' values by the rows of the union, -1 for the candidates."""
    by_row = np.full(len(is_own), -1)
    by_row[is_own] = values
    return by_row
