"""The programs in the manual run, and so do those of the first release's manual."""

import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from conftest import debian_list
from oracles import naive_graph

from poople_analysis import Page, Study, load_dictionary, read_findings
from poople_analysis.analysis.puzzles import Puzzles
from poople_analysis.cli.lab import prepare
from poople_analysis.play import daily

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CONTRIBUTING = ROOT / "docs/contributing.md"
FIRST_PAGE = """
dictionaries, target = None, "POOP"
from poople_analysis import Page, Study
from poople_analysis.ranking import ranked
study = Study(dictionaries, target)
page = Page(study.dictionaries, study.note)
routes = ranked(study.each(lambda pars: pars.to_frame()[["word", "routes"]]), "routes")
page.finding(f"In `{study.baseline.name}`, no word has more routes than {routes['word'][0]}.")
page.table(routes, "routes", "Words by routes", top=20)
"""


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text("utf-8"))


def test_the_python_examples(tmp_path, monkeypatch, capsys, real):
    monkeypatch.chdir(tmp_path)
    prepare(tmp_path)  # as `poople lab` does
    programs = [block for page in PAGES if page != CONTRIBUTING for block in blocks(page, "python")]
    for program in [*programs, "".join(blocks(CONTRIBUTING, "python")), FIRST_PAGE]:
        exec(program, {})
    plt.close("all")
    shown = capsys.readouterr().out
    assert "In poople, WING has the most routes" in shown and "more routes than WING" in shown
    assert {"pars.png", "words.graphml"} < {path.name for path in tmp_path.iterdir()}
    for name, target in product(["common", "large"], ["POOP", "STONE"]):  # the sweep's rows
        word, degree = max(
            naive_graph(load_dictionary(name, len(target))).degree, key=lambda e: e[1]
        )
        assert re.search(rf"{name} +{target} +{word} +{degree}\n", shown)
        assert target == "STONE" or re.search(rf"{name} +{word} +{degree}\n", shown)


GUIDE = ROOT / "docs/own-game.md"


def commands_of(page):
    return [
        shlex.split(line)
        for line in re.findall(r"(?m)^poople ([^#\n]*)", "".join(blocks(page, "sh")))
    ]


def follow(poople, line):
    """Run a command of the manual, and make the change by hand that the guide then asks for."""
    result = poople(*line)
    if "game-2.csv" in line:
        settings = Path("game.yaml")
        settings.write_text(settings.read_text("utf-8").replace("game.csv", "game-2.csv"), "utf-8")
    return result


def test_the_commands_one_page_after_another(poople, write, tmp_path, monkeypatch, real, today):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("builtins.input", lambda _: "ggggg")
    write("words.txt", "\n".join(load_dictionary("common"))), write("german.txt", "Haus\nMaus\n")
    write("game.yaml", "".join(blocks(GUIDE, "yaml")))
    told = ""
    for page in (ROOT / "README.md", ROOT / "docs/commands.md", GUIDE):
        lines = commands_of(page)
        assert len(lines) > 5
        with monkeypatch.context() as patch:
            if page != GUIDE:  # other tests run such reports, so these are only planned
                patch.setattr("poople_analysis.report.runner.run_report", lambda *_: [])
            for line in lines:
                result = follow(poople, line)
                told += result.err
                assert result.code == 0 and (result.out or {"fetch", "--out"} & {*line}), (
                    line,
                    result.err,
                )
    game, days = (pd.read_csv(f, keep_default_na=False) for f in ("game-2.csv", "days.csv"))
    assert "MOLT" in Path("game.csv").read_text("utf-8") and "--force" not in GUIDE.read_text(
        "utf-8"
    )
    assert {"CAFE", "TECH", "YEET"} <= set(game["word"]) and len(days) == 730
    assert not days["ladder"].str.contains("BILL|MARK").any() and set(days["par"][365:]) <= {
        *range(3, 8)
    }
    coming = days[days["date"] > str(daily.day_at())].merge(game, on="word")
    assert len(coming) and (coming["par_x"].astype(str) == coming["par_y"].astype(str)).all()
    unfair = coming[coming["par_x"].astype(str) != coming["fair_par"].astype(str)]
    assert all(f"{day.word} ({day.date})" in told for day in unfair.itertuples())


