"""Settle all that depends on words, and read every input, before a report starts any kernel."""

import re
from collections.abc import Sequence
from inspect import signature
from typing import Any

from ..commands import option_words
from ..dictionaries.catalog import CALENDAR, CATALOG, catalog_name
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.edits import names_file
from ..dictionaries.files import real_path
from ..dictionaries.loading import Tell
from ..errors import PoopleError
from ..play import daily
from ..study import Study
from . import DEFAULT_TOP, provenance
from .inputs import SECRETS, Inputs, lists_first
from .lookup import lookup_data
from .notebooks import declared, find_notebooks
from .runner import Plan

_OF_ANY_REPORT = ("top", "public", "notebooks", "further", "parameters_file")


def plan_report(pages: Sequence[str], options: dict[str, Any], tell: Tell) -> Plan:
    """Return the plan for some pages. Raises PoopleError if one of the given options is bad.

    Among the options, `further` may have notebooks' parameters that only a file can give, and
    `parameters_file` then has the files.
    """
    if options["public"] and options["spoilers"]:
        raise PoopleError("A public report names no future puzzle, so leave out --spoilers.")
    if "wordle" in pages:
        if len(pages) > 1 or any(options[key] for key in ("dictionaries", "add", "remove")):
            raise PoopleError("Run --only wordle by itself; its lists are --answers and --guesses.")
        return _plan_wordle(options, tell)
    if options["answers"] or options["guesses"]:
        raise PoopleError("--answers and --guesses go with --only wordle.")
    options = {name: value for name, value in options.items() if name not in ("answers", "guesses")}
    return _plan_ladders(Inputs.of(options), tell)


def _arguments(function: Any, options: Any) -> dict[str, Any]:
    return {name: options[name] for name in signature(function).parameters if name in options}


def _plan_ladders(inputs: Inputs, tell: Tell) -> Plan:
    given = inputs.options
    alone = Study(**_arguments(Study, given), tell=tell)
    study = alone.with_game(given["calendar"])
    if study is not alone:
        tell(f"{study.names[0]} is compared with {study.names[1]}. For another, give a second -d.")
    tell(study.note)
    daily.par_range(given["par"])
    study.words_to_keep(given["keep"], tell)
    has_puzzles = given["calendar"] or given["start"] or not daily.obstacle(study.baseline)
    if has_puzzles:
        daily.load_calendar(
            given["calendar"], given["start"], study.baseline, given["column"], tell, study.edited
        )
    as_of = daily.date_of("as_of", given["as_of"])
    last_day = min(as_of, daily.day_at())
    if last_day < as_of and not given["spoilers"]:
        tell(f"The daily puzzles stop at {last_day}: later ones have not started.")

    settled: dict[str, Any] = {
        "dictionaries": tuple(catalog_name(source) or source for source in study.sources),
        "target": study.target,
        "as_of": last_day.isoformat() if has_puzzles else None,
    }
    if given["public"]:  # only the days to come need these
        settled |= {"seed": None, "par": None}
    is_typed = not any(names_file(item, study.length) for item in given["add"] + given["remove"])
    if study.edit and is_typed:
        settled |= {"add": tuple(study.edit.added), "remove": tuple(study.edit.removed)}
    about = {
        "title": f"Ladders to {study.target}",
        "introduction": f"The game: turn a word into {study.target}, changing one letter a move.",
        "lookup": lookup_data(study),
    }
    name = [*study.names[: len(study.given)], study.target]
    plan = _plan(name, inputs.settled(**settled), study.dictionaries, study.shown, about, tell)
    if has_puzzles and not given["calendar"]:
        listing = CATALOG[CALENDAR]
        facts = {"List": listing.title, "From": listing.origin, "Terms": listing.terms}
        plan.about["records"].append((CALENDAR, facts))
    settings = _arguments(Study, given) | {"target": study.target != daily.TARGET}
    plan = plan._replace(list_settings=[name for name, value in settings.items() if value])
    if study.note:  # left unset, a notebook falls back on the bundled lists itself, and says so
        plan.parameters["dictionaries"] = None
    return plan


