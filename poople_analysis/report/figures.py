"""A figure as an SVG file that stands alone, with its title, its key and its source."""

import base64
import re
import textwrap
from html import escape

_PANEL = re.compile(r'width=(\d+) height=(\d+) [^>]*?src="data:image/svg\+xml;base64,([^"]+)"')
_MARGIN, _WIDEST = 14, 1200
_MUTED = 'fill="#6b665c"'


def standalone(html: str, title: str, terms: list[str], notes: list[str]) -> bytes:
    """Return the panels in a figure's HTML as one picture, between its terms and some notes."""
    panels = [
        (int(w), int(h), base64.b64decode(data).decode()) for w, h, data in _PANEL.findall(html)
    ]
    width = max(420, *(w for w, _, _ in panels), min(_WIDEST, sum(w for w, _, _ in panels)))
    parts, top = _lines(" ".join(terms), 11, _MUTED, 0, width)
    heading, top = _lines(title, 16, 'font-weight="bold" fill="#22201c"', top - 8, width)
    parts += heading
    left, bottom = 0, top
    for panel_width, height, svg in panels:
        if left + panel_width > width:
            left, top = 0, bottom
        place = f'x="{_MARGIN + left}" y="{top}" width="{panel_width}" height="{height}"'
        parts.append(
            re.sub(r'width="[^"]*" height="[^"]*"', place, svg[svg.index("<svg") :], count=1)
        )
        left, bottom = left + panel_width, max(bottom, top + height)
    for note in notes:
        lines, bottom = _lines(note, 11, _MUTED, bottom, width)
        parts, bottom = parts + lines, bottom - _MARGIN + 3
    bottom += _MARGIN
    width += 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom}" '
        f'viewBox="0 0 {width} {bottom}" font-family="sans-serif">\n'
        f"<title>{escape(title)}</title>\n"
        f'<rect width="100%" height="100%" fill="white"/>\n{"".join(parts)}</svg>\n'
    ).encode()


def _lines(text: str, size: int, style: str, top: int, width: int) -> tuple[list[str], int]:
    """Return text wrapped to a width, and where the space below it starts."""
    lines, step = textwrap.wrap(text, int(width / size / 0.62), break_on_hyphens=False), size + 5
    style += f' x="{_MARGIN}" font-size="{size}"'
    return [
        f'<text y="{top + n * step}" {style}>{escape(line)}</text>\n'
        for n, line in enumerate(lines, 1)
    ], top + len(lines) * step + _MARGIN
