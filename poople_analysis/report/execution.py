"""Run a report's notebooks, a few at a time."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from jupyter_core.utils import ensure_event_loop

from .kernels import Kernel, Kernels
from .notebooks import Notebook

if TYPE_CHECKING:
    from nbformat import NotebookNode

# Each kernel holds its own copy of the graphs.
_MOST_KERNELS = 3


def execute_all(
    notebooks: Sequence[Notebook], parameters: dict[str, Any], on_cell: Callable[[], None]
) -> dict[str, "NotebookNode"]:
    """Return the executed notebooks by file name. The first failure stops the rest.

    Starting a kernel costs more than most notebooks do, so those that are known to leave nothing
    behind take turns on one, reset in between. Any other notebook gets a new kernel.
    """
    waiting = deque(sorted(notebooks, key=lambda notebook: not notebook.shares_kernel))
    executed: dict[str, NotebookNode] = {}
    workers = min(len(notebooks), os.cpu_count() or 1, _MOST_KERNELS)

    # Kernels stop before the threads are joined, which is what ends a notebook in mid-cell.
    with ThreadPoolExecutor(workers) as threads, Kernels() as kernels:
        first_kernels = [kernels.start() for _ in range(workers)]
        from .engine import execute

        def work(kernel: Kernel) -> None:
            ensure_event_loop(prefer_selector_loop=True)  # ZeroMQ needs this loop on Windows
            try:
                for turn, notebook in enumerate(iter(lambda: _next(waiting), None)):
                    if turn and notebook.shares_kernel:
                        kernel.reset()
                    elif turn:
                        kernel.disconnect()
                        kernels.stop(kernel)
                        kernel = kernels.start()
                    executed[notebook.path.name] = execute(notebook, parameters, kernel, on_cell)
            finally:
                waiting.clear()
                kernel.disconnect()

        running = {threads.submit(work, kernel) for kernel in first_kernels}
        while running:
            # On Windows, Ctrl-C cannot break a wait that has no timeout.
            finished, running = wait(running, timeout=0.2, return_when=FIRST_EXCEPTION)
            for worker in finished:
                worker.result()
    return executed


def _next(waiting: deque[Notebook]) -> Notebook | None:
    with suppress(IndexError):
        return waiting.popleft()
    return None
