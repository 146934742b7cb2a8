"""The Page that a notebook writes to.

Each output carries a note in its metadata, under "poople", from which a report collects its
findings and CSV files. A notebook therefore needs no output folder, and runs the same anywhere.
"""

import base64
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .. import markup
from ..dictionaries.dictionary import Dictionary
from ..errors import PoopleError
from ..plots.style import COLOURS, to_svg
from ..prose import count
from . import tables

_STYLES = Path(__file__).parent / "outputs.css"
_PIXELS_AN_INCH = 108


class Page:
    """Shows sentences, tables and figures about some dictionaries.

    Text is never read as HTML or Markdown. Its one mark is `backticks`, for a dictionary's name or
    a command. Displaying the page itself names the dictionaries.
    """

    def __init__(self, dictionaries: Sequence[Dictionary], note: str = "", top: int = 20) -> None:
        if type(top) is not int or top < 1:
            raise PoopleError(f"top must be a whole number from 1, not {top!r}.")
        self._dictionaries, self._note, self._top = dictionaries, note, top
        self._colours = {each.name: c for each, c in zip(dictionaries, COLOURS, strict=False)}
        names = sorted(self._colours, key=len, reverse=True)
        self._marks = re.compile(f"`({'|'.join([*map(re.escape, names), '[^`]+'])})`")

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, object]]:
        names = "".join(
            f"<li>{self._name(each.name)} {escape(each.title)} ({count(len(each), 'word')})</li>"
            for each in self._dictionaries
        )
        note = f"<p class=note>{self._text(self._note)}</p>" if self._note else ""
        style = f"<style>{_STYLES.read_text(encoding='utf-8')}</style>"
        html = style + _wrap(f"<ul class=key>{names}</ul>{note}")
        plain = ", ".join(self._colours)
        return {"text/html": html, "text/plain": plain}, {"poople": {"kind": "key"}}

    def retitle(self, title: str) -> None:
        """Give the report's page another title than the notebook's first heading."""
        _show("", title, kind="title", title=title)

    def say(self, text: str) -> None:
        """Show a paragraph."""
        _show(f"<p>{self._text(text)}</p>", text, kind="text")

    def answer(self, answer: str, detail: str = "") -> None:
        """Show the answer to a heading's question, in bold, and what backs it."""
        self._state(answer, detail, "answer")

    def finding(self, answer: str, detail: str = "") -> None:
        """Show an answer that also goes on the report's index, beside the next figure."""
        self._state(answer, detail, "finding")

    def does_not_apply(self, answer: str, detail: str = "") -> None:
        """Say why the rest of the notebook has nothing to show. The report's page ends here."""
        self._state(answer, detail, "end")

    def ladder(self, ladder: Sequence[str], caption: str) -> None:
        """Show a ladder as letter tiles."""
        html = f"<p class=note>{self._text(caption)}</p>{markup.tiles(ladder)}"
        _show(html, " ".join(ladder), kind="ladder")

    def figure(self, plots: Axes | Figure | Sequence[Axes], title: str) -> None:
        """Show a plot, or several side by side, under a title that states what they show."""
        drawn = plots if isinstance(plots, Sequence) else [plots]
        images = "".join(image(plot, title.replace("`", "")) for plot in drawn)
        if images:
            caption = f"<figcaption>{self._text(title)}</figcaption>"
            _show(
                f"<figure>{caption}<div class=panels>{images}</div></figure>", title, kind="figure"
            )

    def table(
        self,
        frame: pd.DataFrame,
        name: str,
        title: str,
        *,
        top: bool = False,
        columns: Sequence[str] | None = None,
        shown: pd.DataFrame | None = None,
        by: str = "dictionary",
    ) -> None:
        """Show a table, if it has rows; a report saves the whole frame as `name`.csv.

        The column `by` splits it into tables side by side. `top` shows the page's top ranks, ties
        included; `columns` and `shown` pick other columns and rows to show.
        """
        visible = frame if shown is None else shown
        if top:
            visible = visible[visible["rank"].le(self._top).fillna(False).astype(bool)]
            title += f" (top {self._top}, with ties)" * (len(visible) < len(frame))
        if columns is not None:
            visible = visible[[*visible.columns.intersection([by]), *columns]]
        html = ""
        if len(visible):
            panels = "".join(f"<div>{part}</div>" for part in self._parts(visible, by))
            caption = f"<figcaption>{self._text(title)}</figcaption>"
            html = f"<figure>{caption}<div class=tables>{panels}</div></figure>"
        _save(frame, name, html, "Full CSV" if html else "")

    def data(self, frame: pd.DataFrame, name: str) -> None:
        """Offer the numbers behind a figure as `name`.csv, without showing them again."""
        _save(frame, name, "", "The chart's numbers as CSV")

    def _parts(self, frame: pd.DataFrame, by: str) -> list[str]:
        if by not in frame or frame[by].is_unique:
            return [tables.to_html(frame, self._name, len(frame))]
        label = self._name if by == "dictionary" else self._text
        most = int(frame[by].value_counts().max())
        return [
            f"<p>{label(str(name))}</p>" + tables.to_html(rows.drop(columns=by), self._name, most)
            for name, rows in frame.groupby(by, observed=True, sort=False)
        ]

    def _state(self, answer: str, detail: str, kind: str) -> None:
        html = f"<p><strong>{self._text(answer)}</strong> {self._text(detail)}</p>"
        _show(html, f"{answer} {detail}".strip(), kind=kind, answer=answer, detail=detail)

    def _name(self, name: str) -> str:
        if name not in self._colours:
            return f"<code>{escape(name)}</code>"
        return f'<span class=name style="border-color:{self._colours[name]}">{escape(name)}</span>'

    def _text(self, text: str) -> str:
        parts = enumerate(self._marks.split(text))
        return "".join(self._name(part) if place % 2 else escape(part) for place, part in parts)


def image(plot: Axes | Figure, title: str) -> str:
    """Return a plot as a self-contained HTML image, with alt text."""
    figure = plot.get_figure(root=True)
    assert figure is not None
    names = [ax.get_title("left") for ax in figure.axes]
    alt = ". ".join(filter(None, [str(figure.get_label()), *names, title]))
    width, height = (round(inches * _PIXELS_AN_INCH) for inches in figure.get_size_inches())
    source = f"data:image/svg+xml;base64,{base64.b64encode(to_svg(figure).encode()).decode()}"
    size = f'width={width} height={height} style="max-width:100%;height:auto"'
    return f'<img alt="{escape(alt)}" {size} src="{source}">'


def _save(frame: pd.DataFrame, name: str, html: str, link: str) -> None:
    rows = count(len(frame), "row")
    _show(
        html,
        rows,
        kind="table",
        name=name,
        link=link and f"{link}, {rows}",
        csv=tables.to_csv(frame),
    )


def _wrap(html: str) -> str:
    return f'<div class="poople {markup.NO_MATHS}">{html}</div>' if html else "<span hidden></span>"


def _show(html: str, plain: str, **note: Any) -> None:
    display({"text/html": _wrap(html), "text/plain": plain}, raw=True, metadata={"poople": note})
