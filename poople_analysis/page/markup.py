"""Ladders and plots as HTML. Styles are inline, so each stands alone."""

import base64
from collections.abc import Sequence
from html import escape

from IPython.core.getipython import get_ipython
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..graph import Ladder
from ..plots.style import to_svg
from ..spelling import letters

MOST_TILED = 60
_PIXELS_AN_INCH = 108
# JupyterLab would otherwise typeset whatever lies between two dollar signs.
NO_MATHS = "tex2jax_ignore mathjax_ignore"

_LADDER = "display:flex;flex-wrap:wrap;gap:.5em 1.1em;margin:.5em 0 .9em;font-size:.92em"
_TILE = (
    "display:inline-block;width:1.55em;line-height:1.55em;margin:1px;border-radius:3px;"
    "text-align:center;font-family:system-ui,sans-serif;font-weight:600;color:#22201c;background:"
)


def show_ladders_as_tiles() -> None:
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.formatters["text/html"].for_type(Ladder, tiles)


def image(plot: Axes | Figure, title: str) -> str:
    """Return a plot as a self-contained HTML image, with alt text."""
    figure = plot.get_figure(root=True)
    assert figure is not None
    names = [ax.get_title().replace(r"\$", "$").strip() for ax in figure.axes]
    alt = ". ".join(filter(None, [str(figure.get_label()), *names, title]))
    width, height = (round(inches * _PIXELS_AN_INCH) for inches in figure.get_size_inches())
    source = f"data:image/svg+xml;base64,{base64.b64encode(to_svg(figure).encode()).decode()}"
    size = f'width={width} height={height} style="max-width:100%;height:auto"'
    return f'<img alt="{escape(alt)}" {size} src="{source}">'


def tiles(words: Sequence[str]) -> str:
    """Return a ladder as HTML letter tiles, with each changed letter marked."""
    words, hidden, drawn = words[:MOST_TILED], len(words) - MOST_TILED, []
    for before, word in zip([*words[:1], *words], words, strict=False):
        spans = "".join(
            f'<span style="{_TILE}#ece8df">{escape(new)}</span>'
            if new == old
            else f'<mark style="{_TILE}#f3c04e;box-shadow:0 2px #7a5410">{escape(new)}</mark>'
            for old, new in zip(letters(before), letters(word), strict=True)
        )
        drawn.append(f'<span style="white-space:nowrap">{spans}</span>')
    if hidden > 0:
        drawn.append(f"<span>and {hidden:,} more</span>")
    return (
        f'<div dir="auto" role="img" aria-label="{escape(" ".join(words))}" '
        f'style="{_LADDER}">{"".join(drawn)}</div>'
    )
