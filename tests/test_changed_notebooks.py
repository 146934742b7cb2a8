"""A notebook stays true when a cell is run again, changed as it invites, or swept."""

import subprocess
import sys

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from cells import Session, run_cells
from conftest import debian_list
from oracles import naive_graph, naive_pars
from reporting import FIVE

from poople_analysis import Study, load_dictionary, plots
from poople_analysis.analysis import additions, calendar, fairness, hubs, islands, mending
from poople_analysis.resources import NOTEBOOKS

PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))
NAMES = [path.stem[3:] for path in PATHS]
COMMON = load_dictionary("common")


def session_of(name, write, **parameters):
    if name == "wordle":
        parameters = dict.fromkeys(["answers", "guesses"], write("w.txt", "\n".join(FIVE.split())))
    return Session(name, **parameters)


def output(shown):
    values = [v.to_csv() if isinstance(v, pd.DataFrame) else type(v) for v in shown.values]
    return shown.html, shown.tables, shown.findings, values


@pytest.mark.parametrize("edit", [{}, {"dictionaries": "large", "add": "ZZZZ", "remove": "POMP"}])
@pytest.mark.parametrize("name", NAMES)
def test_any_cell_can_be_run_again_by_itself(name, edit, real, write):
    session = session_of(name, write, **edit)
    first = {cell: output(session.run(cell)) for cell in session.cells[1:]}
    # Forwards each cell meets what later ones left, and backwards what earlier ones did.
    for cell in [*session.cells[2:], *session.cells[:0:-1]]:
        assert output(session.run(cell)) == first[cell], cell


@pytest.mark.parametrize(
    ("name", "change"),
    [("letters", {"position": 4}), ("unreachable", {"word": "used"}), ("hubs", {"top": 3})],
)
def test_a_parameter_may_be_changed_without_running_the_set_up_again(name, change):
    session = Session(name)
    before = session.run(*session.cells[1:])
    session.names |= change
    after = session.run(*session.cells[2:])
    assert after.html == run_cells(name, **change).html != before.html
    assert "In common, USED can reach POOP" not in after.text


def test_filtering_one_frame_changes_no_other_answer():
    session = Session("hubs", dictionaries="common")
    session.run(*session.cells[1:])
    cells = [cell for cell in session.cells if "measure" in cell]
    before = session.run(*cells).html
    assert session.run("by_degree = by_degree.query('known')", *cells).html == before


@pytest.mark.parametrize("name", NAMES[1:])
def test_every_figure_has_room_for_a_title(name, real, write):
    session = session_of(name, write)
    figures = session.run(*session.cells[1:]).figures
    assert figures
    for ax in (ax for panels in figures.values() for ax in panels):
        with plt.style.context(plots.STYLE):
            box = ax.set_title("My own title, Éj").get_window_extent()
        assert ax.figure.bbox.contains(*box.min) and ax.figure.bbox.contains(*box.max)
        assert not ax.get_title("left")
        if legend := ax.get_legend():
            below = legend.get_window_extent()
            assert not box.overlaps(below) and ax.figure.bbox.contains(*below.min)


def test_the_manuals_plots_take_the_manuals_frames():
    frame, pars = hubs.usefulness(Study("common").baseline), naive_pars(COMMON, "POOP")
    ax = plots.histogram(frame, "par", "Par", "nerd")
    counts, edges, _ = ax.patches[0].get_data()
    assert list(counts) == [list(pars.values()).count(edge + 0.5) for edge in edges[:-1]]
    assert counts.sum() == len(pars) and ax.lines[0].get_xdata()[0] == pars["NERD"]
    most = frame.nlargest(3, "traffic")
    notes = [text.get_text().strip() for text in plots.leaders(most, "traffic", "Traffic").texts]
    assert notes == [f"{value:.2f}" for value in most["traffic"]]
    gaps = plots.leaders(frame.query("word in ['NERD', 'VOID']").sort_values("word"), "par", "Par")
    assert [text.get_text().strip() for text in gaps.texts] == [str(pars["NERD"]), "none"]
    plt.close("all")


