"""The groups of words that can reach each other."""

import numpy as np

from ..arrays import Ints
from ..graph import WordGraph


def components(graph: WordGraph) -> Ints:
    """Return for each word the first row of its component."""
    cliques, firsts = graph.cliques, np.arange(len(graph))
    while True:
        lowest = np.minimum.reduceat(firsts[cliques.items], cliques.starts[:-1])
        nearby = lowest[graph.cliques_of].min(axis=0)
        if (nearby == firsts).all():
            return firsts
        # Merging whole groups, not just neighbours, takes a handful of rounds on any graph.
        np.minimum.at(firsts, firsts.copy(), nearby)
        while (firsts[firsts] != firsts).any():
            firsts = firsts[firsts]
