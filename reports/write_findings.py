"""Rewrite README.md and figures/ here from a report on the real lists: `make findings`."""

import base64
import re
import subprocess
import sys
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from poople_analysis.report.article import Article, read_article

HERE = Path(__file__).parent
# The findings that keep their figure, by page and by place on it.
ILLUSTRATED = {("compare", 0), ("compare", 1), ("hubs", 2), ("daily", 0)}
INTRODUCTION = """# Findings: Poople against Scrabble

Four-letter ladders to POOP. `poople` is the game's own list, and `scrabble` is the NASPA School
Word List 2023, the edition without offensive words. [The method](../docs/method.md) defines each
term. `make findings` writes this page from the notebooks; `make report` gives the full pages.
"""


def run_report() -> list[Article]:
    with TemporaryDirectory() as folder:
        options = ["-d", "poople", "-d", "scrabble", "--out", folder]
        if subprocess.call([sys.executable, "-m", "poople_analysis", "report", *options]):
            sys.exit(1)
        paths = sorted(Path(folder).glob("notebooks/*.ipynb"))
        return [read_article(path.name, nbformat.read(path, 4)) for path in paths]


def save_images(html: str, stem: str) -> str:
    """Write a figure's panels as SVG files, and return the Markdown that shows them."""
    links = []
    for number, (alt, data) in enumerate(re.findall(r'alt="(.*?)".*?base64,(.*?)"', html), 1):
        name = f"figures/{stem}-{number}.svg"
        (HERE / name).write_bytes(base64.b64decode(data))
        links.append(f"![{unescape(alt)}]({name})")
    return "\n".join(links)


def main() -> None:
    articles, parts = run_report(), [INTRODUCTION.strip()]
    (HERE / "figures").mkdir(exist_ok=True)
    for old in HERE.glob("figures/*.svg"):
        old.unlink()
    for article in articles:
        parts += [f"## {article.title}"] * bool(article.findings)
        for place, finding in enumerate(article.findings):
            parts.append(f"**{finding.answer}** {finding.detail}".strip())
            if (article.name, place) in ILLUSTRATED:
                images = save_images(finding.figure_html, f"{article.name}-{place + 1}")
                parts += [f"*{finding.figure_title}.*", images]
    (HERE / "README.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
