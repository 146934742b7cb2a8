"""Plots: each takes a DataFrame and an optional `ax`, and returns the Axes, or None for no rows.

A frame may have the `dictionary` column that `Study.each` adds, which decides the colours. A plot
with a `dictionary` argument draws that one's rows as a narrow panel, on scales common to them all;
`panels` draws one for each.
"""

from .charts import distribution, histogram, leaders, trend
from .letters import letter_means, letter_pars
from .networks import layers
from .style import STYLE, panels

__all__ = [
    "STYLE",
    "distribution",
    "histogram",
    "layers",
    "leaders",
    "letter_means",
    "letter_pars",
    "panels",
    "trend",
]
