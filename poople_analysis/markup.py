"""How the package's objects look in a notebook. Styles are inline, so each stands alone."""

from collections.abc import Mapping, Sequence
from html import escape

from .spelling import letters

# JupyterLab would otherwise typeset whatever lies between two dollar signs.
NO_MATHS = "tex2jax_ignore mathjax_ignore"

_LADDER = "display:flex;flex-wrap:wrap;gap:.5em 1.1em;margin:.5em 0 .9em;font-size:.92em"
_TILE = (
    "display:inline-block;width:1.55em;line-height:1.55em;margin:1px;border-radius:3px;"
    "text-align:center;font-family:system-ui,sans-serif;font-weight:600;color:#22201c;background:"
)


def summary(title: str, facts: Mapping[str, object]) -> str:
    """Return a titled table of facts as HTML."""
    rows = "".join(
        f'<tr><th style="text-align:left">{escape(name)}</th><td style="text-align:left">'
        f"{escape(f'{value:,}' if isinstance(value, int) else str(value))}</td></tr>"
        for name, value in facts.items()
    )
    return f'<div class="{NO_MATHS}"><strong>{escape(title)}</strong><table>{rows}</table></div>'


def tiles(words: Sequence[str]) -> str:
    """Return a ladder as HTML letter tiles, with each changed letter marked."""
    drawn = []
    for before, word in zip([*words[:1], *words], words, strict=False):
        spans = "".join(
            f'<span style="{_TILE}#ece8df">{escape(new)}</span>'
            if new == old
            else f'<mark style="{_TILE}#f3c04e;box-shadow:0 2px #7a5410">{escape(new)}</mark>'
            for old, new in zip(letters(before), letters(word), strict=True)
        )
        drawn.append(f'<span style="white-space:nowrap">{spans}</span>')
    return (
        f'<div role="img" aria-label="{escape(" ".join(words))}" '
        f'style="{_LADDER}">{"".join(drawn)}</div>'
    )
