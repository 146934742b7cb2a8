"""Find the arrays and objects in a game's JavaScript or TypeScript, and read them as JSON's are."""

import re
from contextlib import suppress
from itertools import groupby
from typing import Any

from ...errors import PoopleError
from .entries import NOT_READ

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\]|\\.)*+`)"""
# After a name, a square bracket picks an item, and opens no array.
_INDEX = rf"(?<=[\w)\]])(?<!return)(?<!default)\[{_STRING}?\]"
_TOKENS = re.compile(rf"//[^\n]*|/\*.*?\*/|{_INDEX}|({_STRING})|([\w$.]+|\S)", re.DOTALL)


class _Code(str):
    """A name, a number or a mark, and no string."""


def parse_code(text: str) -> dict[str, Any]:
    """Return the values in some code, by their names."""
    values: dict[str, Any] = {}
    stack: list[list[Any]] = [[]]
    for string, code in _TOKENS.findall(text):
        if code in ("[", "{", "("):
            stack.append([])
        elif code in ("]", "}", ")") and len(stack) > 1:
            inner = stack.pop()
            stack[-1] += _closed(inner, code)
        elif string or code:
            stack[-1].append(_Code(code) if code else _unescaped(string[1:-1]))
    name = ""
    tokens = [token for frame in stack for token in frame]
    for place, token in enumerate(tokens):
        if not isinstance(token, _Code):
            values[name if name and name not in values else f"{name}#{len(values) + 1}"] = token
        elif token.isidentifier() and tokens[place - 1] in ("const", "let", "var", ","):
            name = token
    literals = [value for value in values.values() if value and not isinstance(value, str)]
    if not literals:
        raise PoopleError(f"looks like program code, and {NOT_READ}")
    if len(literals) == 1:
        values = {"" if value is literals[0] else name: value for name, value in values.items()}
    return values


def _closed(tokens: list[Any], bracket: str) -> list[Any]:
    """Return the array or object that some tokens make, or else the tokens themselves."""
    runs = groupby(tokens, lambda token: isinstance(token, _Code) and token == ",")
    items = [list(run) for is_comma, run in runs if not is_comma]
    if bracket == "]":
        return [[token for token in tokens if not isinstance(token, _Code)]]
    if bracket == "}" and all(len(item) == 3 and item[1] == ":" for item in items):
        return [{str(key): _plain(value) for key, _, value in items}]
    return tokens


def _plain(value: Any) -> Any:
    if not isinstance(value, _Code):
        return value
    with suppress(ValueError):
        return float(value) if "." in value else int(value)
    return None


def _unescaped(string: str) -> str:
    """A minifier writes é as \\xe9 or \\u00e9, as Python does."""
    if "\\" in string:
        with suppress(UnicodeError):
            return string.encode("latin-1", "backslashreplace").decode("unicode_escape")
    return string
