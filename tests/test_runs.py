"""A run's kernels and its folder, when things go wrong."""

import contextlib
import hashlib
import json
import os
import pickle
import re
import signal
import subprocess
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from reporting import html, report, snapshot, start, text, write_notebook

from poople_analysis import PoopleError
from poople_analysis.report import execution, kernels
from poople_analysis.report.folder import MANIFEST, ReportFolder
from poople_analysis.report.notebooks import find_notebooks


def test_only_keeps_other_pages_and_a_new_run_leaves_nothing_stale(tmp_path, write):
    write("out/notes.txt", "mine")
    write_notebook(tmp_path / "own/10_first.ipynb", "import os; print('<i>', target, os.getpid())")
    write_notebook(tmp_path / "own/second.ipynb", "2 + 2")
    common = ["--out", "out", "--notebooks", "own"]
    folder = report(tmp_path, *common, "--only", "first")
    first = re.search(r"<i> POOP \d+", text(folder, "first"))[0]
    report(tmp_path, *common, "--only", "second")
    assert 'href="second.html"' in html(folder, "first") and first in text(folder, "first")
    report(tmp_path, *common, "--only", "second", "--target", "warm")
    ours = {MANIFEST, ".gitignore", "index.html", "findings.json", "tables.js", "second.html"}
    assert set(snapshot(folder)) == ours | {"notes.txt", "notebooks/second.ipynb"}


def test_users_notebooks_never_share_a_kernel(tmp_path):
    for name in "abcd":
        write_notebook(tmp_path / f"own/{name}.ipynb", "import os; print(f'process-{os.getpid()}')")
    folder = report(tmp_path, "--notebooks", "own", "--only", *"abcd")
    assert len({re.search(r"process-\d+", text(folder, name))[0] for name in "abcd"}) == 4


ENDINGS = {
    "error": (1, "bad.ipynb failed in code cell 4: ZeroDivisionError"),
    "crash": (1, "bad.ipynb failed: Kernel died"),
    "SIGINT": (130, None),
    "SIGTERM": (143, None),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_failed_or_interrupted_run_leaves_the_earlier_one_and_nothing_else(tmp_path, ending):
    if ending.startswith("SIG") and os.name == "nt":
        pytest.skip("Windows has no such signals")
    ReportFolder(tmp_path / "out").publish({"index.html": b"earlier"}, "inputs")
    before, (code, cause) = snapshot(tmp_path / "out"), ENDINGS[ending]
    last = {"error": "1 / 0", "crash": "os._exit(1)"}.get(ending, "time.sleep(120)")
    note_pid = "import os, pathlib, time; pathlib.Path(f'{os.getpid()}.pid').touch()"
    write_notebook(tmp_path / "own/bad.ipynb", note_pid, last)
    (temporary := tmp_path / "t").mkdir()
    arguments = ["report", "--out", "out", "--notebooks", "own", "--only", "bad"]
    process = start(tmp_path, *arguments, TMPDIR=str(temporary))
    while not (pids := list(tmp_path.glob("*.pid"))):
        assert process.poll() is None
        time.sleep(0.05)
    for _ in range(3 * (cause is None)):  # an impatient user's later signals land in the clean-up
        process.send_signal(getattr(signal, ending))
        time.sleep(0.02)
    _, err = process.communicate(timeout=60)
    assert process.returncode == code and "Traceback" not in err
    assert cause in err if cause else "failed" not in err
    assert snapshot(tmp_path / "out") == before and not list(temporary.iterdir())
    assert not psutil.pid_exists(int(pids[0].stem))


@pytest.mark.parametrize("fate", ["kill", "suspend"])
def test_a_kernel_that_is_lost_between_two_notebooks_is_replaced(tmp_path, monkeypatch, fate):
    for name in "ab":
        write_notebook(tmp_path / f"own/{name}.ipynb", "import os; os.getpid()")
    found, reset = find_notebooks(tmp_path / "own"), kernels.Kernel.reset

    def lost(kernel):
        getattr(psutil.Process(kernel.manager.provisioner.pid), fate)()
        return reset(kernel)

    monkeypatch.setattr(kernels.Kernel, "reset", lost)
    monkeypatch.setattr(kernels, "_RESET_SECONDS", 1)
    monkeypatch.setattr(execution, "_MOST_KERNELS", 1)
    sharing = [found[name]._replace(shares_kernel=True) for name in "ab"]
    executed = execution.execute_all(sharing, {}, pickle.dumps(({}, {})), lambda: None)
    assert len({each.cells[-1].outputs[0].data["text/plain"] for each in executed.values()}) == 2


def test_runs_into_one_folder_leave_one_whole_report(tmp_path):
    folders = [ReportFolder(tmp_path) for _ in range(6)]  # all start before any has published

    def publish(number):
        files = {f"{number}-{n}.csv": b"x" for n in range(30)} | {"index.html": b"%d" % number}
        folders[number].publish(files, str(number))

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(publish, range(6)))
    files = snapshot(tmp_path)
    manifest = json.loads(files.pop(MANIFEST))
    assert manifest["files"] == {n: hashlib.sha256(data).hexdigest() for n, data in files.items()}


