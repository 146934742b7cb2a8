"""The edit page says just what its commands do to a calendar."""

import csv
import re
import shlex

import pytest
from cells import run_cells
from samples import workbook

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
    ("removed", "seed"), [("COLS", 4), ("HELD", 0), ("DORK", 1), ("CORD", None)]
)
def test_each_command_changes_the_days_that_the_page_says(poople, days, removed, seed):
    before, saved = rows(days), days.read_bytes()
    page = run_cells("edit", **SETTINGS, calendar=days, remove=removed, spoilers=True, seed=seed)
    paragraphs = "\n".join(each["text/plain"] for each in page.outputs if each["kind"] == "text")
    promises = re.findall(r"\npoople (calendar .*)\n((?:It .*\n)+)", paragraphs)
    assert len(promises) == 2 and "come has to change" not in page.text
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
            if seed is None and old["word"] != new["word"]:
                assert row["new_word"] == row["new_ladder"] == "dealt at random"
                continue
            assert (row["new_word"] or old["word"]) == new["word"]
            is_kept = new["ladder"] == old["ladder"]
            assert row["new_ladder"] == ("unchanged" if is_kept else new["ladder"] or "erased")
    (words, others), (strictly, _) = replaced
    assert re.search(
        rf"to come, {words} days? must get a new start word and {others} days? must have some "
        rf"cells corrected. "
        rf"The calendar would still have {strictly - words} weak puzzles?\..* do not run both",
        page.text,
    )
    assert "come has to change" in run_cells("edit", **SETTINGS, calendar=days, remove=removed).text


def test_the_warning_comes_first_and_blanking_a_word_spares_the_other_picks(poople, write, today):
    path = write("days.csv", "date,word\n2027-12-24,WARM\n2027-12-25,YULE\n2027-12-26,TACO\n")

    def page():
        shown = run_cells("edit", **SETTINGS, calendar=path, remove="MOLT")
        return [each["text/plain"] for each in shown.outputs]

    for told in (" ".join(page()), poople(*GAME, "--extend", path, "--days=0").err):
        assert told.index("blank its word") < told.index("picked by hand") < told.index("--strict")
    path.write_text(path.read_text("utf-8").replace("TACO", ""), "utf-8")
    command = next(line for line in page() if line.startswith("poople calendar"))
    assert poople(*shlex.split(command)[1:]).code == 0
    *kept, dealt = (row["word"] for row in rows(path))
    assert kept == ["WARM", "YULE"] and dealt not in ("", "TACO")


def test_a_ladder_that_is_erased_is_told_from_one_that_stays(write, today):
    lines = ["2027-02-01,DOCK,4,DOCK DORK CORK CORD COLD", "2027-02-02,CARD,9,CARD CORD COLD"]
    path = write("days.csv", "\n".join(["date,word,par,ladder", *lines]))
    page = run_cells("edit", **SETTINGS, calendar=path, remove="DORK", spoilers=True)
    assert [row["new_ladder"] for row in page.tables["days"]] == ["erased", "unchanged"]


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


def commands_on(page):
    lines = (each["text/plain"] for each in page.outputs)
    return [shlex.split(line)[1:] for line in lines if line.startswith("poople ")]


def test_one_repeated_word_is_weak_and_lets_no_other_repeat(poople, write, today):
    path = write("days.csv", "date,word\n2027-02-01,WARM\n2027-02-02,BOAT\n2027-02-03,WARM\n")
    page = run_cells("edit", **SETTINGS, calendar=path, remove="BOAT")
    plain, strict, _ = commands_on(page)
    assert "--repeat" not in plain + strict and "still have 1 weak puzzle" in page.text
    assert poople(*strict).code == 0 and len({row["word"] for row in rows(path)} - {"BOAT"}) == 3


def test_words_may_repeat_once_all_are_used(poople, write, today):
    made = poople(*GAME, "--start=2027-02-01", "--days=300", "--par=6-7", "--repeat").out
    path, word = write("days.csv", made), made.splitlines()[1].split(",")[2]
    plain = commands_on(run_cells("edit", **SETTINGS, calendar=path, remove=word, par="6-7"))[0]
    assert "--repeat" in plain and poople(*plain).code == 0
    assert word not in [row["word"] for row in rows(path)]


def test_a_second_edit_is_saved_beside_the_first(poople, write, today, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    days = [
        ["date", "word"],
        ["2027-02-01", "WARM"],
        ["2027-02-02", "BOAT"],
        ["2027-02-03", "FISH"],
    ]
    settings = {"target": "COLD", "calendar": write("days.xlsx", workbook(days))}

    def follow(words, removed):
        page = run_cells("edit", dictionaries=words, **settings, remove=removed)
        mend, save = commands_on(page)
        assert poople(*mend).code == poople(*save).code == poople(*save).code == 0
        return save[-1]

    first, second = follow("common", "BOAT"), follow("common", "FISH")
    lacked = [
        {"BOAT", "FISH", "WARM"}.difference(row["word"] for row in rows(tmp_path / name))
        for name in (first, second, follow(first, "WARM"))
    ]
    assert lacked == [{"BOAT"}, {"FISH"}, {"BOAT", "WARM"}]
