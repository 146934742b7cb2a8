"""Whatever a notebook invites its reader to try gives the right result, and says so."""

import ast
import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import combinations
from statistics import mean, median_low

import matplotlib.pyplot as plt
import nbformat
import networkx as nx
import pytest
from cells import Session, bars, code_cells, leaders
from matplotlib.text import Text
from oracles import naive_cut_off, naive_graph, naive_pars, naive_traffic
from reporting import assert_readable

from poople_analysis import PoopleError, load_dictionary
from poople_analysis.resources import NOTEBOOKS

PATHS = {path.stem[3:]: path for path in sorted(NOTEBOOKS.glob("*.ipynb"))}
COMMON = load_dictionary("common")
GRAPH, PARS = naive_graph(COMMON), naive_pars(COMMON, "POOP")
STARTS = sorted(word for word in PARS if PARS[word] > 3)[::40]
# A line of code that offers other values, and a parameter that the prose gives one.
LINES = {
    (name, line.partition(" = ")[0], value): line
    for name in PATHS
    for line, values in re.findall(r"(?m)^(.* = .*)  # or (.*)", "\n".join(code_cells(name)))
    for value in values.split(", or ")
}
PARAMETERS = {
    name: dict(re.findall(r"`(\w+) = (.*?)`", prose))
    for name, path in PATHS.items()
    for prose in [" ".join(c.source for c in nbformat.read(path, 4).cells if c.cell_type != "code")]
}


def routes(word):
    return len(list(nx.all_shortest_paths(GRAPH, word, "POOP")))


def explore_wanted(page, _):
    expected = {word for word in COMMON.everyday() if PARS.get(word) == 3 and routes(word) >= 3}
    assert set(page.names["starts"]["word"]) == expected != set()


def compare_height(page, _):
    (ax,) = page.figure("by their par")
    assert ax.get_ylabel() == "Words"
    assert bars(ax)[0] == Counter(PARS.values())


def log_scale(title):
    def check(page, _):
        (ax,) = page.figure(title)
        assert ax.get_yscale() == "log" and ax.get_position().width > 0.7

    return check


def unreachable_own_words(page, value):
    after = [set(naive_pars([*COMMON, word], "POOP")) - set(PARS) for word in eval(value)]
    islands = [part for part in nx.connected_components(GRAPH) if part & set().union(*after)]
    assert re.search(f"In common, {len(islands)} of the .* by adding a word of your own", page.text)
    assert islands and "another list" not in page.text


def letters_few(page, value):
    groups = defaultdict(list)
    for word, par in PARS.items():
        groups[word[0]].append(par)
    means = {letter: mean(pars) for letter, pars in groups.items() if len(pars) >= int(value)}
    assert f"first letter is {max(means, key=means.get)}, and" in page.text
    assert f"at least {value} words" in page.text
    sizes = Counter(place for word in PARS for place in enumerate(word))
    shown = {letter for (_, letter), size in sizes.items() if size >= int(value)}
    first, second, *_ = sorted({letter for _, letter in sizes} - shown)
    assert f"We left out {first}, {second}" in page.text


def letters_lines(page, value):
    (ax,), moves = page.figure("how soon"), median_low(PARS.values())
    for letter in re.findall(r"\w", value):
        share = mean(PARS[word] <= moves for word in PARS if word[0] == letter)
        assert (
            f"{share:.0%} of the words with {letter} as first letter can reach POOP within {moves}"
            in page.text
        )
        (line,) = [line for line in ax.lines if line.get_label().startswith(f"{letter} as")]
        assert line.get_ydata()[moves] == pytest.approx(share)
    ax.figure.draw_without_rendering()
    box = ax.figure.legends[0].get_window_extent()
    assert ax.figure.bbox.contains(*box.min) and ax.figure.bbox.contains(*box.max)
    assert not box.overlaps(ax.get_tightbbox())


def hubs_height(page, _):
    (ax,) = page.figure("Average par, by number of neighbours")
    assert ax.get_ylabel() == "Average par"
    assert dict(ax.lines[0].get_xydata())[3] == pytest.approx(
        mean(PARS[w] for w in PARS if GRAPH.degree[w] == 3)
    )


def hubs_measure(page, value):
    scores, rows = eval(value)(GRAPH), page.tables["centrality"]
    measure, best = value[3:].replace("_", " "), max(scores.values())
    assert {row["word"]: float(row["score"]) for row in rows} == pytest.approx(scores)
    assert f"the highest {measure}" in page.text and "PageRank" not in page.text
    assert f" 1 {rows[0]['word']} {round(best, 3)} " in page.text


