"""A user's calendar loses nothing, and --out destroys no file."""

import csv
import io
import os
import random
import re
import signal
import subprocess
import sys
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from samples import workbook

from poople_analysis import Study
from poople_analysis.analysis.calendar import make_calendar

CASES = Path(__file__).parent / "cases"
FIRST = date(2026, 12, 20)
PUZZLES = make_calendar(Study("common").baseline, FIRST, 28, seed=0).astype(str).to_dict("records")
NOTES = [
    'Think "warm"',
    " padded ",
    "schön; 1,5",
    "two\nlines",
    "",
    "=1+1",
    "a|b",
    '"',
    "007",
    "cold",
]
OWN = {
    "id": lambda rng, n: str(9000 + 7 * n),
    "written": lambda rng, n: str(date(2026, 1, 1) + timedelta(n)),
    "change": lambda rng, n: f"v{n}",
    "note": lambda rng, n: rng.choice(NOTES),
    "": lambda rng, n: "",
    "hint": lambda rng, n: PUZZLES[n - 3]["word"],
}
DATES = [
    "{:%Y-%m-%d}".format, "{:%d.%m.%Y}".format, "{:%d-%b-%y}".format, "{:%a %d %B %Y}".format,
    "{:%Y-%m-%d 09:30}".format, "{0.month}/{0.day}/{0.year}".format, "{:%Y%m%d}".format,
    lambda day: str((day - date(1899, 12, 30)).days),
]  # fmt: skip


def cells(data, encoding, mark):
    return list(csv.reader(io.StringIO(data.decode(encoding), newline=""), delimiter=mark))


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10**6))
def test_every_cell_that_stderr_does_not_tell_of_comes_back_unchanged(poople, write, today, seed):
    rng = random.Random(seed)
    header = ["date", "word", *rng.sample(["number", "par", "routes", "ladder"], rng.randint(0, 4))]
    header += rng.choices(list(OWN), k=rng.randint(0, 5))
    rng.shuffle(header)
    dated, mark = rng.choice(DATES), rng.choice(",;\t")
    encoding = rng.choice(["utf-8", "utf-8-sig", "cp1252", "utf-16"])
    rows = [*[["Mein Kalender für 2027"], []][: rng.randint(0, 2)], header]
    for n, puzzle in enumerate(PUZZLES):
        own = puzzle | {"date": dated(FIRST + timedelta(n))}
        rows.append([own[name] if name in own else OWN[name](rng, n) for name in header])
    text = io.StringIO()
    csv.writer(text, delimiter=mark, lineterminator=rng.choice(["\n", "\r\n"])).writerows(rows)
    path = write("days.csv", data := text.getvalue().encode(encoding))
    edit = rng.choice([[], ["--remove", "POMP", PUZZLES[20]["word"]], ["--avoid", "POOL"]])

    result = poople(
        "calendar", "--dictionary=common", *edit, "--extend", path, "--days=3", "--out", path
    )
    assert result.code == 0, result.err
    *after, _, _, last = cells(path.read_bytes(), encoding, mark)
    assert edit or path.read_bytes().startswith(data)
    for n, (old, new) in enumerate(zip(rows, after, strict=True), len(PUZZLES) - len(rows)):
        told = "".join(
            line for line in result.err.splitlines() if f"{FIRST + timedelta(n)}: " in line
        )
        changed = [name for name, a, b in zip(header, old, new, strict=False) if a != b]
        assert len(old) == len(new) and set(changed) <= {"word", "par", "routes", "ladder"}
        assert ("word" in changed) == ("replaces" in told)
        if "word" not in changed:
            assert ("par" in changed) == ("the par of" in told)
            assert all(f"{name} on " in result.err for name in set(changed) - {"par"})
    assert last[header.index("date")] == dated(FIRST + timedelta(30))
    assert "number" not in header or last[header.index("number")] == "31"


