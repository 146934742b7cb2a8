"""What both widgets are made of."""

from collections.abc import Callable
from html import escape

import ipywidgets as widgets

from ..errors import PoopleError
from ..graph import Ladder
from ..page import markup

# The text keeps the theme's own colour, so that it can be read in a dark one.
_ALERT = "border-left:4px solid #e5602c;padding-left:.6em;font-weight:600"


def paragraphs(*parts: object) -> str:
    """Return sentences as text, and ladders as tiles."""
    style = "margin:.3em 0;line-height:1.5"
    return "".join(
        markup.tiles(part)
        if isinstance(part, Ladder)
        else f'<p class="{markup.NO_MATHS}" style="{style}">{escape(str(part))}</p>'
        for part in parts
    )


def alert(error: PoopleError) -> str:
    return f'<div role="alert" style="{_ALERT}">{paragraphs(error.in_notebook)}</div>'


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap"})


def guarded(action: Callable[[], None], message: widgets.HTML) -> Callable[..., None]:
    """Return a callback that shows a user's mistake, which JupyterLab would hide in its log."""

    def callback(*_: object) -> None:
        try:
            message.value = ""
            action()
        except PoopleError as error:
            message.value = alert(error)

    return callback


def buttons(
    actions: dict[str, Callable[[], None]], message: widgets.HTML
) -> dict[str, widgets.Button]:
    made = {label: widgets.Button(description=label) for label in actions}
    for label, action in actions.items():
        made[label].on_click(guarded(action, message))
    return made
