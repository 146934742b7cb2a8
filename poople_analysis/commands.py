"""A command as we print it, for the user to run."""

import os
import re
import shlex
from collections.abc import Iterable, Mapping
from html import escape

_SHORT = {"dictionaries": "-d", "parameters_file": "-f"}


class Secret(str):
    """A setting's value that a notebook needs, and that no printed command may give."""


def option_words(options: Mapping[str, object]) -> list[str]:
    """Return parameters as a command's options. Those unset or secret are left out.

    >>> option_words({"dictionaries": ["a.txt"], "days": 0, "strict": True, "known": None})
    ['-d', 'a.txt', '--days', '0', '--strict']
    """
    words = []
    for name, values in options.items():
        option = _SHORT.get(name) or "--" + name.replace("_", "-")
        for value in values if isinstance(values, list | tuple | set) else [values]:
            if value is True:
                words.append(option)
            elif value is not False and value not in (None, "") and not isinstance(value, Secret):
                words += [option, str(value)]
    return words


def quoted(words: Iterable[object]) -> str:
    """Return some words as this system's shell needs them typed."""
    if os.name != "nt":
        return shlex.join(map(str, words))
    return " ".join(_for_windows(str(word)) for word in words)


def as_html(command: str) -> str:
    """Return a command for a page, where a line would otherwise break at an option's hyphens."""
    return re.sub(r"(?<!\S)--?[a-z][a-z-]*", r"<span class=option>\g<0></span>", escape(command))


def _for_windows(word: str) -> str:
    from subprocess import list2cmdline

    word = list2cmdline([word])
    # That quotes for spaces only. cmd.exe acts on these too, and PowerShell on the last few.
    return f'"{word}"' if set(word) & set("&|<>^();,='{}#") and word[0] != '"' else word
