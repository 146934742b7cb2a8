"""Without its seed, nobody can deal a designer's calendar again."""

import re
import secrets
import zlib
from collections import Counter
from datetime import date

import pytest
from cells import run_cells
from reporting import plan

from poople_analysis import Study
from poople_analysis.analysis.calendar import make_calendar

GAME = ["calendar", "-d", "common", "--target=COLD"]


@pytest.fixture(autouse=True)
def real_draws(isolated, today, monkeypatch):
    monkeypatch.setattr("poople_analysis.calendars.dealing.secrets", secrets)


@pytest.mark.parametrize("kind", ["new", "longer", "blank", "repair"])
def test_a_deal_with_no_seed_is_random_and_can_be_repeated_as_stderr_says(
    poople, write, today, kind
):
    blank = "".join(f"2027-02-{day:02},\n" for day in range(1, 21))
    path = write("days.csv", f"date,word\n2026-12-31,WARM\n{blank}2027-02-21,LOVE\n")
    options = {"new": [], "longer": ["--extend", path], "blank": ["--extend", path, "--days=0"]}
    full = write("full.csv", poople(*GAME, "--start=2027-02-01", "--seed=1").out)
    options["repair"] = ["--extend", full, "--days=0", "--par=5-6", "--strict"]
    first, second = (poople(*GAME, *options[kind]) for _ in range(2))
    advice = re.search(r"add it to the command: (.*)", first.err)[1].split()
    assert first.out != second.out and len(advice[-1]) > 18
    if kind == "new":
        today(2027, 1, 5)
    again = poople(*GAME, *options[kind], *advice)
    assert again.out == first.out and "--seed" not in again.err


def test_seed_0_gives_the_calendar_of_version_0_7(poople):
    made = poople(*GAME, "--start=2027-01-04", "--seed=0").out
    assert zlib.crc32(made.encode()) == 2797436416
    assert "--seed" in plan("--seed=0").command
    assert plan("--seed=0").checksum != plan().checksum


def test_make_calendar_is_random_only_without_a_seed():
    def deal(**seed):
        return [*make_calendar(Study("common").baseline, date(2027, 1, 4), 30, **seed)["word"]]

    assert deal() != deal() and deal(seed=0) == deal(seed=0)


def test_a_few_more_days_favour_no_word(poople, write):
    path = write("days.csv", poople(*GAME, "--start=2027-01-04", "--days=10", "--seed=0").out)
    longer = (poople(*GAME, "--extend", path, "--days=3", f"--seed={n}").out for n in range(30))
    assert max(Counter(days.splitlines()[11] for days in longer).values()) <= 5


@pytest.mark.parametrize("spoilers", [True, False])
def test_the_edit_page_lists_no_word_that_will_be_dealt_at_random(write, spoilers):
    path = write("days.csv", "date,word\n2027-02-01,MILK\n2027-02-02,BOAT\n2027-02-03,FISH\n")
    settings = {"dictionaries": "common", "target": "COLD", "remove": "BOAT", "calendar": path}
    page, again = (run_cells("edit", **settings, spoilers=spoilers) for _ in range(2))
    assert "the new words will be dealt at random" in page.text and page.html == again.html
    assert [day["new_word"] for day in page.tables.get("days", [])] == [
        "dealt at random"
    ] * spoilers
    seeded = run_cells("edit", **settings, spoilers=True, seed=7)
    assert "at random" not in seeded.text and len(seeded.tables["days"][0]["new_word"]) == 4
