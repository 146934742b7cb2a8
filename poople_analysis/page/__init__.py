"""What a notebook shows its reader: sentences, tables and figures."""

from .writer import Page

__all__ = ["Page"]
