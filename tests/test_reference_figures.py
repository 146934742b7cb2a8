"""Figures for the real lists, worked out independently with NetworkX and igraph."""

import pytest

from poople_analysis import Study, WordGraph, daily, load_dictionary, rank_targets
from poople_analysis.analysis import (
    additions,
    compare,
    hubs,
    islands,
    letters,
    puzzles,
    structure,
    targets,
)


def leaders(frame, column, how_many, digits=0):
    rows = frame.sort_values([column, "word"], ascending=[False, True]).head(how_many)
    return dict(zip(rows["word"], rows[column].round(digits), strict=True))


def test_every_par_equals_the_games_own(real, pars_of):
    rows = [line.split(",") for line in (real / "wordDist.txt").read_text("utf-8").split()]
    pars = pars_of("poople")
    assert len(rows) == 2398
    assert {word: pars.par(word) for word in pars.graph} == {word: int(par) for word, par in rows}
    assert all(pars.par(word) == par for word, par in daily.load_pool())


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("poople", [2398, 10957, 0, 11]),
        ("scrabble", [4218, 23353, 98, 13]),
        ("collins", [5620, 37523, 75, 11]),
        ("enable", [3903, 21002, 96, 14]),
        ("poople-full", [2749, 11127, 351, 11]),
    ],
)
def test_sizes(pars_of, name, expected):
    row = compare.overview(pars_of(name)).iloc[0]
    assert list(row[["words", "edges", "unreachable", "largest_par"]]) == expected


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("scrabble", 195747),
        ("collins", 279077),
        ("enable", 172820),
        ("wordle-answers", 2315),
        ("wordle-guesses", 12972),
    ],
)
def test_whole_lists(real, name, words):
    assert len(load_dictionary(name, None)) == load_dictionary(name, 5).account.entries == words


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("poople", "wordDist.txt"),
        ("poople-full", "wordFrequency.txt"),
        ("scrabble", "NSWL2023.dwg"),
        ("enable", "enable1.txt"),
    ],
)
def test_a_real_list_reads_the_same_as_a_file(real, name, file):
    assert load_dictionary(real / file).words == load_dictionary(name).words


@pytest.mark.parametrize(
    ("name", "spread", "hardest", "mean", "easy", "hard"),
    [
        (
            "poople",
            [1, 11, 56, 180, 523, 879, 512, 129, 67, 29, 8, 3],
            ["AUGH", "INCH", "UMPH"],
            5.0188,
            ("C", 4.12),
            ("U", 8.60),
        ),
        (
            "scrabble",
            [1, 14, 97, 396, 1185, 1655, 572, 130, 35, 20, 6, 6, 2, 1],
            ["UNAU"],
            4.7029,
            ("P", 3.54),
            ("U", 7.71),
        ),
    ],
)
def test_pars(pars_of, name, spread, hardest, mean, easy, hard):
    pars = pars_of(name)
    overview = compare.overview(pars).iloc[0]
    assert list(compare.par_distribution(pars)["words"]) == spread
    assert (overview["hardest"], round(overview["mean_par"], 4)) == (hardest, mean)
    ends = letters.extremes(letters.par_by_letter(pars))
    assert [(*end["letter"], *end["mean_par"].round(2)) for end in ends] == [easy, hard]
    assert (pars.par("POOP"), pars.parents("POOP")) == (0, [])


def test_hubs_of_poople(pars_of):
    pars = pars_of("poople")
    frame, degrees = hubs.usefulness(pars), hubs.hubs(pars)
    assert leaders(degrees, "degree", 4) == {"PAPS": 25, "PATS": 25, "WARE": 25, "CARE": 24}
    assert list(degrees.query("degree == 23")["rank"]) == [5] * 12
    assert (degrees["degree"] == 1).sum() == 99
    assert len(structure.articulation_points(pars)) == 135
    assert list(leaders(frame, "betweenness", 3)) == ["SOOT", "SPED", "OPTS"]
    assert leaders(frame, "traffic", 3, 1) == {"BOOP": 434.6, "POMP": 428.7, "COOP": 389.0}
    assert leaders(frame, "chokes", 3) == {"POMP": 210, "PLOP": 176, "BOOP": 175}
    assert leaders(pars.to_frame(), "routes", 1) == {"WING": 92}
    assert (pars.route_counts == 1).sum() - 1 == 818


def test_hubs_of_scrabble(pars_of):
    pars = pars_of("scrabble")
    frame, degrees = hubs.usefulness(pars), hubs.hubs(pars)
    assert leaders(degrees.query("rank == 1"), "degree", 9) == {"CARE": 34, "LATS": 34}
    assert (degrees["degree"] == 1).sum() == 127
    assert len(structure.articulation_points(pars)) == 157
    assert list(leaders(frame, "betweenness", 3)) == ["AITS", "SOOT", "ANTS"]
    assert leaders(frame, "traffic", 3, 1) == {"POOS": 1468.5, "POMP": 379.4, "POON": 353.0}
    assert leaders(frame, "chokes", 3) == {"POOS": 706, "PLOP": 179, "POON": 153}
    assert leaders(pars.to_frame(), "routes", 1) == {"JUBA": 147}
    assert (pars.route_counts == 1).sum() - 1 == 1114


