"""What there is to say about one word."""

from itertools import pairwise
from typing import NamedTuple

from ..dictionaries.catalog import CATALOG
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.loading import load
from ..dictionaries.suggestions import not_a_word
from ..errors import PoopleError
from ..graph import ParTable, WordGraph
from ..prose import count, listed
from ..spelling import letters, masked, typed_word, unaccented
from ..study import lists_with

DROPPED = "Poople dropped it, since no ladder in its list leads from there to POOP."


def was_dropped(word: str, dictionary: Dictionary) -> bool:
    is_game = dictionary.catalog == "poople" and CATALOG["poople-full"].is_available
    return is_game and word not in dictionary and word in load("poople-full", 4)


def why_missing(word: str, dictionary: Dictionary) -> str:
    """Return that a dictionary lacks a word, why if that is known, and which lists have it."""
    homes = [name for name in lists_with(word) if name not in ("poople-full", dictionary.name)]
    sentences = [f"{word} is not in {dictionary.name}."]
    if was_dropped(word, dictionary):
        sentences.append(DROPPED)
    if homes and dictionary.is_english:
        sentences.append(f"It is in {listed(homes)}.")
    if accented := [each for each in dictionary if unaccented(each) == unaccented(word)]:
        sentences.append(f"Try {listed(accented, joint='or')}.")
    return " ".join(sentences)


def require_word(pars: ParTable, word: str) -> str:
    """Return a typed word. If it is not here, raises PoopleError with other lists or words."""
    dictionary = pars.graph.dictionary
    word = typed_word(word, alphabet=dictionary.alphabet)
    if word in pars.graph:
        return word
    is_real = dictionary.is_english and len(letters(word)) == pars.graph.length and lists_with(word)
    raise PoopleError((why_missing if is_real else not_a_word)(word, dictionary))


def describe_start(pars: ParTable, start: str) -> list[str]:
    """Return sentences on a word's par and routes or, if it is unreachable, its island."""
    if (par := pars.par(start)) is not None:
        routes = count(pars.routes(start), "shortest ladder")
        return [f"{start} to {pars.target} in {pars.name}: par {par}, {routes}."]
    island = pars.graph.component(start)
    return [
        f"{start} is unreachable in {pars.name}: no ladder leads to {pars.target}.",
        f"Its island has {count(len(island), 'word')}: {listed(island, most=100)}.",
    ]


def fairness(pars: ParTable, start: str) -> list[object]:
    """Return a sentence and the fair ladder, if the ladder that we show has an unknown word."""
    ladder, dictionary = pars.ladder(start) or (), pars.graph.dictionary
    if not (unknown := dictionary.about_unknown(ladder[1:-1])):
        return []
    if not (fair := pars.fair.ladder(start)):
        return [f"{unknown} No ladder keeps to well-known words."]
    if len(fair) > len(ladder):
        return [f"{unknown} With well-known words only, it takes {len(fair) - 1} moves:", fair]
    if fair != pars.advised(start):
        before, word = next(step for step in pairwise(fair) if step[1] in dictionary.avoided)
        cause = f"{masked(word)}, a word that may offend"
        if word in dictionary.given_avoided:
            cause = f"{word}, which you asked us to avoid"
        return [
            f"{unknown} Another shortest ladder keeps to well-known words. We do not show it, "
            f"because it goes from {before} to {cause}."
        ]
    return [f"{unknown} Well-known words make par too:", fair]


class Entry(NamedTuple):
    """A word in one dictionary. Where it has no par, its neighbours are all `level`."""

    dictionary: str
    accepted: bool
    has_target: bool
    par: int | None
    neighbours: dict[str, list[str]]

    def verdict(self, word: str, target: str) -> str:
        if not self.accepted:
            return f"does not accept {word}."
        if not self.has_target:
            return (
                f"accepts {word}, which has no par: {target} is not among its words of that length."
            )
        return f"accepts {word}, " + (
            "which is unreachable." if self.par is None else f"par {self.par}."
        )


def look_up(dictionary: Dictionary, word: str, target: str) -> Entry:
    """Return whether a dictionary accepts a word, its par, and which way each neighbour leads."""
    ways: dict[str, list[str]] = {"closer": [], "level": [], "farther": []}
    par = None
    if word in dictionary:
        graph = WordGraph(dictionary)
        par_of = graph.pars(target).par if target in graph else lambda _: None
        par = par_of(word)
        for neighbour in graph.neighbours(word):
            list(ways.values())[(par_of(neighbour) or 0) - (par or 0) + 1].append(neighbour)
    return Entry(dictionary.name, word in dictionary, target in dictionary, par, ways)
