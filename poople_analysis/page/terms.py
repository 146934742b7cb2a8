"""The one explanation of each term. Pages, the index and saved figures all draw on it."""

import re

from ..dictionaries.dictionary import Known

# In the order of explaining: each uses only terms that stand above it.
TERMS = {
    "ladder": "A ladder turns a word into {target}, one letter a move, through real words.",
    "par": "A word's par is the fewest moves that it takes.",
    "neighbour": "Neighbours are words that differ in one letter.",
    "island": "An island is a group of words that can reach each other, but not {target}.",
    "traffic": "Traffic is how many other words' shortest ladders pass through a word, on average.",
    "known": "Known words are those on our list of well-known words. Here that is {known}.",
    "fair par": "Fair par is the fewest moves through known words only.",
    "unfair": "Unfair means that known words cannot make par.",
    "everyday word": "An everyday word is a much-used known word that is no name or slur.",
}


def terms_in(text: str) -> list[str]:
    """Return the terms that some text uses, with those that their explanations use.

    >>> terms_in("3 puzzles are unfair.")
    ['ladder', 'par', 'known', 'unfair']
    """
    found = ["ladder"]
    for term in reversed(TERMS):
        if term != "ladder" and re.search(rf"(?i)\b{term}s?\b", text):
            found.insert(1, term)
            text += f" {TERMS[term]}"
    return found


def explanations(terms: list[str], target: str, known: Known | None) -> list[str]:
    """Return a sentence or two on each term. Some have none if no words are known."""
    usable = (term for term in terms if known or "known" not in TERMS[term])
    return [TERMS[term].format(target=target, known=known and known.title) for term in usable]
