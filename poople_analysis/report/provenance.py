"""What follows from a run's inputs: its record, its command, its checksum and its terms."""

import hashlib
from collections.abc import Iterable, Sequence

from ..dictionaries.catalog import CATALOG, catalog_name
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.edits import given_words
from ..dictionaries.files import File
from ..dictionaries.readers.entries import ENOUGH_WORDS, FileOptions
from .inputs import Inputs

# A stored manifest has its checksum from these, whether given or not, and from any other if given.
_ALWAYS_COUNTED = ("target", "top", "add", "remove", "column", "lowercase_only")
_LISTS = ("dictionaries", "answers", "guesses")


def record(dictionary: Dictionary) -> dict[str, object]:
    """Return where a list came from, its terms, and how it was read."""
    listing = CATALOG.get(dictionary.catalog)
    facts = {
        "List": dictionary.title,
        "From": listing and listing.origin,
        "Terms": listing.terms if listing else dictionary.account and "Its owner's.",
        "Reading": dictionary.account and str(dictionary.account).removeprefix("read "),
        "Usage": dictionary.usage and dictionary.usage.title.replace("`", ""),
        "Words SHA-256": dictionary.checksum,
        "File SHA-256": listing and listing.sha256,
    }
    return {name: fact for name, fact in facts.items() if fact}


def unusual_options(inputs: Inputs) -> dict[str, object]:
    # A run is the same run on the next day, so `as_of` does not count.
    usual = (*_ALWAYS_COUNTED, *_LISTS, "as_of", "notebooks", "parameters_file")
    given = sorted(inputs.parameters().items())  # in whatever order they were typed
    # A seed of 0 is set.
    return {k: value for k, value in given if (value or type(value) is int) and k not in usual}


def checksum(inputs: Inputs, dictionaries: Sequence[Dictionary]) -> str:
    """Return a checksum of all that a run's results depend on."""
    parameters = inputs.parameters()
    places = [
        str(item.path.resolve()) if isinstance(item, File) else item
        for name, item in inputs.values()
        if name in _LISTS
    ]
    counted = {name: parameters[name] for name in _ALWAYS_COUNTED if name in parameters}
    # From a calendar's digest, a reader could test guesses at its days to come.
    unread = (*_LISTS, "calendar") if parameters.get("public") else _LISTS
    contents = [file.digest for name, file in inputs.files() if name not in unread]
    words = [dictionary.checksum for dictionary in dictionaries]
    everything = [places, words, counted | unusual_options(inputs), *contents]
    return hashlib.sha256(ascii(everything).encode()).hexdigest()


def licensed(inputs: Inputs, shown: Sequence[Dictionary]) -> dict[str, set[str]]:
    """Return the words of each list that is not open: any file, and some of the named lists.

    The first of the `shown` dictionaries is the subject. A calendar has no words to keep, since
    its secret is which day has a word, and not the word.
    """
    subject, given, found = shown[0], inputs.options, {}
    for option, source in inputs.values():
        words: Iterable[str] = ()
        if option == "known" and subject.known and not _is_open(catalog_name(source)):
            words = subject.known.words
        elif not isinstance(source, File):
            continue
        elif option == "usage" and subject.usage:
            counts = zip(subject, subject.usage.counts.tolist(), strict=True)
            words = [*subject.usage.beyond, *(word for word, uses in counts if uses)]
        elif option in ("add", "remove", "avoid"):
            how = FileOptions(given["column"], given["lowercase_only"])
            words = given_words(source, option, subject, how, str)[1]
        found[f"{source} ({option})"] = set(words) if len(set(words)) >= ENOUGH_WORDS else set()
    if given.get("avoid"):  # the look-up box and whole tables would show which words these are
        found["avoid"] = set()
    # An edited list has no account of its own, and is as open as its parts.
    return found | {d.name: set(d) for d in shown if d.account and not _is_open(d.catalog)}


def _is_open(name: str | None) -> bool:
    return bool(name and CATALOG[name].is_open)
