"""A ladder as a designer writes it in a cell: with any mark between the words, and with notes."""

import re
from itertools import pairwise
from operator import ne
from typing import NamedTuple

from ..graph import ParTable
from ..spelling import is_word, letters

_BETWEEN = re.compile(r"([\s,;:.!?>→←⇒–—/|()\[\]#=-]+)")


class Written(NamedTuple):
    """A ladder's `steps`, the `joint` between them, and the notes `before` and `after` them."""

    steps: list[str]
    joint: str = " "
    is_small: bool = False
    before: str = ""
    after: str = ""

    @property
    def has_note(self) -> bool:
        return any(map(str.isalnum, self.before + self.after))


def split_ladder(cell: str, pars: ParTable) -> Written:
    """Return the chain of moves in a cell. A note within the chain joins the one after it.

    >>> from poople_analysis import WordGraph
    >>> split_ladder("Easy: card-cord-cold (bold move)", WordGraph(["COLD"]).pars("COLD"))[:2]
    (['CARD', 'CORD', 'COLD'], '-')
    """
    parts = _BETWEEN.split(cell.strip())
    words = {n: pars.graph.dictionary.alphabet.spell(parts[n]) for n in range(0, len(parts), 2)}
    words = {n: w for n, w in words.items() if is_word(w) and len(letters(w)) == pars.graph.length}
    chain: list[int] = []
    for place, word in words.items():
        if not chain:
            chain += [place] if any(_is_move(word, words[n]) for n in words if n > place) else []
        elif words[chain[-1]] == pars.target and parts[chain[-1] + 1 : place] != [
            parts[chain[0] + 1]
        ]:
            break  # only another game's ladder goes on past the target, and with the same joint
        elif word == pars.target or _is_move(words[chain[-1]], word):
            chain.append(place)
    if len(chain) < 2:
        return Written([], after=f" {cell}".rstrip())
    gaps = ["".join(parts[start + 1 : end]) for start, end in pairwise(chain)]
    joints, notes = [], ""
    for gap in gaps:
        if _BETWEEN.fullmatch(gap):
            joints.append(gap)
        else:
            notes += f" {gap.strip()}"
    return Written(
        [words[place] for place in chain],
        next(iter(joints), " "),
        parts[chain[0]].islower(),
        "".join(parts[: chain[0]]),
        "".join(parts[chain[-1] + 1 :]) + notes,
    )


def _is_move(word: str, other: str) -> bool:
    return sum(map(ne, letters(word), letters(other))) == 1
