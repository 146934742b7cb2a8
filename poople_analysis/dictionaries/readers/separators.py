"""Find what parts the cells of a text file: a word list's, a calendar's or an edit's."""

import csv
import re
from collections import Counter
from collections.abc import Iterable

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_QUOTED = re.compile(r"""(?<![^\t;,|\n]) *"(?:[^"]|"")*" *(?![^\t;,|\r\n])""")


def find_separator(lines: Iterable[str]) -> str:
    """Return the mark that stands equally often in the most rows, outside quotes; or nothing.

    It must be in the first row, or in most. Of two that tie, the one that comes sooner wins.

    >>> find_separator(["1,cold,a|b", "2,cord,a|b|c"]), find_separator(["cold", "cord", "a,b"])
    (',', '')
    """
    rows = [row for row in _QUOTED.sub("x", "\n".join(lines)).splitlines() if row.strip()]
    scores = {}
    for mark in SEPARATORS:
        counts = Counter(row.count(mark) for row in rows if mark in row)
        if counts and (mark in rows[0] or 2 * counts.total() > len(rows)):
            # A comma within a number, such as 1,5, does not count as coming sooner.
            last = re.sub(r"\d,\d", "000", next(row for row in reversed(rows) if mark in row))
            scores[mark] = max(counts.values()), -(last + mark).index(mark)
    return max(scores, key=scores.__getitem__, default="")


def quotes_pair_up(lines: Iterable[str], mark: str) -> bool:
    """Quotes that do not are text: a stray one must not swallow the lines after it."""
    try:
        for _ in csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True):
            pass
    except csv.Error:
        return False
    return True
