"""Calendars, edits and frequency lists are read right, or refused with a way out that works."""

import json
import random
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import ANYTHING, INPUTS, REFUSALS, suggested, workbook

from poople_analysis import PoopleError, Study, load_dictionary
from poople_analysis.dictionaries.files import File
from poople_analysis.dictionaries.loading import parse_dictionary
from poople_analysis.dictionaries.readers.entries import FileOptions
from poople_analysis.play.daily import load_calendar

CASES = Path(__file__).parent / "cases"
PARS = Study("common").baseline
WORDS = [line.split(",")[1] for line in (CASES / "calendar-day.csv").read_text("utf-8").split()[1:]]


def days_of(source, start=None):
    return [(p.number, p.day, p.start, p.par) for p in load_calendar(source, start, PARS).puzzles]


def expected(first, size=40):
    return [(n + 1, first + timedelta(n), w, PARS.par(w)) for n, w in enumerate(WORDS[:size])]


@pytest.mark.parametrize(
    "kind", ["us-dates", "dotted-dates", "month-names", "start-word", "day", "error-cell"]
)
def test_calendars_back_from_a_spreadsheet(kind):
    assert days_of(CASES / f"calendar-{kind}.csv") == expected(date(2026, 12, 1))
    with pytest.raises(PoopleError, match="from 2026-12-01, not 2027-01-01, so leave out --start"):
        days_of(CASES / f"calendar-{kind}.csv", "2027-01-01")


FORMATS = [
    "%Y-%m-%d",
    "%m/%d/%Y",
    "%d/%m/%y",
    "%d.%m.%Y",
    "%Y/%m/%d",
    "%d-%b-%y",
    "%B %d, %Y",
    "%a %d %b %Y",
    "%Y-%m-%d 00:00:00",
    "%Y%m%d",
]
LAYOUTS = {
    "number,date,word,par": "{n},{d},{w},{p}",
    "": "{d},{w}",
    "Wort,Tag,Stufe": "{w},{d},easy",
    "My calendar 2026,,\n,,\nWhen,Start,Weekday": "{d},{w},Mon",
    ",number,date,word,target": "{i},{n},{d},{w},POOP",
}


@settings(max_examples=200)
@given(
    st.dates(date(2020, 1, 1), date(2035, 1, 1)),
    st.sampled_from(FORMATS),
    st.sampled_from(list(LAYOUTS)),
    st.sampled_from(",;\t"),
    st.integers(3, 40),
)
def test_any_dates_layout_and_separator(first, form, header, mark, size):
    days = expected(first, size)
    line = LAYOUTS[header].replace(",", mark)
    rows = [
        line.format(i=n - 1, n=n, d=f'"{day:{form}}"', w=w.lower(), p=p) for n, day, w, p in days
    ]
    text = "\r\n".join([header.replace(",", mark), *rows])
    assert days_of(File("days.csv", text.encode())) == days


def test_a_workbook_and_dates_that_lost_their_format(write):
    days = expected(date(2026, 12, 1), 5)
    assert days_of(write("a.xlsx", workbook([["No", "When", "Start", "Par"], *days]))) == days
    rows = "".join(f"{46357 + n},{word}\n" for n, word in enumerate(WORDS[:5]))
    assert days_of(write("a.csv", f"date,word\n{rows}")) == days


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "date,word\n1/2/2026,cold\n3/4/2026,warm\n",
            "the day: 1/2/2026 could be 2026-01-02 or 2026-02-01",
        ),
        (
            "date,word\n#REF!,cold\n2026-01-02,warm\n2026-01-03,bays\n",
            "“#REF!” for a date, in row 1",
        ),
        ("date,word\n1-Dec,cold\n2-Dec,warm\n", "“1-Dec” for a date, in row 1"),
        ("date,word\n2026-01-01,col\n2026-01-02,warm\n2026-01-03,bays\n", "“col” in row 1"),
        ("date,word\n2026-01-01,cold\n2026-01-02,#N/A\n2026-01-03,bays\n", "“#N/A” in row 2"),
        ("date,word\n2026-01-01,cold\n2026-01-01,warm\n", "date 2026-01-01 in 2 rows"),
        ("tag,wort,ziel\n2026-01-01,cold,warm\n2026-01-02,bolt,road\n", "a game has one target"),
        (
            "date,word,par\n" + "".join(f"2026-01-0{n},{WORDS[n]},1\n" for n in range(1, 6)),
            "do not fit",
        ),
    ],
)
def test_a_calendar_that_is_unclear_is_refused(write, text, cause):
    with pytest.raises(PoopleError, match=cause):
        days_of(write("days.csv", text))


