"""A DataFrame as an HTML table to read, search and sort, and as a CSV file to keep."""

import csv
import io
import json
import zlib
from collections.abc import Callable
from html import escape
from itertools import groupby
from math import nan
from typing import Any

import pandas as pd

from ..graph import Ladder
from ..prose import decimals, guarded

MOST_ROWS = 20_000
# In print, a table has its top ranks, but no more rows than this, however many are tied.
_MOST_TIED_ROWS = 100
_MOST_WORDS_IN_A_CELL = 40
_MOST_PLAIN_ROWS = 12
# A column with text longer than this wraps.
_LONG_TEXT = 12


def to_csv(frame: pd.DataFrame) -> str:
    """Return the whole table. Text that a spreadsheet would run gets a leading apostrophe."""
    # pandas' own writer is slower, which shows on a large list.
    text, header = io.StringIO(), [_as_text(str(name)) for name in frame.columns]
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(zip(*(_cells(column) for _, column in frame.items()), strict=True))
    return text.getvalue()


def _cells(column: "pd.Series[Any]") -> list[Any]:
    if isinstance(column.dtype, pd.CategoricalDtype):
        column = column.map(_as_text, na_action="ignore")
    elif pd.api.types.is_float_dtype(column):
        return [
            "" if v != v else f"{v:.10g}" for v in column.to_numpy(float, na_value=nan).tolist()
        ]
    cells: list[Any] = column.to_numpy(object, na_value="").tolist()
    if column.dtype == "category" or pd.api.types.is_numeric_dtype(column):
        return cells
    return [cell if type(cell) is str and cell.isalpha() else _as_text(cell) for cell in cells]


def _as_text(value: Any) -> Any:
    if isinstance(value, list | tuple):
        value = " ".join(map(str, value))
    return guarded(value) if isinstance(value, str) else value


def _text(value: Any) -> Any:
    if isinstance(value, list | tuple):
        hidden = len(value) - _MOST_WORDS_IN_A_CELL
        first = value[:_MOST_WORDS_IN_A_CELL]
        words = str(Ladder(first)) if isinstance(value, Ladder) else " ".join(map(str, first))
        return f"{words} and {hidden:,} more" if hidden > 0 else words or None
    return (
        value if value is None or value is pd.NA or isinstance(value, int | float) else str(value)
    )


def has_dashes(column: "pd.Series[Any]") -> bool:
    """Return whether a column has gaps. One with nothing else is not shown."""
    return 0 < _prepared("", column[:MOST_ROWS])[0].isna().mean() < 1


def _has_ladders(column: "pd.Series[Any]") -> bool:
    return column.dtype == object and any(isinstance(cell, Ladder) for cell in column.tolist())


def _prepared(name: str, column: "pd.Series[Any]") -> tuple["pd.Series[Any]", str]:
    """Return a column as numbers or as text, and the format of its numbers, if it has them."""
    if column.dtype == object:
        column = pd.Series([_text(value) for value in column.tolist()], column.index)
    if pd.api.types.is_bool_dtype(column):
        return column.map({True: "yes", False: "no"}), ""
    if pd.api.types.is_float_dtype(column):
        digits = decimals(column.abs().max())
        is_share = name.startswith(("share", "chance", "betweenness"))
        form, digits = (".1%", 3) if is_share else (f",.{digits}f", digits)
        # Rounded here, since the browser would round a half another way than the printed rows do.
        values = column.astype(float).round(9).tolist()
        return pd.Series([round(value, digits) for value in values], column.index), form
    if pd.api.types.is_integer_dtype(column):
        return column, ",.0f"
    return column.astype("str"), ""


def opening_ranks(rows: int, ranks: "pd.Series[int] | None", top: int) -> list[int]:
    """Return the place of each row that a table opens on: `top` rows, and the last one's ties.

    Places count from the table's own first row, which need not have rank 1.
    """
    most = max(top, _MOST_TIED_ROWS)
    values = range(min(rows, most)) if ranks is None else ranks.iloc[:most].fillna(-1).tolist()
    places: list[int] = []
    for _, tied in groupby(values):
        if len(places) < top:
            places += [len(places) + 1] * len(list(tied))
    return places


def to_html(
    frame: pd.DataFrame, places: list[int], top: int, key: str, name_html: Callable[[str], str]
) -> str:
    """Return the opening rows, which have `places`, and for the script the data of them all.

    Columns with nothing in them are left out. `key` tells the table from any like it.
    """
    prepared = {str(name): _prepared(str(name), each) for name, each in frame[:MOST_ROWS].items()}
    prepared = {name: each for name, each in prepared.items() if each[0].notna().any()}
    heads, columns, opening = [], [], len(places)
    ladders = [name for name, each in frame[:MOST_ROWS].items() if _has_ladders(each)]
    for name, (column, form) in prepared.items():
        texts = ["–" if pd.isna(v) else format(v, form) for v in column.iloc[:opening].tolist()]
        kind = " class=n" if form else " class=w" if column.str.len().max() > _LONG_TEXT else ""
        label = escape(name if " " in name else name.replace("_", " "))
        if name in ladders and len(ladders) > 1:  # on a phone, each gets a line of its own
            kind = f' class="w steps" data-label="{label}"'
        heads.append(f"<th scope=col{kind}>{label}</th>")
        write = name_html if name == "dictionary" else escape
        columns.append([f"<td{kind}>{write(text)}</td>" for text in texts])
    rows = zip(places, *columns, strict=True)
    body = "".join(f"<tr data-rank={place}>{''.join(cells)}</tr>" for place, *cells in rows)
    html = (
        f"<div class=still data-rows={len(frame)}><div class=scroll tabindex=0><table><thead>"
        f"<tr>{''.join(heads)}</tr></thead><tbody>{body}</tbody></table></div>"
    )
    if opening < len(frame):
        html += f"<p class=note>The first {opening:,} of {len(frame):,} rows.</p>"
    elif len(frame) <= _MOST_PLAIN_ROWS:
        return f"{html}</div>"
    data = pd.DataFrame({name: each[0] for name, each in prepared.items()}).to_json(orient="values")
    settings = {
        "id": f"t{zlib.crc32(f'{key}{top}{data}'.encode())}",
        "formats": [form for _, form in prepared.values()],
        "total": len(frame),
        "pageLength": top,
        "rankColumn": list(prepared).index("rank") if "rank" in prepared else None,
    }
    script = f"[{json.dumps(settings)},{data}]".replace("<", "\\u003c")
    return f'{html}</div><script type="application/json">{script}</script>'
