"""Charts with a row for each letter of the dictionary's own alphabet."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from .style import NARROW, canvas, needs_rows, panel, short

MOST_LETTERS = 45


@needs_rows
def letter_means(
    frame: pd.DataFrame, few: int = 0, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw each letter's `mean_par` on a bar between its quartiles; hollow under `few` words."""
    name, colour, whole = panel(frame, dictionary)
    rows = whole[whole.index.isin(whole["words"].nlargest(MOST_LETTERS).index)]
    size = NARROW, 0.85 + 0.175 * max(len(rows), 4)
    with canvas(ax, size, (1.05, 0.52), "Average par and its spread by letter") as ax:
        places = range(len(rows))
        spread = rows["lower_quartile"], rows["upper_quartile"]
        ax.hlines(places, *spread, color=colour, alpha=0.3, linewidth=5)
        faces = np.where(rows["words"] < few, "white", colour)
        ax.scatter(rows["mean_par"], places, 26, faces, edgecolors=colour, zorder=3)
        reach = frame[["mean_par", "lower_quartile", "upper_quartile"]].to_numpy(float)
        ax.set(xlim=(reach.min() - 0.5, reach.max() + 0.5), xlabel="Par", title=short(name, 22))
        ax.xaxis.set_major_locator(MaxNLocator(7, integer=True, min_n_ticks=1))
        ax.grid(axis="x")
        cut = f"; the commonest {len(rows)} of {len(whole):,}" if len(rows) < len(whole) else ""
        ax.set_yticks(
            places, [f"{row.letter} ({row.words:,})" for row in rows.itertuples()], size=9
        )
        ax.set(ylim=(len(rows) - 0.5, -0.5), ylabel=f"Letter (and its number of words{cut})")
        ax.tick_params(axis="y", length=0)
        ax.spines["left"].set_visible(False)
    return ax
