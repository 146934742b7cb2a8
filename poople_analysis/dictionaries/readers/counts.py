"""Read a frequency list, and check that its numbers are counts."""

import re
from itertools import chain, islice
from math import isclose, isqrt
from typing import NamedTuple

import numpy as np

from ...arrays import Floats
from ...errors import PoopleError
from ...prose import count, printable
from ...spelling import compose, is_word, letters
from .cells import HALF, NEARLY_ALL, SAMPLE, Row, columns_of, is_number, share_of
from .columns import pick_column
from .formats import read_entries
from .tables import in_batches

BILLION = 10**9
_COUNT_HEADER = re.compile(r"(?i)^(?!.*rank).*(count|fr[eé]q|zipf|usage|occurr)").search
_THOUSANDS = re.compile(r"\d+|[1-9]\d{0,2}([.,' \u00a0\u202f]\d{3})+").fullmatch
# A language's most used words are short, so a list with none this short has been cut.
_SHORT = 3
# Fewer numbers than this cannot show how they are spread.
_ENOUGH = 20


class Counts(NamedTuple):
    """The uses of each word of one length, as the file spells it, and of all the file's words.

    If the list `is_cut` to some lengths, that total is not the language's, so it shows no shares.
    """

    words: dict[str, float]
    total: float
    account: str
    is_cut: bool


def read_counts(
    data: bytes, name: str, length: int, column: str | int | None, word_column: str | int | None
) -> Counts:
    table = read_entries(data, name, length, word_column)
    rows = filter(any, table.rows)
    top = list(islice(rows, SAMPLE))
    samples = columns_of(top)
    numeric = [n for n, cells in enumerate(samples) if share_of(cells, is_number) > HALF]
    if not numeric:
        raise PoopleError("has no column of counts. Give lines such as “word 1234”.")
    labels = table.header + [""] * len(samples)

    words: list[str] = []
    parts: dict[int, list[Floats]] = {place: [] for place in numeric}
    for batch in chain([top], in_batches(rows)):
        words += _cells(batch, table.place or 0)
        for place in numeric:
            parts[place].append(_numbers(_cells(batch, place), samples[place], labels[place]))
    figures = {place: _without_total(np.concatenate(parts[place]), words) for place in numeric}

    skewed = [place for place in numeric if _is_skewed(figures[place])]
    headed = [place for place in numeric if _COUNT_HEADER(labels[place])]
    is_short = len(words) < _ENOUGH
    possible = (skewed or numeric) if not is_short else numeric
    likely = [n for n in headed if n in possible] or skewed or possible[:1]
    place = pick_column(table.header, top, likely, column, "counts", "--usage-column", numeric)
    if place not in skewed and not is_short:
        way_out = "Give a list of counts, or head a column of Zipf values Zipf."
        if skewed:
            way_out = f"Pick the counts with --usage-column {skewed[0] + 1}."
        raise PoopleError(
            f"has numbers in column {place + 1} that are too even to be counts of use: they may be "
            f"ranks, logarithms, shares or scores. {way_out}"
        )

    uses, total = figures[place], float(figures[place].sum())
    lengths = {len(word) for word, times in zip(words, uses, strict=True) if times and word}
    is_cut = len(lengths) < 2 or min(lengths) > _SHORT
    if "zipf" in labels[place].lower():
        total, is_cut = BILLION, False
    elif 0 < total < 1.01:  # shares of all words, with room for their rounding
        is_cut &= total > NEARLY_ALL  # but no few lengths make up a whole language
        uses, total = uses * BILLION, BILLION
    elif (uses % 1).any():
        uses, total = uses * (BILLION / total), BILLION
    kept: dict[str, float] = {}
    for word, times in zip(words, uses.tolist(), strict=True):
        # The quick test first: only a word with marks in it has fewer letters than characters.
        if len(word) == length or not word.isalpha():
            word = compose(word)
            if times and is_word(word) and len(letters(word)) == length:
                kept[word] = kept.get(word, 0) + times
    label = f" ({labels[place]})" if labels[place] else ""
    account = (
        f"usage read from column {place + 1}{label}; kept {len(kept):,} of "
        f"{count(len(words), 'entry', 'entries')}, skipped the rest for their length, a repeat, "
        f"no count or being the total.{table.encoding}"
    )
    return Counts(kept, total, printable(account), is_cut)


def _cells(rows: list[Row], place: int) -> Row:
    return [row[place] if len(row) > place else "" for row in rows]


def _numbers(cells: Row, sample: Row, label: str) -> Floats:
    """Return a column's numbers, with 0 for what is none. `sample` shows how they are written."""
    if "zipf" in label.lower():
        zipf = np.array([_number(cell, has_thousands=False) for cell in cells])
        return np.where(zipf > 0, 10 ** zipf.clip(max=9), 0)
    if all(cells) and "".join(cells).isdecimal() and max(map(len, cells)) < 19:
        return np.array(list(map(float, cells)))
    # Thousands are marked only if every figure agrees; otherwise the mark is a decimal one.
    figures = list(filter(is_number, sample))
    has_thousands = all(map(_THOUSANDS, figures)) and max(map(len, figures)) > len("1.000")
    return np.array([_number(cell, has_thousands) for cell in cells])


def _number(text: str, has_thousands: bool) -> float:
    marks = r"[^\d-]" if has_thousands else r"[%' ]|,(?=.*\.)|\.(?=.*,)"
    try:
        value = float(re.sub(marks, "", text).replace(",", ".")) if is_number(text) else 0.0
    except ValueError:
        return 0.0
    value /= 100 if text.endswith("%") else 1
    return value if 0 < value < 2**62 else 0.0


def _without_total(uses: Floats, words: Row) -> Floats:
    """Return the counts with 0 for a row that sums the others, in whatever language it says so."""
    row = int(uses.argmax())
    rest = uses.sum() - uses[row]
    is_sum = len(uses) >= _ENOUGH and isclose(uses[row], rest, rel_tol=1e-3)
    # A list that has been cut short may still have the total of the whole.
    if is_sum or (uses[row] >= rest and "total" in words[row].lower()):
        uses[row] = 0
    return uses


def _is_skewed(uses: Floats) -> bool:
    """By Zipf's law, the largest of n counts is about √n times the one in place √n.

    For ranks, logarithms and shares it is hardly larger, so twice will tell them apart.
    """
    place = min(isqrt(len(uses)), len(uses) - 1)
    return bool(uses.max() > 2 * np.sort(uses)[-1 - place])
