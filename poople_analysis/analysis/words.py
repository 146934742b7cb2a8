"""The table of words that most analyses start from."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from ..arrays import Ints
from ..graph import Ladder, ParTable
from ..spelling import letters

# A ladder for every row of a long table could grow with the square of the list.
_MOST_LADDER_WORDS = 8000


def optional(pars: Ints) -> "pd.arrays.IntegerArray":
    """Return numbers with -1 as missing."""
    return pd.arrays.IntegerArray(pars.copy(), pars < 0)


def word_table(pars: ParTable, **more: Any) -> pd.DataFrame:
    """Return word, par, degree, usage and known, most familiar first. The index is the word's row.

    `more` adds columns that have a value for each row.

    >>> from poople_analysis import WordGraph
    >>> word_table(WordGraph(["POOP", "LOOP", "XYST", "LOOK", "COOP"]).pars())["word"].tolist()
    ['LOOK', 'LOOP', 'COOP', 'POOP', 'XYST']
    """
    dictionary, nothing = pars.graph.dictionary, np.full(len(pars.graph), -1)
    columns = {
        "word": dictionary.words,
        "par": optional(pars.distances),
        "degree": pars.graph.degrees,
        "usage": optional(dictionary.usage.counts if dictionary.usage else nothing),
        "known": optional(nothing) if dictionary.is_known is None else dictionary.is_known,
    }
    return pd.DataFrame(columns | more).astype({"known": "boolean"}).take(dictionary.familiar_first)


def letter_table(pars: ParTable) -> pd.DataFrame:
    """Return a row for each letter of each reachable word: its position from 1, par and degree."""
    rows, length = np.flatnonzero(pars.distances >= 0), pars.graph.length
    columns = {
        "position": np.tile(np.arange(1, length + 1), len(rows)),
        "letter": [*letters("".join(pars.graph.spell(rows)))],
        "par": pars.distances[rows].repeat(length),
        "degree": pars.graph.degrees[rows].repeat(length),
    }
    return pd.DataFrame(columns)


def ladders(
    pars: ParTable, words: Iterable[str], marked: bool = False
) -> list[Ladder | str | None]:
    """Return the ladder to recommend from each word, or "…" once there have been very many.

    If it is `marked`, each step that is not a known word gets an asterisk.
    """
    found: list[Ladder | str | None] = []
    room, known = _MOST_LADDER_WORDS, pars.graph.dictionary.known
    for word in words:
        found.append(pars.advised(word) if room > 0 else "…")
        room -= len(ladder := found[-1] or ())
        if marked and known and isinstance(ladder, Ladder) and len(ladder) > 2:
            steps = (step if step in known.words else f"{step}*" for step in ladder[1:-1])
            found[-1] = Ladder((word, *steps, pars.target))
    return found
