"""Settle a notebook's parameters into par tables: one for each dictionary, the baseline first."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from .dictionaries.account import Account, NoWordsError
from .dictionaries.catalog import CATALOG, defaults
from .dictionaries.dictionary import (
    Dictionary,
    Source,
    catalog_name,
    load_dictionary,
)
from .dictionaries.suggestions import close_words, not_a_word
from .errors import PoopleError
from .graph import WordGraph
from .pars import ParTable
from .prose import listed, printable
from .spelling import letters, typed_word

if TYPE_CHECKING:
    import pandas as pd

# One for each colour that colour-blind readers can tell apart.
MOST_DICTIONARIES = 7


class Study:
    """Dictionaries side by side, for one target. It iterates over their par tables.

    `dictionaries` is a list, or one name or path; None means the game's and Scrabble's. With `add`
    or `remove`, the edited baseline joins as the last. Raises PoopleError for a bad parameter.

    >>> study = Study("common", "POOP", add="POOD")
    >>> study.names
    ['common', 'common +POOD']
    """

    def __init__(
        self,
        dictionaries: Source | Sequence[Source] | None = None,
        target: str = "POOP",
        add: str | Sequence[str] | None = (),
        remove: str | Sequence[str] | None = (),
        column: str | int | None = None,
        lowercase_only: bool = False,
    ) -> None:
        self.target = typed_word(target, "target")
        self.length = len(letters(self.target))
        self.note = ""
        if dictionaries is None or dictionaries in ([], ()):
            dictionaries, self.note = defaults("poople", "scrabble")
        self.sources: list[Source] = (
            list(dictionaries) if isinstance(dictionaries, list | tuple) else [dictionaries]  # type: ignore[list-item]
        )
        self.added, self.removed = _words(add, "word to add"), _words(remove, "word to remove")
        if len(self.sources) + bool(self.added or self.removed) > MOST_DICTIONARIES:
            raise PoopleError(f"A report takes at most {MOST_DICTIONARIES} dictionaries.")
        if not isinstance(lowercase_only, bool):
            raise PoopleError(f"lowercase_only must be True or False, not {lowercase_only!r}.")
        self.column, self.lowercase_only = column, lowercase_only
        self._load = partial(load_dictionary, column=column, lowercase_only=lowercase_only)
        self.dictionaries = [self._load(source, self.length) for source in self.sources]
        _name_apart(self.dictionaries, self.sources)
        self._check_target()
        if self.added or self.removed:
            self.dictionaries.append(self._edited(self.dictionaries[0]))

    @property
    def names(self) -> list[str]:
        return [dictionary.name for dictionary in self.dictionaries]

    @cached_property
    def tables(self) -> list[ParTable]:
        return [WordGraph(dictionary).pars(self.target) for dictionary in self.dictionaries]

    @property
    def baseline(self) -> ParTable:
        return self.tables[0]

    @property
    def others(self) -> list[ParTable]:
        return self.tables[1:]

    def __iter__(self) -> Iterator[ParTable]:
        return iter(self.tables)

    @cached_property
    def unpruned(self) -> ParTable | None:
        """The table of `poople-full`, if it is fetched and `poople` is in the study."""
        if "poople" not in self.names or not CATALOG["poople-full"].is_available:
            return None
        return WordGraph(load_dictionary("poople-full", self.length)).pars(self.target)

    def dictionary(self, name: str, length: int) -> Dictionary | None:
        """Return the study's dictionary of that name at any word length, or None if it has none."""
        if name not in self.names:
            return None
        place = self.names.index(name)
        if length == self.length:
            return self.dictionaries[place]
        return self._load(self.sources[place if place < len(self.sources) else 0], length)

    def missing_from(self, pars: ParTable) -> list[str]:
        """Return the words that the study's dictionaries have and this table lacks."""
        return sorted(set[str]().union(*self.dictionaries).difference(pars.graph))

    def each(
        self, analyse: Callable[[ParTable], "pd.DataFrame"], among: Iterable[ParTable] | None = None
    ) -> "pd.DataFrame":
        """Return the analysis of each table (or of those in `among`), with a dictionary column.

        The column is categorical in the study's order, which gives each dictionary its colour.
        """
        import pandas as pd

        tables = self.tables if among is None else list(among)
        frames = [analyse(pars) for pars in tables]
        names = [pars.name for pars, frame in zip(tables, frames, strict=True) for _ in frame.index]
        joined = pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()
        known = dict.fromkeys([*self.names, *(pars.name for pars in tables)])
        joined.insert(0, "dictionary", pd.Series(names, dtype=pd.CategoricalDtype(list(known))))
        return joined

    def game_baseline(self) -> tuple[str | None, str]:
        """Return the game's dictionary if a lone one can be compared with it, or else why not."""
        (name,), _ = defaults("poople")
        try:
            game = load_dictionary(name, self.length)
        except NoWordsError:
            return None, f"`{name}`, the usual baseline, has no {self.length}-letter words."
        if game.words == self.dictionaries[0].words:
            same = "is" if name == self.names[0] else f"has the same words as `{name}`,"
            return None, f"`{self.names[0]}` {same} the usual baseline."
        if self.target not in game:
            return None, f"`{name}`, the usual baseline, does not have {self.target}."
        return name, f"Only `{self.names[0]}` was given."

    def _check_target(self) -> None:
        if lacking := [each.name for each in self.dictionaries if self.target not in each]:
            shared = sorted(set(self.dictionaries[0]).intersection(*self.dictionaries[1:]))
            way_out = (
                f"Pick a target such as {close_words(self.target, shared)}."
                if shared
                else "No word is in all these dictionaries, so report on them one at a time."
            )
            raise PoopleError(f"The target {self.target} is not in {listed(lacking)}. {way_out}")

    def _edited(self, baseline: Dictionary) -> Dictionary:
        for word in self.added:
            if word in baseline:
                raise PoopleError(f"Cannot add {word}: it is already in {baseline.name}.")
            if len(letters(word)) != self.length:
                raise PoopleError(
                    f"Cannot add it: {not_a_word(word, baseline.name, baseline.words)}"
                )
        for word in self.removed:
            if word == self.target:
                raise PoopleError(f"Cannot remove {word}: it is the target.")
            if word not in baseline:
                problem = not_a_word(word, baseline.name, baseline.words)
                raise PoopleError(f"Cannot remove it: {problem}")
        edits = [*(f"+{word}" for word in self.added), *(f"-{word}" for word in self.removed)]
        words = {*baseline, *self.added}.difference(self.removed)
        return Dictionary(
            f"{baseline.name} {' '.join(edits) if len(edits) < 4 else '(edited)'}",
            words,
            Account(f"an edit of {baseline.name}", 0, len(words), len(words), 0, 0, {}),
            f"{baseline.name} with {listed(edits, most=20)}",
            baseline.terms,
        )


def _words(value: object, role: str) -> list[str]:
    """Return the words of a list, or of one text that separates them with commas or spaces."""
    items = [] if value is None else value if isinstance(value, list | tuple | set) else [value]
    parts = [re.findall(r"[^,\s]+", item) if isinstance(item, str) else [item] for item in items]
    return sorted({typed_word(word, role) for part in parts for word in part})


def _name_apart(dictionaries: Sequence[Dictionary], sources: Sequence[Source]) -> None:
    """Rename files that share a name after their folders, and number what still repeats."""
    paths = {
        place: Path(os.path.abspath(source)).parts[1:]  # noqa: PTH100 (links keep their names)
        for place, source in enumerate(sources)
        if not catalog_name(source)
    }
    for place, parts in paths.items():
        rivals = [other for other in paths.values() if other != parts]
        depth = 1
        while any(other[-depth:] == parts[-depth:] for other in rivals):
            depth += 1
        if depth > 1:
            dictionaries[place].name = printable("/".join(parts[-depth:]))
    seen: Counter[str] = Counter()
    for dictionary in dictionaries:
        seen[name := dictionary.name] += 1
        if seen[name] > 1:
            dictionary.name = f"{name} ({seen[name]})"
