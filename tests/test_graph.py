import math
import random
from itertools import islice, pairwise, product

import networkx as nx
import pytest
from hypothesis import given
from oracles import dictionaries, inoffensive, naive_graph

from poople_analysis import PoopleError, WordGraph, load_dictionary


@given(dictionaries())
def test_graph_and_table_agree_with_networkx(case):
    words, target = case
    expected, graph = naive_graph(words), WordGraph(words)
    assert nx.utils.edges_equal(graph.to_networkx().edges, expected.edges)
    assert sorted(graph.to_networkx()) == words
    distances = nx.single_source_shortest_path_length(expected, target)
    parents = nx.predecessor(expected, target)
    pars = graph.pars(target)
    for row in pars.to_frame().itertuples():
        reachable = row.word in distances
        ladders = sorted(nx.all_shortest_paths(expected, row.word, target)) if reachable else []
        assert pars.par(row.word) == distances.get(row.word)
        assert sorted(map(list, pars.ladders(row.word))) == ladders
        assert row.routes == pars.routes(row.word) == len(ladders)
        assert row.parents.split() == sorted(parents.get(row.word, []))
        assert row.degree == expected.degree[row.word]


@pytest.mark.parametrize(
    ("length", "alphabet"), [(1, "ABC"), (12, "ABCDEFGHIJKLMNOPQ"), (70, "AЖ語")]
)
def test_words_of_any_length(length, alphabet):
    rng = random.Random(length)
    words = ["".join(rng.choices(alphabet, k=length))]
    for _ in range(150):
        word, place = rng.choice(words), rng.randrange(length)
        words.append(word[:place] + rng.choice(alphabet) + word[place + 1 :])
    assert nx.utils.edges_equal(WordGraph(words).to_networkx().edges, naive_graph(words).edges)


def test_ladders_come_most_familiar_first_with_ties_alphabetical():
    pars = WordGraph(load_dictionary("large")).pars("POOP")
    usage = dict(zip(pars.graph, pars.graph.dictionary.usage.counts.tolist(), strict=True))
    following = dict(zip(pars.graph, pars.graph.spell(pars.next_rows()), strict=True))
    network = pars.graph.to_networkx()
    for word in [word for word in pars.graph.words[::97] if pars.par(word)]:
        expected = sorted(
            nx.all_shortest_paths(network, word, "POOP"),
            key=lambda ladder: (
                -len(inoffensive(ladder)),
                -math.prod(usage[step] or 1 for step in ladder),
                ladder,
            ),
        )
        assert list(map(list, pars.ladders(word))) == expected
        assert following[word] == expected[0][1]


def test_routes_past_64_bits_are_exact_and_ladders_stay_lazy():
    # Each pair of letters can change in either order, and the depth would overflow a recursion.
    squares = 600
    steps = product(range(squares), ["AA", "AB", "BA", "BB"])
    words = [("BB" * done + pair).ljust(2 * squares, "A") for done, pair in steps]
    pars, corner = WordGraph(words).pars(words[0]), words[-1]
    assert pars.routes(corner) == 2**squares == pars.to_frame()["routes"].max()
    ladders = list(islice(pars.ladders(corner), 3))
    assert [len(ladder) for ladder in ladders] == [2 * squares + 1] * 3
    assert all(a < b for a, b in pairwise(ladders))


def test_a_cube_has_factorially_many_ladders():
    pars = WordGraph(map("".join, product("AB", repeat=13))).pars("A" * 13)
    assert pars.routes("B" * 13) == math.factorial(13)
    assert pars.ladder("B" * 13)[1] == "A" + "B" * 12


def test_any_case_and_stray_line_ends():
    graph = WordGraph(iter(["poop\n", "Loop", "POOP"]))
    assert graph.words == ("LOOP", "POOP")
    assert graph.pars("poop").par("loop") == 1


def test_an_accent_with_no_composed_form_is_part_of_its_letter():
    graph = WordGraph(["ẹ́ba", "aba", "ẹba", "abo"])
    assert graph.length == 3
    assert len(graph.neighbours("aba")) == 3


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "at least one"),
        ([" "], "at least one"),
        (["CAT", "POOP"], "one length"),
        (["ICE CAP", "CAT"], "spaces"),
        ("poople", "load_dictionary"),
        (["POOP", float("nan")], "keep_default_na"),
    ],
)
def test_what_is_no_word_list_is_refused(words, message):
    with pytest.raises(PoopleError, match=message):
        WordGraph(words)


def test_a_mistyped_word_gets_close_matches():
    with pytest.raises(PoopleError, match=r"NRDE is not in common\. Try NERD, REND"):
        WordGraph(load_dictionary("common")).pars().par("nrde")


def test_objects_display_as_summaries():
    graph = WordGraph(["POOP", "LOOP", "LOOK", "ZINC"])
    assert repr(graph).endswith("4 words, 2 edges>")
    assert repr(graph.pars()).endswith("3 of 4 words reachable, mean par 1.00, largest 2>")


def test_node_attributes_survive_graphml(tmp_path):
    graph = WordGraph(["POOP", "COOP", "POOL", "COOL", "ZINC"])
    nx.write_graphml(graph.to_networkx("POOP"), tmp_path / "a.graphml")
    nodes, usage = nx.read_graphml(tmp_path / "a.graphml").nodes, graph.dictionary.usage.counts
    assert nodes["COOL"] == {"par": 2, "routes": 2, "usage": usage[0]}
    assert nodes["ZINC"] == {"routes": 0, "usage": usage[4]} and usage[0] > usage[4] > 0
