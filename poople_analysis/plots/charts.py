"""Bar and line charts."""

from typing import Any

import matplotlib.dates as mdates
import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .style import GREY, INK, MUTED, NARROW, WIDE, canvas, legend, panel, series, short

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
    ax.xaxis.set_major_locator(MaxNLocator(15, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))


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
    if len(groups) * frame[x].nunique() > _MOST_BARS:
        return trend(frame, x, y, x_label, y_label, ax)
    with canvas(ax, WIDE, 2.9, f"Bar chart. Across: {x_label}. Up: {y_label}") as ax:
        width, entries = 0.8 / len(groups), dict[str, Artist]()
        for place, (name, colour, rows) in enumerate(groups):
            centres = (rows[x].cat.codes if is_named else rows[x]).to_numpy(float)
            offset = (place - (len(groups) - 1) / 2) * width
            bars = ax.bar(centres + offset, rows[y].to_numpy(float), width, color=colour)
            entries[name] = Patch(color=colour)
            if not is_share and len(groups) * np.ptp(centres) < _MOST_LABELLED_BARS:
                ax.bar_label(bars, [f"{n:,}" if n else "" for n in rows[y]], size=8.5, padding=2)
        _whole_numbers(ax)
        if is_named:
            names = list(frame[x].cat.categories)
            ax.set_xticks(range(len(names)), names, size=9)
        low, high = ax.get_xlim()
        ax.set_xlim(low, max(high, low + 4))  # one or two bars should not fill the chart
        ax.margins(y=0.1)
        _label(ax, x_label, y_label, is_share)
        legend(ax, entries)
    return ax


def trend(
    frame: pd.DataFrame, x: str, y: str, x_label: str, y_label: str, ax: Axes | None = None
) -> Axes:
    """Draw `y` against the whole number `x`, a line for each dictionary."""
    with canvas(ax, WIDE, 2.9, f"Line chart. Across: {x_label}. Up: {y_label}") as ax:
        entries = dict[str, Artist]()
        for (name, colour, rows), marker in zip(series(frame), "osD^vP*X", strict=False):
            points = rows[[x, y]].dropna().to_numpy(float).T
            (entries[name],) = ax.plot(*points, color=colour, marker=marker, markersize=3.5)
        ax.set_ylim(0 if y.startswith("share") else np.floor(ax.get_ylim()[0]), None)
        _whole_numbers(ax)
        _label(ax, x_label, y_label, y.startswith("share"))
        legend(ax, entries)
    return ax


def overlap(frame: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Draw `compare.overlap`: a bar for each dictionary, split by who else has the words."""
    groups = series(frame)
    with canvas(ax, WIDE, 0.8 + 0.62 * len(groups), "Bars of shared and unshared words") as ax:
        for place, (name, colour, rows) in enumerate(groups):
            parts = rows[["in_all", "in_some", "alone"]].to_numpy()[0]
            colours: list[Any] = [GREY, (colour, 0.45), colour]
            ax.barh(place, parts, 0.4, left=parts.cumsum() - parts, color=colours)
            some = f"{parts[1]:,} partly, " if len(groups) > 2 else ""
            text = f"{short(name, 22)}: {parts[0]:,} shared, {some}{parts[2]:,} its own"
            ax.text(0, place - 0.27, text, va="bottom", size=9.5)
        ax.set(xlabel="Words (grey: in all the dictionaries)", yticks=[])
        ax.set_ylim(len(groups) - 0.6, -0.7)
        ax.spines["left"].set_visible(False)
        ax.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        ax.xaxis.set_major_formatter("{x:,.0f}")
    return ax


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
    shown = rows.head(_MOST_LEADERS)
    width = WIDE if dictionary is None else NARROW
    with canvas(ax, width, 1 + 0.24 * len(shown), f"Bars of {label.lower()} by word") as ax:
        bars = ax.barh(range(len(shown)), shown[value].to_numpy(float), 0.72, color=colour)
        notes = [(note or f"{{{value}:,}}").format_map(row) for row in shown.to_dict("records")]
        ax.bar_label(bars, notes, padding=3, size=9, color=MUTED)
        ax.set_yticks(range(len(shown)), list(shown["word"]))
        # Room for the longest note beside the longest bar.
        spare = 1 - 0.075 * (max(map(len, notes)) + 1) / (
            width - 0.3 - 0.1 * len(shown["word"].iloc[0])
        )
        ax.set(xlim=(0, (frame[value].max() or 1) / max(spare, 0.3)), ylim=(len(shown) - 0.4, -0.6))
        more = f"\n({len(rows) - len(shown):,} more are in the table)" * (len(rows) > len(shown))
        ax.set(xlabel=label + more, xticks=[])
        ax.set_title(short(name, 22))
        ax.spines["bottom"].set_visible(False)
        ax.tick_params(axis="y", length=0)
    return ax


def histogram(
    frame: pd.DataFrame, word: str, dictionary: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw `rank_targets`: how many targets have each mean par, with one word marked."""
    name, colour, rows = panel(frame, dictionary)
    with canvas(ax, NARROW, 2.7, f"Histogram of targets by mean par, with {word} marked") as ax:
        bins = np.histogram_bin_edges(frame["mean_par"], 40)
        ax.stairs(*np.histogram(rows["mean_par"], bins), fill=True, color=colour)
        ax.margins(y=0.16)
        for mean in rows["mean_par"][rows["word"] == word]:
            ax.axvline(mean, color=INK, linewidth=1)
            side = 1 if mean < bins.mean() else -1
            ax.annotate(
                f"{word} {mean:.2f}",
                (mean, 1),
                (4 * side, -2),
                ("data", "axes fraction"),
                "offset points",
                ha="left" if side > 0 else "right",
                va="top",
            )
        ax.set_title(short(name, 22))
        _label(ax, "Mean par to the target", "Targets")
    return ax


def timeline(frame: pd.DataFrame, window: int = 28, ax: Axes | None = None) -> Axes:
    """Draw `puzzles.history`: each day's par, and its mean over a moving window."""
    with canvas(ax, WIDE, 2.9, "Dots of each day's par, with a moving mean") as ax:
        days = pd.to_datetime(frame["date"])
        entries: dict[str, Artist] = {}
        (entries["one puzzle"],) = ax.plot(days, frame["par"], "o", color=GREY, markersize=3)
        if len(frame) > window:
            means = frame["par"].rolling(window).mean()
            (entries[f"mean of the last {window}"],) = ax.plot(days, means, color=INK)
        margin = pd.Timedelta(days=4)
        ax.set(xlim=(days.min() - margin, days.max() + margin))
        locator = mdates.AutoDateLocator(minticks=3, maxticks=7)  # type: ignore[no-untyped-call]
        ax.xaxis.set_major_locator(locator)
        ax.xaxis.set_major_formatter(mdates.ConciseDateFormatter(locator, show_offset=False))  # type: ignore[no-untyped-call]
        _label(ax, "Date", "The game's par")
        legend(ax, entries, room=70)
    return ax
