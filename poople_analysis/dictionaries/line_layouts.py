"""The layouts of text that is not a table: one word, a definition, or many words a line."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ..errors import PoopleError
from ..spelling import is_word
from .entries import case_of, is_number, share_of
from .headings import is_page_furniture, is_sentence, is_title
from .tokens import (
    QUOTES,
    common_length,
    head_of,
    is_capital_then_definition,
    is_in_order,
    tokens_of,
)

MANY_WORDS = "many words a line"


class Layout(NamedTuple):
    """`fits` tells a line of the list from a heading above it."""

    name: str
    fits: Callable[[str], bool]
    entries: Callable[[list[str]], list[str]]


def choose_layout(sample: list[str]) -> Layout:
    sample = [line for line in sample if line.strip()]
    tokens = [token for line in sample for token in tokens_of(line) if not is_number(token)]
    if share_of(sample, is_capital_then_definition) > 0.25:
        return _definitions(sample)
    if not tokens or share_of(sample, lambda line: len(tokens_of(line)) < 2) > 0.5:
        return _one_word(sample)
    length = common_length(tokens)
    # A definition repeats itself or reads as a sentence; a few lines of words may by chance.
    is_prose = share_of(sample, is_sentence) > 0.5 and (len(sample) > 1 or "." in sample[0])
    is_wordy = is_prose or len(set(tokens)) < 0.75 * len(tokens) or _has_headwords(sample)
    is_marked = share_of(sample, re.compile(r"^\s*\S+(:\s|\s+[-–—=:(\[])").search) > 0.5
    if is_marked or (is_wordy and length is None and not is_in_order(tokens)):
        return _definitions(sample, is_marked)
    return _many_words(sample, tokens)


def _has_headwords(sample: list[str]) -> bool:
    """Return whether uneven lines start with words of one length, or in order."""
    rows = [row for line in sample if len(row := tokens_of(line)) > 1]
    if len(rows) < 3 or len({len(row) for row in rows[:-1]}) == 1:
        return False
    firsts, seconds = [row[0] for row in rows], [row[1] for row in rows]
    is_sorted = len(rows) > 3 and is_in_order(firsts) and not is_in_order(seconds)
    return is_sorted or common_length(firsts) is not None


def _one_word(sample: list[str]) -> Layout:
    is_quoted = share_of(sample, lambda line: line.strip()[0] in QUOTES) > 0.5
    return Layout(
        "a word a line",
        lambda line: len(line.split()) == 1 and any(map(str.isalpha, line)),
        (lambda lines: [line.strip().strip(QUOTES) for line in lines]) if is_quoted else list,
    )


def _many_words(sample: list[str], tokens: list[str]) -> Layout:
    cases, lengths = set(map(case_of, tokens)), set(map(len, tokens))

    def fits(line: str) -> bool:
        words = [token for token in tokens_of(line) if not is_number(token)]
        if is_title(line, strictly=True):
            return False
        if line in map(str.strip, sample) or (len(words) > 3 and is_in_order(words)):
            return True
        is_like = share_of(words, lambda w: case_of(w) in cases) > 0.75 and (
            len(lengths) > 1 or share_of(words, lambda w: len(w) in lengths) > 0.5
        )
        return is_like and not (is_sentence(line) and line.endswith((".", ":")))

    def entries(lines: list[str]) -> list[str]:
        # A page number or a heading among the words stays whole, and is skipped for its spaces.
        return [
            e for line in lines for e in ([line] if is_page_furniture(line) else tokens_of(line))
        ]

    return Layout(MANY_WORDS, fits, entries)


def _definitions(sample: list[str], is_marked: bool = False) -> Layout:
    heads = [head_of(line) for line in sample]
    case, times = Counter(map(case_of, heads)).most_common(1)[0]
    is_regular = times >= 0.9 * len(heads) and len(set(heads)) >= 0.9 * len(heads)
    is_alone = len(heads) < 3 and not is_marked and case == "mixed"
    if not (is_marked or case == "upper" or is_in_order(heads) or is_regular) or is_alone:
        raise PoopleError("looks like running text, not a word list. Put one word on each line.")

    has_small_letters = not "".join(sample).isupper()

    def fits(line: str) -> bool:
        head = head_of(line) if line else ""
        is_like = case_of(head) == case or times < 0.9 * len(heads)
        is_shouted = has_small_letters and line.isupper() and is_sentence(line)
        return is_word(head) and is_like and not is_shouted and not is_title(line)

    def entries(lines: list[str]) -> list[str]:
        # A line that is indented, where entries are not, goes on with the definition above it.
        indented = share_of(sample, lambda line: line[0].isspace()) > 0.5
        return [
            head_of(line)
            for line in lines
            if line.strip() and (indented or not line[0].isspace() or fits(line.strip()))
        ]

    return Layout("a word, then its definition", fits, entries)
