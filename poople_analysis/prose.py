"""Phrases for computed sentences, which must read well for none, one or many."""

from collections.abc import Iterable
from math import floor, log10
from pathlib import Path

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def count(number: float, noun: str, plural: str = "") -> str:
    """Return a number with its noun.

    >>> count(1, "word"), count(2398, "word"), count(2, "guess", "guesses")
    ('1 word', '2,398 words', '2 guesses')
    """
    return f"{int(number):,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], most: int = 6, joint: str = "and") -> str:
    """Return items as a phrase. Those past `most` are counted, not dropped.

    >>> listed(["PAPS", "PATS", "WARE"]), listed("ABCDE", most=2)
    ('PAPS, PATS and WARE', 'A, B and 3 more')
    """
    names = [str(item) for item in items]
    if len(names) > most + 1:
        names[most:] = [f"{len(names) - most:,} more"]
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def effects(noun: str, numbers: dict[str, int]) -> str:
    """Return a phrase of those clauses whose number is not 0. Each has {} for the number.

    >>> effects("word", {"falls for {}": 947, "stays for {}": 0, "rises for {}": 1})
    'falls for 947 words and rises for 1 word'
    """
    return listed(clause.format(count(n, noun)) for clause, n in numbers.items() if n)


def ordinal(number: int) -> str:
    """Return a place in a word.

    >>> ordinal(1), ordinal(4), ordinal(12), ordinal(22)
    ('first', 'fourth', '12th', '22nd')
    """
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    endings = {1: "st", 2: "nd", 3: "rd"} if number > 20 else {}
    return f"{number}{endings.get(number % 10, 'th')}"


def share(part: float, whole: float) -> str:
    """Return a percentage that is 0% or 100% only when it is exactly so.

    >>> share(1, 3), share(1, 1000), share(999, 1000), share(0, 0)
    ('33%', 'under 1%', 'over 99%', '0%')
    """
    text = f"{part / whole:.0%}" if whole else "0%"
    if 0 < part < whole:
        return {"0%": "under 1%", "100%": "over 99%"}.get(text, text)
    return text


def decimals(largest: float) -> int:
    """Return how many decimal places to show: two, or enough to tell small numbers apart.

    >>> decimals(577.208), decimals(0.5), decimals(0.00123)
    (2, 3, 5)
    """
    return min(9, 2 - floor(log10(largest))) if 0 < largest < 1 else 2


def printable(text: str) -> str:
    """Return text without the control characters that a terminal or an SVG file would act on."""
    return "".join(char if char.isprintable() else "\ufffd" for char in text)


def where_from(path: Path) -> str:
    """Return a sentence to follow the news that a path was not found, if it is a relative one."""
    return "" if path.is_absolute() else f" Paths start from the current folder, {Path.cwd()}."


def guarded(text: str) -> str:
    """Return a cell's text, with an apostrophe in front if a spreadsheet would run it."""
    return f"'{text}" if text.lstrip(" ").startswith(tuple("=+-@\t\r")) else text


def for_spreadsheets(text: str) -> bytes:
    """Return a table's text as UTF-8. Without a byte-order mark, Excel garbles accents."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")