@pytest.mark.parametrize(
    "analyse",
    [
        fairness.words_to_learn,
        mending.mend,
        additions.single_additions,
        additions.successive_additions,
        islands.islands,
    ],
)
def test_an_analysis_takes_words_in_any_case(analyse):
    pars, words = Study("large", remove="POOH,ALTO").edited, [*COMMON, "POOH"]
    expected = analyse(pars, words)
    assert len(expected) and analyse(pars, map(str.lower, words)).equals(expected)


def test_a_calendar_takes_its_start_as_text():
    pars = Study("common").baseline
    for start in ("2027-01-04", pd.Timestamp("2027-01-04")):
        days = calendar.make_calendar(pars, start, 2)["date"]
        assert list(map(str, days)) == ["2027-01-04", "2027-01-05"]


@pytest.mark.parametrize("name", NAMES[1:5])
def test_a_sweep_gets_the_same_columns_and_the_list_that_it_asked_for(name, real, write):
    sources = ["poople", "scrabble", debian_list("american-english"), write("one.txt", "poop")]
    rows = [run_cells(name, dictionaries=each).findings[0]["rows"][0] for each in sources]
    assert [row["dictionary"] for row in rows] == [*sources[:2], "american-english", "one.txt"]
    assert len({tuple(row) for row in rows}) == 1
    for source, row in zip(sources[:3], rows, strict=False):
        words = load_dictionary(source)
        pars = naive_pars(words, "POOP")
        firsts = pd.Series(pars).groupby(lambda word: word[0]).agg(["mean", "size"])
        column, expected = {
            "compare": ("hardest", [w for w in words if pars.get(w) == max(pars.values())]),
            "unreachable": ("unreachable", len(words) - len(pars)),
            "letters": ("letter_hard", firsts.query("size >= 5")["mean"].idxmax()),
            "hubs": ("degree", max(degree for _, degree in naive_graph(words).degree)),
        }[name]
        assert (sorted(row[column]) if name == "compare" else row[column]) == expected


@pytest.mark.parametrize("path", PATHS, ids=NAMES)
def test_every_notebook_runs_under_nbconvert(path, real, tmp_path):
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to=notebook", "--stdout", path]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr


def test_the_edit_page_tries_an_example_only_if_it_is_given_no_edit(real):
    example, own = run_cells("edit").text, run_cells("edit", add="POOS").text
    assert "is an example" in example and "removing BOOP" in example
    assert "is an example" not in own and "removing BOOP" not in own
    assert "There is no edit" in run_cells("edit", add=[], remove=[]).text


@pytest.mark.parametrize("most", [6000, 300])
def test_the_map_has_whole_rings_round_the_target(most):
    session, pars = Session("explore", dictionaries="common"), naive_pars(COMMON, "POOP")
    shown = session.run(*(cell.replace("6000", str(most)) for cell in session.cells[1:]))
    (drawn,) = [value for value in shown.values if type(value).__name__ == "Sigma"]
    nodes, graph = (
        {node["key"]: node["attributes"] for node in drawn.data["nodes"]},
        naive_graph(COMMON),
    )
    for word, facts in nodes.items():
        assert (facts.get("par"), facts["neighbours"].split()) == (
            pars.get(word),
            sorted(graph[word]),
        )
    assert len(drawn.data["edges"]) == naive_graph(nodes).number_of_edges()
    assert drawn.layout["POOP"] == {"x": 0, "y": 0}
    if most > len(COMMON):
        assert set(nodes) == set(COMMON) and "The map has every word of common." in shown.text
        return
    last = max(map(pars.get, nodes))
    assert set(nodes) == {word for word in pars if pars[word] <= last}
    assert len(nodes) <= most < sum(par <= last + 1 for par in pars.values())
    assert (
        f"common is large, so the map has only its {len(nodes)} words within {last} m" in shown.text
    )


@pytest.mark.parametrize(
    ("words", "target"), [(" ".join(COMMON), "POOP"), ("कान नाम काम दाम", "नाम")], ids=["en", "hi"]
)
def test_the_search_in_plain_python_gives_the_pars(words, target, write, capsys):
    path = write("w.txt", words.replace(" ", "\n"))
    found = run_cells("explore", dictionaries=path, target=target).names["par_of"]
    assert found == (
        naive_pars(COMMON, "POOP") if target == "POOP" else {"नाम": 0, "काम": 1, "दाम": 1, "कान": 2}
    )
    size = len(words.split())
    assert f"agrees on {size:,} of {size:,} words" in capsys.readouterr().out
