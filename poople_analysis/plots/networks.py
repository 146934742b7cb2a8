"""Pictures of the graph itself."""

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D

from ..prose import share
from .style import (
    FAINT,
    GOLD,
    GREY,
    INK,
    MUTED,
    NARROW,
    OTHER_COLOURS,
    TITLE,
    canvas,
    needs_rows,
    panel,
    short,
)

Point = tuple[float, float]
_MOST_DOTS = 6000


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


@needs_rows
def rings(frame: pd.DataFrame, dictionary: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw `ring_layout`. The busiest ways in have colours, each the same in every dictionary."""
    name, _, rows = panel(frame, dictionary)
    busiest = frame[frame["rank"].le(5).fillna(False)].sort_values(["dictionary", "rank", "word"])
    palette = dict(zip(dict.fromkeys(busiest["word"]), OTHER_COLOURS, strict=False))
    ways = rows[rows["word"].isin(palette) & rows["rank"].notna()].sort_values(["rank", "word"])
    largest, thinning = int(rows["par"].max()), -(-len(rows) // _MOST_DOTS)
    # A crowded ring gets more room than a thin one. The last is for the unreachable words.
    rings = rows["par"].fillna(largest + 1).to_numpy(int)
    radius = np.append(0, np.cumsum(np.log(np.bincount(rings)[1:] + 3) ** 1.5))
    shore = max(radius[-1], 1) * 1.03
    points = radius[rings] * np.exp(1j * (rows["angle"].to_numpy() + np.pi / 2))
    parents = radius[rings - 1] * np.exp(1j * (rows["parent_angle"].to_numpy() + np.pi / 2))
    parents = np.where((rings > 0) & (rings <= largest), parents, np.nan)
    colours = rows["gateway"].map(palette).fillna(GREY).to_numpy(str)

    with canvas(ax, (NARROW, 4.7), (0.05, 1.2), "The words in rings by par") as ax:
        size = float(np.clip(90 / np.sqrt(len(rows) / thinning), 0.6, 6))
        for colour in [GREY, *palette.values()]:
            own = np.flatnonzero(colours == colour)[::thinning]
            # One line, broken by gaps, draws far faster than a line or a marker for each word.
            for ends, width, alpha in ((parents, size / 6, 0.6), (points + shore / 999, size, 1)):
                line = np.column_stack([points[own], ends[own], np.full(len(own), np.nan)]).ravel()
                style = {"linewidth": width, "alpha": alpha, "solid_capstyle": "round"}
                ax.plot(line.real, line.imag, color=colour, **style)  # type: ignore[arg-type]
        ax.plot(0, 0, "o", color=INK, markersize=4)
        for par in sorted({*np.searchsorted(radius, np.linspace(0.2, 0.9, 4) * radius[largest])}):
            box = {"boxstyle": "round,pad=0.1", "facecolor": "white", "edgecolor": "none"}
            ax.text(
                0, radius[par], str(par), ha="center", va="center", size=7.5, color=MUTED, bbox=box
            )
        ax.set(xlim=(-shore, shore), ylim=(-shore, shore), aspect=1)
        ax.set_axis_off()
        ax.set_title(short(name, 22) + (f" (1 word in {thinning})" if thinning > 1 else ""))
        entries: dict[str, Artist] = {
            f"{word} {share(part, 1)}": Line2D([], [], color=palette[word], marker="o", ls="")
            for word, part in ways[["word", "share_of_ladders"]].to_numpy()
        }
        ax.legend(
            entries.values(),
            entries,
            title="Last step, from a random start word" if entries else "",
            title_fontsize=8.5,
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
            ncols=2,
            fontsize=9,
            handletextpad=0.1,
            columnspacing=0.8,
            labelspacing=0.3,
        )
    return ax
