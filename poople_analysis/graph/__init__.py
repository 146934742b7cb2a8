"""The word graph and its BFS table. Read `cliques`, then `words`, then `pars`."""

from .pars import Ladder, ParTable
from .words import WordGraph

__all__ = ["Ladder", "ParTable", "WordGraph"]
