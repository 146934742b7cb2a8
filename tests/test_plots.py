"""Ordinary changes to a plot."""

import io
import re

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from cells import Session, bars, run_cells
from matplotlib.text import Text
from matplotlib.transforms import Bbox
from oracles import naive_pars
from reporting import visible

from poople_analysis import load_dictionary, plots

NAME = r"a$\b$.txt"
FRAME = pd.DataFrame(
    {"dictionary": NAME, "letter": [*"UAC"], "mean": [10.518987341772151, 0.05, 4]}
)


def drawn_text(ax):
    svg = io.StringIO()
    with plt.rc_context({"svg.fonttype": "none"}):
        ax.figure.savefig(svg, format="svg")
    plt.close(ax.figure)
    return visible(svg.getvalue().replace("<!--", "<x "))


@pytest.mark.parametrize("style", [plots.STYLE, {}], ids=["ours", "none"])
@pytest.mark.parametrize("plot", [plots.distribution, plots.trend])
def test_our_plots_take_a_log_axis_and_keep_text_as_text(plot, style):
    with plt.style.context(style):
        ax = plot(FRAME, "letter", "mean", "Letter", "Mean")
        ax.set_yscale("log")
        text = drawn_text(ax)
    assert "mathdefault" not in text and "1 0 − 1" in text and NAME in text


@pytest.mark.parametrize("layout", ["constrained", "tight"])
def test_plain_matplotlib_behaves_in_our_style_as_it_does_anywhere(layout):
    with plt.style.context(plots.STYLE):
        figure, ax = plt.subplots(layout=layout)
        ax.loglog([0.1, 10], [2, 3000])
        ax.inset_axes((0.1, 0.6, 0.3, 0.3)).semilogy([1, 1000])
        ax.set_title("$x^2$")
        figure.draw_without_rendering()
        text = drawn_text(ax)
    assert "$" not in text and "1 0 − 1" in text and ax.get_position().x0 < 0.15


@pytest.mark.parametrize("name", ["compare", "unreachable", "letters", "hubs", "targets"])
def test_a_lists_name_stays_text_in_every_figure(name, write):
    path = write("a$_^$.txt", "\n".join(load_dictionary("core")))
    page = run_cells(name, dictionaries=[path, "common"])
    text = " ".join(drawn_text(ax) for panels in page.figures.values() for ax in panels)
    assert "a$_^$.txt" in text and "\\$" not in text


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("after", [r"fig, ax = plt.subplots.*", r"# page.figure draws.*"])
@pytest.mark.parametrize("name", ["compare", "hubs"])
def test_a_figure_to_restyle_survives_a_log_axis(name, after, axis):
    session, log = Session(name), rf'\g<0>\n\1ax.set_{axis}scale("log")'
    page = session.run(*(re.sub(rf"(?m)^( *){after}", log, cell) for cell in session.cells[1:]))
    (ax,) = page.figure({"compare": "Each word's par in", "hubs": "their neighbours"}[name])
    points = ax.lines[0].get_xydata()
    assert "log" in (ax.get_xscale(), ax.get_yscale()) and (points > 0).all()
    assert all(ax.bbox.contains(*point) for point in ax.transData.transform(points))
    if name == "compare":
        assert (points[:, 0] == points[:, 1]).all() and np.ptp(points) > 10
    else:
        assert points[:, 1].min() == 1 / (len(naive_pars(load_dictionary("common"), "POOP")) - 1)


def test_the_running_total_and_the_bars_of_traffic_survive_a_log_axis():
    (total,) = run_cells("letters").figure("how soon")
    total.set_yscale("log")
    shares = total.lines[0].get_ydata()
    assert shares.min() / 10 < total.get_ylim()[0] <= shares.min()
    for ax in run_cells("hubs").figure("most often on"):
        widths = [bar.get_width() for bar in ax.containers[0]]
        assert ax.get_xlim()[0] == 0
        ax.set_xscale("log")
        assert min(widths) / 10 < ax.get_xlim()[0] < min(widths) < max(widths) < ax.get_xlim()[1]


def test_sorted_letters_stay_sorted_when_the_first_list_lacks_one():
    frame = pd.DataFrame({"dictionary": [*"aabbb"], "letter": [*"WZWXZ"], "n": 1})
    assert "W X Z" in drawn_text(plots.distribution(frame, "letter", "n", "", ""))


def test_bars_of_letters_come_in_the_frames_order_with_short_labels():
    ax = plots.distribution(FRAME, "letter", "mean", "Letter", "Mean")
    assert [label.get_text() for label in ax.get_xticklabels()] == [*"UAC"]
    assert bars(ax) == [dict(enumerate(FRAME["mean"]))]
    assert [label.get_text() for label in ax.texts] == ["10.52", "0.05", "4.00"]
    plt.close("all")


def test_small_numbers_get_a_scale_of_their_own():
    ax = plots.trend(pd.DataFrame({"par": [1, 2], "rate": [0.02, 0.04]}), "par", "rate", "", "")
    assert ax.get_ylim()[0] == 0 and "0.01 0.02 0.03" in drawn_text(ax)


@pytest.mark.parametrize("target", ["COLD", "POOP", "BIRD", "STONE", "CAT"])
def test_no_name_on_the_hubs_chart_stands_beside_another_words_dot(target):
    page = run_cells("hubs", dictionaries="common", target=target)
    (ax,) = page.figure("their neighbours")
    ax.figure.draw_without_rendering()
    dots = ax.transData.transform(ax.lines[0].get_xydata())
    for name in ax.texts:
        box, own = Text.get_window_extent(name), ax.transData.transform(name.xy)
        others = dots[np.hypot(*(dots - own).T) > 6]
        beside = Bbox.from_extents(own[0], box.y0, box.x1, box.y1).padded(3)
        assert not beside.count_contains(others) and box.y1 < ax.figure.bbox.y1
    assert ax.texts
