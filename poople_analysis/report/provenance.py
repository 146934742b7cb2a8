"""What a report records about its run, none of which says anything about this machine."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..dictionaries.catalog import CATALOG, catalog_name
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.edits import as_list
from ..dictionaries.readings import Readings, read_file
from ..prose import printable

_MAY_BE_FILES = "dictionaries add remove known usage calendar notebooks answers guesses".split()  # noqa: SIM905


def record(dictionary: Dictionary) -> dict[str, object]:
    """Return where a list came from, its terms, and how it was read."""
    listing = CATALOG.get(dictionary.catalog)
    facts = {
        "List": dictionary.title,
        "From": listing and listing.origin,
        "Terms": listing.terms if listing else "Its owner's." * bool(dictionary.account),
        "Reading": dictionary.account and str(dictionary.account).removeprefix("read "),
        "Usage": dictionary.usage and dictionary.usage.title.replace("`", ""),
        "Words SHA-256": dictionary.checksum,
        "File SHA-256": listing and listing.sha256,
    }
    return {name: fact for name, fact in facts.items() if fact}


def share_paths(
    settings: dict[str, Any], files: Iterable[Any], readings: Readings
) -> dict[str, Any]:
    """Return the settings with each file under a name that may be shared, known to `readings`."""
    aliases: dict[str, str] = {}
    for file in [str(file) for file in files if file and not catalog_name(file)]:
        path = Path(os.path.expanduser(file))  # noqa: PTH111 (Path's raises for "~draft.txt")
        if not path.exists():
            read_file(file)  # which says so, by the name that was typed
        endings = ("/".join(path.parts[-depth:]) for depth in range(1, len(path.parts) + 1))
        choices = [_portable(file), *endings, f"{len(aliases)}/{path.name}"]
        names = [printable(f"./{name}" if catalog_name(name) else name) for name in choices if name]
        aliases[file] = next(
            name for name in names if readings.paths.get(name, str(path)) == str(path)
        )
        readings.paths[aliases[file]] = str(path)

    def shared(value: Any) -> Any:
        return [*map(shared, value)] if isinstance(value, list) else aliases.get(str(value), value)

    return settings | {key: shared(settings[key]) for key in _MAY_BE_FILES if key in settings}


def _portable(source: str) -> str | None:
    path, here, home = Path(source), Path.cwd(), Path.home()
    if not path.is_absolute():
        return source
    if path.is_relative_to(home) and home != home.parent and not here.is_relative_to(home):
        return f"~/{path.relative_to(home).as_posix()}"
    return Path(os.path.relpath(path)).as_posix() if path.parts[:2] == here.parts[:2] else None


def command_words(settings: dict[str, Any]) -> list[str]:
    """Return the command that has these settings, which are named as its options are."""
    words = ["poople", "report"]
    for key, value in sorted(
        settings.items(), key=lambda item: (item[0] != "dictionaries", item[0])
    ):
        option = "-d" if key == "dictionaries" else "--" + key.replace("_", "-")
        for item in filter(None, as_list(value)):
            words += [option] if isinstance(item, bool) else [option, str(item)]
    return words
