"""A table is in the order that its title says, and a caption names the right list."""

import csv
import re

import networkx as nx
import pandas as pd
import pytest
from cells import run_cells
from oracles import naive_fair_pars, naive_graph, naive_pars
from reporting import FIVE, visible
from two_lists import KNOWN, PARS, PARS_B, USAGE, A, B

from poople_analysis import Study, load_dictionary
from poople_analysis.dictionaries.bundled import never_suggest
from poople_analysis.ranking import ranks

PAGES = ["compare", "unreachable", "letters", "hubs", "targets", "daily", "fair", "learn", "edit"]
EDIT = {"add": ["POOS"], "remove": ["POMP", "COOP"]}
NAMES = {
    word
    for word, name in zip(*(lambda d: (d, d._is_name))(load_dictionary("large")), strict=True)
    if name
}


def number(row, *names):
    return float(next((row[name] for name in names if row.get(name)), "inf"))


def familiarity(row):
    word = row["word"]
    return word in never_suggest("en"), word not in KNOWN, word in NAMES, -USAGE[word]


# What each phrase promises: a key that never falls from one row to the next.
ORDERS = {
    "the biggest change first": lambda r: (
        -abs(number(r, "par", "new_par") - number(r, "first_par", "old_par"))
    ),
    "the most familiar first": familiarity,
    "the largest first": lambda r: -number(r, "size"),
    "the easiest first": lambda r: number(r, "mean_par", "moves_away"),
    "the best connected first": lambda r: (-number(r, "degree"), r["word"]),
    "the highest first": lambda r: -number(r, "score"),
    "latest first": lambda r: -number(r, "number"),
    "the worst first": lambda r: (number(r, "par") - number(r, "fair_par"), r["word"]),
    "the hardest answer first": lambda r: (-number(r, "total"), r["word"]),
    "by how much they tell you": lambda r: -number(r, "bits"),
}


def titled_tables(page):
    for output in page.outputs:
        if "csv" in output and (title := re.search("<figcaption>(.*?)</fig", output["text/html"])):
            yield visible(title[1]), list(csv.DictReader(output["csv"].splitlines()))


@pytest.mark.parametrize("name", [*PAGES, "wordle"])
def test_a_table_is_in_the_order_of_its_title(name, run, write):
    if name == "wordle":
        page = run_cells(name, **dict.fromkeys(["answers", "guesses"], write("w.txt", FIVE)))
    else:
        page = run(name, **(EDIT if name == "edit" else {}))
    checked = 0
    for title, rows in titled_tables(page):
        orders = dict(ORDERS)
        if name == "learn":
            gains = {row["word"]: -int(row["back_to_par"]) for row in page.tables["to-learn"]}
            orders["the most useful first"] = lambda row, gains=gains: gains[row["word"]]
        keys = [key for phrase, key in orders.items() if phrase in title]
        assert keys or not re.search(r" first\b(?! \d)", title), title
        for key, owner in ((k, o) for k in keys for o in {row.get("dictionary") for row in rows}):
            own = [row for row in rows if row.get("dictionary") == owner]
            values = [
                key(row) for row in own if row.get("word", "POOP") in USAGE or name == "wordle"
            ]
            assert values == sorted(values), title
            checked += len(set(values)) > 1
    assert checked


@pytest.mark.parametrize("name", PAGES)
def test_a_table_or_a_ladder_that_names_one_list_is_of_that_list(name, run):
    page, lists = (
        run(name, **(EDIT if name == "edit" else {})),
        {"a.txt": (A, PARS), "b.txt": (B, PARS_B)},
    )
    ladders = [each for each in page.outputs if each["kind"] == "ladder"]
    for output in ladders:
        steps, caption = (
            output["text/plain"].split(),
            visible(output["text/html"].partition("</p>")[0]),
        )
        if told := re.fullmatch(r"In (\S+), (\w+) has par (\d+)\.", caption):
            words, pars = lists[told[1]]
            assert nx.is_path(naive_graph(words), steps) and steps[0] == told[2]
            assert len(steps) - 1 == pars[told[2]] == int(told[3])
    if name == "compare":
        assert [visible(each["text/html"]).split()[1] for each in ladders] == ["a.txt,", "b.txt,"]
    for title, rows in titled_tables(page):
        if len(named := re.findall(r"\b[ab]\.txt", title)) == 1:
            assert {row["word"] in lists[named[0]][0] for row in rows} == {
                not title.endswith("lacks, the most familiar first")
            }
    for title in page.figures:
        if name not in ("compare", "letters", "edit"):
            assert "b.txt" not in title or "island" in title
    assert page.figures or name == "learn"


def test_the_rank_by_neighbours_of_the_first_by_pagerank():
    page = run_cells("hubs", dictionaries="large", target="BATTER")
    degrees = dict(naive_graph(load_dictionary("large", 6)).degree)
    word = page.tables["centrality"][0]["word"]
    rank = 1 + sum(degree > degrees[word] for degree in degrees.values())
    assert rank > 1 and f"{word} has {degrees[word]} neighbours, and {rank - 1:,} word" in page.text


