"""The first cell of each notebook, which keeps one run's answers out of the next."""

from traceback import extract_stack

from IPython.core.getipython import get_ipython

from .errors import wait_for_queued_cells


def start_afresh() -> None:
    """Forget every variable, as `%reset -f` does, and wait for the rest of Run All to be queued.

    It needs a cell of its own: none of a cell runs if any of it is mistyped. Under `%run`
    the variables are the caller's, and they stay.
    """
    is_nested = any(frame.name == "safe_execfile_ipy" for frame in extract_stack())
    if (shell := get_ipython()) and not is_nested:
        shell.run_line_magic("reset", "-f")
    wait_for_queued_cells()
