"""A picture of part of the graph."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from .style import FAINT, GOLD, GREY, INK, TITLE, canvas, needs_rows

Point = tuple[float, float]


@needs_rows
def layers(frame: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Draw `ladder_layout` or `island_layout`: words in rows, joined by their moves."""
    marked = set(frame["word"][frame["marked"]])
    across, down = 0.1 * frame["word"].str.len().max() + 0.25, 0.52
    places = {word: (x, y) for word, x, y in frame[["word", "x", "y"]].to_numpy().tolist()}
    left, right = frame["x"].min() - 0.6, frame["x"].max() + 0.6
    width, height = (right - left) * across, down * (frame["y"].max() + 1)
    with canvas(
        ax,
        (width + 0.15, height + TITLE),
        (0, 0),
        f"Diagram of the moves between {', '.join(places)}",
    ) as ax:
        links = sorted(
            {tuple(sorted((a, b))) for a, near in frame[["word", "links"]].to_numpy() for b in near}
        )
        for is_marked, colour, thickness in ((False, GREY, 1), (True, INK, 2)):
            chosen = [link for link in links if marked.issuperset(link) == is_marked]
            paths = [_path(min(places[a], places[b]), max(places[a], places[b])) for a, b in chosen]
            ax.add_collection(LineCollection(paths, colors=colour, linewidths=thickness))
        for word, (x, y) in places.items():
            face = GOLD if word in marked else FAINT
            box = {"boxstyle": "round,pad=0.25", "facecolor": face, "edgecolor": "none"}
            ax.text(x, y, word, ha="center", va="center", size=9.5, bbox=box, in_layout=False)
        ax.set(xlim=(left, right), ylim=(frame["y"].max() + 0.55, -0.55))
        ax.set_axis_off()
    return ax


def _path(start: Point, end: Point) -> list[Point]:
    """Return a link from left to right: straight, or dipping below the words between its ends."""
    if start[1] != end[1] or end[0] - start[0] < 1.5:
        return [start, end]
    steps = np.linspace(0, 1, 15)
    xs, ys = start[0] + (end[0] - start[0]) * steps, start[1] + 0.45 * np.sin(np.pi * steps) ** 0.5
    return list(zip(xs, ys, strict=True))
