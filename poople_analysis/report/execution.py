"""Run a report's notebooks, a few at a time."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from importlib import import_module
from typing import Any

from jupyter_core.utils import ensure_event_loop

from ..signals import held_signals
from .kernels import Kernel, Kernels
from .notebooks import Notebook

# Each kernel holds its own copy of the graphs.
_MOST_KERNELS = 3


def execute_all(
    notebooks: Sequence[Notebook],
    parameters: dict[str, Any],
    inputs: bytes,
    on_cell: Callable[[], None],
) -> dict[str, Any]:
    """Return the executed notebooks by file name. The first failure stops the rest.

    Starting a kernel costs more than most notebooks do, so those that are known to leave nothing
    behind take turns on one, reset in between. Any other notebook gets a new kernel.
    """
    # The slowest go first, so that no kernel is left alone with one at the end.
    order = sorted(notebooks, key=lambda each: (not each.settings.get("slow"), -each.code_cells))
    waiting = deque(sorted(order, key=lambda each: not each.shares_kernel))
    executed: dict[str, Any] = {}
    workers = min(len(notebooks), os.cpu_count() or 1, _MOST_KERNELS)

    with (
        held_signals() as signals,
        Kernels(inputs) as kernels,
        ThreadPoolExecutor() as threads,
    ):
        first_kernels = [kernels.start() for _ in range(workers)]
        from .engine import execute

        def work(kernel: Kernel) -> None:
            loop = ensure_event_loop(prefer_selector_loop=True)  # ZeroMQ needs this one on Windows
            try:
                for turn, notebook in enumerate(iter(lambda: _next(waiting), None)):
                    if turn and not (notebook.shares_kernel and kernel.reset()):
                        kernel.disconnect()
                        kernel.kill()
                        kernel = kernels.start()
                    executed[notebook.path.name] = execute(
                        notebook, parameters, kernels.inputs, kernel, on_cell
                    )
            finally:
                kernel.disconnect()
                loop.close()

        running = {threads.submit(work, kernel) for kernel in first_kernels}
        try:
            while running and not signals:
                finished, running = wait(running, timeout=0.1, return_when=FIRST_EXCEPTION)
                for worker in finished:
                    worker.result()
                    import_module(".render", __package__)  # on the core that is now free
        finally:
            # This is what ends a notebook in mid-cell. Sockets close only once their threads end.
            waiting.clear()
            kernels.kill_all()
    return executed


def _next(waiting: deque[Notebook]) -> Notebook | None:
    with suppress(IndexError):
        return waiting.popleft()
    return None
