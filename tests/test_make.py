"""`make` on an old Python says so, and never harms an environment."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


@pytest.fixture
def old_python(write):
    """This Python, but it says that it is 3.9."""
    write("old/sitecustomize.py", "import sys; sys.version_info = (3, 9, 6)")
    path = write("old/python", f'#!/bin/sh\nPYTHONPATH=old exec "{sys.executable}" "$@"\n')
    path.chmod(0o755)
    return path


@pytest.fixture
def make(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)

    def run(python):
        (tmp_path / ".venv/.installed").unlink(missing_ok=True)
        command = ["make", ".venv/.installed", "VENV=.venv", f"PYTHON={python}", "INSTALL=true"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


def test_an_old_python_is_refused_and_a_good_one_then_works(make, old_python, tmp_path, write):
    refusal = make(old_python)
    assert "needs Python 3.11" in refusal.stderr and "PYTHON=python3.12" in refusal.stderr
    assert refusal.returncode and not (tmp_path / ".venv").exists()

    # What an earlier attempt with the old Python left behind.
    write(".venv/pyvenv.cfg", "")
    mine, python = write(".venv/bin/mine", "a user's own"), tmp_path / ".venv/bin/python"
    python.symlink_to(old_python)
    assert make(sys.executable).returncode == 0
    good = python.resolve()
    assert good == Path(sys.executable).resolve()

    assert make(old_python).returncode == 0 and python.resolve() == good and mine.exists()
