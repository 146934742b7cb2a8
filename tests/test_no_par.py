"""A day that cannot be played is never counted as though it had a par."""

import re

import pytest
from cells import run_cells
from oracles import naive_pars

from poople_analysis import load_dictionary

COMMON = set(load_dictionary("common"))
PARS = naive_pars(COMMON, "COLD")


@pytest.fixture
def page(write, today):
    """`common` lacks BOLO, and has no ladder from ALSO. The other list has BOLO, but not FISH."""
    words = ["MILK", "BOLO", "FISH", "ALSO", "WARM", "BOAT"]
    lines = (f"2026-12-{day:02},{word}" for day, word in enumerate(words, 1))
    path = write("days.csv", "\n".join(["date,word", *lines]))
    other = write("other.txt", "\n".join(COMMON ^ {"BOLO", "FISH"}))
    assert set(words) - set(PARS) == {"BOLO", "ALSO"} and "ALSO" in COMMON

    def run(name, is_alone=True, **more):
        lists = ["common"] if is_alone else ["common", other]
        return run_cells(name, dictionaries=lists, target="COLD", calendar=path, **more)

    return run


def test_the_daily_page_blames_the_list_that_lacks_the_word(page):
    shown = page("daily", is_alone=False)
    assert [each["text/plain"].partition(". ")[0] for each in shown.findings] == [
        "In common, 2 daily puzzles cannot be played",
        "With the other.txt word list, 1 puzzle would be impossible and 1 puzzle would become "
        "possible",
    ]
    counts = {row["outcome"]: int(row["puzzles"]) for row in shown.tables["outcomes"]}
    assert counts == {"shorter": 0, "same": 3, "longer": 0, "impossible": 1, "possible": 1}
    assert "would be impossible" not in page("daily").text
    assert "A dash means that the puzzle cannot be played in common." in shown.text


def test_adding_a_days_word_makes_its_puzzle_possible(page, write):
    known = write("known.txt", "\n".join(COMMON - {"BOLD"}))  # the only step from BOLO to COLD
    shown = page("edit", add="BOLO")
    assert shown.sentences[0].startswith("The edit, adding BOLO, would make 1 puzzle possible.")
    assert "The edit would make 1 puzzle possible." in shown.text
    assert "newly possible puzzle" not in shown.text
    assert (
        "1 newly possible puzzle, which would be unfair."
        in page("edit", add="BOLO", known=known).text
    )
    assert "does not help 1 puzzle that cannot be played now." in shown.text
    (row,) = shown.tables["puzzles"]
    assert (row["word"], row["old_par"], row["new_par"]) == ("BOLO", "", "2")
    swap = page("edit", add="BOLO", remove="FISH").text
    assert "The edit would make 1 puzzle impossible and make 1 puzzle possible." in swap
    assert "A dash under old par means" in swap and "A dash under new par means" in swap


def test_the_edits_finding_counts_a_newly_possible_puzzle_that_is_unfair(page, write):
    known = write("known.txt", "\n".join(COMMON - {"BOLD"}))
    finding = page("edit", add="BOLO", known=known).sentences[0]  # all that the index shows
    assert finding.endswith(". That leaves out 1 newly possible puzzle, which would be unfair.")


def test_removing_a_word_with_no_ladder_spoils_no_puzzle(page):
    shown = page("edit", remove="ALSO")
    assert "No daily puzzle's par would change." in shown.text and "puzzles" not in shown.tables
    assert "does not help 2 puzzles that cannot be played now." in shown.text
    both = page("edit", remove=["ALSO", "FISH"]).text
    assert "The edit would make 1 puzzle impossible." in both


def test_the_fair_page_says_what_it_leaves_out(page):
    shown = page("fair").text
    assert "4 playable daily puzzles" in shown
    assert "We leave out 2 puzzles that cannot be played in common." in shown


def test_before_launch_a_public_fair_page_does_not_ask_for_the_calendar(page):
    shown = page("fair", public=True, as_of="2026-11-01").text
    assert "The game has not started" in shown and "Give yours" not in shown


def test_with_no_playable_day_the_fair_page_gives_no_verdict_on_them(page):
    shown = page("fair", remove=["MILK", "FISH", "WARM", "BOAT"]).text
    assert "There are no daily puzzles to rank." in shown and "We leave out 6 puzzles" in shown
    assert "None of the daily" not in shown and "A possible puzzle is" in shown


def test_a_calendar_with_no_playable_day_and_no_pars_has_a_way_out(poople, write, today):
    text = "date,word\n2027-02-01,YEET\n2027-02-02,ALSO\n2027-02-03,ZOUK\n"
    extend = ["calendar", "-d", "common", "--target=COLD", "--days=0", "--extend"]
    assert "blank the words that cannot be played" in poople(*extend, write("a.csv", text)).err
    dealt = poople(*extend, write("a.csv", re.sub("[A-Z]{4}", "", text))).out
    assert len(PARS.keys() & re.findall("[A-Z]{4}", dealt)) == 3
