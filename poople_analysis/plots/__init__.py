"""Plots: each takes a DataFrame and an optional `ax`, and returns the Axes.

A frame may have the `dictionary` column that `Study.each` adds, which decides the colours. A plot
with a `dictionary` argument draws that one's rows as a narrow panel, on scales common to them all.
"""

from .charts import distribution, histogram, leaders, overlap, timeline, trend
from .letters import letter_heatmap, letter_means, position_heatmap
from .networks import layers, rings

__all__ = [
    "distribution",
    "histogram",
    "layers",
    "leaders",
    "letter_heatmap",
    "letter_means",
    "overlap",
    "position_heatmap",
    "rings",
    "timeline",
    "trend",
]
