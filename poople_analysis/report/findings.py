"""A run's findings, in the index's order, as data."""

import json
import os
from pathlib import Path

from ..errors import PoopleError
from .article import Article, Finding, Json, note_of, read_articles, text_of


def in_order(articles: list[Article]) -> list[Finding]:
    """Return the main findings, and then the minor ones."""
    findings = [finding for article in articles for finding in article.findings]
    return sorted(findings, key=lambda finding: note_of(finding.output)["kind"] == "minor")


def as_data(articles: list[Article]) -> Json:
    keys = [note_of(article.key) for article in articles]
    about = next((key for key in keys if key.get("target")), keys[0])
    notes = [(finding, note_of(finding.output)) for finding in in_order(articles)]
    findings = [
        {
            "page": finding.article.name,
            "headline": note["answer"],
            "text": f"{note['answer']} {note['detail']}".strip(),
            "rows": note.get("rows", []),
            "figure": note_of(finding.figure).get("file"),
        }
        for finding, note in notes
    ]
    return {key: about.get(key) for key in ("target", "dictionaries")} | {"findings": findings}


def read_findings(path: str | os.PathLike[str]) -> Json:
    """Return an executed notebook's findings, in the form of a report's findings.json.

    Raises PoopleError if its run failed, or stopped early.
    """
    notebook = json.loads(Path(path).read_bytes())
    if failure := _failure(notebook):
        raise PoopleError(f"{path} has no whole run in it: {failure}")
    source = notebook["metadata"].get("papermill", {}).get("input_path") or path
    return as_data(read_articles({Path(source).name: notebook}))


def _failure(notebook: Json) -> str:
    for number, cell in enumerate(notebook["cells"], 1):
        for error in (each for each in cell.get("outputs", []) if each["output_type"] == "error"):
            is_clean_end = error["ename"] == "SystemExit" and error["evalue"] in ("", "0")
            return "" if is_clean_end else f"{error['ename']}: {error['evalue']}"
        is_code = cell["cell_type"] == "code" and text_of(cell["source"]).strip()
        if is_code and cell["execution_count"] is None:
            return f"cell {number} was not run."
    return ""
