"""Settle all that depends on words before a report starts any kernel."""

import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from . import daily
from .dictionaries.bundled import everyday
from .dictionaries.catalog import CATALOG
from .dictionaries.dictionary import Dictionary, Source, catalog_name
from .errors import PoopleError
from .provenance import describe_run
from .report.runner import Plan
from .study import Study
from .wordle.game import load_lists

Parameters = dict[str, Any]
Tell = Callable[[str], None]

_DEFAULT_TOP = 20
_STUDY_SETTINGS = ("target", "add", "remove", "column", "lowercase_only")


def plan_report(pages: Sequence[str], parameters: Parameters, tell: Tell) -> Plan:
    """Return the plan for some pages, given every notebook's parameters.

    Raises PoopleError for a bad parameter. `tell` gets notes on what was settled by default.
    """
    lists = {key: parameters[key] for key in ("answers", "guesses")}
    if "wordle" in pages:
        if len(pages) > 1 or any(parameters[key] for key in ("dictionaries", "add", "remove")):
            raise PoopleError("Run --only wordle by itself; its lists are --answers and --guesses.")
        shared = {key: parameters[key] for key in ("top", "column", "lowercase_only")}
        return _plan_wordle(lists | shared, tell)
    if any(lists.values()):
        raise PoopleError("--answers and --guesses go with --only wordle.")
    return _plan_ladders({k: value for k, value in parameters.items() if k not in lists}, tell)


def _plan_ladders(parameters: Parameters, tell: Tell) -> Plan:
    settings = {key: parameters[key] for key in _STUDY_SETTINGS}
    given = parameters["dictionaries"] or []
    if len(given) == 1:
        unedited: Parameters = settings | {"add": (), "remove": ()}
        if game := Study(given, **unedited).game_baseline()[0]:
            tell(f"The baseline is {game}. For another, give two dictionaries, the baseline first.")
            given = [game, *given]
    study = Study(given, **settings)
    tell(study.note)
    last = daily.last_started(parameters["as_of"])
    if last < daily.number_at(parameters["as_of"]):
        tell(f"The daily puzzles stop at #{last}: later ones have not started.")
    settled = parameters | {
        "target": study.target,
        "add": study.added,
        "remove": study.removed,
        "as_of": daily.start_date(last).isoformat(),
    }
    sources = [catalog_name(source) or str(source) for source in study.sources]
    # Left unset, a notebook falls back on the bundled lists itself, and says so on its page.
    settled["dictionaries"] = None if study.note else sources
    about = {
        "title": f"Ladders to {study.target}",
        "introduction": (
            f"Turn a word into {study.target}, one letter a move, through real words. "
            "Par is the fewest moves that it takes."
        ),
        "lookup": _lookup(study),
    }
    name = [*study.names[: len(sources)], study.target]
    return _plan(name, study.dictionaries, sources, settled, {"dictionaries": sources}, about)


def _plan_wordle(parameters: Parameters, tell: Tell) -> Plan:
    lists = load_lists(**{key: value for key, value in parameters.items() if key != "top"})
    tell(lists.note)
    about = {"title": "Wordle", "introduction": "Find a five-letter word in the fewest guesses."}
    resolved = dict(zip(("answers", "guesses"), lists.sources, strict=True))
    name = ["wordle", *(each.name.removeprefix("wordle-") for each in lists.dictionaries)]
    return _plan(name, lists.dictionaries, lists.sources, parameters, resolved, about)


def _plan(
    name: list[str],
    dictionaries: Sequence[Dictionary],
    sources: Sequence[Source],
    parameters: Parameters,
    resolved: Parameters,
    about: dict[str, Any],
) -> Plan:
    """`resolved` names the lists that the parameters leave to a default."""
    # A run is the same run on the next day, so `as_of` is not one of its inputs.
    settings = {key: value for key, value in parameters.items() if key not in (*resolved, "as_of")}
    places = [catalog_name(source) or str(Path(source).resolve()) for source in sources]
    checksums = [dictionary.checksum for dictionary in dictionaries]
    inputs = _checksum([places, checksums, settings])
    # The name tells plain runs apart by itself. Any other run adds a checksum of its inputs.
    is_plain = (
        all(dictionary.name in CATALOG for dictionary in dictionaries)
        and parameters["top"] == _DEFAULT_TOP
        and len(dictionaries) <= 2
        and name[-1].isascii()
    )
    folder = "-".join(re.sub(r"[^\w-]+", "_", part).strip("_-")[:24] for part in name)[:60]

    def describe(used: Parameters, options: Parameters) -> dict[str, Any]:
        as_of = {"as_of": used["as_of"]} if "as_of" in used else {}
        return about | describe_run(dictionaries, resolved | settings | as_of | options)

    suffix = "" if is_plain else f"-{inputs[:8]}"
    return Plan(folder + suffix, inputs, parameters, describe)


def _checksum(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def _lookup(study: Study) -> dict[str, object]:
    """Return the BFS tables in the form that the index's look-up box reads."""
    baseline = study.baseline
    middling = baseline.graph.spell(baseline.layers[len(baseline.layers) // 2])
    tables = [
        {"name": pars.name, "words": " ".join(pars.graph), "next": pars.next_rows().tolist()}
        for pars in study
    ]
    example = max(everyday(middling), key=baseline.routes, default=study.target)
    return {"target": study.target, "example": example, "tables": tables}
