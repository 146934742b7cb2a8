"""The reader keeps each row, counts it as skipped, or refuses the file for its true cause."""

import csv
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from poople_analysis import PoopleError, load_dictionary

CASES = Path(__file__).parent / "cases"
WORDS = random.Random(0).sample(
    [word.lower() for word in load_dictionary("core") if word != "WORD"], 60
)
EXPECTED = sorted(map(str.upper, WORDS))


@pytest.mark.parametrize("mark", ["\t", ",", ";"])
@pytest.mark.parametrize("places", [(1, 1), (2, 2), (1, 2), (2, 1)])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_ditto_marks_swallow_no_rows(write, mark, places, ending):
    rows = [[word, "a note", "one more"] for word in WORDS]
    rows[5][places[0]] = rows[50][places[1]] = '"'
    text = "".join(mark.join(row) + ending for row in [["word", "note", "more"], *rows])
    assert list(load_dictionary(write("a.csv", text))) == EXPECTED


def test_a_quoted_cell_may_still_start_and_end_with_a_line_break(write):
    rows = [f'{word},"\nzzzz, and so on\n"' for word in WORDS]
    assert list(load_dictionary(write("a.csv", "\n".join(["word,note", *rows])))) == EXPECTED


def test_lines_that_a_quote_joins_are_told_of(poople, write):
    words = write("a.csv", 'word,note\npoop,a\ncoop," (rare)\nloop,"\nlook,b\n')
    assert "with 1 line break in quotes" in str(load_dictionary(words).account)
    days = write("b.csv", 'date,word,note\n2999-01-01,cold,"Ann\n2999-01-02,warm,6"\n')
    assert "inside quotes in row 1." in poople("daily", "-d", "common", "--calendar", days).err


def test_a_calendar_from_r_is_read_and_extended(poople, write):
    text = '"date","word"\n"1",2999-03-01,"COLD"\n"2",2999-03-02,"WARM"\n'
    longer = poople("calendar", "-d", "common", "--extend", write("a.csv", text), "--days=1").out
    assert longer.startswith(f"{text},2999-03-03,")


def test_ditto_marks_swallow_no_days(poople, write):
    rows = [f'2999-01-0{n},{word},"' for n, word in enumerate(["cold", "warm", "milk", "nerd"], 1)]
    path = write("days.csv", "\n".join(["date,word,note", *rows]))
    assert "4 puzzles" in poople("daily", "-d", "common", "--calendar", path).err


@pytest.mark.parametrize("header", [["word", "class"], ["class", "word"], ["count", "word"]])
@pytest.mark.parametrize("mark", ["\t", ","])
def test_rs_header_is_one_cell_short(write, header, mark):
    rng = random.Random(0)
    cells = [
        {"word": w, "class": rng.choice(["noun", "verb"]), "count": 9 * n}
        for n, w in enumerate(WORDS)
    ]
    with (path := write("a.txt", "")).open("w", newline="", encoding="utf-8") as file:
        rows = ([str(n), *map(row.get, header)] for n, row in enumerate(cells, 1))
        csv.writer(file, delimiter=mark, quoting=csv.QUOTE_NONNUMERIC).writerows([header, *rows])
    assert list(load_dictionary(path)) == list(load_dictionary(path, column="word")) == EXPECTED


def test_a_short_header_over_its_own_columns_stays_and_a_doubtful_one_is_refused(write):
    def table(last):
        rows = (f"{n},{word},{last(word)}\n" for n, word in enumerate(WORDS, 1))
        return write("a.csv", "rank,word\n" + "".join(rows))

    assert list(load_dictionary(table(lambda _: "a note"))) == EXPECTED
    with pytest.raises(PoopleError, match="--column 2 or --column 3"):
        load_dictionary(path := table(lambda word: word[::-1]))
    assert list(load_dictionary(path, column=2)) == EXPECTED


def test_a_notice_with_commas_is_no_part_of_the_table_below_it(write):
    notice = "Note, this list is free for all.\nAlso, see the site for more.\n\n"
    rows = "".join(f"{word},{n}\n" for n, word in enumerate(WORDS))
    assert list(load_dictionary(write("a.csv", f"{notice}word,count\n{rows}"))) == EXPECTED


def test_word_in_a_grid_is_a_word_and_a_doubtful_header_hides_nothing(write):
    grid = CASES / "grid-with-word.txt"
    assert list(load_dictionary(grid)) == sorted(grid.read_text("utf-8").split())
    sheet = write("a.csv", grid.read_text("utf-8").replace("\t", ","))
    assert len(load_dictionary(sheet, column="all")) == 24
    account = load_dictionary(sheet).account
    assert (account.entries, account.kept, sum(account.skipped.values())) == (24, 5, 19)


