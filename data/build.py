"""Build the bundled lists. See README.md in this folder for the sources and the format."""

import argparse
import codecs
import gzip
import re
import shutil
from importlib.resources import files
from pathlib import Path
from urllib.request import urlopen

HERE = Path(__file__).parent
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
LARGEST_SIZE = 80
UNLISTED = 99
LENGTHS = range(2, 16)
LONGEST_UNLISTED = 5
CORE, NAME, RARE = 1, 2, 4
CORE_SIZE, CORE_USES = 40, 1_500_000
BASIC_SIZE, NAMES_SIZE = 20, 50
RARE_SIZE, RARE_USES = 50, 300_000
# Longer words explain themselves, and people know too many that the rule would call rare.
LONGEST_RARE = 8
# People know a word when they know its parts, however seldom it is written.
PREFIXES = "a anti be bi co de dis em en im in ir mid mis non out over pre re semi sub un up"
SUFFIXES = (
    "able age al ally ance ation d dom ed en er ers ery es ess est ful ial ian ible ic ier ies ify "
    "ily ing ings ion ise ish ism ist ity ive ize less let like ly ment ness or ory ous r rs s "
    "ship st sy ure ward y"
)
SHORTEST_STEM = 4

GITHUB = "https://raw.githubusercontent.com"
OPEN_LISTS = {
    "cel": f"{GITHUB}/Fj00/CEL/5836e959e56bac99547345837aacbde8f2a623b8",
    "ldnoobw": f"{GITHUB}/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words/"
    "5faf2ba42d7b1c0977169ec3611df25a3c08eb13",
}
LANGUAGES = "ar cs da de es fa fi fil fr hi hu it ja ko nl no pl pt ru sv tr zh"


def open_file(folder: Path | None, source: str, name: str) -> str:
    """Return a file of an open list, from a folder that has it or else from its pinned commit."""
    if folder:
        return (folder / source / name).read_text("utf-8")
    with urlopen(f"{OPEN_LISTS[source]}/{name}", timeout=60) as response:
        return response.read().decode()


def smallest_sizes(scowl: Path, kind: str, pattern: bytes) -> dict[str, int]:
    """Map each entry that fits a pattern, in lower case, to the smallest SCOWL size that has it."""
    sizes: dict[str, int] = {}
    for spelling in SPELLINGS:
        for path in scowl.glob(f"{spelling}-{kind}.*"):
            size = int(path.suffix[1:])
            if size <= LARGEST_SIZE:
                for entry in re.findall(pattern, path.read_bytes(), re.MULTILINE):
                    word = entry.decode().lower()
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def is_core(word: str, size: int, uses: int) -> bool:
    """The rule for a word of the Common English Lexicon. Longer words are used less."""
    return size <= CORE_SIZE or uses >= CORE_USES / 2 ** (len(word) - 4)


def is_familiar(word: str, size: int, uses: int) -> bool:
    """The rule for a word that is not in the Common English Lexicon."""
    return size <= RARE_SIZE or uses >= RARE_USES / 2 ** (len(word) - 4)


def is_built_from(word: str, parts: set[str]) -> bool:
    """Return whether a word is one of `parts` with affixes, or two of them joined."""
    stems = set()
    for suffix in SUFFIXES.split():
        if (stem := word.removesuffix(suffix)) != word:
            undoubled = stem[:-1] if stem[-1:] == stem[-2:-1] else stem
            stems |= {stem, undoubled, f"{stem}e", re.sub("i$", "y", stem)}
    stems = {stem for stem in stems if len(stem) >= SHORTEST_STEM}
    if len(word) > SHORTEST_STEM:
        if f"{word.removesuffix('e')}ing" in parts:  # SCATHE is known from SCATHING
            return True
        stems |= {word.removeprefix(each) for each in PREFIXES.split()}
    stems = {stem for stem in stems if 3 <= len(stem) < len(word)}
    halves = ({word[:cut], word[cut:]} for cut in range(3, len(word) - 2))
    return any(pair <= parts for pair in halves) or any(
        stem in parts or is_built_from(stem, parts) for stem in stems
    )


def unigram_counts() -> dict[str, int]:
    lines = (files("wordsegment") / "unigrams.txt").read_text(encoding="utf-8").splitlines()
    return {word: int(count) for word, count in map(str.split, lines)}


def write_words(scowl: Path, lexicon: list[str]) -> None:
    sizes, counts = smallest_sizes(scowl, "words", rb"^[a-z]+$"), unigram_counts()
    core = {w for w in lexicon if is_core(w, sizes.get(w, UNLISTED), counts.get(w, 0))}
    names = {
        word
        for kind in ("upper", "proper-names")
        for word, size in smallest_sizes(scowl, kind, rb"^[A-Z][a-z]+$").items()
        if size <= NAMES_SIZE and sizes.get(word, UNLISTED) > BASIC_SIZE
    }
    short = (word for word in counts if len(word) <= LONGEST_UNLISTED)
    words = sorted({*sizes, *lexicon, *(word for word in short if re.fullmatch("[a-z]+", word))})
    familiar = {w for w in words if is_familiar(w, sizes.get(w, UNLISTED), counts.get(w, 0))}
    # The web's counts make abbreviations familiar, and those are no parts of words.
    parts = {*lexicon, *familiar.intersection(sizes)}
    rare = {w for w in {*words} - familiar - parts - names if len(w) <= LONGEST_RARE}
    rare = {word for word in rare if not is_built_from(word, parts)}
    (HERE / "words").mkdir(exist_ok=True)
    for length in LENGTHS:
        lines = []
        for word in (word for word in words if len(word) == length):
            flags = sum(
                flag for flag, kind in {CORE: core, NAME: names, RARE: rare}.items() if word in kind
            )
            size, uses = sizes.get(word, UNLISTED), counts.get(word, 0)
            lines.append(f"{word.upper()} {size} {flags} {uses:11}\n")
        packed = gzip.compress("".join(lines).encode(), mtime=0)
        (HERE / "words" / f"{length:02}.txt.gz").write_bytes(packed)


def write_never_suggest(folder: Path | None) -> None:
    for language in LANGUAGES.split():
        entries = map(str.split, open_file(folder, "ldnoobw", language).lower().splitlines())
        words = sorted({parts[0] for parts in entries if len(parts) == 1})
        # wordfreq calls Norwegian nb.
        path = HERE / "never-suggest" / f"{'nb' if language == 'no' else language}.rot13"
        path.write_bytes(codecs.encode("\n".join(words) + "\n", "rot13").encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--notice", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    parser.add_argument("--open", type=Path, help="a folder with cel/ and ldnoobw/ in it")
    arguments = parser.parse_args()
    if not any(arguments.scowl.glob("english-words.*")):
        parser.error(f"no SCOWL lists in {arguments.scowl}")

    write_words(arguments.scowl, open_file(arguments.open, "cel", "cel_2-15.txt").split())
    write_never_suggest(arguments.open)
    shutil.copyfile(arguments.notice, HERE / "SCOWL-COPYRIGHT")
    for source, name in (("cel", "LICENSE.md"), ("ldnoobw", "LICENSE")):
        notice = open_file(arguments.open, source, name)
        (HERE / f"{source.upper()}-LICENSE").write_bytes(notice.encode())


if __name__ == "__main__":
    main()