def test_the_games_own_finding_counts_each_list_once(real):
    words = load_dictionary("scrabble")
    stranded = len(words) - len(naive_pars(words, "POOP"))
    assert run_cells("unreachable").findings[0]["detail"] == (
        f"Every word left in poople can reach POOP. In scrabble, {stranded} words cannot reach it."
    )


@pytest.mark.parametrize(("size", "title"), [(5, "The island"), (20, "Part of the island")])
def test_part_of_an_island_is_called_that(write, size, title):
    words = ["POOP", *(f"ZZZ{chr(65 + n)}" for n in range(size))]
    page = run_cells("unreachable", dictionaries=write("a.txt", "\n".join(words)), word="ZZZA")
    (ax,) = page.figures[f"{title} of ZZZA in a.txt"]
    assert (len(ax.texts) == size) == (title == "The island")


def test_good_start_words_begin_at_par_two():
    words = load_dictionary("common")
    pars = naive_pars(words, "COLD")
    fit = naive_fair_pars(naive_graph(words), "COLD", KNOWN - never_suggest("en"))
    good = [pars[w] for w in words.everyday() if pars.get(w, 0) >= 2 and fit.get(w) == pars[w]]
    page = run_cells("targets", dictionaries="common", target="COLD")
    assert 2 in good
    assert f"could pick from {len(good):,} good start words." in page.text


def test_a_command_has_every_setting(write):
    path = write("w.csv", "mine,n\npoop,9000\nloop,1\nLook,5\nto,70\n")
    settings = {
        "add": "COOP",
        "remove": "LOOP",
        "column": "mine",
        "usage": "en",
        "known": "core",
        "avoid": "COOP",
    }
    command = Study(path, lowercase_only=True, **settings).command("table")
    assert " --lowercase-only" in command and all(
        f" --{k} {v}" in command for k, v in settings.items()
    )


def test_beside_an_edit_whatever_shows_the_old_list_says_so(write):
    path = write("edit.txt", "\n".join(sorted(A)))
    page = run_cells("hubs", dictionaries=path, add="POOS")
    labels = re.findall(r"<div><p>(.*?)</p>", page.html)
    assert set(map(visible, labels)) == {"edit.txt (before the edit)", "edit.txt +POOS"}
    assert page.findings[0]["answer"].startswith("In edit.txt (before the edit), ")
    assert re.search(r"In edit.txt \(before the edit\), \w+ has the highest PageRank", page.text)


def test_close_scores_do_not_tie_but_noise_does():
    frame = pd.DataFrame({"score": [3e-6, 3.0001e-6, 0.1 + 0.2, 0.3, None, float("inf")]})
    assert ranks(frame, "score").tolist() == [5, 4, 2, 2, pd.NA, 1]


@pytest.mark.parametrize("name", PAGES)
def test_a_list_of_one_word_shows_no_nan(name, write):
    values = run_cells(name, dictionaries=write("one.txt", "poop")).values
    assert "NaN" not in "".join(v._repr_html_() for v in values if isinstance(v, pd.DataFrame))


def test_the_french_sheet_stars_each_odd_step_and_every_fair_section_speaks(french):
    settings = {"dictionaries": french, "target": "MARE", "usage": "fr"}
    page = run_cells("learn", **settings)
    known, to_learn = (
        page.names["own_list"].known.words,
        {row["word"] for row in page.tables["sheet"]},
    )
    for table in ("sheet", "head-for"):
        for step in (step for row in page.tables[table] for step in row["ladder"].split()[:-1]):
            assert step.endswith("*") == (step.strip("*") not in known)
            assert table != "sheet" or step.strip("*") in known | to_learn
    fair = run_cells("fair", **settings).text
    assert "no daily puzzles to rank" in fair and "cannot tell from word counts" in fair


def test_each_why_is_true(real):
    hubs, fair = (
        run_cells("hubs").text,
        run_cells("fair", dictionaries="common", target="COLD", remove="CORD").text,
    )
    graph, named = (
        naive_graph(load_dictionary("poople")),
        re.search(r"aiming for. In poople, (.*?) (is|are) on", hubs),
    )
    pars = naive_pars(graph, "POOP")
    unused = [
        w for w in ("PAPS", "PATS", "WARE") if all(pars[near] <= pars[w] for near in graph[w])
    ]
    assert re.findall("[A-Z]{4}", named[1]) == unused
    assert "Your edit removes CORD, so this goes against" in fair and "adding CORD" not in fair
    assert "because POOS is not well-known" in run_cells("compare").text and "POOS" not in KNOWN
    targets = run_cells("targets", dictionaries="large", target="ZYME")
    advised, leader = (
        re.search(r"try (\w+) as", targets.text)[1],
        targets.tables["calendar"][0]["word"],
    )
    assert (f"{leader} leads the table, but is a poor target" in targets.text) == (
        advised != leader
    )
    for word in {advised, leader}:
        verdict = run_cells("targets", dictionaries="large", target=word).sentences[0]
        assert verdict.startswith("Yes") == (word == advised)
