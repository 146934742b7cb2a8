"""One run, from notebooks to a published folder."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ..errors import PoopleError
from .execution import execute_all
from .folder import ReportFolder
from .notebooks import Notebook, choose, page_name


class Plan(NamedTuple):
    """What is settled before a run starts.

    `inputs` is a checksum of all that the results depend on. Each kernel finds the `handed_on`
    bytes in a file that a variable of that name leads to. `about` and `command` are for the index.
    A public report may name under half of each of the `licensed` lists.
    """

    folder_name: str
    inputs: str
    parameters: dict[str, Any]
    handed_on: dict[str, bytes]
    about: dict[str, Any]
    command: list[str]
    is_public: bool
    licensed: dict[str, tuple[str, ...]]


def run_report(
    plan: Plan,
    out: Path,
    notebooks: dict[str, Notebook],
    only: Sequence[str],
    on_progress: Callable[[int], None],
) -> list[str]:
    """Run and publish. Returns notes for the user.

    With `only`, the other pages of an earlier run on the same inputs stay. `on_progress` is called
    after each cell, with the number of cells in all.
    """
    folder, chosen = ReportFolder(out), choose(notebooks, only, plan.parameters)
    usual, kept = {each.name for each in choose(notebooks, [], plan.parameters)}, dict[str, bytes]()
    if only and folder.inputs == plan.inputs:
        kept, stale = _earlier_pages(folder, notebooks, chosen, plan.parameters)
        chosen += stale
    folder.require_usable(["index.html", *(f"{each.name}.html" for each in chosen)], plan.is_public)

    cells, top = sum(notebook.code_cells + 1 for notebook in chosen), plan.parameters["top"]
    # Even the top tables may name too much of a short list, and then they are made shorter.
    for ranks in [top, *(fewer for fewer in (5, 1) if fewer < top)]:
        parameters = plan.parameters | {"top": ranks}
        executed = execute_all(chosen, parameters, plan.handed_on, lambda: on_progress(cells))

        # Imported late, so that the kernels are started first.
        from .article import read_articles
        from .render import render

        articles = read_articles(executed | {name: json.loads(data) for name, data in kept.items()})
        pages = [article.name for article in articles]
        command = plan.command + (["--only", *pages] if set(pages) != usual else [])
        files = render(articles, plan.about, command, plan.is_public, bool(plan.licensed))
        if not (exposed := plan.is_public and _most_named(files, plan.licensed)):
            set_aside = folder.publish(files, plan.inputs, plan.is_public)
            notes = [f"A file that you had edited is kept as {path}" for path in set_aside]
            if ranks < top:
                notes.append(f"The tables stop at rank {ranks}, to name under half of each list.")
            return notes
    raise PoopleError(
        f"Even its shortest tables would name half the words of {exposed}, so this report cannot "
        "be public. Leave out --public, or pick fewer pages with --only."
    )


def _earlier_pages(
    folder: ReportFolder,
    notebooks: dict[str, Notebook],
    chosen: list[Notebook],
    parameters: dict[str, Any],
) -> tuple[dict[str, bytes], list[Notebook]]:
    """Of the pages not chosen, return the executed notebooks that still hold, and those to run."""
    kept, stale = {}, {}
    for path in map(PurePosixPath, folder.written()):
        source = notebooks.get(page_name(path.with_suffix(".ipynb").name).lower())
        if source in chosen:
            continue
        content = folder.untouched(str(path)) if path.suffix == ".ipynb" else None
        if content and (not source or source.made(content, parameters)):
            kept[path.name] = content
        # A public report may have a page without its notebook.
        elif source and path.suffix in (".ipynb", ".html"):
            stale[source.path.name] = source
    return kept, [source for name, source in stale.items() if name not in kept]


def _most_named(files: dict[str, bytes], lists: dict[str, tuple[str, ...]]) -> str:
    """Return a list of which the files name half or more, in any case."""
    text = b" ".join(re.sub(rb"base64,[^\"]*", b"", data) for data in files.values()).decode()
    named = set(re.findall(r"[^\s\x00-@\[-`{-~“”–]+", text.casefold()))
    for name, words in lists.items():
        if 2 * sum(word.casefold() in named for word in words) >= len(words):
            return name
    return ""
