"""The command line: parse, call the package, show the result.

Each command imports what it needs when it runs, so that none waits for another's libraries.
"""

import typer

from ..errors import PoopleError
from . import ladders, lists, notebooks, wordle
from .console import tell

app = typer.Typer(
    help="Study word-ladder dictionaries, solve ladders and play Wordle.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(notebooks.report)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(
    notebooks.lab
)
for command in (ladders.solve, ladders.word, ladders.daily, ladders.review, ladders.table):
    app.command()(command)
app.command()(lists.fetch)
app.command()(lists.dictionaries)
app.add_typer(wordle.app, name="wordle")


def run(arguments: list[str]) -> None:
    """Run a command, and exit. A user's mistake gets one plain message."""
    try:
        # Click would otherwise read $ and * in a file's name on Windows.
        app(arguments, prog_name="poople", windows_expand_args=False)
    except PoopleError as error:
        tell(str(error))
        raise SystemExit(1) from None
    except OSError as error:
        tell(f"{error.filename or 'poople'}: {error.strerror or error}.")
        raise SystemExit(1) from None
