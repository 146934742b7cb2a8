"""What a report's index records about its run: the dictionaries, the settings and the command."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from . import __version__
from .dictionaries.catalog import CATALOG
from .dictionaries.dictionary import Dictionary
from .prose import listed, printable

_PATH_SETTINGS = ("dictionaries", "answers", "guesses", "notebooks")


def describe_run(dictionaries: Sequence[Dictionary], settings: dict[str, Any]) -> dict[str, Any]:
    """Return the index's record of a run. `settings` are named as the command's options are."""
    values = {key: each if isinstance(each, list) else [each] for key, each in settings.items()}
    is_elsewhere = False
    for key in values.keys() & _PATH_SETTINGS:
        portable = [_portable(str(path)) for path in values[key]]
        is_elsewhere |= None in portable
        names = (Path(path).name for path in values[key])
        values[key] = [printable(path or name) for path, name in zip(portable, names, strict=True)]
    parameters = {key: listed(each, most=30) or "None" for key, each in values.items()}
    records = {dictionary.name: _record(dictionary) for dictionary in dictionaries}
    return {
        "version": __version__,
        "command": _command(values),
        "command_note": ", with the paths of your files put back" * is_elsewhere,
        "records": [*records.items(), ("Parameters", parameters)],
    }


def _record(dictionary: Dictionary) -> dict[str, object]:
    listing = CATALOG.get(dictionary.name)
    file = {"File SHA-256": listing.sha256} if listing and listing.sha256 else {}
    about = {"List": dictionary.title, "Terms": dictionary.terms}
    return (
        about | {"Reading": str(dictionary.account)} | {"Words SHA-256": dictionary.checksum} | file
    )


def _portable(source: str) -> str | None:
    """Return a way to write a path that says nothing about this machine, if there is one."""
    path = Path(source)
    if not path.is_absolute():
        return source
    here, home = Path.cwd(), Path.home()
    if path.is_relative_to(home) and home != home.parent and not here.is_relative_to(home):
        return f"~/{path.relative_to(home).as_posix()}"
    if path.parts[:2] == here.parts[:2]:
        relative = Path(os.path.relpath(path)).as_posix()
        return f"./{relative}" if relative.lower() in CATALOG else relative
    return None


def _command(values: dict[str, list[Any]]) -> str:
    """Return the command line, quoted for this system's shell."""
    words = ["poople", "report"]
    for key, items in values.items():
        option = "-d" if key == "dictionaries" else "--" + key.replace("_", "-")
        for item in filter(None, items):
            words += [option] if item is True else [option, str(item)]
    if os.name != "nt":
        return shlex.join(words)
    # list2cmdline quotes for spaces only, and cmd.exe also acts on these.
    quoted = (subprocess.list2cmdline([word]) for word in words)
    return " ".join(f'"{w}"' if set(w) & set("&^();,=") and w[0] != '"' else w for w in quoted)
