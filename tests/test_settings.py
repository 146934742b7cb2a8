"""One file of settings, for every command and for papermill."""

import json
import re
from pathlib import Path

import pytest
from cells import run_cells
from reporting import FIVE, papermill, report, text, write_notebook

from poople_analysis import PoopleError, cli, read_findings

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


def test_files_merge_in_order_as_under_papermill(poople, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("a.yaml", "target: COLD\ndictionaries: core\nremove: [CORD]\nadd: [COLB]\nposition: 3")
    write("b.yaml", "dictionaries: common\nremove: [BOLD]\nadd: ~\nposition: 2")
    files = ["-f", "a.yaml", "-f", "b.yaml"]
    typed = poople("solve", "WARM", "--target=COLD", "-d", "common", "--remove=BOLD")
    assert poople("solve", "WARM", *files).out == typed.out != ""
    folder = report(tmp_path, *files, "--only", "letters")
    assert papermill(tmp_path, "03_letters.ipynb", *files).returncode == 0
    ours = json.loads((folder / "findings.json").read_bytes())["findings"]
    assert read_findings("out.ipynb")["findings"][0]["rows"][0] == ours[0]["rows"][0]
    assert "their second letter" in ours[0]["text"]
    write("b.yaml", "seed: five")
    assert "In b.yaml, check seed" in poople("calendar", *files).err
    assert "In b.yaml, check seed" in poople("calendar", *files[2:], *files[:2]).err


def test_a_report_hands_on_a_notebooks_own_keys_and_can_be_repeated(poople, write, tmp_path):
    write_notebook(tmp_path / "own/mine.ipynb", "print(ascii([shade, days, when]))")
    mine = tmp_path / "own/mine.ipynb"
    declared = r"shade = True\ndays = 1\nwhen = None\ntarget = "
    mine.write_text(mine.read_text("utf-8").replace("target = ", declared), "utf-8")
    folders = []
    for shade in ("no", "{a: [1, 2.5]}"):
        path = write("game.yaml", f"shade: {shade}\ndays: 30\nwhen: 2027-01-04\nposition: 2")
        folders.append(
            report(tmp_path, "-f", "game.yaml", "--notebooks=own", "--only", "mine", "letters")
        )
    assert "[False, 30, '2027-01-04']" in text(folders[0], "mine") and len(set(folders)) == 2
    assert "[{'a': [1, 2.5]}, 30, " in text(folders[1], "mine")
    command = re.search(
        r"poople report (.*?) The file of settings also", index := text(folders[1], "index")
    )[1]
    assert report(tmp_path, *command.split()) == folders[1] and "position: 2" in index
    assert "their second letter" in text(folders[1], "letters")
    assert "add a line “notebooks: FOLDER”" in poople("table", "-f", path).err
    write("game.yaml", f"shade: no\nnotebooks: {mine.parent}")
    assert poople("table", "-f", path).code == 0


def test_a_key_is_an_options_name_and_a_tilde_unsets_it(poople, write):
    options = [each for command in cli.poople.commands.values() for each in command.params]
    keys = {option.opts[-1][2:].replace("-", "_") for option in options if "--" in option.opts[-1]}
    keys = keys - {"dictionary", "parameters_file"} | {"dictionaries"}
    assert {"json", "all", "target"} < keys
    for blank in ("~", ""):
        unset = write("unset.yaml", "".join(f"{key}: {blank}\n" for key in keys))
        assert poople("solve", "WARM", "-f", unset) == poople("solve", "WARM")
    flags = write("flags.yaml", "json: true\nall: true")
    assert (
        poople("solve", "WARM", "-f", flags).out == poople("solve", "WARM", "--json", "--all").out
    )
    aliased = write("alias.yaml", "avoid: &mine [WARD, WORD]\nremove: *mine")
    assert "common -WARD -WORD" in poople("solve", "WARM", "-f", aliased).out


LAUGHS = "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9 * bool(n)}1]\n" for n in range(15))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("word\n" * 20_001, "over the limit of 100 KB"),
        ("avoid: " + "[" * 5000, "nested too deeply"),
        ("word: " + "[" * 50 + "]" * 50, "nested too deeply"),
        ("word: &a [*a]", "nested too deeply"),
        (LAUGHS, "repeats an alias too often"),
        ("? &a [*a]\n: 1", "a setting on each line"),
        ("word: !!python/name:os.system", "must give word plain text"),
        ("word: !!set {a}", "must give word plain text"),
    ],
    ids=range(8),
)
def test_a_file_past_the_limits_is_refused(poople, write, content, cause):
    result = poople("report", "-f", write("game.yaml", content))
    assert result.code == 1 and "game.yaml" in result.err and cause in result.err


@pytest.mark.parametrize("depth", [400, 600, 900, 5000])
@pytest.mark.parametrize("name", ["days.json", "days.js"])
def test_a_deeply_nested_calendar_gets_a_message(poople, write, name, depth):
    for opening, closing in [('{"a":', "}"), ("[", "]")]:
        path = write(name, f'{opening * depth}"cold"{closing * depth}')
        result = poople("daily", "-d", "common", "--calendar", path)
        assert result.code == 1 and name in result.err


def test_no_file_is_found_unasked(poople, write, monkeypatch):
    monkeypatch.chdir(write("game.yaml", GAME).parent)
    assert "to POOP" in poople("table").err


@pytest.mark.parametrize("path", [r"C:\Users\words.txt", r"lists\words.txt", r"lists\new.txt"])
def test_a_windows_path_needs_single_quotes(poople, write, monkeypatch, path):
    monkeypatch.chdir(write("game.yaml", f'dictionaries: "{path}"').parent)
    assert "Put a Windows path in single quotes" in poople("table", "-f", "game.yaml").err
    write("game.yaml", f"dictionaries: '{path}'")
    assert path in poople("table", "-f", "game.yaml").err
