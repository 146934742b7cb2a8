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


def tell(note: str) -> None:
    for line in note.splitlines():
        print(printable(line), file=sys.stderr)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts one step done, given the number of steps in all."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), refresh_per_second=4) as progress:
        task = progress.add_task(description, total=None)
        yield lambda total: progress.update(task, total=total, advance=1)
        progress.update(task, total=1, completed=1)
