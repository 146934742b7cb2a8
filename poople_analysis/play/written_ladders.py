"""A ladder as a designer writes it in a cell: with any mark between the words, and a note."""

import re
from operator import ne
from typing import NamedTuple

from ..graph import ParTable
from ..spelling import is_word, letters

_JOINT = re.compile(r"([\s,;:.!>→←⇒–—/|()\[\]#=-]+)")


class Written(NamedTuple):
    steps: list[str]
    joint: str
    note: str


def split_ladder(cell: str, pars: ParTable) -> Written:
    """Return the ladder that a cell starts with, the mark between its words, and the rest.

    The ladder goes on while the mark stays the same, and ends at its last move or at the target.

    >>> from poople_analysis import WordGraph
    >>> split_ladder("card - cord - cold (bold move)", WordGraph(["COLD"]).pars("COLD"))
    Written(steps=['CARD', 'CORD', 'COLD'], joint=' - ', note=' (bold move)')
    """
    parts, words, size = _JOINT.split(cell.strip()), list[str](), 0
    for place, word in enumerate(map(pars.graph.dictionary.alphabet.spell, parts[::2])):
        is_joined = place < 2 or parts[2 * place - 1].strip() == parts[1].strip()
        if not (is_joined and is_word(word) and len(letters(word)) == pars.graph.length):
            break
        if words and (word == pars.target or sum(map(ne, letters(word), letters(words[-1]))) == 1):
            size = place + 1
        words.append(word)
    if not size:
        return Written([], " ", f" {cell}".rstrip())
    return Written(words[:size], parts[1], "".join(parts[2 * size - 1 :]))
