from collections import Counter
from statistics import mean

import networkx as nx
import pytest
from hypothesis import given
from oracles import dictionaries, naive_graph, naive_pars

from poople_analysis import WordGraph, load_dictionary, rank_targets
from poople_analysis.analysis import additions, hubs, islands, layouts, letters, structure, targets


def split(words, target):
    """Return a baseline and candidates for it."""
    candidates = [word for word in words[::3] if word != target]
    return [word for word in words if word not in candidates], candidates


@given(dictionaries())
def test_traffic_chokes_and_gateways_match_listing_every_ladder(case):
    words, target = case
    network, pars = naive_graph(words), WordGraph(words).pars(target)
    traffic, chokes, gateways = Counter(), Counter(), {}
    for word in nx.descendants(network, target):
        ladders = list(nx.all_shortest_paths(network, word, target))
        for step, uses in Counter(step for ladder in ladders for step in ladder[1:-1]).items():
            traffic[step] += uses / len(ladders)
            chokes[step] += uses == len(ladders)
        (first, most), *rest = Counter(ladder[-2] for ladder in ladders).most_common(2)
        gateways[word] = None if rest and rest[0][1] == most else first
    between = nx.betweenness_centrality(network)
    frame = hubs.usefulness(pars)
    assert set(frame["word"]) == set(words) - {target}
    for row in frame.itertuples():
        assert row.traffic == pytest.approx(traffic[row.word])
        assert row.chokes == chokes[row.word]
        assert row.betweenness == pytest.approx(between[row.word], abs=1e-8)
    found = [words[row] if row >= 0 else None for row in hubs.gateways(pars)]
    assert found == [gateways.get(word) for word in words]


@given(dictionaries())
def test_articulation_points_match_removing_each_word(case):
    words, target = case
    network = naive_graph(words)
    frame = structure.articulation_points(WordGraph(words).pars(target))
    assert set(frame["word"]) == set(nx.articulation_points(network))
    for word, cut_off in frame[["word", "words"]].to_numpy():
        rest = network.subgraph(nx.descendants(network, word))
        pieces = sorted(
            nx.connected_components(rest), key=lambda p: (target not in p, -len(p), min(p))
        )
        assert cut_off == sorted(set(rest) - pieces[0])


@given(dictionaries())
def test_targets_and_diameter_match_all_pairs(case):
    words, _ = case
    network, graph = naive_graph(words), WordGraph(words)
    largest = min(nx.connected_components(network), key=lambda part: (-len(part), min(part)))
    distances = dict(nx.all_pairs_shortest_path_length(network.subgraph(largest)))
    totals = {word: sum(row.values()) for word, row in distances.items()}
    ranking = rank_targets(graph)
    assert list(ranking["word"]) == sorted(largest, key=lambda word: (totals[word], word))
    for row in ranking.itertuples():
        assert row.mean_par == pytest.approx(totals[row.word] / max(1, len(largest) - 1))
        assert row.rank == 1 + sum(total < totals[row.word] for total in totals.values())
        assert row.largest_par == max(distances[row.word].values())
    diameter = ranking["largest_par"].max()
    pairs = [(a, b) for a in largest for b in largest if a < b and distances[a][b] == diameter]
    longest = targets.longest_ladders(graph, ranking, most=999)
    assert list(zip(longest["start"], longest["target"], strict=True)) == sorted(pairs)
    assert all(nx.is_path(network, ladder) for ladder in longest["ladder"])


def test_a_huge_list_is_sampled_or_left_out_and_marked(monkeypatch):
    graph = WordGraph(load_dictionary("large"))
    exact = rank_targets(graph).set_index("word")
    monkeypatch.setattr(targets, "MOST_EXACT_WORK", 0)
    monkeypatch.setattr(hubs, "MOST_BETWEENNESS_WORK", 0)
    sampled = rank_targets(graph)
    assert sampled.equals(rank_targets(graph))
    assert exact["exact"].all() and not sampled["exact"].any()
    errors = sampled.set_index("word")["mean_par"] - exact["mean_par"]
    assert 0 < errors.abs().max() < 0.15
    assert targets.longest_ladders(graph, sampled)["par"].max() <= exact["largest_par"].max()
    assert hubs.usefulness(graph.pars())["betweenness"].isna().all()


@given(dictionaries())
def test_additions_match_a_search_for_each_candidate(case):
    target = case[1]
    own, candidates = split(*case)
    before, pars = naive_pars(own, target), WordGraph(own).pars(target)

    def gains(added):
        after = naive_pars([*own, *added], target)
        return [before[word] - after[word] for word in before if after[word] < before[word]]

    singles = additions.single_additions(pars, candidates)
    found = {row.word: (row.moves_saved, row.words_helped) for row in singles.itertuples()}
    assert found == {word: (sum(gains([word])), len(gains([word]))) for word in candidates}

    added = []
    for step in additions.successive_additions(pars, candidates).itertuples():
        added.append(max(candidates, key=lambda word: sum(gains([*added, word]))))
        assert (step.word, step.saved_so_far) == (added[-1], sum(gains(added)))
        assert step.gap == sum(gains(candidates))
    assert all(gains([*added, word]) == gains(added) for word in candidates)


@given(dictionaries())
def test_islands_and_bridges_match_networkx(case):
    target = case[1]
    own, candidates = split(*case)
    parts = [
        sorted(part) for part in nx.connected_components(naive_graph(own)) if target not in part
    ]
    frame = islands.islands(WordGraph(own).pars(target), candidates)
    assert list(frame["words"]) == sorted(parts, key=lambda part: (-len(part), part))
    reach = {word: naive_pars([*own, word], target) for word in candidates}
    for row in frame.itertuples():
        assert row.bridges == [word for word in candidates if row.island in reach[word]]


@given(dictionaries())
def test_letter_means_match_plain_averages(case):
    words, target = case
    pars = naive_pars(words, target)
    for row in letters.par_by_position(WordGraph(words).pars(target)).itertuples():
        own = [par for word, par in pars.items() if word[row.position - 1] == row.letter]
        assert (row.words, row.mean_par) == (len(own), pytest.approx(mean(own)))


@given(dictionaries())
def test_the_diagram_holds_every_shortest_ladder(case):
    words, target = case
    pars = WordGraph(words).pars(target)
    start = pars.graph.words[pars.layers[-1][0]]
    layout = layouts.ladder_layout(pars, start)
    drawn = nx.DiGraph(dict(zip(layout["word"], layout["links"], strict=True)))
    assert layout.attrs["routes"] == len(list(nx.all_shortest_paths(drawn, start, target)))
    assert layout.attrs["routes"] == pars.routes(start)
    assert not layout.duplicated(["x", "y"]).any()
    assert list(layout["word"][layout["marked"]]) == list(pars.ladder(start))
