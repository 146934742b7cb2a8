"""The command line: parse, call the package, show the result.

Each command imports what it needs when it runs, so that none waits for another's libraries.
"""

import click

from .. import __version__
from ..errors import PoopleError
from . import calendars, lab, ladders, lists, mend, report, wordle
from .console import tell

_COMMANDS = [report.report, lab.lab, ladders.solve, ladders.word, ladders.review, ladders.table]
_COMMANDS += [
    calendars.daily,
    calendars.calendar,
    mend.mend,
    lists.fetch,
    lists.dictionaries,
    wordle.wordle,
]


@click.group(commands=_COMMANDS)
@click.version_option(__version__, message="poople-analysis %(version)s")
def poople() -> None:
    """Study word-ladder dictionaries, solve ladders and play Wordle."""


def run(arguments: list[str]) -> None:
    """Run a command, and exit. A user's mistake gets one plain message."""
    try:
        # Click would otherwise read $ and * in a file's name on Windows.
        poople(arguments, prog_name="poople", windows_expand_args=False)
    except PoopleError as error:
        tell(str(error))
        raise SystemExit(1) from None
    except OSError as error:
        tell(f"{error.filename or 'poople'}: {error.strerror or error}.")
        raise SystemExit(1) from None
