"""Results go to stdout; notes, progress and errors go to stderr."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ..errors import PoopleError
from ..prose import for_spreadsheets, printable
from ..signals import held_signals


def show(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)).rstrip())


def show_json(**fields: object) -> None:
    import json

    print(json.dumps(fields))


def separator_of(path: Path | None) -> str:
    """Return the separator that a file's name asks for, if it asks for one."""
    return {".csv": ",", ".tsv": "\t"}.get(path.suffix.lower(), "") if path else ""


def show_csv(
    columns: Mapping[Any, list[Any]], out: Path | None, force: bool, hint: str = ""
) -> None:
    """Print a table, or save it. A file with other contents is replaced only by `force`."""
    import csv

    text, rows = io.StringIO(), [tuple(columns), *zip(*columns.values(), strict=True)]
    csv.writer(text, delimiter=separator_of(out) or ",", lineterminator="\n").writerows(rows)
    if out:
        save(for_spreadsheets(text.getvalue()), out, lambda _: force, hint)
    else:
        show_text(text.getvalue())


def show_text(text: str) -> None:
    """Print a file's text with its own line endings."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def save(data: bytes, out: Path, may_replace: Callable[[bytes], bool], hint: str = "") -> None:
    """Write a file, whole or not at all. Other contents are replaced only if they may be."""
    if out.exists() and not out.is_file():
        out.write_bytes(data)  # a pipe or a device cannot be replaced
        return
    if out.exists() and (old := out.read_bytes()) not in (b"", data) and not may_replace(old):
        raise PoopleError(
            f"{out} would lose what it holds. Give another --out, or add --force.{hint}"
        )
    out = out.resolve()
    draft = out.with_name(f".{out.name}.{os.getpid()}.draft")
    with held_signals() as signals:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if out.exists():
                draft.chmod(out.stat().st_mode)
            if not signals:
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