def test_bands_that_repeat_words_are_offered_every_word():
    path = CASES / "bands-with-repeats.txt"
    with pytest.raises(PoopleError, match="--column all"):
        load_dictionary(path)
    words = {word.upper() for word in path.read_text("utf-8").split() if word.isalpha()}
    assert set(load_dictionary(path, None, column="all")) == words


def test_a_header_in_another_alphabet_is_no_word(write):
    codes = "poop,5b\nloop,6é\nlook,7ü\nbook,8ß\n"
    assert "POOP" in load_dictionary(write("a.csv", codes))
    words = load_dictionary(CASES / "header-in-another-alphabet.tsv", column=1)
    assert len(words) == 12 and "BASE" not in words


@pytest.mark.parametrize("label", ["Hits(day)", "Hits (a day)", "[hits]"])
def test_a_label_with_brackets_can_be_named(write, label):
    path = write(
        "a.csv", (CASES / "usage-bracket-header.csv").read_text("utf-8").replace("Hits(day)", label)
    )
    words = load_dictionary("common", usage=path, usage_column=label)
    assert words.usage.counts[words.words.index("COLD")] == 900
    assert list(load_dictionary(write("b.csv", f"n,{label},x\n1,cold,warm\n"), column=label)) == [
        "COLD"
    ]


def test_a_calendar_keyed_by_number_and_one_with_its_dates_in_three_columns(poople, write):
    daily = ["daily", "-d", "common", "--json", "--calendar"]
    day = poople(*daily, CASES / "calendar-keyed-by-number.json", "--at=2026-03-04").out
    assert json.loads(day) == {"number": 3, "start": "COLD", "par": 4}
    split, game = CASES / "calendar-split-dates.csv", ["--target=COLD", "--at=2026-03-06"]
    for start in ([], ["--start=2026-03-02"]):
        assert "Put the date in one column" in poople(*daily, split, *game, *start).err
    joined = split.read_text("utf-8").replace("Mar,", "2026-03-0").replace(",2026,", ",")
    assert json.loads(poople(*daily, write("a.csv", joined), *game).out)["start"] == "BOAT"


def test_a_database_and_another_code_page_get_true_messages(tmp_path, write):
    with closing(sqlite3.connect(tmp_path / "a.db")) as database:
        database.execute("create table words (word)")
    with pytest.raises(PoopleError, match=r"is an SQLite database\. Export"):
        load_dictionary(tmp_path / "a.db")
    russian = "муха\nмука\nВаша\nВёл-ка\nрука\n"
    with pytest.raises(PoopleError, match=r"has garbled words.*UTF-8") as refusal:
        load_dictionary(write("a.txt", russian.encode("cp1251")))
    assert (
        "not all in" not in str(refusal.value)
        and len(load_dictionary(write("a.txt", russian))) == 4
    )


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_note_that_starts_on_a_new_line_is_no_pair_of_dittos(write, ending):
    text = (CASES / "note-with-line-break.csv").read_text("utf-8").replace("\n", ending)
    words = load_dictionary(write("a.csv", text))
    assert len(words) == 9 and "SOFT" not in words


def test_a_calendar_keyed_by_year(poople):
    game = ["-d", "common", "--target=COLD", "--at=2026-03-04"]
    day = poople("daily", *game, "--calendar", CASES / "calendar-by-year.json").out
    assert "#3 (2026-03-04): BOAT" in day


def test_a_second_column_is_refused_and_a_file_of_its_own_works(poople, write):
    both = CASES / "two-named-lists.js"
    game = ["solve", "WARM", "COLD", "--json", "-d", both, "--column=ALL", "--known"]
    refusal = poople(*game, both, "--column=EASY")
    assert refusal.code == 1 and "--column is given once for all files" in refusal.err
    solved = json.loads(poople(*game, write("easy.txt", "cold\nwarm\nword\n")).out)
    assert (solved["par"], solved["fair_par"]) == (4, None)


def test_rows_with_no_note_between_two_dittos_are_kept(write):
    text = 'word,note\ncold,common\ncord,"\ncard\nward\nwarm,"\nword,rare\nworm,rare\n'
    assert len(load_dictionary(write("a.csv", text))) == 7


def test_a_year_is_never_taken_for_a_puzzles_number(poople, write):
    days = {"2026-03-02": "WARM", "2026-03-03": "MILK"}
    daily = ["daily", "-d", "common", "--at=2026-03-03", "--calendar"]
    assert "MILK" in poople(*daily, write("a.json", json.dumps({"2026": {"March": days}}))).out
    short = {"2026": {day[5:]: word for day, word in days.items()}}
    assert "one list of puzzles" in poople(*daily, write("a.json", json.dumps(short))).err
