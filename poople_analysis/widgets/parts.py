"""What both widgets are made of."""

from collections.abc import Callable
from html import escape

import ipywidgets as widgets

from .. import markup
from ..errors import PoopleError


def paragraph(text: str) -> str:
    return f'<p class="{markup.NO_MATHS}" style="margin:.3em 0;line-height:1.5">{escape(text)}</p>'


def word_box(description: str, value: str = "") -> widgets.Text:
    """Return a box that reports its word on Enter, or when the user leaves it."""
    layout = {"width": "15em"}
    return widgets.Text(value, description=description, continuous_update=False, layout=layout)


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap"})


def guarded(action: Callable[[], None], message: widgets.HTML) -> Callable[..., None]:
    """Return a callback that shows a user's mistake, which JupyterLab would hide in its log."""

    def callback(*_: object) -> None:
        try:
            message.value = ""
            action()
        except PoopleError as error:
            message.value = f'<div role="alert" style="color:#c2410c">{paragraph(str(error))}</div>'

    return callback
