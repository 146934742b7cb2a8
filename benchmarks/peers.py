"""The graph libraries' side, written as their users would write it well."""

from collections import defaultdict
from itertools import combinations
from operator import eq
from string import ascii_uppercase

from poople_analysis import load_dictionary

from .measure import repeat, serve

BETWEENNESS_SOURCES = 200


def bucket_edges(words):
    buckets = defaultdict(list)
    for number, word in enumerate(words):
        for place in range(len(word)):
            buckets[f"{word[:place]}_{word[place + 1 :]}"].append(number)
    return [
        edge for bucket in buckets.values() if len(bucket) > 1 for edge in combinations(bucket, 2)
    ]


def variations(word):
    """Yield every spelling one letter away."""
    for place, old in enumerate(word):
        before, after = word[:place], word[place + 1 :]
        yield from (before + new + after for new in ascii_uppercase if new != old)


def networkx_graph(words):
    import networkx as nx

    graph, known = nx.Graph(), set(words)
    graph.add_nodes_from(words)
    graph.add_edges_from(
        (w, near) for w in words for near in variations(w) if near > w and near in known
    )
    return graph


def igraph_pars(length, target):
    import igraph

    words = list(load_dictionary("scrabble", int(length)))
    seconds, pars = repeat(
        lambda: igraph.Graph(len(words), bucket_edges(words)).distances(words.index(target))[0], 41
    )
    return seconds, [par if par < len(words) else -1 for par in pars]


def networkx_pars(length, target):
    import networkx as nx

    words = list(load_dictionary("scrabble", int(length)))
    seconds, pars = repeat(
        lambda: nx.single_source_shortest_path_length(networkx_graph(words), target), 11
    )
    return seconds, [pars.get(word, -1) for word in words]


def _fair_search(words, edges, known):
    """Ladders are walked out from the target, and go on only from known words."""
    import igraph

    moves = [move for a, b in edges for move in ((a, b), (b, a)) if words[move[0]] in known]
    return igraph.Graph(len(words), moves, directed=True).distances(words.index("POOP"))[0]


def fair_pars():
    words, known = list(load_dictionary("scrabble")), set(load_dictionary("common"))
    seconds, pars = repeat(lambda: _fair_search(words, bucket_edges(words), known), 41)
    return seconds, [par if par < len(words) else -1 for par in pars]


def lesson():
    words, known = list(load_dictionary("poople")), set(load_dictionary("common"))
    edges = bucket_edges(words)
    pars = _fair_search(words, edges, set(words))

    def at_par(*more):
        return sum(map(eq, pars, _fair_search(words, edges, known | {*more})))

    unknown = [word for word in words if word not in known]
    seconds, best = repeat(lambda: max(unknown, key=at_par), 1)
    return seconds, [best, at_par(best) - at_par()]


def puzzles_of(words, target):
    from poople_analysis.play.daily import load_calendar

    if words.catalog == "poople":
        return [puzzle.start for puzzle in load_calendar().puzzles]
    return [word for word in words.everyday() if word != target]


def mend(name, target, changes="10"):
    """Each candidate gets a copy of the graph with its change, and a BFS or two on that."""
    import igraph
    import numpy as np

    own = load_dictionary(name, len(target))
    words = sorted({*own, *own.refused()})
    rows, known = {word: row for row, word in enumerate(words)}, own.known.words | {target}
    starts = [rows[word] for word in puzzles_of(own, target)]

    rare = {word for word, is_rare in zip(own, own.is_rare, strict=True) if is_rare}
    watched = starts + [rows[word] for word in own if word in known]

    def without(graph, row):
        graph = graph.copy()
        graph.delete_edges(graph.incident(row, "out"))
        return graph

    def pars(graph):
        return np.array(graph.distances(rows[target])[0])[watched]

    def search():
        edges = bucket_edges(words)
        moves = [move for a, b in edges for move in ((a, b), (b, a))]
        listed, steps, first = {rows[word] for word in own}, [], None
        for _ in range(int(changes)):
            arcs = [(a, b) for a, b in moves if a in listed]
            graph = igraph.Graph(len(words), arcs, directed=True)
            fit = igraph.Graph(len(words), [m for m in arcs if words[m[0]] in known], directed=True)
            now, fair = pars(graph), pars(fit)
            first = now if first is None else first
            is_puzzle = (first < np.inf) & (np.arange(len(watched)) < len(starts))
            whole, options = igraph.Graph(len(words), edges), []
            for row, word in enumerate(words):
                if row not in listed and word in known:
                    more = [(row, near) for near in whole.neighbors(row)]
                    after, fair_after = pars(graph + more), pars(fit + more)
                elif row in listed and word in rare and row not in starts and whole.degree(row) > 1:
                    after, fair_after = pars(without(graph, row)), fair
                else:
                    continue
                if (after[first < np.inf] < np.inf).all():
                    counts = ((after != each)[is_puzzle].sum() for each in (fair_after, first))
                    options.append((*map(int, counts), word))
            unfair, changed, word = min(options)
            if unfair >= (now != fair)[is_puzzle].sum():
                break
            steps.append(["remove" if rows[word] in listed else "add", word, unfair, changed])
            listed ^= {rows[word]}
        return steps

    return repeat(search, 1)


def calendar_targets():
    import igraph
    import numpy as np

    own = load_dictionary("large")
    words, everyday = list(own), sorted(own.everyday())
    fit = own.suggestible(word for word in words if word in own.known.words)

    def all_pairs(words):
        rows = np.searchsorted(words, everyday).tolist()
        return np.array(igraph.Graph(len(words), bucket_edges(words)).distances(rows, rows))

    def days():
        pars = all_pairs(words)
        return ((pars == all_pairs(fit)) & (pars > 1) & (pars < np.inf)).sum(axis=1)

    seconds, counts = repeat(days, 5)
    return seconds, counts[counts > 0].tolist()


def targets():
    """The faster of igraph's closeness and rustworkx's, on the largest component."""
    import igraph
    import rustworkx as rx

    words = list(load_dictionary("scrabble"))
    giant = igraph.Graph(len(words), bucket_edges(words)).connected_components().giant()
    twin = rx.PyGraph()
    twin.extend_from_edge_list(giant.get_edgelist())
    seconds, closeness = repeat(giant.closeness, 5)
    seconds = min(seconds, repeat(lambda: rx.closeness_centrality(twin), 5)[0])
    return seconds, [1 / each for each in closeness]


def betweenness():
    """NetworkX's time is scaled up from a sample of sources, so igraph gives the answer."""
    import igraph
    import networkx as nx

    words = list(load_dictionary("scrabble"))
    graph = networkx_graph(words)
    seconds, _ = repeat(lambda: nx.betweenness_centrality(graph, BETWEENNESS_SOURCES, seed=0), 3)
    pairs = (len(words) - 1) * (len(words) - 2) / 2
    exact = igraph.Graph(len(words), bucket_edges(words)).betweenness()
    return seconds * len(words) / BETWEENNESS_SOURCES, [each / pairs for each in exact]


def additions():
    import networkx as nx

    graph = networkx_graph(list(load_dictionary("poople")))
    before = nx.single_source_shortest_path_length(graph, "POOP")

    def saved(word):
        graph.add_node(word)
        graph.add_edges_from((word, near) for near in variations(word) if near in before)
        after = nx.single_source_shortest_path_length(graph, "POOP")
        graph.remove_node(word)
        return sum(par - after[each] for each, par in before.items())

    candidates = [word for word in load_dictionary("scrabble") if word not in before]
    return repeat(lambda: [saved(word) for word in candidates], 3)


if __name__ == "__main__":
    serve(globals())
