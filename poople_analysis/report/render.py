"""Turn executed notebooks into the files of a report, with nbconvert's filters."""

import json
import re
from functools import partial
from html import escape
from itertools import count
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from nbconvert.filters.ansi import strip_ansi
from nbconvert.filters.markdown_mistune import markdown2html_mistune
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from .. import __version__
from ..commands import as_html, quoted
from ..prose import for_spreadsheets
from ..resources import PAGE_FILES, table_script
from . import DEFAULT_TOP
from .article import LEADING_PAGES, Article, Json, note_of, text_of
from .figures import standalone
from .findings import as_data, in_order

_TEMPLATES = Environment(
    loader=FileSystemLoader([Path(__file__).parent / "templates", PAGE_FILES]), autoescape=True
)
_TEMPLATES.filters |= {
    "note": note_of,
    "text": text_of,
    "strip_ansi": strip_ansi,
    "markdown": markdown2html_mistune,
    "highlight": partial(highlight, lexer=PythonLexer(), formatter=HtmlFormatter()),
}
# A Page names the parameter that a notebook has, beside the option that a report's reader has.
_AS_OPTION = re.compile(r'<span data-option="([^"]*)">.*?</span>')
_WITHHELD, _IN_CSV = "a public report does not give whole lists", "the CSV file has them all"
_SCRIPT = re.compile(r"(?s)<script\b.*?</script>")
_TABLE = re.compile(r"(?s)<div class=still data-rows=(\d+)>(.*?</table></div>).*?</div>")
_ROW = re.compile(r"(?s)<tr data-rank=(\d+)>.*?</tr>")


def render(
    articles: list[Article],
    about: Json,
    command: list[str],
    is_public: bool,
    is_cut: bool,
    ranks: int,
) -> dict[str, bytes]:
    """Return each file's content by its path in the folder. `about` describes the run.

    If it `is_cut`, whatever may hold a list in bulk is left out, and tables stop at `ranks`.
    """

    def is_withheld(output: Json) -> bool:
        return is_cut or (is_public and bool(note_of(output).get("private")))

    def html_of(output: Json) -> str:
        html = _with_options(text_of(output["data"]["text/html"]))
        rest = _WITHHELD if _has_words(output) else _IN_CSV
        return _top_only(html, ranks, rest) if is_withheld(output) else html

    explained: set[str] = set()

    def new_terms(*outputs: Json | None) -> str:
        """Return the explanations that some outputs need, and that the index has yet to give."""
        terms = {k: v for each in outputs for k, v in note_of(each).get("terms", {}).items()}
        new = [html for plain, html in terms.items() if plain not in explained]
        explained.update(terms)
        return _with_options(" ".join(new))

    files: dict[str, bytes] = {}
    for article in articles:
        titles = note_of(article.key).get("titles", {})
        for name, figure in article.figures.items():
            html, title = (text_of(figure["data"][kind]) for kind in ("text/html", "text/plain"))
            note = note_of(figure)
            lists = [f"{each} ({titles[each]})" for each in note.get("of") or [] if each in titles]
            lists += note.get("sources", [])
            source = f"Made by poople-analysis {__version__}. Sources: {'; '.join(lists)}."
            notes = [*note.get("key", []), source, *about["credits"]]
            files[name] = standalone(html, title, note.get("terms", []), notes)
        for name, table in article.tables.items():
            places = _ROW.findall(text_of(table["data"]["text/html"]))
            is_whole = note_of(table).get("is_whole") and max(map(int, places), default=0) <= ranks
            if is_whole or not _has_words(table) or not is_withheld(table):
                files[name] = for_spreadsheets(note_of(table)["csv"])
        if not is_cut and not any(map(is_withheld, article.tables.values())):
            files[f"notebooks/{article.file_name}"] = json.dumps(article.notebook).encode()
    files |= {} if is_cut else {"tables.js": table_script().encode()}
    files["findings.json"] = json.dumps(as_data(articles), ensure_ascii=False, indent=1).encode()
    shared: dict[str, Any] = {
        "articles": articles,
        "about": about | ({"lookup": None} if is_cut else {}),
        "files": set(files),
        "is_public": is_public,
        "html_of": html_of,
        "code_styles": HtmlFormatter().get_token_style_defs(".highlight"),  # type: ignore[no-untyped-call]
    }
    keys = [html_of(article.key) for article in articles if article.key]
    index: Json = {"key": max(keys, key=len, default=""), "findings": in_order(articles)}
    index["leading"] = [each for each in articles if each.name in LEADING_PAGES and each.findings]
    index["headline"] = _headline
    index |= {"new_terms": new_terms, "version": __version__, "command": as_html(quoted(command))}
    files["index.html"] = _TEMPLATES.get_template("index.html.j2").render(shared | index).encode()
    for article in articles:
        page = _TEMPLATES.get_template("page.html.j2").render(shared, article=article)
        files[f"{article.name}.html"] = page.encode()
    return files


def _has_words(output: Json) -> bool:
    return bool(note_of(output).get("has_words", True))


def _with_options(html: str) -> str:
    return _AS_OPTION.sub(r"<code class=option>\1</code>", html)


def _headline(finding: Json) -> str:
    note = note_of(finding)
    return _with_options(note.get("answer_html") or escape(note["answer"]))


def _top_only(html: str, ranks: int, rest: str) -> str:
    """Return an output without its tables' data, and without their rows past some ranks."""

    def cut(table: re.Match[str]) -> str:
        places, total = [*map(int, _ROW.findall(table[2]))], int(table[1])
        shown, rows = min(sum(place <= ranks for place in places), DEFAULT_TOP), count()
        kept = _ROW.sub(lambda row: row[0] if next(rows) < shown else "", table[2])
        note = f"The first {shown:,} of {total:,} rows: {rest}."
        if places[shown - 1 : shown] == places[shown : shown + 1]:
            note += f" Row {shown:,} ties with the next."
        return (
            f"<div class=still>{kept}{f'<p class=note>{note}</p>' if shown < total else ''}</div>"
        )

    return _TABLE.sub(cut, _SCRIPT.sub("", html))
