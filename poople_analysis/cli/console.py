"""Results go to stdout; notes, progress and errors go to stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..prose import printable


def show(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)).rstrip())


def show_json(**fields: object) -> None:
    import json

    print(json.dumps(fields))


def show_csv(columns: dict[str, list[object]]) -> None:
    import csv

    rows = [tuple(columns), *zip(*columns.values(), strict=True)]
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


def tell(note: str) -> None:
    for line in note.splitlines():
        print(printable(line), file=sys.stderr)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts one step done, given the number of steps in all."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # With no thread of its own to redraw it, the process is safe to fork.
    with Progress(console=Console(stderr=True), auto_refresh=False) as progress:
        task = progress.add_task(description, total=None)
        yield lambda total: progress.update(task, total=total, advance=1, refresh=True)
        progress.update(task, total=1, completed=1)
