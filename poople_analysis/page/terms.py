"""The one explanation of each term. Pages, the index and saved figures all draw on it."""

import re

from ..dictionaries.dictionary import Known

# In the order of explaining: each uses only terms that stand above it.
TERMS = {
    "ladder": "A ladder is a chain of real words that ends at {target}. "
    "Each move changes one letter.",
    "par": "A word's par is the fewest moves from it to {target}.",
    "neighbour": "A word's neighbours are the words one move away.",
    "island": "An island is a group of words that can reach each other, but not {target}.",
    "known": "A word counts as well-known if {known}.",
    "fair par": "Fair par is the fewest moves if you may use only well-known words.",
    "unfair": "A puzzle is unfair if you cannot solve it in par with well-known words alone.",
    "everyday word": "Everyday words are the well-known words that people write most often.",
    "possible puzzle": "A possible puzzle is any puzzle that starts on an everyday word and can be "
    "solved. These stand in for a calendar of real puzzles.",
    "good start word": "A good start word is an everyday word, at least two moves from {target}, "
    "that can be solved in par with well-known words. Its ladder must not use an offensive word, "
    "or one given to `--avoid`.",
}
# How a table heads the columns whose own names are not plain English.
HEADINGS = {
    "known": "well-known",
    "degree": "neighbours",
    "mean_par": "average par",
    "largest_par": "highest par",
    "share_of_ladders": "chance of being on the ladder",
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
    """Return a sentence or two on each term. Some have none if no word is well-known."""
    usable = (term for term in terms if known or "well-known" not in TERMS[term])
    return [TERMS[term].format(target=target, known=known and known.title) for term in usable]
