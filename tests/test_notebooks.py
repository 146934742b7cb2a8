import json
import subprocess
import sys

import matplotlib.pyplot as plt
import nbformat
import pytest
from reporting import FIVE, PAGES, assert_readable, report, text, visible

from poople_analysis.page import writer
from poople_analysis.resources import NOTEBOOKS

ALL = sorted(NOTEBOOKS.glob("0[0-7]_*.ipynb"))
LADDER_NOTEBOOKS = ALL[:7]


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_committed_notebooks_are_clean_and_parameterized(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert "widgets" not in notebook.metadata
    assert not any(cell.outputs or cell.execution_count for cell in code)
    assert code[0].metadata.tags == ["parameters"]


def run_cells(path, monkeypatch, **parameters):
    """Run a notebook's code in this process, which is quicker than a kernel; return its text."""
    shown = []
    monkeypatch.setattr(writer, "display", lambda data, **_: shown.append(data["text/html"]))
    plt.switch_backend("svg")
    cells = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    names = {"display": lambda *_: None}
    for cell in cells:
        exec("".join(cell["source"]), names)
        names |= parameters if cell is cells[0] else {}
    assert not plt.get_fignums()
    return visible("".join(shown))


TWELVE = "aaaaaaaaaaaa aaaaaaaaaaab aaaaaaaaaabb baaaaaaaaabb zzzzzzzzzzzz zzzzzzzzzzzy"
ODD = {
    "one word": (
        ["poop"],
        "POOP",
        ["nothing to compare", "Every word in 0.txt can reach", "nothing to rank"],
    ),
    "isolated target": (
        ["poop cats bats bits zinc"],
        "POOP",
        ["4 in 0.txt", "POOP has no neighbours", "cut off from the largest"],
    ),
    "two words": (["poop loop", "poop"], "POOP", ["no ladder here passes through", "all alike"]),
    "identical": (
        [FIVE, FIVE],
        "STONE",
        ["changes the par of no shared word", "exactly the words"],
    ),
    "share only the target": (
        ["poop loop look", "poop pool tool zinc"],
        "POOP",
        ["They share 1 word"],
    ),
    "four at once": (
        ["at it in on", "at an on ox", "at am", "at it in an on up us"],
        "AT",
        ["3.txt", "2 in 3.txt"],
    ),
    "twelve letters": ([TWELVE], "A" * 12, ["diameter is 3 moves", "largest has 2 words"]),
    "other alphabet": (["кот кит рот рок сок сук лук дом"], "кот", ["no usage counts", "ДОМ"]),
    "nan": (["nan ban bat", "nan bat man mat"], "NAN", ["NAN"]),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", ODD)
def test_odd_dictionaries_get_true_readable_pages(case, write, monkeypatch):
    lists, target, claims = ODD[case]
    files = [write(f"{n}.txt", "\n".join(words.split())) for n, words in enumerate(lists)]
    pages = " ".join(
        run_cells(path, monkeypatch, dictionaries=files, target=target) for path in LADDER_NOTEBOOKS
    )
    assert_readable(pages)
    assert [claim for claim in claims if claim not in pages] == []


def test_removing_a_word_reports_the_words_that_it_strands(write, monkeypatch):
    tiny = write("t.txt", "poop\nloop\nlook\nlock\n")
    page = run_cells(ALL[1], monkeypatch, dictionaries=tiny, remove="look")
    assert "t.txt -LOOK list makes 1 word unreachable" in page


def test_estimates_and_omissions_are_stated(monkeypatch):
    monkeypatch.setattr("poople_analysis.analysis.targets.MOST_EXACT_WORK", 0)
    monkeypatch.setattr("poople_analysis.analysis.hubs.MOST_BETWEENNESS_WORK", 0)
    assert "Betweenness is left out" in run_cells(ALL[4], monkeypatch, dictionaries="common")
    page = run_cells(ALL[5], monkeypatch, dictionaries="common")
    assert "estimated from 2,048" in page and "diameter is at least" in page


def test_the_tour_runs_on_the_bundled_lists(tmp_path):
    assert "Run poople lab" in text(report(tmp_path, "--only", "explore"), "explore")


def test_the_wordle_report_has_a_folder_of_its_own(tmp_path):
    folder = report(tmp_path, "--only", "wordle")
    page = text(folder, "wordle")
    assert folder.name == "wordle-common-large" and "pin down" in page
    assert "Using the bundled common and large" in page
    assert_readable(page)


@pytest.mark.parametrize("words", ["stone", FIVE])
def test_the_wordle_notebook_on_tiny_lists(write, monkeypatch, words):
    path = write("w.txt", words)
    page = run_cells(ALL[7], monkeypatch, answers=path, guesses=path)
    assert f"for the {len(words.split())} answer" in page
    assert_readable(page)


def papermill(folder, notebook, *arguments):
    command = [sys.executable, "-m", "papermill", NOTEBOOKS / notebook, "out.ipynb", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


def outputs(path):
    """Return all that each cell showed, with the CSV text of its tables."""
    shown = [output for cell in nbformat.read(path, 4).cells for output in cell.get("outputs", [])]
    return [(output.data, output.metadata["poople"].get("csv")) for output in shown]


def test_a_shared_kernel_gives_what_plain_papermill_gives_in_a_fresh_one(tmp_path, write):
    write("five.txt", FIVE)
    folder = report(tmp_path, "-d", "five.txt", "--target", "stone")
    for page in PAGES:
        assert_readable(text(folder, page))
    assert "Against common" in text(folder, "compare")
    assert "Is STONE a good target?" in text(folder, "targets")
    assert "lead to POOP, not to STONE" in text(folder, "daily")
    # At most three kernels run, so these two came after another notebook.
    for name in ("04_hubs.ipynb", "05_targets.ipynb"):
        parameters = "dictionaries: [common, five.txt]\ntarget: stone"
        assert papermill(tmp_path, name, "-y", parameters).returncode == 0
        assert outputs(tmp_path / "out.ipynb") == outputs(folder / "notebooks" / name)


def test_plain_papermill_with_a_target_that_it_takes_for_a_number(tmp_path):
    result = papermill(tmp_path, "03_letters.ipynb", "-p", "target", "NAN")
    assert result.returncode == 1 and "with -r" in result.stderr
