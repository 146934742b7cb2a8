"""Each notebook explains its method, and a report keeps that with the code."""

import re

import nbformat
import pytest
from cells import code_cells
from reporting import html, report, text, visible, write_notebook

from poople_analysis.resources import NOTEBOOKS

PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))


@pytest.mark.parametrize("path", PATHS[1:], ids=lambda path: path.stem)
def test_every_section_opens_with_its_method_and_only_wording_is_collapsed(path):
    cells = nbformat.read(path, 4).cells
    for place, cell in enumerate(cells):
        if cell.cell_type == "markdown" and cell.source.startswith("#"):
            assert cells[place + 1].metadata.get("tags") == ["method"], cell.source
        if cell.metadata.get("jupyter", {}).get("source_hidden"):
            assert "page." in cell.source and "page.preview" not in cell.source
            assert "plt." not in cell.source
    assert sum("*template*" in cell.source for cell in cells) == 1


@pytest.mark.parametrize("path", PATHS[1:5], ids=lambda path: path.stem)
def test_a_core_notebook_has_a_plain_figure(path):
    assert any("plt.subplots(" in cell for cell in code_cells(path.stem[3:]))


def code_of(folder, page):
    return visible(
        " ".join(re.findall(r'(?s)<div class="highlight">.*?</div>', html(folder, page)))
    )


def test_the_code_has_the_runs_values_and_says_once_whose_text_it_is(tmp_path, write):
    write("de.txt", "haus\nmaus\nhaut\n")
    write_notebook(tmp_path / "own/mine.ipynb", "print(target)")
    text_of_mine = (tmp_path / "own/mine.ipynb").read_text("utf-8")
    write(
        "own/mine.ipynb",
        text_of_mine.replace('target = \\"?\\"', "target: str = (\\n'ä'); ä = 1"),
    )
    options = ["-d", "de.txt", "--target=haus", "--notebooks=own", "--only", "hubs", "mine"]
    folder = report(tmp_path, *options)
    code = code_of(folder, "hubs")
    assert 'dictionaries = ["de.txt"] # such as' in code and 'target = "HAUS"' in code
    assert "POOP" not in code and html(folder, "hubs").count("has it open in JupyterLab") == 1
    assert 'target: str = ( "HAUS"); ä = 1' in code_of(folder, "mine")
    public = report(tmp_path, "--public", "--avoid=QQQQ", "--target=COLD", "--only", "hubs")
    assert "avoid = ... #" in code_of(public, "hubs") and "QQQQ" not in html(public, "hubs")


def test_a_page_shows_the_method_only_with_the_code(tmp_path):
    folder, method = report(tmp_path, "--only", "unreachable"), "Every move can be made backwards."
    assert method not in text(folder, "unreachable")
    code = re.search(r'(?s)<details class="code">.*?</details>', html(folder, "unreachable"))[0]
    assert code.index("lowercase_only") < code.index(method) < code.index("by_list")
    saved = (folder / "figures/unreachable-1.svg").read_text("utf-8")
    assert re.search(r"(?s)Sources: common \(.*large", saved)
