"""Ways in which a word can matter: its traffic, the words that need it, and its betweenness."""

import numpy as np
import pandas as pd
import rustworkx as rx

from ..arrays import Floats, Ints, Ragged
from ..errors import PoopleError
from ..graph import ParTable, WordGraph
from ..ranking import ranked
from .words import word_table

# Words times edges, by component. This much takes minutes.
MOST_BETWEENNESS_WORK = 2e10
_EXAMPLES = 8


def usefulness(pars: ParTable) -> pd.DataFrame:
    """Return `word_table` with each word's `traffic`, `share_of_ladders` and `chokes`.

    Every ladder ends at the target, so it has none of the three.
    """
    passing = traffic(pars)
    shares = share_of_ladders(pars, passing)
    return word_table(pars, traffic=passing, share_of_ladders=shares, chokes=choked(pars))


def share_of_ladders(pars: ParTable, passing: Floats) -> Floats:
    """Return by row the chance that a word is on a shortest ladder from a random start word."""
    is_start = pars.distances > 0
    shares: Floats = (passing + is_start) / max(1, int(is_start.sum()))
    return shares


def choked(pars: ParTable, weights: "Ints | None" = None) -> Ints:
    """Return by row how many other words have no shortest ladder without it, or their `weights`."""
    links = pars.parent_rows
    return _dominated(pars, _dominators(pars, links.items, links.owners), weights)


def traffic(pars: ParTable) -> Floats:
    """Return by row how many other words' ladders pass through a word, on average.

    Each word takes one of its shortest ladders, all equally likely. The target has none.
    """
    passing, routes = np.zeros(len(pars.graph)), pars.route_counts
    for rows in reversed(pars.layers[1:]):
        parents, sizes = pars.parent_rows.many(rows)
        children = rows.repeat(sizes)
        chances = (routes[parents] / routes[children]).astype(float)
        np.add.at(passing, parents, (passing[children] + 1) * chances)
    passing[pars.target_row] = 0
    return passing


def articulation_points(pars: ParTable) -> pd.DataFrame:
    """Return each word without which others could not reach the target at all, by how many.

    `such_as` has the nearest few of them.
    """
    # A ring through each clique keeps every way round a word, in far fewer edges.
    items, starts = pars.graph.cliques
    following = np.roll(items, -1)
    following[starts[1:] - 1] = items[starts[:-1]]
    linked = (items != following) & (pars.distances[items] >= 0)
    ends = np.array([items[linked], following[linked]])
    dominators = _dominators(pars, ends.ravel(), ends[::-1].ravel())
    cuts_off = _dominated(pars, dominators)
    behind: dict[int, list[int]] = {}
    for row in np.concatenate(pars.layers[::-1]).tolist():
        if (gate := dominators.get(row, pars.target_row)) != pars.target_row:
            behind[gate] = [row, *behind.get(gate, []), *behind.get(row, [])][:_EXAMPLES]
    words = word_table(pars, cuts_off=cuts_off).loc[list(behind), ["word", "par", "cuts_off"]]
    words["such_as"] = [sorted(pars.graph.words[row] for row in rows) for rows in behind.values()]
    return ranked(words, "cuts_off")


def _dominators(pars: ParTable, starts: Ints, ends: Ints) -> dict[int, int]:
    """Return for each word the last word that every way out from the target to it must pass."""
    outwards: rx.PyDiGraph[int, None] = rx.PyDiGraph()
    outwards.add_nodes_from(range(len(pars.graph)))
    outwards.add_edges_from_no_data(list(zip(starts.tolist(), ends.tolist(), strict=True)))
    return rx.immediate_dominators(outwards, pars.target_row)


def _dominated(pars: ParTable, dominators: dict[int, int], weights: "Ints | None" = None) -> Ints:
    totals = np.zeros(len(pars.graph), np.int64)
    weights = totals + 1 if weights is None else weights
    for rows in reversed(pars.layers[1:]):
        np.add.at(totals, [dominators[row] for row in rows.tolist()], totals[rows] + weights[rows])
    totals[pars.target_row] = 0
    return totals


def betweenness(graph: WordGraph) -> pd.DataFrame:
    """Return the words, ranked by the share of all pairs' shortest ladders that pass through each.

    It is exact. Raises PoopleError for a graph on which that would take more than a few minutes.

    >>> betweenness(WordGraph(["POOP", "POOL", "COOL"])).head(1)
       rank  word  betweenness
    0     1  POOL          1.0
    """
    firsts = graph.components
    sizes, edges = np.bincount(firsts), np.bincount(firsts, graph.degrees) / 2
    if sizes @ edges > MOST_BETWEENNESS_WORK:
        raise PoopleError(f"{graph.name} is too large for exact betweenness. Run it without.")
    members = Ragged.of_sizes(np.argsort(firsts, kind="stable"), sizes)
    totals = np.zeros(len(graph))
    # One component at a time, since rustworkx pays for every node at every source.
    for rows in map(members.one, np.flatnonzero(sizes > 2).tolist()):
        origins, reached = graph.moves(rows)
        links = np.column_stack([origins, np.searchsorted(rows, reached)])[rows[origins] < reached]
        network: rx.PyGraph[None, None] = rx.PyGraph()
        network.extend_from_edge_list(list(map(tuple, links.tolist())))
        found = rx.betweenness_centrality(network, normalized=False)
        totals[rows[list(found.keys())]] = list(found.values())
    shares = totals / max(1, (len(graph) - 1) * (len(graph) - 2) // 2)
    frame = ranked(pd.DataFrame({"word": graph.words, "betweenness": shares}), "betweenness")
    # rustworkx's threads vary the last digits.
    return frame.assign(betweenness=[float(f"{share:.9g}") for share in frame["betweenness"]])
