import ast
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from pathlib import Path

from cells import code_cells
from reporting import report, text

ROOT = Path(__file__).parent.parent
# A module may import from its own row of the manual's table, and from those above it.
_TABLE = (ROOT / "docs/contributing.md").read_text("utf-8").partition("## Architecture")[2]
LAYERS = [
    " ".join(re.findall(r"`(\w+)[/.]", parts))
    for parts in re.findall(r"(?m)^\| (`.*?) \|", _TABLE.partition("\n## ")[0])
]
PLANNING = {"inputs", "plan", "provenance", "lookup"}


def imports():
    """Yield each module's path, with the top-level name of each of ours that it imports."""
    for path in (ROOT / "poople_analysis").rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_bytes())):
            names = []
            if isinstance(node, ast.Import):
                names = [name.name for name in node.names]
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                names = [f"{module}.{name.name}" for name in node.names]
            for package, *inner in (name.split(".") for name in names):
                if package == "poople_analysis" and inner != ["__version__"]:
                    yield parts[1:], inner[0] if inner else "__init__"


def test_imports_point_one_way():
    layer = {name: number for number, names in enumerate(LAYERS) for name in names.split()}
    pairs = set(imports())
    assert set(layer) == {path.stem for path in ROOT.glob("poople_analysis/*")} - {
        "py",
        "__pycache__",
    }
    assert {(a, b) for a, b in pairs if layer[b] > layer[a[0]]} == set()
    running = {b for a, b in pairs if a[0] == "report" and a[1] not in PLANNING}
    assert running <= {"report", "commands", "errors", "prose", "resources", "signals"}
    assert not {b for a, b in pairs if a[0] == "wordle"} & {"graph", "study"}


def test_no_test_file_imports_another():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/*.py"))
    assert "from samples import" in source and not re.search(r"(?m)^ *(from|import) test_", source)


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("poople_analysis/**/*.py"))
    source += "\n".join(cell for name in ("explore", "hubs") for cell in code_cells(name))
    modules = set(
        re.findall(r"(?m)^ *(?:import (\w+)(?=[. \n])(?! \w+ )|from (\w+)[\w.]* import)", source)
    )
    owners = packages_distributions()
    names = {a or b for a, b in modules} - sys.stdlib_module_names - {"poople_analysis"}
    needed = {owners[name][0] for name in names}
    assert len(needed) > 20 and {name.lower().replace("_", "-") for name in needed} <= declared


def test_the_wheel_works_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    notebooks = [path.name for path in (site / "poople_analysis/notebooks").glob("*.ipynb")]
    assert sorted(notebooks) == sorted(path.name for path in ROOT.glob("notebooks/*.ipynb"))

    licences = {path.name for path in site.glob("*.dist-info/licenses/**/*") if path.is_file()}
    assert licences == {"LICENSE", "SCOWL-COPYRIGHT"} | {
        f"{name}-LICENSE" for name in ("CEL", "LDNOOBW", "WORDSEGMENT")
    }

    code = "from poople_analysis.resources import DATA; print(DATA)"
    environment = os.environ | {"PYTHONPATH": str(site)}
    data = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert Path(data.decode().strip()) == site / "poople_analysis/data"
    folder = report(tmp_path, "--only", "unreachable", PYTHONPATH=str(site))
    assert "words cannot reach POOP" in text(folder, "index")
