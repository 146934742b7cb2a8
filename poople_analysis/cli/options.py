"""Options that several commands share, and the par table that they describe."""

from collections.abc import Callable
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click import option

from ..dictionaries.catalog import catalog_name, defaults
from ..dictionaries.files import File, is_file, read_file, real_path
from ..errors import PoopleError
from ..prose import listed
from .console import tell
from .settings import add_filed_words, is_from_file, naming_keys, require_known_keys, settings_file

if TYPE_CHECKING:
    from ..graph import ParTable
    from ..study import Study

Decorator = Callable[[Any], Any]
_NOT_TEXT = (".xls", ".xlsx", ".xlsm", ".ods", ".numbers", ".json", ".gz", ".zip")


class Command(click.Command):
    """Lets an option that is shown as `VALUE…` take several values after one mention.

    It also joins a file's settings to the command line's.
    """

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = [each for each in self.params if isinstance(each, click.Option)]
        lists = {name for each in options if "…" in (each.metavar or "") for name in each.opts}
        valued = {name for each in options if not each.is_flag for name in each.opts}
        spread, current, words = [], "", iter(args)
        for word in words:
            if word.startswith("-"):
                name = word.partition("=")[0] if word.startswith("--") else word[:2]
                current = name if name in lists else ""
                spread += [word, *islice(words, word in valued)]
            else:
                spread += [current, word] if current else [word]
        try:
            with naming_keys(ctx):
                rest = super().parse_args(ctx, spread)
                require_known_keys(ctx)
                add_filed_words(ctx)
        except click.MissingParameter as error:
            advice = "Put it ahead of any option that takes several words."
            raise click.MissingParameter(advice, ctx, error.param) from None
        if "calendar" in ctx.params and not ctx.params["calendar"] and ctx.params["start"]:
            if not is_from_file("start"):
                raise PoopleError(
                    "Poople's calendar has its own dates: --start goes with --calendar."
                )
            ctx.params["start"] = None  # the file has it for `poople calendar`
        return rest

    def invoke(self, ctx: click.Context) -> Any:
        with naming_keys(ctx):
            return super().invoke(ctx)


class _FileOr(click.ParamType):  # type: ignore[type-arg]
    """A value that may name a file, which is then read here, once for the whole command."""

    name = "text"

    def __init__(self, wins: Callable[[str], object] = lambda _: False) -> None:
        self._wins = wins

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if self._wins(value) or not is_file(value) or ctx is None:
            return value
        files = ctx.meta.setdefault("files", {})
        if (place := real_path(value).absolute()) not in files:
            files[place] = read_file(value)
        return File(value, files[place].data, files[place].path)


FILE, DICT = _FileOr(), _FileOr(wins=catalog_name)


def _text_file(name: str) -> Path:
    if name.lower().endswith(_NOT_TEXT):
        raise PoopleError(
            f"The table is written as text, so end --out in .csv or .tsv: not {name}."
        )
    return real_path(name)


def _one_column(names: tuple[str, ...]) -> str | None:
    if len(set(names)) > 1:
        raise PoopleError(
            f"--column is given once for all files, so it cannot be "
            f"{listed(dict.fromkeys(names))} at once. Save one of those lists as a file of its own."
        )
    return names[0] if names else None


def together(*decorators: Decorator) -> Decorator:
    return lambda command: reduce(lambda done, each: each(done), reversed(decorators), command)


def flag(*names: str, help: str) -> Decorator:
    return option(*names, is_flag=True, help=help)


def words(name: str, help: str) -> Decorator:
    return option(name, multiple=True, type=FILE, metavar="WORD|FILE…", help=help)


def dictionaries(metavar: str = "DICT") -> Decorator:
    about = "A name from `poople dictionaries`, or a file."
    return option(
        "-d", "--dictionary", "dictionaries", multiple=True, type=DICT, metavar=metavar, help=about
    )


target = option(
    "--target", default="POOP", metavar="WORD", help="The word to reach; POOP by default."
)
as_json = flag("--json", "as_json", help="Print JSON.")
files = together(
    settings_file,
    option(
        "--column",
        multiple=True,
        callback=lambda _context, _option, names: _one_column(names),
        metavar="NAME|N|all",
        help="Where a file has its words.",
    ),
    flag("--lowercase-only", help="Leave out a file's capitalised entries."),
)
edits = together(
    words("--add", "Words to add to the first list."), words("--remove", "Words to take out of it.")
)
vocabulary = together(
    option(
        "--known", type=DICT, metavar="DICT", help="The words that people know; `core` for English."
    ),
    option(
        "--usage",
        type=FILE,
        metavar="LANGUAGE|FILE",
        help="A language's code, or a frequency list.",
    ),
    option("--usage-column", metavar="NAME|N", help="Where that file has its counts."),
    words("--avoid", "Words never to suggest."),
)
own_calendar = together(
    option("--calendar", type=FILE, metavar="FILE", help="Your own puzzles, in place of Poople's."),
    option("--start", metavar="DATE", help="The first day of a calendar that has no dates."),
)
dealing = together(
    option(
        "--par",
        metavar="LOW-HIGH",
        help="New days' pars, such as 5-7. By default, a range that suits the target.",
    ),
    option("--seed", type=int, help="A secret number that deals the same new days again."),
)
keep = words("--keep", "Words that mending must never remove.")
out = together(
    option(
        "--out",
        callback=lambda _context, _option, name: name and _text_file(name),
        metavar="FILE",
        help="Write this file, in place of printing.",
    ),
    flag("--force", help="Let --out replace a file that holds something else."),
)
spoilers = flag("--spoilers", help="Name puzzles that have not started.")
wordle_lists = together(
    option("--answers", type=DICT, metavar="DICT", help="Wordle's possible answers."),
    option("--guesses", type=DICT, metavar="DICT", help="Wordle's allowed guesses."),
)


one_list = together(dictionaries(), target, files, vocabulary, edits)


def par_table(dictionaries: tuple[str, ...], **settings: Any) -> "ParTable":
    """Return the table of `study`, after any edit."""
    return study(dictionaries, **settings).edited


def study(dictionaries: tuple[str, ...], target: str, **settings: Any) -> "Study":
    """Return the study of the one dictionary given, or else of the game's."""
    from ..spelling import length_of
    from ..study import Study

    if len(dictionaries) > 1 and not is_from_file("dictionaries"):
        raise PoopleError("Give one -d here. `poople word` and `poople report` take several.")
    names, note = defaults("poople", length=length_of(target, "target"))
    tell("" if dictionaries else note)
    return Study(dictionaries[:1] or names, target, **settings, tell=tell)
