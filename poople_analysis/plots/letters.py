"""Charts with a row for each letter of the dictionary's own alphabet."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..spelling import unaccented
from .style import MUTED, NARROW, canvas, needs_rows, panel, short

MOST_LETTERS = 45
_LARGEST_PAR = 30


def _commonest(frame: pd.DataFrame) -> pd.DataFrame:
    """Return the rows of the letters that fit a chart, in the frame's order."""
    words = frame.groupby("letter")["words"].sum()
    return frame[frame["letter"].isin(words.nlargest(MOST_LETTERS).index)]


def _size(letters: int, extra: float = 0) -> tuple[float, float]:
    return NARROW, 0.85 + extra + 0.175 * max(letters, 4)


def _letter_axis(ax: Axes, labels: list[str], label: str, whole: pd.DataFrame, name: str) -> None:
    letters = whole["letter"].nunique()
    cut = f" ({len(labels)} commonest of {letters:,})" if letters > MOST_LETTERS else ""
    ax.set_yticks(range(len(labels)), labels, size=9)
    ax.set(ylim=(len(labels) - 0.5, -0.5), ylabel=label + cut)
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
    ax.xaxis.set_major_locator(MaxNLocator(7, integer=True, min_n_ticks=1))
    ax.set_title(short(name, 22))


@needs_rows
def letter_means(
    frame: pd.DataFrame, few: int = 0, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw each letter's `mean_par` on a bar between its quartiles; hollow under `few` words."""
    name, colour, whole = panel(frame, dictionary)
    rows = _commonest(whole)
    with canvas(ax, _size(len(rows)), (1.05, 0.52), "Mean par and its spread by letter") as ax:
        places = range(len(rows))
        spread = rows["lower_quartile"], rows["upper_quartile"]
        ax.hlines(places, *spread, color=colour, alpha=0.3, linewidth=5)
        faces = np.where(rows["words"] < few, "white", colour)
        ax.scatter(rows["mean_par"], places, 26, faces, edgecolors=colour, zorder=3)
        reach = frame[["mean_par", "lower_quartile", "upper_quartile"]].to_numpy(float)
        ax.set(xlim=(reach.min() - 0.5, reach.max() + 0.5), xlabel="Par")
        ax.grid(axis="x")
        labels = [f"{row.letter} ({row.words:,})" for row in rows.itertuples()]
        _letter_axis(ax, labels, "Letter (words)", whole, name)
    return ax


def _heatmap(
    ax: Axes, grid: pd.DataFrame, is_thin: Any, label: str, ticks: Any, **colouring: Any
) -> None:
    """Colour the grid's cells. A thin one, of too few words to trust, gets a dot instead."""
    columns = np.arange(grid.shape[1] + 1) + int(grid.columns[0]) - 0.5
    rows = np.arange(len(grid) + 1) - 0.5
    values = grid.to_numpy(float, na_value=np.nan)
    shown = np.where(is_thin, np.nan, values)
    cells = ax.pcolor(columns, rows, shown, edgecolors="white", **colouring)
    thin_rows, thin_columns = np.nonzero(is_thin & ~np.isnan(values))
    ax.scatter(grid.columns[thin_columns], thin_rows, 5, MUTED)
    # The scale is drawn as one more row of cells, since a colorbar takes longer than the chart.
    height = ax.bbox.height / ax.figure.dpi
    bar = ax.inset_axes(
        (0.05, -0.72 / height, 0.88, 0.12 / height), yticks=[], xlabel=label, frame_on=False
    )
    steps = np.linspace(*cells.get_clim(), 21)
    bar.pcolor(steps, [0, 1], [(steps[1:] + steps[:-1]) / 2], edgecolors="face", **colouring)
    bar.xaxis.set_major_locator(MaxNLocator(4))
    bar.xaxis.set_major_formatter(ticks)


@needs_rows
def letter_heatmap(
    frame: pd.DataFrame, few: int = 0, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw the share of each letter's `words` that is at each `par`, the easiest letter first."""
    name, colour, whole = panel(frame, dictionary)
    rows, last = _commonest(whole), min(int(frame["par"].max()), _LARGEST_PAR)
    words = rows.groupby("letter")["words"].sum()
    means = (rows["par"] * rows["words"]).groupby(rows["letter"]).sum() / words
    cells = rows.groupby(["letter", rows["par"].clip(upper=last)])["words"].sum().unstack()
    grid = cells.div(words, axis=0).reindex(
        means.round(9).sort_values(kind="stable").index, columns=range(last + 1)
    )
    with canvas(ax, _size(len(grid), 0.7), (1.05, 1.22), "Heatmap of letters by par") as ax:
        shades = LinearSegmentedColormap.from_list("shares", ["#f7f5f0", colour, "#22201c"])
        label, percent = "Share of the letter's words", PercentFormatter(1, 0)
        is_thin = (words[grid.index] < few).to_numpy(bool)[:, None]
        _heatmap(ax, grid, is_thin, label, percent, cmap=shades, vmin=0, vmax=1)
        ax.set_xlabel(f"Par (the last is {last} or more)" if frame["par"].max() > last else "Par")
        labels = [f"{letter} ({words[letter]:,})" for letter in grid.index]
        _letter_axis(ax, labels, "Letter (words)", whole, name)
    return ax


@needs_rows
def position_heatmap(
    frame: pd.DataFrame, few: int = 0, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw each letter's `against_mean` in each `position`: teal is easier, and brown harder."""
    name, _, whole = panel(frame, dictionary)
    rows = _commonest(whole)
    grid = rows.pivot(index="letter", columns="position", values="against_mean")
    grid = grid.loc[sorted(grid.index, key=unaccented)]
    words = rows.pivot(index="letter", columns="position", values="words").loc[grid.index]
    reach = max([1.0, *frame["against_mean"][frame["words"] >= few].abs()])
    with canvas(ax, _size(len(grid), 0.7), (0.55, 1.22), "Heatmap of letters by position") as ax:
        label, is_thin = "Moves above the mean par", words.to_numpy(float, na_value=0) < few
        _heatmap(ax, grid, is_thin, label, "{x:g}", cmap="BrBG_r", vmin=-reach, vmax=reach)
        ax.set_xlabel("Position in the word")
        _letter_axis(ax, list(grid.index), "Letter", whole, name)
    return ax
