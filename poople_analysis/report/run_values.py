"""Write a run's values into a notebook's parameters cell, for "Show the code"."""

import ast
from collections.abc import Collection

from .article import Article, Json, text_of

_LEFT_OUT = "..."


def show_run_values(article: Article, secrets: Collection[str]) -> None:
    """Put papermill's values in place of the defaults. Failing that, they follow the defaults."""
    cells = [cell for section in article.sections for cell in section.cells]
    injected, declared = (
        _tagged(article.notebook["cells"], "injected-parameters"),
        _tagged(cells, "parameters"),
    )
    if not injected:
        return
    code = text_of(injected["source"])
    values = {name: ast.get_source_segment(code, node) for name, node in _assignments(code)}
    values |= dict.fromkeys(values.keys() & set(secrets), _LEFT_OUT)
    if not declared:
        declared = {"cell_type": "code", "metadata": {}, "source": "", "outputs": []}
        article.sections[0].cells.insert(0, declared)
    # Offsets count bytes. From the last to the first, so that the others still hold.
    lines = declared["source"].encode().splitlines(keepends=True)
    for name, node in reversed(_assignments(declared["source"])):
        if name in values:
            first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
            before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
            lines[first : last + 1] = [before + str(values.pop(name)).encode() + after]
    others = (f"{name} = {value}" for name, value in values.items())
    declared["source"] = "\n".join([b"".join(lines).decode(), *others]).strip()


def _tagged(cells: list[Json], tag: str) -> Json | None:
    return next((cell for cell in cells if tag in cell["metadata"].get("tags", [])), None)


def _assignments(code: str) -> list[tuple[str, ast.expr]]:
    """Return each name that some code sets at its top level, with the value."""
    try:
        statements = ast.parse(code).body
    except SyntaxError:  # it has a magic, say
        return []
    found = []
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                ast.Name(name), _, ast.expr() as value
            ):
                found.append((name, value))
    return found
