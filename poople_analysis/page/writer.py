"""The Page that a notebook writes to.

Each output carries a note in its metadata, under "poople", from which a report collects its
findings and CSV files. A notebook therefore needs no output folder, and runs the same anywhere.
"""

import json
import os
import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

import pandas as pd
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..dictionaries.dictionary import Dictionary
from ..dictionaries.readings import VARIABLE
from ..errors import PoopleError
from ..graph import ParTable
from ..plots.style import COLOURS
from ..prose import count
from ..resources import PAGE_FILES, table_script
from ..study import Study
from . import markup, tables
from .sentences import fill
from .stopping import stop_notebook

_STYLES = PAGE_FILES / "outputs.css"
_MOST_ROWS_OF_A_FINDING = 100
Rows = pd.DataFrame | str


class Page:
    """Shows sentences, tables and figures about a Study, or about some dictionaries.

    Text is never read as HTML or Markdown. Its one mark is `backticks`, for a dictionary's name or
    a command. Displaying the page itself names the dictionaries.
    """

    def __init__(
        self, dictionaries: Study | Sequence[Dictionary], note: str = "", top: int = 20
    ) -> None:
        self._about: dict[str, Any] = {"target": None}
        if isinstance(dictionaries, Study):
            self._about = {"target": dictionaries.target, "dictionaries": dictionaries.names}
            note, dictionaries = note or dictionaries.note, dictionaries.dictionaries
        self._dictionaries, self._note, self._top = dictionaries, note, _checked(top)
        self._colours = {each.name: c for each, c in zip(dictionaries, COLOURS, strict=False)}
        self._about.setdefault("dictionaries", list(self._colours))
        names = sorted(self._colours, key=len, reverse=True)
        self._marks = re.compile(f"`({'|'.join([*map(re.escape, names), '[^`]+'])})`")
        markup.show_ladders_as_tiles()

    def _ipython_display_(self) -> None:
        names = "".join(
            f"<li>{self._name(each.name)} {escape(each.title)} ({count(len(each), 'word')})</li>"
            for each in self._dictionaries
        )
        if VARIABLE not in os.environ:  # a report's pages share one copy
            _show(f"<script>{table_script()}</script>", "", kind="script")
        note = f"<p class=note>{self._html(self._note)}</p>" if self._note else ""
        html = f"<style>{_STYLES.read_text('utf-8')}</style><ul class=key>{names}</ul>{note}"
        titles = {each.name: each.title for each in self._dictionaries}
        _show(html, ", ".join(self._colours), kind="key", titles=titles, **self._about)

    def retitle(self, title: str) -> None:
        """Give the report's page another title than the notebook's first heading."""
        _show("", title, kind="title", title=title)

    def say(self, text: str) -> None:
        """Show a paragraph."""
        _show(f"<p>{self._html(text)}</p>", self._plain(text), kind="text")

    def answer(self, rows: Rows, template: str = "", detail: str = "", **options: Any) -> None:
        """Show a sentence for each dictionary in `rows`: the first in bold, with its `detail`.

        `otherwise` is the template for a dictionary with no rows, of all or of those `among` some
        tables. Other options are fields: one value, or a dict by dictionary. Given text in place of
        rows, this shows that text in bold and the next after it.
        """
        self._state("answer", rows, template, detail, **options)

    def finding(
        self, rows: Rows, template: str = "", detail: str = "", minor: bool = False, **options: Any
    ) -> None:
        """Show an answer that also goes on the index: beside the next figure, unless `minor`."""
        self._state("minor" if minor else "finding", rows, template, detail, **options)

    def does_not_apply(self, answer: str, detail: str = "") -> None:
        """Say why the rest of the notebook has nothing to show, and stop it. End a cell with it."""
        self._state("end", answer, detail, "")
        stop_notebook()

    def ladder(self, ladder: Sequence[str] | None, caption: str) -> None:
        """Show a ladder, if there is one, as letter tiles."""
        if ladder:
            html = f"<p class=note>{self._html(caption)}</p>{markup.tiles(ladder)}"
            _show(html, " ".join(ladder[: markup.MOST_TILED]), kind="ladder")

    def figure(self, plots: Axes | Figure | Sequence[Axes] | None, title: str) -> None:
        """Show a plot, or several side by side, under a title. None shows nothing."""
        drawn = plots if isinstance(plots, Sequence) else [plots]
        if images := "".join(markup.image(plot, self._plain(title)) for plot in drawn if plot):
            caption = f"<figcaption>{self._html(title)}</figcaption>"
            html = f"<figure>{caption}<div class=panels>{images}</div></figure>"
            _show(html, self._plain(title), kind="figure")

    def table(
        self,
        frame: pd.DataFrame,
        name: str,
        title: str,
        *,
        top: int | bool | None = None,
        columns: Sequence[str] | None = None,
        private: bool = False,
    ) -> None:
        """Show a table, if it has rows; a report saves the whole frame as `name`.csv.

        It opens on its `top` ranks with their ties, or on that many rows if it has no ranks.
        `columns` picks those to show. A public report keeps only the top of a `private` table.
        """
        frame = _flat(frame)
        most = self._top if top is None or isinstance(top, bool) else _checked(top)
        shown = frame[[*frame.columns.intersection(["dictionary"]), *columns]] if columns else frame
        parts = [("", shown)]
        if "dictionary" in frame and not frame["dictionary"].is_unique:
            groups = shown.groupby("dictionary", observed=True)
            parts = [
                (f"<p>{self._name(str(n))}</p>", rows.drop(columns="dictionary"))
                for n, rows in groups
            ]
        html, opened = "", 0
        for label, rows in parts if len(frame) else []:
            ranks = frame["rank"][rows.index] if "rank" in frame else None
            opening = min(most, len(rows)) if ranks is None else int(ranks.le(most).sum())
            opening = max(1, min(opening, max(most, tables.MOST_OPEN_ROWS)))
            opening = len(rows) if "dictionary" in rows and len(rows) < 9 else opening
            html += f"<div>{label}{tables.to_html(rows, opening, self._name)}</div>"
            opened += opening
        if html:
            html = f"<figcaption>{self._html(title)}</figcaption><div class=tables>{html}</div>"
            html = f"<figure>{html}</figure><script>window.poopleTables?.()</script>"
        link, private = ("The table as CSV", private) if html else ("", False)
        _save(frame, name, html, link, is_whole=opened == len(frame), private=private)

    def data(self, frame: pd.DataFrame, name: str) -> None:
        """Offer the numbers behind a figure as `name`.csv, without showing them again."""
        if len(frame := _flat(frame)):
            _save(frame, name, "", "Its numbers as CSV", is_whole="word" not in frame)

    def _state(
        self,
        kind: str,
        rows: Rows,
        template: str,
        detail: str,
        otherwise: str = "",
        among: Iterable[ParTable] | None = None,
        **fields: Any,
    ) -> None:
        if isinstance(rows, str):
            sentences, rows = [rows, template, detail], pd.DataFrame()
        else:
            rows = _flat(rows)
            fields = {
                "subject": self._dictionaries[0].name,
                "target": self._about["target"],
            } | fields
            names = self._colours if among is None else [pars.name for pars in among]
            groups = _by_dictionary(rows, list(names))
            sentences = []
            for name, columns in groups:
                own = {k: v.get(name) if isinstance(v, dict) else v for k, v in fields.items()}
                values = {key: [v] for key, v in (own | {"dictionary": name}).items()} | columns
                if sentence := fill(template if values["rows"][0] else otherwise, values):
                    is_first = not sentences and values["rows"][0]
                    sentences += [sentence, fill(detail, values) if is_first else ""]
        if sentences:
            answer, rest = sentences[0], " ".join(filter(None, sentences[1:]))
            html = f"<p><strong>{self._html(answer)}</strong> {self._html(rest)}</p>"
            note = {"answer": self._plain(answer), "detail": self._plain(rest)}
            if kind in ("finding", "minor"):
                behind = rows[:_MOST_ROWS_OF_A_FINDING].to_json(orient="records", date_format="iso")
                note["rows"] = json.loads(behind)
            _show(html, self._plain(f"{answer} {rest}".strip()), kind=kind, **note)

    def _name(self, name: str) -> str:
        if name not in self._colours:
            return f"<code>{escape(name)}</code>"
        return f'<span class=name style="border-color:{self._colours[name]}">{escape(name)}</span>'

    def _html(self, text: str) -> str:
        parts = enumerate(self._marks.split(text))
        return "".join(self._name(part) if place % 2 else escape(part) for place, part in parts)

    def _plain(self, text: str) -> str:
        return self._marks.sub(r"\1", text)


