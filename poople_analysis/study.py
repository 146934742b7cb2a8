"""Settle a notebook's parameters into par tables: one for each dictionary, the subject first.

The rules for which other lists join a study are here too, and nowhere else.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .commands import option_words, quoted
from .dictionaries.account import NoWordsError
from .dictionaries.catalog import CATALOG, available_dictionaries, defaults
from .dictionaries.dictionary import SAME_LANGUAGE, Dictionary
from .dictionaries.edits import Words, as_list, edit, given_words
from .dictionaries.files import Source
from .dictionaries.loading import Tell, load
from .dictionaries.readers.entries import FileOptions
from .dictionaries.suggestions import close_words, not_a_word
from .dictionaries.vocabulary import Vocabulary, require_one_language, with_vocabulary
from .errors import PoopleError, blaming
from .graph import ParTable, WordGraph
from .prose import listed, printable
from .spelling import length_of, letters, typed_word

if TYPE_CHECKING:
    import pandas as pd

# One for each colour that colour-blind readers can tell apart.
MOST_DICTIONARIES = 7


class Study:
    """Dictionaries side by side, for one target. It iterates over their par tables.

    `dictionaries` is a list, or one name or path; None means the game's and Scrabble's. The first
    is the subject. With `add` or `remove`, its edited copy joins as the last. The other arguments
    are `load_dictionary`'s; `tell` gets a line on how each file was read.
    Raises PoopleError for a bad parameter.

    >>> Study("common", "POOP", add="POOD").names
    ['common', 'common +POOD']
    """

    def __init__(
        self,
        dictionaries: Source | Sequence[Source] | None = None,
        target: str = "POOP",
        add: Words = (),
        remove: Words = (),
        column: str | int | None = None,
        lowercase_only: bool = False,
        known: Source | None = None,
        usage: Source | None = None,
        usage_column: str | int | None = None,
        avoid: Words = (),
        *,
        tell: Tell = str,
    ) -> None:
        self.length = length_of(target, "target")
        self.options = FileOptions(column, lowercase_only)
        self._vocabulary = Vocabulary(known, usage, usage_column, avoid)
        self.sources: list[Source] = as_list(dictionaries)
        self.note = ""
        if not self.sources:
            names, self.note = defaults("poople", "scrabble", length=self.length)
            self.sources = [*names]
        if len(self.sources) + bool(add or remove) > MOST_DICTIONARIES:
            raise PoopleError(
                f"A report takes at most {MOST_DICTIONARIES} dictionaries, an edit included."
            )
        self._settings: dict[str, Any] = {"target": target, "add": add, "remove": remove}
        self._settings |= {"column": column, "lowercase_only": lowercase_only}
        self._settings |= self._vocabulary._asdict()
        with blaming("dictionaries"):
            loaded = [load(source, self.length, self.options, tell) for source in self.sources]
        self.given = _named_apart(loaded, self.sources)
        self.target = typed_word(target, "target", self.given[0].alphabet)
        self._check_target()
        self.edit = edit(self.given[0], add, remove, self.target, self.options, tell)
        subject, *others = self.given + ([self.edit.dictionary] if self.edit else [])
        self.dictionaries = [with_vocabulary(subject, self._vocabulary, self.options, tell)]
        require_one_language(self.dictionaries[0])
        self.dictionaries += map(self.with_vocabulary, others)
        self.names = [dictionary.name for dictionary in self.dictionaries]

    def with_vocabulary(self, dictionary: Dictionary) -> Dictionary:
        """Return any dictionary with this study's usage, known words and words to avoid."""
        return with_vocabulary(dictionary, self._vocabulary, self.options)

    def again(self, dictionaries: Source | Sequence[Source] | None, **changes: Any) -> "Study":
        """Return the study with other dictionaries or arguments, and each file as it is now."""
        return Study(dictionaries, **self._settings | changes)

    def with_game(self, calendar: Source | None = None) -> "Study":
        """Return the study with the game's list beside a lone one in the same language.

        A `calendar` of one's own makes it another game, and then nothing joins.
        """
        if len(self.given) > 1 or calendar or self.dictionaries[0].language not in ("", "en"):
            return self
        subject, ((name,), _) = self.given[0], defaults("poople", length=self.length)
        try:
            game = load(name, self.length)
        except NoWordsError:
            return self
        is_akin = subject.overlap(game.words) >= SAME_LANGUAGE
        if is_akin and self.target in game and game.words != subject.words:
            return self.again([*self.sources, name])
        return self

    @cached_property
    def tables(self) -> list[ParTable]:
        return [WordGraph(dictionary).pars(self.target) for dictionary in self.dictionaries]

    @property
    def baseline(self) -> ParTable:
        """The subject's table, which the others are measured against."""
        return self.tables[0]

    @property
    def rivals(self) -> list[ParTable]:
        """The other lists' tables, without the subject's edited copy."""
        return self.tables[1 : len(self.given)]

    @property
    def edited(self) -> ParTable:
        """The subject's table after the edit, or as it is if there is none."""
        return self.tables[len(self.given) if self.edit else 0]

    def __iter__(self) -> Iterator[ParTable]:
        return iter(self.tables)

    @cached_property
    def unpruned(self) -> Dictionary | None:
        """Poople's list from before it dropped words, if Poople's is the subject."""
        if self.given[0].catalog != "poople" or not CATALOG["poople-full"].is_available:
            return None
        return self.with_vocabulary(load("poople-full", self.length))

    def with_unpruned(self) -> "Study":
        """Return the study with `unpruned` as one more dictionary, where there is such a list."""
        if not self.unpruned or self.unpruned.name in self.names:
            return self
        wider = copy(self)
        wider.dictionaries = [*self.dictionaries, self.unpruned]
        wider.tables = [*self.tables, WordGraph(self.unpruned).pars(self.target)]
        return wider

    @cached_property
    def _spare(self) -> Dictionary | None:
        """`large`, to lend words to an English list that has only the game's beside it."""
        beside = [each.catalog for each in self.given[1:]]
        is_lone = beside in ([], ["poople"], ["common"]) and self.given[0].catalog != "large"
        if is_lone and self.dictionaries[0].is_english:
            with suppress(NoWordsError):
                return load("large", self.length)
        return None

    def donors(self, pars: ParTable) -> list[Dictionary]:
        """Return the lists whose words a table is tried with."""
        edited = self.edited.graph.dictionary if self.edit else None
        lists = filter(None, [*self.dictionaries, self._spare])
        return [each for each in lists if each not in (pars.graph.dictionary, edited)]

    @property
    def shown(self) -> list[Dictionary]:
        """Every list whose words a page may show: the study's own, and any that join it."""
        joining = filter(None, [self.unpruned, self._spare])
        return self.dictionaries + [each for each in joining if each.name not in self.names]

    def missing_from(self, pars: ParTable) -> list[str]:
        """Return the words that a table's donors have and it lacks, in its own spelling."""
        words = pars.graph.dictionary.spelt(chain(*self.donors(pars)))
        return sorted(set(words).difference(pars.graph))

    def each(
        self, analyse: Callable[[ParTable], "pd.DataFrame"], among: Iterable[ParTable] | None = None
    ) -> "pd.DataFrame":
        """Return the analysis of each table (or of those in `among`), with a dictionary column.

        The column is categorical in the study's order, which gives each dictionary its colour.
        """
        import pandas as pd

        tables = self.tables if among is None else list(among)
        frames = [analyse(pars) for pars in tables]
        if not frames:
            # A list of the target alone still shows which columns there would be.
            alone = replace(self.dictionaries[0], words=(self.target,), given_usage=None)
            frames = [analyse(WordGraph(alone).pars(self.target))[:0]]
        names = list(dict.fromkeys(pars.name for pars in [*self.tables, *tables]))
        places = pd.Index([names.index(pars.name) for pars in tables or [self.baseline]])
        codes = places.repeat([len(frame) for frame in frames])
        joined = pd.concat(frames, ignore_index=True)
        joined.insert(0, "dictionary", pd.Series(pd.Categorical.from_codes(codes, pd.Index(names))))
        return joined

    def command(self, name: str, *more: object, **options: object) -> str:
        """Return a `poople` command about the subject, with every setting of this study."""
        given = {"dictionaries": self.sources[0]} | self._settings
        if not given["known"] and not given["usage"]:
            given["known"] = "core"
        return quoted(["poople", name, *option_words(given | options), *more])

    def words_to_keep(self, keep: Words, tell: Tell = str) -> list[str]:
        """Return the words that mending must not remove: those given, and those of the edit."""
        typed, filed = given_words(keep, "keep", self.edited.graph.dictionary, self.options, tell)
        return [*typed, *filed, *(self.edit.added if self.edit else [])]

    def listed_word(self, typed: str) -> str:
        """Return a typed word as the lists spell it. Raises PoopleError if none of them has it."""
        word = typed_word(typed, alphabet=self.dictionaries[0].alphabet)
        if not any(word in each for each in self.dictionaries):
            raise PoopleError(not_a_word(word, self.dictionaries[0]))
        return word

    @blaming("target")
    def _check_target(self) -> None:
        if lacking := [each.name for each in self.given if self.target not in each]:
            shared = set(self.given[0]).intersection(*self.given[1:])
            is_english = all(each.is_english for each in self.given)
            if shared:
                way_out = (
                    f"Pick a target such as {close_words(self.target, shared)}, with --target."
                )
            else:
                way_out = "No word is in all these dictionaries, so take them one at a time."
            if is_english and (homes := lists_with(self.target)):
                way_out = (
                    f"It is in {listed(homes, 12)}: pick from those with -d. Or else: {way_out}"
                )
            lacks = listed(lacking, joint="or")
            raise PoopleError(f"The target {self.target} is not in {lacks}. {way_out}")


def lists_with(word: str) -> list[str]:
    """Return the named lists on this machine that have a word."""
    homes = []
    for name in available_dictionaries():
        with suppress(PoopleError):
            if word in load(name, len(letters(word))):
                homes.append(name)
    return homes


def _named_apart(dictionaries: list[Dictionary], sources: list[Source]) -> list[Dictionary]:
    """Name files that share a name after their folders, and number what still repeats."""
    paths = [
        () if each.catalog else Path(os.path.abspath(source)).parts[1:]  # noqa: PTH100 (keeps links)
        for each, source in zip(dictionaries, sources, strict=True)
    ]
    named, seen = [], Counter[str]()
    for dictionary, parts in zip(dictionaries, paths, strict=True):
        depth = 1
        while parts and any(other != parts and other[-depth:] == parts[-depth:] for other in paths):
            depth += 1
        name = printable("/".join(parts[-depth:])) if depth > 1 else dictionary.name
        seen[name] += 1
        named.append(replace(dictionary, name=f"{name} ({seen[name]})" if seen[name] > 1 else name))
    return named
