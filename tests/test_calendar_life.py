"""A calendar after its launch: notes, blanks, played days and running out of words."""

import csv
import json
import re
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest
from cells import run_cells
from conftest import debian_list
from oracles import naive_graph, naive_pars

from poople_analysis import load_dictionary

CASES = Path(__file__).parent / "cases"
GAME = ["-d", "common", "--target", "COLD", "--known", "core"]


def rows(table):
    return list(csv.DictReader(table.splitlines()))


@pytest.mark.parametrize(
    "note",
    ["hard card trick: ", "lamp damp: ", "duck luck: ", "COLD, bold: ", "ask Mike, like me: "],
)
def test_a_note_before_a_ladder_is_no_part_of_it(poople, write, note):
    text = (CASES / "calendar-note-before-ladder.csv").read_text("utf-8").replace("2030", "2930")
    text = re.sub(r'"?(hard card trick|ask Mike, like last time): (.*COLD)"?', rf'"{note}\2"', text)
    path = write("days.csv", text)
    assert poople("calendar", *GAME, "--extend", path, "--days=0").out == text
    mended = rows(poople("calendar", *GAME, "--extend", path, "--days=0", "--remove=CAMP").out)
    assert text.count(note) == 2 and mended[1]["ladder"] == f"{note}DUCK DOCK DORK CORK CORD COLD"
    assert mended[0]["ladder"].startswith(f"{note}LAMP ") and "CAMP" not in mended[0]["ladder"]


@pytest.mark.parametrize("cut", ["", " ... ask Ann"])
def test_an_unfinished_ladder_is_named_and_kept(poople, write, today, cut):
    text = (CASES / "calendar-unfinished-ladder.csv").read_text("utf-8").replace(cut, "")
    result = poople("calendar", *GAME, "--extend", write("days.csv", text), "--days=0")
    assert result.out == text and "an unfinished ladder in row 2 (DUCK)" in result.err


def test_a_ladder_that_runs_past_the_target_is_wrong_and_not_unfinished(poople, write, today):
    text = "date,word,ladder\n2027-02-01,CARD,CARD CORD COLD BOLD\n2027-02-02,MOLT,MOLT COLT COLD\n"
    result = poople("calendar", *GAME, "--extend", write("days.csv", text), "--days=0")
    assert result.out == text.replace(" BOLD", "") and "unfinished" not in result.err


def test_blank_cells_are_filled_or_named(poople, write, today):
    path = write("days.csv", "date,word,par,ladder\n2026-12-31,CARD,,\n2027-01-05,GOAT,,\n")
    result = poople("calendar", *GAME, "--extend", path, "--days=0")
    assert result.out.endswith("CARD,,\n2027-01-05,GOAT,3,GOAT COAT COLT COLD\n")
    assert "blank cells of GOAT (2027-01-05)" in result.err and "started: CARD" in result.err


def test_a_played_day_keeps_its_par(poople, write, today):
    path = write(
        "days.csv", "date,word,par\n2026-12-30,WOLD,1\n2026-12-31,CARD,7\n2027-01-05,GOAT,3"
    )
    for number, figures in [(1, (1, None)), (2, (7, 2))]:
        day = json.loads(
            poople("daily", *GAME, "--calendar", path, f"--number={number}", "--json").out
        )
        assert (day["par"], day["par_now"]) == figures
    page = run_cells("daily", dictionaries="common", target="COLD", calendar=path)
    assert "its par in common is 2. On the day, its par was 7." in page.text
    assert "word par on the day par now date number CARD 7 2 " in page.text
    assert "another par than" not in page.text


@pytest.mark.parametrize(("day", "has_started"), [("2027-01-01", True), ("2027-01-02", False)])
def test_todays_puzzle_has_started_and_tomorrows_has_not(poople, write, today, day, has_started):
    path = write("days.csv", f"date,word,par,ladder\n{day},CARD,2,CARD CORD COLD\n")
    settings = {"dictionaries": "common", "target": "COLD", "calendar": path, "remove": "CORD"}
    edit, daily = run_cells("edit", **settings), run_cells("daily", **settings)
    assert ("come has to change" in edit.text) == has_started == (day in daily.text)
    assert ("We hide 1 future puzzle" in edit.text) != has_started
    game, now = (
        [*GAME, "--remove=CORD"],
        naive_pars(set(load_dictionary("common")) - {"CORD"}, "COLD"),
    )
    told = json.loads(
        poople("daily", *game, "--calendar", path, f"--at={day}", "--spoilers", "--json").out
    )
    assert (told["par"], told.get("par_now")) == (
        (2, now["CARD"]) if has_started else (now["CARD"], None)
    )
    extended = poople("calendar", *game, "--extend", path, "--days=0").out
    assert (extended == path.read_text("utf-8")) == has_started


