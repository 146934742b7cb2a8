"""What a reader hands over: a file's entries, before any is judged to be a word."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")


class Entries(NamedTuple):
    entries: list[str]
    layout: str
    heading_lines: int = 0
    # Words of other lengths, which a reader counted without spelling them out.
    passed_over: int = 0


def share_of(items: Iterable[Item], test: Callable[[Item], object]) -> float:
    """Return the share of items that pass the test, 0 if there are none."""
    results = [bool(test(item)) for item in items]
    return sum(results) / max(1, len(results))


def is_number(text: str) -> bool:
    """Return whether text is a number, however a spreadsheet or a numbered list writes it."""
    return text.strip("+-−#$€£%()").translate(_NUMBER_MARKS).isdigit() and text[0] not in "eE"


_NUMBER_MARKS = dict.fromkeys(map(ord, ".,:' \u00a0\u202feE+-"))


def case_of(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word == word.lower() else "mixed"
