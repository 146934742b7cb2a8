"""A run's inputs as one value. It is settled before any kernel starts, and saved once for them."""

import os
import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any

from ..dictionaries import cache
from ..dictionaries.catalog import catalog_name
from ..dictionaries.edits import as_list
from ..dictionaries.files import File
from ..prose import printable


@dataclass(frozen=True)
class Inputs:
    """`options` are the command's, by the names of the notebooks' parameters.

    Among them, each file is a `File` that holds its bytes. `readings` are what the pure readers
    have made of those, so that no notebook has to parse one again.
    """

    options: Mapping[str, Any]
    readings: cache.Readings = field(default_factory=dict)

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Inputs":
        """Return the inputs with each path under the name that the report shows."""
        taken: dict[str, Path] = {}

        def shared(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(shared, value))
            if isinstance(value, Path):
                return _shown_name(str(value), value, taken, options["public"])
            if isinstance(value, File):
                name = _shown_name(str(value), value.path, taken, options["public"])
                return File(name, value.data, value.path)
            return value

        return cls(MappingProxyType({name: shared(value) for name, value in options.items()}))

    def settled(self, **options: Any) -> "Inputs":
        """Return the inputs with some options as they turned out, and all that has been read."""
        return Inputs(MappingProxyType({**self.options, **options}), cache.readings())

    def values(self) -> Iterator[tuple[str, Any]]:
        """Yield each option's name with each of its values."""
        for name, value in self.options.items():
            yield from ((name, item) for item in as_list(value))

    def files(self) -> list[tuple[str, File]]:
        return [(name, item) for name, item in self.values() if isinstance(item, File)]

    def parameters(self) -> dict[str, Any]:
        """Return the options as papermill takes them, with each file as its name."""

        def plain(value: Any) -> Any:
            if isinstance(value, tuple):
                return list(map(plain, value))
            return str(value) if isinstance(value, File) else value

        return {name: plain(value) for name, value in self.options.items()}

    def saved(self) -> bytes:
        holders = {name: self.options[name] for name, _ in self.files()}
        return pickle.dumps((holders, self.readings))


def receive(path: str, names: list[str]) -> dict[str, Any]:
    """In a kernel, return those of the named parameters that are files, with their bytes."""
    holders, readings = pickle.loads(Path(path).read_bytes())
    cache.remember(readings)
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in holders.items()
        if name in names
    }


def _shown_name(typed: str, path: Path, taken: dict[str, Path], is_public: bool) -> str:
    """Return a name that works from here. In public, a file elsewhere gets only its name."""
    endings = ("/".join(path.parts[-depth:]) for depth in range(1, len(path.parts)))
    whole = _inside(path) if is_public else _short(typed)
    choices = [whole, *endings, f"{len(taken)}/{path.name}"]
    names = (printable(f"./{name}" if catalog_name(name) else name) for name in choices if name)
    return next(name for name in names if taken.setdefault(name, path) == path)


def _inside(path: Path) -> str | None:
    whole, here = Path(os.path.abspath(path)), Path.cwd()  # noqa: PTH100 (keeps links)
    return whole.relative_to(here).as_posix() if whole.is_relative_to(here) else None


def _short(typed: str) -> str:
    """Return a relative path if there is a short one."""
    path, here, home = Path(typed), Path.cwd(), Path.home()
    if not path.is_absolute():
        return typed
    if path.is_relative_to(home) and home != home.parent and not here.is_relative_to(home):
        return f"~/{path.relative_to(home).as_posix()}"
    return Path(os.path.relpath(path)).as_posix() if path.parts[:2] == here.parts[:2] else typed
