"""The command that runs the notebooks."""

import sys
from pathlib import Path
from typing import Any

import click
from click import option

from ..commands import quoted
from ..dictionaries.files import real_path
from ..prose import listed
from ..report import DEFAULT_TOP
from . import options
from .console import progress_bar, show, tell
from .options import flag, together
from .settings import files_given, for_notebooks, is_from_file


@click.command(cls=options.Command)
@together(options.dictionaries("DICT…"), options.target, options.edits, options.vocabulary)
@option(
    "--top",
    type=click.IntRange(1),
    default=DEFAULT_TOP,
    metavar="N",
    help=f"The rows on a page of a table; {DEFAULT_TOP} by default.",
)
@option("--out", metavar="DIR", help="By default, a folder under reports/.")
@flag("--public", help="Write a report that may be put on the web.")
@option("--only", multiple=True, metavar="NAME…", help="Run just these notebooks.")
@option("--notebooks", metavar="DIR", help="Add these notebooks.")
@option("--as-of", metavar="DATE", help="The last daily puzzle shown.")
@flag("--betweenness", help="Rank words by exact betweenness too, which is slow.")
@together(options.own_calendar, options.dealing, options.keep)
@together(options.spoilers, options.files, options.wordle_lists)
def report(out: str | None, only: tuple[str, ...], **given: Any) -> None:
    """Run the notebooks and render them as HTML. Prints the entry page's path."""
    from ..report.notebooks import changed_copies, choose, find_notebooks
    from ..report.plan import plan_report
    from ..report.runner import run_report

    # jsonschema spends a second importing this optional checker, which notebooks never use.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

    extra = given["notebooks"] = real_path(given["notebooks"]) if given["notebooks"] else None
    notebooks = find_notebooks(extra)
    for here in () if extra else (Path(), Path("notebooks")):
        if edited := changed_copies(here):
            tell(
                f"You have an older or edited {listed(edited)}, but this runs the packaged "
                f"notebooks. To use yours, add --notebooks {quoted([here])}"
            )
    pages = [each.name for each in choose(notebooks, only, given)]
    # A file may have the settings of both games.
    idle = ("dictionaries", "add", "remove") if "wordle" in pages else ("answers", "guesses")
    given |= dict.fromkeys(filter(is_from_file, idle))
    if further := for_notebooks(notebooks):
        given |= {"further": further, "parameters_file": files_given()}
    plan = plan_report(pages, given, tell)
    folder = real_path(out) if out else Path("reports", plan.folder_name)
    with progress_bar("Running the notebooks") as advance:
        notes = run_report(plan, folder, notebooks, only, advance)
    tell("\n".join(notes))
    show(folder / "index.html")
