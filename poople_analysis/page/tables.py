"""A DataFrame as an HTML table to read, search and sort, and as a CSV file to keep."""

import json
import re
import zlib
from collections.abc import Callable
from html import escape
from typing import Any

import pandas as pd

from ..graph import Ladder

MOST_ROWS = 20_000
# A table opens on its top ranks, but on no more rows than this, however many are tied.
MOST_OPEN_ROWS = 100
_MOST_WORDS_IN_A_CELL = 40
_NEEDS_QUOTES = re.compile(r'[,"\r\n]').search
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def to_csv(frame: pd.DataFrame) -> str:
    """Return the whole table. Text that a spreadsheet would run gets a leading apostrophe."""

    def joined(value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list | tuple) else value

    def cells(column: "pd.Series[Any]") -> list[str]:
        # Each distinct value is written once, and most columns have few.
        if column.dtype == object:
            column = pd.Series([joined(value) for value in column.tolist()], dtype=object)
        elif (
            column.dtype == "str"
            and not column.hasnans
            and "".join(words := column.tolist()).isalpha()
        ):
            return words
        codes, values = pd.factorize(column)
        texts = map(_csv_cell, values.tolist())
        return pd.Index([*texts, ""], dtype=object).take(codes).tolist()

    rows = zip(*(cells(column) for _, column in frame.items()), strict=True)
    header = [_csv_cell(str(name)) for name in frame.columns]
    return "\n".join(map(",".join, [header, *rows])) + "\n"


def _csv_cell(value: Any) -> str:
    if isinstance(value, int | float):
        return f"{value:.10g}" if isinstance(value, float) else str(value)
    if (text := str(value)).isalpha():
        return text
    text = f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES(text) else text


def _text(value: Any) -> Any:
    if isinstance(value, list | tuple):
        hidden = len(value) - _MOST_WORDS_IN_A_CELL
        joint = " → " if isinstance(value, Ladder) else " "
        words = joint.join(map(str, value[:_MOST_WORDS_IN_A_CELL]))
        return f"{words} and {hidden:,} more" if hidden > 0 else words or None
    return (
        value if value is None or value is pd.NA or isinstance(value, int | float) else str(value)
    )


def _prepared(name: str, column: "pd.Series[Any]") -> tuple["pd.Series[Any]", str]:
    """Return a column as numbers or as text, and the format of its numbers, if it has them."""
    if column.dtype == object:
        column = pd.Series([_text(value) for value in column.tolist()], column.index)
    if pd.api.types.is_bool_dtype(column):
        return column.map({True: "yes", False: "no"}), ""
    if pd.api.types.is_float_dtype(column):
        is_share = name.startswith("share") or name == "betweenness"
        return column.round(4), ".1%" if is_share else ",.1f" if name == "traffic" else ",.2f"
    is_whole = pd.api.types.is_integer_dtype(column)
    return column if is_whole else column.astype("str"), ",.0f" * is_whole


def to_html(frame: pd.DataFrame, opening: int, name_html: Callable[[str], str]) -> str:
    """Return the first `opening` rows and, for the script, the data of the others.

    Columns with nothing in them are left out.
    """
    prepared = {str(key): _prepared(str(key), each) for key, each in frame[:MOST_ROWS].items()}
    prepared = {key: each for key, each in prepared.items() if each[0].notna().any()}
    heads, columns = [], []
    for key, (column, form) in prepared.items():
        texts = ["–" if pd.isna(v) else format(v, form) for v in column.iloc[:opening].tolist()]
        kind = " class=n" if form else " class=w" * (max(map(len, texts), default=0) > 24)
        heads.append(
            f"<th scope=col{kind}>{escape(key if ' ' in key else key.replace('_', ' '))}</th>"
        )
        write = name_html if key == "dictionary" else escape
        columns.append([f"<td{kind}>{write(text)}</td>" for text in texts])
    body = "".join(f"<tr>{''.join(row)}</tr>" for row in zip(*columns, strict=True))
    html = (
        f"<div class=still><div class=scroll tabindex=0><table><thead><tr>{''.join(heads)}</tr>"
        f"</thead><tbody>{body}</tbody></table></div>"
    )
    html += f"<p class=note>The first {opening:,} of {len(frame):,} rows.</p>" * (
        opening < len(frame)
    )
    if opening >= len(frame) <= 12:
        return f"{html}</div>"
    rows = pd.DataFrame({key: each[0] for key, each in prepared.items()}).to_json(orient="values")
    settings = {
        "id": f"t{zlib.crc32(f'{opening}{rows}'.encode())}",
        "formats": [form for _, form in prepared.values()],
        "total": len(frame),
    }
    data = f"[{json.dumps(settings)},{rows}]".replace("<", "\\u003c")
    return f'{html}</div><script type="application/json">{data}</script>'
