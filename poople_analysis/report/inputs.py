"""A run's inputs as one value. It is settled before any kernel starts, and saved once for them."""

import os
import pickle
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from types import MappingProxyType
from typing import Any

from ..commands import Secret
from ..dictionaries import cache
from ..dictionaries.catalog import catalog_name
from ..dictionaries.edits import as_list
from ..dictionaries.files import File
from ..prose import printable

# A public report needs these, but they would help a reader to deal a designer's calendar again.
SECRETS = ("start", "avoid")


class _SecretFile(File, Secret):
    pass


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
        paths = [file.path for _, file in cls(lists_first(options)).files()]
        paths += [path for _, path in cls(options).values() if isinstance(path, Path)]
        names = _public_names([*dict.fromkeys(paths)]) if options["public"] else {}

        def shared(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(shared, value))
            if not isinstance(value, File | Path):
                return value
            path = value.path if isinstance(value, File) else value
            name = names.get(path) or _short(str(value))
            name = printable(f"./{name}" if catalog_name(name) else name)
            return File(name, value.data, path) if isinstance(value, File) else name

        return cls(MappingProxyType({name: shared(value) for name, value in options.items()}))

    def settled(self, **options: Any) -> "Inputs":
        """Return the inputs with some options as they turned out, and all that has been read."""
        return Inputs(MappingProxyType({**self.options, **options}), cache.readings())

    def shown(self) -> "Inputs":
        """Return the inputs that the report may tell of."""
        hidden = SECRETS if self.options["public"] else ()
        return Inputs({name: value for name, value in self.options.items() if name not in hidden})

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

    def saved(self, own_keys: Mapping[str, Any]) -> bytes:
        """Return what only kernels get: files, secrets, and the keys of a user's own notebooks."""
        holders = {name: self.options[name] for name, _ in self.files()}
        for name in self.options.keys() - self.shown().options.keys():
            holders[name] = _secret(self.options[name])
        return pickle.dumps(({**holders, **own_keys}, self.readings))


def receive(path: str, names: list[str]) -> dict[str, Any]:
    """In a kernel, return those of the named parameters that are secret, or are files."""
    holders, readings = pickle.loads(Path(path).read_bytes())
    cache.remember(readings)
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in holders.items()
        if name in names
    }


def lists_first(options: Mapping[str, Any]) -> dict[str, Any]:
    return dict(sorted(options.items(), key=lambda each: (each[0] != "dictionaries", each[0])))


def _secret(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_secret, value))
    if isinstance(value, File):
        return _SecretFile(value, value.data, value.path)
    return Secret(value) if isinstance(value, str) else value


def _public_names(paths: list[Path]) -> dict[Path, str]:
    """A file elsewhere gets only its name. So do files that share one, and they are numbered."""
    times, names = Counter(path.name for path in paths), dict[Path, str]()
    for path in paths:
        stem, dot, ending = path.name.partition(".")
        numbered = (f"{stem}-{n}{dot}{ending}" for n in count(2))
        if times[path.name] == 1:
            names[path] = _inside(path) or path.name
        elif path.name not in names.values():
            names[path] = path.name
        else:
            names[path] = next(n for n in numbered if n not in [*times, *names.values()])
    return names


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
