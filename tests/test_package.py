import ast
import os
import subprocess
import sys
import zipfile
from importlib.util import resolve_name
from pathlib import Path

from reporting import report, text

ROOT = Path(__file__).parent.parent
# A module may import from its own layer and those before it.
LAYERS = [
    "errors resources prose arrays spelling markup ranking",
    "dictionaries report",
    "cliques graph daily",
    "pars",
    "study rounds analysis",
    "plots wordle",
    "page",
    "widgets provenance planning lab",
    "cli __main__ __init__",
]


def imports():
    """Yield each pair of top-level modules where the first imports the second."""
    for path in (ROOT / "poople_analysis").rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                module = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                for name in node.names:
                    if name.name != "__version__":
                        yield parts[1], f"{module}.{name.name}".split(".")[1]


def test_imports_point_one_way():
    layer = {name: number for number, names in enumerate(LAYERS) for name in names.split()}
    pairs = set(imports())
    assert {(a, b) for a, b in pairs if layer[b] > layer[a]} == {("graph", "pars")}
    assert {b for a, b in pairs if a == "report"} <= {"report", "errors", "prose", "resources"}
    assert not {b for a, b in pairs if a == "wordle"} & {"graph", "pars", "study", "analysis"}


def test_the_wheel_works_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    notebooks = [path.name for path in (site / "poople_analysis/notebooks").glob("*.ipynb")]
    assert sorted(notebooks) == sorted(path.name for path in ROOT.glob("notebooks/*.ipynb"))

    code = "from poople_analysis.resources import DATA; print(DATA)"
    environment = os.environ | {"PYTHONPATH": str(site)}
    data = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert Path(data.decode().strip()) == site / "poople_analysis/data"
    folder = report(tmp_path, "--only", "unreachable", PYTHONPATH=str(site))
    assert "cannot reach POOP" in text(folder, "index")
