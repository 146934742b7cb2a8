"""Options that several commands share, and the par table that they describe."""

from collections.abc import Callable
from functools import reduce
from typing import TYPE_CHECKING, Any

import click
from click import option

from ..errors import PoopleError
from .console import tell

if TYPE_CHECKING:
    from ..graph import ParTable

Decorator = Callable[[Any], Any]


class Command(click.Command):
    """Lets an option that is shown as `VALUE…` take several values after one mention."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = [each for each in self.params if isinstance(each, click.Option)]
        lists = {name for each in options if "…" in (each.metavar or "") for name in each.opts}
        spread: list[str] = []
        last = len(args) * 2
        for word in args:
            if len(spread) > 1 and spread[-2] in lists and not word.startswith("-"):
                last = len(spread)
                spread.append(spread[-2])
            spread.append(word)
        try:
            return super().parse_args(ctx, spread.copy())
        except click.MissingParameter:
            # In `solve --add POOS NERD`, the last word is the command's own.
            return super().parse_args(ctx, spread[:last] + spread[last + 1 :])


def together(*decorators: Decorator) -> Decorator:
    return lambda command: reduce(lambda done, each: each(done), reversed(decorators), command)


def flag(*names: str, help: str) -> Decorator:
    return option(*names, is_flag=True, help=help)


def dictionaries(metavar: str = "DICT") -> Decorator:
    about = "A name from `poople dictionaries`, or a file."
    return option("-d", "--dictionary", "dictionaries", multiple=True, metavar=metavar, help=about)


target = option(
    "--target", default="POOP", metavar="WORD", help="The word to reach; POOP by default."
)
as_json = flag("--json", "as_json", help="Print JSON.")
files = together(
    option("--column", metavar="NAME|N|all", help="Where a file has its words."),
    flag("--lowercase-only", help="Leave out a file's capitalised entries."),
)
edits = together(
    option("--add", multiple=True, metavar="WORD|FILE…", help="Words to add to the first list."),
    option("--remove", multiple=True, metavar="WORD|FILE…", help="Words to take out of it."),
)
vocabulary = together(
    option("--known", metavar="DICT", help="The words that people know; `common` for English."),
    option("--usage", metavar="LANGUAGE|FILE", help="A language's code, or a frequency list."),
    option("--usage-column", metavar="NAME|N", help="Where that file has its counts."),
)
own_calendar = together(
    option("--calendar", metavar="FILE", help="Your own puzzles, in place of Poople's."),
    option("--start", metavar="DATE", help="The first day of a calendar that has no dates."),
    flag("--spoilers", help="Name puzzles that have not started."),
)
wordle_lists = together(
    option("--answers", metavar="DICT", help="Wordle's possible answers."),
    option("--guesses", metavar="DICT", help="Wordle's allowed guesses."),
)


def par_table(dictionaries: tuple[str, ...], target: str, **settings: Any) -> "ParTable":
    """Return the table of the one dictionary given, or else of the game's, after any edit."""
    from ..dictionaries.catalog import defaults
    from ..spelling import letters, typed_word
    from ..study import Study

    if len(dictionaries) > 1:
        raise PoopleError("Give one -d here. `poople word` and `poople report` take several.")
    names, note = defaults("poople", length=len(letters(typed_word(target, "target"))))
    tell("" if dictionaries else note)
    return Study(dictionaries or names, target, **settings).edited
