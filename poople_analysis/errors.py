"""The one error that users are meant to see."""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

_OPTION = re.compile(
    r"(?<!\S)(--[a-z-]+|-d\b)"
    r"(?: ((?<=--column )\w+(?:\.\w+)*|[A-Z]+|\d+|(?<=usage )[a-z]{2,3}(?=\.))\b)?"
)
_PLACEHOLDERS = ("DATE", "FILE", "N", "NAME")


def _setting_of(option: str) -> str:
    return "dictionaries" if option == "-d" else option[2:].replace("-", "_")


def as_parameters(text: str) -> str:
    """Return a message for someone who has a notebook's parameters, and no command line.

    >>> as_parameters("Pick one with --usage-column NAME, or give --target WARM.")
    'Pick one with usage_column=NAME, or give target="WARM".'
    """

    def as_parameter(option: re.Match[str]) -> str:
        name = _setting_of(option[1])
        if not (value := option[2]):
            return f"the {name} parameter"
        return (
            f"{name}={value}" if value.isdigit() or value in _PLACEHOLDERS else f'{name}="{value}"'
        )

    return _OPTION.sub(as_parameter, text)


def as_keys(text: str, files: Mapping[str, str]) -> str:
    """Return a message for someone who has some settings in `files`, by the setting's name.

    An option with a value is advice, and stays: the command line can always give it.

    >>> as_keys("Leave out --start, or try --par 3.", {"start": "a.yaml", "par": "a.yaml"})
    'Leave out the key start in a.yaml, or try --par 3.'
    """

    def as_key(option: re.Match[str]) -> str:
        name = _setting_of(option[1])
        if option[2] or name not in files:
            return option[0]
        article = "" if text.endswith("the ", 0, option.start()) else "the "
        return f"{article}key {name} in {files[name]}"

    return _OPTION.sub(as_key, text)


def wait_for_queued_cells() -> None:
    """Pause before an error may stop a notebook, so that it would stop all of Run All.

    The kernel drops only the cells that have reached it, and JupyterLab is still sending the rest.
    """
    from IPython.core.getipython import get_ipython

    kernel = getattr(get_ipython(), "kernel", None)
    # papermill and nbconvert send one cell at a time, and say that nobody is there to type.
    if kernel and kernel.get_parent().get("content", {}).get("allow_stdin"):
        time.sleep(1)


class PoopleError(ValueError):
    """A mistake in the input. The message names the cause and the way out."""

    # The setting whose value is at fault, where that is known.
    setting = ""

    @property
    def in_notebook(self) -> str:
        return as_parameters(str(self))

    def _render_traceback_(self) -> list[str]:
        # IPython's hook: in a notebook the message says all that a traceback would.
        wait_for_queued_cells()
        return [f"PoopleError: {self.in_notebook}"]


@contextmanager
def blaming(setting: str) -> Iterator[None]:
    """Put an error down to a setting, so that a command can say which file gave it."""
    try:
        yield
    except PoopleError as error:
        error.setting = error.setting or setting
        raise


def require_whole(name: str, value: object, most: int | None = None) -> None:
    """Raise PoopleError unless a parameter is a whole number from 1, up to any `most`."""
    if type(value) is not int or not 1 <= value <= (most or value):
        upper = f" to {most}" if most else ""
        raise PoopleError(f"{name} must be a whole number from 1{upper}, not {value!r}.")


def require_seed(seed: object) -> None:
    if seed is not None and type(seed) is not int:
        raise PoopleError(f"seed must be a whole number, not {seed!r}.")


def require_flags(**flags: object) -> None:
    """Raise PoopleError unless each parameter is True or False. The text "False" is neither."""
    for name, value in flags.items():
        if not isinstance(value, bool):
            raise PoopleError(f"{name} must be True or False, not {value!r}.")
