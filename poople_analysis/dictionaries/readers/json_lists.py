"""Find the one list of words in a JSON file, at any depth."""

import json
from collections.abc import Iterator
from typing import Any

from ...errors import PoopleError
from ...prose import listed
from ..suggestions import close_names
from .columns import word_columns
from .entries import ENOUGH_WORDS, Entries, LayoutError, cell_text, is_wordlike
from .tables import ALL, read_table


def read_json(text: str, column: str | None) -> Entries:
    try:
        found = dict(_lists(json.loads(text), ""))
    except ValueError as error:
        raise PoopleError(f"is not valid JSON: {error}. Mend it, or save it as text.") from None
    except RecursionError:
        raise PoopleError("is JSON that is nested too deeply. Save it as text.") from None
    # Among lists side by side, as pandas writes its columns, one of labels is no rival.
    keep = word_columns([_texts(value) for value in found.values()])
    rivals = {path: value for place, (path, value) in enumerate(found.items()) if place in keep}
    if column == ALL and len(rivals) > 1:
        return Entries("JSON, every list", map(_texts, rivals.values()))
    if column and len(found) > 1:
        named = [path for path in found if f".{path}".lower().endswith(f".{column.lower()}")]
        numbered = [path for number, path in enumerate(rivals, 1) if str(number) == column]
        if not named and not numbered:
            raise PoopleError(f"has no list named {column}. {close_names(column, found)}")
        rivals = {path: found[path] for path in named or numbered}
    if len(rivals) > 1:
        raise LayoutError(f"has several lists ({listed(rivals)}), each a column by that name.")
    if not rivals:
        raise PoopleError("has no words in it. Give a word list.")
    ((path, value),) = rivals.items()
    kind = f"JSON ({path})" if path else "JSON"
    if isinstance(value, dict):
        return Entries(kind, [list(value)], rows=([k, cell_text(v)] for k, v in value.items()))
    if not isinstance(value[0], dict | list):
        return Entries(kind, [_texts(value)])
    keys = [*dict.fromkeys(key for item in value if isinstance(item, dict) for key in item)]
    rows = [[*map(cell_text, map(item.get, keys) if keys else item)] for item in value]
    sample = rows[:: len(rows) // 2000 + 1]
    is_path = len(found) > 1 or path.lower().endswith(str(column).lower())
    return read_table(rows, sample, None if is_path else column, kind, header=keys)


def _texts(value: Any) -> list[str]:
    """Return the cells of a list of words or of records, or the keys of an object."""
    if isinstance(value, dict) or isinstance(value[0], str):
        return list(value)
    cells = (cell for row in value for cell in (row.values() if isinstance(row, dict) else row))
    return [cell for cell in cells if isinstance(cell, str) and is_wordlike(cell)]


def _lists(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    """Yield each array of words or of rows, and each object keyed by word, with its path."""
    if isinstance(value, dict) and all(map(str.isdigit, value)) and not _has_lists(value):
        value = list(value.values())  # pandas numbers its rows
    if not isinstance(value, dict | list) or not value:
        return
    children = value.items() if isinstance(value, dict) else enumerate(value, 1)
    if _has_lists(value):
        for key, child in children:
            yield from _lists(child, f"{path}.{key}".lstrip("."))
    elif isinstance(value, dict):
        # A few keys beside a list are only its details.
        if not path or len(value) > 9:
            yield path, value
    elif {*map(type, value)} in ({dict}, {list}):
        yield path, value
    else:
        yield path, [cell_text(item) for item in value]


def _has_lists(value: Any) -> bool:
    """Return whether a value is a holder of lists, rather than a list of words with notes."""
    items = list(value.values() if isinstance(value, dict) else value)
    most = max(map(_size, items), default=0)
    is_keyed = isinstance(value, dict) and len(value) < ENOUGH_WORDS
    return most > len(items) or (is_keyed and any(map(_is_words, items)))


def _is_words(value: Any) -> bool:
    value = list(value.values()) if isinstance(value, dict) and "0" in value else value
    return isinstance(value, list) and len(value) > 1 and all(map(is_wordlike, map(str, value)))


def _size(value: Any) -> int:
    """Return the length of the longest list within a value. A record's few keys are no list."""
    if not isinstance(value, dict | list):
        return 0
    is_record = isinstance(value, dict) and len(value) < 10 and "0" not in value
    is_row = isinstance(value, list) and len({*map(type, value)}) > 1
    inner = value.values() if isinstance(value, dict) else value
    return max([0 if is_record or is_row else len(value), *map(_size, inner)])
