"""Widgets for JupyterLab. Like the command line, they only call the package and show the result."""

from .practice import Practice
from .solver import Solver

__all__ = ["Practice", "Solver"]
