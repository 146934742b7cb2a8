"""One file of settings, for every command and for papermill."""

import json
import re
from pathlib import Path

import pytest
from cells import run_cells
from reporting import FIVE, report, text
from test_notebooks import papermill

from poople_analysis import PoopleError, read_findings

GAME = """# A game to COLD
dictionaries: [common, large]
target: COLD
known: core
avoid: [NULL, BILL]
remove: CORD
par: 4-5
start: 2027-01-04
position: 2
usage: null
"""
ONE = "-d common --target COLD --remove CORD --known core --avoid NULL BILL"


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("table", ONE),
        ("mend", ONE),
        ("calendar --days 200", f"{ONE} --par 4-5 --start 2027-01-04"),
        ("review CARD CORD", ONE),
        ("solve CARD", f"{ONE} -d large"),
        ("solve CARD WARM --json", ONE.replace("COLD", "WARM")),
        ("word CARD", "-d common -d large --target COLD --remove CORD"),
        ("daily --calendar days.txt --number 1 --spoilers --solve", f"{ONE} --start 2027-01-04"),
        ("table --target WARM -d large", ONE.replace("COLD", "WARM").replace("common", "large")),
    ],
)
def test_the_file_does_what_its_options_would(command, options, poople, write, monkeypatch):
    monkeypatch.chdir(write("days.txt", "card\nwarm\n").parent)
    write("game.yaml", GAME)
    expected = poople(*command.removesuffix(" -d large").split(), *options.split())
    assert expected.code == 0 and expected.out != poople(*command.split()).out
    assert poople(*command.split(), "-f", "game.yaml").out == expected.out


def test_a_report_and_papermill_read_the_same_file(write, tmp_path):
    write("lists/five.txt", FIVE)
    write(
        "own/game.yaml",
        "dictionaries: lists/five.txt\ntarget: stone\npar: 4\nstart: 2027-01-04\nanswers: core",
    )
    folder = report(tmp_path, "-f", "own/game.yaml", "--only", "compare")
    assert papermill(tmp_path, "01_compare.ipynb", "-f", "own/game.yaml").returncode == 0
    assert read_findings(tmp_path / "out.ipynb") == json.loads(
        (folder / "findings.json").read_bytes()
    )
    assert "in place of the five.txt list" in text(folder, "index")


def test_wordle_takes_its_own_settings(poople, write):
    words = write("five.txt", FIVE)
    path = write("game.yaml", f"{GAME}answers: {words}\nguesses: {words}\nhard: yes\n")
    assert json.loads(poople("wordle", "simulate", "--json", "-f", path).out)["games"] == 13