@pytest.mark.parametrize("kind", ["written-first", "own-columns", "german-sheet"])
def test_the_samples_only_gain_rows(poople, write, kind):
    path = write("days.csv", data := (CASES / f"calendar-{kind}.csv").read_bytes())
    poople(
        "calendar",
        "--dictionary=large",
        "--target=COLD",
        "--extend",
        path,
        "--days=2",
        "--out",
        path,
    )
    assert path.read_bytes().startswith(data)
    last = path.read_text("utf-8").splitlines()[-1]
    assert "23;24.01.2040;" in last if kind == "german-sheet" else ",23,2040-01-24," in last


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("made,played,word\n2026-01-01,2026-02-01,cold\n", "column 1 (made) or 2 (played)"),
        ("date,word,par,par\n2026-01-01,cold,4,4\n", "column 3 (par) or 4 (par)"),
        ("date,word,par\n-,,-\n2026-01-01,cold,4\n", "in row 1"),
        ('date,word,note\n2026-01-01,cold,"open\n2026-01-02,warm,\n', "cannot be written back"),
        ('[{"date": "2026-01-01", "word": "cold"}]', "Give another --out"),
        ("date,word\n29 Sept 2026,cold\n30 Sept 2026,warm\n", "New days cannot be written"),
    ],
)  # fmt: skip
def test_what_is_unclear_or_cannot_be_written_back_is_left_alone(poople, write, text, cause):
    path = write("days.csv", text)
    result = poople("calendar", "--extend", path, "--days=2", "--out", path)
    assert result.code == 1 and cause in result.err and path.read_text("utf-8") == text


def test_a_ladder_stays_while_it_makes_par_and_has_no_avoided_word(poople, write, today):
    made = poople("calendar", "--start=2027-01-04", "--days=60", "--avoid", "POOL", "LOOP").out
    path = write("days.csv", made)
    forgotten = poople("calendar", "--extend", path, "--days=0")
    assert forgotten.out == made and "No day of" in forgotten.err
    avoided = poople("calendar", "--extend", path, "--days=0", "--avoid", "COOP")
    pars = Study("common").baseline
    for row in avoided.out.splitlines()[1:]:
        assert ("COOP" in row) == all("COOP" in each for each in pars.ladders(row.split(",")[2]))
    assert "COOP" in made and "up to date: ladder on" in avoided.err


@pytest.mark.parametrize("days", range(358, 365))
def test_a_week_that_was_begun_can_be_finished(poople, write, today, days):
    game = ["calendar", "-d", "large", "--target", "WARM"]
    path = write("days.csv", poople(*game, "--start", "2027-01-04", "--days", str(days)).out)
    result = poople(*game, "--extend", path, "--days", "2")
    assert len(result.out.splitlines()) == days + 3 and "past" not in result.err
    words = [line.split(",")[2] for line in result.out.splitlines()[-3:]]
    assert all(sum(map(str.__ne__, *pair)) > 1 for pair in pairwise(words))


def test_a_calendar_that_has_lapsed_says_so(poople, write, today):
    path = write("days.csv", poople("calendar", "--start=2026-12-01", "--days=21").out)
    result = poople("calendar", "--extend", path, "--days=30")
    assert "ended on 2026-12-21, so it has no puzzle for 10 past days" in result.err
    assert result.out.splitlines()[22].startswith("22,2027-01-01,")
    undated = write("days.txt", "\n".join(each["word"] for each in PUZZLES[:21]))
    told = poople("calendar", "--extend", undated, "--start=2026-12-01", "--days=30").err
    assert "ended on 2026-12-21, so 10 of the new days are already past" in told


