import json
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta, timezone
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poople_analysis import PoopleError, Study, daily, load_dictionary

TINY = "poop loop look lock luck suck sick lick coop null nuls zinc"


@pytest.fixture
def tiny(write):
    return write("tiny.txt", "\n".join(TINY.split()))


def process(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=True)


def test_table_prints_csv_that_reads_back(poople, tiny, write):
    result = poople("table", "-d", tiny, "--target", "poop")
    rows = result.out.splitlines()
    assert rows[:2] == ["word,par,routes,degree,parents", "COOP,1,1,2,POOP"]
    assert {"NULL,,0,1,", "POOP,0,1,2,", "SICK,5,1,2,LICK"} <= set(rows)
    assert "tiny.txt" in result.err
    assert load_dictionary(write("t.txt", result.out)).words == load_dictionary(tiny).words


@pytest.mark.parametrize("target", ["POOP", "nan", "stone"])
def test_a_whole_table_reads_back(poople, write, target):
    table = write("table.csv", poople("table", "-d", "large", "--target", target).out)
    assert load_dictionary(table, len(target)).words == load_dictionary("large", len(target)).words


def test_output_is_utf8_in_a_legacy_pipe(write):
    path = write("é.txt", "żółw\nżółć\n")
    arguments = ["solve", "żółw", "--target", "żółć", "-d", path]
    result = process("-m", "poople_analysis", *arguments, PYTHONIOENCODING="cp437")
    assert "ŻÓŁW → ŻÓŁĆ" in result.stdout.decode()


def test_solving_imports_no_heavy_library():
    imports = process("-X", "importtime", "-m", "poople_analysis", "solve", "NERD").stderr.decode()
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"pandas", "matplotlib", "networkx", "IPython", "jupyter_core", "pooch"}


def test_without_the_real_lists_it_says_which_it_used(poople):
    result = poople("solve", "nerd")
    assert "in common:" in result.out and "poople fetch" in result.err
    assert poople("solve", "nerd", "-d", "poople") == (
        1,
        "",
        "poople is not on this machine. Run `poople fetch`.\n",
    )


def test_solve_on_the_games_list(poople, real):
    answer = json.loads(poople("solve", "cold", "--target", "warm", "--all", "--json").out)
    assert [ladder[::4] for ladder in answer.pop("ladders")] == [["COLD", "WARM"]] * 3
    assert answer == {
        "dictionary": "poople",
        "start": "COLD",
        "target": "WARM",
        "par": 4,
        "routes": 3,
    }
    listing = poople("solve", "late", "--all").out
    assert listing.count("LATE →") == 20 and "7 more" in listing
    assert poople("solve", "late").out.count("LATE →") == 1


def test_solve_among_billions_of_ladders(poople, write):
    cube = write("cube.txt", "\n".join(map("".join, product("ab", repeat=13))))
    result = poople("solve", "b" * 13, "--target", "a" * 13, "-d", cube, "--limit", "2")
    assert "6,227,020,800 shortest ladders" in result.out and "6,227,020,798 more" in result.out
    assert "familiar" not in result.out


def test_unreachable_is_an_answer(poople, tiny):
    result = poople("solve", "null", "-d", tiny)
    assert result.code == 0 and "unreachable" in result.out and "NULL and NULS" in result.out
    answer = json.loads(poople("solve", "null", "-d", tiny, "--json").out)
    assert (answer["par"], answer["routes"], answer["ladders"]) == (None, 0, [])


def test_word_marks_each_neighbour(poople, tiny):
    (entry,) = json.loads(poople("word", "lick", "-d", tiny, "--json").out)["dictionaries"]
    assert entry["par"] == 4
    assert entry["neighbours"] == {"closer": ["LOCK"], "level": ["LUCK"], "farther": ["SICK"]}
    assert "has no par" in poople("word", "stone").out


def test_word_asks_every_dictionary(poople, real):
    lines = poople("word", "bork").out.splitlines()
    assert {"poople: does not accept BORK.", "scrabble: accepts BORK, par 4."} <= set(lines)


def test_review(poople, tiny):
    def costs(text):
        return json.loads(poople("review", *text.split(), "-d", tiny, "--json").out)

    assert costs("suck sick lick lock look loop poop") == {
        "moves": 6,
        "par": 5,
        "costs": [1, 0, 0, 0, 0, 0],
    }
    assert costs("look → lock, look") == {"moves": 2, "par": 2, "costs": [2, 0]}
    assert costs("null nuls") == {"moves": 1, "par": None, "costs": [None]}
    unfinished = poople("review", "suck", "sick", "-d", tiny).out
    assert (
        "LUCK was closer" in unfinished and "SICK → LICK → LOCK → LOOK → LOOP → POOP" in unfinished
    )


