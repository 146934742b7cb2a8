"""The BFS tables in the form that the index's look-up box reads."""

import numpy as np

from ..graph import ParTable
from ..play.lookup import DROPPED
from ..study import Study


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
    table = {"name": pars.name, "words": " ".join(pars.graph), "next": pars.next_rows().tolist()}
    if (is_known := pars.graph.dictionary.is_known) is None:
        return table
    known = (is_known + np.uint8(ord("0"))).tobytes().decode()
    return table | {"known": known, "fair": pars.fair.next_rows().tolist()}
