"""A report's folder: which files in it are ours, and replacing them all or not at all."""

import hashlib
import json
import re
import shutil
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path
from secrets import token_hex

from filelock import SoftFileLock, Timeout

from ..commands import quoted
from ..errors import PoopleError
from ..prose import listed
from ..signals import held_signals

MANIFEST = ".poople-report.json"
_GITIGNORE, _LOCK = ".gitignore", ".poople-report.lock"
# What a web host or the system keeps in a folder.
_NOT_STRAY = {MANIFEST, _LOCK, ".git", ".nojekyll", ".DS_Store", "CNAME"}
_LOCK_SECONDS = 15
_FORMAT = 1
_WHY_IGNORED = b"# A rendered run holds whole word lists, some of them licensed.\n"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _new_folder(parent: Path) -> Path:
    """On Windows, tempfile retries a refusal almost for ever, and lets no one else read."""
    (folder := parent / f".staging-{token_hex(8)}").mkdir()
    return folder


def _ignoring(names: Iterable[str]) -> bytes:
    """Return a .gitignore for these files, and for no file of the user's."""
    lines = ["/" + re.sub(r"([\\*?\[])", r"\\\1", name) for name in (*names, MANIFEST, _GITIGNORE)]
    return _WHY_IGNORED + "\n".join([*sorted(lines), "*.edited-[0-9]*", ""]).encode()


def _hides(rules: list[bytes], names: Iterable[str]) -> bool:
    """Return whether a .gitignore has `*`, and after it lets in only other files, by name."""
    if b"*" not in rules:
        return False
    later = rules[len(rules) - rules[::-1].index(b"*") :]
    let_in = b"/".join(rule[1:].strip() for rule in later if rule.startswith(b"!")).lower()
    ours = "/".join(names).lower().encode().split(b"/")
    return not re.search(rb"[*?\[\\]", let_in) and not set(ours) & set(let_in.split(b"/"))


