"""What follows from a run's inputs: its record, its command, its checksum and its terms."""

import hashlib
from collections.abc import Sequence

from ..dictionaries.catalog import CATALOG, catalog_name
from ..dictionaries.dictionary import Dictionary
from ..dictionaries.files import File
from .inputs import Inputs

# A stored manifest has its checksum from these, whether given or not, and from any other if given.
_ALWAYS_COUNTED = ("target", "top", "add", "remove", "column", "lowercase_only")
_LISTS = ("dictionaries", "answers", "guesses")
# A few words to add, or to avoid, are no list: the pages are there to name them.
_FEWEST_OF_A_LIST = 50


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


def command_words(inputs: Inputs) -> list[str]:
    """Return the command that repeats a run."""
    words = ["poople", "report"]
    for name, item in sorted(
        inputs.values(), key=lambda each: (each[0] != "dictionaries", each[0])
    ):
        option = "-d" if name == "dictionaries" else "--" + name.replace("_", "-")
        if item:
            words += [option] if item is True else [option, str(item)]
    return words


def unusual_options(inputs: Inputs) -> dict[str, object]:
    # A run is the same run on the next day, so `as_of` does not count.
    usual = (*_ALWAYS_COUNTED, *_LISTS, "as_of", "notebooks")
    return {
        name: value for name, value in inputs.parameters().items() if value and name not in usual
    }


def checksum(inputs: Inputs, dictionaries: Sequence[Dictionary]) -> str:
    """Return a checksum of all that a run's results depend on."""
    parameters = inputs.parameters()
    places = [
        str(item.path.resolve()) if isinstance(item, File) else item
        for name, item in inputs.values()
        if name in _LISTS
    ]
    counted = {name: parameters[name] for name in _ALWAYS_COUNTED if name in parameters}
    contents = [file.digest for name, file in inputs.files() if name not in _LISTS]
    words = [dictionary.checksum for dictionary in dictionaries]
    everything = [places, words, counted | unusual_options(inputs), *contents]
    return hashlib.sha256(ascii(everything).encode()).hexdigest()


def licensed(inputs: Inputs) -> dict[str, set[str]]:
    """Return the words of each input that is not open: any file, and some of the named lists.

    Whatever a reader kept of a file counts, so a new kind of input needs no mention here. A
    calendar keeps nothing, since its secret is which day has a word, and not the word.
    """
    found: dict[str, set[str]] = {}
    for name, file in inputs.files():
        words = {word for reading in inputs.readings_of(file) for word in reading.words}
        is_list = name in _LISTS or len(words) >= _FEWEST_OF_A_LIST
        found.setdefault(str(file), set()).update(words if is_list else ())
    named = {catalog_name(item) for _, item in inputs.values()}
    for reading in inputs.readings.values():
        is_given = isinstance(reading, Dictionary) and reading.catalog in named
        if is_given and not CATALOG[reading.catalog].is_open:
            found.setdefault(reading.name, set()).update(reading.words)
    return found
