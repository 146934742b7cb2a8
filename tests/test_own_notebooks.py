"""A notebook of one's own studies the same words as the rest of its report, or says so."""

import json
import re
import shutil
from pathlib import Path

import networkx as nx
import pytest
from conftest import debian_list
from oracles import naive_graph
from reporting import plan, start, text, write_notebook

from poople_analysis.resources import NOTEBOOKS

MANUAL = (Path(__file__).parent.parent / "docs/contributing.md").read_text("utf-8")
PARAMETERS, CODE = re.findall(r"(?s)```python\n(.*?)```", MANUAL)


def run(folder, *options):
    process = start(folder, "report", "--notebooks=own", "--out=out", *options)
    told = process.communicate()[1]
    assert process.returncode == 0, told
    return told


def most_routes(words):
    routes = {"POOP": 1}
    for word, parents in list(nx.predecessor(naive_graph(words), "POOP").items())[1:]:
        routes[word] = sum(routes[parent] for parent in parents)
    return max(routes.values())


def test_the_manuals_notebook_takes_every_setting(tmp_path, write):
    entries = debian_list("american-english").read_text("utf-8").split()
    entries = [entry for entry in entries if re.fullmatch("[A-Za-z]{4}", entry)]
    write("a.csv", "mine,other\n" + "".join(f"{each},{each[::-1]}\n" for each in entries))
    write_notebook(tmp_path / "own/routes.ipynb", CODE, parameters=PARAMETERS)
    reading = ["-d", "a.csv", "--column=mine", "--lowercase-only", "--known=core", "--avoid=BILL"]
    told = run(tmp_path, *reading, "--add=POOS", "--remove=POOL", "--only=routes")
    (finding,) = json.loads((tmp_path / "out/findings.json").read_bytes())["findings"]
    found = {row["dictionary"]: row["routes"] for row in finding["rows"]}
    words = {each.upper() for each in entries if each.islower()}
    assert found["a.csv"] == most_routes(words) != most_routes({*map(str.upper, entries)})
    assert found["a.csv +POOS -POOL"] == most_routes(words ^ {"POOS", "POOL"})
    assert "takes dictionaries" not in told


@pytest.mark.parametrize(
    "parameters", ["dictionaries = None\ntarget = 'POOP'", "dictionaries, target = None, 'POOP'"]
)
def test_a_setting_that_a_notebook_lacks_is_named_until_it_is_added(tmp_path, parameters):
    options = ["-d", "core", "--add=POOS", "--known=core", "--only", "mine", "letters"]
    write_notebook(mine := tmp_path / "own/mine.ipynb", "dictionaries", parameters=parameters)
    shutil.copy(NOTEBOOKS / "03_letters.ipynb", mine.parent)
    warning = "mine.ipynb takes dictionaries, but not this run's add and known."
    told = run(tmp_path, *options)
    assert warning in told and warning in text(tmp_path / "out", "mine")
    assert "['core', 'common']" in text(tmp_path / "out", "mine")
    assert "letters" not in told and "takes dictionaries" not in text(tmp_path / "out", "letters")
    write_notebook(mine, parameters=f"{parameters}\nadd = []\nknown = None")
    assert "takes dictionaries" not in run(tmp_path, *options) + text(tmp_path / "out", "mine")


@pytest.mark.parametrize(
    "option",
    [
        "--target=COLD",
        "--add=POOS",
        "--remove=POMP",
        "--column=1",
        "--lowercase-only",
        "--known=core",
        "--usage=en",
        "--avoid=BILL",
    ],
)
def test_each_setting_of_the_list_is_looked_for_only_when_it_is_given(option):
    setting = option[2:].partition("=")[0].replace("-", "_")
    assert plan("-d", "common", option).list_settings == ["dictionaries", setting]
    assert plan("-d", "common", "--target=poop").list_settings == ["dictionaries"]


def test_a_notebook_with_no_target_is_named_until_it_has_one(tmp_path):
    options, mine = ["-d", "core", "--target=COLD", "--only=mine"], tmp_path / "own/mine.ipynb"
    write_notebook(mine, "dictionaries", parameters="dictionaries = None")
    warning = "mine.ipynb takes dictionaries, but not this run's target."
    assert warning in run(tmp_path, *options) and warning in text(tmp_path / "out", "mine")
    write_notebook(mine, "target", parameters="dictionaries = None\ntarget = 'POOP'")
    assert "takes dictionaries" not in run(tmp_path, *options)
    assert "'COLD'" in text(tmp_path / "out", "mine")


def test_a_cell_that_was_never_tagged_is_named_until_it_is(tmp_path):
    write_notebook(path := tmp_path / "own/routes.ipynb", CODE, parameters=PARAMETERS)
    tagged, options = path.read_text("utf-8"), ["-d", "core", "--only=routes"]
    path.write_text(tagged.replace('"parameters"', ""), "utf-8")
    assert "the tag “parameters”" in run(tmp_path, *options)
    assert "the tag “parameters”" in text(tmp_path / "out", "routes")
    path.write_text(tagged, "utf-8")
    assert "the tag" not in run(tmp_path, *options)
    assert "In core, " in text(tmp_path / "out", "routes")
