"""Find the notebooks of a report, and what each says about itself."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import PoopleError, blaming
from ..prose import listed, where_from
from ..resources import NOTEBOOKS


class Notebook(NamedTuple):
    path: Path
    text: str
    settings: dict[str, Any]
    shares_kernel: bool
    code_cells: int
    # papermill wrote it, in running another notebook.
    is_output: bool
    # None if there is no parameters cell, and then papermill injects them all at the top.
    parameters: frozenset[str] | None
    # It has no parameters cell, but sets its own dictionaries below those that are injected.
    lacks_tag: bool

    @property
    def name(self) -> str:
        return page_name(self.path.name)

    def is_wanted(self, parameters: dict[str, Any]) -> bool:
        """Return whether it is in the default report of a run with these parameters."""
        needs = self.settings.get("needs")
        return bool(self.settings.get("default_report", True)) and (
            not needs or any(map(parameters.get, needs))
        )

    def made(self, executed: bytes, parameters: dict[str, Any]) -> bool:
        """Return whether an executed notebook is this one, run with these parameters."""
        content = json.loads(executed)
        used = content["metadata"]["papermill"].get("parameters")
        return _sources(content) == _sources(json.loads(self.text)) and used == self.takes(
            parameters
        )

    def takes(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """Return those of a run's parameters that this notebook declares."""
        declared = parameters if self.parameters is None else self.parameters
        return {name: value for name, value in parameters.items() if name in declared}

    def misses(self, settings: Sequence[str]) -> list[str]:
        """Return those of the dictionaries' settings that it lacks, though it takes dictionaries.

        One of ours, or a copy of it, needs no more than ours has.
        """
        if self.parameters is None or "dictionaries" not in self.parameters:
            return []
        lacked = [name for name in settings if name not in self.parameters]
        if lacked and (ours := NOTEBOOKS / self.path.name).exists():
            return [name for name in lacked if name in (_read(ours).parameters or ())]
        return lacked


def page_name(file_name: str) -> str:
    """Return a notebook's name without its number.

    >>> page_name("01_compare.ipynb")
    'compare'
    """
    return re.sub(r"^\d+[_-](?=.)", "", file_name.removesuffix(".ipynb"))


@blaming("notebooks")
def find_notebooks(extra_folder: Path | None = None) -> dict[str, Notebook]:
    """Return the notebooks by name. One in `extra_folder` replaces ours of the same name.

    papermill's output gives way to a notebook of its name, as hubs.ipynb does to 04_hubs.ipynb.
    """
    if extra_folder and not any(extra_folder.glob("*.ipynb")):
        raise PoopleError(
            f"{extra_folder} is not a folder with notebooks in it.{where_from(extra_folder)}"
        )
    found: dict[str, Notebook] = {}
    for folder in filter(None, [NOTEBOOKS, extra_folder]):
        taken = {"index"}
        read = map(_read, sorted(folder.glob("[!.]*.ipynb")))
        for notebook in sorted(read, key=lambda each: each.is_output):
            name = notebook.name.lower()  # pages must differ on Windows and macOS too
            if name in taken and notebook.is_output:
                continue
            if name in taken:
                raise PoopleError(f"{notebook.path.name} needs another name: {name}.html is taken.")
            taken.add(name)
            found[name] = notebook
    return found


@blaming("only")
def choose(
    notebooks: dict[str, Notebook], only: Sequence[str], parameters: dict[str, Any]
) -> list[Notebook]:
    """Return the notebooks named, or else those of the default report."""
    names = dict.fromkeys(page_name(name).lower() for name in only)
    for name in names:
        if name not in notebooks:
            raise PoopleError(f"There is no notebook {name}. There are {listed(notebooks, 30)}.")
    default = [notebook for notebook in notebooks.values() if notebook.is_wanted(parameters)]
    return [notebooks[name] for name in names] or default


def declared(notebooks: Mapping[str, Notebook]) -> set[str]:
    """Return the name of every parameter that some notebook has."""
    return {name for notebook in notebooks.values() for name in notebook.parameters or ()}


def changed_copies(folder: Path) -> list[str]:
    """Return the names of a folder's copies of our notebooks whose cells are not ours."""
    changed = []
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        with suppress(OSError, PoopleError):
            copy, ours = (json.loads(_read(each).text) for each in (folder / path.name, path))
            if _sources(copy) != _sources(ours):
                changed.append(path.name)
    return changed


def _sources(content: dict[str, Any]) -> list[str]:
    cells = [
        c for c in content["cells"] if "injected-parameters" not in c["metadata"].get("tags", [])
    ]
    return [source for cell in cells if (source := "".join(cell["source"]).strip())]


def _read(path: Path) -> Notebook:
    try:
        text = path.read_text(encoding="utf-8-sig")
        content = json.loads(text)
        settings = content["metadata"].get("poople", {})
        source = str(content["metadata"].get("papermill", {}).get("input_path") or path)
        code = [cell for cell in content["cells"] if cell["cell_type"] == "code"]
        tagged = [cell for cell in code if "parameters" in cell["metadata"].get("tags", [])]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise PoopleError(f"{path} is not a Jupyter notebook. Mend it or move it.") from None
    return Notebook(
        path,
        text,
        settings,
        # The setting repeats the file's name so that a copy, which may do anything, loses it.
        path.parent == NOTEBOOKS and settings.get("shares_kernel") == path.stem,
        len(code),
        Path(source).name != path.name,
        _assigned(tagged[:1]) if tagged else None,
        not tagged and "dictionaries" in _assigned(code),
    )


def _assigned(cells: list[dict[str, Any]]) -> frozenset[str]:
    """Return the names that some cells set at the start of a line."""
    code = "\n".join("".join(cell["source"]) for cell in cells)
    targets = re.findall(r"(?m)^(\w+(?:, *\w+)*)\s*[:=]", code)
    return frozenset(re.findall(r"\w+", " ".join(targets)))
