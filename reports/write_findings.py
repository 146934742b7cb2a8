"""Rewrite README.md and figures/ here from a public report on the real lists: `make findings`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
ILLUSTRATED = 5
INTRODUCTION = """# Findings: Poople against Scrabble

Four-letter ladders to POOP. *poople* is the game's own list, and *poople-full* that list before
the game dropped its unreachable words. *scrabble* is the NASPA School Word List 2023, the edition
without offensive words.

*Par* is the fewest moves. A word is *well-known* if it is on our list of the words that most
English speakers know. *Good start words* are much-used ones that make a fair puzzle.
`make findings` writes this page, and `make report` gives the full pages."""


def main() -> None:
    with TemporaryDirectory() as folder:
        options = ["-d", "poople", "scrabble", "--public", "--out", folder]
        if subprocess.call([sys.executable, "-m", "poople_analysis", "report", *options]):
            sys.exit(1)
        shutil.rmtree(HERE / "figures")
        (HERE / "figures").mkdir()
        parts = [INTRODUCTION]
        findings = json.loads(Path(folder, "findings.json").read_bytes())["findings"]
        for place, finding in enumerate(findings):
            headline, figure = finding["headline"], finding["figure"]
            if place == ILLUSTRATED:
                parts.append("## More findings")
            parts.append(finding["text"].replace(headline, f"**{headline}**"))
            if place < ILLUSTRATED and figure:
                shutil.copyfile(Path(folder, figure), HERE / figure)
                parts.append(f"![A chart of this finding]({figure})")
    (HERE / "README.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