def test_out_replaces_only_what_it_may(poople, write, tmp_path):
    launch = ["calendar", "--start=2027-01-04", "--days=9", "--out", path := tmp_path / "days.csv"]
    assert poople(*launch).code == poople(*launch).code == 0
    launched, words = path.read_bytes(), write("g.csv", poople("table").out)
    assert "add --force" in poople(*launch, "--seed=1").err and path.read_bytes() == launched
    assert poople("calendar", "-d", words, "--out", words).code == 1
    assert poople("calendar", "--extend", path, "--out", words).code == 1
    assert words.read_text("utf-8") == poople("table").out
    assert poople(*launch, "--seed=1", "--force").code == 0 and path.read_bytes() != launched
    assert poople("calendar", "--out", tmp_path / "days.xls").code == 1
    for name, source in {"new.tsv": [], "more.tsv": ["--extend", path]}.items():
        assert poople("calendar", *source, "--days=2", "--out", tmp_path / name).code == 0
        assert (tmp_path / name).read_text("utf-8").startswith("number\tdate\tword")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such pipes")
def test_out_writes_straight_through_to_a_pipe(poople, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    assert poople("calendar", "--days=2", "--out", pipe).code == 0
    assert os.read(reader, 999).decode() == poople("calendar", "--days=2").out and pipe.is_fifo()
    os.close(reader)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
def test_a_signal_while_it_is_saved_leaves_the_calendar_and_no_draft(poople, write, tmp_path):
    path = write("days.csv", made := poople("calendar", "--days=5").out)
    code = (
        "import os, signal; from poople_analysis.cli import run\n"
        "os.fsync = lambda _: signal.raise_signal(signal.SIGTERM)\n"
        "run('calendar --extend days.csv --out days.csv'.split())"
    )
    assert subprocess.call([sys.executable, "-c", code], cwd=tmp_path) == 128 + signal.SIGTERM
    assert list(tmp_path.iterdir()) == [path] and path.read_text("utf-8") == made


def test_a_workbook_is_extended_as_csv_with_its_cells_as_they_show(poople, write):
    rows = [["number", "date", "word", "note"], [1, date(2040, 1, 2), "cold", 1.5]]
    extended = poople("calendar", "--extend", write("days.xlsx", workbook(rows)), "--days=1").out
    assert extended.startswith("number,date,word,note\n1,2040-01-02,cold,1.5\n2,2040-01-03,")


COLD = ["calendar", "-d", "common", "--target", "COLD", "--known", "core", "--extend"]


def test_words_picked_by_hand_stay_and_are_named_unless_they_cannot_be_played(poople, write):
    text = (CASES / "calendar-hand-picked.csv").read_text("utf-8")
    path = write("days.csv", text + "15,2040-01-16,WIFE,again\n16,2040-01-17,PIMP,rude\n")
    before = path.read_text("utf-8").splitlines()

    def replaced(result):
        pairs = zip(before, result.out.splitlines(), strict=True)
        return {old.split(",")[2] for old, new in pairs if old != new}

    gentle = poople(*COLD, path, "--days=0")
    strict = poople(*COLD, path, *re.search("by hand, extend with (.*)", gentle.err)[1].split())
    assert replaced(gentle) == {"ALSO"}
    named = set(re.findall(r"(\w+) \(2040", gentle.err))
    assert named >= {"YULE", "WIFE", "PIMP"} and replaced(strict) == named | {"ALSO"}
    assert "Kept" not in poople(*COLD, write("strict.csv", strict.out), "--days=0").err
    assert replaced(poople(*COLD, path, "--days=0", "--avoid=taco")) == {"ALSO", "TACO"}


def test_own_cells_that_describe_a_replaced_word_are_named(poople):
    result = poople(*COLD, CASES / "calendar-own-headers.csv", "--days=0", "--avoid=VIEW")
    assert "What you wrote under Moves and Solution still describes VIEW." in result.err
    assert "2,2040-01-03,VIEW" not in result.out and ",5,VIEW VIED" in result.out


@pytest.mark.parametrize("note", ["", " (bold start)", ", nice", " - check this"])
@pytest.mark.parametrize("joint", ["-", ", ", " → ", " ", " > "])
def test_a_ladder_may_be_written_in_any_way_and_keeps_its_note(poople, write, joint, note):
    rows = cells((CASES / "calendar-dashed-ladders.csv").read_bytes(), "utf-8", ",")
    for row in rows[1:]:
        row[4] = row[4].replace("-", joint) + note
    text = "".join("\t".join(row) + "\n" for row in rows)
    path = write("days.tsv", text)
    *_, last = (more := poople(*COLD, path, "--days=2").out).splitlines()
    assert more.startswith(text) and last.endswith(f"{joint}COLD")
    mended = poople(*COLD, path, "--days=0", "--remove=CORD").out.splitlines()[1]
    assert "CORD" not in mended and mended.endswith(f"{joint}COLD{note}")


def test_a_workbooks_text_stays_text_in_csv_and_what_is_lost_is_told(poople, write):
    rows = [["date", "word", "note", "score"], [date(2040, 1, 2), "wife", "+1 from the desk", -3]]
    result = poople(*COLD, write("days.xlsx", workbook(rows)), "--days=0")
    assert result.out.endswith("wife,'+1 from the desk,-3\n")
    assert "no other sheets, formulas or formats" in result.err


@pytest.mark.parametrize("command", ["table", "mend"])
def test_table_and_mend_save_as_calendar_does(poople, write, tmp_path, command):
    words = write("fr.txt", "père\nmère\nmare\n")
    game = [command, "-d", words, "--target=mare", "--known", words]
    assert poople(*game, "--out", out := tmp_path / "out.csv").out == ""
    assert out.read_text("utf-8-sig") == poople(*game).out
    assert "add --force" in poople(*game, "--out", words).err
    assert words.read_text("utf-8") == "père\nmère\nmare\n"
    assert poople(*game, "--out", other := write("a.tsv", "old"), "--force").code == 0
    assert other.read_text("utf-8-sig") == poople(*game).out.replace(",", "\t")


def test_a_note_may_stand_anywhere_and_each_ladder_keeps_its_own_style(poople, write):
    rows = [
        "2040-01-02,MALT,Easy one: MALT MOLT COLT COLD",
        "2040-01-03,MOST,MOST COST (price) COLT (horse) COLD",
        "2040-01-04,MOAT,moat > molt > mold > cold",
        "2040-01-05,BILL,BILL BALL BALD BOLD COLD (his birthday)",
    ]
    path = write("days.csv", "\n".join(["date,word,ladder", *rows]))
    result = poople(*COLD, path, "--days=0", "--remove=MOLT", "--avoid=BILL")
    malt, most, moat, _ = result.out.splitlines()[1:]
    assert re.fullmatch(r".*,Easy one: MALT( \w{4}){3} COLD", malt) and most == rows[1]
    assert moat.endswith(",moat > coat > colt > cold")
    assert "What you wrote under ladder still describes BILL" in result.err


def test_an_easy_day_picked_by_hand_makes_no_replacement_easy(poople, write):
    path = write("days.csv", "date,word\n2040-01-03,BILL\n2040-01-04,GOLD\n")
    word = poople(*COLD, path, "--days=0", "--avoid=BILL").out.splitlines()[1][-4:]
    assert Study("common", "COLD").baseline.par(word) == 5


def test_new_days_fill_a_target_column(poople, write):
    path = write("days.csv", "date,word,target\n2040-01-01,WARM,COLD\n2040-01-02,MINE,COLD\n")
    rows = csv.DictReader(poople(*COLD, path, "--days=3").out.splitlines())
    assert [row["target"] for row in rows] == ["COLD"] * 5


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such limit")
def test_a_failed_write_leaves_an_empty_file_empty(write, tmp_path):
    path = write("table.csv", "")
    code = (
        "import resource; from poople_analysis.cli import run\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))\n"
        "run('table --out table.csv'.split())"
    )
    assert subprocess.call([sys.executable, "-B", "-c", code], cwd=tmp_path) == 1
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == b""
