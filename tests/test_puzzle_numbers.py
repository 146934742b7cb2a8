"""A file's own puzzle numbers are used, or stderr says how to have them used."""

import re
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "cases"
GAME = ["-d", "common", "--target=COLD"]
OWN = (CASES / "calendar-own-number-heading.csv").read_text("utf-8")


@pytest.fixture
def daily(poople, today):
    return lambda path, *more: poople("daily", *GAME, "--calendar", path, "--at=2026-03-04", *more)


@pytest.mark.parametrize(("name", "number"), [("index-and-puzzle.csv", 42), ("with-hints.json", 3)])
def test_own_numbers_are_used(daily, name, number):
    result = daily(CASES / f"calendar-{name}")
    assert f"#{number} (2026-03-04): BOAT" in result.out and "not used" not in result.err


@pytest.mark.parametrize("label", ["Puzzle #", "id", "Ausgabe"])
@pytest.mark.parametrize("kind", ["plain", "with an index", "with a repeat", "with no dates"])
def test_unused_numbers_are_named_with_a_heading_that_works(daily, write, today, label, kind):
    text, more = OWN.replace("Puzzle #", label), []
    if kind == "with an index":
        text = "".join(f"{n or 'index'},{line}\n" for n, line in enumerate(text.splitlines()))
    elif kind == "with a repeat":
        today(2026, 3, 4)
        text = text.replace(",43,", ",42,")
    elif kind == "with no dates":
        text, more = re.sub(r"(?m)^.*?,", "", text), ["--start=2026-03-02"]
    first = daily(write("days.csv", text), *more)
    assert "#3 (2026-03-04): BOAT" in first.out
    (heading,) = re.findall(f"under “{label}” are not used. .* head that column “(.*)”", first.err)
    again = daily(write("days.csv", text.replace(label, heading, 1)), *more)
    assert "#42 (2026-03-04): BOAT" in again.out and "not used" not in again.err


@pytest.mark.parametrize("cells", ["1 2 3 4", "4 4 4 4"])
def test_numbers_that_agree_or_cannot_be_the_puzzles_get_no_note(daily, write, cells):
    numbers = iter(cells.split())
    text = re.sub(r",4\d,", lambda _: f",{next(numbers)},", OWN)
    assert "not used" not in daily(write("days.csv", text)).err


def test_a_column_headed_number_with_a_capital_is_used_and_renumbered(daily, poople, write, today):
    text = OWN.replace("Puzzle #", "Number")
    assert "#42 (2026-03-04): BOAT" in daily(write("days.csv", text)).out
    today(2026, 3, 2)
    slip = write("days.csv", text.replace(",42,", ",420,"))
    assert poople("calendar", *GAME, "--extend", slip, "--days=0").out == text


def test_a_copied_row_keeps_its_number_and_is_named(poople, today):
    path = CASES / "calendar-copied-row.csv"
    result = poople("calendar", *GAME, "--extend", path, "--days=2")
    assert result.out.startswith(path.read_text("utf-8"))
    assert "2 days have the number 10." in result.err and result.err.count("have the number") == 1


@pytest.mark.parametrize("first", ["10", "", "1", "200"])
@pytest.mark.parametrize("has_leap_day", [True, False])
def test_a_number_in_front_of_a_date_is_never_its_year(daily, write, first, has_leap_day):
    text = (CASES / "calendar-number-first.json").read_text("utf-8").replace('"10', f'"{first}')
    text = text if has_leap_day else text.replace("Feb 29", "Feb 27")
    refusal = daily(write("days.json", text))
    assert f"“{first}1 Wed Feb 28 2024” for a date, in row 1. Write it as" in refusal.err


def test_a_day_of_the_month_hides_no_id(daily, write):
    text = "Day,ID,Date,Word\n2,40,2026-03-02,MILK\n3,41,2026-03-03,FARM\n4,42,2026-03-04,BOAT\n"
    (heading,) = re.findall("under “ID” .* column “(.*)”", daily(write("days.csv", text)).err)
    assert "#42 " in daily(write("days.csv", text.replace("ID", heading))).out


@pytest.mark.parametrize("label", ["number", "Puzzle"])
def test_a_number_may_have_commas_but_a_name_before_it_must_go(daily, write, label):
    text = OWN.replace("Puzzle #", label)
    thousands = daily(write("days.csv", re.sub(r",(4\d),", r',"1,0\1",', text)))
    assert "#1042 " in thousands.out and "not used" not in thousands.err
    named = daily(write("days.csv", text.replace(",4", ",Coldle 4")))
    assert "“Coldle 40” is not used as a puzzle's number. Write only its digits." in named.err
    assert "#42 " in daily(write("days.csv", text)).out
