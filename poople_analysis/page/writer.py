"""The Page that a notebook writes to.

Each output carries a note in its metadata, under "poople", from which a report collects its
findings and CSV files. A notebook therefore needs no output folder, and runs the same anywhere.
"""

import json
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import chain, islice
from typing import Any, NoReturn

import pandas as pd
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..commands import as_html
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.edits import as_list
from ..errors import as_parameters, require_whole, wait_for_queued_cells
from ..graph import ParTable
from ..plots.style import COLOURS, names_in
from ..prose import count
from ..resources import PAGE_FILES, table_script
from ..study import Study
from . import markup, tables
from .sentences import fill
from .terms import HEADINGS, explanations, terms_in

_STYLES = PAGE_FILES / "outputs.css"
_MOST_ROWS_OF_A_FINDING = 100
# Some browsers never send afterprint, and in some print() returns at once. So there is no timer.
_PRINT_SECTION = (
    'const { classList } = this.closest("section"), done = () => classList.remove("printing"); '
    'for (const event of ["afterprint", "pointerdown", "keydown"]) '
    "window.addEventListener(event, done, { once: true }); "
    'classList.add("printing"); print();'
)
Rows = pd.DataFrame | str


class Page:
    """Shows sentences, tables and figures about a Study, or about some dictionaries.

    Text is never read as HTML or Markdown. Its one mark is `backticks`, for a dictionary's name or
    a command. Displaying the page itself names the dictionaries.
    """

    def __init__(
        self, dictionaries: Study | Sequence[Dictionary], note: str = "", top: int = 20
    ) -> None:
        require_whole("top", top)
        self._about: dict[str, Any] = {"target": None}
        self._edited = ""
        if isinstance(dictionaries, Study):
            self._about = {"target": dictionaries.target, "dictionaries": dictionaries.names}
            self._edited = dictionaries.names[-1] if dictionaries.edit else ""
            note, dictionaries = note or dictionaries.note, dictionaries.dictionaries
        self._dictionaries, self._note, self._top = dictionaries, note, top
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
        _show(f"<script>{table_script()}</script>", "", kind="script")
        notes = filter(None, [self._note, *self._about_capitals()])
        note = "".join(f"<p class=note>{self._html(each)}</p>" for each in notes)
        html = f"<style>{_STYLES.read_text('utf-8')}</style><ul class=key>{names}</ul>{note}"
        titles = {each.name: each.title for each in self._dictionaries}
        _show(html, ", ".join(self._colours), kind="key", titles=titles, **self._about)

    def _about_capitals(self) -> Iterator[str]:
        """Names can decide a result."""
        marked = {each: each.capitalised for each in self._dictionaries}
        if any(self._about["target"] in words for words in marked.values()):
            return  # the option would drop the target
        for each, words in marked.items():
            if len(words) >= 0.1 * len(each):
                yield (
                    f"In `{each.name}`, {len(words):,} of the {len(each):,} words are written with "
                    "a capital. If those are names, leave them out with `--lowercase-only`."
                )

    def retitle(self, title: str) -> None:
        """In a report, put this in place of the heading above: the page's, or a section's."""
        _show("", title, kind="title", title=title)

    def say(self, rows: Rows, template: str = "", **options: Any) -> None:
        """Show a paragraph: some text, or a sentence for each dictionary, as `answer` makes it."""
        if text := " ".join(filter(None, self._sentences(rows, template, "", **options))):
            _show(f"<p>{self._html(text)}</p>", self._in_notebook(text), kind="text")

    def explain(self, *terms: str) -> None:
        """Show what some of the terms in `terms.TERMS` mean, ahead of their first use."""
        if text := " ".join(self._explanations([*terms])):
            _show(f"<p class=terms>{self._html(text)}</p>", self._plain(text), kind="terms")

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
        """Show an answer that also goes on the index: beside the next figure, unless `minor`.

        Its rows are saved for a sweep to read, or else those of the option `saved`.
        """
        self._state("minor" if minor else "finding", rows, template, detail, **options)

    def does_not_apply(self, answer: str, detail: str = "") -> NoReturn:
        """Say why the rest of the notebook has nothing to show, and end the run."""
        self._state("end", answer, detail, "")
        # IPython would go on to explain how to quit it.
        warnings.filterwarnings("ignore", "To exit: use")
        # This stops Run All, and papermill takes it for a clean end.
        end = SystemExit(0)
        end.add_note("The notebook ends here, and nothing went wrong.")
        wait_for_queued_cells()
        raise end

    def ladder(self, ladder: Sequence[str] | None, caption: str) -> None:
        """Show a ladder, if there is one, as letter tiles."""
        if ladder:
            html = f"<p class=note>{self._html(caption)}</p>{markup.tiles(ladder)}"
            _show(html, " ".join(ladder[: markup.MOST_TILED]), kind="ladder")

    def figure(
        self,
        plots: Axes | Figure | Sequence[Axes] | None,
        title: str,
        key: str = "",
        source: str = "",
    ) -> None:
        """Show a plot, or several side by side, under a title and above its key.

        None shows nothing. A report saves it with its terms, its key and its dictionaries. `source`
        names any other list that it rests on.
        """
        title = self._dated(title)
        drawn = [plot for plot in (plots if isinstance(plots, Sequence) else [plots]) if plot]
        if not drawn:
            return
        names = [name for plot in drawn for name in names_in(plot, self._colours)]
        names += self._marks.findall(title)
        names = [name for name in self._colours if name in names] or [self._dictionaries[0].name]
        images = "".join(markup.image(plot, self._plain(title)) for plot in drawn)
        html = f"<figcaption>{self._html(title)}</figcaption><div class=panels>{images}</div>"
        if key:
            html += f"<p class=key-line>{self._html(key)}</p>"
        labels = [f"{ax.get_xlabel()} {ax.get_ylabel()}" for ax in drawn if isinstance(ax, Axes)]
        note = {"of": names, "key": [self._plain(key)], "sources": [source] if source else []}
        terms = self._terms(" ".join([title, key, *labels]))
        _show(f"<figure>{html}</figure>", self._plain(title), kind="figure", terms=terms, **note)

    def _explanations(self, terms: list[str]) -> list[str]:
        target = self._about["target"]
        return explanations(terms, target, self._dictionaries[0].known) if target else []

    def _terms(self, text: str) -> dict[str, str]:
        """Return the explanations, plain and as HTML, for text that may be read out of its page."""
        return {self._plain(line): self._html(line) for line in self._explanations(terms_in(text))}

    def table(
        self,
        frame: pd.DataFrame,
        name: str,
        title: str,
        *,
        top: int | None = None,
        columns: Sequence[str] | None = None,
        labels: dict[str, str] | None = None,
        private: bool = False,
        has_words: bool = True,
        left_out: str = "",
        dashes: dict[str, str] | None = None,
    ) -> None:
        """Show a table, or say that it has no rows; a report saves the whole frame as `name`.csv.

        It has `top` rows a page; in print, the first of those with the last one's ties. `columns`
        picks those to show, and `labels` gives some a plainer heading. A public report keeps only
        the top of a `private` table, and always keeps the CSV file unless it `has_words`.
        `left_out` is a sentence on any rows that the frame lacks, and stands alone if it lacks them
        all. `dashes` says what a dash means in some columns, and is shown if they have one.
        """
        frame, top, title = _flat(frame), self._top if top is None else top, self._dated(title)
        require_whole("top", top)
        if frame.empty:
            note = self._html(left_out or f"{title}: none.")
            self._save(frame, name, f"<p class=note>{note}</p>", "", is_whole=True)
            return
        shown = frame[[*frame.columns.intersection(["dictionary"]), *columns]] if columns else frame
        shown = shown.rename(columns=HEADINGS | (labels or {}))
        parts = [("", shown)]
        if "dictionary" in frame and not frame["dictionary"].is_unique:
            groups = shown.groupby("dictionary", observed=True, sort=False)
            parts = [
                (f"<p>{self._html(self._dated(f'`{n}`'))}</p>", rows.drop(columns="dictionary"))
                for n, rows in groups
            ]
        html, opened = "", 0
        for label, rows in parts:
            # A row for each dictionary is no ranking, and is never cut.
            if "dictionary" in rows:
                places = [1] * len(rows)
            else:
                ranks = frame["rank"][rows.index] if "rank" in frame else None
                places = tables.opening_ranks(len(rows), ranks, top)
            html += (
                f"<div>{label}{tables.to_html(rows, places, top, name + label, self._name)}</div>"
            )
            opened += len(places)
        html = f"<figcaption>{self._html(title)}</figcaption><div class=tables>{html}</div>"
        notes = [text for key, text in (dashes or {}).items() if tables.has_dashes(frame[key])]
        if note := " ".join(filter(None, [*notes, left_out])):
            html += f"<p class=note>{self._html(note)}</p>"
        html = f"<figure>{html}</figure><script>window.poopleTables?.()</script>"
        flags = {"is_whole": opened == len(frame), "private": private, "has_words": has_words}
        self._save(frame, name, html, "The table as CSV", **flags)

    def preview(self, frame: pd.DataFrame, rows: int = 10) -> pd.DataFrame:
        """Return a frame's first rows, for a cell to end in, but none with a word to avoid."""
        avoided = frozenset[str]().union(*(each.avoided for each in self._dictionaries))
        cells = (chain(*map(as_list, row)) for row in frame.itertuples())
        places = (place for place, row in enumerate(cells) if avoided.isdisjoint(map(str, row)))
        return frame.iloc[list(islice(places, rows))]

    def print_button(self, label: str) -> None:
        """In a report, offer to print this section by itself."""
        _show(
            f'<button class=print onclick="{escape(_PRINT_SECTION)}">{escape(label)}</button>',
            "",
            kind="print",
        )

    def data(self, frame: pd.DataFrame, name: str) -> None:
        """Offer the numbers behind a figure as `name`.csv, without showing them again."""
        if len(frame := _flat(frame)):
            self._save(frame, name, "", "Its numbers as CSV", is_whole="word" not in frame)

    def _save(self, frame: pd.DataFrame, name: str, html: str, link: str, **note: bool) -> None:
        # Counts whose terms ask for credit stay out of a CSV file, which cannot carry it.
        if any(each.given_usage and each.given_usage.credit for each in self._dictionaries):
            frame = frame.drop(columns="usage", errors="ignore")
        rows, csv = count(len(frame), "row"), tables.to_csv(frame)
        _show(html, rows, kind="table", name=name, link=link and f"{link}, {rows}", csv=csv, **note)

    def _sentences(
        self,
        rows: Rows,
        template: str,
        detail: str,
        otherwise: str = "",
        among: Iterable[ParTable] | None = None,
        **fields: Any,
    ) -> list[str]:
        if isinstance(rows, str):
            return [rows, template, detail]
        fields = {"subject": self._dictionaries[0].name, "target": self._about["target"]} | fields
        names = self._colours if among is None else [pars.name for pars in among]
        sentences: list[str] = []
        for name, columns in _by_dictionary(_flat(rows), list(names)):
            own = {k: v.get(name) if isinstance(v, dict) else v for k, v in fields.items()}
            values = {key: [v] for key, v in (own | {"dictionary": name}).items()} | columns
            if sentence := fill(template if values["rows"][0] else otherwise, values):
                is_first = not sentences and values["rows"][0]
                sentences += [sentence, fill(detail, values) if is_first else ""]
        return sentences

    def _state(self, kind: str, rows: Rows, template: str, detail: str, **options: Any) -> None:
        saved = options.pop("saved", rows)
        if not (sentences := self._sentences(rows, template, detail, **options)):
            return
        answer, rest = sentences[0], " ".join(filter(None, sentences[1:]))
        note: dict[str, Any] = {"detail": self._plain(rest)}
        if kind != "answer" or f"`{self._edited}`" not in rest:
            answer = self._dated(answer)
        if kind in ("finding", "minor"):
            behind = pd.DataFrame() if isinstance(saved, str) else _flat(saved)
            records = behind[:_MOST_ROWS_OF_A_FINDING].to_json(orient="records", date_format="iso")
            note |= {"rows": json.loads(records), "terms": self._terms(f"{answer} {rest}")}
            note["answer_html"] = self._html(answer)
        html = f"<p><strong>{self._html(answer)}</strong> {self._html(rest)}</p>"
        plain = self._in_notebook(f"{answer} {rest}".strip())
        _show(html, plain, kind=kind, answer=self._plain(answer), **note)

    def _dated(self, headline: str) -> str:
        """Beside an edit, a line about the subject alone must not pass for the edit's result."""
        if not self._edited or f"`{self._edited}`" in headline:
            return headline
        subject = f"`{self._dictionaries[0].name}`"
        return headline.replace(subject, f"{subject} (before the edit)", 1)

    def _name(self, name: str) -> str:
        if name not in self._colours and name.startswith("-"):
            # A report puts the option back.
            return f'<span data-option="{escape(name)}">{escape(as_parameters(name))}</span>'
        if name not in self._colours:
            return f"<code>{as_html(name)}</code>"
        return f'<span class=name style="border-color:{self._colours[name]}">{escape(name)}</span>'

    def _html(self, text: str) -> str:
        parts = enumerate(self._marks.split(text))
        return "".join(self._name(part) if place % 2 else escape(part) for place, part in parts)

    def _plain(self, text: str) -> str:
        return self._marks.sub(r"\1", text)

    def _in_notebook(self, text: str) -> str:
        """Return plain text with each option as a parameter. A whole command stays as it is."""
        return self._marks.sub(lambda m: as_parameters(m[1]) if m[1][0] == "-" else m[1], text)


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


def _show(html: str, plain: str, **note: Any) -> None:
    html = f'<div class="poople {markup.NO_MATHS}">{html}</div>' if html else "<span hidden></span>"
    display({"text/html": html, "text/plain": plain}, raw=True, metadata={"poople": note})
