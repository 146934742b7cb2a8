"""Build the bundled lists. See README.md in this folder for the sources and the format."""

import argparse
import gzip
import re
import shutil
from importlib.resources import files
from pathlib import Path

HERE = Path(__file__).parent
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
LARGEST_SIZE = 80
UNLISTED = 99
LENGTHS = range(2, 16)
LONGEST_UNLISTED = 5


def smallest_sizes(scowl: Path) -> dict[str, int]:
    """Map each lower-case a-z entry to the smallest SCOWL size that has it."""
    sizes: dict[str, int] = {}
    for spelling in SPELLINGS:
        for path in scowl.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            if size <= LARGEST_SIZE:
                for entry in re.findall(rb"(?m)^[a-z]+$", path.read_bytes()):
                    word = entry.decode()
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def unigram_counts() -> dict[str, int]:
    lines = (files("wordsegment") / "unigrams.txt").read_text(encoding="utf-8").splitlines()
    return {word: int(count) for word, count in map(str.split, lines)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--notice", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    arguments = parser.parse_args()

    sizes, counts = smallest_sizes(arguments.scowl), unigram_counts()
    if not sizes:
        parser.error(f"no SCOWL lists in {arguments.scowl}")
    short = (word for word in counts if len(word) <= LONGEST_UNLISTED)
    words = sorted({*sizes, *(word for word in short if re.fullmatch("[a-z]+", word))})
    (HERE / "words").mkdir(exist_ok=True)
    for length in LENGTHS:
        lines = "".join(
            f"{word.upper()} {sizes.get(word, UNLISTED)} {counts.get(word, 0):11}\n"
            for word in words
            if len(word) == length
        )
        packed = gzip.compress(lines.encode(), mtime=0)
        (HERE / "words" / f"{length:02}.txt.gz").write_bytes(packed)
    shutil.copyfile(arguments.notice, HERE / "SCOWL-COPYRIGHT")


if __name__ == "__main__":
    main()
