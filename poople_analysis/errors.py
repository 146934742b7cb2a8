"""The one error that users are meant to see."""


class PoopleError(ValueError):
    """A mistake in the input. The message names the cause and the way out."""

    def _render_traceback_(self) -> list[str]:
        # IPython's hook: in a notebook the message says all that a traceback would.
        return [f"PoopleError: {self}"]