def hubs_least_par(page, _):
    traffic = naive_traffic(GRAPH, "POOP")[0]
    word = max((word for word in traffic if PARS[word] >= 3), key=traffic.get)
    assert (
        f"In common, {word} is on a shortest ladder from a random start word "
        f"{(traffic[word] + 1) / (len(PARS) - 1):.0%} of the time. No other word of par 3 or more"
    ) in page.text
    assert min(map(PARS.get, leaders(page.figure("of par 3 or more most often")[0]))) == 3


def hubs_taken_out(page, _):
    word, lost = min(naive_cut_off(GRAPH, "POOP").items(), key=lambda e: (-len(e[1]), e[0]))
    told = re.search(f"Without {word}, .* misses {len(lost)} more words: (.*?)\\.", page.text)
    assert set(re.findall(r"[A-Z]{4}", told[1])) == lost


def daily_routes(page, _):
    forgiving = [word for word in STARTS if routes(word) >= 10]
    assert f"In common, {len(forgiving)} puzzles have 10 or more shortest ladders." in page.text
    assert [row["word"] for row in page.tables["one-ladder"]] == forgiving[::-1]
    assert "one shortest" not in page.text


def wordle_favourites(page, value):
    assert set(eval(value)) < {row["word"] for row in page.tables["openers-played"]}


def wordle_judge(page, _):
    games = {
        r["word"]: int(r["guesses"]) for r in page.tables["games"] if r["strategy"] == "optimal"
    }
    hardest = min(games, key=lambda word: (-games[word], word))
    assert re.search(f"For the optimal strategy, the hardest answers? \\w+ {hardest}", page.text)
    assert f"It takes {games[hardest]} guesses" in page.text and f"finds {hardest}" in page.text


def longer(table):
    def check(page, value):
        assert 10 < len(page.tables[table]) <= int(value)

    return check


CHECKS = {
    ("explore", "wanted"): explore_wanted,
    ("compare", "height"): compare_height,
    ("compare", "scale"): log_scale("Each word's par in"),
    ("unreachable", "scale"): log_scale("size of their island"),
    ("unreachable", "own_words"): unreachable_own_words,
    ("letters", "few"): letters_few,
    ("letters", "letter"): letters_lines,
    ("letters", "also"): letters_lines,
    ("hubs", "scale"): log_scale("their neighbours"),
    ("hubs", "height"): hubs_height,
    ("hubs", "measure"): hubs_measure,
    ("hubs", "least_par"): hubs_least_par,
    ("hubs", "taken_out"): hubs_taken_out,
    ("daily", "fewest, most"): daily_routes,
    ("wordle", "favourites"): wordle_favourites,
    ("wordle", "judge"): wordle_judge,
    ("fair", "most"): longer("mend"),
    ("learn", "most"): longer("to-learn"),
}


@pytest.fixture
def settings(write):
    first, answers = date(2025, 1, 1), [*load_dictionary("core", 5).words[::30], "STARE", "SCORE"]
    rows = "".join(f"{first + timedelta(n)},{word}\n" for n, word in enumerate(STARTS))
    days, five = write("days.csv", f"date,word\n{rows}"), write("five.txt", "\n".join(answers))
    return {
        "wordle": {"answers": five, "guesses": five},
        "daily": {"calendar": days},
        "edit": {"calendar": days},
        "fair": {"dictionaries": "large"},
        "learn": {"dictionaries": "large"},
    }


@pytest.fixture
def follow(settings):
    """Run a notebook with some text of its code replaced, or with other parameters."""

    def run(name, old="", new="", **parameters):
        session = Session(name, **settings.get(name, {}) | parameters)
        assert sum(old in cell for cell in session.cells) == 1 or not old
        return session.run(*(cell.replace(old, new) for cell in session.cells[1:]))

    return run


@pytest.mark.parametrize(("name", "variable", "value"), LINES)
def test_each_line_that_offers_another_value(follow, name, variable, value):
    line = LINES[name, variable, value]
    page = follow(name, f"{line}  # or", f"{variable} = {value}  #")
    assert_readable(page.text)
    CHECKS[name, variable](page, value)
    (cell,) = [c for c in nbformat.read(PATHS[name], 4).cells if f"{line}  # or" in c.source]
    assert "jupyter" not in cell.metadata


# Values that stop their cell, though a sentence could be made of them.
SLIPS = {
    "measure": "nx.katz_centrality",
    "least_par": "__import__('numpy').ones((1, 1, 1)) * 3",
    "own_words": "['TOOLONG']",
    "fewest, most": "'ten', 'many'",
    "few": "'many'",
    "judge": "'best'",
    "most": "'many'",
}


