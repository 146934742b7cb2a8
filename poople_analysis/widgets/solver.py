"""Two words in, and their shortest ladders out, a page at a time."""

from functools import lru_cache
from itertools import islice
from pathlib import Path

import ipywidgets as widgets

from .. import plots
from ..dictionaries.catalog import available_dictionaries
from ..dictionaries.files import file_name, is_file, real_path
from ..dictionaries.loading import load
from ..graph import ParTable, WordGraph
from ..page.markup import image
from ..play.lookup import describe_start, fairness, require_word
from ..plots.layouts import ladder_layout
from ..spelling import length_of
from ..study import Study
from .parts import buttons, guarded, paragraphs, row

_PAGE = 6
_NOT_LISTS = (".ipynb", ".py", ".html", ".png", ".svg")


class Solver(widgets.VBox):  # type: ignore[misc]
    """Choose a dictionary or a file in this folder, and type two words."""

    def __init__(self, study: Study) -> None:
        self._study, self._first, self._routes = study, 0, 0
        # An edited list comes from the first one's file.
        self._sources = dict(zip(study.names, [*study.sources, study.sources[0]], strict=False))
        self._graph = lru_cache(maxsize=4)(self._load_graph)
        self.dictionary = widgets.Dropdown(
            options=self._choices(), value=study.edited.name, description="Dictionary"
        )
        # These answer each key. If they waited for the focus to leave, a click on Next would turn
        # the page of a word whose first page had not been seen.
        self.start, self.target = (
            widgets.Text(value, description=label, layout={"width": "15em"})
            for label, value in (("From", _example(study.edited)), ("To", study.target))
        )
        self.message, self.result = widgets.HTML(), widgets.HTML()
        actions = {
            "Look for files": self._look_for_files,
            "Previous ladders": lambda: self._turn(-_PAGE),
            "Next ladders": lambda: self._turn(_PAGE),
        }
        self.buttons = buttons(actions, self.message)
        look, *paging = self.buttons.values()
        choices, words = row(self.dictionary, look), row(self.start, self.target, *paging)
        super().__init__([choices, words, self.message, self.result])
        self.add_class("poople-solver")

        solve = guarded(lambda: self._show(0), self.message)
        for control in (self.dictionary, self.start, self.target):
            control.observe(solve, "value")
        solve()

    def _choices(self) -> list[str]:
        files = (path for path in sorted(Path().glob("[!.]*")) if path.suffix not in _NOT_LISTS)
        names = [file_name(path) for path in files if path.is_file()]
        return list(dict.fromkeys([*self._study.names, *available_dictionaries(), *names]))

    def _look_for_files(self) -> None:
        chosen, choices = self.dictionary.value, self._choices()
        new = [name for name in choices if name not in self.dictionary.options]
        self._graph.cache_clear()
        with self.dictionary.hold_trait_notifications():
            self.dictionary.options = choices
        self.dictionary.value = next(name for name in [*new, chosen, *choices] if name in choices)
        self._show(0)

    def _load_graph(self, name: str, length: int, _version: object) -> WordGraph:
        study = self._study
        if name in study.names and length == study.length:
            return WordGraph(study.again(study.sources).dictionaries[study.names.index(name)])
        return WordGraph(load(self._sources.get(name, name), length, study.options))

    def _pars(self) -> ParTable:
        """Return the chosen list's table, from its file as that is now."""
        name = self.dictionary.value
        source = self._sources.get(name, name)
        status = real_path(source).stat() if is_file(source) else None
        version = status and (status.st_mtime_ns, status.st_size)
        return self._graph(name, length_of(self.target.value, "target"), version).pars(
            self.target.value
        )

    def _turn(self, step: int) -> None:
        # The buttons are never disabled, since that would drop clicks and the keyboard's focus.
        self._show(self._first + step if 0 <= self._first + step < self._routes else self._first)

    def _show(self, first: int) -> None:
        html, self._first, self._routes = "", first, 0
        try:
            html = self._answer()
        finally:
            self.result.value = html

    def _answer(self) -> str:
        typed = [control.value for control in (self.start, self.target) if control.value.strip()]
        if len(typed) < 2 or length_of(typed[0]) != length_of(typed[1], "target"):
            return paragraphs("Type two words of one length.")
        pars, first = self._pars(), self._first
        start = require_word(pars, self.start.value)
        parts: list[object] = [*describe_start(pars, start)]
        self._routes = pars.routes(start)
        ladders = list(islice(pars.ladders(start), first, first + _PAGE))
        order = "the most familiar first" if pars.graph.dictionary.usage else "alphabetically"
        title = f"Ladders {first + 1:,} to {first + len(ladders):,} of {self._routes:,}, {order}:"
        if self._routes > 1:
            parts.append(title)
        html = paragraphs(*parts, *ladders, *fairness(pars, start))
        if len(ladders) > 1 and (diagram := plots.layers(ladder_layout(ladders))):
            html += image(diagram, title)
        return html


def _example(pars: ParTable) -> str:
    """Return an everyday start with several ladders, or failing that the farthest word."""
    layer = set(pars.graph.spell(pars.layers[:6][-1]))
    words = (word for word in pars.graph.dictionary.everyday() if word in layer)
    farthest = pars.graph.words[pars.layers[-1][0]]
    return min(words, key=lambda word: abs(pars.routes(word) - 10), default=farthest)
