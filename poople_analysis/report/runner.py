"""One run, from notebooks to a published folder."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ..prose import listed
from . import DEFAULT_TOP, public
from .execution import execute_all
from .folder import ReportFolder
from .notebooks import Notebook, choose, page_name

# Even the top tables may name too much of a short list, and then they are cut further.
_PUBLIC_RANKS = (DEFAULT_TOP, 5, 1)


class Plan(NamedTuple):
    """What is settled before a run starts.

    `checksum` is of all that the results depend on, and `inputs` is their saved value. `about` and
    `command` are for the index. Only a public report has `licensed`: the words of each list
    that it may not give away. `list_settings` are the given settings that bear on the dictionaries.
    """

    folder_name: str
    checksum: str
    parameters: dict[str, Any]
    inputs: bytes
    about: dict[str, Any]
    command: list[str]
    licensed: dict[str, set[str]] | None
    list_settings: Sequence[str] = ()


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
    if only and folder.inputs == plan.checksum:
        kept, stale = _earlier_pages(folder, notebooks, chosen, plan)
        chosen += stale
    is_public, licensed = plan.licensed is not None, plan.licensed or {}
    folder.require_usable(["index.html", *(f"{each.name}.html" for each in chosen)], is_public)
    cells = sum(notebook.code_cells + 1 for notebook in chosen)
    executed = execute_all(chosen, plan.parameters, plan.inputs, lambda: on_progress(cells))

    # Imported late, so that the kernels are started first.
    from .article import read_articles
    from .render import render
    from .run_values import show_run_values

    articles = read_articles(executed | {name: json.loads(data) for name, data in kept.items()})
    for article in articles:
        show_run_values(article, plan.about["secrets"])
    pages = [article.name for article in articles]
    command = plan.command + (["--only", *pages] if set(pages) != usual else [])
    warnings = {
        notebook.name: warning
        for notebook in notebooks.values()
        if notebook.name in pages and (warning := _warning(notebook, plan.list_settings))
    }
    about = plan.about | {"warnings": warnings}
    for ranks in _PUBLIC_RANKS:
        files = render(articles, about, command, is_public, bool(licensed), ranks)
        named = public.words_in(files.values()) if licensed else set()
        if not (exposed := public.half_named(named, licensed)):
            break
    if exposed:
        raise public.refusal(files, exposed, licensed[exposed])
    set_aside = folder.publish(files, plan.checksum, is_public)
    notes = [*warnings.values()]
    notes += [f"A file that you had edited is kept as {path}" for path in set_aside]
    if ranks < DEFAULT_TOP:
        notes.append(f"The tables stop at rank {ranks}, to name under half of each list.")
    return notes


def _warning(notebook: Notebook, list_settings: Sequence[str]) -> str:
    """Return why a notebook may study other words than its report does, if it may."""
    if notebook.lacks_tag:
        return (
            f"{notebook.path.name} sets its own dictionaries, so it may not use this run's. To "
            "have it take the run's settings, give that cell the tag “parameters”."
        )
    if not (missed := notebook.misses(list_settings)):
        return ""
    return (
        f"{notebook.path.name} takes dictionaries, but not this run's {listed(missed, 10)}. So its "
        "results may not agree with the rest of the report. Add what it lacks to its parameters "
        "cell, and pass that on to Study."
    )


def _earlier_pages(
    folder: ReportFolder,
    notebooks: dict[str, Notebook],
    chosen: list[Notebook],
    plan: Plan,
) -> tuple[dict[str, bytes], list[Notebook]]:
    """Of the pages not chosen, return the executed notebooks that still hold, and those to run."""
    # A saved notebook does not show a secret's value, so we cannot tell that it is the same.
    kept, stale, parameters = {}, {}, plan.parameters | dict.fromkeys(plan.about["secrets"], ...)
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