def _plan_wordle(options: dict[str, Any], tell: Tell) -> Plan:
    from ..wordle.game import load_lists

    usual = {name: options[name] for name in _OF_ANY_REPORT if name in options}
    options = _arguments(load_lists, options) | usual
    inputs = Inputs.of(options)
    lists = load_lists(**_arguments(load_lists, inputs.options), tell=tell)
    tell(lists.note)
    about = {"title": "Wordle", "introduction": "Find a five-letter word in the fewest guesses."}
    name = ["wordle", *(each.name.removeprefix("wordle-") for each in lists.dictionaries)]
    settled = inputs.settled(answers=lists.sources[0], guesses=lists.sources[1])
    plan = _plan(name, settled, lists.dictionaries, lists.dictionaries, about, tell)
    plan.parameters.update({name: inputs.parameters()[name] for name in ("answers", "guesses")})
    return plan


def _plan(
    name: list[str],
    inputs: Inputs,
    dictionaries: Sequence[Dictionary],
    shown: Sequence[Dictionary],
    about: dict[str, Any],
    tell: Tell,
) -> Plan:
    """`shown` are the `dictionaries`, and any other lists whose words a page may show."""
    is_public = inputs.options["public"]
    licensed = provenance.licensed(inputs, shown) if is_public else None
    if licensed and inputs.options["top"] > DEFAULT_TOP:
        tell(f"This public report's tables have {DEFAULT_TOP} rows, whatever --top says.")
        inputs = inputs.settled(top=DEFAULT_TOP)
    further = inputs.options.get("further") or {}
    # The keys of a user's own notebook may hold anything, such as a private path.
    ours = declared(find_notebooks()) if further else ()
    own_keys = {name: value for name, value in further.items() if is_public and name not in ours}
    if own_keys:
        inputs = inputs.settled(further=further | dict.fromkeys(own_keys))
    told = inputs.shown()
    secrets = [name for name in SECRETS if inputs.options.get(name) and name not in told.options]
    secrets += own_keys
    # From a checksum of their values, anyone could search for them.
    checksum = provenance.checksum(Inputs({**told.options, "secrets": secrets}), dictionaries)
    folder = "-".join(re.sub(r"[^\w-]+", "_", part).strip("_-")[:24] for part in name)[:60]
    # The name tells plain runs apart by itself. Any other run adds a checksum of its inputs.
    is_plain = all(each.catalog for each in dictionaries) and len(dictionaries) <= 2
    is_plain &= inputs.options["top"] == DEFAULT_TOP and name[-1].isascii()
    if not is_plain or set(provenance.unusual_options(inputs)) - {"public"}:
        folder += f"-{checksum[:8]}"

    about |= {
        "records": [(each.name, provenance.record(each)) for each in shown],
        "credits": sorted({each.usage.credit for each in shown if each.usage} - {""}),
        "losses": [
            f"{each.name} was {each.account}"
            for each in shown
            if each.account and each.account.is_large_loss
        ],
        "secrets": secrets,
        "is_elsewhere": any(real_path(f).resolve() != f.path.resolve() for _, f in inputs.files()),
    }
    # A kernel gets a secret with its files, so that no saved notebook has it.
    parameters = dict.fromkeys(inputs.options) | told.parameters()
    del parameters["notebooks"]
    parameters.pop("parameters_file", None)
    parameters |= parameters.pop("further", None) or {}
    about["further"] = {name: value for name, value in further.items() if name in ours}
    typed = {name: value for name, value in lists_first(told.options).items() if name != "further"}
    return Plan(
        f"{folder}-public" if is_public else folder,
        checksum,
        parameters,
        inputs.saved(own_keys),
        about,
        ["poople", "report", *option_words(typed)],
        licensed,
    )
