"""Where to draw each word. Layouts use no chance, so a picture is the same on every run."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pandas as pd

from ..analysis.words import optional
from ..arrays import Floats, Ints
from ..graph import ParTable, WordGraph

_ISLAND_LAYERS = 8
_SHELF_LETTERS = 48


def ladder_layout(ladders: Sequence[Sequence[str]]) -> pd.DataFrame:
    """Return the words of some ladders in layers: word, x, y, links, and the first one's marked."""
    layers = [sorted(set(words)) for words in zip(*ladders, strict=True)]
    moves = sorted({move for ladder in ladders for move in pairwise(ladder)})
    frame = _place(layers, {w: [b for a, b in moves if a == w] for layer in layers for w in layer})
    return frame.assign(marked=frame["word"].isin(ladders[0]))


def island_layout(graph: WordGraph, start: str) -> pd.DataFrame:
    """Return a marked word, and the others in layers by their moves from it: as `ladder_layout`.

    Of an island that is too large to read, only a part is laid out.
    """
    shelf = max(3, _SHELF_LETTERS // (graph.length + 2))
    layers, seen = [[start]], {start}
    while len(layers) < _ISLAND_LAYERS:
        beyond = sorted({near for word in layers[-1] for near in graph.neighbours(word)} - seen)
        if not beyond:
            break
        layers.append(beyond[:shelf])
        seen.update(beyond)
    frame = _place(layers, {word: graph.neighbours(word) for row in layers for word in row})
    return frame.assign(marked=frame["word"] == start)


def _place(layers: list[list[str]], links: dict[str, list[str]]) -> pd.DataFrame:
    """Centre each layer, with each word near the words above it so that few links cross."""
    rows: list[tuple[str, float, int, list[str]]] = []
    for y, layer in enumerate(layers):
        above = [(x, linked) for _, x, level, linked in rows if level == y - 1]
        pull = {w: np.mean([x for x, linked in above if w in linked] or [0]) for w in layer}
        for place, word in enumerate(sorted(layer, key=pull.__getitem__)):
            rows.append(
                (word, place - (len(layer) - 1) / 2, y, [*filter(links.__contains__, links[word])])
            )
    return pd.DataFrame(rows, columns=["word", "x", "y", "links"])


def ring_layout(pars: ParTable) -> pd.DataFrame:
    """Return each word's par and angle, for rings round the target. It lies near a parent."""
    angles = _fan_out(pars.layers, pars.next_rows())
    stranded = np.flatnonzero(pars.distances < 0)
    angles[stranded] = np.linspace(0, 2 * np.pi, len(stranded), endpoint=False)
    return pd.DataFrame(
        {"word": pars.graph.words, "par": optional(pars.distances), "angle": angles}
    )


def _fan_out(layers: list[Ints], parent: Ints) -> Floats:
    """Give each word a share of its parent's wedge, in proportion to the tips beyond it."""
    tips, begin = np.zeros((2, len(parent)))
    for rows in reversed(layers):
        tips[rows] = np.maximum(tips[rows], 1)
        np.add.at(tips, parent[rows][parent[rows] >= 0], tips[rows][parent[rows] >= 0])
    for rows in layers[1:]:
        rows = rows[np.argsort(parent[rows], kind="stable")]
        before = tips[rows].cumsum() - tips[rows]
        eldest = np.searchsorted(parent[rows], parent[rows])
        begin[rows] = begin[parent[rows]] + before - before[eldest]
    return (begin + tips / 2) * 2 * np.pi / tips[layers[0][0]]  # type: ignore[no-any-return]
