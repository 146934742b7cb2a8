"""Slow, obvious answers that share no code with the package, and random dictionaries to ask."""

from collections import Counter, defaultdict
from itertools import combinations

import networkx as nx
from hypothesis import strategies as st

from poople_analysis.dictionaries.bundled import never_suggest


def naive_graph(words):
    graph, patterns = nx.Graph(), defaultdict(set)
    graph.add_nodes_from(words)
    for word in graph:
        for place in range(len(word)):
            patterns[word[:place], word[place + 1 :]].add(word)
    graph.add_edges_from(pair for alike in patterns.values() for pair in combinations(alike, 2))
    return graph


def naive_pars(words, target):
    return nx.single_source_shortest_path_length(naive_graph(words), target)


def naive_fair_pars(graph, target, known):
    """A move may be made to a known word or to the target, from any word."""
    usable = nx.DiGraph(
        (to, start) for start, to in graph.to_directed().edges if to in known or to == target
    )
    usable.add_node(target)
    return nx.single_source_shortest_path_length(usable, target)


def naive_effect(before, after, target, known, starts):
    """Return how many of the starts an edit makes unfair, makes fair and makes impossible."""

    def fairness(words):
        pars, fair = naive_pars(words, target), naive_fair_pars(naive_graph(words), target, known)
        return [fair.get(word) == pars[word] if word in pars else None for word in starts]

    pairs = Counter(zip(fairness(before), fairness(after), strict=True))
    return [pairs[True, False], pairs[False, True], pairs[True, None] + pairs[False, None]]


def naive_traffic(graph, target):
    """Return each word's traffic and chokes, from a list of every shortest ladder."""
    parents, traffic, chokes = nx.predecessor(graph, target), Counter(), Counter()
    ladders = {target: [()]}
    for word in nx.bfs_tree(graph, target):
        if word != target:
            ladders[word] = [(p, *rest) for p in parents[word] for rest in ladders[p]]
            for step, uses in Counter(step for each in ladders[word] for step in each[:-1]).items():
                traffic[step] += uses / len(ladders[word])
                chokes[step] += uses == len(ladders[word])
    return traffic, chokes


def naive_cut_off(graph, target):
    """Return the words that the loss of each word would part from the target."""
    home = graph.subgraph(nx.node_connected_component(graph, target)).copy()
    return {
        word: set(home)
        - {word}
        - nx.node_connected_component(nx.restricted_view(home, [word], []), target)
        for word in set(nx.articulation_points(home)) - {target}
    }


@st.composite
def dictionaries(draw):
    """Words over an alphabet small enough to give ladders, islands and ties; and a target."""
    alphabet, length = draw(st.sampled_from([("ABCD", 3), ("AÉß", 4), ("AB", 6), ("ABCDEF", 2)]))
    rng = draw(st.randoms(use_true_random=True))
    size = draw(st.sampled_from([1, 2, 6, 15, 25, 40]))
    words = sorted({"".join(rng.choices(alphabet, k=length)) for _ in range(size)})
    return words, rng.choice(words)


def inoffensive(words):
    return [word for word in words if word not in never_suggest("en")]
