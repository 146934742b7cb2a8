"""Running `poople report` as a user does, and reading its pages."""

import base64
import os
import re
import subprocess
import sys
from html import unescape

import nbformat

from poople_analysis.cli.report import report as report_command
from poople_analysis.report.plan import plan_report
from poople_analysis.resources import NOTEBOOKS

PAGES = ["index", "compare", "unreachable", "letters", "hubs", "fair", "learn", "daily", "targets"]
FIVE = "stone store shore share stare spare spore snore scare score zebra ankle angle"


def start(folder, *arguments, **environment):
    command = [sys.executable, "-m", "poople_analysis", *map(str, arguments)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(command, cwd=folder, env=os.environ | environment, **streams)


def report(folder, *arguments, **environment):
    """Run a report that must succeed, and return its folder."""
    process = start(folder, "report", *arguments, **environment)
    out, err = process.communicate(timeout=300)
    assert process.returncode == 0, err
    return (folder / out.strip()).parent


def plan(*arguments):
    given = report_command.make_context("report", list(map(str, arguments))).params
    del given["out"], given["only"]
    return plan_report(["compare"], given, print)


def papermill(folder, notebook, *arguments):
    command = [sys.executable, "-m", "papermill", NOTEBOOKS / notebook, "out.ipynb", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


def html(folder, page):
    return (folder / f"{page}.html").read_text("utf-8")


def visible(markup):
    """Return the text that a reader sees, figures included and folded code aside."""
    figures = re.findall(r"data:image/svg\+xml;base64,([^\"]+)", markup)
    markup += "".join(base64.b64decode(figure).decode() for figure in figures)
    markup = re.sub(r"(?s)<(style|script|details|metadata)\b.*?</\1>", " ", markup)
    markup = re.sub(r"</?(span|strong|code|em|mark)\b[^>]*>", "", markup)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def text(folder, page):
    return visible(html(folder, page))


def assert_readable(words):
    stray = r"\b(nan|NaN|inf|Traceback|\w+Warning)\b|<NA>|[{}`]"
    ungrammatical = r"(?<![\d.,])1 (words|moves)\b|\b(is|of|by|in) none\b|, none of the"
    assert not (found := re.search(f".{{0,80}}({stray}|{ungrammatical}).{{0,40}}", words)), found[0]


def write_notebook(path, *sources, parameters='target = "?"'):
    cells = [nbformat.v4.new_code_cell(source) for source in [parameters, *sources]]
    cells[0].metadata.tags = ["parameters"]
    path.parent.mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }
