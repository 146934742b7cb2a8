"""Four ways in which a word can matter: degree, traffic, choke points and betweenness."""

import numpy as np
import pandas as pd
import rustworkx as rx

from ..arrays import Floats, Ints, Ragged
from ..graph import WordGraph
from ..pars import ParTable
from ..ranking import ranked, ranks
from .structure import components

MEASURES = ("degree", "traffic", "chokes", "betweenness")
# Words times edges, by component. Past this, exact betweenness would hold up a report.
MOST_BETWEENNESS_WORK = 1.5e9


def hubs(pars: ParTable) -> pd.DataFrame:
    """Return every word, ranked by degree."""
    return ranked(pars.to_frame()[["word", "degree", "par", "usage"]], "degree")


def degree_distribution(pars: ParTable) -> pd.DataFrame:
    """Return, for each degree, the words, their share, and the mean par of the reachable ones."""
    groups = pars.to_frame().groupby("degree")["par"]
    frame = groups.agg(words="size", reachable="count", mean_par="mean").reset_index()
    return frame.assign(share=frame["words"] / len(pars.graph))


def closeness_of_hubs(pars: ParTable) -> pd.DataFrame:
    """Return one row: Spearman's correlation of degree with par, missing if either is constant."""
    frame = pars.to_frame()[pars.distances > 0][["degree", "par"]].astype(float)
    return pd.DataFrame({"correlation": [frame.rank().corr().iloc[0, 1]]})


def traffic(pars: ParTable) -> Floats:
    """Return how many other words' ladders pass through each word, on average.

    Each word takes one of its shortest ladders, all equally likely.
    """
    passing, routes = np.zeros(len(pars.graph)), pars.route_counts
    for rows in reversed(pars.layers[1:]):
        parents, sizes = pars.parent_rows.many(rows)
        children = rows.repeat(sizes)
        chances = (routes[parents] / routes[children]).astype(float)
        np.add.at(passing, parents, (passing[children] + 1) * chances)
    return passing


def chokes(pars: ParTable) -> Ints:
    """Return how many other words have no shortest ladder that avoids each word."""
    words = len(pars.graph)
    outwards: rx.PyDiGraph[int, None] = rx.PyDiGraph()
    outwards.add_nodes_from(range(words))
    links = zip(pars.parent_rows.items.tolist(), pars.parent_rows.owners.tolist(), strict=True)
    outwards.add_edges_from_no_data(list(links))
    dominators = rx.immediate_dominators(outwards, pars.target_row)
    choked = np.zeros(words, np.int64)
    for rows in reversed(pars.layers[1:]):
        np.add.at(choked, [dominators[row] for row in rows.tolist()], choked[rows] + 1)
    return choked


def betweenness(graph: WordGraph) -> "Floats | None":
    """Return each word's exact betweenness, as a share of all pairs; None if it is too slow."""
    firsts = components(graph)
    sizes, edges = np.bincount(firsts), np.bincount(firsts, graph.degrees) / 2
    if sizes @ edges > MOST_BETWEENNESS_WORK:
        return None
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
    # rustworkx's threads vary the last digits.
    return np.round(totals / max(1, (len(graph) - 1) * (len(graph) - 2) // 2), 9)


def usefulness(pars: ParTable) -> pd.DataFrame:
    """Return every word but the target with the four measures and its rank in each, by traffic."""
    frame = pars.to_frame()[["word", "par", "degree"]]
    between = betweenness(pars.graph)
    frame["traffic"], frame["chokes"] = traffic(pars), chokes(pars)
    frame["betweenness"] = np.nan if between is None else between
    frame = frame.drop(index=pars.target_row)
    for measure in MEASURES:
        frame[f"{measure}_rank"] = ranks(frame[measure])
    return frame.sort_values(["traffic_rank", "word"], ignore_index=True)


def gateways(pars: ParTable) -> Ints:
    """Return the row of the target's neighbour that carries most of each word's ladders.

    It is -1 for a tie, for the target and for an unreachable word.
    """
    most, winners = np.zeros_like(pars.route_counts), np.full(len(pars.graph), -1)
    for gateway in np.flatnonzero(pars.distances == 1):
        routes = np.zeros_like(most)
        routes[gateway] = 1
        pars.inherit(routes, np.add, first_par=2)
        winners[routes == most] = -1
        winners[routes > most] = gateway
        most = np.maximum(most, routes)
    return winners
