"""Charts with a row for each letter of the dictionary's own alphabet."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import MaxNLocator

from .style import INK, MUTED, NARROW, PANEL_TITLE, canvas, needs_rows, panel, short

# More than an alphabet has, though a script of syllables or characters does.
MOST_LETTERS = 80
# The label of the y axis is as long as this many rows.
_LEAST_ROWS = 13
# The rows that a heading takes.
_GAP = 2


@needs_rows
def letter_pars(
    frame: pd.DataFrame, dictionary: str | None = None, ax: Axes | None = None, few: int = 0
) -> Axes:
    """Draw the `words` at each `letter` and `par`, as a share of that letter's. Easiest on top.

    Letters with under `few` words are not ranked, and stand apart at the bottom.
    """
    name, _, cells = panel(frame, dictionary)
    grid = cells.pivot(index="letter", columns="par", values="words").astype(float)
    grid = grid.reindex(columns=range(frame["par"].max() + 1))
    letters = pd.DataFrame({"words": grid.sum(axis=1).astype(int)})
    letters["mean_par"] = (grid * grid.columns).sum(axis=1) / letters["words"]
    whole = letters.sort_values("mean_par", kind="stable").reset_index()
    rows = _placed(whole, few)
    shares = grid.loc[rows["letter"]].div(rows["words"].to_numpy(), axis=0)
    shares = shares.set_axis(rows.index).reindex(range(rows.index[-1] + 1))
    height = 1.5 + 0.175 * max(len(shares), _LEAST_ROWS)
    with canvas(ax, (NARROW, height), (1.05, 1.17), "Words by letter and par") as ax:
        # The palest shade is not white, so that a cell with one word in it shows.
        shades = LinearSegmentedColormap.from_list("", ["#f5eac2", "#44aa99", "#1b1446"])
        edges = np.arange(shares.shape[1] + 1) - 0.5, np.arange(len(shares) + 1) - 0.5
        mesh = ax.pcolor(*edges, shares, cmap=shades, vmin=0, vmax=1, edgecolors="white")
        ax.scatter(rows["mean_par"], rows.index, 12, "white", edgecolors=INK, linewidths=0.7)
        ax.set_xlim(edges[0][0], edges[0][-1])
        _label(ax, name, rows, len(whole), few)
        inch = 1 / (height - 1.47)  # of the plot's own height
        scale = ax.inset_axes((0, -0.62 * inch, 0.95, 0.1 * inch))
        label = "Share of the letter's words"
        ax.figure.colorbar(mesh, scale, orientation="horizontal", format="{x:.0%}", label=label)
        scale.set_xticks([0, 0.5, 1])
    return ax


@needs_rows
def letter_means(
    frame: pd.DataFrame, few: int = 0, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw each letter's `mean_par` on a bar between its quartiles; apart under `few` words."""
    name, colour, whole = panel(frame, dictionary)
    rows = _placed(whole, few)
    size = NARROW, 0.85 + 0.175 * max(rows.index[-1] + 1, _LEAST_ROWS)
    with canvas(ax, size, (1.05, 0.52), "Average par and its spread by letter") as ax:
        spread = rows["lower_quartile"], rows["upper_quartile"]
        ax.hlines(rows.index, *spread, color=colour, alpha=0.3, linewidth=5)
        faces = np.where(rows["words"] < few, "white", colour)
        ax.scatter(rows["mean_par"], rows.index, 26, faces, edgecolors=colour, zorder=3)
        reach = frame[["mean_par", "lower_quartile", "upper_quartile"]].to_numpy(float)
        ax.set_xlim(reach.min() - 0.5, reach.max() + 0.5)
        ax.grid(axis="x")
        _label(ax, name, rows, len(whole), few)
    return ax


def _placed(letters: pd.DataFrame, few: int) -> pd.DataFrame:
    """Return the commonest letters, indexed by their row. Those under `few` words go last."""
    shown = letters[letters.index.isin(letters["words"].nlargest(MOST_LETTERS).index)]
    is_ranked = shown["words"] >= few
    rows = pd.concat([shown[is_ranked], shown[~is_ranked].sort_values("letter")])
    return rows.set_axis(np.arange(len(rows)) + np.where(rows["words"] < few, _GAP, 0))


def _label(ax: Axes, name: str, rows: pd.DataFrame, letters: int, few: int) -> None:
    if (ranked := int((rows["words"] >= few).sum())) < len(rows):
        ax.axhline(ranked, color=MUTED, linewidth=0.8)
        heading, at_left = f"Too few words to rank (under {few})", ax.get_yaxis_transform()
        ax.text(0, ranked + 0.9, heading, transform=at_left, size=8.5, va="center")
    ax.set(xlabel="Par", title=short(name, PANEL_TITLE))
    ax.xaxis.set_major_locator(MaxNLocator(7, integer=True, min_n_ticks=1))
    cut = f"; the commonest {len(rows)} of {letters:,}" if len(rows) < letters else ""
    labels = [f"{row.letter} ({row.words:,})" for row in rows.itertuples()]
    ax.set_yticks(rows.index, labels, size=9)
    ax.set(ylim=(rows.index[-1] + 0.5, -0.5), ylabel=f"Letter (and its words with a par{cut})")
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
