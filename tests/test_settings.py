"""One file of settings, for every command and for papermill."""

import json

import pytest
from reporting import FIVE, report, text
from test_notebooks import papermill

from poople_analysis import read_findings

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


def test_no_file_is_found_unasked(poople, write, monkeypatch):
    monkeypatch.chdir(write("game.yaml", GAME).parent)
    assert "to POOP" in poople("table").err
