"""Make a game fairer: `changes` works out what helps, and `advice` says so."""

from .advice import free_cure, why_still_unfair
from .changes import effect_of_each, mend

__all__ = ["effect_of_each", "free_cure", "mend", "why_still_unfair"]
