"""Two words in, every shortest ladder out, as one diagram."""

from functools import lru_cache

import ipywidgets as widgets

from .. import markup, plots
from ..analysis.layouts import ladder_layout
from ..dictionaries.bundled import everyday
from ..dictionaries.catalog import available_dictionaries
from ..dictionaries.dictionary import load_dictionary, parse_dictionary
from ..graph import WordGraph
from ..page.writer import image
from ..pars import ParTable
from ..prose import printable
from ..rounds import describe_start, require_word
from ..spelling import letters, typed_word
from ..study import Study
from .parts import guarded, paragraph, row, word_box


class Solver(widgets.VBox):  # type: ignore[misc]
    """Choose a dictionary or upload a file, and type two words."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._uploads: dict[str, bytes] = {}
        self._graph = lru_cache(maxsize=4)(self._load_graph)
        names = dict.fromkeys([*study.names, *available_dictionaries()])
        self.dictionary = widgets.Dropdown(options=list(names), description="Dictionary")
        self.upload = widgets.FileUpload(description="Upload a list")
        self.start = word_box("From", _example(study.baseline))
        self.target = word_box("To", study.target)
        self.message, self.result = widgets.HTML(), widgets.HTML()
        choices, words = row(self.dictionary, self.upload), row(self.start, self.target)
        super().__init__([choices, words, self.message, self.result])
        self.add_class("poople-solver")

        self._refresh = guarded(self._solve, self.message)
        for control in (self.dictionary, self.start, self.target):
            control.observe(self._refresh, "value")
        self.upload.observe(self._take_upload, "value")
        self._refresh()

    def _take_upload(self, _: object) -> None:
        for file in self.upload.value:
            name = f"{printable(file['name'])} (uploaded)"
            self._uploads[name] = bytes(file["content"])
            self._graph.cache_clear()
            # Listing and choosing the file would each solve again, and a repeat upload not at all.
            self.dictionary.unobserve(self._refresh, "value")
            self.dictionary.options = list(dict.fromkeys([*self.dictionary.options, name]))
            self.dictionary.value = name
            self.dictionary.observe(self._refresh, "value")
            self._refresh()

    def _load_graph(self, name: str, length: int) -> WordGraph:
        if name in self._uploads:
            file_name = name.removesuffix(" (uploaded)")
            options = self._study.column, self._study.lowercase_only
            return WordGraph(parse_dictionary(self._uploads[name], file_name, length, *options))
        return WordGraph(self._study.dictionary(name, length) or load_dictionary(name, length))

    def _solve(self) -> None:
        self.result.value = ""
        if not self.start.value.strip() or not self.target.value.strip():
            return
        target = typed_word(self.target.value, "target")
        pars = self._graph(self.dictionary.value, len(letters(target))).pars(target)
        start = require_word(pars, self.start.value)
        html = "".join(map(paragraph, describe_start(pars, start)))
        if ladder := pars.ladder(start):
            layout = ladder_layout(pars, start)
            best = "first in the alphabet" if pars.graph.usage is None else "most familiar"
            drawn = layout.attrs["routes"]
            part = f" To stay readable, it draws {drawn:,} of them." * (drawn < pars.routes(start))
            title = f"The diagram marks the {best} ladder.{part}"
            html += markup.tiles(ladder) + paragraph(title) + image(plots.layers(layout), title)
        self.result.value = html


def _example(pars: ParTable) -> str:
    """Return an everyday start with several ladders, or failing that the farthest word."""
    words = everyday(pars.graph.spell(pars.layers[:6][-1]))
    farthest = pars.graph.words[pars.layers[-1][0]]
    return min(words, key=lambda word: abs(pars.routes(word) - 10), default=farthest)
