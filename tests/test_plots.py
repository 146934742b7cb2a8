"""Ordinary changes to a plot."""

import io

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from cells import Session, bars
from reporting import visible

from poople_analysis import plots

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
        ax = plot(FRAME, "letter", "mean", "$5 or $6", "Mean")
        ax.set_yscale("log")
        text = drawn_text(ax)
    assert "mathdefault" not in text and "1 0 − 1" in text and NAME in text and "$5 or $6" in text


def test_so_does_plain_matplotlib_in_our_style():
    with plt.style.context(plots.STYLE):
        _, ax = plt.subplots()
        ax.loglog([0.1, 10], [2, 3])
        ax.set_title(NAME)
        text = drawn_text(ax)
    assert "mathdefault" not in text and "1 0 − 1" in text and NAME in text


def test_the_log_axis_that_a_notebook_invites():
    session = Session("unreachable")
    log = 'ax.set_yscale("log"); fig.legend('
    page = session.run(*(cell.replace("fig.legend(", log) for cell in session.cells[1:]))
    (ax,) = page.figure("size of their island")
    assert ax.get_yscale() == "log" and "mathdefault" not in drawn_text(ax)
    assert ax.get_position().width > 0.7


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
