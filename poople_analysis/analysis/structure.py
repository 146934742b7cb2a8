"""What holds the graph together: its components and articulation points."""

import networkx as nx
import numpy as np
import pandas as pd

from ..arrays import Ints
from ..graph import WordGraph
from ..pars import ParTable
from ..ranking import ranked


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


def _skeleton(graph: WordGraph) -> "nx.Graph[int]":
    """Return the graph with each clique thinned to a ring, which keeps every way round a word."""
    items, starts = graph.cliques
    following = np.roll(items, -1)
    following[starts[1:] - 1] = items[starts[:-1]]
    linked = items != following
    return nx.Graph(zip(items[linked].tolist(), following[linked].tolist(), strict=True))


def articulation_points(pars: ParTable) -> pd.DataFrame:
    """Return each word whose removal splits its component, with the words that it cuts off.

    Those are the words parted from the target. On an island, or for the target itself, they are
    all but the largest piece.
    """
    graph = pars.graph
    blocks = [sorted(block) for block in nx.biconnected_components(_skeleton(graph))]
    # Words and the blocks that they are in make a forest; blocks are numbered after the words.
    links = ((row, len(graph) + number) for number, block in enumerate(blocks) for row in block)
    forest: nx.Graph[int] = nx.Graph(links)
    rows = []
    for nodes in nx.connected_components(forest):
        root = pars.target_row if pars.target_row in nodes else min(nodes)
        for row, cut_off in _cuts(forest, root, len(graph), root == pars.target_row):
            words = graph.spell(np.sort(cut_off))
            rows.append((graph.words[row], pars.par(graph.words[row]), len(words), words))
    frame = pd.DataFrame(rows, columns=["word", "par", "cuts_off", "words"])
    return ranked(frame.astype({"par": "Int64"}), "cuts_off")


def _cuts(
    forest: "nx.Graph[int]", root: int, words: int, is_target: bool
) -> list[tuple[int, Ints]]:
    """Return each articulation point of one tree, with the rows that it cuts off."""
    # In depth-first order, the words below a node lie in one stretch.
    order: list[int] = []
    first: dict[int, int] = {}
    stretches: dict[int, list[slice]] = {}
    for parent, node, direction in nx.dfs_labeled_edges(forest, root):
        if direction == "forward":
            first[node] = len(order)
            order += [node] * (node < words)
        elif direction == "reverse" and node >= words:
            stretches.setdefault(parent, []).append(slice(first[node], len(order)))
    rows, cuts = np.array(order), []
    for row, below in stretches.items():
        pieces = [rows[stretch] for stretch in below]
        if row != root and not is_target:
            pieces.append(np.delete(rows, slice(first[row], below[-1].stop)))
        if row == root or not is_target:
            pieces = sorted(pieces, key=lambda piece: (-len(piece), piece.min()))[1:]
        if pieces:
            cuts.append((row, np.concatenate(pieces)))
    return cuts
