"""End a notebook's run early, with no error in it."""

from typing import Any

from IPython.core.getipython import get_ipython


class _StopError(Exception):
    pass


def stop_notebook() -> None:
    """Keep the cells that are waiting from running. Outside a kernel, this does nothing."""
    shell: Any = get_ipython()
    if not hasattr(shell, "kernel"):
        return
    if shell.get_parent()["content"].get("allow_stdin"):
        # A person is there. JupyterLab drops its queue at an exception, which need not be shown.
        shell.set_custom_exc((_StopError,), lambda *_, **__: [])
        raise _StopError
    # papermill would report that exception, but never goes back, so the rest can be blanked.
    shell.input_transformers_post.append(
        lambda lines: lines if shell.get_parent()["content"].get("silent") else []
    )
