"""How much each word is used, from wordfreq or from a user's frequency list."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial

import numpy as np

from ..errors import PoopleError
from ..prose import listed, where_from
from ..spelling import Alphabet, is_word, letters
from .cache import cached
from .dictionary import Dictionary, Known, Usage
from .files import File, Source, file_name, is_file, naming, read_file, real_path
from .loading import Tell
from .readers.counts import BILLION, Counts, read_counts
from .readers.entries import FileOptions, LayoutError

# Uses in a million words: from the first a word is known, and from the second it is everyday.
KNOWN_FROM, EVERYDAY_FROM = 1, 3
_WORDFREQ_CREDIT = (
    "Word frequencies are from wordfreq, by Robyn Speer (github.com/rspeer/wordfreq). The licence "
    "is CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0). They are scaled here to a billion "
    "words. Their sources include Google Books Ngrams, OpenSubtitles, and the freely available "
    "SUBTLEX lists of Marc Brysbaert and others."
)
# The other codes that wordfreq documents, and the lists that they lead to.
_SHARED_LISTS = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb"}


def language_of(source: object) -> str:
    """Return the language that a value of `usage` names, or nothing if it is a file."""
    is_code = isinstance(source, str) and re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z]{2,4})?", source)
    if not is_code or is_file(str(source)) or isinstance(source, File):
        return ""
    language = re.split("[-_]", str(source).lower())[0]
    return _SHARED_LISTS.get(language, language)


def load_usage(
    source: Source,
    dictionary: Dictionary,
    column: str | int | None,
    options: FileOptions,
    tell: Tell,
) -> tuple[Usage, Known | None]:
    """Return the usage of a dictionary's words, and the words that it makes known."""
    if language := language_of(source):
        title, credit = f"the wordfreq project's counts for “{source}”", _WORDFREQ_CREDIT
        counts = _from_wordfreq(language, dictionary.words, dictionary.alphabet)
        total, is_cut = float(BILLION), False
    else:
        if isinstance(source, str) and not is_file(source):
            cause = f"“{source}” is neither a file nor a language's code, such as fr."
            raise PoopleError(cause + (where_from(real_path(source)) if "." in source else ""))
        file = read_file(source)
        title, credit = f"counts from `{file_name(file)}`", ""
        found = _counts_for(dictionary, file, column, options.column)
        tell(f"{file_name(file)}: {found.account}")
        counts, total = _spelt(found.words.items(), dictionary.alphabet), found.total
        is_cut = found.is_cut
    own = np.array([counts.get(word, 0) for word in dictionary], np.int64)
    if not own.any():
        raise PoopleError(f"{source} has no count for any word of {dictionary.name}.")
    if is_cut:
        why = (
            "has only words of some lengths, so its counts cannot show which are well-known. For "
            "that, give the whole frequency list, or give `--known` a list of well-known words."
        )
        tell(f"{file_name(source)} {why}")
        return Usage(title, own, 0, credit, counts, f"`{file_name(source)}` {why}"), None
    known = frozenset(word for word, uses in counts.items() if uses * 1e6 >= KNOWN_FROM * total)
    usage = Usage(title, own, EVERYDAY_FROM * total / 1e6, credit, {w: counts[w] for w in known})
    rule = f"it comes up at least once in every million words of text, going by {title}"
    return usage, Known(rule, known, from_usage=True)


def _counts_for(
    dictionary: Dictionary, file: File, column: str | int | None, word_column: str | int | None
) -> Counts:
    """Of several columns of words, the one meant has the most words of the dictionary."""
    read = partial(_from_file, file, dictionary.length, column)
    try:
        return read(None)
    except LayoutError as error:
        if not error.columns:
            return read(word_column)
        readings = map(read, error.columns)
        return max(readings, key=lambda counts: sum(word in dictionary for word in counts.words))


def _spelt(counts: Iterable[tuple[str, float]], alphabet: Alphabet) -> dict[str, int]:
    """Return counts in a list's spelling. Spellings that it does not tell apart are summed."""
    counts, summed = list(counts), dict[str, float]()
    spellings = alphabet.spell("\n".join(word for word, _ in counts)).split()
    for word, (_, uses) in zip(spellings, counts, strict=True):
        summed[word] = summed.get(word, 0) + uses
    return {word: round(uses) for word, uses in summed.items()}


@cached
def _from_file(
    file: File, length: int, column: str | int | None, word_column: str | int | None
) -> Counts:
    with naming(file_name(file)):
        return read_counts(file.data, file_name(file), length, column, word_column)


@cached
def _from_wordfreq(language: str, words: tuple[str, ...], alphabet: Alphabet) -> dict[str, int]:
    """Return the counts of a list's words, and of the frequent ones that it lacks."""
    import wordfreq

    if language not in (languages := wordfreq.available_languages()):
        codes = listed(sorted({*languages, *_SHARED_LISTS}), 99)
        raise PoopleError(f"{language} is neither a file nor one of {codes}.")
    try:
        # Its keys are case-folded, and Serbian's are in Latin letters, so each word is asked for.
        asked = {w: wordfreq.word_frequency(alphabet.small(w), language) * BILLION for w in words}
    except ImportError:
        raise PoopleError(
            f'For {language}, wordfreq needs more packages. Run `pip install "wordfreq[cjk]"`.'
        ) from None
    # Asking for MUSEE misses the uses of musée, and the keys have those.
    counts = Counter(_frequent(language, len(letters(words[0])), alphabet))
    for word, uses in asked.items():
        if uses > 0.99 * counts[word]:  # an answer is the key's own count, to three figures
            counts[word] = round(uses)
    return dict(counts)


def _frequent(language: str, length: int, alphabet: Alphabet) -> dict[str, int]:
    """Return the counts of wordfreq's own keys of one length."""
    import wordfreq

    found = []
    for key, frequency in wordfreq.get_frequency_dict(language).items():
        if frequency < KNOWN_FROM / 1e7:
            break  # the most used come first
        # Case-folding turned groß into gross.
        for word in {key, key.replace("ss", "ß")} if "ß" in alphabet.characters else [key]:
            if len(letters(word)) == length and is_word(word):
                found.append((word, frequency * BILLION))
    return _spelt(found, alphabet)