@pytest.mark.skipif(
    not Path("/proc/version").exists(), reason="needs a folder that root cannot write"
)
def test_a_folder_that_cannot_be_written_is_found_before_any_work(poople, monkeypatch):
    monkeypatch.setattr(kernels, "Kernel", None)
    result = poople("report", "--out", "/proc/report")
    assert result.code == 1 and "Cannot write to /proc/report" in result.err


def test_a_file_that_we_did_not_write_is_never_replaced(tmp_path, write):
    write("out/index.html", "my site")
    with pytest.raises(PoopleError, match="not from a report"):
        ReportFolder(tmp_path / "out").publish({"index.html": b"ours"}, "inputs")
    assert snapshot(tmp_path / "out") == {"index.html": b"my site"}


def test_a_file_of_ours_that_the_user_edited_survives(tmp_path, write):
    ReportFolder(tmp_path).publish({"a.csv": b"1", "stale.csv": b"1", "gone.csv": b"1"}, "inputs")
    write("a.csv", "edited"), write("stale.csv", "edited")
    assert ReportFolder(tmp_path).publish({"a.csv": b"2"}, "inputs") == [
        tmp_path / "a.edited-1.csv"
    ]
    files = {name: data for name, data in snapshot(tmp_path).items() if name.endswith(".csv")}
    assert files == {"a.csv": b"2", "a.edited-1.csv": b"edited", "stale.csv": b"edited"}


@pytest.mark.parametrize("failing_move", range(6))
def test_publishing_is_undone_if_any_move_fails(tmp_path, monkeypatch, failing_move):
    ReportFolder(tmp_path).publish({"a.html": b"old", "b.html": b"old"}, "inputs")
    before, moves, replace = snapshot(tmp_path), iter(range(99)), Path.replace

    def locked(source, destination):
        if next(moves) == failing_move:
            raise PermissionError("open in another program")
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(PermissionError):
        ReportFolder(tmp_path).publish({"a.html": b"new", "c.html": b"new"}, "inputs")
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("move", range(6))
def test_a_signal_while_files_are_moved_rolls_them_back(tmp_path, monkeypatch, name, move):
    ReportFolder(tmp_path).publish({"a.html": b"old", "b.html": b"old"}, "inputs")
    before, moves, replace = snapshot(tmp_path), iter(range(99)), Path.replace

    def interrupted(source, destination):
        if next(moves) >= move:  # again and again, during the way back too
            signal.raise_signal(getattr(signal, name))
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(SystemExit, match=str(128 + getattr(signal, name))):
        ReportFolder(tmp_path).publish({"a.html": b"new", "c.html": b"new"}, "inputs")
    assert snapshot(tmp_path) == before


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path, write):
    digest = hashlib.sha256(b"1").hexdigest()
    files = {"old.html": digest, "../outside.txt": digest}
    write(f"out/{MANIFEST}", json.dumps({"format": 1, "inputs": "x", "files": files}))
    old, outside = write("out/old.html", "1"), write("outside.txt", "1")
    ReportFolder(tmp_path / "out").publish({}, "y")
    assert outside.exists() and not old.exists()


