"""Turn executed notebooks into the files of a report, on our nbconvert template."""

from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters.templateexporter import TemplateExporter
from nbconvert.filters.highlight import Highlight2HTML
from pygments.formatters import HtmlFormatter  # type: ignore[import-untyped]

from .article import Article

_TEMPLATES = Path(__file__).parent / "templates"
_OUTPUT_STYLES = Path(__file__).parent.parent / "page"


def render(articles: list[Article], about: dict[str, Any]) -> dict[str, bytes]:
    """Return each file's content by its path in the folder. `about` describes the run."""
    exporter = TemplateExporter(
        template_file="page.html.j2",
        extra_template_paths=[str(_TEMPLATES), str(_OUTPUT_STYLES)],
        filters={"highlight_code": Highlight2HTML(pygments_lexer="python")},
    )
    exporter.environment.autoescape = True
    shared = {
        "articles": articles,
        "about": about,
        "code_styles": HtmlFormatter().get_token_style_defs(".highlight"),
    }
    files = {
        "index.html": exporter.environment.get_template("index.html.j2").render(shared).encode()
    }
    for article in articles:
        exporter.environment.globals.update(shared, article=article)
        page, _ = exporter.from_notebook_node(article.notebook)
        files[f"{article.name}.html"] = page.encode()
        files[f"notebooks/{article.file_name}"] = nbformat.writes(article.notebook).encode()
        for name, text in article.tables.items():
            # Without the byte-order mark, Excel garbles accents.
            files[name] = text.encode("utf-8" if text.isascii() else "utf-8-sig")
    return files
