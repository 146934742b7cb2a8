"""The BFS tables in the form that the index's look-up box reads."""

from functools import cache

import numpy as np

from ..graph import ParTable
from ..play.lookup import DROPPED
from ..spelling import Alphabet
from ..study import Study

# Close matches are put in order of familiarity among this many words.
_MOST_FAMILIAR = 5000


def lookup_data(study: Study) -> dict[str, object]:
    tables = [_table(pars) | {"why": {}} for pars in study]
    if study.unpruned:
        dropped = set(study.unpruned).difference(study.baseline.graph)
        tables[0]["why"] = {DROPPED: " ".join(sorted(dropped))}
    if study.edit:
        tables[-1]["why"] = {"The edit removes it.": " ".join(study.edit.removed)}
    pars = study.baseline
    middling = set(pars.graph.spell(pars.layers[len(pars.layers) // 2]))
    familiar = pars.graph.spell(pars.graph.dictionary.familiar_first)
    example = next(word for word in familiar if word in middling)
    return {"target": study.target, "example": example, "tables": tables}


def _table(pars: ParTable) -> dict[str, object]:
    dictionary = pars.graph.dictionary
    # One mark for each word: 0 rare, 1 known, 2 neither; and 3 more if it is never suggested.
    is_known = True if dictionary.is_known is None else dictionary.is_known
    kinds = np.select([dictionary.is_rare, is_known], [0, 1], 2)
    marks = kinds + 3 * dictionary.is_avoided + ord("0")
    table = {
        "name": pars.name,
        "words": " ".join(pars.graph),
        "spelling": _spelling(dictionary.alphabet),
        "marks": marks.astype(np.uint8).tobytes().decode(),
        "avoid": sorted(dictionary.given_avoided),
        "familiar": dictionary.familiar_first[:_MOST_FAMILIAR].tolist(),
        "next": pars.next_rows().tolist(),
    }
    return table | {"fair": pars.fair.next_rows().tolist()} if dictionary.known else table


@cache
def _spelling(alphabet: Alphabet) -> dict[str, str]:
    """Return the list's spelling of each character for which that is not its plain capital."""
    # Latin, Greek, Cyrillic and Hebrew; and the further accented letters of the first two.
    points = [*range(ord("A"), 0x600), *range(0x1E00, 0x2000)]
    typed = list(filter(str.isalpha, map(chr, points)))
    spelt = alphabet.spell("\n".join(typed)).split("\n")
    pairs = zip(typed, spelt, strict=True)
    return {a: b for a, b in pairs if b != a.upper() and b in alphabet.characters}
