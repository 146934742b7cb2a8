"""The named word lists, and whether each is on this machine. To add one, add a row."""

import os
from pathlib import Path
from typing import NamedTuple

from ..errors import PoopleError


class Listing(NamedTuple):
    """A list to download, or a bundled one, which has no `source`."""

    title: str
    terms: str
    source: str = ""
    file: str = ""
    sha256: str = ""

    @property
    def is_bundled(self) -> bool:
        return not self.source

    @property
    def is_open(self) -> bool:
        return self.terms in (_SCOWL_TERMS, _CORE_TERMS, _PUBLIC_DOMAIN)

    @property
    def origin(self) -> str:
        """Where the list comes from, in words."""
        if self.is_bundled:
            scowl = "Bundled; built from SCOWL, by Kevin Atkinson and others"
            lexicon = ", and the Common English Lexicon, by Eric Smith and Kenji Matsumoto"
            return scowl + lexicon if self.terms == _CORE_TERMS else scowl
        if not self.source.startswith(f"{_GITHUB}/"):
            return f"{self.source.rstrip('/')}/{self.file}"
        owner, repository, commit = self.source.split("/")[3:6]
        return f"{self.file}, a community copy in github.com/{owner}/{repository} at {commit[:7]}"

    @property
    def path(self) -> Path:
        return data_folder() / self.file

    @property
    def is_available(self) -> bool:
        return self.is_bundled or self.path.is_file()


_GITHUB = "https://raw.githubusercontent.com"
_POOPLE = f"{_GITHUB}/johntyc10/poople-solver/39d4f2e2d9f545c8bbed8d14d48c3f066e0dcb52/words"
_SCRABBLE = f"{_GITHUB}/scrabblewords/scrabblewords/1170d075c02cb534aa0874c8edb246fc7343da58/words"
_NORVIG = f"{_GITHUB}/norvig/pytudes/414fe258a4181c2a819959d9a29bfcbe4c4b19c7/ipynb"
_SELBY = f"{_GITHUB}/alex1770/wordle/8fd3f1bdf884ff6757c24ad1227dc561fab7787d"

_GAME_TERMS = "Belongs to the game: do not redistribute."
_PUBLIC_DOMAIN = "Public domain."
_SCOWL_TERMS = "Open, under SCOWL's copyright notice."
_CORE_TERMS = "Open, under the Common English Lexicon's MIT licence and SCOWL's notice."

CATALOG = {
    "poople": Listing(
        "The words that Poople accepts",
        _GAME_TERMS,
        _POOPLE,
        "wordDist.txt",
        "51e6fb162e0239d366edc425d9097d45a7d9d8664bf3f74a80d49dd28d094ee6",
    ),
    "poople-full": Listing(
        "Poople's words before it dropped those that cannot reach POOP",
        _GAME_TERMS,
        _POOPLE,
        "wordFrequency.txt",
        "a27c9681616ce514f8836278ef15467d7b06e9da1a1de3ab07dc69cf9e1d3142",
    ),
    "poople-calendar": Listing(
        "Poople's daily start words",
        _GAME_TERMS,
        _POOPLE,
        "startWords.txt",
        "4d620e5aa8653e8a6757b646df7eb773746a74c6225ee58f99967cb21efd069b",
    ),
    "scrabble": Listing(
        "NASPA School Word List 2023, the edition without offensive words",
        "Licensed by NASPA: do not redistribute.",
        f"{_SCRABBLE}/North-American",
        "NSWL2023.dwg",
        "4ee8c9dcee3a11651c8c1fa332d7afe637e6fa452bd7af3ad4c02412c5e93c08",
    ),
    "collins": Listing(
        "Collins Scrabble Words 2021",
        "Licensed by Collins: do not redistribute.",
        f"{_SCRABBLE}/British",
        "CSW21.dwg",
        "9d0576c0110d08e7704c1b5ac89c02b3b10146ce814a5b96fafc7b64aaef2ae5",
    ),
    "enable": Listing(
        "The ENABLE word list",
        _PUBLIC_DOMAIN,
        _NORVIG,
        "enable1.txt",
        "d3fbe8485022088fcf527edcde2fbdc18b4bbc141ac58123c9adb462e086eaf7",
    ),
    "wordle-answers": Listing(
        "Wordle's original answers",
        _GAME_TERMS,
        _NORVIG,
        "wordle-small.txt",
        "f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee",
    ),
    "wordle-guesses": Listing(
        "Wordle's original allowed guesses",
        _GAME_TERMS,
        _NORVIG,
        "wordle-big.txt",
        "feacc549249b5dcb43e2799fbbcda14ebc33d55904fb15d043779104e60c1579",
    ),
    "nyt-answers": Listing(
        "Likely answers in the New York Times's Wordle, July 2023",
        _GAME_TERMS,
        _SELBY,
        "wordlist_nyt20230701_hidden",
        "3e443482b78dee0f6f8de4f74dbb67537db781524279b1d40ca3353c592b03ce",
    ),
    "nyt-guesses": Listing(
        "The guesses that the New York Times's Wordle allows",
        _GAME_TERMS,
        _SELBY,
        "wordlist_nyt20220830_all",
        "ba86911aea83d038d53c0999fe6cbe310c8f59d2b79626c73bd0cd0773adc320",
    ),
    "core": Listing("Bundled English words that most people know", _CORE_TERMS),
    "common": Listing("Common English words, from the SCOWL word lists", _SCOWL_TERMS),
    "large": Listing("Common and rare English words, from the SCOWL word lists", _SCOWL_TERMS),
}

