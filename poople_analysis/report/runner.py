"""One run, from notebooks to a published folder."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from .execution import execute_all
from .folder import ReportFolder
from .notebooks import choose, find_notebooks, page_name


class Plan(NamedTuple):
    """What is settled before a run starts.

    `inputs` is a checksum of all that the results depend on. `describe` takes the parameters that
    the pages were run with and the options that chose the pages, and returns what the index says.
    """

    folder_name: str
    inputs: str
    parameters: dict[str, Any]
    describe: Callable[[dict[str, Any], dict[str, Any]], dict[str, Any]]


def run_report(
    plan: Plan,
    out: Path,
    only: Sequence[str],
    extra_folder: Path | None,
    on_progress: Callable[[int], None],
) -> list[Path]:
    """Run and publish. Returns the files that the user had edited, which were set aside.

    With `only`, the other pages of an earlier run on the same inputs stay. `on_progress` is called
    after each cell, with the number of cells in all.
    """
    notebooks = find_notebooks(extra_folder)
    folder, chosen = ReportFolder(out), choose(notebooks, only)
    kept: dict[str, bytes] = {}
    if only and folder.inputs == plan.inputs:
        for path, content in folder.written(".ipynb").items():
            file_name = PurePosixPath(path).name
            source = notebooks.get(page_name(file_name).lower())
            if content and source not in chosen:
                kept[file_name] = content
            elif source and source not in chosen:
                chosen.append(source)
    folder.require_free(["index.html", *(f"{notebook.name}.html" for notebook in chosen)])

    cells = sum(notebook.code_cells + 1 for notebook in chosen)
    executed = execute_all(chosen, plan.parameters, lambda: on_progress(cells))

    # Imported late, so that the kernels are started first.
    import nbformat

    from .article import read_article
    from .render import render

    executed |= {name: nbformat.reads(content.decode(), 4) for name, content in kept.items()}
    articles = [read_article(name, executed[name]) for name in sorted(executed)]
    used: dict[str, Any] = {}
    for article in articles:
        used |= article.notebook.metadata.papermill.get("parameters", {})
    pages = [article.name for article in articles]
    options: dict[str, Any] = {"notebooks": extra_folder} if extra_folder else {}
    if set(pages) != {notebook.name for notebook in choose(notebooks, [])}:
        options["only"] = pages
    about = plan.describe(used, options)
    return folder.publish(render(articles, about), plan.inputs)
