"""Two words in, and their shortest ladders out, a page at a time."""

from functools import lru_cache
from itertools import islice
from pathlib import Path

import ipywidgets as widgets

from .. import plots
from ..dictionaries.catalog import available_dictionaries
from ..dictionaries.loading import file_name, load
from ..graph import ParTable, WordGraph
from ..page.markup import image
from ..play.lookup import describe_start, fairness, require_word
from ..plots.layouts import ladder_layout
from ..spelling import letters, typed_word
from ..study import Study
from .parts import buttons, guarded, paragraphs, row

_PAGE = 6
_NOT_LISTS = (".ipynb", ".py", ".html", ".png", ".svg")


class Solver(widgets.VBox):  # type: ignore[misc]
    """Choose a dictionary or a file in this folder, and type two words."""

    def __init__(self, study: Study) -> None:
        self._study, self._first = study, 0
        self._graph = lru_cache(maxsize=4)(self._load_graph)
        self.dictionary = widgets.Dropdown(
            options=self._choices(), value=study.edited.name, description="Dictionary"
        )
        self.start, self.target = (
            widgets.Text(
                value, description=label, continuous_update=False, layout={"width": "15em"}
            )
            for label, value in (("From", _example(study.edited)), ("To", study.target))
        )
        self.message, self.result = widgets.HTML(), widgets.HTML()
        actions = {
            "Look for files": self._look_for_files,
            "Previous ladders": lambda: self._show(self._first - _PAGE),
            "Next ladders": lambda: self._show(self._first + _PAGE),
        }
        self.buttons = buttons(actions, self.message)
        look, *self._paging = self.buttons.values()
        choices, words = row(self.dictionary, look), row(self.start, self.target, *self._paging)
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

    def _load_graph(self, name: str, length: int) -> WordGraph:
        study = self._study
        if name in study.names and length == study.length:
            return study.tables[study.names.index(name)].graph
        sources = dict(zip(study.names, [*study.sources, study.sources[0]], strict=False))
        return WordGraph(load(sources.get(name, name), length, study.options))

    def _show(self, first: int) -> None:
        self.result.value = ""
        for button in self._paging:
            button.disabled = True
        if not self.start.value.strip() or not self.target.value.strip():
            return
        target = typed_word(self.target.value, "target")
        pars = self._graph(self.dictionary.value, len(letters(target))).pars(target)
        start = require_word(pars, self.start.value)
        html, routes = paragraphs(*describe_start(pars, start)), pars.routes(start)
        self._first = first = first if 0 <= first < routes else 0
        if ladders := list(islice(pars.ladders(start), first, first + _PAGE)):
            order = "the most familiar first" if pars.graph.dictionary.usage else "alphabetically"
            title = f"Ladders {first + 1:,} to {first + len(ladders):,} of {routes:,}, {order}:"
            html += paragraphs(*[title] * (routes > 1), *ladders, *fairness(pars, start))
            if len(ladders) > 1 and (diagram := plots.layers(ladder_layout(ladders))):
                html += image(diagram, title)
        self.result.value = html
        self._paging[0].disabled, self._paging[1].disabled = not first, first + _PAGE >= routes


def _example(pars: ParTable) -> str:
    """Return an everyday start with several ladders, or failing that the farthest word."""
    layer = set(pars.graph.spell(pars.layers[:6][-1]))
    words = (word for word in pars.graph.dictionary.everyday() if word in layer)
    farthest = pars.graph.words[pars.layers[-1][0]]
    return min(words, key=lambda word: abs(pars.routes(word) - 10), default=farthest)
