"""Stop a notebook, so that no later cell shows the last run's results as this one's.

JupyterLab drops the cells that wait behind an error, but not those that it has yet to send. So the
kernel itself turns them away, each with the reason, until the notebook has been set up again.
"""

import re
from html import escape
from typing import Any

from IPython.core.getipython import get_ipython

from ..errors import PoopleError

_SETS_PARAMETERS = re.compile(
    r"(?m)^(dictionaries|target|add|remove|known|usage|column|calendar|answers|guesses) *=(?!=)"
).search
_SETS_UP = re.compile(r"(?m)\bPage\(|^study *= *Study\(").search
_ONLY_IMPORTS = re.compile(r"(\s*(import|from) .*)+\s*").fullmatch


class _Guard:
    def __init__(self, shell: Any) -> None:
        self.shell, self.reason, self._has_bad_parameters = shell, "", False

    @property
    def has_reader(self) -> bool:
        """papermill allows no input, and never goes back to an earlier cell."""
        return bool(self.shell.get_parent()["content"].get("allow_stdin"))

    def __call__(self, lines: list[str]) -> list[str]:
        """Return the code to run for a cell."""
        cell = "".join(lines)
        if not self.reason or self.shell.get_parent()["content"].get("silent"):
            return lines
        if not self.has_reader:
            return []
        if _SETS_PARAMETERS(cell):
            self._has_bad_parameters = False
        if _SETS_UP(cell) and not self._has_bad_parameters:
            self.reason = ""
        if not self.reason or _SETS_PARAMETERS(cell) or _ONLY_IMPORTS(cell):
            return lines
        text = f"Not run. {self.reason} Change the parameters, and run all cells."
        html = f'<p class="tex2jax_ignore mathjax_ignore" style="opacity:.8">{escape(text)}</p>'
        shown = {"text/html": html, "text/plain": text}
        return [f"__import__('IPython').display.display({shown!r}, raw=True)\n"]

    def after_cell(self, result: Any) -> None:
        error = result and (result.error_before_exec or result.error_in_exec)
        if not error or not self.has_reader:
            return
        cell = result.info.raw_cell
        if _SETS_PARAMETERS(cell) or _SETS_UP(cell):
            self._has_bad_parameters = not _SETS_UP(cell)
            is_ours = isinstance(error, PoopleError)
            self.reason = error.in_notebook if is_ours else f"{type(error).__name__}: {error}."
            # The error has been shown. With the queue kept, each later cell gives the reason.
            result.error_before_exec = result.error_in_exec = None


def _guard() -> _Guard | None:
    shell: Any = get_ipython()
    if not hasattr(shell, "kernel"):
        return None
    transformers = shell.input_transformers_post
    if not any(isinstance(each, _Guard) for each in transformers):
        transformers.append(_Guard(shell))
        shell.events.register("post_run_cell", transformers[-1].after_cell)
    return next(each for each in transformers if isinstance(each, _Guard))


def watch_for_refusals() -> None:
    """From now on, stop the notebook if its parameters or its set-up fail."""
    _guard()


def stop_notebook(reason: str) -> None:
    """Keep the later cells from running. Outside a kernel, this does nothing."""
    if guard := _guard():
        guard.reason = reason
