"""A dictionary with words added and removed."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import PoopleError
from ..prose import count, listed
from ..spelling import letters, typed_word
from .dictionary import Dictionary
from .loading import FileOptions, load_extra
from .readings import Source, announce, real_path
from .suggestions import not_a_word

Words = Source | Sequence[Source] | None


class Edit(NamedTuple):
    added: list[str]
    removed: list[str]
    dictionary: Dictionary


def as_list(value: object) -> list[Source]:
    """Return a parameter that may be nothing, one value or several."""
    return [] if value is None else [*value] if isinstance(value, list | tuple | set) else [value]  # type: ignore[list-item]


def is_file(item: object, length: int) -> bool:
    """Return whether an item of `add` or `remove` is a file of words, rather than words."""
    if not isinstance(item, str):
        return isinstance(item, os.PathLike)
    is_word = item.isalpha() and len(letters(item)) == length
    return not is_word and (bool(re.search(r"[./\\]", item)) or real_path(item).is_file())


def edit(
    dictionary: Dictionary, add: Words, remove: Words, target: str, options: FileOptions
) -> Edit | None:
    """Return the edit, if there is one. Raises PoopleError for a typed word that cannot be right.

    Of a file's words, those that would change nothing are passed over.
    """
    (added, adding), (removed, removing) = (
        _words(each, dictionary.length, options) for each in (add, remove)
    )
    for word in sorted(added):
        if word in dictionary:
            raise PoopleError(f"Cannot add {word}: it is already in {dictionary.name}.")
        if len(letters(word)) != dictionary.length:
            raise PoopleError(f"Cannot add it: {not_a_word(word, dictionary)}")
    for word in sorted(removed):
        if word not in dictionary:
            raise PoopleError(f"Cannot remove it: {not_a_word(word, dictionary)}")
    if both := sorted((added | adding) & (removed | removing)):
        raise PoopleError(f"Cannot both add and remove {listed(both)}.")
    added |= adding.difference(dictionary)
    removed |= removing.intersection(dictionary)
    if target in removed:
        raise PoopleError(f"Cannot remove {target}: it is the target.")
    if idle := len(adding - added) + len(removing - removed):
        if not added and not removed:
            raise PoopleError(f"The edit changes nothing: no word in it alters {dictionary.name}.")
        announce(f"The edit passes over {count(idle, 'word')} that would change nothing.")
    if not added and not removed:
        return None
    marks = [*(f"+{word}" for word in sorted(added)), *(f"-{word}" for word in sorted(removed))]
    sizes = {"added": len(added), "removed": len(removed)}
    changes = listed(f"{count(size, 'word')} {how}" for how, size in sizes.items() if size)
    edited = Dictionary(
        f"{dictionary.name} {' '.join(marks) if len(marks) < 4 else '(edited)'}",
        tuple(sorted({*dictionary, *added} - removed)),
        title=f"{dictionary.name} with {changes}",
        is_open=dictionary.is_open and not adding and not removing,
    )
    return Edit(sorted(added), sorted(removed), edited)


def _words(value: Words, length: int, options: FileOptions) -> tuple[set[str], set[str]]:
    """Return the words that were typed, and those that are in files."""
    typed: set[str] = set()
    filed: set[str] = set()
    for item in as_list(value):
        if is_file(item, length):
            filed.update(load_extra(item, length, options))
        else:
            typed.update(
                map(typed_word, re.findall(r"[^,\s]+", item) if type(item) is str else [item])
            )
    return typed, filed
