"""What a notebook shows its reader: sentences, tables and figures."""

from .stopping import watch_for_refusals
from .writer import Page

__all__ = ["Page"]

# On import, since a refusal in a notebook's set-up comes before there is any Page.
watch_for_refusals()
