"""Commands about ladders: solve, word, daily, review and table."""

import sys
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from ..errors import PoopleError
from .console import show, show_json, tell
from .options import AsJson, Column, Dictionaries, LowercaseOnly, OneDictionary, Target

if TYPE_CHECKING:
    from ..pars import ParTable

_DEFAULT_LIMIT = 20


def _pars(dictionary: str | None, target: str, column: str | None, lowercase: bool) -> "ParTable":
    from ..dictionaries.catalog import defaults
    from ..study import Study

    if dictionary is None:
        (dictionary,), note = defaults("poople")
        tell(note)
    return Study(dictionary, target, column=column, lowercase_only=lowercase).baseline


def table(
    dictionary: OneDictionary = None,
    target: Target = "POOP",
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
) -> None:
    """Print every word's par, routes, degree and parents as CSV."""
    import csv

    pars = _pars(dictionary, target, column, lowercase_only)
    tell(f"Pars to {pars.target} in {pars.name}.")
    columns = pars.columns()
    rows = [tuple(columns), *zip(*columns.values(), strict=True)]
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


def solve(
    start: str,
    dictionary: OneDictionary = None,
    target: Target = "POOP",
    show_all: Annotated[bool, Option("--all", help="List ladders, most familiar first.")] = False,
    limit: Annotated[int | None, Option(min=1, help="How many to list; 20 by default.")] = None,
    as_json: AsJson = False,
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
) -> None:
    """Find the shortest ladders from a word."""
    from ..rounds import describe_start, require_word

    pars = _pars(dictionary, target, column, lowercase_only)
    start = require_word(pars, start)
    par, routes = pars.par(start), pars.routes(start)
    most = limit or (_DEFAULT_LIMIT if show_all else 1)
    ladders = islice(pars.ladders(start), min(most, sys.maxsize))
    if as_json:
        ends = {"dictionary": pars.name, "start": start, "target": pars.target}
        show_json(**ends, par=par, routes=routes, ladders=list(ladders))
        return
    show(*describe_start(pars, start))
    if routes > 1 and pars.graph.usage is not None:
        show("Most familiar first:" if most > 1 else "The most familiar:")
    for ladder in ladders:
        show(ladder)
    if (show_all or limit) and routes > most:
        show(f"… and {routes - most:,} more. Raise --limit to see them.")


def word(
    word: str,
    dictionaries: Dictionaries = None,
    target: Target = "POOP",
    as_json: AsJson = False,
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
) -> None:
    """Show which dictionaries accept a word. Gives its par and neighbours in each."""
    from ..dictionaries.account import NoWordsError
    from ..dictionaries.catalog import available_dictionaries, defaults
    from ..dictionaries.dictionary import load_dictionary
    from ..rounds import look_up
    from ..spelling import letters, typed_word

    word, target = typed_word(word), typed_word(target, "target")
    if not dictionaries:
        tell(defaults("poople")[1])
    entries = []
    for source in dictionaries or available_dictionaries():
        with suppress(*(() if dictionaries else (NoWordsError,))):
            words = load_dictionary(
                source, len(letters(word)), column=column, lowercase_only=lowercase_only
            )
            entries.append(look_up(words, word, target))
    if as_json:
        show_json(word=word, target=target, dictionaries=[entry._asdict() for entry in entries])
        return
    if not entries:
        show(f"No dictionary here has words as long as {word}.")
    for entry in entries:
        show(f"{entry.dictionary}: {entry.verdict(word, target)}")
        for way, near in entry.neighbours.items():
            if near:
                show(f"  {'next to' if entry.par is None else way:<8} {' '.join(near)}")


def daily(
    at: Annotated[str | None, Option(metavar="WHEN", help="A date, or a date and time.")] = None,
    number: Annotated[int | None, Option(help="A puzzle's number.")] = None,
    hint: Annotated[bool, Option("--hint", help="Give the next move.")] = False,
    solve: Annotated[bool, Option("--solve", help="Give a shortest ladder.")] = False,
    spoilers: Annotated[bool, Option("--spoilers", help="Allow a future puzzle.")] = False,
    dictionary: OneDictionary = None,
    as_json: AsJson = False,
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
) -> None:
    """Show the daily puzzle: its number, start word and par."""
    from .. import daily as calendar

    if at is not None and number is not None:
        raise PoopleError("Give --at or --number, not both.")
    puzzle = calendar.puzzle(calendar.number_at(at) if number is None else number)
    day = calendar.start_date(puzzle.number)
    if puzzle.number > calendar.number_at() and not spoilers:
        raise PoopleError(
            f"Puzzle #{puzzle.number} starts on {day} at 08:00 UTC. Add --spoilers to see it."
        )

    def help_from(pars: "ParTable") -> dict[str, Any]:
        ladder = pars.ladder(puzzle.start) if puzzle.start in pars.graph else None
        return ({"hint": ladder and ladder[1]} if hint else {}) | (
            {"ladder": ladder} if solve else {}
        )

    helps = help_from(_pars("poople", calendar.TARGET, None, False)) if hint or solve else {}
    lines = [f"Poople #{puzzle.number} ({day}): {puzzle.start}, par {puzzle.par}."]
    lines += [f"  {kind.capitalize()}: {value}" for kind, value in helps.items()]
    if dictionary:
        pars = _pars(dictionary, calendar.TARGET, column, lowercase_only)
        is_listed, other = puzzle.start in pars.graph, help_from(pars)
        par = pars.par(puzzle.start) if is_listed else None
        result = f"par {par}" if par else "unreachable" if is_listed else "not a word"
        lines += [f"In {pars.name}: {result}."]
        lines += [f"  {kind.capitalize()}: {value}" for kind, value in other.items() if value]
        helps["beside"] = {"dictionary": pars.name, "accepted": is_listed, "par": par, **other}
    if as_json:
        show_json(**puzzle._asdict(), **helps)
    else:
        show(*lines)


def review(
    words: Annotated[list[str], Argument(help="The round's words, start first.")],
    dictionary: OneDictionary = None,
    target: Target = "POOP",
    as_json: AsJson = False,
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
) -> None:
    """Review a round against par. Gives the better words at each slip."""
    from .. import rounds

    pars = _pars(dictionary, target, column, lowercase_only)
    played = rounds.review(pars, rounds.split_round(" ".join(words)))
    if as_json:
        tell(f"Reviewed in {pars.name}.")
        costs = [move.cost for move in played.moves]
        show_json(moves=len(played.moves), par=played.par, costs=costs)
    else:
        show(f"In {pars.name}, {played.verdict}", *(f"  {move}" for move in played.moves))