def test_par_is_the_dictionarys_and_the_files_slips_are_told(poople, today):
    def daily(kind, *more):
        return poople(
            "daily",
            "-d",
            "common",
            "--calendar",
            CASES / f"calendar-{kind}.csv",
            "--number=1",
            *more,
        )

    stale, typo, pairs = daily("stale-par"), daily("typo"), daily("pairs", "--target=warm")
    assert (
        "LOOP, par 5 on the day. In common, it now has par 1." in stale.out
        and "row 1 (LOOP) has par 1 now, and had par 5 when it was played" in stale.err
    )
    assert "now has no par" in typo.out and "BAYZ, in row 1, is not in common" in typo.err
    assert pairs.code == 1 and "different targets (HOME, ROAD and WARM)" in pairs.err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ((CASES / "edit-dashes.txt").read_text("utf-8"), "COOP LOOP POMP"),
        ((CASES / "edit-colons.txt").read_text("utf-8"), "COOP POMP"),
        ((CASES / "edit-brackets.txt").read_text("utf-8"), "COOP HOOP LOOP POMP"),
        ("To remove:\n1. Pomp – too rare, I think\n- coop  # rude\n\n“loop”\n", "COOP LOOP POMP"),
        ("pomp, coop, loop\n", "COOP LOOP POMP"),
        ("why,word\nrare,pomp\nrude,coop\n", "COOP POMP"),
        ("pomp 12\ncoop 3\n", "COOP POMP"),
        (json.dumps(["pomp", "coop"]), "COOP POMP"),
        ("".join(f"{word} - rare\n" for word in WORDS * 2), " ".join(sorted(WORDS))),
    ],
)
def test_an_edit_takes_the_words_and_names_them(write, text, words):
    told = []
    assert (
        Study("common", remove=write("a.txt", text), tell=told.append).edit.removed == words.split()
    )
    assert all(word in told[0] for word in words.split())


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ((CASES / "edit-mixed.txt").read_text("utf-8"), "coop, loop"),
        ("pomp rare\ncoop rude\n", "pomp rare"),
        ("pomp,rare\ncoop,rude\n", "pomp, rare"),
        ("rare: pomp, coop\n", "rare: pomp, coop"),
        ("pomp is too rare\n", "pomp is too rare"),
        ("Rare:\npomp\n", "Rare:"),
    ],
)
def test_an_unclear_edit_is_refused_with_its_line(write, text, line):
    path = write("a.txt", text)
    with pytest.raises(PoopleError, match=f"has the line “{line}”.*a dash before any note"):
        Study("common", remove=path)
    assert Study("common", remove=write("a.txt", "pomp - rare\n")).edit.removed == ["POMP"]


def test_counts_are_read_and_a_total_is_no_word(write):
    plain, total = (
        load_dictionary("common", usage=CASES / f"usage-{k}.csv") for k in ("counts", "total")
    )
    assert plain.usage.counts[plain.words.index("THAT")] == 3400031103
    renamed = (CASES / "usage-total.csv").read_text("utf-8").replace("Total", "Summe")
    for other in (total, load_dictionary("common", usage=write("a.csv", renamed))):
        assert (other.known.words, other.usage.well_used) == (
            plain.known.words,
            plain.usage.well_used,
        )


@pytest.mark.parametrize("column", [None, 2])
@pytest.mark.parametrize("name", ["ranks.txt", "logs.csv", "shares.csv"])
def test_numbers_that_are_no_counts_are_refused(name, column):
    with pytest.raises(PoopleError, match="too even to be counts"):
        load_dictionary("common", usage=CASES / f"usage-{name}", usage_column=column)


