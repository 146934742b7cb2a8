"""`make` finishes an environment or says what to do, and never harms one that works."""

import shutil
import subprocess
import sys
import venv
from functools import partial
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

    def run(python, install="true"):
        (tmp_path / ".venv/.installed").unlink(missing_ok=True)
        return make_in(tmp_path, python, install)

    return run


def make_in(folder, python, install):
    command = ["make", ".venv/.installed", "VENV=.venv", f"PYTHON={python}", f"INSTALL={install}"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def activated_pip(folder):
    command = ["sh", "-c", ". .venv/bin/activate && pip --version"]
    return subprocess.check_output(command, cwd=folder, encoding="utf-8")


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


def test_a_half_made_environment_is_finished_by_its_own_python(make, old_python, tmp_path, write):
    venv.create(tmp_path / ".venv", symlinks=True)
    (tmp_path / ".venv/bin/activate").unlink()
    mine = write(".venv/bin/mine", "a user's own")
    assert make(old_python).returncode == 0 and mine.exists()
    assert str(tmp_path / ".venv") in activated_pip(tmp_path)


def test_a_python_that_cannot_finish_gives_way_to_one_with_a_space(make, tmp_path, write):
    # Like Debian's without python3-venv, it gets as far as the links.
    write(".venv/pyvenv.cfg", "")
    write(".venv/bin/python", '#!/bin/sh\n[ "$1" = -c ]\n').chmod(0o755)
    (spaced := tmp_path / "my python").symlink_to(sys.executable)
    assert make(spaced).returncode == 0
    assert str(tmp_path / ".venv") in activated_pip(tmp_path)


def test_a_half_written_pip_is_put_back(make, tmp_path):
    assert make(sys.executable, "false").returncode
    (packages,) = tmp_path.glob(".venv/lib/*/site-packages")
    for part in [packages / "pip/_vendor", *packages.glob("pip-*.dist-info")]:
        shutil.rmtree(part)
    assert make(sys.executable).returncode == 0
    assert str(tmp_path / ".venv") in activated_pip(tmp_path)


def test_an_install_that_was_cut_short_is_forced_the_next_time(make, tmp_path):
    (tmp_path / "py").symlink_to(sys.executable)
    python = "./py -B"  # a command with an option
    first = make(python, "false")
    assert first.returncode and "--force-reinstall" not in first.stdout
    assert "--force-reinstall" in make(python).stdout
    assert "--force-reinstall" not in make(python).stdout


@pytest.mark.parametrize("is_finished", [True, False])
@pytest.mark.parametrize("move", [shutil.move, partial(shutil.copytree, symlinks=True)])
def test_a_moved_checkout_is_told_what_to_do(tmp_path, write, move, is_finished):
    # All that an editable install does, as far as make can tell.
    link = "import os, site; open(site.getsitepackages()[0] + '/a.pth', 'w').write(os.getcwd())"
    write("old/install.py", link)
    write("old/poople_analysis/__init__.py", "")
    old, new, install = tmp_path / "old", tmp_path / "new one", ".venv/bin/python install.py"
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, old)
    first = make_in(old, sys.executable, install if is_finished else "false")
    assert (first.returncode == 0) == is_finished
    move(old, new)
    refusal = make_in(new, sys.executable, install)
    assert refusal.returncode and "Delete .venv, and run make again" in refusal.stderr
    shutil.rmtree(new / ".venv")
    assert make_in(new, sys.executable, install).returncode == 0
    assert make_in(new, sys.executable, "false").returncode == 0
