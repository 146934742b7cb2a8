"""Commands that run notebooks: report and lab."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from .console import progress_bar, show, tell
from .options import Answers, Column, Dictionaries, Guesses, LowercaseOnly, Target


def report(
    dictionaries: Dictionaries = None,
    target: Target = "POOP",
    top: Annotated[int, Option(min=1, help="How many ranks a table shows.")] = 20,
    out: Annotated[Path | None, Option(metavar="DIR", help="By default, under reports/.")] = None,
    only: Annotated[
        list[str] | None, Option(metavar="NAME", help="Run just this notebook.")
    ] = None,
    notebooks: Annotated[Path | None, Option(metavar="DIR", help="Add these notebooks.")] = None,
    add: Annotated[
        list[str] | None, Option(metavar="WORD", help="Try the baseline with it.")
    ] = None,
    remove: Annotated[list[str] | None, Option(metavar="WORD", help="Try it without.")] = None,
    as_of: Annotated[
        str | None, Option(metavar="DATE", help="The last daily puzzle shown.")
    ] = None,
    column: Column = None,
    lowercase_only: LowercaseOnly = False,
    answers: Answers = None,
    guesses: Guesses = None,
) -> None:
    """Run the notebooks and render them as HTML. Prints the entry page's path."""
    import signal

    from ..planning import plan_report
    from ..report.notebooks import choose, find_notebooks
    from ..report.runner import run_report

    # Being told to stop must unwind like Ctrl-C does, or kernels would outlive us.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # jsonschema spends a second importing this optional checker, which notebooks never use.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

    parameters = {
        "dictionaries": dictionaries,
        "target": target,
        "top": top,
        "add": add,
        "remove": remove,
        "column": column,
        "lowercase_only": lowercase_only,
        "as_of": as_of,
        "answers": answers,
        "guesses": guesses,
    }
    extra = notebooks and notebooks.expanduser()
    pages = [notebook.name for notebook in choose(find_notebooks(extra), only or [])]
    plan = plan_report(pages, parameters, tell)
    out = out.expanduser() if out else Path("reports", plan.folder_name)
    with progress_bar("Running the notebooks") as advance:
        set_aside = run_report(plan, out, only or [], extra, advance)
    for path in set_aside:
        tell(f"A file that you had edited is kept as {path}")
    show(out / "index.html")


def lab(context: typer.Context) -> None:
    """Open the notebooks in JupyterLab. Any further options go to Jupyter."""
    from ..lab import launch, prepare

    folder, copied = prepare(Path.cwd())
    if copied:
        tell(f"Copied into this folder: {', '.join(copied)}")
    raise typer.Exit(launch(folder, context.args))
