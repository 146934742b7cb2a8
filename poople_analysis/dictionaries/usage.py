"""How much each word is used, from wordfreq or from a user's frequency list."""

import re
from collections import Counter
from functools import partial
from itertools import chain, islice
from pathlib import Path

import numpy as np

from ..errors import PoopleError
from ..prose import count, listed, printable
from ..spelling import capitals, is_word, letters
from .dictionary import Dictionary, Known, Usage
from .readers.entries import Row, is_number, share_of
from .readings import Source, announce, naming, once, read_file, real_path

# Uses in a million words: from the first a word is known, and from the second it is everyday.
KNOWN_FROM, EVERYDAY_FROM = 1, 3
_BILLION = 10**9
_COUNT_HEADER = re.compile(r"(?i)count|fr[eé]q|zipf|usage|occurr").search


def load_usage(
    source: Source, dictionary: Dictionary, column: str | int | None, word_column: str | int | None
) -> tuple[Usage, Known]:
    """Return the usage of a dictionary's words, and the words that it makes known."""
    if is_language(source):
        title, total = f"wordfreq's counts for “{source}”, in a billion words", float(_BILLION)
        counts = once((str(source), "usage", dictionary.length), dict[str, int])
        counts |= _from_wordfreq(str(source), dictionary, counts)
    else:
        name = printable(Path(source).name)
        title = f"counts from `{name}`"
        parse = partial(_from_file, read=source, name=name, length=dictionary.length)
        key = "usage", str(source), dictionary.length
        counts, total = once(key, lambda: parse(column=column, word_column=word_column))
    own = np.array([counts.get(word, 0) for word in dictionary], np.int64)
    if not own.any():
        raise PoopleError(f"{source} has no count for any word of {dictionary.name}.")
    known = frozenset(word for word, uses in counts.items() if uses * 1e6 >= KNOWN_FROM * total)
    rule = f"those used at least once in a million words, by {title.partition(',')[0]}"
    return Usage(title, own, EVERYDAY_FROM * total / 1e6), Known(rule, known, is_language(source))


def is_language(source: object) -> bool:
    is_code = isinstance(source, str) and re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z]{2})?", source)
    return bool(is_code) and not real_path(str(source)).is_file()


def _from_wordfreq(code: str, dictionary: Dictionary, found: dict[str, int]) -> dict[str, int]:
    """Return the counts of a dictionary's words and of frequent ones, but for those `found`."""
    if not (wanted := set(dictionary).difference(found)):
        return {}
    import wordfreq

    language = re.split("[-_]", code.lower())[0]
    if language not in (languages := sorted(wordfreq.available_languages())):
        raise PoopleError(f"{code} is neither a file nor one of {listed(languages, 99)}.")
    own = {word.casefold() for word in dictionary}
    frequent = (
        capitals(word)
        for word, frequency in wordfreq.get_frequency_dict(language).items()
        if frequency >= KNOWN_FROM / 1e6 and len(word) == dictionary.length and word.isalpha()
        if word not in own
    )
    try:
        # Its keys are case-folded, so FUß is found only by asking for it.
        ask = partial(wordfreq.word_frequency, lang=language)
        return {word: round(ask(word.lower()) * _BILLION) for word in wanted.union(frequent)}
    except ImportError as error:
        raise PoopleError(f"wordfreq needs the package {error.name} for {code}.") from None


def _from_file(
    read: Source, name: str, length: int, column: str | int | None, word_column: str | int | None
) -> tuple[dict[str, int], float]:
    """Return the counts of the words of one length, and the total of all the file's counts."""
    from .readers.formats import read_entries

    data = read_file(read)
    with naming(name):
        table = read_entries(data, name, length, word_column)
        rows = iter(table.rows)
        top = list(islice(rows, 500))
        place = _count_column(top, table.header, column)
    label = "".join(table.header[place : place + 1])
    is_zipf = "zipf" in label.lower()
    figures = [row[place] for row in top if len(row) > place and is_number(row[place])]
    # Thousands are marked only if every figure agrees; otherwise the mark is a decimal one.
    is_whole = all(re.fullmatch(r"\d+|[1-9]\d{0,2}([.,' \u00a0\u202f]\d{3})+", f) for f in figures)
    is_whole &= not is_zipf and (max(map(len, figures)) > 5 or all(map(str.isdigit, figures)))
    counts: Counter[str] = Counter()
    total, entries = 0.0, 0
    for row in chain(top, rows):
        entries += 1
        if len(row) > max(place, table.place) and (uses := _number(row[place], is_whole)) > 0:
            uses = 10 ** min(uses, 9) if is_zipf else uses
            total += uses
            if len(letters(word := row[table.place])) == length and is_word(word):
                counts[capitals(word)] += uses  # type: ignore[assignment]
    announce(
        f"{name}: usage read from column {place + 1}{f' ({label})' * bool(label)}; kept "
        f"{len(counts):,} of {count(entries, 'entry', 'entries')}, skipped the rest for their "
        "length, a repeat or no count."
    )
    is_whole |= total > 1000 and total.is_integer()
    scale = 1 if is_whole or is_zipf else _BILLION / (total or 1)
    whole = {word: round(uses * scale) for word, uses in counts.items()}
    return whole, _BILLION if is_zipf else total * scale


def _number(text: str, is_whole: bool) -> float:
    marks = r"[^\d-]" if is_whole else r"[%' ]|,(?=.*\.)|\.(?=.*,)"
    try:
        value = float(re.sub(marks, "", text).replace(",", ".")) if is_number(text) else 0
    except ValueError:
        return 0
    return value if value < 2**62 else 0


def _count_column(rows: list[Row], header: Row, column: str | int | None) -> int:
    """Return the column that is asked for, or named as counts, or the only one that is no rank."""
    columns = [
        [row[n] for row in rows if len(row) > n] for n in range(max(map(len, rows), default=0))
    ]
    numeric = [n for n, cells in enumerate(columns) if share_of(cells, is_number) > 0.5]
    titles = {n: "".join(header[n : n + 1]) for n in numeric}
    if column is not None:
        places = [n for n in numeric if str(column).lower() in (str(n + 1), titles[n].lower())]
    elif header:
        places = [
            n for n in numeric if _COUNT_HEADER(titles[n]) and "rank" not in titles[n].lower()
        ]
    else:
        # Line numbers, pars and scores are no counts: those vary widely, and skip about.
        figures = {n: sorted({_number(cell, False) for cell in columns[n]}) for n in numeric}
        places = [n for n, f in figures.items() if f[-1] - f[0] > 100 + len(rows) or 0 < f[-1] < 1]
    if not numeric:
        raise PoopleError("has no column of counts. Give lines such as “word 1234”.")
    if len(places) != 1:
        choices = listed((f"{n + 1} ({titles[n] or columns[n][0]})" for n in numeric), 12, "or")
        raise PoopleError(f"may have its counts in column {choices}. Say with --usage-column N.")
    return places[0]
