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
        """Return the inputs with each path under a name that says nothing about this machine."""
        taken: dict[str, Path] = {}

        def shared(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(shared, value))
            if isinstance(value, Path):
                return _shareable_name(str(value), value, taken)
            if isinstance(value, File):
                return File(_shareable_name(value, value.path, taken), value.data, value.path)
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


def _shareable_name(typed: str, path: Path, taken: dict[str, Path]) -> str:
    """Return a relative path if there is a short one, or else as little of its end as will do."""
    endings = ("/".join(path.parts[-depth:]) for depth in range(1, len(path.parts)))
    choices = [_relative(str(typed)), *endings, f"{len(taken)}/{path.name}"]
    names = (printable(f"./{name}" if catalog_name(name) else name) for name in choices if name)
    return next(name for name in names if taken.setdefault(name, path) == path)


def _relative(source: str) -> str | None:
    path, here, home = Path(source), Path.cwd(), Path.home()
    if not path.is_absolute():
        return source
    if path.is_relative_to(home) and home != home.parent and not here.is_relative_to(home):
        return f"~/{path.relative_to(home).as_posix()}"
    return Path(os.path.relpath(path)).as_posix() if path.parts[:2] == here.parts[:2] else None
