"""Read one file of settings. It is papermill's own parameter file, in YAML."""

import json
from typing import Any

import yaml

from ..errors import PoopleError

MOST_BYTES = 100_000
_DEEPEST = 20
_UNSET = ("", "~", "null")
_TOO_DEEP = "is nested too deeply, or repeats an alias too often."
_SINGLE_QUOTES = (
    "Inside double quotes, a backslash is a code. Put a Windows path in single quotes, "
    r"as in 'C:\lists\words.txt'."
)


class _Loader(yaml.SafeLoader):  # type: ignore[misc]
    """Keeps a date as text, as papermill does."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_scalar)


def read_settings(data: bytes) -> dict[str, Any]:
    """Return each key's YAML node, or None where it is unset."""
    if len(data) > MOST_BYTES:
        raise PoopleError(
            f"is over the limit of {MOST_BYTES // 1000} KB for a file of settings. If it is a word "
            "list, give it to -d. Keep any long list of words in a file of its own."
        )
    try:
        root = yaml.compose(data, _Loader) or yaml.MappingNode("", [])
    except yaml.YAMLError as error:
        cause = " ".join(str(error).replace('in "<byte string>", ', "at ").split())
        advice = f". {_SINGLE_QUOTES}" if "double-quoted" in cause else ""
        raise PoopleError(f"is not valid YAML in UTF-8: {cause}{advice}") from None
    except RecursionError:
        raise PoopleError(_TOO_DEEP) from None
    is_mapping = isinstance(root, yaml.MappingNode)
    if not is_mapping or not all(isinstance(key, yaml.ScalarNode) for key, _ in root.value):
        raise PoopleError("must have a setting on each line, such as “target: COLD”.")
    _require_small(root)
    settings: dict[str, Any] = {}
    for key, node in root.value:
        if key.value in settings:
            raise PoopleError(f"sets {key.value} twice. Keep one, and write a list as [A, B].")
        is_unset = node.tag == "tag:yaml.org,2002:null" and node.value in _UNSET
        is_word = (key.value, node.value) == ("target", "null")
        settings[key.value] = None if is_unset and not is_word else node
    return settings


def _require_small(root: Any) -> None:
    """With aliases, a few lines can stand for millions of values, or for themselves."""
    level, size = [root], 0
    for _ in range(_DEEPEST):
        below = []
        for node in level:
            size += 1 + len(node.value)
            if size > 2 * MOST_BYTES:
                raise PoopleError(_TOO_DEEP)
            if isinstance(node, yaml.MappingNode):
                below += [part for pair in node.value for part in pair]
            elif isinstance(node, yaml.SequenceNode):
                below += node.value
        level = below
    if level:
        raise PoopleError(_TOO_DEEP)


def as_written(key: str, node: Any) -> str | list[str]:
    """Return an option's value as text, where YAML would take the word TRUE for a flag."""
    is_list = isinstance(node, yaml.SequenceNode)
    items = node.value if is_list else [node]
    if not all(isinstance(item, yaml.ScalarNode) for item in items):
        raise PoopleError(f"must give {key} a value, or a list such as [A, B].")
    if any(item.style == '"' and not item.value.isprintable() for item in items):
        raise PoopleError(f"gives {key} a character that cannot be printed. {_SINGLE_QUOTES}")
    return [item.value for item in items] if is_list else str(node.value)


def as_parameter(key: str, node: Any) -> Any:
    """Return a notebook's value as papermill reads it."""
    try:
        return json.loads(json.dumps(_Loader("").construct_document(node)))
    except (yaml.YAMLError, TypeError, ValueError, KeyError):
        raise PoopleError(
            f"must give {key} plain text, numbers, flags or lists of those."
        ) from None
