"""A DataFrame as an HTML table to read, and as a CSV file to keep."""

import csv
import io
from collections.abc import Callable
from html import escape
from typing import Any

import pandas as pd

from ..pars import Ladder

MOST_ROWS = 500
_MOST_WORDS_IN_A_CELL = 20
_LONG_TABLE = 12
_FLOAT_FORMATS = {"betweenness": ".1%", "traffic": ",.1f"}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _is_missing(value: Any) -> bool:
    return not isinstance(value, list | tuple) and pd.isna(value)


def to_csv(frame: pd.DataFrame) -> str:
    """Return the whole table. Text that a spreadsheet would run gets a leading apostrophe."""

    def cell(value: Any) -> object:
        if isinstance(value, list | tuple):
            value = " ".join(value)
        if isinstance(value, str):
            return f"'{value}" if value.lstrip(" ").startswith(_FORMULA_STARTS) else value
        return "" if pd.isna(value) else f"{value:.10g}" if isinstance(value, float) else value

    def cells(column: "pd.Series[Any]") -> list[Any]:
        if pd.api.types.is_integer_dtype(column):
            return list(column.to_numpy(object, na_value=""))
        return [cell(value) for value in column.tolist()]

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(cell, frame.columns))
    writer.writerows(zip(*(cells(column) for _, column in frame.items()), strict=True))
    return text.getvalue()


def _shown(value: Any, column: str) -> str:
    if isinstance(value, Ladder):
        return str(value)
    if isinstance(value, list | tuple):
        if len(value) > _MOST_WORDS_IN_A_CELL + 1:
            hidden = len(value) - _MOST_WORDS_IN_A_CELL
            return f"{' '.join(value[:_MOST_WORDS_IN_A_CELL])} and {hidden:,} more"
        return " ".join(value) or "–"
    if _is_missing(value):
        return "–"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        usual = ".1%" if column.startswith("share") else ",.2f"
        return format(value, _FLOAT_FORMATS.get(column, usual))
    return f"{value:,}" if isinstance(value, int) else str(value)


def to_html(frame: pd.DataFrame, name_html: Callable[[str], str], longest: int) -> str:
    """Return the first MOST_ROWS rows. Columns with nothing in them are left out.

    Tables side by side all scroll, sort and filter if the `longest` of them needs to.
    """
    shown = frame.head(MOST_ROWS)
    heads, columns = [], []
    for key, column in shown.items():
        values = column.tolist()
        texts = [_shown(value, str(key)) for value in values]
        if set(texts) == {"–"}:
            continue
        is_number = any(type(value) in (int, float) and not _is_missing(value) for value in values)
        is_list = any(isinstance(value, list | tuple) for value in values)
        kind = " class=n" if is_number else " class=w" if is_list else ""
        write = name_html if key == "dictionary" else escape
        heading = str(key) if " " in str(key) else str(key).replace("_", " ")
        heads.append(f"<th scope=col{kind}>{escape(heading)}</th>")
        columns.append([f"<td{kind}>{write(text)}</td>" for text in texts])
    body = "".join(f"<tr>{''.join(row)}</tr>" for row in zip(*columns, strict=True))
    cut = f"<p class=note>The first {MOST_ROWS} of {len(frame):,} rows; the CSV has the rest.</p>"
    return (
        f'<div class="scroll{" long" * (longest > _LONG_TABLE)}" tabindex=0><table>'
        f"<thead><tr>{''.join(heads)}</tr></thead><tbody>{body}</tbody></table></div>"
    ) + cut * (len(frame) > MOST_ROWS)
