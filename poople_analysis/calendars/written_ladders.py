"""A ladder as a designer writes it in a cell: with any mark between the words, and with notes."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from ..graph import ParTable
from ..spelling import is_word, letters, letters_apart

_BETWEEN = re.compile(r"([\s,;:.!?>→←⇒–—/|()\[\]#=-]+)")


class Written(NamedTuple):
    """A ladder's `steps`, the `joint` between them, and the notes `before` and `after` them."""

    steps: list[str]
    joint: str = " "
    is_small: bool = False
    before: str = ""
    after: str = ""

    @property
    def trails_off(self) -> bool:
        return self.after.lstrip(self.joint + " ").startswith(("..", "…", "?"))

    @property
    def has_note(self) -> bool:
        return any(map(str.isalnum, self.before + self.after))


def targets_of(ladders: list[Written], target: str) -> list[str]:
    """Return the words at which ladders end on purpose. Others that stop short are unfinished."""
    ends = Counter(each.steps[-1] for each in ladders if each.steps and not each.trails_off)
    return [end for end, times in ends.items() if end == target or times > 1 or target not in ends]


def split_ladder(cell: str, pars: ParTable, start: str = "") -> Written:
    """Return the chain of moves in a cell. A note within the chain joins the one after it.

    A note may have words that look like moves. So the ladder is the chain that begins at the
    `start` word, ends at the target and is joined most evenly, as far as any is. Among words that
    are all written alike, a wrong step is a slip in the ladder, and no note.

    >>> from poople_analysis import WordGraph
    >>> split_ladder("Hard card: card-cord-cold (bold move)", WordGraph(["COLD"]).pars("COLD"))[:2]
    (['CARD', 'CORD', 'COLD'], '-')
    """
    parts = _BETWEEN.split(cell.strip())
    words = {n: pars.graph.dictionary.alphabet.spell(parts[n]) for n in range(0, len(parts), 2)}
    words = {n: w for n, w in words.items() if is_word(w) and len(letters(w)) == pars.graph.length}

    def chain_from(first: int) -> list[int]:
        chain = [first]
        for place in (place for place in words if place > first):
            last, gap = words[chain[-1]], parts[chain[-1] + 1 : place]
            if last == pars.target and gap != [parts[first + 1]]:
                break  # only another game's ladder goes on past the target, and with the same joint
            is_finish = words[place] == pars.target and len(chain) > 1
            if is_finish or letters_apart(last, words[place]) == 1:
                chain.append(place)
        return chain

    def with_slips(chain: list[int]) -> list[int]:
        run = [first := chain[0]]
        while words[run[-1]] != pars.target:
            place = run[-1] + 2
            if place not in words or parts[place - 1] != parts[first + 1]:
                return []
            run.append(place)
        if run == chain or chain[-1] > run[-1]:
            return []
        is_one_case = len({parts[place].isupper() for place in run}) == 1
        has_move = any(letters_apart(words[a], words[b]) == 1 for a, b in pairwise(run))
        return run if is_one_case and (has_move or words[first] == start) else []

    def merit(chain: list[int]) -> tuple[bool, bool, int, int]:
        gaps = {"".join(parts[a + 1 : b]) for a, b in pairwise(chain)}
        return words[chain[0]] == start, words[chain[-1]] == pars.target, -len(gaps), len(chain)

    chains = list(map(chain_from, words))
    chains += list(map(with_slips, chains))
    chain = max((each for each in chains if each[1:]), key=merit, default=[])
    if not chain:
        return Written([], after=f" {cell}".rstrip())
    gaps = ["".join(parts[a + 1 : b]) for a, b in pairwise(chain)]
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
