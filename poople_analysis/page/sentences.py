"""Fill a sentence's template from some rows, with its ties and plurals."""

import re
from collections.abc import Mapping, Sequence
from math import prod
from typing import Any

import numpy as np

from ..errors import PoopleError
from ..prose import count, listed, share

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_CLAUSE = re.compile(r"(\[[^\[\]]*\])")


def fill(template: str, columns: Mapping[str, Sequence[Any]]) -> str:
    """Return the sentence. docs/contributing.md lists the marks of a template.

    >>> rows = {"word": ["CARE", "LATS"], "degree": [34, 34], "dead": [0, 0]}
    >>> fill("{word} {word:has|have} {degree:# neighbour}[, {dead} dead].", rows)
    'CARE and LATS have 34 neighbours.'
    """

    used = dict.fromkeys(field[1] for field in _FIELD.finditer(template))
    if unknown := [name for name in used if name not in columns]:
        raise PoopleError(
            f"A sentence has {{{unknown[0]}}}, and its fields are {listed(columns, 30)}."
        )
    cells = {name: [_items(cell) for cell in columns[name]] for name in used}
    in_step = _in_step(cells)

    def values(name: str) -> list[Any]:
        found = [value for cell in cells[name] for value in cell]
        return found if name in in_step else list(dict.fromkeys(found))

    def phrase(field: re.Match[str]) -> str:
        text = _phrase(values(field[1]), field[2] or "", field[1] in in_step)
        return re.sub("^0 ", "no ", text) if (field[2] or "").startswith("# ") else text

    parts = []
    for place, part in enumerate(_CLAUSE.split(template)):
        if place % 2 == 0:
            parts.append(_FIELD.sub(phrase, part))
        elif all(any(values(field[1])) for field in _FIELD.finditer(part)):
            parts.append(_FIELD.sub(phrase, part[1:-1]))
    return "".join(parts).strip()


def _items(cell: Any) -> tuple[Any, ...]:
    items = cell if isinstance(cell, list | tuple) else [cell]
    plain = (item.item() if isinstance(item, np.generic) else item for item in items)
    return tuple(round(v, 9) if isinstance(v, float) else v for v in plain if v is not None)


def _in_step(cells: dict[str, list[tuple[Any, ...]]]) -> set[str]:
    """Return the columns that go row by row, since each shorn of its repeats would mislead.

    That is unless the rows have every pairing of their values, as when two ties are joined.
    """
    varied = [name for name, column in cells.items() if len(set(column)) > 1]
    rows = set(zip(*(cells[name] for name in varied), strict=True))
    return set() if len(rows) >= prod(len(set(cells[name])) for name in varied) else set(varied)


def _phrase(values: list[Any], mark: str, is_in_step: bool) -> str:
    if mark.startswith("# "):
        counts = (count(round(value), *mark[2:].split("|")) for value in values)
        return listed(counts, 4, "and" if is_in_step else "or")
    if "|" in mark:
        number = (
            values[0] if len(values) == 1 and isinstance(values[0], int | float) else len(values)
        )
        return mark.split("|")[number != 1]
    if mark == "%":
        return listed((share(value, 1) for value in values), 4)
    is_joint = mark in ("", "or", "all")
    texts = [_plain(value) if is_joint else format(value, mark) for value in values]
    return listed(texts or ["none"], 15 if mark == "all" else 4, "or" if mark == "or" else "and")


def _plain(value: Any) -> str:
    return format(value, {int: ",", float: ",.2f"}.get(type(value), ""))
