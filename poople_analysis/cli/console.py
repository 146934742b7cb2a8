"""Results go to stdout; notes, progress and errors go to stderr."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import PoopleError
from ..prose import printable

if TYPE_CHECKING:
    import pandas as pd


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


def show_frame(frame: "pd.DataFrame", out: Path | None = None) -> None:
    """Print a table as CSV, or put it in a file, which is replaced whole or not at all."""
    text = frame.to_csv(index=False, lineterminator="\n")
    if out is None:
        sys.stdout.write(text)
        return
    out = out.resolve()
    draft = out.with_name(f".{out.name}.{os.getpid()}.draft")
    try:
        with draft.open("xb") as file:
            # Without the byte-order mark, Excel garbles accents.
            file.write(text.encode("utf-8" if text.isascii() else "utf-8-sig"))
            file.flush()
            os.fsync(file.fileno())
        if out.exists():
            draft.chmod(out.stat().st_mode)
        draft.replace(out)
    except OSError as error:
        raise PoopleError(f"Cannot write {out}: {error.strerror}. It is as it was.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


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
