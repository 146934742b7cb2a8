import ast
import json
import re

import nbformat
import pandas as pd
import pytest
from cells import code_cells, run_cells
from reporting import FIVE, PAGES, assert_readable, html, papermill, report, text, visible

from poople_analysis import PoopleError, read_findings
from poople_analysis.page.tables import to_csv
from poople_analysis.resources import NOTEBOOKS

PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))
LADDER_PAGES = ["explore", *PAGES[1:], "edit"]


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_committed_notebooks_are_clean_and_use_every_parameter(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert "widgets" not in notebook.metadata
    assert not any(cell.outputs or cell.execution_count for cell in code)
    assert code[1].metadata.tags == ["parameters"]

    def names(cells):
        nodes = ast.walk(ast.parse("\n".join(cell.source for cell in cells)))
        return {node.id for node in nodes if isinstance(node, ast.Name)}

    assert names(code[1:2]) <= names(code[2:])


@pytest.mark.parametrize("name", [path.stem[3:] for path in PATHS[1:]])
def test_a_template_has_one_optional_clause_at_most_and_no_plural_mark_as_a_condition(name):
    nodes = ast.walk(ast.parse("\n".join(code_cells(name))))
    texts = [n.value for n in nodes if isinstance(n, ast.Constant) and "{" in str(n.value)]
    assert (
        texts
        and [each for each in texts if each.count("[") > 1 or re.search(r"[:|][|}]", each)] == []
    )


TWELVE = "aaaaaaaaaaaa aaaaaaaaaaab aaaaaaaaaabb baaaaaaaaabb zzzzzzzzzzzz zzzzzzzzzzzy"
FUNNEL = "poop pood good mood food wood hood fool foot mold"
ODD = {
    "one word": (
        ["poop"],
        "POOP",
        ["Every word of 0.txt can reach", "0.txt has no puzzles to judge"],
    ),
    "isolated target": (
        ["poop cats bats bits zinc"],
        "POOP",
        ["4 of the 5 words cannot", "POOP has no neighbours", "Only 1 of the 5 words can reach"],
    ),
    "two words": (["poop loop", "poop"], "POOP", ["no ladder goes through", "all alike"]),
    "identical": (
        [FIVE, FIVE],
        "STONE",
        ["no word would need more moves, or fewer", "1.txt has every word of 0.txt"],
    ),
    "share only the target": (
        ["poop loop look", "poop pool tool zinc"],
        "POOP",
        ["compared the 1 word that"],
    ),
    "four at once": (
        ["at it in on", "at an on ox", "at am", "at it in an on up us"],
        "AT",
        ["In 3.txt, 2 of the 7 words cannot"],
    ),
    "twelve letters": (
        [TWELVE],
        "A" * 12,
        ["it takes 3 moves to get from", "2 of the 6 words cannot"],
    ),
    "other alphabet": (
        ["кот кит рот рок сок сук лук дом"],
        "кот",
        [
            "We cannot tell which words of 0.txt",
            "give the usage parameter",
            "ДОМ",
            "no second word list to borrow from",
        ],
    ),
    "nan": (["nan ban bat", "nan bat man mat"], "NAN", ["NAN has rank 2 of 3 targets"]),
    "one obscure way in": (
        [FUNNEL],
        "POOP",
        ["goes through POOD 100% of the time. POOD is rare."],
    ),
    "a tiny list beside a full one": (
        ["poop loop look coop"],
        "POOP",
        ["no first letter stands out", "With the common word list in place of the 0.txt"],
    ),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", ODD)
def test_odd_dictionaries_get_true_readable_pages(case, write):
    lists, target, claims = ODD[case]
    files = [write(f"{n}.txt", "\n".join(words.split())) for n, words in enumerate(lists)]
    pages = " ".join(
        run_cells(name, dictionaries=files, target=target).text for name in LADDER_PAGES
    )
    assert_readable(pages)
    assert [claim for claim in claims if claim not in pages] == []
    assert "0.txt word list in place of the 0.txt" not in pages


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("edit", "claims"),
    [
        ({"remove": "look"}, ["cut off 1 word, leaving it no way to reach POOP: LOCK."]),
        ({"add": "zzzz"}, ["lower or raise no word's par", "ZZZZ would have no way to reach"]),
        ({"add": "lick"}, ["connect 1 word to POOP"]),
    ],
)
def test_small_edits(write, edit, claims):
    tiny = write("t.txt", "poop\nloop\nlook\nlock\nsick\n")
    pages = " ".join(run_cells(name, dictionaries=tiny, **edit).text for name in LADDER_PAGES)
    assert_readable(pages)
    assert [claim for claim in claims if claim not in pages] == []


def test_no_winner_is_named_from_part_of_a_list(monkeypatch):
    monkeypatch.setattr("poople_analysis.analysis.targets.measures.MOST_WORK", 4e8)
    page = run_cells("targets", dictionaries=["large", "common"])
    assert "large is too large to rank here" in page.text
    assert "In common the easiest" in page.text and "In large the easiest" not in page.text
    assert {row["dictionary"] for row in page.tables["ranking"]} == {"common"}
    assert "easiest target" not in run_cells("targets", dictionaries="large").text


@pytest.mark.parametrize(("target", "winner"), [("STONE", "PARES"), ("BATTER", "MORALS")])
def test_pagerank_is_of_the_whole_graph(target, winner):
    page = run_cells("hubs", dictionaries="large", target=target)
    assert f"In large, {winner} has the highest PageRank." in page.text
    assert len(page.tables["centrality"]) == len(page.names["subject"].graph)


def test_betweenness_is_there_when_asked_for(write):
    path = write("t.txt", "poop\nloop\nlook\nlock\nhook\n")
    assert (
        "LOOK has the highest betweenness: 83.3%"
        in run_cells("hubs", dictionaries=path, betweenness=True).text
    )


@pytest.mark.parametrize("change", ["top = 5\n{}", "page.table(by_degree, 'd', 'D', top=5)"])
def test_changing_top_and_running_one_cell_again(change):
    (cell,) = [cell for cell in code_cells("hubs") if "best connected first" in cell]
    page = run_cells("hubs", then=change.replace("{}", cell), dictionaries="common")
    ranks = page.names["by_degree"]["rank"]
    assert page.html.count("<tr data-rank") == (ranks <= 5).sum() < (ranks <= 20).sum()


def test_a_table_keeps_a_group_bys_index():
    means = "page.table(words.groupby('par')[['degree']].max().head(2), 'm', 'M')"
    page = run_cells("hubs", then=means, dictionaries="common")
    assert list(page.tables["m"][0]) == ["par", "degree"] and "par neighbours 0 " in page.text


def test_a_csv_file_holds_text_as_text():
    frame = pd.DataFrame(
        {"=a": ["=1+1", 'x,"y"', None], "n": [1.5, None, -2], "l": [["-B"], [], ["C", "D"]]}
    )
    assert to_csv(frame) == '\'=a,n,l\n\'=1+1,1.5,\'-B\n"x,""y""",,\n,-2,C D\n'


def test_the_tour_runs_in_a_report_with_a_note_for_each_widget(tmp_path):
    folder = report(tmp_path, "--only", "explore", "--add", "POOD")
    page = text(folder, "explore")
    assert page.count("A widget stands here. Run poople lab to use it.") == 3
    assert "ParTable of common +POOD to POOP" in page
    ladders = re.findall(r'role="img" aria-label="([^"]*)"', html(folder, "explore"))
    assert ladders and all(ladder.endswith(" POOP") for ladder in ladders)


def test_the_wordle_report_has_a_folder_of_its_own(tmp_path, real):
    folder = report(tmp_path, "--only", "wordle")
    page = text(folder, "wordle")
    assert folder.name == "wordle-answers-guesses"
    assert "Starting with SALET and planning ahead, a game takes 3.42 guesses" in page
    assert "2,315 possible answers once takes 7,920 guesses" in page and "1 SOARE 5.89" in page
    assert_readable(page)


@pytest.mark.parametrize("words", ["stone", FIVE])
def test_the_wordle_notebook_on_tiny_lists(write, words):
    path = write("w.txt", words.replace(" ", "\n"))
    page = run_cells("wordle", answers=path, guesses=path)
    games = [row for row in page.tables["games"] if row["strategy"] == "optimal"]
    total = sum(len(row["played"].split()) for row in games)
    assert re.search(
        f"the {len(words.split())} possible answers? once takes {total} guess", page.text
    )
    assert_readable(page.text)


def outputs(path):
    """Return all that each cell showed, with the CSV text of its tables."""
    shown = [output for cell in nbformat.read(path, 4).cells for output in cell.get("outputs", [])]
    notes = [(each.data, each.metadata.get("poople", {})) for each in shown if "data" in each]
    return [(data, note.get("csv")) for data, note in notes]


def test_a_shared_kernel_gives_what_plain_papermill_gives_in_a_fresh_one(tmp_path, write):
    write("five.txt", FIVE)
    folder = report(tmp_path, "-d", "five.txt", "--target", "stone")
    for page in PAGES:
        assert_readable(text(folder, page))
    assert "With the common word list in place of the five.txt" in text(folder, "compare")
    assert "lead to POOP, not to STONE" in text(folder, "index")
    # At most three kernels run, so this came after other notebooks.
    parameters = "dictionaries: [five.txt, common]\ntarget: stone"
    assert papermill(tmp_path, "03_letters.ipynb", "-y", parameters).returncode == 0
    assert outputs(tmp_path / "out.ipynb") == outputs(folder / "notebooks/03_letters.ipynb")
    whole = json.loads((folder / "findings.json").read_bytes())
    own = [finding for finding in whole["findings"] if finding["page"] == "letters"]
    assert own and read_findings(tmp_path / "out.ipynb") == whole | {"findings": own}


def test_a_notebook_that_does_not_apply_stops_under_papermill_with_no_error(tmp_path):
    assert papermill(tmp_path, "06_daily.ipynb").returncode == 0
    shown = outputs(tmp_path / "out.ipynb")
    assert len(shown) == 3 and "run poople fetch" in visible(shown[-1][0]["text/html"])
    assert read_findings(tmp_path / "out.ipynb")["findings"] == []


def test_a_failed_run_has_no_findings_to_read(tmp_path):
    assert papermill(tmp_path, "03_letters.ipynb", "-p", "position", "5").returncode == 1
    with pytest.raises(PoopleError, match="position must be a whole number from 1 to 4, not 5"):
        read_findings(tmp_path / "out.ipynb")
    with pytest.raises(PoopleError, match="cell 3 was not run"):
        read_findings(NOTEBOOKS / "03_letters.ipynb")


def test_plain_papermill_with_a_target_that_it_takes_for_a_number(tmp_path):
    result = papermill(tmp_path, "03_letters.ipynb", "-p", "target", "NAN")
    assert result.returncode == 1 and "with -r" in result.stderr
