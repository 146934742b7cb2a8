"""The edit page says just what its commands do to a calendar."""

import csv
import re
import shlex

import pytest
from cells import run_cells

from poople_analysis import Study
from poople_analysis.analysis import repairs
from poople_analysis.analysis.puzzles import Puzzles

GAME = ["calendar", "-d", "common", "--target=COLD", "--avoid=HELL"]
SETTINGS = {"dictionaries": "common", "target": "COLD", "avoid": ["HELL"]}
NOUNS = {"par": "par", "routes": "shortest ladders", "ladder": "ladder", "number": "number"}


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


@pytest.fixture
def days(poople, write, today):
    made = poople(*GAME, "--start=2026-12-01", "--days=700", "--par=3-7").out
    return write("days.csv", made + "9,2028-11-01,YULE,,,\n,2028-11-02,,,,\n")


@pytest.mark.parametrize(
    ("removed", "seed"), [("COLS", 4), ("HELD", 0), ("DORK", None), ("CORD", None)]
)
def test_each_command_changes_the_days_that_the_page_says(poople, days, removed, seed):
    before, saved = rows(days), days.read_bytes()
    page = run_cells("edit", **SETTINGS, calendar=days, remove=removed, spoilers=True, seed=seed)
    paragraphs = "\n".join(each["text/plain"] for each in page.outputs if each["kind"] == "text")
    promises = re.findall(r"run poople (calendar .*)\.\n((?:(?:It|The start) .*\n)+)", paragraphs)
    assert len(promises) == 2 and "nothing to mend" not in page.text
    replaced = []
    for (command, promise), table in zip(promises, ["days", "strict-days"], strict=True):
        days.write_bytes(saved)
        told = poople(*shlex.split(command)).err
        changed = [(old, new) for old, new in zip(before, rows(days), strict=True) if old != new]
        kept = [(old, new) for old, new in changed if old["word"] == new["word"]]
        replaced.append((len(changed) - len(kept), len(kept)))
        assert f"changes {len(changed)} days." in promise
        assert f"a new start word to {replaced[-1][0]} day" in promise
        causes = re.findall(r"which (.*)\.", told) + re.findall(r"word was (blank)", told)
        for cause in set(causes):
            assert re.search(rf"\b{causes.count(cause)} whose word (is )?{cause}", promise)
        for cell, noun in NOUNS.items():
            number = sum(old[cell] != new[cell] != "" for old, new in kept)
            assert sum(map(int, re.findall(rf"{noun} to (\d+) day", promise))) == number
        erased = sum(old["ladder"] != new["ladder"] == "" for old, new in kept)
        assert sum(map(int, re.findall(r"blank on (\d+) day", promise))) == erased
        for row, (old, new) in zip(page.tables[table], changed, strict=True):
            assert (row["date"], row["word"]) == (old["date"], old["word"]) and row["why"]
            assert (row["new_word"] or old["word"]) == new["word"]
            is_kept = new["ladder"] == old["ladder"]
            assert row["new_ladder"] == ("unchanged" if is_kept else new["ladder"] or "erased")
    (words, others), (strictly, _) = replaced
    assert re.search(
        rf"to come, {words} days? must get a new start word and {others} days? must have some "
        rf"cells corrected. "
        rf"You can also replace {strictly - words} weak puzzle",
        page.text,
    )
    assert "nothing to mend" in run_cells("edit", **SETTINGS, calendar=days, remove=removed).text


def test_days_to_come_are_listed_only_with_spoilers(days):
    page = run_cells("edit", **SETTINGS, calendar=days, remove="CORD")
    assert "days" not in page.tables and "make this report with" in page.text
    assert not re.search(r"2028-\d\d", page.html + str(page.values))


def test_with_too_few_words_a_smaller_edit_helps(poople, write, today):
    words = write("a.txt", "cold\ncord\ncard\ncare\nbold\nbolt\nbelt\nword\nward\nwarm\n")
    path = write("days.csv", "date,word\n2027-02-01,care\n2027-02-02,belt\n2027-02-03,word\n")
    settings = {"dictionaries": words, "target": "COLD", "known": words, "calendar": path}
    page = run_cells("edit", **settings, remove=["CORD", "BOLD"])
    assert "Make a smaller edit" in page.text and "poople calendar" not in page.text
    assert "poople calendar" in run_cells("edit", **settings, remove="CARE").text


def test_copies_of_the_released_notebook_have_what_they_call(days):
    study = Study(**SETTINGS, remove="CORD")
    puzzles, tables = Puzzles(study, days), (study.baseline, study.edited)
    coming = [row for row in rows(days) if row["date"] > "2027-01-01"]
    assert repairs.harms(puzzles.file, *tables).sum()["impossible"] == 1
    assert puzzles.stale_ladders(*tables) == sum("CORD" in row["ladder"] for row in coming)
