"""Read an executed notebook as an article: its sections, findings and tables."""

import re
from dataclasses import dataclass, field
from typing import Any

from nbformat import NotebookNode

from .notebooks import page_name


@dataclass
class Finding:
    """An answer for the index, with the first figure after it in its section."""

    answer: str
    detail: str
    html: str
    section: int
    figure_title: str = ""
    figure_html: str = ""


@dataclass
class Article:
    """`sections` are runs of cells, split at second-level headings."""

    file_name: str
    notebook: NotebookNode
    title: str = ""
    key_html: str = ""
    sections: list[list[NotebookNode]] = field(default_factory=lambda: [[]])
    findings: list[Finding] = field(default_factory=list)
    tables: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return page_name(self.file_name)

    @property
    def label(self) -> str:
        return re.sub(r"[_-]+", " ", self.name).capitalize()


def read_article(file_name: str, notebook: NotebookNode) -> Article:
    """Return the article, which ends early where the notebook says that it does not apply."""
    article = Article(file_name, notebook)
    for cell in notebook.cells:
        if "injected-parameters" in cell.metadata.get("tags", []):
            continue  # it may hold a path, and the index gives the parameters
        if cell.cell_type == "markdown" and cell.source.startswith("## "):
            article.sections.append([])
        if cell.cell_type == "markdown" and cell.source.startswith("# ") and not article.title:
            article.title, _, rest = cell.source[2:].partition("\n")
            cell = NotebookNode(cell_type="markdown", source=rest)
        article.sections[-1].append(cell)
        kinds = [_collect(article, output) for output in cell.get("outputs", [])]
        if "end" in kinds:
            break
    article.title = article.title or article.label
    return article


def _collect(article: Article, output: NotebookNode) -> str | None:
    note: dict[str, Any] = output.get("metadata", {}).get("poople", {})
    kind: str | None = note.get("kind")
    if kind == "key":
        article.key_html = output.data["text/html"]
    elif kind == "title":
        article.title = note["title"]
    elif kind == "finding":
        html, section = output.data["text/html"], len(article.sections)
        article.findings.append(Finding(note["answer"], note["detail"], html, section))
    elif kind == "figure" and article.findings:
        finding = article.findings[-1]
        if finding.section == len(article.sections) and not finding.figure_html:
            finding.figure_title = output.data["text/plain"]
            finding.figure_html = output.data["text/html"]
    elif kind == "table":
        stem = "tables/" + re.sub(r"[^\w-]+", "-", f"{article.name}-{note['name']}".lower())
        names = (f"{stem}{f'-{n}' * (n > 1)}.csv" for n in range(1, len(article.tables) + 2))
        name = next(name for name in names if name not in article.tables)
        article.tables[name] = note["csv"]
        note["file"] = name
    return kind
