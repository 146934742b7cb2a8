"""Today's puzzle has started, and tomorrow's has not, wherever the two are told apart."""

import csv

import pytest
from reporting import plan

from poople_analysis import Study
from poople_analysis.analysis.puzzles import Puzzles

pytestmark = pytest.mark.usefixtures("today")
GAME = ["-d", "common", "--target=COLD"]
YESTERDAY, TODAY, TOMORROW = "2026-12-31", "2027-01-01", "2027-01-02"


@pytest.fixture
def days(write):
    def write_days(today="2,MILK,4", tomorrow="3,BOAT,3"):
        rows = f"{YESTERDAY},1,CORD,1\n{TODAY},{today}\n{TOMORROW},{tomorrow}\n"
        return write("days.csv", f"date,number,word,par\n{rows}")

    return write_days


def extended(poople, path, *options):
    result = poople("calendar", *GAME, "--extend", path, "--days=0", *options)
    return [*csv.reader(result.out.splitlines())][2:], result.err


def test_a_report_names_todays_puzzle_and_not_tomorrows(days):
    study = Study("common", "COLD")
    public, private = Puzzles(study, days(), public=True), Puzzles(study, days())
    assert public.starts == public.join()["word"].tolist() == ["CORD", "MILK"]
    assert private.join()["word"].fillna("hidden").tolist() == ["CORD", "MILK", "hidden"]
    assert Puzzles(study, days(), as_of=YESTERDAY, public=True).starts == ["CORD"]
    assert Puzzles(study, days(), as_of=TOMORROW, public=True).starts == ["CORD", "MILK"]


@pytest.mark.parametrize("as_of", [TODAY, TOMORROW])
def test_a_report_says_so_only_if_it_stops_early(days, capsys, as_of):
    settled = plan(*GAME, "--calendar", days(), "--as-of", as_of)
    assert settled.parameters["as_of"] == TODAY
    assert (f"stop at {TODAY}" in capsys.readouterr().out) == (as_of == TOMORROW)


def test_only_a_puzzle_that_has_started_keeps_the_par_that_it_had(days, poople):
    game = [*GAME, "--calendar", days("2,MILK,9", "3,BOAT,9")]
    assert "MILK, par 9 on the day" in poople("daily", *game).out
    assert "See it with --spoilers" in poople("daily", *game, "--number=3").err
    assert "BOAT, par 3." in poople("daily", *game, "--number=3", "--spoilers").out


def test_extending_mends_tomorrow_and_leaves_today(days, poople):
    rows, told = extended(poople, days("2,MILK,", "3,BOAT,"))
    assert rows == [[TODAY, "2", "MILK", ""], [TOMORROW, "3", "BOAT", "3"]]
    assert f"days that have started: MILK ({TODAY})." in told
    assert "repeats an earlier day: MILK" in extended(poople, days(tomorrow="3,MILK,4"))[1]
    rows, _ = extended(poople, days("7,MILK,4", "3,BOAT,3"))
    assert [row[1] for row in rows] == ["7", "8"]


def test_only_tomorrow_may_have_no_word_or_a_used_number(days, poople):
    assert f"that day ({TODAY}) has started" in extended(poople, days(today="2,,"))[1]
    assert extended(poople, days(tomorrow="3,,"))[0][1][2].isalpha()
    assert "has the number 1 in 2 rows" in extended(poople, days(today="1,MILK,4"))[1]
    assert extended(poople, days(tomorrow="1,BOAT,3"))[0][1][1] == "3"


def test_a_new_day_that_is_today_is_not_past(write, poople):
    path = write("days.txt", "CORD\nMILK\n")
    told = poople("calendar", *GAME, "--extend", path, "--start=2026-12-29", "--days=3").err
    assert "so 1 of the new days" in told
