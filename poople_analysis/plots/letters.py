"""Charts with a row for each letter of the dictionary's own alphabet."""

import unicodedata
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..analysis.letters import FEW_WORDS
from .style import MUTED, NARROW, canvas, panel, short

MOST_LETTERS = 45


def _commonest(frame: pd.DataFrame) -> pd.DataFrame:
    """Return the rows of the letters that fit a chart, in the frame's order."""
    words = frame.groupby("letter")["words"].sum()
    return frame[frame["letter"].isin(words.nlargest(MOST_LETTERS).index)]


def _height(letters: int) -> float:
    return 1.1 + 0.175 * max(letters, 4)


def _letter_axis(ax: Axes, labels: list[str], label: str, whole: pd.DataFrame, name: str) -> None:
    letters = whole["letter"].nunique()
    cut = f" ({len(labels)} commonest of {letters:,})" if letters > MOST_LETTERS else ""
    ax.set_yticks(range(len(labels)), labels, size=9)
    ax.set(ylim=(len(labels) - 0.5, -0.5), ylabel=label + cut)
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
    ax.xaxis.set_major_locator(MaxNLocator(7, integer=True, min_n_ticks=1))
    ax.set_title(short(name, 22))


def letter_means(
    frame: pd.DataFrame, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw `par_by_letter`: each mean, on a bar over the middle half of the letter's words."""
    name, colour, whole = panel(frame, dictionary)
    rows = _commonest(whole)
    with canvas(ax, NARROW, _height(len(rows)), "Mean par and its spread for each letter") as ax:
        places = range(len(rows))
        spread = rows["lower_quartile"], rows["upper_quartile"]
        ax.hlines(places, *spread, color=colour, alpha=0.3, linewidth=5)
        faces = np.where(rows["words"] < FEW_WORDS, "white", colour)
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
    values = grid.to_numpy(float)
    shown = np.where(is_thin, np.nan, values)
    cells = ax.pcolor(columns, rows, shown, edgecolors="white", **colouring)
    thin_rows, thin_columns = np.nonzero(is_thin & ~np.isnan(values))
    ax.scatter(grid.columns[thin_columns], thin_rows, 5, MUTED)
    bar = ax.figure.colorbar(cells, ax=ax, location="bottom", label=label, format=ticks, pad=0.02)
    bar.ax.xaxis.set_major_locator(MaxNLocator(4))
    bar.ax.spines["outline"].set_visible(False)


def letter_heatmap(
    frame: pd.DataFrame, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw `letter_distribution`: the share of each letter's words at each par, easiest first."""
    name, colour, whole = panel(frame, dictionary)
    rows = _commonest(whole)
    grid = rows.pivot(index="letter", columns="par", values="share")
    grid = grid.reindex(columns=range(frame["par"].max() + 1))
    grid = grid.loc[(grid * grid.columns).sum(axis=1).round(9).sort_values(kind="stable").index]
    words = rows.groupby("letter")["words"].sum()
    with canvas(ax, NARROW, _height(len(grid)) + 0.7, "Heatmap of letters by par") as ax:
        shades = LinearSegmentedColormap.from_list("shares", ["#f7f5f0", colour, "#22201c"])
        percent = PercentFormatter(1, 0)
        is_thin = (words[grid.index] < min(FEW_WORDS, words.max())).to_numpy()[:, None]
        _heatmap(
            ax, grid, is_thin, "Share of the letter's words", percent, cmap=shades, vmin=0, vmax=1
        )
        ax.set_xlabel("Par")
        labels = [f"{letter} ({words[letter]:,})" for letter in grid.index]
        _letter_axis(ax, labels, "Letter (words)", whole, name)
    return ax


def position_heatmap(
    frame: pd.DataFrame, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw `par_by_position`: each letter's mean par in each position, against the overall mean."""
    name, _, whole = panel(frame, dictionary)
    rows = _commonest(whole)
    grid = rows.pivot(index="letter", columns="position", values="against_mean")
    grid = grid.loc[sorted(grid.index, key=lambda letter: unicodedata.normalize("NFD", letter))]
    words = rows.pivot(index="letter", columns="position", values="words").loc[grid.index]
    trusted = frame[frame["words"] >= FEW_WORDS]
    reach = max([1.0, *trusted["against_mean"].abs()])
    with canvas(ax, NARROW, _height(len(grid)) + 0.7, "Heatmap of letters by position") as ax:
        label = "Moves against the mean par"
        is_thin = (words < FEW_WORDS).to_numpy()
        _heatmap(ax, grid, is_thin, label, "{x:g}", cmap="BrBG_r", vmin=-reach, vmax=reach)
        ax.set_xlabel("Position in the word")
        _letter_axis(ax, list(grid.index), "Letter", whole, name)
    return ax
