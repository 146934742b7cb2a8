"""Which column of a table is meant. A word list's is guessed, and any other is picked."""

from collections import Counter
from itertools import chain, pairwise, zip_longest

from ...errors import PoopleError
from ...prose import listed, printable
from .entries import ENOUGH_WORDS, LayoutError, Row, is_number, is_wordlike, kind_of, share_of


def columns_of(rows: list[Row]) -> list[Row]:
    return [[cell for cell in cells if cell] for cells in zip_longest(*rows, fillvalue="")]


def word_columns(columns: list[Row]) -> list[int]:
    """Return the varied columns of words: not sparse notes, nor labels such as noun and verb."""
    variety = {
        place: len(set(filter(is_wordlike, cells)))
        for place, cells in enumerate(columns)
        if share_of(cells, is_wordlike) >= 0.5
    }
    return [place for place, words in variety.items() if words > 0.6 * max(variety.values())]


def choose_column(rows: list[Row], is_spaced: bool, is_sheet: bool) -> int | None:
    """Return the place of the words, or None if they are in every cell. Refuses to guess."""
    places = word_columns(columns_of(rows))
    texts = [words for row in rows if (words := list(filter(is_wordlike, row)))]
    heads, tails = [row[0] for row in texts], [word for row in texts for word in row[1:]]
    if max(map(len, rows)) == 1:
        return 0
    if not places:
        raise LayoutError("has no words in it.")
    cells = [cell for cell in chain(*rows) if cell and not is_number(cell)]
    if tails and share_of(cells, is_wordlike) > 0.75 and _is_one_list(texts, is_sheet):
        return None
    is_plain = all(map(is_wordlike, cells)) and _is_varied(heads + tails)
    if not tails or (len(places) == 1 and not is_spaced and (is_sheet or not is_plain)):
        return places[0]
    # Notes on words repeat themselves, as sentences do; but sentences also start alike.
    are_notes = len({*tails}) < 0.75 * len(tails) and (len(heads) > 19 or len(places) == 1)
    are_notes &= share_of(texts, lambda row: len(row) == 1) < 0.2
    is_listed = _is_varied(heads) or is_sorted(heads)
    if is_spaced and is_listed and (are_notes or _stand_apart(heads, tails)):
        return next(place for place, cell in enumerate(rows[-1]) if is_wordlike(cell) or place > 2)
    cause = f"has several columns of words ({listed(place + 1 for place in places)})"
    if is_spaced and len({*map(len, texts)}) > 1:
        cause = "looks like running text, or has several words a line"
    raise ambiguous(cause, rows[0])


def ambiguous(cause: str, row: Row) -> LayoutError:
    return LayoutError(f"{cause}, as in “{printable(' '.join(row)[:70])}”.")


def pick_column(
    header: Row,
    rows: list[Row],
    likely: list[int],
    asked: str | int | None,
    what: str,
    option: str,
    possible: list[int] | None = None,
) -> int:
    """Return the column that holds `what`: the one `asked` for, or else the only `likely` one."""
    labels, columns = header + [""] * max(map(len, rows)), columns_of(rows)
    if asked is None and len(likely) == 1:
        return likely[0]
    for place in possible or likely:
        if asked is not None and str(asked).strip().lower() in (
            str(place + 1),
            labels[place].lower(),
        ):
            return place
    choices = listed((f"{n + 1} ({labels[n] or columns[n][0]})" for n in likely), 12, "or")
    cause = "may have its" if asked is None else f"has no {what} in column {asked}. It may have"
    raise PoopleError(f"{cause} {what} in column {choices}. Say with {option} N.")


def is_sorted(words: Row) -> bool:
    """Return whether there are too many words in alphabetical order for chance."""
    pairs = pairwise(map(str.lower, words))
    return len(words) > 7 and share_of(pairs, lambda pair: pair[0] < pair[1]) >= 0.9


def _is_varied(words: Row) -> bool:
    return len(set(words)) >= 0.9 * len(words)


def _is_one_list(rows: list[Row], is_sheet: bool) -> bool:
    words, columns = list(chain(*rows)), columns_of(rows)
    first, rest = columns[0], list(chain(*columns[1:]))
    if not _is_varied(words) or _stand_apart(first, rest):
        return False
    if (len(rows) == 1 and len(words) > 2) or is_sorted(words) or is_sorted(list(chain(*columns))):
        return True
    # A wrapped list gives itself away by a short last row or by one length, or else by its size.
    widths, is_even = {*map(len, rows[:-1])}, len({*map(len, words)}) == 1
    is_wrapped = is_even or (len(rows[-1]) < min(widths, default=99) and len(widths) < 2)
    is_likely = is_wrapped and (len(columns) > 2 or not is_sheet)
    is_likely |= len(words) + len(columns) >= ENOUGH_WORDS and (len(columns) > 4 or not is_sheet)
    is_half_sorted = len(columns[1]) > 19 and is_sorted(first) != is_sorted(columns[1])
    return is_likely and not (is_half_sorted or _differ(first, rest))


def _stand_apart(first: Row, rest: Row) -> bool:
    """Return whether the rows' first words share a case or a length that the rest lack."""
    for trait, fewest in ((kind_of, 2), (len, 25)):
        usual, times = Counter(map(trait, first)).most_common(1)[0]
        elsewhere = list(map(trait, rest)).count(usual) / len(rest)
        if times >= max(fewest, 0.9 * len(first)) and elsewhere < (0.5 if times > 5 else 0.3):
            return True
    return False


def _differ(first: Row, rest: Row) -> bool:
    """A chi-square test on the spelling, which two languages fail and one list hardly ever does."""
    ours, theirs = (
        Counter(trait for word in set(words) for trait in (*set(word), word[-1] + "$"))
        for words in (first, rest)
    )
    share, both = ours.total() / (ours.total() + theirs.total()), ours + theirs
    expected = {trait: n * share for trait, n in both.items() if n * min(share, 1 - share) >= 3}
    score = sum((ours[trait] - n) ** 2 / n for trait, n in expected.items()) / (1 - share)
    return bool(score > len(expected) + 5 * (2 * len(expected)) ** 0.5 + 6)
