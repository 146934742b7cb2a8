"""Settle what a report depends on before any kernel starts, and describe it for the index."""

import hashlib
import os
import re
import shlex
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from . import __version__, daily
from .dictionaries.bundled import everyday
from .dictionaries.catalog import CATALOG
from .dictionaries.dictionary import Dictionary, Source, catalog_name
from .prose import listed, printable
from .report.notebooks import Notebook, choose
from .report.runner import Plan
from .study import Study
from .wordle.game import load_lists

DEFAULT_TOP = 20
_OPTIONS = {"dictionaries": "-d"}


class Request:
    """The parts of a report's command that are not the notebooks' parameters."""

    def __init__(self, notebooks: dict[str, Notebook], folder: Path | None) -> None:
        self.default_pages = {notebook.name for notebook in choose(notebooks, [])}
        self.folder = folder


def plan_ladders(parameters: dict[str, Any], request: Request, tell: Callable[[str], None]) -> Plan:
    """Return the plan of a word-ladder report. Raises PoopleError for a bad parameter."""
    settings = {
        key: parameters[key] for key in ("target", "add", "remove", "column", "lowercase_only")
    }
    study = Study(parameters["dictionaries"], **settings)
    if len(study.sources) == 1 and (game := study.game_baseline()[0]):
        tell(
            f"The baseline is {game}. To choose another, give two dictionaries, the baseline first."
        )
        study = Study([game, *study.sources], **settings)
    sources = [catalog_name(source) or str(source) for source in study.sources]
    number = min(daily.number_at(parameters["as_of"]), daily.number_at())
    settled = parameters | {
        # Left unset, a notebook falls back on the bundled lists itself, and says so on its page.
        "dictionaries": None if study.note else sources,
        "target": study.target,
        "add": study.added,
        "remove": study.removed,
        "as_of": daily.start_date(number).isoformat(),
    }
    tell(study.note)
    about = {
        "title": f"Ladders to {study.target}",
        "introduction": (
            f"Turn a word into {study.target}, one letter a move, through real words. "
            "Par is the fewest moves that it takes."
        ),
        "lookup": _lookup(study),
    }
    name = [*study.names[: len(sources)], study.target]
    return _plan(name, study.dictionaries, settled, {"dictionaries": sources}, about, request)


def plan_wordle(parameters: dict[str, Any], request: Request, tell: Callable[[str], None]) -> Plan:
    """Return the plan of the Wordle report."""
    lists = load_lists(parameters["answers"], parameters["guesses"])
    tell(lists.note)
    about = {"title": "Wordle", "introduction": "Find a five-letter word in the fewest guesses."}
    sources = dict(zip(("answers", "guesses"), lists.sources, strict=True))
    name = ["wordle", *(each.name.removeprefix("wordle-") for each in lists.dictionaries)]
    return _plan(name, lists.dictionaries, parameters, sources, about, request)


def _plan(
    name: list[str],
    dictionaries: Sequence[Dictionary],
    parameters: dict[str, Any],
    sources: dict[str, Any],
    about: dict[str, Any],
    request: Request,
) -> Plan:
    others = {key: value for key, value in parameters.items() if key not in (*sources, "as_of")}
    checksums = [(dictionary.name, dictionary.checksum) for dictionary in dictionaries]
    inputs = hashlib.sha256(repr([checksums, others, _absolute(sources)]).encode()).hexdigest()
    # The name tells plain runs apart by itself. Any other run adds a checksum of its inputs.
    is_plain = (
        all(dictionary.name in CATALOG for dictionary in dictionaries)
        and parameters["top"] == DEFAULT_TOP
        and len(dictionaries) <= 2
        and name[-1].isascii()
    )
    folder = "-".join(re.sub(r"[^\w-]+", "_", part).strip("_-")[:24] for part in name)[:60]

    def describe(used: dict[str, Any], pages: list[str]) -> dict[str, Any]:
        shown = _without_machine_paths(sources) | others
        shown |= {"as_of": used["as_of"]} if "as_of" in used else {}
        extras = _without_machine_paths({"notebooks": request.folder} if request.folder else {})
        extras |= {"only": pages} if set(pages) != request.default_pages else {}
        records = {each.name: _record(each) for each in dictionaries}
        settings = {
            key: listed(v, 30) if isinstance(v, list) else str(v) for key, v in shown.items()
        }
        is_elsewhere = any(
            _portable(each) is None for each in [*_flat(sources), request.folder or ""]
        )
        return about | {
            "version": __version__,
            "command": _command(shown | extras),
            "command_note": ", with the paths of your files put back" * is_elsewhere,
            "records": records | {"Parameters": {k: v or "None" for k, v in settings.items()}},
        }

    return Plan(folder + f"-{inputs[:8]}" * (not is_plain), inputs, parameters, describe)


def _record(dictionary: Dictionary) -> dict[str, object]:
    listing = CATALOG.get(dictionary.name)
    file = {"File SHA-256": listing.sha256} if listing and listing.sha256 else {}
    about = {"List": dictionary.title, "Terms": dictionary.terms}
    return about | dictionary.account.facts() | {"Words SHA-256": dictionary.checksum} | file


def _lookup(study: Study) -> dict[str, object]:
    baseline = study.baseline
    middling = baseline.graph.spell(baseline.layers[len(baseline.layers) // 2])
    tables = [
        {"name": pars.name, "words": " ".join(pars.graph), "next": pars.next_rows().tolist()}
        for pars in study
    ]
    return {
        "target": study.target,
        "example": [*everyday(middling), study.target][0],
        "tables": tables,
    }


def _flat(sources: dict[str, Any]) -> list[Source]:
    return [
        each
        for value in sources.values()
        for each in (value if isinstance(value, list) else [value])
    ]


def _absolute(sources: dict[str, Any]) -> list[str]:
    return [catalog_name(each) or str(Path(each).resolve()) for each in _flat(sources)]


def _portable(source: Source) -> str | None:
    """Return a way to write a path that says nothing about this machine, if there is one."""
    path = Path(source)
    if not path.is_absolute():
        return str(source)
    for base, prefix in ((Path.cwd(), "./"), (Path.home(), "~/")):
        if path.is_relative_to(base) and base != base.parent:
            return prefix + path.relative_to(base).as_posix()
    return None


def _without_machine_paths(sources: dict[str, Any]) -> dict[str, Any]:
    def hide(source: Source) -> str:
        return printable(_portable(source) or Path(source).name)

    return {k: [*map(hide, v)] if isinstance(v, list) else hide(v) for k, v in sources.items()}


def _command(settings: dict[str, Any]) -> str:
    """Return the command line for these settings, quoted for this system's shell."""
    words = ["poople", "report"]
    for key, value in settings.items():
        option = _OPTIONS.get(key, "--" + key.replace("_", "-"))
        for each in value if isinstance(value, list) else [value]:
            words += [option] if each is True else [option, str(each)] if each else []
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
