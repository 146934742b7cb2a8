"""Judge a public report, and the folder that it will stand in, by the words that they name."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..errors import PoopleError
from ..prose import listed

_OWN_FOLDERS = {"tables", "notebooks", ".ipynb_checkpoints"}
_NOT_WORDS = re.compile(r'base64,[^"]*')
_WORD = re.compile(r"[^\s\x00-@\[-`{-~“”–]+")


class Terms(NamedTuple):
    """A public report names under half of each `licensed` list. `shown` has all of its lists."""

    licensed: dict[str, set[str]]
    shown: dict[str, set[str]]


def words_in(files: Iterable[bytes]) -> set[str]:
    # Without its zero bytes, UTF-16 reads as the same letters.
    text = b" ".join(files).replace(b"\0", b"").decode(errors="replace")
    return set(_WORD.findall(_NOT_WORDS.sub("", text).casefold()))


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


def _contents(path: Path) -> list[bytes]:
    """A workbook is a zip archive, and a table may have been saved as one."""
    if not zipfile.is_zipfile(path):
        return [path.read_bytes()]
    try:
        with zipfile.ZipFile(path) as archive:
            return [archive.read(name) for name in archive.namelist()]
    except (RuntimeError, zipfile.BadZipFile):
        raise PoopleError(f"{path} cannot be opened, and may hold a word list. Move it.") from None


def require_clean(
    folder: Path, staying: list[str], written: list[str], named: set[str], terms: Terms
) -> None:
    """Raise PoopleError if what would stay in a folder beside the report is not for the web.

    What came from a report may hold any list, or a puzzle to come, in any format. Other files are
    judged by their words: alone, and together with those that the report has `named`.
    """
    derived = [
        name
        for name in staying
        if name in written or ".edited-" in name or _OWN_FOLDERS & {*PurePosixPath(name).parts}
    ]
    others = {name: words_in(_contents(folder / name)) for name in staying if name not in derived}
    theirs = set[str]().union(*others.values())
    telling = []
    if exposed := half_named(theirs, terms.shown) or half_named(theirs | named, terms.licensed):
        words = {word.casefold() for word in (terms.shown | terms.licensed)[exposed]}
        sizes = {name: len(each & words) for name, each in others.items()}
        telling = [name for name, size in sizes.items() if 10 * size > max(sizes.values())]
    if unfit := sorted(derived + telling):
        raise PoopleError(
            f"{folder} cannot be public: {listed(unfit, 30)} would stay in it, and may hold a word "
            "list. Move what is named here, or use another --out."
        )
