"""Run a notebook's code in this process, which is quicker than a kernel, and keep what it shows."""

import csv
import json
from typing import NamedTuple
from unittest import mock

import matplotlib.pyplot as plt
from reporting import visible

from poople_analysis.page import markup, writer
from poople_analysis.resources import NOTEBOOKS


class Shown(NamedTuple):
    """`figures` has the Axes of each panel, by title."""

    text: str
    sentences: list
    findings: list
    tables: dict
    figures: dict
    html: str
    names: dict

    def figure(self, part):
        (panels,) = [axes for title, axes in self.figures.items() if part in title]
        return panels


def code_cells(name):
    (path,) = NOTEBOOKS.glob(f"*_{name}.ipynb")
    cells = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def run_cells(name, then="", **parameters):
    """`then` is code to run afterwards, and if it is given, only its outputs are kept."""
    shown, figures, names, to_svg = [], {}, {"display": lambda *_: None}, markup.to_svg

    def image(plot, title):
        figures.setdefault(title, []).append(plot)
        return f'<img src="{len(to_svg(plot.figure))}">'

    def display(data, metadata, **_):
        shown.append(data | metadata["poople"])

    plt.switch_backend("svg")
    with mock.patch.object(writer, "display", display), mock.patch.object(markup, "image", image):
        for number, cell in enumerate(code_cells(name)):
            try:
                exec(cell, names)
            except SystemExit as end:
                assert end.code == 0 and shown[-1]["kind"] == "end"
                break
            assert number or set(parameters) <= set(names)
            names |= {} if number else parameters
        if then:
            shown.clear()
            exec(then, names)
    assert not plt.get_fignums()
    html = "".join(each["text/html"] for each in shown)
    return Shown(
        visible(html),
        [each["text/plain"] for each in shown if "answer" in each],
        [each for each in shown if each["kind"] in ("finding", "minor")],
        {e["name"]: list(csv.DictReader(e["csv"].splitlines())) for e in shown if "csv" in e},
        figures,
        html,
        names,
    )


def bars(ax):
    """Return each series of upright bars as heights by the whole number that they stand at."""
    return [
        {round(bar.get_center()[0]): bar.get_height() for bar in series if bar.get_height()}
        for series in ax.containers
    ]


def leaders(ax):
    """Return the lengths of lying bars by their labels, from the top down."""
    assert ax.yaxis_inverted()
    labels = [label.get_text() for label in ax.get_yticklabels()]
    return {labels[round(bar.get_center()[1])]: bar.get_width() for bar in ax.containers[0]}
