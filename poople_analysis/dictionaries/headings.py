"""Recognise a title or a licence above the words of a text file."""

import re
from itertools import groupby, pairwise

_FUNCTION_WORD = r"\b(an?|and|as|be|by|for|in|is|it|of|on|or|the|to)\b"
_TITLE_WORD = (
    "words?|wordlist|list|dictionary|lexicon|definitions?|meaning|count|frequency"
    "|copyright|licen[cs]e|version|edition"
)
_TITLE_FILLER = "a|all|the|my|of|our|two|three|four|five|six|letters?|valid|scrabble|poople"
_LEGAL = r"(?i)copyright|©|licen[cs]e|permission|warrant|public domain"


def _words(line: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", line)


def is_sentence(line: str) -> bool:
    """Return whether a line reads as English prose rather than as a row of words."""
    words = _words(line.lower())
    return (
        len(line.split()) > 2
        and len(set(map(len, words))) > 1
        and bool(re.search(_FUNCTION_WORD, line.lower()) or line.rstrip().endswith("."))
    )


def is_title(line: str, strictly: bool = False) -> bool:
    """Return whether a line is like "Word List 2023". `strictly` allows no name in it.

    >>> is_title("NASPA Word List"), is_title("LIST a series of words"), is_title("WORD 12")
    (True, False, False)
    """
    words = _words(line)
    if re.match(r"(?i)\s*(copyright|version)\W+(c\W+)?\d{4}\b", line):
        return True
    others = [
        word for word in words if not re.fullmatch(f"(?i){_TITLE_WORD}|{_TITLE_FILLER}", word)
    ]
    # In a line of capitals, a name cannot be told from an entry.
    is_named = not line.isupper() and all(word[0].isupper() for word in others)
    has_names = not strictly and (is_named or "".join(words[:1]).istitle())
    return (
        len(line.split()) > 1
        and any(re.fullmatch(_TITLE_WORD, word.lower()) for word in words[1:])
        and (not others or has_names)
    )


def is_page_furniture(line: str) -> bool:
    """Return whether a line is a page number or a running heading, pasted in with the words."""
    is_capitalised = line.lstrip()[:2].istitle() or line.lstrip()[:1].isdigit()
    is_number = re.fullmatch(r"(?i)\W*page \d+( ?(of|/) ?\d+)?\W*", line)
    return bool(is_number) or (is_capitalised and is_title(line) and len(line.split()) < 9)


def below_licence(lines: list[str]) -> list[str]:
    """Return the filled lines that follow the last paragraph with legal wording, or all of them."""
    filled = [number for number, line in enumerate(lines) if any(map(str.isalnum, line))]
    legal = [n for n in filled if is_sentence(lines[n]) and re.search(_LEGAL, lines[n])]
    starts = [n for last, n in pairwise(filled) if legal and legal[-1] <= last < n - 1]
    return [lines[number] for number in filled if number >= min(starts, default=0)]


def heading_length(lines: list[str], fits: list[bool]) -> int:
    """Return how many lines come before the list, given which lines fit its layout."""
    runs = groupby(range(len(lines)), lambda number: any(map(str.isalnum, lines[number])))
    paragraphs = [list(numbers) for has_text, numbers in runs if has_text]

    def is_prose(paragraph: list[int]) -> bool:
        text = " ".join(lines[number] for number in paragraph).strip()
        is_notice = not fits[paragraph[0]] and re.search(_LEGAL, text) and text.endswith(".")
        spaced = sum(not fits[number] for number in paragraph)
        return bool(is_notice) or 2 * spaced > len(paragraph)

    is_underlined = len(lines) > 2 and re.fullmatch(r"\s*[=-]{3,}\s*", lines[1])
    start = 0
    for paragraph, following in pairwise(paragraphs):
        # One word between two paragraphs of a licence is its subheading.
        if not is_prose(paragraph) and not (start and len(paragraph) == 1 and is_prose(following)):
            break
        start = following[0]
    start = max(start, 2 if is_underlined else 0)
    return next((number for number in range(start, len(lines)) if fits[number]), start)
