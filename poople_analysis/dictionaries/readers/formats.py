"""Tell a file's format from its content, unpack it, and hand it to its reader."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from ...errors import PoopleError
from ...spelling import compose
from ..files import MOST_BYTES
from .cells import SAMPLE, Row, cell_text, columns_of
from .code import parse_code
from .dwg import is_dwg, read_dwg
from .entries import Entries, LayoutError, NoSuchColumnError
from .json_lists import parse_json, read_lists
from .records import read_records
from .separators import find_separator, has_dittos, quoted_rows, quotes_pair_up
from .tables import read_table
from .text import read_text

# JSON or code is parsed whole, into many times its size.
MOST_JSON_BYTES = 30_000_000

_SAVE_AS_TEXT = "Copy the words into a text file."
_NO_TABLE = "is not a table. Save it as CSV or as plain text."
_UNPACK = "Unpack it, and give the word list inside."
_OTHER_FILES = {
    (b"%PDF",): f"is a PDF. {_SAVE_AS_TEXT}",
    (b"{\\rtf",): "is rich text (RTF). Save it as plain text.",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "is an image. Give a text file of words.",
    (b"\xd0\xcf\x11\xe0",): "is an old or locked Office file. Save it as .xlsx, CSV or plain text.",
    (b"SQLite format 3\0",): "is an SQLite database. Export its words as CSV.",
    (b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"): f"is an archive. {_UNPACK}",
}
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_MARKUP = r"(?i)<(!doctype html|html[\s>]|\?xml )|\A<(head|body|div|table|ul|p)>"
_CODE = (
    r"""(?m)^[\w :.<>\[\]]+(=|<-)\s*[\w. <>]*[\[({]+\s*["'`]|^\w+\(\[?["']|'\s*:\s*[\[({]"""
    r"""|^\s*(export default|return) [\w. <>]*\(?\[\s*["'`]|=\s*\{\s*\w+\s*:"""
)
_SCRIPTS = (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx")
_JSON = r'((```|#|//).*\s+){0,9}(\[\s*["\[\]{]|\{\s*["}])'
_ENCODINGS = {
    "cp1252": " It is not UTF-8, and was taken for Windows-1252. If its letters come out wrong, "
    "save it as UTF-8.",
    "utf_16": " It was read as UTF-16.",
}
# A cover sheet may have a stray word or two.
_STRAY_WORDS = 2
_SHEETS = (".csv", ".tsv")


def read_entries(data: bytes, name: str, length: int | None, pick: str | int | None) -> Entries:
    """Return a file's entries.

    A column's name that the file lacks is meant for another file, unless it looks like a slip.
    """
    column = None if pick is None else str(pick).strip()
    try:
        return _read(data, name, length, column)
    except NoSuchColumnError as error:
        from difflib import get_close_matches

        with suppress(PoopleError):
            found = _read(data, name, length, None)
            others = [each.lower() for n, each in enumerate(error.names) if n != found.place]
            if not get_close_matches(str(column).lower(), others, cutoff=0.75):
                return found._replace(layout=f"{found.layout} (it has no column {column})")
        raise


def _read(data: bytes, name: str, length: int | None, column: str | None) -> Entries:
    """The content decides the format; the name only breaks ties."""
    data, name = unpack(data, name)
    if data.startswith(_ZIP):
        title, rows, others = _only_sheet(data)
        if sum(map(bool, columns_of(rows))) > 1:
            return read_table(rows, column, f"the sheet {title}", True).with_skipped(others)
        lines = "\n".join("".join(row) for row in rows)
        return read_text(lines, column, is_sheet=True).with_skipped(others)
    if is_dwg(data):
        if backwards := re.fullmatch(r"(?i)(.*)-R(\.dwg)", name):
            raise PoopleError(f"has every word spelt backwards. Use {''.join(backwards.groups())}.")
        return read_dwg(data, length)
    name = name.lower()
    if name.endswith(".dwg"):
        raise PoopleError("is not a whole Zyzzyva word graph. Download it again.")
    text, encoding = _decode(data)
    if parse := _parser_of(text, name):
        kind = "JSON" if parse is parse_json else "program code"
        _require_within(len(data), MOST_JSON_BYTES)
        return read_lists(parse(text), column, kind)._replace(encoding=encoding)
    return read_text(text, column, is_sheet=name.endswith(_SHEETS))._replace(encoding=encoding)


class Sheet(NamedTuple):
    """Rows with their cells as they are. If the file is plain text, `lines` has each row's own."""

    rows: list[Row]
    lines: list[str] | None = None
    separator: str = ","
    # A workbook or JSON knows its text from its formulas and numbers.
    has_types: bool = False
    encoding: str = ""


def tidied(row: Row) -> Row:
    return [compose(cell).strip().strip('"') for cell in row]


def read_sheet(data: bytes, name: str, may_be_json: bool = False) -> Sheet:
    """Return every row of a file whose meaning is known, guessing at nothing but the separator.

    A line of text without one is a row of one cell.
    """
    data, name = unpack(data, name)
    if data.startswith(_ZIP):
        return Sheet(_only_sheet(data)[1], has_types=True)
    if is_dwg(data):
        raise LayoutError(_NO_TABLE)
    text, encoding = _decode(data)
    parse = _parser_of(text, name.lower())
    if parse and may_be_json:
        _require_within(len(data), MOST_JSON_BYTES)
        return Sheet(read_records(parse(text)), has_types=True, encoding=encoding)
    if parse:
        raise LayoutError(_NO_TABLE)
    lines = list(io.StringIO(text.rstrip("\x1a"), newline=""))
    mark = find_separator(lines[:SAMPLE]) or "\t"
    if has_dittos(text) or not quotes_pair_up(lines, mark):
        rows = [line.rstrip("\r\n").split(mark) for line in lines]
        return Sheet(rows, None, mark, False, encoding)
    reader = quoted_rows(lines, mark)
    ends = [(row, reader.line_num) for row in reader]
    spans = pairwise([0, *(end for _, end in ends)])
    return Sheet(
        [row for row, _ in ends], ["".join(lines[a:b]) for a, b in spans], mark, False, encoding
    )


def _parser_of(text: str, name: str) -> Callable[[str], dict[str, Any]] | None:
    """Return the parser of JSON or of program code, if that is what some text is."""
    start = text[:2000].lstrip()
    if re.search(_MARKUP, start):
        raise PoopleError(f"is a web page or XML. Download the raw file. Or: {_SAVE_AS_TEXT}")
    if name.endswith(_SCRIPTS) and ("[" in text or "{" in text):
        return parse_code
    if (name.endswith(".json") and start.startswith(("[", "{"))) or re.match(_JSON, start):
        return parse_json
    return parse_code if re.search(_CODE, start) else None


def unpack(data: bytes, name: str) -> tuple[bytes, str]:
    """Return the content and the name of a file, or of the one file packed in it."""
    _require_within(len(data), MOST_BYTES)
    try:
        if data.startswith(b"\x1f\x8b"):
            data, name = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1), name[:-3]
        elif data.startswith(_ZIP) and (inner := _only_file(data)):
            data, name = inner
    except (OSError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile, UnicodeError):
        raise PoopleError("is a damaged or locked archive or workbook. Save it again.") from None
    _require_within(len(data), MOST_BYTES)
    for signatures, message in _OTHER_FILES.items():
        if data.startswith(signatures):
            raise PoopleError(message)
    return data, name


def _require_within(size: int, most: int) -> None:
    if size > most:
        raise PoopleError(
            f"is over the limit of {most // 10**6} MB for its kind. Keep only the words you need."
        )


def _only_file(data: bytes) -> tuple[bytes, str] | None:
    """Return the content and the name of a zip archive's file, if it holds just one."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    # macOS adds files of its own to any archive that it makes.
    names = [n for n in archive.namelist() if not re.search(r"/$|^__MACOSX/|\.DS_Store$", n)]
    if len(names) != 1:
        return None
    return archive.open(names[0]).read(MOST_BYTES + 1), names[0]


def _decode(data: bytes) -> tuple[str, str]:
    """Return the text and, unless it is UTF-8, a sentence on the encoding that was taken."""
    from charset_normalizer import from_bytes

    # A word list is not prose, so the library's score for mess is no guide: on short French lists
    # it prefers garbled Windows-1252 to sound UTF-8. Take every reading, and Unicode first.
    readings = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        threshold=float("inf"),
        preemptive_behaviour=False,
    )
    match = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if match is None or "\0" in str(match):
        raise PoopleError(
            "is not text in UTF-8, Windows-1252 or UTF-16 with a byte-order mark. Save its words "
            "as plain text, in UTF-8."
        )
    return str(match), _ENCODINGS.get(match.encoding, "")


def _only_sheet(data: bytes) -> tuple[str, list[Row], int]:
    """Return the title and the rows of the shown sheet with words, and how many the others have."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        _require_within(sum(part.file_size for part in parts), MOST_BYTES)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            title: book.get_sheet_by_name(title).to_python(skip_empty_area=False)
            for title in book.sheet_names
        }
    except (CalamineError, zipfile.BadZipFile):
        raise PoopleError(f"is a zip of several files, or a damaged workbook. {_UNPACK}") from None
    tables = {
        t: [[cell_text(c).strip() for c in row] for row in rows] for t, rows in sheets.items()
    }
    words = {t: sum(c.isalpha() for row in rows for c in row) for t, rows in tables.items()}
    shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    titles = [title for title in shown if words[title] > _STRAY_WORDS]
    titles = titles or sorted(shown, key=words.__getitem__, reverse=True)[:1]
    if any(words.values()) and not any(words[title] for title in titles):
        raise PoopleError("has words only on a hidden sheet, which is not read. Unhide it.")
    if len(titles) > 1:
        raise PoopleError(f"has words on several sheets ({', '.join(titles)}). Save one as CSV.")
    return titles[0], tables[titles[0]], sum(words.values()) - words[titles[0]]
