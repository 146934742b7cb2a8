"""Figures for the real lists, worked out independently with NetworkX and igraph."""

from collections import Counter

import networkx as nx
import pytest
from cells import bars, leaders, run_cells
from oracles import naive_graph

from poople_analysis import Study, WordGraph, load_dictionary, rank_targets
from poople_analysis.analysis import additions, compare, fairness, hubs, targets
from poople_analysis.play import daily


def first(frame, column, how_many, digits=0):
    rows = frame.sort_values([column, "word"], ascending=[False, True]).head(how_many)
    return dict(zip(rows["word"], rows[column].round(digits), strict=True))


def test_every_par_equals_the_games_own(real, pars_of):
    rows = [line.split(",") for line in (real / "wordDist.txt").read_text("utf-8").split()]
    pars = pars_of("poople")
    assert len(rows) == 2398
    assert {word: pars.par(word) for word in pars.graph} == {word: int(par) for word, par in rows}
    assert all(pars.par(puzzle.start) == puzzle.par for puzzle in daily.load_calendar().puzzles)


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
    pars = pars_of(name)
    sizes = [len(pars.graph), pars.graph.edge_count]
    assert [*sizes, (pars.distances < 0).sum(), pars.distances.max()] == expected


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("scrabble", 195747),
        ("collins", 279077),
        ("enable", 172820),
        ("wordle-answers", 2315),
        ("wordle-guesses", 12972),
        ("nyt-answers", 3158),
        ("nyt-guesses", 14855),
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
    ("name", "spread", "mean"),
    [
        ("poople", [1, 11, 56, 180, 523, 879, 512, 129, 67, 29, 8, 3], 5.0188),
        ("scrabble", [1, 14, 97, 396, 1185, 1655, 572, 130, 35, 20, 6, 6, 2, 1], 4.7029),
    ],
)
def test_pars(pars_of, name, spread, mean):
    pars = pars_of(name)
    assert list(compare.par_distribution(pars)["words"]) == spread
    assert (round(pars.mean_par, 4), pars.par("POOP"), pars.parents("POOP")) == (mean, 0, [])


HUBS = {
    "poople": (
        {"PAPS": 25, "PATS": 25, "WARE": 25, "CARE": 24},
        {"BOOP": 434.6, "POMP": 428.7, "COOP": 389.0},
        {"POMP": 210, "PLOP": 176, "BOOP": 175},
        ["SOOT", "SPED", "OPTS"],
        [{"WING": 92}, 818, 99, 135],
    ),
    "scrabble": (
        {"CARE": 34, "LATS": 34},
        {"POOS": 1468.5, "POMP": 379.4, "POON": 353.0},
        {"POOS": 706, "PLOP": 179, "POON": 153},
        ["AITS", "SOOT", "ANTS"],
        [{"JUBA": 147}, 1114, 127, 157],
    ),
}


@pytest.mark.parametrize("name", HUBS)
def test_hubs(pars_of, name):
    pars, (degrees, traffic, chokes, between, rest) = pars_of(name), HUBS[name]
    frame = hubs.usefulness(pars)
    assert first(frame, "degree", len(degrees)) == degrees
    assert (first(frame, "traffic", 3, 1), first(frame, "chokes", 3)) == (traffic, chokes)
    assert list(hubs.betweenness(pars.graph)["word"][:3]) == between
    on_islands = nx.articulation_points(naive_graph(frame["word"][frame["par"].isna()]))
    points = len(hubs.articulation_points(pars)) + len(list(on_islands))
    single, dead_ends = (pars.route_counts == 1).sum() - 1, (frame["degree"] == 1).sum()
    assert [first(pars.to_frame(), "routes", 1), single, dead_ends, points] == rest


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
    assert list(targets.longest_ladders(graph, ranking)["par"]) == [diameter] * pairs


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


def assert_says(page, *claims):
    assert [claim for claim in claims if claim not in page.text] == []


def test_poople_against_scrabble(real):
    page = run_cells("compare", known="common")
    assert_says(
        page,
        "In poople the hardest words are AUGH, INCH and UMPH, at par 11.",
        "947 words would need fewer moves and 23 words would need more moves. We compared the 2,356 words",
        "In scrabble the hardest word is UNAU, at par 13.",
        "scrabble has 1,862 words that poople lacks",
        "poople has 42 words that scrabble lacks",
        "Adding POOS would also make 223 puzzles unfair",
    )
    changes = {1: 23, 0: 1386, -1: 684, -2: 211, -3: 38, -4: 11, -5: 2, -6: 1}
    assert bars(page.figure("par changes when")[0]) == [changes]
    missing = page.tables["only-in-other"]
    assert [row["word"] for row in missing[:3]] == ["ALSO", "INTO", "USED"]
    dropped = {row["word"]: row["dropped_by_Poople"] for row in missing}
    assert (dropped["ALSO"], dropped["POOS"]) == ("True", "False")
    assert not {"JOHN", "HONG"} & {row["word"] for row in missing[:40]}


