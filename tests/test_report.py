import csv
import json
import os
import re
import shlex
import signal
import time
from html import unescape
from pathlib import Path

import psutil
import pytest
from reporting import (
    FIVE,
    PAGES,
    assert_readable,
    html,
    report,
    snapshot,
    start,
    text,
    write_notebook,
)

from poople_analysis import PoopleError, Study, daily
from poople_analysis.analysis.puzzles import history
from poople_analysis.planning import plan_report
from poople_analysis.report.folder import MANIFEST, ReportFolder


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_the_default_report_on_the_bundled_lists(tmp_path, write):
    # A kernel that the user registered as python3 must not be the one that runs.
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    write("jupyter/kernels/python3/kernel.json", json.dumps(spec))
    folder = report(tmp_path, JUPYTER_PATH=str(tmp_path / "jupyter"))
    assert folder == tmp_path / "reports" / "common-large-POOP"
    assert (folder / ".gitignore").read_text("utf-8").endswith("*\n")
    assert {path.stem for path in folder.glob("*.html")} == set(PAGES)
    for page in PAGES:
        words = text(folder, page)
        assert_readable(words)
        assert "Using the bundled common and large" in words and "scrabble" not in words.lower()
        assert str(tmp_path) not in html(folder, page)
        for link in re.findall(r'href="(?!data:|#)([^"#]+)', html(folder, page)):
            assert (folder / link).is_file()
    stranded = [row["word"] for row in rows(folder / "tables/unreachable-words.csv")]
    assert len(stranded) == sum((pars.distances < 0).sum() for pars in Study())
    assert set(stranded) <= set(text(folder, "unreachable").split())
    assert {"NULL", "TRUE"} <= {row["word"] for row in rows(folder / "tables/hubs-degree.csv")}


def test_the_report_on_the_real_lists(tmp_path, real):
    folder = report(tmp_path, "--as-of", "2026-06-14")
    index = text(folder, "index")
    for finding in [
        "Adding POOS to poople would save 498 moves over 441 words",
        "none in poople, 98 in scrabble and 351 in poople-full",
        "PAPS, PATS and WARE have the most neighbours",
        "ties for rank 907 of 2,398",
        "563 of the 1,137",
        "Licensed by NASPA",
        "--as-of 2026-06-14",
    ]:
        assert finding in index
    assert all(path.stat().st_size < 1_000_000 for path in folder.glob("*.html"))

    past = rows(folder / "tables/daily-history.csv")
    assert past[-1] == {"number": "304", "date": "2026-06-14", "word": "SUCK", "par": "5"}
    for path in folder.glob("tables/daily-*.csv"):
        table = rows(path)
        if path.stem != "daily-history" and "word" in table[0]:
            words = [row["word"] for row in table if row["dictionary"] == "poople"]
            assert words == sorted(words) and not {"number", "date"} & set(table[0])
    assert max(re.findall(r"\d{4}-\d\d-\d\d", text(folder, "daily"))) == "2026-06-14"


def test_the_history_never_passes_today(real):
    assert history(daily.load_pool(), "2099-01-01")["number"].max() == daily.number_at()


def plan(**given):
    defaults = dict.fromkeys(
        ["dictionaries", "add", "remove", "column", "as_of", "answers", "guesses"]
    )
    defaults |= {"target": "POOP", "top": 20, "lowercase_only": False}
    return plan_report(["compare"], defaults | given, print)


def test_other_inputs_get_another_folder(write):
    first, second = (str(write(f"{place}/words.txt", "poop\nloop\n")) for place in "ab")
    plans = [
        plan(),
        plan(target="warm"),
        plan(top=5),
        plan(add=["POOD"]),
        plan(remove=["POMP"]),
        plan(dictionaries=["large", "common"]),
        plan(dictionaries=[first]),
        plan(dictionaries=[second]),
        plan(dictionaries=[first], lowercase_only=True),
    ]
    write("a/words.txt", "poop\ncoop\n")
    plans.append(plan(dictionaries=[first]))
    assert len({each.folder_name.lower() for each in plans}) == len(plans)
    assert plan(target="poop", as_of="2026-01-01").folder_name == plans[0].folder_name
    assert Study([first, second, second]).names == ["a/words.txt", "b/words.txt", "b/words.txt (2)"]


def test_the_index_names_no_absolute_path(tmp_path, write, monkeypatch):
    words = str(write("lists/words.txt", "poop\nloop\n"))
    monkeypatch.chdir(write("work/empty", "").parent)
    assert "-d ../lists/words.txt" in plan(dictionaries=[words]).describe({}, {})["command"]
    monkeypatch.chdir(tmp_path.anchor)
    assert str(tmp_path) not in str(plan(dictionaries=[words]).describe({}, {}))


