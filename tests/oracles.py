"""Slow, obvious answers that share no code with the package, and random dictionaries to ask."""

from itertools import combinations

import networkx as nx
from hypothesis import strategies as st


def naive_graph(words):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    pairs = combinations(set(words), 2)
    graph.add_edges_from((a, b) for a, b in pairs if sum(map(str.__ne__, a, b)) == 1)
    return graph


def naive_pars(words, target):
    return nx.single_source_shortest_path_length(naive_graph(words), target)


@st.composite
def dictionaries(draw):
    """Words over an alphabet small enough to give ladders, islands and ties; and a target."""
    alphabet, length = draw(st.sampled_from([("ABCD", 3), ("AÉß", 4), ("AB", 6), ("ABCDEF", 2)]))
    rng = draw(st.randoms(use_true_random=True))
    size = draw(st.sampled_from([1, 2, 6, 15, 25, 40]))
    words = sorted({"".join(rng.choices(alphabet, k=length)) for _ in range(size)})
    return words, rng.choice(words)