@pytest.mark.parametrize(
    ("name", "easiest", "poop", "ranked", "diameter", "pairs"),
    [
        ("poople", ("PANS", 4.286), (907, 5.021), 2398, 16, 2),
        ("scrabble", ("PONS", 4.057), (1164, 4.704), 4120, 17, 9),
    ],
)
def test_targets(pars_of, name, easiest, poop, ranked, diameter, pairs):
    graph = pars_of(name).graph
    ranking = rank_targets(graph).round(3)
    assert tuple(ranking[["word", "mean_par"]].iloc[0]) == easiest
    assert tuple(ranking.set_index("word").loc["POOP", ["rank", "mean_par"]]) == poop
    assert len(ranking) == ranked
    longest = targets.longest_ladders(graph, ranking)
    assert list(longest["par"]) == [diameter] * pairs
    assert name != "poople" or list(longest["start"] + longest["target"]) == [
        "AUGHCHUG",
        "AUGHCHUM",
    ]


def test_single_words(pars_of):
    poople, scrabble = pars_of("poople"), pars_of("scrabble")
    words = ["SUCK", "RUNS", "NERD", "LATE", "TEAK", "NETS", "VIEW"]
    assert [(poople.par(word), poople.routes(word)) for word in words] == [
        (5, 7), (5, 2), (6, 5), (6, 27), (6, 18), (5, 1), (6, 1)
    ]  # fmt: skip
    assert [(scrabble.par(word), scrabble.routes(word)) for word in words] == [
        (5, 10), (4, 1), (6, 18), (5, 5), (5, 1), (4, 1), (6, 16)
    ]  # fmt: skip
    assert (scrabble.parents("RUNS"), scrabble.parents("PUNS")) == (["PUNS"], ["PONS"])
    assert scrabble.par("BORK") == 4 and "BORK" not in poople.graph
    warm = poople.graph.pars("WARM")
    assert (warm.par("COLD"), warm.routes("COLD")) == (4, 3)
    assert {"NULL", "NONE", "TRUE", "WORD"} <= set(poople.to_frame()["word"])


def test_poople_against_scrabble(real):
    study = Study()
    poople, scrabble = study
    assert list(compare.overlap(poople, study.tables).iloc[0]) == [2356, 0, 42]
    assert len(compare.only_in(scrabble, poople)) == 1862
    reasons = compare.only_in(scrabble, poople, study.unpruned).set_index("word")["reason"]
    assert (reasons["ALSO"], reasons["POOS"]) == ("dropped as unreachable", "never listed")
    changes = compare.par_differences(poople, scrabble)["difference"].value_counts().to_dict()
    assert changes == {1: 23, 0: 1386, -1: 684, -2: 211, -3: 38, -4: 11, -5: 2, -6: 1}


def test_the_best_words_to_add(pars_of):
    poople, scrabble = pars_of("poople"), pars_of("scrabble").graph
    best = additions.single_additions(poople, scrabble).drop(columns="rank").head(4)
    assert best.to_numpy().tolist() == [
        ["POOS", 498, 441], ["POOD", 155, 138], ["AROS", 115, 57], ["POOH", 109, 76]
    ]  # fmt: skip
    steps = additions.successive_additions(poople, scrabble)
    assert " ".join(steps["word"]) == "POOS AROS POON POOH POOD ARES POWS POIS HOLP PEAN"
    assert list(steps[["saved_so_far", "gap"]].iloc[-1]) == [937, 1321]


def test_islands(pars_of):
    poople, full, scrabble = map(pars_of, ["poople", "poople-full", "scrabble"])
    assert full.graph.component("POOP") == list(poople.graph)
    assert {"ALSO", "INTO", "USED", "HIGH"} <= set(islands.unreachable(full)["word"].head(5))
    dropped = islands.islands(full, scrabble.graph)
    assert (len(dropped), dropped["bridges"].map(bool).sum()) == (211, 126)
    own = islands.islands(scrabble, poople.graph)
    assert own["size"].value_counts().to_dict() == {1: 71, 2: 6, 3: 5}
    assert not own["bridges"].map(bool).any()


def test_the_pool_of_puzzles(pars_of):
    pool = daily.load_pool()
    spread = puzzles.par_distribution(pool).to_numpy().tolist()
    assert dict(spread) == {5: 634, 6: 376, 7: 66, 8: 41, 9: 16, 10: 3, 11: 1}
    outcomes = puzzles.replay(pool, pars_of("scrabble"))["outcome"].value_counts()
    assert outcomes[outcomes > 0].to_dict() == {"shorter": 563, "same": 571, "not listed": 3}


@pytest.mark.parametrize(
    ("bundled", "name", "covered", "same_par"),
    [("common", "poople", 87, 69), ("large", "scrabble", 95, 74)],
)
def test_the_bundled_lists_resemble_the_real_ones(pars_of, bundled, name, covered, same_par):
    ours, real = WordGraph(load_dictionary(bundled)).pars(), pars_of(name)
    shared = [word for word in real.graph if word in ours.graph]
    same = sum(ours.par(word) == real.par(word) for word in shared)
    assert 100 * len(shared) / len(real.graph) == pytest.approx(covered, abs=0.6)
    assert 100 * same / len(real.graph) == pytest.approx(same_par, abs=1)