def test_a_single_dictionary_gets_the_games_as_its_baseline(real, write):
    five = str(write("five.txt", FIVE))
    assert plan(dictionaries=["enable"]).parameters["dictionaries"] == ["poople", "enable"]
    assert plan(dictionaries=["poople"]).parameters["dictionaries"] == ["poople"]
    assert plan(dictionaries=[five], target="stone").parameters["dictionaries"] == [five]
    assert "does not have BORK" in Study("scrabble", "BORK").game_baseline()[1]
    assert "same words" in Study(real / "wordDist.txt").game_baseline()[1]
    edited = Study(["poople", "enable"], add="poos", remove=["POMP"]).tables[-1]
    assert (edited.name, edited.par("POOS"), "POMP" in edited.graph) == (
        "poople +POOS -POMP",
        1,
        False,
    )


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids these file names")
def test_hostile_names_stay_text_and_the_recorded_command_repeats_the_run(tmp_path, write):
    names = ["=cmd() {x} $a$ é.csv", '<script>a"b`&\\.txt']
    write(f"my fólder/{names[0]}", "mine,other\npoop,cold\nloop,warm\nLook,heat\nnull,cool\n")
    write(f"my fólder/{names[1]}", "poop\nloop\nlook\nnull\n<b>\n")
    arguments = ["-d", names[0], "-d", names[1], "--column", "mine", "--lowercase-only"]
    folder = report(
        tmp_path / "my fólder", *arguments, "--add", "coop", "--only", "compare", "--only", "hubs"
    )
    for page in ("index", "compare", "hubs"):
        assert "<script>a" not in html(folder, page)
        assert all(name in text(folder, page) for name in names)
    assert "1 capitalised" in text(folder, "index")
    overview = rows(folder / "tables/compare-overview.csv")
    assert [row["dictionary"] for row in overview] == [
        f"'{names[0]}",
        names[1],
        f"'{names[0]} +COOP",
    ]
    assert [row["words"] for row in overview] == ["3", "4", "4"]

    command = unescape(re.search(r'id="command">(.*?)</pre>', html(folder, "index"))[1])
    before = {
        name: data for name, data in snapshot(folder).items() if name.endswith((".html", ".csv"))
    }
    assert report(tmp_path / "my fólder", *shlex.split(command)[2:]) == folder
    assert before.items() <= snapshot(folder).items()


def test_only_keeps_other_pages_and_a_new_run_leaves_nothing_stale(tmp_path, write):
    write("out/notes.txt", "mine")
    write_notebook(
        tmp_path / "own/10_first.ipynb", "import math; math.leak = 1; print('<i>', target)"
    )
    write_notebook(tmp_path / "own/second.ipynb", "import math; hasattr(math, 'leak')")
    common = ["--out", "out", "--notebooks", "own"]
    folder = report(tmp_path, *common, "--only", "first")
    assert "<i> POOP" in text(folder, "first") and not (folder / ".gitignore").exists()
    report(tmp_path, *common, "--only", "second")
    assert 'href="second.html"' in html(folder, "first") and "False" in text(folder, "second")
    report(tmp_path, *common, "--only", "second", "--target", "warm")
    assert set(snapshot(folder)) == {
        "notes.txt",
        MANIFEST,
        "index.html",
        "second.html",
        "notebooks/second.ipynb",
    }


def test_users_notebooks_never_share_a_kernel(tmp_path):
    for name in "abcd":
        write_notebook(tmp_path / f"own/{name}.ipynb", "import os; print(f'process-{os.getpid()}')")
    folder = report(tmp_path, "--notebooks", "own", *(f"--only={name}" for name in "abcd"))
    assert len({re.search(r"process-\d+", text(folder, name))[0] for name in "abcd"}) == 4


def assert_ends(pid):
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize("ending", ["error", "crash", "SIGINT", "SIGTERM"])
def test_a_failed_or_interrupted_run_leaves_the_earlier_one_and_no_kernel(tmp_path, ending):
    if ending.startswith("SIG") and os.name == "nt":
        pytest.skip("Windows has no such signals")
    ReportFolder(tmp_path / "out").publish({"index.html": b"earlier"}, "inputs")
    before = snapshot(tmp_path / "out")
    last = {"error": "1 / 0", "crash": "os._exit(1)"}.get(ending, "time.sleep(120)")
    note_pid = "import os, pathlib, time; pathlib.Path(f'{os.getpid()}.pid').touch()"
    write_notebook(tmp_path / "own/bad.ipynb", note_pid, last)
    process = start(tmp_path, "report", "--out", "out", "--notebooks", "own", "--only", "bad")
    while not (pids := list(tmp_path.glob("*.pid"))):
        assert process.poll() is None
        time.sleep(0.05)
    if ending.startswith("SIG"):
        process.send_signal(getattr(signal, ending))
    _, err = process.communicate(timeout=60)
    assert process.returncode != 0 and "Traceback" not in err
    causes = {
        "error": "bad.ipynb failed in code cell 4: ZeroDivisionError",
        "crash": "bad.ipynb failed",
    }
    assert causes.get(ending, "") in err
    assert snapshot(tmp_path / "out") == before
    assert_ends(int(pids[0].stem))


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


def test_a_format_1_manifest_opens_and_cannot_reach_outside(tmp_path, write):
    digest = "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b"
    files = {"old.html": digest, "../outside.txt": digest}
    write(f"out/{MANIFEST}", json.dumps({"format": 1, "inputs": "x", "files": files}))
    old, outside = write("out/old.html", "1"), write("outside.txt", "1")
    ReportFolder(tmp_path / "out").publish({}, "y")
    assert outside.exists() and not old.exists()
