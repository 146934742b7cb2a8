"""The one figure style."""

import base64
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib as mpl
import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#6f6a60")
INK, MUTED, GREY, FAINT, GOLD = "#22201c", "#6b665c", "#c4bfb4", "#ece8df", "#f3c04e"
SLATE = "#56646e"
# From Paul Tol's colour-blind-safe schemes, for series that are not dictionaries.
OTHER_COLOURS = ("#332288", "#44aa99", "#ddaa33", "#cc6677", "#882255")
# Inches. A wide figure must still be legible on a phone; two narrow ones fit side by side.
WIDE, NARROW = 5.1, 3.4

_STYLE: dict[Any, Any] = {
    "agg.path.chunksize": 10_000,  # the rings of a huge list overflow Agg in one piece
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.labelcolor": MUTED,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10.5,
    "axes.titleweight": "bold",
    "figure.facecolor": "white",
    "font.size": 10,
    "grid.color": FAINT,
    "legend.frameon": False,
    "svg.fonttype": "none",  # the browser draws the text, so any alphabet shows
    "svg.hashsalt": "poople",
    "text.color": INK,
    "text.parse_math": False,  # a $ in a file name is a $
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
    """Return a name that fits a figure, cut in the middle, since paths differ at either end."""
    return name if len(name) <= most else f"{name[: most // 2]}…{name[1 - most // 2 :]}"


@contextmanager
def canvas(ax: Axes | None, width: float, height: float, description: str) -> Iterator[Axes]:
    """Yield Axes to draw on in our style. The description becomes the figure's alt text."""
    # The first figure switches a notebook to showing plots, which rc_context would undo.
    figure = plt.figure(figsize=(width, height), layout="constrained") if ax is None else ax.figure
    with mpl.rc_context(_STYLE):
        if ax is None:
            figure.set_label(description)
        yield ax or figure.add_subplot()


def legend(ax: Axes, entries: dict[str, Artist], room: int = 52) -> None:
    """Put a legend above the plot, in as many columns as fit in `room` characters."""
    names = [short(name) for name in entries]
    if any(names):
        columns = max(1, room // (max(map(len, names)) + 5))
        ax.legend(
            entries.values(),
            names,
            loc="lower left",
            bbox_to_anchor=(0, 1),
            ncols=columns,
            borderaxespad=0,
            handlelength=1,
            columnspacing=1.2,
        )


def to_svg(figure: Figure) -> str:
    """Return a figure as SVG, the same on every run, and close it."""
    text = io.StringIO()
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(text, format="svg", dpi=240, metadata={"Date": None, "Creator": None})
    plt.close(figure)
    return re.sub(r'(?<=image/png;base64,)[^"]+', _with_palette, text.getvalue())


def _with_palette(png: re.Match[str]) -> str:
    """Thousands of dots are drawn as pixels, which a palette makes much smaller."""
    picture = Image.open(io.BytesIO(base64.b64decode(png[0])))
    picture.quantize(128).save(smaller := io.BytesIO(), "png")
    return base64.b64encode(smaller.getvalue()).decode()