@pytest.mark.parametrize("length", [3, 4, 5, 8])
def test_real_counts_pass_and_their_ranks_do_not(write, length):
    words = load_dictionary("common", length)
    rows = sorted(zip(words.usage.counts.tolist(), words, strict=True), reverse=True)
    rows = [f"{rank * 7},{word},{uses}" for rank, (uses, word) in enumerate(rows, 1)]
    for size in (30, 300, 3000):
        path = write("a.csv", "\n".join(random.Random(size).sample(rows[:size], len(rows[:size]))))
        assert (
            load_dictionary("common", length, usage=path).usage.counts.max()
            == words.usage.counts.max()
        )
        with pytest.raises(PoopleError, match="Pick the counts with --usage-column 3"):
            load_dictionary("common", length, usage=path, usage_column=1)


def test_the_counts_of_a_words_case_variants_are_summed(write):
    path = write("a.txt", "poop 900\nPoop 50\nPOOP 3\npoop 1\nloop 7\n")
    assert load_dictionary(path, usage=path).usage.counts.tolist() == [7, 954]


@pytest.mark.parametrize("name", ["one-line.js", "array.ts"])
def test_a_games_array_is_read(name, write):
    for path in (CASES / name, write("words.txt", (CASES / name).read_bytes())):
        assert len(words := load_dictionary(path)) == 60 and "BOLD" in words


def test_comments_types_and_escapes_in_code(write):
    code = """// was ["gone", "away"]\nexport const w: string[] = [\n "caf\\u00e9", /* "nope" */ 'poop', // it's\n `loop`,\n];"""
    assert list(load_dictionary(write("a.ts", code))) == ["CAFÉ", "LOOP", "POOP"]


def assert_way_out_works(data, name):
    try:
        parse_dictionary(data, name)
    except PoopleError as error:
        for column in suggested(error):
            assert len(parse_dictionary(data, name, None, FileOptions(column)))


def test_a_list_with_numbered_variants_is_read():
    assert len(load_dictionary(CASES / "numbered-variants.txt")) == 235


def test_every_refusal_of_a_sample_has_a_way_out_that_works():
    files = {path.name: path.read_bytes() for path in [*CASES.iterdir(), *INPUTS.iterdir()]}
    for name, data in (files | {name: each[0] for name, each in REFUSALS.items()}).items():
        assert_way_out_works(data, name)


@settings(max_examples=500)
@given(ANYTHING, st.sampled_from(["a.txt", "a.csv", "a.json", "a.js"]))
def test_any_bytes_get_a_way_out_that_works_and_no_other_error(data, name):
    assert_way_out_works(data, name)
    file = File(name, data)
    for read in (
        lambda: days_of(file),
        lambda: days_of(file, "2026-01-01"),
        lambda: Study("core", remove=file),
        lambda: load_dictionary("core", usage=file),
    ):
        try:
            read()
        except PoopleError as error:
            assert str(error).endswith((".", "?"))


@pytest.mark.parametrize("header", ["", "word\n", "Start\n", "My puzzles\n"])
def test_a_plain_list_of_starts_may_have_a_header(write, header):
    path = write("days.txt", header + "\n".join(WORDS))
    assert days_of(path, "2026-12-01") == expected(date(2026, 12, 1))


def test_a_column_picks_the_words_of_an_edit_and_of_a_calendar(write):
    path = write("a.txt", "pomp,rare\ncoop,rude\n")
    removed = [Study("common", remove=path, column=n).edit.removed for n in (1, 2)]
    assert removed == [["COOP", "POMP"], ["RARE", "RUDE"]]
    days = write("d.csv", "date,hint,start\n2026-01-01,lock,rock\n2026-01-02,loop,look\n")
    assert [p.start for p in load_calendar(days, None, PARS, 3).puzzles] == ["ROCK", "LOOK"]
    # The dictionaries' column is nothing to a calendar that is clear without it.
    assert (
        load_calendar(CASES / "calendar-day.csv", None, PARS, "french").puzzles[0].start == "BAYS"
    )