def test_the_best_words_to_add(pars_of):
    best = additions.single_additions(pars_of("poople"), pars_of("scrabble").graph)
    assert best.drop(columns="rank").head(4).to_numpy().tolist() == [
        ["POOS", 498, 441], ["POOD", 155, 138], ["AROS", 115, 57], ["POOH", 109, 76]
    ]  # fmt: skip
    ten = additions.successive_additions(pars_of("poople"), pars_of("scrabble").graph)
    assert " ".join(ten["word"]) == "POOS AROS POON POOH POOD ARES POWS POIS HOLP PEAN"
    assert ten[["saved_so_far", "gap"]].iloc[-1].tolist() == [937, 1321]


def test_islands_and_letters(real):
    page = run_cells("unreachable")
    assert_says(
        page,
        "The game dropped 351 words from its list because they cannot reach POOP, including ALSO, INTO and USED.",
        "In scrabble, 98 words cannot reach it.",
        "In poople-full, 126 of the 211 islands could each be connected",
    )
    assert bars(page.figure("size of their island")[0])[0] == {0: 71, 1: 12, 2: 15}
    other = run_cells("unreachable", dictionaries=["scrabble", "poople"])
    assert "poople-full" not in other.text and "In scrabble, 98 of" in other.text
    assert_says(
        run_cells("letters"),
        "is U, and the fewest when it is C.",
        "par is 8.60 for the 5 with U, and 4.12 for the 158 with C.",
        "is U, and the fewest when it is P.",
    )


def test_the_pool_of_puzzles(real):
    page = run_cells("daily", dictionaries=["poople", "scrabble", "collins"], known="common")
    pars = {5: 634, 6: 376, 7: 66, 8: 41, 9: 16, 10: 3, 11: 1}
    assert bars(page.figure("by their par in")[0]) == [pars]
    assert bars(page.figure("played with another")[0])[0] == {0: 563, 1: 571, 3: 3}
    assert_says(page, "collins word list, 826 puzzles would take fewer")


def test_fair_par(real):
    page, (poople, scrabble) = run_cells("fair", known="common"), Study(known="common")
    assert_says(
        page,
        "That is 1,893 of 2,398 words",
        "227 of the 1,137 daily puzzles, you cannot make par",
        "205 puzzles would get a higher par and 22 puzzles would need a new start word",
    )
    lessons = leaders(run_cells("learn", known="common").figure("words to learn")[0])
    assert list(lessons.items())[:3] == [("POME", 83), ("BOOP", 36), ("BOTS", 20)]
    words = ["IRIS", "EGGS", "IDEA", "NERD", "AUGH"]
    assert [poople.fair_par(word) for word in words] == [8, 8, 11, 6, None]
    kinds = Counter(fairness.fair_pars(scrabble)["extra"].clip(upper=1).fillna(-1))
    assert kinds == {0: 1720, 1: 2081, -1: 319}
    assert [pars.graph.dictionary.is_known.sum() for pars in (poople, scrabble)] == [2077, 2340]


@pytest.mark.parametrize(
    ("edit", "words", "puzzles"),
    [
        ({"add": "POOS", "remove": "POMP"}, [441, 150, 0, 498, 174], [260, 59, 0, 0]),
        ({"remove": "POMP,SUIT"}, [0, 210, 6, 0, 236], [0, 86, 5, 1]),
    ],
)
def test_edits(real, edit, words, puzzles):
    page = run_cells("edit", **edit)
    (effect,), days = page.findings[1]["rows"], page.names["summary"].iloc[0]
    assert [effect[key] for key in ("shorter", "longer", "cut_off", "saved", "lost")] == words
    assert [days[key] for key in ("shorter", "longer", "cut_off", "removed")] == puzzles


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


@pytest.mark.parametrize(
    ("edit", "unfair", "shorter", "longer"),
    [
        ({"add": "POOS"}, 450, 0, 0),
        ({"add": "POOS", "remove": "POMP"}, 444, 0, 62),
        ({"add": "POOH"}, 234, 41, 0),
        ({"add": "POOH,PONE"}, 262, 41, 0),
        ({"remove": "POME,BOOP,COMP,OPES,CIGS"}, 73, 0, 0),
    ],
)
def test_what_an_edit_does_to_fairness(real, edit, unfair, shorter, longer):
    page = run_cells("edit", known="common", **edit)
    assert_says(page, f"unfair ones would go from 227 to {unfair}.")
    for number, way in ((shorter, "fewer"), (longer, "more")):
        assert (f"would need {way} moves than before for {number or ''}" in page.text) == bool(
            number
        )


def test_the_headline_the_cure_and_the_safe_changes(real):
    page = run_cells("fair")
    assert_says(
        page,
        "249 of the 1,137 daily puzzles, you cannot make par",
        "Of the 249 unfair puzzles, 79 need a rare word",
        "222 puzzles would get a higher par and 27 puzzles would need a new start word",
    )
    assert [int(row["unfair"]) for row in page.tables["mend"]][::7] == [188, 175]
    assert_says(
        run_cells("edit", add="POOS", remove="POMP"),
        "would make 247 puzzles unfair and make 41 puzzles fair.",
        "from 249 to 455",
    )


def test_beside_an_edit_no_page_teaches_a_word_that_it_removes(real):
    assert "Learn POME" in run_cells("learn").text
    assert "POME" not in run_cells("learn", remove="POME").text.replace("-POME", "")
