"""A dictionary with words added and removed."""

import os
import re
from collections.abc import Sequence
from functools import partial
from itertools import filterfalse
from typing import Any, NamedTuple

from ..errors import PoopleError, blaming
from ..prose import count, listed
from ..spelling import is_word, letters, typed_word
from .cache import cached
from .dictionary import Dictionary
from .files import File, Source, file_name, is_file, naming, read_file
from .loading import Tell, column_if_needed, parse_dictionary
from .readers.entries import ENOUGH_WORDS, FileOptions, LayoutError
from .suggestions import not_a_word

Words = Source | Sequence[Source] | None
_MOST_NAMED = 50


class Edit(NamedTuple):
    added: list[str]
    removed: list[str]
    dictionary: Dictionary


class _Filed(NamedTuple):
    words: Sequence[str]
    note: str


def as_list(value: Any) -> list[Any]:
    """Return a parameter that may be nothing, one value or several."""
    if value is None:
        return []
    return [*value] if isinstance(value, list | tuple | set) else [value]


def names_file(item: object, length: int) -> bool:
    """Return whether an item of `add`, `remove` or `avoid` is a file of words, and not words."""
    if not isinstance(item, str):
        return isinstance(item, os.PathLike)
    if is_word(item) and len(letters(item)) == length:
        return False
    return bool(re.search(r"[./\\]", item)) or is_file(item)


def edit(
    dictionary: Dictionary, add: Words, remove: Words, target: str, options: FileOptions, tell: Tell
) -> Edit | None:
    """Return the edit, if there is one. Raises PoopleError for a typed word that cannot be right.

    Of a file's words, those that would change nothing are passed over.
    """
    added, adding = given_words(add, "add", dictionary, options, tell)
    removed, removing = given_words(remove, "remove", dictionary, options, tell)
    with blaming("add"):
        for word in sorted(added):
            if word in dictionary:
                raise PoopleError(f"Cannot add {word}: it is already in {dictionary.name}.")
            if len(letters(word)) != dictionary.length:
                raise PoopleError(f"Cannot add it: {not_a_word(word, dictionary)}")
    with blaming("remove"):
        for word in sorted(removed):
            if word not in dictionary:
                raise PoopleError(f"Cannot remove it: {not_a_word(word, dictionary)}")
        if target in removed | removing:
            raise PoopleError(f"Cannot remove {target}: it is the target.")
    if both := sorted((added | adding) & (removed | removing)):
        raise PoopleError(f"Cannot both add and remove {listed(both)}.")
    added |= adding.difference(dictionary)
    removed |= removing.intersection(dictionary)
    if idle := sorted((adding - added) | (removing - removed)):
        if not added and not removed:
            raise PoopleError(f"The edit changes nothing: no word in it alters {dictionary.name}.")
        words = count(len(idle), "word")
        tell(f"The edit passes over {words} that would change nothing: {listed(idle)}.")
    if not added and not removed:
        return None
    marks = [*(f"+{word}" for word in sorted(added)), *(f"-{word}" for word in sorted(removed))]
    sizes = {"added": len(added), "removed": len(removed)}
    changes = listed(f"{count(size, 'word')} {how}" for how, size in sizes.items() if size)
    edited = Dictionary(
        f"{dictionary.name} {' '.join(marks) if len(marks) < 4 else '(edited)'}",
        tuple(sorted([*filterfalse(removed.__contains__, dictionary), *added])),
        title=f"{dictionary.name} with {changes}",
    )
    return Edit(sorted(added), sorted(removed), edited)


def given_words(
    value: Words, change: str, dictionary: Dictionary, options: FileOptions, tell: Tell
) -> tuple[set[str], set[str]]:
    """Return the words that were typed, and those that are in files, in a list's spelling."""
    typed: set[str] = set()
    filed: set[str] = set()
    alphabet, length = dictionary.alphabet, dictionary.length
    options = options._replace(is_turkish=alphabet.is_turkish)
    with blaming(change):
        for item in as_list(value):
            if names_file(item, length):
                found = column_if_needed(partial(_read, read_file(item), change, length), options)
                words = list(dict.fromkeys(map(alphabet.spell, found.words)))
                named = listed(words, _MOST_NAMED) or "no word"
                tell(f"{file_name(item)}: to {change}, took {named}{found.note}")
                filed.update(words)
            else:
                parts = re.findall(r"[^,\s]+", item) if isinstance(item, str) else [item]
                typed.update(typed_word(part, alphabet=alphabet) for part in parts)
    return typed, filed


@cached
def _read(file: File, change: str, length: int, options: FileOptions) -> _Filed:
    from .readers.formats import read_sheet, tidied
    from .readers.notes import read_noted

    name = file_name(file)
    is_sheet = name.lower().endswith((".csv", ".tsv", ".xlsx"))
    rows, column = [], None if options.column is None else str(options.column)
    with naming(name):
        try:
            sheet = read_sheet(file.data, name)
            rows = list(map(tidied, sheet.rows))
            words, others = read_noted(rows, change, length, column, is_sheet)
        except LayoutError:
            if 0 < sum(map(any, rows)) < ENOUGH_WORDS:
                raise
        else:
            if options.lowercase_only and any(map(str.islower, words)):
                others += [word for word in words if word != word.lower()]
                words = [word for word in words if word == word.lower()]
            if others and not words:
                raise PoopleError(
                    f"gave no {length}-letter words, only such as {listed(others, 3)}."
                )
            passed = f"; passed over {listed(others)}" if others else ""
            return _Filed(words, f"{passed}.{sheet.encoding}")
    # A long file, or one that is no table, is a word list, which shows its own layout.
    whole = parse_dictionary(file.data, name, length, options)
    return _Filed(whole.words, f"; {whole.account}")