def test_pars_that_fit_the_edited_list_are_no_fault(poople, write, today):
    path = write("days.csv", poople("calendar", *GAME, "--remove=CORD", "--start=2027-02-01").out)
    settings = {"dictionaries": "common", "target": "COLD", "calendar": path}
    old, new = (naive_pars(set(load_dictionary("common")) - s, "COLD") for s in ({""}, {"CORD"}))
    changed = sum(old[row["word"]] != new[row["word"]] for row in rows(path.read_text("utf-8")))
    assert (
        f"For {changed} future puzzles, the calendar gives" in run_cells("daily", **settings).text
    )
    assert "another par" not in run_cells("daily", **settings, remove="CORD").text


def test_an_example_edit_offers_no_command_that_writes(poople, write):
    path = write("days.csv", poople("calendar", *GAME, "--start=2999-01-01").out)
    assert (
        "--extend"
        not in run_cells("edit", dictionaries="common", target="COLD", calendar=path).text
    )


@pytest.mark.parametrize(("first", "more"), [(365, 365), (365, 2000), (475, 1), (900, 30)])
def test_a_german_game_outlives_its_words(poople, write, german, today, first, more):
    game = ["calendar", "-d", german, "--target=HAUS", "--usage=de"]
    made = poople(*game, "--start=2027-01-04", f"--days={first}", "--repeat").out
    extend = [*game, "--extend", write("days.csv", made), f"--days={more}"]
    assert "With --repeat" in poople(*extend).err
    result = poople(*extend, "--repeat")
    days = rows(result.out)
    words = [day["word"] for day in days]
    assert result.out.startswith(made) and len(days) == first + more and "Kept" not in result.err
    pool, last, gaps = len(set(words)), {}, []
    for place, word in enumerate(words):
        gaps += [place - last[word]] if word in last else []
        last[word] = place
    assert len(set(words[:pool])) == pool == 475 and min(gaps) > pool - 35
    assert first > pool or f"at the soonest after {min(gaps)} days" in result.err
    graph = naive_graph(words)
    assert not any(graph.has_edge(*pair) for pair in pairwise(words))
    by_weekday = [
        [int(d["par"]) for d in days if date.fromisoformat(d["date"]).weekday() == n]
        for n in (0, 6)
    ]
    assert sum(by_weekday[0]) < 0.75 * sum(by_weekday[1])


def test_the_targets_page_and_the_fair_page_count_the_same_puzzles(french):
    settings = {"dictionaries": french, "usage": "fr"}
    for target, is_poor in [("VERT", False), ("ÉTAT", True)]:
        (row,) = run_cells("fair", **settings, target=target).findings[0]["rows"]
        share, text = (
            1 - row["unfair"] / row["puzzles"],
            run_cells("targets", **settings, target=target).text,
        )
        assert (
            (share < 0.5)
            == is_poor
            == ("can be solved in par with well-known words." in text.split("A ladder is")[0])
        )
        assert not is_poor or f"Only {share:.0%} of the {row['puzzles']} possible puzzles" in text


def test_a_deal_with_names_in_it_says_how_to_leave_them_out(poople, write, german, today):
    dutch = debian_list("dutch")
    small = {word.upper() for word in dutch.read_text("utf-8").splitlines() if word.islower()}
    game = ["calendar", "-d", dutch, "--target=HUIS", "--usage=nl", "--days=100"]
    path = write("days.csv", "date,word\n2027-01-01,MUIS\n")
    for options in ([], ["--extend", path]):
        first = poople(*game, *options)
        names = {row["word"] for row in rows(first.out)} - small
        assert f"writes {len(names)} new start words with a capital: {min(names)}, " in first.err
        again = poople(*game, *options, *re.findall(r"deal again with (\S+)\.", first.err))
        assert {row["word"] for row in rows(again.out)} <= small
        assert "with a capital" not in again.err
    # In German, the option would drop the nouns, and the target with them.
    assert (
        "with a capital" not in poople("calendar", "-d", german, "--target=HAUS", "--usage=de").err
    )


def test_a_new_calendar_over_an_old_one_is_told_to_extend(poople, tmp_path, today):
    path, deal = tmp_path / "days.csv", ["calendar", *GAME, "--days=7"]
    assert poople(*deal, "--seed=1", "--out", path).code == 0
    old = path.read_text("utf-8")
    assert "give it to --extend" in poople(*deal, "--seed=2", "--out", path).err
    assert poople(*deal, "--seed=2", "--out", path, "--extend", path).code == 0
    assert path.read_text("utf-8").startswith(old) and len(rows(path.read_text("utf-8"))) == 14
