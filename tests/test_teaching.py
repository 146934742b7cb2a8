"""Each notebook explains its method, and a report keeps that with the code."""

import ast
import re

import nbformat
import pytest
from cells import Session, code_cells
from reporting import html, report, text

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
def test_a_core_notebook_has_a_plain_figure_and_what_it_invites_works(path):
    name, prose = path.stem[3:], "".join(c.source for c in nbformat.read(path, 4).cells[:2])
    assert any("plt.subplots(" in cell for cell in code_cells(name))
    invited = dict(re.findall(r"`(\w+) = (.*?)`", prose))
    usual, changed = (
        Session(name),
        Session(name, **{k: ast.literal_eval(v) for k, v in invited.items()}),
    )
    assert changed.run(*changed.cells[1:]).sentences != usual.run(*usual.cells[1:]).sentences


def test_a_page_shows_the_method_only_with_the_code(tmp_path):
    folder, method = report(tmp_path, "--only", "unreachable"), "Every move can be made backwards."
    assert method not in text(folder, "unreachable")
    code = re.search(r'(?s)<details class="code">.*?</details>', html(folder, "unreachable"))[0]
    assert code.index("lowercase_only") < code.index(method) < code.index("by_list")
    saved = (folder / "figures/unreachable-1.svg").read_text("utf-8")
    assert re.search(r"(?s)Sources: common \(.*large", saved)
