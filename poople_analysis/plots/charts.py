"""Bar and line charts."""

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


def _label(ax: Axes, x_label: str, y_label: str, is_share: bool = False) -> None:
    ax.set(xlabel=x_label, ylabel=y_label)
    ax.grid(axis="y")
    ax.spines["left"].set_visible(False)
    ax.tick_params(axis="y", length=0)
    ax.yaxis.set_major_locator(MaxNLocator(5, integer=not is_share, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(PercentFormatter(1, 0) if is_share else "{x:,.0f}")


def _whole_numbers(ax: Axes) -> None:
    most = 15 if ax.get_xlim()[1] < 100 else 6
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
    """Draw `y` for each whole number or category `x` as bars, side by side for each dictionary."""
    groups, is_share = series(frame, by), y.startswith("share")
    is_named = isinstance(frame[x].dtype, pd.CategoricalDtype)
    if not is_named and len(groups) * frame[x].nunique() > _MOST_BARS:
        return trend(frame, x, y, x_label, y_label, by, ax)  # type: ignore[return-value]
    span = np.ptp((frame[x].cat.codes if is_named else frame[x]).to_numpy(float))
    is_labelled = not is_share and len(groups) * span < _MOST_LABELLED_BARS
    margins = 0.8, legend_shape(each.name for each in groups)[1]
    with canvas(
        ax, (WIDE, 2.5 + margins[1]), margins, f"Bar chart. Across: {x_label}. Up: {y_label}"
    ) as ax:
        width, entries = 0.8 / len(groups), dict[str, Artist]()
        for place, (name, colour, rows) in enumerate(groups):
            centres = (rows[x].cat.codes if is_named else rows[x]).to_numpy(float)
            centres = centres + (place - (len(groups) - 1) / 2) * width
            ax.bar(centres, rows[y].to_numpy(float), width, color=colour)
            entries[name] = Patch(color=colour)
            if is_labelled:
                for centre, height in zip(centres.tolist(), rows[y], strict=True):
                    label = f"{height:,}" if height else ""
                    ax.text(centre, height, label, size=8.5, ha="center", va="bottom")
        low = 0 if is_named else frame[x].min()
        # One or two bars should not fill the chart.
        high = len(frame[x].cat.categories) - 1 if is_named else low + max(span, 3)
        ax.set_xlim(low - 0.6, high + 0.6)
        _whole_numbers(ax)
        if is_named:
            names = list(frame[x].cat.categories)
            ax.set_xticks(range(len(names)), names, size=9)
        ax.margins(y=0.1)
        _label(ax, x_label, y_label, is_share)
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
    """Draw `y` against the whole number `x`, a line for each dictionary."""
    groups = series(frame, by)
    margins = 0.8, legend_shape(each.name for each in groups)[1]
    with canvas(
        ax, (WIDE, 2.5 + margins[1]), margins, f"Line chart. Across: {x_label}. Up: {y_label}"
    ) as ax:
        entries = dict[str, Artist]()
        for (name, colour, rows), marker in zip(groups, "osD^vP*X", strict=False):
            points = rows[[x, y]].dropna().to_numpy(float).T
            marker = marker if len(rows) <= _MOST_BARS else ""
            (entries[name],) = ax.plot(*points, color=colour, marker=marker, markersize=3.5)
        ax.set_ylim(0, None)
        _whole_numbers(ax)
        _label(ax, x_label, y_label, y.startswith("share"))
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
        digits = decimals(ends.max()) if (ends % 1).any() else 0
        note = note or f"{{{value}:,.{digits}f}}"
        notes = [
            "none" if pd.isna(row[value]) else note.format_map(row)
            for row in shown.to_dict("records")
        ]
        for place, (end, text) in enumerate(zip(ends, notes, strict=True)):
            ax.text(end, place, f"\u00a0{text}", size=9, color=MUTED, va="center")
        ax.set_yticks(range(len(shown)), list(shown["word"]))
        # Room for the longest note beside the longest bar.
        spare = 1 - 0.075 * (max(map(len, notes)) + 1) / (width - margins[0])
        ax.set(
            xlim=(0, (frame[value].fillna(0).max() or 1) / max(spare, 0.3)),
            ylim=(len(shown) - 0.4, -0.6),
        )
        ax.set(xlabel=label + more, xticks=[])
        ax.set_title(short(name, 22))
        ax.spines["bottom"].set_visible(False)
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
        ax.stairs(*np.histogram(rows[value], bins), fill=True, color=colour)
        ax.margins(y=0.16)
        for own in rows[value][rows["word"] == word]:
            ax.axvline(own, color=INK, linewidth=1)
            side, top = "left" if own < bins.mean() else "right", ax.get_xaxis_transform()
            ax.text(own, 1, f"\u00a0{word}\u00a0", transform=top, ha=side, va="top")
        ax.set_title(short(name, 22))
        _label(ax, label, "Words")
    return ax
