"""The one error that users are meant to see."""

import re


class PoopleError(ValueError):
    """A mistake in the input. The message names the cause and the way out."""

    @property
    def in_notebook(self) -> str:
        """The message for someone who has parameters, and no command line.

        >>> PoopleError("Pick one with --usage-column NAME.").in_notebook
        'Pick one with usage_column=NAME.'
        """

        def as_parameter(option: re.Match[str]) -> str:
            name = "dictionaries" if option[1] == "-d" else option[1][2:].replace("-", "_")
            value = '"all"' if option[2] == "all" else option[2]
            return f"{name}={value}" if value else f"the {name} parameter"

        return re.sub(r"(?<= )(--[a-z-]+|-d\b)(?: ([A-Z]+|all)\b)?", as_parameter, str(self))

    def _render_traceback_(self) -> list[str]:
        # IPython's hook: in a notebook the message says all that a traceback would.
        return [f"PoopleError: {self.in_notebook}"]