def test_an_illegal_word_names_a_list_that_has_it(poople, real):
    assert "BORK is in scrabble, not in poople" in poople("review", "cork", "bork").err


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("review look poop", "changes two letters"),
        ("review look look", "changes no letters"),
        ("review loop poop coop", "a move too many"),
        ("review look looks", "5 letters"),
        ("solve stone", "5 letters"),
        ("solve p00p", "letters only"),
        ("solve nerd --target pooq", "Pick a target such as"),
        ("solve nerd -d comon", "Did you mean common"),
        ("solve nerd -d \x1b[31m", "\ufffd[31m is neither"),
        ("daily", "poople fetch"),
        ("daily --at 2025-08-13", "before puzzle #0"),
        ("daily --at 14/06/2026", "Write it as 2026-06-14"),
        ("daily --number -1", "the first is #0"),
        ("daily --number 1 --at 2026-01-01", "not both"),
        ("report --target QQQQ", "Pick a target such as"),
        ("report --only hubz", "There is no notebook hubz"),
        ("report --add POOP", "already in common"),
        ("report --add STONE", "5 letters"),
        ("report --remove POOP", "it is the target"),
        ("report --remove QQQQ", "not in common"),
        ("report --only wordle --only hubs", "by itself"),
        ("report --notebooks nowhere", "not a folder with notebooks"),
        ("report" + " -d common" * 8, "at most 7"),
    ],
)
def test_a_mistake_gets_one_plain_message(poople, command, message, monkeypatch):
    monkeypatch.setattr("poople_analysis.report.kernels.Kernel", None)  # none may start
    result = poople(*command.split())
    assert (result.code, result.out) == (1, "") and message in result.err


@pytest.mark.parametrize("target", [float("nan"), None, True])
def test_a_target_that_papermill_converted_is_refused(target):
    with pytest.raises(PoopleError, match="with -r"):
        Study("common", target)


@pytest.mark.parametrize(
    ("when", "number", "start"),
    [
        ("--at=2025-08-14", 0, "PICK"),
        ("--at=2026-06-14", 304, "SUCK"),
        ("--at=2026-08-23", 374, "GIRL"),
        ("--at=2026-10-11", 423, "TIPS"),
        ("--number=442", 442, "FUSS"),
        ("--at=2028-09-24", 1137, "PICK"),
    ],
)
def test_reference_days(poople, real, when, number, start):
    puzzle = json.loads(poople("daily", when, "--spoilers", "--json").out)
    assert puzzle == {"number": number, "start": start, "par": Study("poople").baseline.par(start)}


@given(st.integers(1, 5000), st.integers(-12 * 4, 14 * 4))
def test_the_rollover_is_exact_in_every_zone(number, quarter_hours):
    start = datetime(2025, 8, 14, 8, tzinfo=UTC) + timedelta(days=number)
    start = start.astimezone(timezone(timedelta(minutes=15 * quarter_hours)))
    assert daily.number_at(start.isoformat()) == number
    assert daily.number_at((start - timedelta(microseconds=1)).isoformat()) == number - 1


@pytest.mark.skipif(os.name == "nt", reason="Windows takes its zone from the system, not from TZ")
@pytest.mark.parametrize(
    ("zone", "before", "after"), [("PDT7", "00:59", "01:00"), ("NZST-12", "19:59", "20:00")]
)
def test_a_time_with_no_zone_is_local(zone, before, after):
    times = [f"2026-06-14T{before}", f"2026-06-14 {after}", "2026-06-14"]
    code = f"from poople_analysis.daily import number_at; print(*map(number_at, {times}))"
    assert process("-c", code, TZ=zone).stdout.split() == [b"303", b"304", b"304"]


def test_daily_tells_no_more_than_asked(poople, real):
    assert poople("daily", "--number", "304").out == "Poople #304 (2026-06-14): SUCK, par 5.\n"
    helped = json.loads(poople("daily", "--number=304", "--hint", "--solve", "--json").out)
    assert helped["ladder"][:2] == ["SUCK", helped["hint"]] and len(helped["ladder"]) == 6
    beside = json.loads(poople("daily", "--number=423", "-d", "scrabble", "--json").out)["beside"]
    assert beside["par"] == Study("scrabble").baseline.par("TIPS")
    tomorrow = poople("daily", "--number", str(daily.number_at() + 1))
    assert (tomorrow.code, tomorrow.out) == (1, "") and "--spoilers" in tomorrow.err
