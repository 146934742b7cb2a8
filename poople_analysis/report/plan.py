"""Settle all that depends on words, and read every input, before a report starts any kernel."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..dictionaries.account import NoWordsError
from ..dictionaries.catalog import CALENDAR, CATALOG, catalog_name, defaults
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.edits import as_list, is_file
from ..dictionaries.loading import FileOptions, load, load_extra
from ..dictionaries.readings import VARIABLE, Readings
from ..dictionaries.usage import is_language
from ..errors import PoopleError
from ..play import daily
from ..spelling import letters, typed_word
from ..study import Study
from .lookup import lookup_data
from .provenance import command_words, record, share_paths
from .runner import Plan

Parameters = dict[str, Any]

DEFAULT_TOP = 20
# Of the smaller list, English lists share 78% or more, and French or German ones 42% or less.
_SAME_LANGUAGE = 0.6
_SHARED = ("top", "column", "lowercase_only")
_STUDY = ("target", "add", "remove", "column", "lowercase_only", "known", "usage", "usage_column")
# Each of these is part of every run's checksum. Any other setting is part of it only when given.
_ALWAYS_COUNTED = ("target", "top", "add", "remove", "column", "lowercase_only")


def plan_report(pages: Sequence[str], given: Parameters, readings: Readings) -> Plan:
    """Return the plan for some pages. Raises PoopleError if one of the given options is bad."""
    given = {key: [*value] if isinstance(value, tuple) else value for key, value in given.items()}
    if given["public"] and given["spoilers"]:
        raise PoopleError("A public report names no future puzzle, so leave out --spoilers.")
    lists = {key: given.pop(key) for key in ("answers", "guesses")}
    if "wordle" in pages:
        if len(pages) > 1 or any(given[key] for key in ("dictionaries", "add", "remove")):
            raise PoopleError("Run --only wordle by itself; its lists are --answers and --guesses.")
        return _plan_wordle(
            lists | {key: given[key] for key in (*_SHARED, "public", "notebooks")}, readings
        )
    if any(lists.values()):
        raise PoopleError("--answers and --guesses go with --only wordle.")
    return _plan_ladders(given, readings)


def _plan_ladders(given: Parameters, readings: Readings) -> Plan:
    length = len(letters(target := typed_word(given["target"], "target")))
    files = [*given["dictionaries"], given["known"], given["calendar"], given["notebooks"]]
    files += [item for item in given["add"] + given["remove"] if is_file(item, length)]
    given = share_paths(
        given, [*files, *[given["usage"]] * (not is_language(given["usage"]))], readings
    )
    if len(sources := given["dictionaries"]) == 1:
        subject = load(sources[0], length, FileOptions(given["column"], given["lowercase_only"]))
        if game := _game_beside(subject, target):
            readings.tell(f"{subject.name} is compared with {game}. For another, give a second -d.")
            sources = [*sources, game]
    study = Study(sources, **{key: given[key] for key in _STUDY})
    readings.tell(study.note)
    # What the notebooks will ask for beyond the study's own lists is read here too.
    shown = study.with_unpruned().dictionaries + study.donors(study.baseline)
    puzzles = []
    if given["calendar"] or given["start"] or not daily.obstacle(study.baseline):
        puzzles = daily.load_calendar(given["calendar"], given["start"], study.baseline).puzzles
    last_day = min(daily.day_at(given["as_of"]), daily.day_at())
    if last_day < daily.day_at(given["as_of"]) and not given["spoilers"]:
        readings.tell(f"The daily puzzles stop at {last_day}: later ones have not started.")

    added, removed, _ = study.edit or ([], [], None)
    is_typed = not any(is_file(item, length) for item in given["add"] + given["remove"])
    settled = given | {"target": target, "as_of": last_day.isoformat() if puzzles else None}
    settled |= {"add": added, "remove": removed} if is_typed else {}
    settled["dictionaries"] = [catalog_name(source) or source for source in study.sources]
    first = study.dictionaries[0]
    about = {
        "title": f"Ladders to {target}",
        "introduction": (
            f"Turn a word into {target}, one letter a move, through real words. "
            "Par is the fewest moves that it takes."
        ),
        "lookup": lookup_data(study),
    }
    contents = [first.usage and first.given_usage and first.usage.counts.tolist()]
    contents += [
        first.given_known and sorted(first.given_known.words),
        given["calendar"] and puzzles,
    ]
    shown += [load_extra(given["known"], length, study.options)] if given["known"] else []
    name = [*study.names[: len(study.given)], target]
    plan = _plan(
        name, study.dictionaries, shown, settled, list(filter(None, contents)), about, readings
    )
    if puzzles and not given["calendar"]:
        listing = CATALOG[CALENDAR]
        facts = {"List": listing.title, "From": listing.origin, "Terms": listing.terms}
        plan.about["records"].append((CALENDAR, facts))
    # Left unset, a notebook falls back on the bundled lists itself, and says so on its page.
    plan.parameters.update({"dictionaries": None} if study.note else {})
    return plan


def _game_beside(subject: Dictionary, target: str) -> str | None:
    """Return the name of the game's list, if it is another one in the same language."""
    (name,), _ = defaults("poople", length=subject.length)
    with suppress(NoWordsError):
        game = load(name, subject.length)
        is_akin = subject.mask(game).sum() >= _SAME_LANGUAGE * min(len(game), len(subject))
        return name if is_akin and target in game and game.words != subject.words else None
    return None