def _checked(top: int) -> int:
    if type(top) is not int or top < 1:
        raise PoopleError(f"top must be a whole number from 1, not {top!r}.")
    return top


def _flat(frame: pd.DataFrame) -> pd.DataFrame:
    """Return the frame with an index that means something, such as a group-by's, as columns."""
    frame = frame.to_frame() if isinstance(frame, pd.Series) else frame
    is_idle = not any(frame.index.names) and pd.api.types.is_integer_dtype(frame.index)
    return frame.reset_index(drop=is_idle or bool(set(frame.index.names) & set(frame.columns)))


def _by_dictionary(rows: pd.DataFrame, names: list[str]) -> list[tuple[str, dict[str, list[Any]]]]:
    """Return each dictionary's rows as plain columns, and their number as `rows`."""
    columns = {
        str(key): each.astype(object).where(each.notna(), None).tolist()
        for key, each in rows.items()
    }
    owners = columns.get("dictionary")
    groups = []
    for name in dict.fromkeys([*names, *owners]) if owners is not None else [""]:
        places = [n for n in range(len(rows)) if owners is None or owners[n] == name]
        own = {key: [each[n] for n in places] for key, each in columns.items() if places}
        groups.append((name, own | {"rows": [len(places)]}))
    return groups


def _save(frame: pd.DataFrame, name: str, html: str, link: str, **note: bool) -> None:
    rows, csv = count(len(frame), "row"), tables.to_csv(frame)
    _show(html, rows, kind="table", name=name, link=link and f"{link}, {rows}", csv=csv, **note)


def _show(html: str, plain: str, **note: Any) -> None:
    html = f'<div class="poople {markup.NO_MATHS}">{html}</div>' if html else "<span hidden></span>"
    display({"text/html": html, "text/plain": plain}, raw=True, metadata={"poople": note})
