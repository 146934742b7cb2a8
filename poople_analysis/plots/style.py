"""The one figure style."""

import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

import matplotlib as mpl
import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import offset_copy

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#6f6a60")
INK, MUTED, GREY, FAINT, GOLD = "#22201c", "#6b665c", "#c4bfb4", "#ece8df", "#f3c04e"
SLATE = "#56646e"
# From Paul Tol's colour-blind-safe schemes, for series that are not dictionaries.
OTHER_COLOURS = ("#332288", "#44aa99", "#ddaa33", "#cc6677", "#882255")
# Inches. A wide figure must still be legible on a phone; two narrow ones fit side by side.
WIDE, NARROW = 5.1, 3.4
# Every plot leaves room above it for a title. A legend goes under the label of its x axis.
TITLE, X_LABEL = 0.3, 0.52
# The characters that fit above a narrow plot.
PANEL_TITLE = 22

Rest = ParamSpec("Rest")

# For plain matplotlib too: plt.style.use(STYLE). Then "C0" is the first dictionary's colour.
STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.labelcolor": MUTED,
    "axes.prop_cycle": f"cycler(color={COLOURS})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 10.5,
    "axes.titleweight": "bold",
    "axes.titley": 1.0,  # fixed, so that nothing is measured to place it
    "figure.facecolor": "white",
    "figure.figsize": (WIDE, 3.2),
    "figure.subplot.bottom": 0.17,
    "figure.subplot.left": 0.15,
    "figure.subplot.right": 0.96,
    "figure.subplot.top": 0.9,
    "font.size": 10,
    "grid.color": FAINT,
    "legend.frameon": False,
    "path.simplify": False,
    "svg.fonttype": "none",  # the browser draws the text, so any alphabet shows
    "svg.hashsalt": "poople",
    "text.color": INK,
    "xtick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.color": GREY,
    "ytick.labelcolor": INK,
}


class Series(NamedTuple):
    name: str
    colour: str
    rows: pd.DataFrame


def series(frame: pd.DataFrame, by: str = "dictionary") -> list[Series]:
    """Return a frame's rows for each dictionary, with the colour of its place in the study."""
    if by not in frame:
        return [Series("", SLATE, frame)]
    names = frame[by].astype("category").cat.categories
    colours = COLOURS if by == "dictionary" else OTHER_COLOURS
    found = [
        Series(name, colours[place % len(colours)], frame[frame[by] == name])
        for place, name in enumerate(names)
    ]
    return [each for each in found if len(each.rows)]


def panel(frame: pd.DataFrame, dictionary: str | None) -> Series:
    """Return one dictionary's series: the first, unless one is named."""
    return next(each for each in series(frame) if dictionary in (None, each.name))


def short(name: str, most: int = 30) -> str:
    """Return a list's name for a figure: cut in the middle, since paths differ at either end.

    matplotlib would take what lies between two dollar signs for maths, so those are escaped.
    """
    name = name if len(name) <= most else f"{name[: most // 2]}…{name[1 - most // 2 :]}"
    return name.replace("$", r"\$")


def names_in(plot: Axes | Figure, names: Iterable[str]) -> list[str]:
    """Return those names that a plot shows, in a panel's title or in a legend."""
    texts = {text.get_text() for text in plot.figure.findobj(Text)}
    return [
        name
        for name in names
        if texts & {short(name, len(name)), short(name), short(name, PANEL_TITLE)}
    ]


def panels(
    plot: Callable[..., Axes | None], frame: pd.DataFrame, *arguments: Any, **options: Any
) -> list[Axes]:
    """Return a plot for each dictionary that has rows."""
    drawn = (plot(frame, *arguments, dictionary=each.name, **options) for each in series(frame))
    return list(filter(None, drawn))


def needs_rows(
    plot: Callable[Concatenate[pd.DataFrame, Rest], Axes],
) -> Callable[Concatenate[pd.DataFrame, Rest], Axes | None]:
    """Make a plot take a group-by's index as columns, and draw nothing of an empty frame."""

    @wraps(plot)
    def draw(frame: pd.DataFrame, /, *arguments: Rest.args, **options: Rest.kwargs) -> Axes | None:
        frame = frame.reset_index(drop=not any(frame.index.names))
        return None if frame.empty else plot(frame, *arguments, **options)

    return draw


@contextmanager
def canvas(
    ax: Axes | None, size: tuple[float, float], margins: tuple[float, float], about: str
) -> Iterator[Axes]:
    """Yield Axes to draw on in our style. What it is `about` becomes the figure's alt text.

    The left and bottom margins are given, in inches, since a layout engine would draw twice.
    """
    # The first figure switches a notebook to showing plots, which rc_context would undo.
    figure = plt.figure(figsize=size) if ax is None else ax.figure
    (width, height), (left, bottom) = size, margins
    box = left / width, bottom / height, 1 - (left + 0.15) / width, 1 - (bottom + TITLE) / height
    with mpl.rc_context(STYLE):
        if ax is None:
            figure.set_label(about)
        yield ax or figure.add_axes(box)


def legend_shape(names: Iterable[str]) -> tuple[int, float]:
    """Return the columns of a legend below a wide plot, and the bottom margin that it needs."""
    names = [short(name) for name in names if name]
    columns = max(1, 52 // (max(map(len, names), default=0) + 5))
    return columns, X_LABEL + 0.23 * -(-len(names) // columns)


def legend(ax: Axes, entries: dict[str, Artist]) -> None:
    if any(entries):
        ax.legend(
            entries.values(),
            map(short, entries),
            loc="upper left",
            bbox_to_anchor=(0, 0),
            bbox_transform=offset_copy(ax.transAxes, ax.get_figure(root=True), y=0.06 - X_LABEL),
            ncols=legend_shape(entries)[0],
            borderaxespad=0,
            handlelength=1,
            columnspacing=1.2,
        )


def to_svg(figure: Figure) -> str:
    """Return a figure as SVG, the same on every run, and close it."""
    text = io.StringIO()
    with mpl.rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    plt.close(figure)
    # A tenth of a point is fine enough, and halves the size of the rings.
    return re.sub(r"(?m)([ML] \d+(?:\.\d)?)\d*( \d+(?:\.\d)?)\d* $", r"\1\2", text.getvalue())
