"""A figure that tied rows share is never read as their total, and no claim rests on the target."""

from pathlib import Path

import pytest
from cells import run_cells

TIES = Path(__file__).parent / "cases/all-ties.txt"


@pytest.mark.parametrize(
    ("name", "more", "claim"),
    [
        (
            "letters",
            {},
            "3.00 for the 54 with B or C, and 2.00 for the 27",
        ),
        (
            "hubs",
            {},
            "4 more: from a random start word, a shortest ladder goes through each one 12%",
        ),
        ("hubs", {}, "and 4 more are each on a shortest ladder from a random start word 12% of"),
        ("hubs", {"betweenness": True}, "have the highest betweenness: 1.7% each."),
    ],
)
def test_on_a_list_where_nearly_everything_ties(name, more, claim):
    assert claim in run_cells(name, dictionaries=TIES, target="AAAA", **more).text


def test_ties_between_cuts_additions_and_changes(write):
    def page(name, *lists):
        files = [write(f"{n}.txt", "\n".join(words.split())) for n, words in enumerate(lists)]
        return run_cells(name, dictionaries=files, target="AAA").text

    assert "removing any one of AAB and CAA would leave 1 other" in page(
        "hubs", "AAA AAB ABB CAA CCA"
    )
    long_way = "AAA AAC ACC BCC BBC BBB BBA"
    text = page("compare", long_way, f"{long_way} ABA BAA")
    assert "Adding ABA or BAA to 0.txt would save the most moves. Each one would lower" in text
    text = page("compare", "AAA AAC ACC BCC BBC BBD BBE", "AAA BAA BBA BBC BBD BBE")
    assert "par changes most for BBD and BBE: by 2 moves each." in text


def test_the_commonest_pars_of_the_guides_calendar(poople, write):
    options = ["-d", "common", "--target=COLD", "--par=3-6", "--days=40", "--start=2999-01-01"]
    path = write("days.csv", poople("calendar", *options).out)
    page = run_cells("daily", dictionaries="common", target="COLD", calendar=path, spoilers=True)
    assert "common pars are 3, 4, 5 and 6. Each is the par of 10 of the 40 daily" in page.text
    assert "The game has not started yet." in page.text and "The puzzle for" not in page.text


def test_the_game_dropped_its_words_for_poop_alone(real):
    assert "The game dropped 351 words" in run_cells("unreachable").sentences[0]
    headline = run_cells("unreachable", target="COLD").sentences[0]
    assert "dropped" not in headline and "In poople-full, 351 of the 2,749 words cannot" in headline


def test_the_most_useful_change_leads_and_every_unknown_last_step_has_a_star(real):
    assert "Yes: removing POME, " in run_cells("fair").text
    assert "one move from POOP words BOOP* " in run_cells("learn").text