def _plan_wordle(given: Parameters, readings: Readings) -> Plan:
    from ..wordle.game import load_lists

    given = share_paths(given, [given["answers"], given["guesses"], given["notebooks"]], readings)
    options = FileOptions(given["column"], given["lowercase_only"])
    lists = load_lists(given["answers"], given["guesses"], *options)
    readings.tell(lists.note)
    about = {"title": "Wordle", "introduction": "Find a five-letter word in the fewest guesses."}
    name = ["wordle", *(each.name.removeprefix("wordle-") for each in lists.dictionaries)]
    resolved = given | dict(zip(("answers", "guesses"), lists.sources, strict=True))
    plan = _plan(name, lists.dictionaries, lists.dictionaries, resolved, [], about, readings)
    plan.parameters.update({key: given[key] for key in ("answers", "guesses")})
    return plan


def _plan(
    name: list[str],
    dictionaries: Sequence[Dictionary],
    shown: Sequence[Dictionary],
    settings: Parameters,
    contents: list[object],
    about: dict[str, Any],
    readings: Readings,
) -> Plan:
    """`shown` are all the lists whose words a page may show; `contents`, any other inputs."""
    lists = [key for key in ("dictionaries", "answers", "guesses") if key in settings]
    sources = [source for key in lists for source in as_list(settings[key])]
    places = [catalog_name(s) or str(Path(readings.paths[str(s)]).resolve()) for s in sources]
    # A run is the same run on the next day, so `as_of` is not one of its inputs.
    counted = {key: settings[key] for key in _ALWAYS_COUNTED if key in settings}
    extras = {
        k: v for k, v in settings.items() if v and k not in (*counted, *lists, "as_of", "notebooks")
    }
    checksums = [dictionary.checksum for dictionary in dictionaries]
    inputs = hashlib.sha256(
        ascii([places, checksums, counted | extras, *contents]).encode()
    ).hexdigest()
    # The name tells plain runs apart by itself. Any other run adds a checksum of its inputs.
    is_plain = all(each.catalog for each in dictionaries) and len(dictionaries) <= 2
    is_plain &= settings["top"] == DEFAULT_TOP and name[-1].isascii() and set(extras) <= {"public"}
    folder = "-".join(re.sub(r"[^\w-]+", "_", part).strip("_-")[:24] for part in name)[:60]
    folder += f"-{inputs[:8]}" * (not is_plain) + "-public" * settings["public"]

    by_name = {each.name: each for each in reversed(shown)}
    shown = [by_name[name] for name in dict.fromkeys(each.name for each in shown)]
    about |= {
        "records": [(each.name, record(each)) for each in shown],
        "losses": [
            f"{d.name} was {d.account}." for d in shown if d.account and d.account.is_large_loss
        ],
        "is_elsewhere": any(not Path(alias).expanduser().exists() for alias in readings.paths),
    }
    licensed = {each.name: each.words for each in shown if not each.is_open}
    parameters = {
        key: value for key, value in settings.items() if key not in ("public", "notebooks")
    }
    handed_on = {VARIABLE: readings.saved()}
    command = command_words(settings)
    return Plan(folder, inputs, parameters, handed_on, about, command, settings["public"], licensed)