@pytest.mark.parametrize(("name", "variable"), [key for key in CHECKS if key[1] in SLIPS])
def test_a_cell_that_fails_leaves_no_old_result_under_a_new_name(settings, name, variable):
    session = Session(name, **settings.get(name, {}))
    session.run(*session.cells[1:])
    before = [session.run(cell).text for cell in session.cells[2:]]
    line = next(line for key, line in LINES.items() if key[:2] == (name, variable))
    failures = 0
    for cell, old in zip(session.cells[2:], before, strict=True):
        try:
            shown = session.run(cell.replace(f"{line}  # or", f"{variable} = {SLIPS[variable]}  #"))
        except Exception:
            failures += 1
            plt.close("all")
        else:
            assert shown.text == old, cell
    assert failures


def test_every_check_has_its_line_and_no_heading_names_what_a_cell_may_change():
    notebooks = "".join(path.read_text("utf-8") for path in PATHS.values())
    assert {key[:2] for key in LINES} == set(CHECKS)
    assert not re.search(r'"#+ .*PageRank|retitle|` in place of `', notebooks)


@pytest.mark.parametrize("name", [name for name in PATHS if PARAMETERS[name]])
def test_each_parameter_that_the_prose_offers(follow, name, write, monkeypatch, today):
    monkeypatch.chdir(write("words.txt", "\n".join(load_dictionary("core"))).parent)
    today(2025, 1, 5)
    offered = {key: ast.literal_eval(value) for key, value in PARAMETERS[name].items()}
    more = {"edit": {"remove": "POOL"}, "hubs": {"dictionaries": "core"}}.get(name, {})
    page = follow(name, **more, **offered)
    assert_readable(page.text)
    assert page.text != follow(name, **more).text


def test_other_bands_of_islands(follow):
    page = follow("unreachable", '"3": 3, "4": 4, "5–9": 9, "10–99": 99', '"3–5": 5')
    (ax,) = page.figure("size of their island")
    sizes = [len(part) for part in nx.connected_components(GRAPH)]
    assert [label.get_text() for label in ax.get_xticklabels()] == ["1", "2", "3–5", "6+"]
    assert bars(ax)[0][2] == sum(size for size in sizes if 3 <= size <= 5)
    assert sum(bars(ax)[0].values()) == len(COMMON) - len(PARS)


def test_values_of_ones_own_keep_a_figure_readable(follow, real):
    (ax,) = follow("hubs", 'scale = "linear"', 'scale = "log"').figure("their neighbours")
    boxes = [Text.get_window_extent(text) for text in ax.texts]  # without their lines
    dots = {text.get_text(): text.xy for text in ax.texts}
    assert dots["PAPS"][1] < dots["WARE"][1]
    assert len(boxes) == 6 and not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    (ax,) = follow("hubs", dictionaries="collins", target="BATTERED").figure("their neighbours")
    assert max(Text.get_window_extent(text).x1 for text in ax.texts) < ax.figure.bbox.x1
    for ax in follow("hubs", "least_par = 1", "least_par = 8").figure("most often on"):
        assert all(float(text.get_text().strip("\xa0%")) > 0 for text in ax.texts)
    (ax,) = follow("letters", "also = []", 'also = list("abcdefgh")').figure("how soon")
    assert len({(line.get_color(), line.get_linestyle()) for line in ax.lines}) == 10
    assert "left out" not in follow("letters", "few = 5", "few = 1").text
    few = follow("letters", "few = 5", "few = 300")
    assert "stands out, of those with at least 300 words" in few.text
    assert len(few.figure("in poople, by position")[0].get_yticklabels()) == 4
    assert "POOP is the target" in follow("hubs", "taken_out = None", 'taken_out = "poop"').text


def test_own_words_that_connect_nothing_say_so(follow):
    page = follow("unreachable", "own_words = []", 'own_words = ["zzzz"]')
    assert "In common, no word of your own would connect an island." in page.text
    with pytest.raises(PoopleError, match="ALTS has 4 letters, and the words here have 5"):
        follow("unreachable", "own_words = []", 'own_words = ["ALTS"]', target="STONE")


def test_a_letter_may_be_small_or_absent(follow):
    small, capital, absent = (
        follow("letters", 'by_hardness["letter"].iloc[-1]', each) for each in ('"q"', '"Q"', '"é1"')
    )
    assert small.html == capital.html
    assert "No word that can reach POOP has E1 as its first letter." in absent.text
    assert ["how soon" in " ".join(page.figures) for page in (capital, absent)] == [True, False]
