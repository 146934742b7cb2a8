import random
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from oracles import (
    dictionaries,
    naive_cut_off,
    naive_fair_pars,
    naive_graph,
    naive_pars,
    naive_traffic,
)

from poople_analysis import PoopleError, WordGraph, load_dictionary, rank_targets
from poople_analysis.analysis import additions, edits, fairness, hubs, islands, targets
from poople_analysis.dictionaries.dictionary import Dictionary, Known, Usage
from poople_analysis.plots import layouts


def split(words, target):
    """Return a baseline and candidates for it."""
    candidates = [word for word in words[::3] if word != target]
    return [word for word in words if word not in candidates], candidates


@given(dictionaries())
def test_traffic_and_chokes_match_listing_every_ladder(case):
    words, target = case
    network, pars = naive_graph(words), WordGraph(words).pars(target)
    traffic, chokes = naive_traffic(network, target)
    frame = hubs.usefulness(pars).set_index("word")
    assert frame["traffic"].to_dict() == pytest.approx({word: traffic[word] for word in words})
    assert frame["chokes"].to_dict() == {word: chokes[word] for word in words}
    between = hubs.betweenness(pars.graph).set_index("word")["betweenness"].to_dict()
    assert between == pytest.approx(nx.betweenness_centrality(network), abs=1e-8)


@given(dictionaries())
def test_articulation_points_match_removing_each_word(case):
    words, target = case
    cuts = naive_cut_off(naive_graph(words), target)
    frame = hubs.articulation_points(WordGraph(words).pars(target))
    assert set(frame["word"]) == set(cuts)
    for word, number, examples in frame[["word", "cuts_off", "such_as"]].to_numpy():
        assert number == len(cuts[word]) and len(cuts[word] & set(examples)) == min(8, number)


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
    assert list(zip(longest["start"], longest["end"], strict=True)) == sorted(pairs)
    assert all(nx.is_path(network, ladder) for ladder in longest["ladder"])


def test_betweenness_is_refused_on_a_huge_list(monkeypatch):
    graph = WordGraph(load_dictionary("large"))
    monkeypatch.setattr(hubs, "MOST_BETWEENNESS_WORK", 0)
    with pytest.raises(PoopleError, match="too large for exact betweenness"):
        hubs.betweenness(graph)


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
        assert row.bridges == [word for word in candidates if row.words[0] in reach[word]]


@given(dictionaries())
def test_each_words_share_of_an_edit_matches_a_search_without_or_with_it(case):
    own, added = split(*case)
    target, removed = case[1], [word for word in own[::2] if word != case[1]]
    before = naive_pars(own, target)
    for row in edits.own_shares(WordGraph(own).pars(target), added, removed).itertuples():
        after = naive_pars({*own} ^ {row.word}, target)
        changes = [before[word] - after[word] for word in before if word in after]
        assert (row.moves_saved, row.shorter + row.longer) == (
            sum(changes),
            sum(map(bool, changes)),
        )
        assert (row.joined, row.cut_off) == tuple(
            len(set(a) - set(b) - {row.word}) for a, b in [(after, before), (before, after)]
        )


@given(dictionaries())
def test_fair_par_and_lessons_match_networkx(case):
    words, target = case
    rng, network = random.Random(len(words)), naive_graph(words)
    known, usage = {w for w in words if rng.random() < 0.6}, [rng.randrange(9) for _ in words]
    given = {
        "given_known": Known("", frozenset(known)),
        "given_usage": Usage("", np.array(usage), 1),
    }
    pars, plain = (
        WordGraph(replace(Dictionary.of(words), **given)).pars(target),
        naive_pars(words, target),
    )
    fair = naive_fair_pars(network, target, known)
    assert {word: pars.fair_par(word) for word in words} == {word: fair.get(word) for word in words}
    for word in fair:
        between = network.subgraph({word, target} | known)
        assert sorted(map(list, pars.fair.ladders(word))) == sorted(
            nx.all_shortest_paths(between, word, target)
        )

    def at_par(vocabulary):
        found = naive_fair_pars(network, target, vocabulary)
        return sum(found.get(word) == par for word, par in plain.items())

    for step in fairness.words_to_learn(pars, words, most=99).itertuples():
        gains = {word: at_par(known | {word}) - at_par(known) for word in words}
        assert step.back_to_par == max(gains.values())
        assert [step.word, *step.tied_with] == [w for w in words if gains[w] == step.back_to_par]
        known.add(step.word)
    assert at_par(known) == len(plain)


@given(dictionaries())
def test_the_diagram_holds_the_ladders_that_it_is_given(case):
    words, target = case
    pars = WordGraph(words).pars(target)
    start = pars.graph.words[pars.layers[-1][0]]
    layout = layouts.ladder_layout(ladders := list(pars.ladders(start)))
    drawn = nx.DiGraph(dict(zip(layout["word"], layout["links"], strict=True)))
    assert sorted(map(tuple, nx.all_shortest_paths(drawn, start, target))) == sorted(ladders)
    assert not layout.duplicated(["x", "y"]).any()
    assert list(layout["word"][layout["marked"]]) == list(ladders[0])


@given(dictionaries())
def test_what_an_edit_does_to_each_words_fairness_matches_networkx(case):
    (own, added), target = split(*case), case[1]
    rng = random.Random(len(own))
    known = Known("", frozenset(word for word in case[0] if rng.random() < 0.7))
    edited = {*own, *added} - {word for word in own[::4] if word != target}
    tables = [
        WordGraph(replace(Dictionary.of(each), given_known=known)).pars(target)
        for each in (own, edited)
    ]
    old, new = (naive_pars(each, target) for each in (own, edited))
    old_fair, fair = (
        naive_fair_pars(naive_graph(each), target, known.words) for each in (own, edited)
    )
    frame = edits.fairness_changes(*tables)
    both = [word for word in old_fair if word in fair]
    assert {name: set(frame["word"][frame[name]]) for name in frame.select_dtypes(bool)} == {
        "was_unfair": {word for word in old if old_fair.get(word) != old[word]},
        "is_unfair": {word for word in old if word in new and fair.get(word) != new[word]},
        "spoilt": {
            w for w in old if w in new and old_fair.get(w) == old[w] and fair.get(w) != new[w]
        },
        "mended": {
            w for w in old if w in new and old_fair.get(w) != old[w] and fair.get(w) == new[w]
        },
        "shorter": {word for word in both if fair[word] < old_fair[word]},
        "longer": {word for word in both if fair[word] > old_fair[word]},
        "joined": (set(old) & set(fair)) - set(old_fair),
        "cut_off": (set(old_fair) & set(new)) - set(fair),
        "broken": set(old) - set(new),
    }
