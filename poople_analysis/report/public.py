"""Hold a public report to naming under half of each licensed list."""

import re
from collections import Counter
from collections.abc import Iterable

from ..errors import PoopleError

_NOT_WORDS = re.compile(r'base64,[^"]*')
_WORD = re.compile(r"[^\s\x00-@\[-`{-~“”–]+")


def words_in(files: Iterable[bytes]) -> set[str]:
    return set(_WORD.findall(_NOT_WORDS.sub("", b" ".join(files).decode()).casefold()))


def half_named(named: set[str], lists: dict[str, set[str]]) -> str:
    """Return a list of which half or more is named, in any case."""
    for name, words in lists.items():
        if words and 2 * sum(word.casefold() in named for word in words) >= len(words):
            return name
    return ""


def refusal(files: dict[str, bytes], exposed: str, words: set[str]) -> PoopleError:
    """Return the error for a report that names too much, with the page that names most."""
    folded = {word.casefold() for word in words}
    pages = [name for name in files if name.endswith(".html") and name != "index.html"]
    named = Counter({name: len(words_in([files[name]]) & folded) for name in pages})
    ((page, times),) = named.most_common(1) or [("index.html", 0)]
    way_out = "Leave out --public"
    if len(pages) > 1:
        way_out += ", or leave that page out with --only"
    return PoopleError(
        f"Even its shortest tables would name half the words of {exposed}, so this report cannot "
        f"be public. The {page.removesuffix('.html')} page names most: {times:,} of "
        f"{len(words):,}. {way_out}."
    )