@pytest.mark.parametrize(("page", "folder"), [("README.md", "."), ("docs/python.md", "notebooks")])
def test_a_papermill_line_finds_its_file_and_leaves_no_stray(tmp_path, write, page, folder):
    shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")
    write(".gitignore", (ROOT / ".gitignore").read_bytes()), write("reports/README.md", "")
    write("words.txt", "poop\nloop\nlook\n")
    subprocess.run("git init --quiet && git add .", shell=True, cwd=tmp_path, check=True)
    *first, line = re.findall(r"(?m)^(?:mkdir|papermill) .*", (ROOT / page).read_text("utf-8"))
    for words in [*map(shlex.split, first), [sys.executable, "-m", *shlex.split(line)]]:
        subprocess.run(words, cwd=tmp_path / folder, check=True)
    saved = tmp_path / folder / shlex.split(line)[2]
    assert read_findings(saved)["dictionaries"][0] in ("words.txt", "common")
    strays = ["git", "ls-files", "--others", "--exclude-standard"]
    assert not subprocess.check_output(strays, cwd=tmp_path) and saved.parent.name != "notebooks"


def test_the_guide_to_a_game_of_ones_own_in_german(poople, write, tmp_path, monkeypatch, german):
    monkeypatch.chdir(tmp_path)
    settings = "".join(blocks(GUIDE, "yaml")).replace("known: core", "usage: de")
    write("game.yaml", settings.replace("COLD", "HAUS"))
    swaps = {"common": str(german), "YEET": "YOLO", "MOLT": "LAIB"}
    for line in commands_of(GUIDE):
        result = follow(poople, [swaps.get(word, word) for word in line])
        assert result.code == 0, (line, result.err)
    game = pd.read_csv("game-2.csv", keep_default_na=False, na_values="").dropna(subset="par")
    assert game["fair_par"].notna().mean() > 0.8 and {"LAUS", "LAIB"} & set(game["word"]) == {
        "LAUS"
    }
    assert len(pd.read_csv("days.csv")) == 730


def test_the_guides_settings_hold_no_seed():
    assert "seed" not in "".join(blocks(GUIDE, "yaml")) and blocks(GUIDE, "yaml")


def test_the_guides_setting_keeps_dutch_names_out(poople, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dutch, names = debian_list("dutch"), []
    small = {word.upper() for word in dutch.read_text("utf-8").split() if word.islower()}
    settings = "".join(blocks(GUIDE, "yaml")).replace("known: core", "usage: nl")
    (advice,) = re.findall(r"add `(lowercase_only.*?)`", GUIDE.read_text("utf-8"))
    for more in ("", advice):
        write("game.yaml", settings.replace("COLD", "BOOT").replace("par: 3-7", more))
        table, launch = commands_of(GUIDE)[1:3]
        poople(*" ".join(table).replace("common --add CAFE TECH", str(dutch)).split(), "--force")
        assert poople(*launch, "--force").code == 0
        names.append(set(pd.read_csv("days.csv", keep_default_na=False)["word"]) - small)
    assert len(names[0]) > 30 and not names[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        headings = re.findall(
            r"(?m)^#+ (.*)", (page.parent / (file or page.name)).read_text("utf-8")
        )
        assert not anchor or anchor in [each.lower().replace(" ", "-") for each in headings]


def test_every_name_in_the_manuals_tables_is_there():
    study = Study("common")
    owners = {"study": study, "words": study.dictionaries[0], "pars": study.baseline}
    owners |= {"graph": study.baseline.graph, "page": Page(study), "puzzles": Puzzles(study)}
    manual = "".join(
        (ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("python", "contributing")
    )
    names = re.findall(r"(?m)^\| `(\w+)\.(\w+)[(`]", manual)
    assert len(names) > 50
    for owner, name in (each for each in names if each[1] != "py"):
        modules = (f"poople_analysis.{part}{owner}" for part in ("", "analysis."))
        homes = [owners.get(owner), *(import_module(each) for each in modules if find_spec(each))]
        assert any(hasattr(home, name) for home in homes if home), f"{owner}.{name}"