CALENDAR = "poople-calendar"
USUAL_DOWNLOADS = ("poople", "poople-full", CALENDAR, "scrabble")
_STAND_INS = {
    "poople": "common",
    "scrabble": "large",
    "wordle-answers": "common",
    "wordle-guesses": "large",
}


def data_folder() -> Path:
    """Return the folder of downloaded lists."""
    if folder := os.environ.get("POOPLE_DATA_DIR"):
        return Path(folder).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("poople-analysis", appauthor=False)


def catalog_name(source: object) -> str | None:
    """Return the catalog name that `source` is, or None if it is a path."""
    return source.lower() if isinstance(source, str) and source.lower() in CATALOG else None


def available_dictionaries() -> list[str]:
    """Return the names that can be loaded now, the calendar aside."""
    return [name for name, row in CATALOG.items() if row.is_available and name != CALENDAR]


def fetch_command(*names: str) -> str:
    return " ".join(["poople fetch", *(() if set(names) <= set(USUAL_DOWNLOADS) else names)])


def defaults(*names: str, length: int = 4) -> tuple[list[str], str]:
    """Return each name or, where it will not serve, a bundled list; and a note if any will not."""
    short = [name for name in names if name == "poople" and length != 4]
    missing = [name for name in names if not CATALOG[name].is_available and name not in short]
    notes = [f"Poople has no {length}-letter words, so this uses `common`." for _ in short]
    if missing:
        notes.append(
            f"Using the bundled {' and '.join(f'`{_STAND_INS[name]}`' for name in missing)}, whose "
            f"words differ from the real lists. Run `{fetch_command(*missing)}` to get those."
        )
    serving = [_STAND_INS[name] if name in missing + short else name for name in names]
    return serving, " ".join(notes)


def read_download(name: str) -> bytes:
    """Return a downloaded list's bytes. Raises PoopleError if it is missing or damaged."""
    import hashlib

    listing = CATALOG[name]
    try:
        data = listing.path.read_bytes()
    except PermissionError:
        raise PoopleError(f"{listing.path} cannot be read: ask its owner to share it.") from None
    except OSError:
        raise PoopleError(f"{name} is not on this machine. Run `{fetch_command(name)}`.") from None
    if hashlib.sha256(data).hexdigest() != listing.sha256:
        raise PoopleError(
            f"{listing.path} is not the {name} list: its checksum differs. "
            f"Run `{fetch_command(name)}` to replace it."
        )
    return data
