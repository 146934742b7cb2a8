"""A report's folder: which files in it are ours, and replacing them all or not at all."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import PoopleError

MANIFEST = ".poople-report.json"
_FORMAT = 1
_IGNORE = b"# A rendered run holds whole word lists, some of them licensed.\n*\n"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class ReportFolder:
    """The manifest holds a checksum of each file that we wrote, and of the run's inputs."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise PoopleError(f"{path} is a file. Give --out a folder.")
        self.path = path
        self.inputs = ""
        self._written: dict[str, str] = {}
        with suppress(FileNotFoundError):
            self._read_manifest()

    def _read_manifest(self) -> None:
        try:
            manifest = json.loads((self.path / MANIFEST).read_bytes())
            is_newer = manifest["format"] > _FORMAT
            self.inputs, written = manifest["inputs"], dict(manifest["files"])
        except (ValueError, KeyError, TypeError):
            is_newer = True
        if is_newer:
            raise PoopleError(f"{self.path / MANIFEST} is damaged or too new. Use another --out.")
        home = self.path.resolve()
        self._written = {
            name: digest
            for name, digest in written.items()
            if (home / name).resolve().is_relative_to(home)
        }

    def written(self, suffix: str) -> dict[str, bytes | None]:
        """Return the files of one kind that we wrote; None for one changed or deleted since."""
        return {name: self._untouched(name) for name in self._written if name.endswith(suffix)}

    def _untouched(self, name: str) -> bytes | None:
        data = (self.path / name).read_bytes() if (self.path / name).is_file() else b""
        return data if _digest(data) == self._written.get(name) else None

    def require_free(self, names: Iterable[str]) -> None:
        """Raise PoopleError if any of these names belongs to a file that we did not write."""
        for name in names:
            if name not in self._written and (self.path / name).exists():
                raise PoopleError(
                    f"{self.path / name} is not from a report, and would be overwritten. "
                    "Move it, or use another --out."
                )

    def publish(self, files: dict[str, bytes], inputs: str) -> list[Path]:
        """Replace the earlier report with these files. Returns edited files that were set aside."""
        self.require_free(files)
        manifest = {
            "format": _FORMAT,
            "inputs": inputs,
            "files": {name: _digest(data) for name, data in sorted(files.items())},
        }
        files = files | {MANIFEST: json.dumps(manifest, indent=1).encode()}
        self.path.mkdir(parents=True, exist_ok=True)
        if not any(self.path.iterdir()):
            (self.path / ".gitignore").write_bytes(_IGNORE)

        set_aside = []
        with TemporaryDirectory(dir=self.path, prefix=".staging-") as staging:
            moves = []
            for number, name in enumerate([*self._written, MANIFEST]):
                old = self.path / name
                if old.exists() and (name == MANIFEST or self._untouched(name) is not None):
                    moves.append((old, Path(staging, f"old-{number}")))
                elif old.exists() and name in files:
                    spares = (old.with_stem(f"{old.stem}.edited-{n}") for n in count(1))
                    set_aside.append(next(spare for spare in spares if not spare.exists()))
                    moves.append((old, set_aside[-1]))
            for number, (name, data) in enumerate(files.items()):
                Path(staging, f"new-{number}").write_bytes(data)
                (self.path / name).parent.mkdir(exist_ok=True)
                moves.append((Path(staging, f"new-{number}"), self.path / name))
            _move_all(moves)
        return set_aside


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Make every move or none. Files move singly, since Windows cannot replace a folder."""
    begun = []
    try:
        for source, destination in moves:
            begun.append((source, destination))
            source.replace(destination)
    except BaseException:
        for source, destination in reversed(begun):
            if not source.exists():
                destination.replace(source)
        raise
