"""The words on a line of text, and traits of them that give a layout away."""

import re
from collections import Counter
from itertools import pairwise

from ..spelling import is_word
from .entries import share_of

QUOTES = "\"'“”‘’[]"


def tokens_of(line: str) -> list[str]:
    return [token for part in re.split(r"[\s,;|]+", line) if (token := part.strip(QUOTES))]


def head_of(line: str) -> str:
    return line.split(None, 1)[0].rstrip(":,")


def is_capital_then_definition(line: str) -> bool:
    head, *rest = line.split(None, 1)
    return is_word(head_of(head)) and head.isupper() and "".join(rest) != "".join(rest).upper()


def is_in_order(words: list[str]) -> bool:
    return share_of(pairwise(words), lambda pair: pair[0].lower() <= pair[1].lower()) >= 0.9


def common_length(words: list[str]) -> int | None:
    length, times = Counter(map(len, words)).most_common(1)[0]
    return length if times >= 0.9 * len(words) else None
