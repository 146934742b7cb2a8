"""Find the one array of strings in a game's JavaScript or TypeScript."""

import re
from contextlib import suppress

from ...errors import PoopleError
from .entries import Entries, LayoutError
from .tables import ALL

_COMMENT = r"//[^\n]*|/\*.*?\*/"
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\]|\\.)*+`)"""
_GAP = rf"(?:\s|{_COMMENT})*+"
_ARRAY = rf"\[{_GAP}{_STRING}(?:{_GAP},{_GAP}{_STRING})++{_GAP},?{_GAP}\]"
# Comments and strings are matched too, so that an array within one is passed over.
_PARTS = re.compile(rf"{_COMMENT}|{_STRING}|({_ARRAY})", re.DOTALL)
_STRINGS = re.compile(rf"{_COMMENT}|({_STRING})", re.DOTALL)


def read_code(text: str, column: str | None) -> Entries:
    arrays = [_strings(array) for array in _PARTS.findall(text) if array]
    if not arrays:
        raise PoopleError("is program code with no array of strings. Keep only the words.")
    if len(arrays) == 1 or column == ALL:
        return Entries("an array in program code", arrays)
    if column not in [str(number) for number in range(1, len(arrays) + 1)]:
        raise LayoutError(f"is program code with several arrays ({len(arrays)}), each a column.")
    return Entries(f"array {column} in program code", [arrays[int(str(column)) - 1]])


def _strings(array: str) -> list[str]:
    found = (string[1:-1] for string in _STRINGS.findall(array) if string)
    return [_unescaped(string) if "\\" in string else string for string in found]


def _unescaped(string: str) -> str:
    """A minifier writes é as \\xe9 or \\u00e9, as Python does."""
    with suppress(UnicodeError):
        return string.encode("latin-1", "backslashreplace").decode("unicode_escape")
    return string
