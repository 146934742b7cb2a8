"""What to tell a designer whose puzzles are unfair."""

from collections.abc import Iterable

import pandas as pd

from ...graph import ParTable
from ...prose import effects
from ..fairness import count_unfair


def why_still_unfair(pars: ParTable, starts: Iterable[str], steps: pd.DataFrame) -> str:
    """Return sentences on the starts that no one change helps, after the steps of `mend`."""
    if not (steps["unfair"].iloc[-1] if len(steps) else count_unfair(pars, starts)):
        return (
            "No unfair puzzle would be left."
            if len(steps)
            else "No puzzle is unfair, so no change is needed."
        )
    own = pars.graph.dictionary
    if own.known and own.known.from_usage:
        return (
            "We did not look for words to add or remove. To look for some to add, make your own "
            "list of well-known words, and give that file to `--known` as well as `--usage`."
        )
    no_more = "We found no further well-known word worth adding, or rare word worth removing."
    return no_more if own.is_english else f"{no_more} Outside English, we never remove a word."


def free_cure(pars: ParTable, starts: Iterable[str], command: str) -> tuple[str, str]:
    """Return the advice to score by fair par, and what that takes and costs; or nothing."""
    starts = [word for word in starts if pars.par_if_any(word) is not None]
    if not (unfair := count_unfair(pars, starts)):
        return "", ""
    stranded = sum(pars.fair_par(word) is None for word in starts)
    costs = {
        "{} would get a higher par": unfair - stranded,
        "{} would need a new start word": stranded,
    }
    why = " A start word must go if well-known words give no ladder from it."
    return (
        "To make the game fair, keep accepting every word, but work out par with well-known words "
        "only.",
        f"The cost is that {effects('puzzle', costs)}.{why if stranded else ''} The command "
        f"`{command}` lists the new pars, in its fair_par column.",
    )
