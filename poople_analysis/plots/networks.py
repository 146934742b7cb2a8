"""Pictures of the graph itself."""

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Circle

from .style import FAINT, GOLD, GREY, INK, MUTED, NARROW, OTHER_COLOURS, canvas, panel, short

Point = tuple[float, float]
_WIDEST_INCHES = 7


def layers(frame: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Draw `ladder_layout` or `island_layout`: words in rows, joined by their moves."""
    marked = set(frame["word"][frame["marked"]])
    across, down = 0.1 * frame["word"].str.len().max() + 0.25, 0.52
    inset = 0.0
    if marked and frame["y"].value_counts().max() * across > _WIDEST_INCHES:
        # Long layers fit better as columns, with the ladders running left to right.
        frame = frame.assign(x=frame["y"], y=frame["x"] - frame["x"].min())
        across, down, inset = across + 0.45, 0.27, (across - 0.15) / (across + 0.45) / 2
    places = {word: (x, y) for word, x, y in frame[["word", "x", "y"]].to_numpy().tolist()}
    left, right = frame["x"].min() - 0.6, frame["x"].max() + 0.6
    width, height = (right - left) * across, down * (frame["y"].max() + 1)
    with canvas(ax, width, height, f"Diagram of the moves between {', '.join(places)}") as ax:
        links = sorted(
            {tuple(sorted((a, b))) for a, near in frame[["word", "links"]].to_numpy() for b in near}
        )
        for is_marked, colour, thickness in ((False, GREY, 1), (True, INK, 2)):
            chosen = [link for link in links if marked.issuperset(link) == is_marked]
            paths = [
                _path(min(places[a], places[b]), max(places[a], places[b]), inset)
                for a, b in chosen
            ]
            ax.add_collection(LineCollection(paths, colors=colour, linewidths=thickness))
        for word, (x, y) in places.items():
            face = GOLD if word in marked else FAINT
            box = {"boxstyle": "round,pad=0.25", "facecolor": face, "edgecolor": "none"}
            ax.text(x, y, word, ha="center", va="center", size=9.5, bbox=box, in_layout=False)
        ax.set(xlim=(left, right), ylim=(frame["y"].max() + 0.55, -0.55))
        ax.set_axis_off()
    return ax


def _path(start: Point, end: Point, inset: float) -> list[Point]:
    """Return a link from left to right: straight, or dipping below the words between its ends."""
    if start[1] != end[1] or end[0] - start[0] < 1.5:
        return [(start[0] + inset, start[1]), (end[0] - inset, end[1])]
    steps = np.linspace(0, 1, 15)
    xs, ys = start[0] + (end[0] - start[0]) * steps, start[1] + 0.45 * np.sin(np.pi * steps) ** 0.5
    return list(zip(xs, ys, strict=True))


def rings(frame: pd.DataFrame, dictionary: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw `ring_layout`, coloured by the five busiest gateways."""
    name, _, rows = panel(frame, dictionary)
    ranking = rows[["gateway_rank", "gateway"]].dropna().drop_duplicates()
    ranking = ranking.sort_values(["gateway_rank", "gateway"])
    colours = dict(zip(ranking["gateway"], OTHER_COLOURS, strict=False))
    largest = int(rows["par"].max())
    # A crowded ring gets more room than a thin one. The last is for the unreachable words.
    rings = rows["par"].fillna(largest + 1).to_numpy(int)
    radius = np.append(0, np.cumsum(np.log(np.bincount(rings)[1:] + 3) ** 1.5))
    shore = radius[-1]
    points = radius[rings] * np.exp(1j * (rows["angle"].to_numpy() + np.pi / 2))
    parents = radius[rings - 1] * np.exp(1j * (rows["parent_angle"].to_numpy() + np.pi / 2))

    with canvas(ax, NARROW, 4.5, "The word graph in rings by par around the target") as ax:
        for par in range(1, largest + 1):
            ax.add_artist(
                Circle((0, 0), radius[par], fill=False, color=FAINT, linewidth=0.6, zorder=0)
            )
        entries: dict[str, Artist] = {}
        size = float(np.clip(90 / np.sqrt(len(rows)), 0.6, 6))
        for gateway, colour in [("the rest", GREY), *colours.items()]:
            own = (
                rows["gateway"].eq(gateway)
                if gateway in colours
                else ~rows["gateway"].isin(colours)
            )
            linked = (own & rows["par"].gt(0).fillna(False)).to_numpy(bool)
            # One line, broken by gaps, draws far faster than a line for each word.
            line = np.column_stack([points, parents, np.full(len(rows), np.nan)])[linked].ravel()
            ax.plot(
                line.real, line.imag, color=colour, linewidth=size / 6, alpha=0.6, rasterized=True
            )
            dots = points[own.to_numpy(bool)]
            ax.plot(dots.real, dots.imag, "o", color=colour, ms=size, mew=0, rasterized=True)
            entries[f"{gateway} {own.sum():,}"] = Line2D([], [], color=colour, marker="o", ls="")
        ax.plot(0, 0, "o", color=INK, markersize=4)
        for par in range(1 + largest // 6, largest + 1, 1 + largest // 6):
            if par > 1 and radius[par] - radius[par - 1 - largest // 6] < shore / 12:
                continue
            box = {"boxstyle": "round,pad=0.1", "facecolor": "white", "edgecolor": "none"}
            ax.text(
                0, radius[par], str(par), ha="center", va="center", size=7.5, color=MUTED, bbox=box
            )
        ax.set(xlim=(-shore * 1.03, shore * 1.03), ylim=(-shore * 1.03, shore * 1.03), aspect=1)
        ax.set_axis_off()
        ax.set_title(short(name, 26))
        order = [*list(entries)[1:], next(iter(entries))]
        ax.legend(
            [entries[label] for label in order],
            order,
            title=_tie_note(ranking),
            title_fontsize=8.5,
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
            ncols=2,
            fontsize=9,
            handletextpad=0.1,
            columnspacing=0.8,
        )
    return ax


def _tie_note(ranking: pd.DataFrame) -> str:
    ranks, coloured = ranking["gateway_rank"].tolist(), len(OTHER_COLOURS)
    tied = ranks[coloured:].count(ranks[coloured - 1]) if len(ranks) > coloured else 0
    return "Words by gateway" + f" ({tied} more tie for fifth)" * bool(tied)
