"""Bar and line charts."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..prose import decimals
from ..spelling import Alphabet
from .style import (
    INK,
    MUTED,
    NARROW,
    PANEL_TITLE,
    TITLE,
    WIDE,
    canvas,
    legend,
    legend_shape,
    needs_rows,
    panel,
    series,
    short,
)

_MOST_BARS = 60
_MOST_LABELLED_BARS = 12
_MOST_LEADERS = 14


def _label(ax: Axes, x_label: str, y_label: str, heights: "pd.Series[Any]") -> None:
    is_share = str(heights.name).startswith("share")
    ax.set(xlabel=x_label, ylabel=y_label)
    ax.grid(axis="y")
    ax.spines["left"].set_visible(False)
    ax.tick_params(axis="y", length=0)
    is_whole = not is_share and not _digits(heights)
    ax.yaxis.set_major_locator(MaxNLocator(5, integer=is_whole, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(PercentFormatter(1, 0) if is_share else "{x:,.10g}")


def _digits(values: "pd.Series[Any]") -> int:
    """Return the decimal places to print some numbers with."""
    values = values.dropna().astype(float)
    return decimals(values.abs().max()) if (values % 1).any() else 0


def _numbered(frame: pd.DataFrame, x: str, by: str) -> tuple[pd.DataFrame, list[str]]:
    """Return the rows with a `_place` on the x axis; and their names, unless x is a number."""
    frame = frame.dropna(subset=x)
    if pd.api.types.is_any_real_numeric_dtype(frame[x]):
        return frame.assign(_place=frame[x]), []
    names = pd.Index(frame[x].unique())
    is_sorted = all(each.rows[x].is_monotonic_increasing for each in series(frame, by))
    if is_sorted or isinstance(frame[x].dtype, pd.CategoricalDtype):
        names = frame[x].astype("category").cat.categories
    frame = frame.assign(_place=names.get_indexer(pd.Index(frame[x])))
    return frame.sort_values("_place", kind="stable"), list(map(str, names))


def _ticks(ax: Axes, names: list[str]) -> None:
    if names:
        ax.set_xticks(range(len(names)), names, size=9, parse_math=False)
        return
    low, high = ax.get_xlim()
    most = 15 if low > -10 and high < 100 else 6  # longer numbers need more room
    ax.xaxis.set_major_locator(MaxNLocator(most, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    ax.xaxis.set_major_formatter("{x:,.0f}")


@needs_rows
def distribution(
    frame: pd.DataFrame,
    x: str,
    y: str,
    x_label: str,
    y_label: str,
    by: str = "dictionary",
    ax: Axes | None = None,
) -> Axes:
    """Draw `y` for each whole number or label `x` as bars, side by side for each dictionary.

    Labels, such as letters, come in the frame's order.
    """
    frame, names = _numbered(frame, x, by)
    groups, span = series(frame, by), np.ptp(frame["_place"].to_numpy(float))
    if not names and len(groups) * frame[x].nunique() > _MOST_BARS:
        return trend(frame, x, y, x_label, y_label, by, ax)  # type: ignore[return-value]
    is_labelled = not y.startswith("share") and len(groups) * span < _MOST_LABELLED_BARS
    margins, digits = (0.8, legend_shape(each.name for each in groups)[1]), _digits(frame[y])
    with canvas(
        ax, (WIDE, 2.5 + margins[1]), margins, f"Bar chart. Across: {x_label}. Up: {y_label}"
    ) as ax:
        width, entries = 0.8 / len(groups), dict[str, Artist]()
        for place, (name, colour, rows) in enumerate(groups):
            centres = rows["_place"].to_numpy(float) + (place - (len(groups) - 1) / 2) * width
            heights = rows[y].fillna(0).to_numpy(float)
            bars = ax.bar(centres, heights, width, color=colour)
            entries[name] = Patch(color=colour)
            if is_labelled:
                labels = [f"{height:,.{digits}f}" if height else "" for height in heights]
                ax.bar_label(bars, labels, size=8.5)
        low = 0 if names else frame[x].min()
        # One or two bars should not fill the chart.
        high = len(names) - 1 if names else low + max(span, 3)
        ax.set_xlim(low - 0.6, high + 0.6)
        _ticks(ax, names)
        ax.margins(y=0.1)
        _label(ax, x_label, y_label, frame[y])
        legend(ax, entries)
    return ax


@needs_rows
def trend(
    frame: pd.DataFrame,
    x: str,
    y: str,
    x_label: str,
    y_label: str,
    by: str = "dictionary",
    ax: Axes | None = None,
) -> Axes:
    """Draw `y` against the whole number or label `x`, a line for each dictionary."""
    frame, names = _numbered(frame, x, by)
    groups = series(frame, by)
    margins = 0.8, legend_shape(each.name for each in groups)[1]
    with canvas(
        ax, (WIDE, 2.5 + margins[1]), margins, f"Line chart. Across: {x_label}. Up: {y_label}"
    ) as ax:
        entries = dict[str, Artist]()
        for (name, colour, rows), marker in zip(groups, "osD^vP*X", strict=False):
            points = rows[["_place", y]].dropna().to_numpy(float).T
            marker = marker if len(rows) <= _MOST_BARS else ""
            (entries[name],) = ax.plot(*points, color=colour, marker=marker, markersize=3.5)
        ax.update_datalim([(0, 0)], updatex=False)
        ax.lines[-1].sticky_edges.y.append(0)  # start at 0, unless the scale turns logarithmic
        _ticks(ax, names)
        _label(ax, x_label, y_label, frame[y])
        legend(ax, entries)
    return ax


@needs_rows
def leaders(
    frame: pd.DataFrame,
    value: str,
    label: str,
    dictionary: str | None = None,
    note: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw a bar for each of a few words, in the frame's order. `note` formats a row's label."""
    name, colour, rows = panel(frame, dictionary)
    shown, width = rows.head(_MOST_LEADERS), WIDE if dictionary is None else NARROW
    more = f"\n({len(rows) - len(shown):,} more are not drawn)" if len(rows) > len(shown) else ""
    margins = 0.2 + 0.13 * len(shown["word"].iloc[0]), 0.5 if more else 0.32
    size = width, 0.1 + margins[1] + TITLE + 0.24 * len(shown)
    with canvas(ax, size, margins, f"Bars of {label.lower()} by word") as ax:
        ends = shown[value].fillna(0).astype(float)
        ax.barh(range(len(shown)), ends, 0.72, color=colour)
        note = note or f"{{{value}:,.{_digits(ends)}f}}"
        notes = [
            "none" if pd.isna(row[value]) else note.format_map(row)
            for row in shown.to_dict("records")
        ]
        for place, (end, text) in enumerate(zip(ends, notes, strict=True)):
            ax.text(end, place, f"\u00a0{text}", size=9, color=MUTED, va="center")
        ax.set_yticks(range(len(shown)), list(shown["word"]))
        # Room for the longest note beside the longest bar.
        spare = 1 - 0.075 * (max(map(len, notes)) + 1) / (width - margins[0])
        # Every panel gets one scale. No limit is fixed, so that the scale may turn logarithmic.
        ax.update_datalim([(frame[value].fillna(0).max() or 1, 0)], updatey=False)
        ax.margins(x=1 / max(spare, 0.3) - 1)
        ax.set(xlabel=label + more, xticks=[], ylim=(len(shown) - 0.4, -0.6))
        ax.set_title(short(name, PANEL_TITLE))
        ax.spines["bottom"].set_visible(False)
        ax.tick_params(axis="x", which="both", bottom=False, labelbottom=False)  # on any scale
        ax.tick_params(axis="y", length=0)
    return ax


