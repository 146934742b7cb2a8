"""Find the one list of words in a JSON file, or in a program's data, at any depth."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...errors import PoopleError
from ..suggestions import close_names
from .cells import HALF, VARIED, Row, cell_text, is_wordlike, share_of
from .columns import offers
from .entries import ALL, ENOUGH_WORDS, NOT_READ, Entries, NoSuchColumnError
from .tables import read_table

# An object with more keys than this is no record.
_MOST_FIELDS = 9


def parse_json(text: str) -> dict[str, Any]:
    try:
        return {"": json.loads(text)}
    except (ValueError, RecursionError) as error:
        raise PoopleError(f"is not valid JSON: {error}. Mend it, or save it as text.") from None


def read_lists(values: dict[str, Any], column: str | None, kind: str) -> Entries:
    """Return the list of words within some named values. Every other word in them is counted."""
    try:
        parts = [part for name, value in values.items() for part in _parts(value, name)]
    except RecursionError:
        raise PoopleError("is nested too deeply. Save it as text.") from None
    found = {path: value for path, value in parts if not isinstance(value, str)}
    texts = {path: _texts(value) for path, value in found.items()}
    rivals = [path for path, cells in texts.items() if _may_be_the_list(cells, texts.values())]
    if column and column != ALL and len(found) > 1:
        named = [path for path in found if f".{path}".lower().endswith(f".{column.lower()}")]
        named = [column] if column in found else named
        rivals = named or [path for number, path in enumerate(rivals, 1) if str(number) == column]
        if not rivals:
            close = close_names(column, found)
            raise NoSuchColumnError(f"has no list named {column}. {close}", found)
    others = [value for _, value in parts if isinstance(value, str)]
    # A string with more words than any list has may be the list itself, to be split.
    most = max([ENOUGH_WORDS, *map(len, texts.values())])
    if not rivals or any(len(re.findall(r"\w+", text)) > most for text in others):
        raise PoopleError(NOT_READ)
    if len(rivals) == 1:
        is_path = len(found) > 1 or rivals[0].lower().endswith(str(column).lower())
        kind += f" ({rivals[0]})" if rivals[0] else ""
        entries = _one_list(found[rivals[0]], None if is_path else column, kind)
    elif column == ALL:
        entries = Entries(f"{kind}, every list", [texts[path] for path in rivals])
    else:
        raise PoopleError(f"has several lists. Give {offers(rivals)}, or else --column all.")
    others += [cell for path in found.keys() - rivals for cell in texts[path]]
    return entries.with_skipped(sum(map(bool, map(is_wordlike, others))))


def _may_be_the_list(cells: list[str], lists: Iterable[list[str]]) -> bool:
    """Size is no guide. But among lists side by side, as pandas writes them, labels repeat."""
    beside = max(len(set(other)) for other in lists if len(other) == len(cells))
    return share_of(cells, is_wordlike) >= HALF and len(set(cells)) > VARIED * beside


def _one_list(value: Any, column: str | None, kind: str) -> Entries:
    if isinstance(value, dict):
        return Entries(kind, [list(value)], rows=([k, cell_text(v)] for k, v in value.items()))
    if not isinstance(value[0], dict | list):
        return Entries(kind, [value])
    keys, rows = as_rows(value)
    return read_table(rows, column, kind, True, keys)


def as_rows(records: list[Any]) -> tuple[Row, list[Row]]:
    """Return the keys of some objects, and their values as cells. Arrays have no keys."""
    keys = [*dict.fromkeys(key for item in records if isinstance(item, dict) for key in item)]
    return keys, [[*map(cell_text, map(item.get, keys) if keys else item)] for item in records]


def _texts(value: Any) -> list[str]:
    """Return the cells of a list of words or of records, or the keys of an object."""
    if isinstance(value, dict) or isinstance(value[0], str):
        return list(value)
    cells = (cell for row in value for cell in (row.values() if isinstance(row, dict) else row))
    return [cell for cell in cells if isinstance(cell, str) and is_wordlike(cell)]


def _parts(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    """Yield each array of words or of rows, each object keyed by word, and each lone string."""
    if isinstance(value, dict) and all(map(str.isdigit, value)) and not _has_lists(value):
        value = list(value.values())  # pandas numbers its rows
    if not isinstance(value, dict | list) or not value:
        yield from [(path, value)] if isinstance(value, str) else []
    elif _has_lists(value):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _parts(child, f"{path}.{key}".strip("."))
    elif isinstance(value, list):
        is_table = {*map(type, value)} in ({dict}, {list})
        yield path, value if is_table else [cell_text(item) for item in value]
    elif not path or len(value) > _MOST_FIELDS or (len(value) > 1 and len({*map(len, value)}) == 1):
        yield path, value
    else:  # a few keys of unlike lengths, beside a list, are only its details
        yield from ((path, text) for text in [*value, *value.values()] if isinstance(text, str))


def _has_lists(value: Any) -> bool:
    """Return whether a value holds lists, and is not itself a list of words with notes.

    An array does if it holds a longer one. An object does if it has few keys, and unlike values.
    """
    if isinstance(value, list):
        return max(map(_longest, value), default=0) > max(len(value), _MOST_FIELDS)
    items = list(value.values())
    is_alike = len(items) > 1 and items.count(items[0]) == len(items)
    is_few = len(items) < ENOUGH_WORDS and not is_alike
    return is_few and any(isinstance(item, dict | list) for item in items)


def _longest(value: Any) -> int:
    """Return the length of the longest array within a value."""
    if isinstance(value, dict):
        return max(map(_longest, value.values()), default=0)
    return max([len(value), *map(_longest, value)]) if isinstance(value, list) else 0
