"""Give a dictionary its usage, its known words and the words to avoid, in its own spelling."""

from dataclasses import replace
from typing import NamedTuple

from ..errors import PoopleError, blaming
from .dictionary import CORE_TITLE, SAME_LANGUAGE, Dictionary, Known
from .edits import Words, given_words
from .files import Source
from .loading import Tell, column_if_needed, load
from .readers.entries import ENOUGH_WORDS, FileOptions


class Vocabulary(NamedTuple):
    """What a user gave. `load_dictionary` says what each means."""

    known: Source | None = None
    usage: Source | None = None
    usage_column: str | int | None = None
    avoid: Words = ()


def load_dictionary(
    source: Source,
    length: int | None = 4,
    *,
    column: str | int | None = None,
    lowercase_only: bool = False,
    known: Source | None = None,
    usage: Source | None = None,
    usage_column: str | int | None = None,
    avoid: Words = (),
) -> Dictionary:
    """Return the words of one length (None: of all) in a catalog list or a file.

    `column` and `lowercase_only` say how to read a file. `known` is a dictionary of the words that
    people know, and `usage` a language's code or a frequency list, with its counts in
    `usage_column`. `avoid` has words never to suggest. Raises PoopleError if a list is missing,
    ambiguous, or has no such words.

    >>> "poop" in load_dictionary("common", length=4)
    True
    """
    options, given = (
        FileOptions(column, lowercase_only),
        Vocabulary(known, usage, usage_column, avoid),
    )
    dictionary = with_vocabulary(load(source, length, options), given, options)
    require_one_language(dictionary)
    return dictionary


def require_one_language(dictionary: Dictionary) -> None:
    """Raise PoopleError if a list of known words is in another language than its dictionary."""
    known = dictionary.given_known
    if not known or known.from_usage or len(known.words) < ENOUGH_WORDS:
        return
    if known.is_english and dictionary.is_english:
        return
    # A list of the most used words is full of names, so other languages need share only half this.
    least = SAME_LANGUAGE if known.is_english or dictionary.is_english else SAME_LANGUAGE / 2
    if dictionary.overlap(known.words) < least:
        raise PoopleError(
            f"The well-known words seem to be in another language than {dictionary.name}: few "
            "words are in both. Give --known a list in its language, or leave that out and give "
            "--usage with its code, such as de."
        )


def with_vocabulary(
    dictionary: Dictionary, given: Vocabulary, options: FileOptions, tell: Tell = str
) -> Dictionary:
    alphabet, length = dictionary.alphabet, dictionary.length
    options = options._replace(is_turkish=alphabet.is_turkish)
    usage, known, language = None, None, ""
    avoided = frozenset[str]().union(*given_words(given.avoid, "avoid", dictionary, options, tell))
    if given.usage is not None:
        from .usage import language_of, load_usage

        with blaming("usage"):
            usage, known = load_usage(given.usage, dictionary, given.usage_column, options, tell)
        language = language_of(given.usage)
    elif given.usage_column is not None:
        raise PoopleError("Give --usage FILE too: --usage-column is a column of that file.")
    if (source := given.known) is not None:
        with blaming("known"):
            words = column_if_needed(lambda each: load(source, length, each, tell), options)
        title = CORE_TITLE if words.catalog == "core" else f"it is in the `{words.name}` list"
        is_english = bool(words.catalog) or replace(words, language=language).is_english
        known = Known(title, frozenset(dictionary.spelt(words)), is_english=is_english)
    return replace(
        dictionary, given_usage=usage, given_known=known, given_avoided=avoided, language=language
    )