@needs_rows
def histogram(
    frame: pd.DataFrame,
    value: str,
    label: str,
    word: str,
    dictionary: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw how many words have each value, with one word marked. Gaps are left out."""
    word, frame = Alphabet.of(frame["word"]).spell(word), frame.astype({value: float})
    name, colour, rows = panel(frame, dictionary)
    values, rows = frame[value].dropna(), rows.dropna(subset=value)
    with canvas(ax, (NARROW, 2.7), (0.75, 0.52), f"Histogram with {word} marked") as ax:
        bins = np.histogram_bin_edges(values, 40)
        if np.ptp(bins) < 40 and not (values % 1).any():
            bins = np.arange(round(bins[0]) - 0.5, bins[-1] + 1)  # a bar for each whole number
        counts = np.histogram(rows[value], bins)[0]
        ax.stairs(counts, bins, fill=True, color=colour)
        ax.margins(y=0.16)
        for own in rows[value][rows["word"] == word]:
            ax.axvline(own, color=INK, linewidth=1)
            side, top = "left" if own < bins.mean() else "right", ax.get_xaxis_transform()
            ax.text(own, 1, f"\u00a0{word}\u00a0", transform=top, ha=side, va="top")
        ax.set_title(short(name, PANEL_TITLE))
        _label(ax, label, "Words", pd.Series(counts))
    return ax
