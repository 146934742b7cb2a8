"""From a file's bytes to its entries: one function for each format.

An error's message goes on from the file's name, which the caller puts first.
"""

import gzip
import io
import re
from typing import Any

from ..errors import PoopleError
from .dwg import is_dwg, read_dwg
from .entries import Entries
from .tables import HEADERS, read_table
from .text import read_text

MOST_BYTES = 200_000_000
TOO_LARGE = f"is over the limit of {MOST_BYTES // 10**6} MB. Keep only the words that you need."

_SAVE_AS_TEXT = "Copy the words into a text file."
_UNPACK = "Unpack it, and give the word list inside."
_OTHER_FILES = {
    (b"%PDF",): f"is a PDF. {_SAVE_AS_TEXT}",
    (b"{\\rtf",): "is rich text (RTF). Save it as plain text.",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "is an image. Give a text file of words.",
    (b"\xd0\xcf\x11\xe0",): "is an old or locked Office file. Save it as .xlsx, CSV or plain text.",
    (b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"): f"is an archive. {_UNPACK}",
}


def read_entries(data: bytes, name: str, length: int | None, column: str | None) -> Entries:
    """Return a file's entries. The content decides the format; the name only breaks ties."""
    name = name.lower().removesuffix(".gz")
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data)
    if len(data) > MOST_BYTES:
        raise PoopleError(TOO_LARGE)
    for signatures, message in _OTHER_FILES.items():
        if data.startswith(signatures):
            raise PoopleError(message)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_xlsx(data, column)
    if is_dwg(data):
        return read_dwg(data, length)
    if name.endswith(".dwg"):
        raise PoopleError("is not a whole Zyzzyva word graph. Download it again.")
    text = _decode(data)
    start = text[:2000].lstrip()
    if re.search(r"(?i)<(!doctype html|html[\s>]|\?xml |(head|body|div|table|ul|p)>)", start):
        raise PoopleError(f"is a web page or XML. Download the raw file. Or: {_SAVE_AS_TEXT}")
    if re.search(r"""(?m)^[\w :\[\]]+=\s*[\[({]\s*["']""", start):
        raise PoopleError("is program code. Keep only the list, from its [ to its ].")
    is_named_json = name.endswith(".json") and start.startswith(("[", "{"))
    if is_named_json or re.search(r'(?m)^(\[\s*["\[\]{]|\{\s*["}])', start):
        return _read_json(text, column)
    return read_text(text, column, is_table=name.endswith((".csv", ".tsv")))


def _gunzip(data: bytes) -> bytes:
    import zlib

    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise PoopleError("is a damaged gzip archive. Download or pack it again.") from None


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A word list is not prose, so the library's score for mess is no guide: on short French lists
    # it prefers garbled Windows-1252 to sound UTF-8. Take every reading, and Unicode first.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=float("inf"))
    match = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if match is None or "\0" in str(match):
        raise PoopleError(
            "is not text in UTF-8, Windows-1252 or UTF-16 with a byte-order mark. Save it as UTF-8."
        )
    return str(match)


def _read_json(text: str, column: str | None) -> Entries:
    import json

    try:
        found = _json_entries(json.loads(text), column)
    except json.JSONDecodeError as error:
        raise PoopleError(f"is not valid JSON: {error}. Mend it, or save it as text.") from None
    except RecursionError:
        raise PoopleError(f"is JSON that is nested too deeply. {_SAVE_AS_TEXT}") from None
    return found._replace(layout=f"JSON {found.layout}")


def _json_entries(value: Any, column: str | None) -> Entries:
    if isinstance(value, dict) and all(key.isdigit() for key in value):
        # pandas numbers its rows, and some lists are grouped by length.
        groups = [item if isinstance(item, list) else [item] for item in value.values()]
        value = [item for group in groups for item in group]
    if isinstance(value, dict):
        key = _key_of_the_words(value, column)
        return (
            _json_entries(value[key], column) if key else Entries([*value], "object, keyed by word")
        )
    if value and all(isinstance(item, dict) for item in value):
        keys = list(dict.fromkeys(key for item in value for key in item))
        rows = [[_cell(item.get(key)) for key in keys] for item in value]
        return read_table([keys, *rows], column, "records", has_header=True)
    if value and all(isinstance(item, list) for item in value):
        return read_table([[_cell(cell) for cell in item] for item in value], column, "rows")
    return Entries([_cell(item) for item in value if item is not None], "array")


def _key_of_the_words(value: dict[str, Any], column: str | None) -> str | None:
    """Return the key that holds the words, as in {"words": [...]}, unless the keys are they."""
    nested = [key for key, item in value.items() if isinstance(item, list | dict)]
    named = [key for key in nested if key.lower() in (*HEADERS, (column or "").lower())]
    longer = [key for key in nested if len(value[key]) > len(value) or "0" in value[key]]
    if named and (named[0] in longer or len(nested) < len(value) or len(value) == 1):
        return named[0]
    if len(longer) > 1:
        raise PoopleError(f"has several lists ({', '.join(longer)}). Pick one with --column NAME.")
    return longer[0] if longer else None


def _read_xlsx(data: bytes, column: str | None) -> Entries:
    import zipfile

    import pandas as pd

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        sheets = unpacked <= MOST_BYTES and pd.read_excel(
            io.BytesIO(data), None, header=None, dtype=object, na_filter=False, engine="calamine"
        )
    except Exception:  # a damaged workbook can fail anywhere in zipfile, calamine or pandas
        raise PoopleError(f"is a zip archive or a damaged .xlsx workbook. {_UNPACK}") from None
    if sheets is False:
        raise PoopleError(TOO_LARGE)
    found, errors = {}, []
    for title, sheet in sheets.items():
        rows = [[_cell(cell) for cell in row] for row in sheet.to_numpy().tolist()]
        try:
            found[title] = read_table(rows, column, f"spreadsheet (sheet {title})")
        except PoopleError as error:
            errors.append((len(rows), error))
    sizes = sorted([len(table.entries) for table in found.values()])
    if not found or any(rows > sizes[-1] + 1 for rows, _ in errors):
        raise max(errors, key=lambda error: error[0])[1]
    if len(sizes) > 1 and sizes[-2] > 2:  # a cover sheet may have a stray word or two
        raise PoopleError(f"has words on several sheets ({', '.join(found)}). Save one as CSV.")
    return max(found.values(), key=lambda table: len(table.entries))


def _cell(value: object) -> str:
    # A spreadsheet turns the typed words TRUE and FALSE into booleans.
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None or value != value else str(value)
