"""Run one notebook through papermill, on a kernel that is already up."""

import logging
from collections.abc import Callable
from pathlib import Path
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
        cls,
        nb_man: Any,
        kernel_name: str,
        kernel: Kernel,
        receipt: str,
        on_cell: Callable[[], None],
        **_: object,
    ) -> None:
        client = PapermillNotebookClient(
            nb_man,
            km=kernel.manager,
            on_cell_executed=lambda **_: on_cell(),
            record_timing=False,
            shell_timeout_interval=1,
        )
        client.kc = kernel.client
        tag = "injected-parameters"
        injected = [cell for cell in nb_man.nb.cells if tag in cell.metadata.get("tags", [])]
        for cell in injected:
            cell.source += receipt
        try:
            client.execute()
        finally:
            for cell in injected:  # the receipt has a path on this machine
                cell.source = cell.source.removesuffix(receipt)
            kernel.client = client.kc


papermill_engines.register("poople", _WarmEngine)
logging.getLogger("papermill").setLevel(logging.ERROR)


def execute(
    notebook: Notebook,
    parameters: dict[str, Any],
    inputs: Path,
    kernel: Kernel,
    on_cell: Callable[[], None],
) -> NotebookNode:
    """Return the executed notebook. Raises PoopleError, naming it, if it fails.

    papermill sets its parameters. Those that name files then get their bytes, from `inputs`.
    """
    taken = notebook.takes(parameters)
    receive = "__import__('importlib').import_module('poople_analysis.report.inputs').receive"
    receipt = f"\nglobals().update({receive}({str(inputs)!r}, {list(taken)!r}))"
    try:
        # Given a path, papermill would read any braces in it as a template.
        executed: NotebookNode = papermill.execute_notebook(
            nbformat.reads(notebook.text, as_version=4),
            None,
            taken,
            engine_name="poople",
            kernel_name="python3",
            language="python",
            progress_bar=False,
            kernel=kernel,
            receipt=receipt,
            on_cell=on_cell,
        )
    except papermill.PapermillExecutionError as error:
        cause = f"in code cell {error.exec_count}: {error.ename}: {error.evalue}"
        raise PoopleError(f"{notebook.path.name} failed {cause}") from None
    except (RuntimeError, nbformat.ValidationError) as error:
        raise PoopleError(f"{notebook.path.name} failed: {error}") from None
    executed.metadata.papermill["input_path"] = notebook.path.name
    return executed
