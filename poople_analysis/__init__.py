"""Word graphs and BFS tables for studying word-ladder dictionaries."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .analysis.targets import rank_targets
    from .dictionaries.vocabulary import load_dictionary
    from .errors import PoopleError
    from .fresh import start_afresh
    from .graph import WordGraph
    from .page import Page
    from .report.findings import read_findings
    from .study import Study

__version__ = "0.9.0"
__all__ = [
    "Page",
    "PoopleError",
    "Study",
    "WordGraph",
    "load_dictionary",
    "rank_targets",
    "read_findings",
    "start_afresh",
]

_HOMES = {
    "Page": ".page",
    "PoopleError": ".errors",
    "Study": ".study",
    "WordGraph": ".graph",
    "load_dictionary": ".dictionaries.vocabulary",
    "rank_targets": ".analysis.targets",
    "read_findings": ".report.findings",
    "start_afresh": ".fresh",
}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that solving one word does not wait for pandas.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
