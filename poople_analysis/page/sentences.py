"""Fill a sentence's template from some rows, with its ties and plurals."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..prose import count, listed, share

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_CLAUSE = re.compile(r"(\[[^\[\]]*\])")


def fill(template: str, columns: Mapping[str, Sequence[Any]]) -> str:
    """Return the sentence. docs/contributing.md lists the marks of a template.

    >>> rows = {"word": ["CARE", "LATS"], "degree": [34, 34], "dead": [0, 0]}
    >>> fill("{word} {word:has|have} {degree:# neighbour}[, {dead} dead].", rows)
    'CARE and LATS have 34 neighbours.'
    """

    def values(name: str) -> list[Any]:
        items = (cell if isinstance(cell, list | tuple) else [cell] for cell in columns[name])
        plain = (v.item() if isinstance(v, np.generic) else v for item in items for v in item)
        found = (round(v, 9) if isinstance(v, float) else v for v in plain)
        return [value for value in dict.fromkeys(found) if value is not None]

    parts = []
    for place, part in enumerate(_CLAUSE.split(template)):
        if place % 2 == 0 or all(any(values(field[1])) for field in _FIELD.finditer(part)):
            text = part[1:-1] if place % 2 else part
            parts.append(_FIELD.sub(lambda field: _phrase(values(field[1]), field[2] or ""), text))
    return "".join(parts).strip()


def _phrase(values: list[Any], mark: str) -> str:
    if mark.startswith("# "):
        counts = (count(round(value), *mark[2:].split("|")) for value in values)
        return listed((re.sub("^0 ", "no ", each) for each in counts), joint="or")
    if "|" in mark:
        number = values[0] if values and isinstance(values[0], int | float) else len(values)
        return mark.split("|")[number != 1]
    if mark == "%":
        return listed(share(value, 1) for value in values)
    is_joint = mark in ("", "or", "all")
    texts = [_plain(value) if is_joint else format(value, mark) for value in values]
    return listed(texts, 15 if mark == "all" else 4, "or" if mark == "or" else "and") or "none"


def _plain(value: Any) -> str:
    return format(value, {int: ",", float: ",.2f"}.get(type(value), ""))