class ReportFolder:
    """The manifest holds a checksum of each file that we wrote, and of the run's inputs."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise PoopleError(f"{path} is a file. Give --out a folder.")
        self.path = path
        self._read_manifest()

    def _read_manifest(self) -> None:
        self.inputs, self._is_public = "", False
        self._written: dict[str, str] = {}
        try:
            manifest = json.loads((self.path / MANIFEST).read_bytes())
            is_newer = manifest["format"] > _FORMAT
            self.inputs, written = manifest["inputs"], dict(manifest["files"])
        except (FileNotFoundError, NotADirectoryError):
            return
        except (ValueError, KeyError, TypeError):
            is_newer = True
        if is_newer:
            raise PoopleError(f"{self.path / MANIFEST} is damaged or too new. Use another --out.")
        # An earlier release said so only in the command on its index.
        index = self.path / "index.html"
        is_told = index.is_file() and re.search(rb'id="command">.*[ >]--public', index.read_bytes())
        self._is_public = bool(manifest.get("public", is_told))
        home = self.path.resolve()
        self._written = {
            name: digest
            for name, digest in written.items()
            if (home / name).resolve().is_relative_to(home)
        }
        # Earlier releases wrote this one, and left it out of the manifest.
        self._written.setdefault(_GITIGNORE, _digest(_WHY_IGNORED + b"*\n"))

    def written(self) -> list[str]:
        return list(self._written)

    def untouched(self, name: str) -> bytes | None:
        """Return a file that we wrote, or None if it has been changed or deleted since."""
        data = (self.path / name).read_bytes() if (self.path / name).is_file() else b""
        return data if _digest(data) == self._written.get(name) else None

    def require_usable(self, names: Collection[str], is_public: bool) -> None:
        """Raise PoopleError if files of these names could not be written here without harm."""
        try:
            _new_folder(next(filter(Path.exists, [self.path, *self.path.parents]))).rmdir()
        except OSError as error:
            raise PoopleError(
                f"Cannot write to {self.path}: {error.strerror}. Use another --out."
            ) from None
        subfolder = quoted([self.path / "report"])
        if self._is_public and not is_public:
            raise PoopleError(
                f"{self.path} holds a public report, and this one would hold whole word lists. "
                "Add --public, or use another --out."
            )
        if is_public and (strays := self._strays()):
            raise PoopleError(
                f"A public report needs a folder of its own, and {listed(sorted(strays))} would "
                f"stay in this one. Use a new subfolder, such as --out {subfolder}"
            )
        if not is_public and (rules := self._own_rules()) is not None and not _hides(rules, names):
            raise PoopleError(
                "A report needs its own .gitignore, to keep whole word lists out of git, and this "
                f"folder has yours. Use a new subfolder, such as --out {subfolder}"
            )
        for name in names:
            if name not in self._written and (self.path / name).exists():
                raise PoopleError(
                    f"{self.path / name} is not from a report, and would be overwritten. "
                    "Move it, or use another --out."
                )

    def _own_rules(self) -> list[bytes] | None:
        """Return the lines of a .gitignore that is the user's, if there is one."""
        if not (self.path / _GITIGNORE).exists() or self.untouched(_GITIGNORE):
            return None
        return (self.path / _GITIGNORE).read_bytes().splitlines()

    def _strays(self) -> list[str]:
        """Return the files and links here that publishing would not take away."""
        found = (path for path in self.path.rglob("*") if path.is_symlink() or not path.is_dir())
        paths = [path.relative_to(self.path) for path in found]
        names = {
            p.as_posix() for p in paths if p.parts[0] not in _NOT_STRAY and p.name != ".DS_Store"
        }
        return [name for name in names if name not in self._written or self.untouched(name) is None]

    def publish(self, files: dict[str, bytes], inputs: str, is_public: bool = False) -> list[Path]:
        """Replace the earlier report with these files. Returns edited files that were set aside."""
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock = SoftFileLock(self.path / _LOCK).acquire(timeout=_LOCK_SECONDS)
        except Timeout:
            raise PoopleError(
                f"Another run holds {self.path / _LOCK}. If none is going on, delete that file."
            ) from None
        with held_signals() as signals, lock:
            self._read_manifest()  # another run may have published since this one started
            self.require_usable(files, is_public)
            if not is_public and self._own_rules() is None:
                files = {_GITIGNORE: _ignoring(files)} | files
            return self._replace(files, {"inputs": inputs, "public": is_public}, signals)

    def _replace(
        self, files: dict[str, bytes], about: dict[str, object], signals: list[int]
    ) -> list[Path]:
        manifest = {
            "format": _FORMAT,
            **about,
            "files": {name: _digest(data) for name, data in sorted(files.items())},
        }
        files = files | {MANIFEST: json.dumps(manifest, indent=1).encode()}
        set_aside = []
        staging = _new_folder(self.path)
        try:
            moves = []
            for number, name in enumerate([*self._written, MANIFEST]):
                old = self.path / name
                if old.exists() and (name == MANIFEST or self.untouched(name) is not None):
                    moves.append((old, Path(staging, f"old-{number}")))
                elif old.exists() and name in files:
                    spares = (old.with_stem(f"{old.stem}.edited-{n}") for n in count(1))
                    set_aside.append(next(spare for spare in spares if not spare.exists()))
                    moves.append((old, set_aside[-1]))
            for number, (name, data) in enumerate(files.items()):
                Path(staging, f"new-{number}").write_bytes(data)
                (self.path / name).parent.mkdir(exist_ok=True)
                moves.append((Path(staging, f"new-{number}"), self.path / name))
            _move_all(moves, signals)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        return set_aside


def _move_all(moves: list[tuple[Path, Path]], signals: list[int]) -> None:
    """Make every move or none. Files move singly, since Windows cannot replace a folder."""
    begun = []
    try:
        for source, destination in moves:
            begun.append((source, destination))
            source.replace(destination)
            if signals:
                raise InterruptedError
    except BaseException:
        for source, destination in reversed(begun):
            if not source.exists():
                destination.replace(source)
        raise
