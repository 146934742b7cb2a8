"""A round to practise on, with a hint, undo and a review."""

import random

import ipywidgets as widgets

from .. import daily, markup
from ..dictionaries.bundled import everyday
from ..errors import PoopleError
from ..pars import ParTable
from ..prose import count
from ..rounds import review
from ..spelling import typed_word
from ..study import Study
from .parts import guarded, paragraph, row, word_box


class Practice(widgets.VBox):  # type: ignore[misc]
    """Play today's puzzle in the game's dictionary, or an everyday word in the study's baseline."""

    def __init__(self, study: Study, seed: int | None = None) -> None:
        self._baseline = self._pars = study.baseline
        self._random = random.Random(seed)
        self._title = ""
        self.words: list[str] = []
        self._starts: dict[int, list[str]] = {}
        for word in everyday(self._pars.graph.words):
            if par := self._pars.par(word):
                self._starts.setdefault(par, []).append(word)

        usual = min(sorted(self._starts), key=lambda par: abs(par - 5), default=None)
        self.par = widgets.Dropdown(
            options=sorted(self._starts), value=usual, description="Par", layout={"width": "15em"}
        )
        self.move = word_box("Next word")
        self.message, self.board = widgets.HTML(), widgets.HTML()
        actions = {
            "Random word": self._start_random,
            "Today's puzzle": self._start_today,
            "Hint": self._hint,
            "Undo": self._undo,
        }
        self.buttons = {label: widgets.Button(description=label) for label in actions}
        for label, action in actions.items():
            self.buttons[label].on_click(guarded(action, self.message))
        play = guarded(self._play, self.message)
        self.move.observe(lambda change: change["new"] and play(), "value")
        buttons = list(self.buttons.values())
        starting, playing = row(self.par, *buttons[:2]), row(self.move, *buttons[2:])
        super().__init__([starting, self.board, playing, self.message])
        self.add_class("poople-practice")
        self.board.value = paragraph("Choose a random word or today's puzzle.")

    def _start_random(self) -> None:
        if not self._starts:
            raise PoopleError(f"{self._baseline.name} has no everyday English word to start from.")
        self._begin(self._baseline, self._random.choice(self._starts[self.par.value]), "Practice")

    def _start_today(self) -> None:
        puzzle = daily.puzzle(daily.number_at())
        self._begin(
            Study("poople", daily.TARGET).baseline, puzzle.start, f"Poople #{puzzle.number}"
        )

    def _begin(self, pars: ParTable, start: str, title: str) -> None:
        self._pars = pars
        self._title = f"{title}: {start} to {pars.target} in {pars.name}, par {pars.par(start)}."
        self._move_to([start])

    def _require_round(self) -> None:
        if not self.words:
            raise PoopleError("Choose a random word or today's puzzle first.")

    def _play(self) -> None:
        typed, self.move.value = self.move.value, ""
        self._require_round()
        self._move_to([*self.words, typed_word(typed)])

    def _hint(self) -> None:
        self._require_round()
        way_on = self._pars.ladder(self.words[-1]) or ()
        hint = f"Try {way_on[1]}." if len(way_on) > 1 else "The round is over."
        self.message.value = paragraph(hint)

    def _undo(self) -> None:
        if len(self.words) < 2:
            raise PoopleError("There is no move to undo.")
        self._move_to(self.words[:-1])

    def _move_to(self, words: list[str]) -> None:
        played = review(self._pars, words)  # raises, and so changes nothing, at an illegal move
        self.words = words
        lines = [f"{count(len(played.moves), 'move')} so far."]
        if played.is_finished:
            lines = [
                f"Done in {played.verdict}",
                *(str(move) for move in played.moves if move.cost),
            ]
        html = paragraph(self._title) + markup.tiles(self.words) + "".join(map(paragraph, lines))
        self.board.value = html