def test_words_stay_words_and_papermill_is_told_to_quote_them(poople, write, tmp_path):
    words = write("w.txt", "true\ntree\nikke\nnull\n")
    path = write("game.yaml", f"dictionaries: {words}\ntarget: TRUE\nusage: no\navoid: [NULL]\n")
    table = poople("table", "-f", path).out
    assert "TREE,1," in table and "fair_par" in table
    assert "to NULL" in poople("table", "-f", write("null.yaml", "target: null")).err
    for bare, safe in [("TRUE", '"TRUE"'), (": no", ': "no"'), ("[NULL]", '["NULL"]'), ("", "")]:
        result = papermill(tmp_path, "02_unreachable.ipynb", "-f", path)
        assert result.returncode == bool(bare) and ("in quotes" in result.stderr) == bool(bare)
        path.write_text(path.read_text("utf-8").replace(bare, safe), "utf-8")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("avod: [BILL]", "sets avod, which no command or notebook has. Did you mean avoid?"),
        ("dictionary: core", "Did you mean dictionaries?"),
        ("avoid: BILL\navoid: MARK", "sets avoid twice"),
        ("target: [COLD, WARM]", "takes one value"),
        ("avoid: {BILL: a name}", "a list such as"),
        ("target:COLD", "a setting on each line"),
        ("avoid: [BILL\ntarget: COLD", "not valid YAML"),
        ("target: é".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_mistake_in_the_file_is_named(poople, write, content, cause):
    result = poople("table", "-f", write("game.yaml", content))
    assert result.code == 1 and "game.yaml" in result.err and cause in result.err


@pytest.mark.parametrize(
    ("command", "filed", "typed"),
    [
        ("calendar --days 300", "avoid: [CORD, BILL]", "--avoid BOLD"),
        ("table", "add: WOLD", "--add COLB"),
        ("table", "remove: [CORD]", "--remove BOLD"),
        ("mend -d large", "keep: keep.txt", "--keep ARED"),
    ],
)
def test_words_on_the_command_line_add_to_the_files(
    poople, write, monkeypatch, command, filed, typed
):
    monkeypatch.chdir(write("game.yaml", f"target: COLD\n{filed}").parent)
    write("keep.txt", "COIT\n")
    option, word = typed.split()
    words = re.findall(r"[\w.]+", filed)[1:]
    both, only_typed, only_filed = (
        poople(*command.split(), "--target=COLD", option, *each).out
        for each in ([*words, word], [word], words)
    )
    assert poople(*command.split(), "-f", "game.yaml", option, word).out == both
    assert both not in (only_typed, only_filed)


@pytest.mark.parametrize(
    ("command", "line", "told"),
    [
        ("calendar", "start: 2027-13-04", "In game.yaml, check start: Cannot read"),
        ("calendar --extend days.csv", "start: 2999-01-09", "leave out the key start in game.yaml"),
        ("calendar", "par: 3 to 7", "Write the key par in game.yaml as one number or a range"),
        ("calendar", "par: 30-40", "In game.yaml, check par: The calendar needs"),
        ("table", "usage_column: 3", "the key usage_column in game.yaml is a column"),
        ("calendar", "seed: five", "In game.yaml, check seed: 'five' is not"),
        ("calendar --avoid PIES", "avoid: gone.txt", "In game.yaml, check avoid: gone.txt is"),
        ("table", "dictionaries: gone.txt", "In game.yaml, check dictionaries: gone.txt is"),
        ("table", "known: gone.txt", "In game.yaml, check known: gone.txt is"),
        ("table", "usage: gone.txt", "In game.yaml, check usage: “gone.txt” is"),
        ("table", "target: C0LD", "In game.yaml, check target: "),
        ("table", "remove: QQQQ", "In game.yaml, check remove: Cannot remove"),
        ("table -d days.csv", "column: 9", "In game.yaml, check column: days.csv has no column"),
        ("daily", "calendar: gone.txt", "In game.yaml, check calendar: gone.txt is"),
        ("report", "notebooks: gone", "In game.yaml, check notebooks: gone is"),
        ("wordle simulate", "answers: gone.txt", "In game.yaml, check answers: gone.txt is"),
    ],
)
def test_an_error_names_the_file_and_its_key(poople, write, monkeypatch, command, line, told):
    monkeypatch.chdir(write("game.yaml", line).parent)
    write("days.csv", "date,word\n2999-01-01,cold\n")
    result = poople(*command.split(), "-f", "game.yaml")
    key, _, value = line.partition(": ")
    assert result.code == 1 and told in result.err
    assert f"--{key}" not in result.err.partition("Try")[0]
    assert (f"Paths start from the current folder, {Path.cwd()}." in result.err) == ("gone" in line)
    write("game.yaml", "remove: POMP")
    option = "-d" if key == "dictionaries" else f"--{key}".replace("_", "-")
    typed = poople(*command.split(), "-f", "game.yaml", option, value)
    assert typed.code and "game.yaml" not in typed.err


def test_a_list_of_pars_is_told_how_to_write_the_range(poople, write):
    told = poople("calendar", "-f", write("game.yaml", "par: [3, 7]")).err
    advised = write("game.yaml", "par: " + re.search(r"Write it as (.*)\.", told)[1])
    assert poople("calendar", "-f", advised).out == poople("calendar", "--par=3-7").out != ""
    with pytest.raises(PoopleError, match="such as 3-7, not"):
        run_cells("edit", par=[3, 7])


@pytest.mark.parametrize("time", [" 00:00", "T07:59:00", " 23:30-11:00"])
def test_a_start_with_a_time_starts_on_its_date(poople, write, time):
    path = write("game.yaml", f"start: 2027-01-04{time}")
    assert "\n1,2027-01-04," in poople("calendar", "-f", path, "--days=1").out
    days = ["--calendar", write("days.txt", "cold\nwarm\n"), "--number=1", "--spoilers"]
    assert "(2027-01-04): COLD" in poople("daily", "-f", path, *days).out


def test_no_file_is_found_unasked(poople, write, monkeypatch):
    monkeypatch.chdir(write("game.yaml", GAME).parent)
    assert "to POOP" in poople("table").err
