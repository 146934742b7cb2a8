"""Commands about ladders: solve, word, review and table."""

import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import click
from click import argument, option

from ..errors import PoopleError
from . import options
from .console import show, show_csv, show_json, tell
from .options import Command, flag, par_table, together
from .settings import is_from_file

_DEFAULT_LIMIT = 20


@click.command(cls=Command)
@together(options.out, options.one_list)
def table(out: Path | None, force: bool, **settings: Any) -> None:
    """Print every word's par, routes, degree and parents as CSV."""
    pars = par_table(**settings)
    tell(f"Pars to {pars.target} in {pars.name}.")
    columns = pars.columns()
    if settings["known"] or settings["usage"]:
        columns["fair_par"] = [par if par >= 0 else None for par in pars.fair.distances.tolist()]
    show_csv(columns, out, force)


@click.command(cls=Command)
@argument("start")
@argument("end", metavar="[TARGET]", required=False)
@flag("--all", "show_all", help="List ladders, most familiar first.")
@option("--limit", type=click.IntRange(1), metavar="N", help="How many to list; 20 by default.")
@together(options.one_list, options.as_json)
def solve(
    start: str, end: str | None, show_all: bool, limit: int | None, as_json: bool, **settings: Any
) -> None:
    """Find the shortest ladders from a word."""
    from ..play.lookup import describe_start, fairness, require_word

    if (
        end
        and settings["target"].upper() not in ("POOP", end.upper())
        and not is_from_file("target")
    ):
        raise PoopleError(f"Give one target, not both {end} and {settings['target']}.")
    settings["target"] = end or settings["target"]
    most, sources = limit or (_DEFAULT_LIMIT if show_all else 1), settings.pop("dictionaries")
    for each in [sources] if as_json or not sources else [(source,) for source in sources]:
        pars = par_table(each, **settings)
        settings |= {"add": (), "remove": ()}  # an edit is of the first dictionary
        word = require_word(pars, start)
        par, routes, lists = pars.par(word), pars.routes(word), pars.graph.dictionary
        ladders = islice(pars.ladders(word), min(most, sys.maxsize))
        if as_json:
            ends = {"dictionary": pars.name, "start": word, "target": pars.target}
            fair_par = pars.fair_par(word) if lists.known else None
            show_json(**ends, par=par, fair_par=fair_par, routes=routes, ladders=list(ladders))
            return
        show(*describe_start(pars, word))
        if routes > 1 and lists.usage:
            show("Most familiar first:" if most > 1 else "The most familiar:")
        for ladder in ladders:
            show(ladder)
        if (show_all or limit) and routes > most:
            show(f"… and {routes - most:,} more. Raise --limit to see them.")
        show(*fairness(pars, word))


@click.command(cls=Command)
@argument("word")
@together(options.dictionaries(), options.target, options.files, options.edits, options.as_json)
def word(
    word: str,
    dictionaries: tuple[str, ...],
    target: str,
    add: tuple[str, ...],
    remove: tuple[str, ...],
    as_json: bool,
    **reading: Any,
) -> None:
    """Show which dictionaries accept a word. Gives its par and neighbours in each."""
    from ..dictionaries.account import NoWordsError
    from ..dictionaries.catalog import available_dictionaries, defaults
    from ..dictionaries.edits import edit
    from ..dictionaries.loading import load
    from ..dictionaries.readers.entries import FileOptions
    from ..play.lookup import DROPPED, look_up, was_dropped
    from ..spelling import Alphabet, length_of, typed_word

    length, how, lists = length_of(word), FileOptions(**reading), []
    (game,), note = defaults("poople", length=length)
    tell("" if dictionaries else note)
    for source in dictionaries or dict.fromkeys([game, *available_dictionaries()]):
        with suppress(*(() if dictionaries else (NoWordsError,))):
            lists.append(load(source, length, how, tell))
    alphabet = lists[0].alphabet if lists else Alphabet()
    typed, goal = word, target
    word, target = typed_word(typed, "word", alphabet), typed_word(goal, "target", alphabet)
    if lists and (edited := edit(lists[0], add, remove, target, how, tell)):
        lists.insert(0, edited.dictionary)
    entries = [look_up(each, typed.strip(), goal.strip()) for each in lists]
    if as_json:
        show_json(word=word, target=target, dictionaries=[entry._asdict() for entry in entries])
        return
    if not entries:
        show(f"No dictionary here has words as long as {word}.")
    for entry, each in zip(entries, lists, strict=True):
        why = DROPPED if was_dropped(word, each) else ""
        show(f"{each.name}: {entry.verdict(word, target)} {why}")
        for way, near in entry.neighbours.items():
            if near:
                show(f"  {'next to' if entry.par is None else way:<8} {' '.join(near)}")


@click.command(cls=Command)
@argument("words", nargs=-1, required=True)
@together(options.one_list, options.as_json)
def review(words: tuple[str, ...], as_json: bool, **settings: Any) -> None:
    """Review a round against par. Gives the better words at each slip."""
    from ..play import rounds

    pars = par_table(**settings)
    played = rounds.review(pars, rounds.split_round(" ".join(words)))
    if as_json:
        tell(f"Reviewed in {pars.name}. {played.refusal}")
        figures = {"moves": len(played.moves), "par": played.par, "fair_par": played.fair_par}
        show_json(
            **figures, costs=[move.cost for move in played.moves], refusal=played.refusal or None
        )
    else:
        show(f"In {pars.name}, {played.verdict}", *(f"  {move}" for move in played.moves))
        if played.refusal:
            show(f"The review stops there. {played.refusal}")
