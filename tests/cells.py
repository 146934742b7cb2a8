"""Run a notebook's code in this process, which is quicker than a kernel, and keep what it shows."""

import ast
import csv
import json
import zlib
from typing import NamedTuple
from unittest import mock

import matplotlib.pyplot as plt
from reporting import visible

from poople_analysis.page import markup, writer
from poople_analysis.resources import NOTEBOOKS


class Shown(NamedTuple):
    """`figures` has the Axes of each panel, by title; `values` is what each cell ends in."""

    text: str
    sentences: list
    findings: list
    tables: dict
    figures: dict
    html: str
    names: dict
    values: list
    outputs: list

    def figure(self, part):
        (panels,) = [axes for title, axes in self.figures.items() if part in title]
        return panels


def code_cells(name):
    """Return the code from the parameters on."""
    (path,) = NOTEBOOKS.glob(f"*_{name}.ipynb")
    cells = json.loads(path.read_bytes())["cells"]
    afresh, *rest = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    assert "start_afresh()" in afresh
    return rest


class Session:
    """A notebook's cells and names. `run` returns what some code shows."""

    def __init__(self, name, **parameters):
        self.cells, self.names = code_cells(name), {"display": lambda *_: None}
        exec(self.cells[0], self.names)
        assert set(parameters) <= set(self.names)
        self.names |= parameters

    def run(self, *cells):
        shown, figures, values, to_svg = [], {}, [], markup.to_svg

        def image(plot, title):
            figures.setdefault(title, []).append(plot)
            return f'<img src="{zlib.crc32(to_svg(plot.figure).encode())}">'

        def display(data, metadata, **_):
            shown.append(data | metadata["poople"])

        plt.switch_backend("svg")
        with (
            mock.patch.object(writer, "display", display),
            mock.patch.object(markup, "image", image),
        ):
            try:
                values.extend(map(self._value_of, cells))
            except SystemExit as end:
                assert end.code == 0 and shown[-1]["kind"] == "end"
        assert not plt.get_fignums()
        html = "".join(each["text/html"] for each in shown)
        return Shown(
            visible(html),
            [each["text/plain"] for each in shown if "answer" in each],
            [each for each in shown if each["kind"] in ("finding", "minor")],
            {e["name"]: list(csv.DictReader(e["csv"].splitlines())) for e in shown if "csv" in e},
            figures,
            html,
            self.names,
            values,
            shown,
        )

    def _value_of(self, cell):
        code = ast.parse(cell)
        last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, "cell", "exec"), self.names)
        return last and eval(compile(ast.Expression(last), "cell", "eval"), self.names)


def run_cells(name, then="", **parameters):
    """`then` is code to run afterwards, and if it is given, only its outputs are kept."""
    session = Session(name, **parameters)
    shown = session.run(*session.cells[1:])
    return session.run(then) if then else shown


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
