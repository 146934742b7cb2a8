"""Run one notebook through papermill, on a kernel that is already up."""

import logging
from collections.abc import Callable
from typing import Any

import nbformat
import papermill
from nbformat import NotebookNode
from papermill.clientwrap import PapermillNotebookClient
from papermill.engines import Engine, papermill_engines

from ..errors import PoopleError
from .kernels import Kernel
from .notebooks import Notebook


class _WarmEngine(Engine):  # type: ignore[misc]
    """papermill's own engine connects afresh for each notebook, and never hangs up."""

    @classmethod
    def execute_managed_notebook(
        cls, nb_man: Any, kernel_name: str, kernel: Kernel, on_cell: Callable[[], None], **_: object
    ) -> None:
        client = PapermillNotebookClient(
            nb_man,
            km=kernel.manager,
            on_cell_executed=lambda **_: on_cell(),
            record_timing=False,
            shell_timeout_interval=1,
        )
        client.kc = kernel.client
        try:
            client.execute()
        finally:
            kernel.client = client.kc


papermill_engines.register("poople", _WarmEngine)
logging.getLogger("papermill").setLevel(logging.ERROR)


def execute(
    notebook: Notebook, parameters: dict[str, Any], kernel: Kernel, on_cell: Callable[[], None]
) -> NotebookNode:
    """Return the executed notebook. Raises PoopleError, naming it, if it fails."""
    try:
        # Given a path, papermill would read any braces in it as a template.
        executed: NotebookNode = papermill.execute_notebook(
            nbformat.reads(notebook.text, as_version=4),
            None,
            notebook.takes(parameters),
            engine_name="poople",
            kernel_name="python3",
            language="python",
            progress_bar=False,
            kernel=kernel,
            on_cell=on_cell,
        )
    except papermill.PapermillExecutionError as error:
        cause = f"in code cell {error.exec_count}: {error.ename}: {error.evalue}"
        raise PoopleError(f"{notebook.path.name} failed {cause}") from None
    except (RuntimeError, nbformat.ValidationError) as error:
        raise PoopleError(f"{notebook.path.name} failed: {error}") from None
    executed.metadata.papermill["input_path"] = notebook.path.name
    return executed
