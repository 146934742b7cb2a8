"""Read an executed notebook as an article: its sections, findings, figures and tables."""

import re
from dataclasses import dataclass, field
from typing import Any

from .notebooks import page_name

Json = dict[str, Any]
# The pages whose answers open the index, and then the rest. Any others follow, by file name.
LEADING_PAGES = ("edit", "compare", "unreachable", "letters", "hubs")
PAGE_ORDER = (*LEADING_PAGES, "fair", "learn", "daily", "targets", "explore")


@dataclass
class Section:
    """The cells under one second-level heading."""

    anchor: str
    heading: str = ""
    cells: list[Json] = field(default_factory=list)
    has_result: bool = False
    is_retitled: bool = False


@dataclass
class Finding:
    """An answer for the index, with the first figure after it in its section."""

    article: "Article"
    section: Section
    output: Json
    figure: Json | None = None


@dataclass(eq=False)
class Article:
    """`figures` and `tables` are outputs, by the name of the file that each is saved as."""

    file_name: str
    notebook: Json
    title: str = ""
    key: Json | None = None
    ending: Json | None = None
    sections: list[Section] = field(default_factory=lambda: [Section("top")])
    findings: list[Finding] = field(default_factory=list)
    figures: dict[str, Json] = field(default_factory=dict)
    tables: dict[str, Json] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return page_name(self.file_name)

    @property
    def label(self) -> str:
        return re.sub(r"[_-]+", " ", self.name).capitalize()

    @property
    def settings(self) -> Json:
        return dict(self.notebook["metadata"].get("poople", {}))

    @property
    def applies(self) -> bool:
        return not self.ending or bool(self.findings)


def note_of(output: Json | None) -> Json:
    return dict((output or {}).get("metadata", {}).get("poople", {}))


def text_of(value: str | list[str]) -> str:
    """Return a notebook's text, which is saved as a list of lines."""
    return value if isinstance(value, str) else "".join(value)


def read_articles(notebooks: dict[str, Json]) -> list[Article]:
    """Return the articles of notebooks by file name, in the report's order."""
    articles = [_read(name, notebook) for name, notebook in notebooks.items()]
    places = {name: place for place, name in enumerate(PAGE_ORDER)}
    return sorted(articles, key=lambda each: (places.get(each.name, len(places)), each.file_name))


def _read(file_name: str, notebook: Json) -> Article:
    article = Article(file_name, notebook)
    for cell in notebook["cells"]:
        if article.ending or "injected-parameters" in cell["metadata"].get("tags", []):
            continue  # run_values.py shows the parameters
        source = text_of(cell["source"])
        heading, _, rest = source.lstrip("#").strip().partition("\n")
        if cell["cell_type"] == "markdown" and source.startswith("## "):
            anchor = "-".join(re.findall(r"\w+", heading.lower()))
            article.sections.append(Section(anchor, heading))
        if cell["cell_type"] == "markdown" and source.startswith("# ") and not article.title:
            article.title, source = heading, rest
        article.sections[-1].cells.append({**cell, "source": source})
        for output in cell.get("outputs", []):
            _collect(article, output)
    article.title = article.title or article.label
    return article


def _collect(article: Article, output: Json) -> None:
    note, section = note_of(output), article.sections[-1]
    section.has_result |= bool(note) and note["kind"] not in ("title", "terms")
    match note.get("kind"):
        case "key":
            article.key = output
        case "end":
            article.ending = output
        case "title" if section.heading:
            section.heading = note["title"]
            section.cells[0]["source"] = section.cells[0]["source"].partition("\n")[2]
            section.is_retitled = True
        case "title":
            article.title = note["title"]
        case "finding" | "minor":
            article.findings.append(Finding(article, section, output))
        case "figure":
            _file(
                article.figures, f"figures/{article.name}-{len(article.figures) + 1}", "svg", output
            )
            for finding in article.findings[-1:]:
                finding.figure = finding.figure or (output if finding.section is section else None)
        case "table":
            _file(article.tables, f"tables/{article.name}-{note['name']}", "csv", output)


def _file(files: dict[str, Json], stem: str, suffix: str, output: Json) -> None:
    folder, _, stem = stem.partition("/")
    stem = re.sub(r"[^\w-]+", "-", stem.lower())
    endings = ["", *(f"-{n}" for n in range(2, len(files) + 2))]
    names = (f"{folder}/{stem}{ending}.{suffix}" for ending in endings)
    name = next(name for name in names if name not in files)
    files[name], output["metadata"]["poople"]["file"] = output, name
