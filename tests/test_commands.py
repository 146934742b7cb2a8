import json
import os
import subprocess
import sys
from itertools import product

import pytest

from poople_analysis import PoopleError, Study, __version__, load_dictionary
from poople_analysis.play import daily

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
    assert "tiny.txt: read as a word a line; kept 12 of 12 entries, skipped none.\n" in result.err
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
        "fair_par": 4,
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
    assert "does not accept ALSO. Poople dropped it" in poople("word", "also").out
    assert {"poople: does not accept BORK.", "scrabble: accepts BORK, par 4."} <= set(lines)


def test_review(poople, tiny):
    def costs(text):
        answer = json.loads(poople("review", *text.split(), "-d", tiny, "--json").out)
        return {key: answer[key] for key in ("moves", "par", "costs")}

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


def test_review_goes_as_far_as_a_refused_word_and_measures_against_fair_par(poople, real):
    result = poople("review", "boot", "boos", "poos", "poop")
    assert result.code == 0 and "BOOT → BOOS  costs 1" in result.out
    assert "POOS is not in poople. It is in scrabble" in result.out
    assert "From BOOS, BOOP would have worked" in result.out
    fair = Study("poople").baseline.fair.ladder("IRIS")
    assert "8 moves: 3 over par 5, and on fair par 8." in poople("review", *fair).out


def test_fair_par_in_solve_daily_and_table(poople, real):
    lines = poople("solve", "iris").out.splitlines()
    assert lines[-2].endswith("it takes 8 moves:") and lines[-1].count("→") == 8
    assert json.loads(poople("solve", "augh", "--json").out)["fair_par"] is None
    assert "well-known" not in poople("solve", "look").out.lower()
    assert (
        "it takes 8 moves:" in poople("daily", "--at=2026-01-17", "--solve", "--known=common").out
    )
    table = poople("table", "--known", "common").out.splitlines()
    assert table[0].endswith(",parents,fair_par")
    assert [row.split(",")[-1] for row in table if row[:4] in ("AUGH", "IDEA")] == ["", "11"]


def test_solve_takes_a_target_any_length_and_several_lists(poople, real):
    assert poople("solve", "cold", "warm").out.startswith("COLD to WARM in poople: par 4")
    longer = poople("solve", "stone", "money")
    assert "in common: par 11" in longer.out and "Poople has no 5-letter words" in longer.err
    both = poople("solve", "runs", "-d", "poople", "-d", "scrabble").out
    assert "in poople: par 5" in both and "in scrabble: par 4" in both
    assert "not in scrabble. It is in poople, " in poople("report", "--target", "fart").err


def test_an_edit_is_words_or_files_and_works_in_solve_word_and_table(poople, tiny, write):
    more = write("more.txt", "lull\npoop\nlulu\nlonger\n")
    for arguments in (
        ["null", "-d", tiny, "--add", more, "LULK"],
        ["--add", more, "LULK", "-d", tiny, "null"],
    ):
        result = poople("solve", *arguments)
        assert (
            "NULL → LULL → LULK → LUCK → LOCK" in result.out and "passes over 1 word" in result.err
        )
    assert "LOCK,,0,2," in poople("table", "-d", tiny, "--remove", "look", "coop").out.split()
    assert (
        "tiny.txt +POOL: accepts POOL, par 1."
        in poople("word", "pool", "-d", tiny, "--add=pool").out
    )


def test_version(poople):
    assert poople("--version") == (0, f"poople-analysis {__version__}\n", "")


def test_an_illegal_word_names_a_list_that_has_it(poople, real):
    assert "BORK is not in poople. It is in scrabble" in poople("solve", "bork").err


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
        ("table -d common -d large", "Give one -d"),
        ("solve nerd -d common -d large --json", "Give one -d"),
        ("solve cold warm --target heat", "Give one target"),
        ("report --target POOS", "not in common. It is in large"),
        ("report --add POOD --remove POOD", "Cannot remove it"),
        ("report --public --spoilers", "leave out --spoilers"),
        ("calendar --par five", "such as 5-7"),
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


@pytest.mark.skipif(os.name == "nt", reason="Windows takes its zone from the system, not from TZ")
@pytest.mark.parametrize(
    ("zone", "before", "after"), [("PDT7", "00:59", "01:00"), ("NZST-12", "19:59", "20:00")]
)
def test_a_time_with_no_zone_is_local(zone, before, after):
    times = [f"2026-06-14T{before}", f"2026-06-14 {after}", "2026-06-14"]
    code = (
        f"from poople_analysis.play.daily import day_at; print(*(day_at(t).day for t in {times}))"
    )
    assert process("-c", code, TZ=zone).stdout.split() == [b"13", b"14", b"14"]


def test_daily_tells_no_more_than_asked(poople, real, today):
    assert poople("daily", "--number", "304").out == "Poople #304 (2026-06-14): SUCK, par 5.\n"
    helped = json.loads(poople("daily", "--number=304", "--hint", "--solve", "--json").out)
    assert helped["ladder"][:2] == ["SUCK", helped["hint"]] and len(helped["ladder"]) == 6
    beside = json.loads(poople("daily", "--number=423", "-d", "scrabble", "--json").out)["beside"]
    assert beside["par"] == Study("scrabble").baseline.par("TIPS")
    for option, cause in [
        ("--at=2025-08-13", "before puzzle #0"),
        ("--at=14/06/2026", "Write it as 2026-06-14"),
        ("--number=-1", "the first is #0"),
    ]:
        assert cause in poople("daily", option).err
    tomorrow = poople("daily", "--number", str(daily.load_calendar().on(daily.day_at()).number + 1))
    assert (tomorrow.code, tomorrow.out) == (1, "") and "--spoilers" in tomorrow.err


@pytest.mark.parametrize(
    ("command", "first_line"),
    [
        ("solve nerd --add=POOS PEOS", "NERD to POOP in common +PEOS +POOS"),
        ("solve cold warm --remove POMP LOOP", "COLD to WARM in common -LOOP -POMP"),
    ],
)
def test_an_option_with_several_words_leaves_the_command_its_own(poople, command, first_line):
    assert poople(*command.split()).out.startswith(first_line)


def test_a_word_that_an_option_swallowed_is_asked_for_and_never_guessed(poople):
    result = poople("solve", "--add", "POOS", "NERD")
    assert (result.code, result.out) == (2, "") and "Put it ahead of any option" in result.err
    assert poople("solve", "NERD", "--add", "POOS").out.startswith("NERD to POOP in common +POOS:")


@pytest.mark.parametrize(
    ("option", "name"),
    [
        ("--dictionary=large", "large"),
        ("--add=POOS", "poople +POOS"),
        ("--remove=POMP", "poople -POMP"),
    ],
)
def test_daily_sets_any_other_list_beside_the_games(poople, real, option, name):
    shown = json.loads(poople("daily", "--number=1", option, "--json").out)
    assert shown["beside"]["dictionary"] == name
