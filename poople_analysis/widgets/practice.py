"""A round to practise on, with a hint, undo and a review."""

import random

import anywidget
import ipywidgets as widgets

from ..errors import PoopleError
from ..graph import Ladder, ParTable
from ..play import daily
from ..play.rounds import review
from ..prose import count, listed
from ..spelling import typed_word
from ..study import Study
from .parts import alert, buttons, paragraphs, row


class _MoveBox(anywidget.AnyWidget):  # type: ignore[misc]
    """Sends its word on Enter, and on nothing else.

    It empties itself at once, since the kernel would do that only after the next word had begun.
    """

    _esm = """
    export default { render({ model, el }) {
      el.innerHTML = `<label class="jupyter-widgets widget-inline-hbox widget-text">
        <span class="widget-label">Next word</span><input type="text" spellcheck="false"></label>`;
      el.querySelector("input").onkeydown = ({ key, isComposing, target }) => {
        if (key !== "Enter" || isComposing || !target.value.trim()) return;
        model.send({ word: target.value });
        target.value = "";
      };
      // Anywhere else, the next word's letters would be Jupyter's shortcuts.
      const refocus = ({ target }) => {
        const practice = target.closest("button")?.closest(".poople-practice");
        if (practice?.contains(el)) el.querySelector("input").focus();
      };
      document.addEventListener("click", refocus, true);
      return () => document.removeEventListener("click", refocus, true);
    } };
    """


class Practice(widgets.VBox):  # type: ignore[misc]
    """Play today's puzzle in the game's dictionary, or a random word in the study's first."""

    def __init__(self, study: Study, seed: int | None = None) -> None:
        self._own = self._pars = study.edited
        self._random = random.Random(seed)
        self._title = ""
        self.words: list[str] = []
        self._starts: dict[int, list[str]] = {}
        dictionary = self._own.graph.dictionary
        everyday = [word for word in dictionary.everyday() if self._own.par(word)]
        pars = dict(zip(dictionary, self._own.distances.tolist(), strict=True))
        for word in everyday or dictionary.suggestible(word for word in pars if pars[word] > 0):
            self._starts.setdefault(pars[word], []).append(word)

        usual = min(sorted(self._starts), key=lambda par: abs(par - 5), default=None)
        self.par = widgets.Dropdown(
            options=sorted(self._starts), value=usual, description="Par", layout={"width": "15em"}
        )
        self.message, self.board, move = widgets.HTML(), widgets.HTML(), _MoveBox()
        move.on_msg(lambda _, content, __: self.play(content["word"]))
        actions = {
            "Random word": self._start_random,
            "Today's puzzle": self._start_today,
            "Hint": self._hint,
            "Undo": self._undo,
        }
        self.buttons = buttons(actions, self.message)
        made = list(self.buttons.values())
        super().__init__([row(self.par, *made[:2]), self.board, row(move, *made[2:]), self.message])
        self.add_class("poople-practice")
        self.board.value = paragraphs("Choose a random word or today's puzzle.")

    def play(self, typed: str) -> None:
        """Make a move, or show why it is none."""
        try:
            word = typed_word(typed, alphabet=self._pars.graph.dictionary.alphabet)
            self._move_to([*self._round(), word])
            self.message.value = ""
        except PoopleError as error:
            self.message.value = alert(error)

    def _start_random(self) -> None:
        if not self._starts:
            raise PoopleError(f"No word of {self._own.name} leads to {self._own.target}.")
        self._begin(self._own, self._random.choice(self._starts[self.par.value]), "Practice")

    def _start_today(self) -> None:
        puzzle = daily.load_calendar().on(daily.day_at())
        self._begin(Study("poople").baseline, puzzle.start, f"Poople #{puzzle.number}")

    def _begin(self, pars: ParTable, start: str, title: str) -> None:
        self._pars = pars
        self._title = f"{title}: {start} to {pars.target} in {pars.name}, par {pars.par(start)}."
        self._move_to([start])

    def _round(self) -> list[str]:
        if not self.words:
            raise PoopleError("Choose a random word or today's puzzle first.")
        return self.words

    def _hint(self) -> None:
        way_on = self._pars.advised(self._round()[-1]) or ()
        self.message.value = paragraphs(
            f"Try {way_on[1]}." if len(way_on) > 1 else "The round is over."
        )

    def _undo(self) -> None:
        if len(self.words) < 2:
            raise PoopleError("There is no move to undo.")
        self._move_to(self.words[:-1])

    def _move_to(self, words: list[str]) -> None:
        played = review(self._pars, words)  # raises, and so changes nothing, at what is no move
        if played.refusal:
            # Every legal move, since the review's own advice would give the best one away.
            graph = self._pars.graph
            legal = listed(graph.dictionary.suggestible(graph.neighbours(words[-2])), 30, "or")
            raise PoopleError(
                f"{words[-1]} is not in {self._pars.name}. From {words[-2]} you can play {legal}."
            )
        self.words, lines = words, [f"{count(len(played.moves), 'move')} so far."]
        if played.is_finished:
            lines = [
                f"Done in {played.verdict}",
                *(str(move) for move in played.moves if move.cost or move.leaves_known),
            ]
        self.board.value = paragraphs(self._title, Ladder(words), *lines)
