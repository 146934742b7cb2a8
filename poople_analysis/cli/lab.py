"""Open JupyterLab on the notebooks."""

import os
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from ..resources import NOTEBOOKS
from .console import tell

FIRST_NOTEBOOK = "00_explore.ipynb"


@click.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
@click.pass_context
def lab(context: click.Context) -> None:
    """Open the notebooks in JupyterLab. Any further options go to Jupyter."""
    folder, copied = prepare(Path.cwd())
    if copied:
        tell(f"Copied into this folder: {', '.join(copied)}")
    sys.exit(launch(folder, context.args))


def prepare(here: Path) -> tuple[Path, list[str]]:
    """Return the folder of notebooks to open, and the names of those copied into it.

    That is a checkout's own folder, or else `here`, where a file that exists is left alone.
    """
    for folder in (here, *here.parents):
        if (folder / "poople_analysis").is_dir() and (
            folder / "notebooks" / FIRST_NOTEBOOK
        ).exists():
            return folder / "notebooks", []
    copied = []
    for notebook in sorted(NOTEBOOKS.glob("*.ipynb")):
        with suppress(FileExistsError), (here / notebook.name).open("xb") as copy:
            copy.write(notebook.read_bytes())
            copied.append(notebook.name)
    return here, copied


def launch(folder: Path, options: Sequence[str]) -> int:
    """Run JupyterLab, with its own authentication, until the user stops it."""
    if data := os.environ.get("POOPLE_DATA_DIR"):
        # Kernels start in the notebooks' folder, where a relative path would lead elsewhere.
        os.environ["POOPLE_DATA_DIR"] = str(Path(data).expanduser().resolve())
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    # Our commands must work in its terminal, even if the environment was never activated.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    if os.name == "posix" and not sys.stdout.isatty():
        # Jupyter would then start a login shell, which may set PATH afresh.
        shell = {"shell_command": [os.environ.get("SHELL") or "sh"]}
        options = [f"--ServerApp.terminado_settings={shell}", *options]
    os.chdir(folder)
    start = f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}"
    # -P keeps a user's own random.py, say, from shadowing a module that Jupyter imports.
    command = [sys.executable, "-P", "-m", "jupyterlab", start, *options]
    if os.name == "posix":
        os.execv(sys.executable, command)  # Ctrl-C and kill then reach Jupyter itself
    import subprocess

    return subprocess.call(command)