def test_a_folder_from_the_first_release_is_taken_over_whole(tmp_path):
    """That release wrote it, with `--only daily` and the notebook in its contributing page."""
    zipfile.ZipFile(Path(__file__).with_name("format-1-report.zip")).extractall(tmp_path / "out")
    before = snapshot(tmp_path / "out")
    folder = report(tmp_path, "--out", "out", "--only", "letters")
    assert {path.stem for path in folder.glob("*.html")} == {"index", "mine", "daily", "letters"}
    assert snapshot(folder)["tables/mine-routes.csv"] == before["tables/mine-routes.csv"]
    assert "no word has more routes than" in text(folder, "index")
    report(tmp_path, "--out", "out", "--only", "letters", "--top", "5")
    assert not [name for name in snapshot(folder) if "mine" in name or "edited" in name]


def test_a_lock_from_another_host_is_named(tmp_path, write, monkeypatch):
    monkeypatch.setattr("poople_analysis.report.folder._LOCK_SECONDS", 0.1)
    write(".poople-report.lock", "1\nanother-host\n")
    with pytest.raises(PoopleError, match=r"\.poople-report\.lock\. If none is going on, delete"):
        ReportFolder(tmp_path).publish({"index.html": b""}, "inputs")
    (tmp_path / ".poople-report.lock").unlink()
    assert ReportFolder(tmp_path).publish({"index.html": b""}, "inputs") == []


def test_a_notebook_of_ones_own_may_retitle_its_page(tmp_path):
    code = "from poople_analysis import Page, Study; Page(Study()).retitle(f'All about {target}')"
    write_notebook(tmp_path / "own/mine.ipynb", code)
    folder = report(tmp_path, "--notebooks", "own", "--only", "mine")
    assert "<h1>All about POOP</h1>" in (folder / "mine.html").read_text("utf-8")


def test_git_sees_the_users_files_and_none_of_a_private_reports(tmp_path, write, poople):
    def untracked():
        command = ["git", "ls-files", "--others", "--exclude-standard"]
        return subprocess.check_output(command, cwd=tmp_path, encoding="utf-8").split()

    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    write("docs/notes.md", "mine"), write("docs/tables/mine.csv", "mine")
    write_notebook(tmp_path / "docs/a [b].ipynb", "1")
    arguments = ["--only", "hubs", "a [b]", "--notebooks", tmp_path / "docs", "--out"]
    before = untracked()
    report(tmp_path, *arguments, "docs")
    write("docs/hubs.html", "edited")
    report(tmp_path, *arguments, "docs")
    assert untracked() == before and (tmp_path / "docs/hubs.edited-1.html").exists()

    rules = write("site/.gitignore", "*.log\n")
    refusal = poople("report", *arguments, rules.parent)
    assert refusal.code == 1 and snapshot(rules.parent) == {".gitignore": b"*.log\n"}
    report(tmp_path, *arguments, refusal.err.split()[-1])
    assert untracked() == [*before, "site/.gitignore"]


@pytest.mark.parametrize(
    ("rules", "is_safe"),
    [
        ("*\n!*.csv", False),
        ("*\n!/hubs.html", False),
        ("*\n!*/", False),
        ("*\n!.gitignore", True),
        ("!*.csv\n*", True),
    ],
)
def test_a_gitignore_that_lets_a_report_back_in_is_refused(tmp_path, write, rules, is_safe):
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    folder = ReportFolder(write("site/.gitignore", rules).parent)
    with contextlib.nullcontext() if is_safe else pytest.raises(PoopleError, match="has yours"):
        folder.publish({"words.csv": b"1", "hubs.html": b"1"}, "inputs")
    seen = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"], cwd=tmp_path)
    assert set(seen.split()) <= {b"site/.gitignore"}
