"""Words that are saved as a table, as pandas or a spreadsheet saves one, read back the same."""

import json
import random
import re
from datetime import date, timedelta
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from samples import workbook

from poople_analysis import PoopleError, Study, load_dictionary
from poople_analysis.dictionaries.loading import parse_dictionary
from poople_analysis.dictionaries.readers.entries import FileOptions

CASES = Path(__file__).parent / "cases"
WORDS = [word.lower() for word in load_dictionary("common") if word != "WORD"]
HEADERS = ["", "word", "Word", "term", "Term", "Name", "Wort", "Vocabulario"]
MARKS = {"a.csv": ",", "b.csv": ";", "a.tsv": "\t", "a.txt": "\t"}
DAYS = [date(2027, 3, 1) + timedelta(n) for n in range(80)]


def draw(rng):
    """Return a file's name and bytes, its words, and whether it may need --column."""
    name, header = rng.choice([*MARKS, "a.xlsx", "a.md"]), rng.choice(HEADERS)
    words = list(map(rng.choice([str.lower, str.upper]), rng.sample(WORDS, 80)))
    words = sorted(words) if rng.random() < 0.5 else words
    others = {
        "count": [rng.randint(1, 10**6) for _ in words],
        "class": rng.choices(["noun", "verb"], k=80),
        "note": rng.choices(["too hard, maybe", 'a "fine" one', "Ask Ann.\n\n# Or not."], k=80),
        "notes": rng.choices(["", "", "", "rare"], k=80),
        "synonym": rng.sample(WORDS, 80),
    }
    before = rng.choice(
        [{}, {"": range(80)}, {"#": range(1, 81)}, {"Date": [f"{d:%B %d, %Y}" for d in DAYS]}]
    )
    after = {key: others[key] for key in rng.sample(list(others), rng.randint(0, 1))}
    blends_in = header.islower() and words[0].islower() and (header == "term" or name == "a.txt")
    if (not before and not after and blends_in) or (
        name == "a.md" and ("note" in after or not header)
    ):
        return draw(rng)
    if not (before or after or header):
        words[0] = "YEET"
    frame = pd.DataFrame(
        {key: list(cells) for key, cells in (before | {header or "x": words} | after).items()}
    )
    titles = [["Words for the spring"], [""]][: rng.randint(0, 2)]
    rows = [list(frame)] * bool(header) + frame.to_numpy().tolist()
    padded = [title + [""] * (frame.shape[1] - 1) for title in titles]
    if name == "a.xlsx":
        data = workbook(titles + rows)
    elif name == "a.md":
        rows.insert(1, [":--"] * frame.shape[1])
        data = "\n".join(
            ["# Mine", "", *(f"| {' | '.join(map(str, row))} |" for row in rows)]
        ).encode()
    else:
        data = (
            pd.DataFrame(padded + rows, dtype=object)
            .to_csv(sep=MARKS[name], index=False, header=False)
            .encode()
        )
    return name, data, set(map(str.upper, words)), "synonym" in after and header.lower() != "word"


@pytest.mark.parametrize("seed", range(4))
def test_a_table_reads_back_as_it_was_saved(seed):
    rng = random.Random(seed)
    for name, data, words, may_ask in (draw(rng) for _ in range(100)):
        try:
            found = [parse_dictionary(data, name, None)]
        except PoopleError as error:
            assert may_ask, (error, data[:200])
            offered = re.findall(r"--column (\w+)", str(error))
            found = [parse_dictionary(data, name, None, FileOptions(each)) for each in offered]
        assert words in map(set, found), (name, data[:200])


@pytest.mark.parametrize("top", ["yeet", "Aalto"])
def test_a_word_on_top_in_small_letters_or_in_its_place_is_kept(write, top):
    assert top in load_dictionary(write("a.txt", f"{top}\n" + "\n".join(WORDS).upper()), None)


def test_a_blank_row_makes_no_notice_of_the_rows_above_it(write):
    rows = [
        f"{word},{'See this one.' if n == 40 else 'no note'}" for n, word in enumerate(WORDS[:99])
    ]
    rows.insert(41, "")
    assert len(load_dictionary(write("a.csv", "\n".join(rows)))) == 99


def test_a_header_that_comes_again_is_no_word(write):
    table = "| Word | Par |\n|---|---|\n| {} | 3 |\n| {} | 4 |\n\n"
    text = table.format("ages", "atop") + "## Hard\n\n" + table.format("bags", "bark")
    assert list(load_dictionary(write("a.md", text))) == ["AGES", "ATOP", "BAGS", "BARK"]


def test_letter_headings_marks_and_masks(write):
    under = load_dictionary(CASES / "under-letters.txt", None)
    assert set(under) == set(
        re.findall(r"\w{4}", (CASES / "under-letters.txt").read_text("utf-8").upper())
    )
    assert under.account.skipped == {"as a letter heading": 25} and not under.account.is_large_loss
    marked = load_dictionary(CASES / "marked-words.txt")
    assert len(marked) == 26 and {"GOOS", "LOOS"} < set(marked)
    for name, content in {
        "a.txt": "AAHS# sighs [v]\nPOOP$ a deck [n]",
        "a.json": '["aahs+", "poop%"]',
    }.items():
        assert list(load_dictionary(write(name, content))) == ["AAHS", "POOP"]
    assert "kept 6 of 8 entries, skipped 2 " in str(
        load_dictionary(CASES / "masked-lines.txt").account
    )
    for content in ("\n".join([*WORDS[:20], "????"]), " ".join([*WORDS[:20], "****"])):
        assert load_dictionary(write("a.txt", content)).account[2:4] == (21, 20)


@pytest.mark.parametrize("extra", ["", ",1"])
def test_a_column_that_is_meant_for_another_file_changes_nothing(write, extra):
    lines = (CASES / "headed-list.csv").read_text("utf-8").split()
    path = write(
        "a.csv", "\n".join([lines[0] + extra.replace("1", "n"), *(w + extra for w in lines[1:])])
    )
    pars = Study(path, "WARM", column="rude", avoid=CASES / "two-avoid-lists.json").baseline
    assert (len(pars.graph), pars.par("COLD"), pars.graph.dictionary.given_avoided) == (
        8,
        5,
        {"CORE"},
    )


def test_a_slip_in_a_columns_name_is_still_refused(write):
    with pytest.raises(PoopleError, match="Did you mean french"):
        load_dictionary(write("a.csv", "word,french\nmoon,lune\n"), column="frnech")


def test_shares_that_sum_to_one_over_one_length_make_no_word_known():
    words = load_dictionary("large", 5, usage=CASES / "shares-that-sum-to-one.csv")
    assert words.given_known is None and words.words[words.usage.counts.argmax()] == "ABACK"


def test_words_that_are_only_on_a_hidden_sheet_are_not_read(write):
    book = openpyxl.load_workbook(write("a.xlsx", workbook([[w] for w in WORDS[:9]], [[1]])))
    book.worksheets[0].sheet_state, book.active = "hidden", 1
    book.save(path := write("a.xlsx", ""))
    with pytest.raises(PoopleError, match="only on a hidden sheet"):
        load_dictionary(path)


RECORDS = json.loads((CASES / "calendar-records.json").read_bytes())
CALENDARS = {
    "nested.json": json.dumps({"name": "mine", "words": WORDS, "days": RECORDS}),
    "keyed.json": json.dumps({each["date"]: each["word"] for each in RECORDS}),
    "columns.json": pd.DataFrame(RECORDS).to_json(),
    "days.js": f"export const days = {json.dumps(RECORDS)};",
    "commas.txt": "".join(
        f"{date.fromisoformat(r['date']):%A, %B %d, %Y} {r['word']}\n" for r in RECORDS
    ),
}


@pytest.mark.parametrize("name", ["calendar-spaced-dates.txt", "calendar-records.json", *CALENDARS])
def test_calendars_are_read_and_extended(poople, write, tmp_path, name):
    path = write(name, CALENDARS.get(name) or (CASES / name).read_bytes())
    is_text, saved = name.endswith(".txt"), path.read_bytes()
    extend = ["calendar", "-d", "common", "--extend", path, "--days=2", "--out"]
    assert ("--out" in poople(*extend, path).err) != is_text
    assert path.read_bytes().startswith(saved) and b'"' not in path.read_bytes()[len(saved) :]
    longer = path if is_text else tmp_path / "days.csv"
    assert is_text or poople(*extend, longer).code == 0
    for each in (path, longer):
        day = poople("daily", "-d", "common", "--calendar", each, "--at=2026-03-04", "--json")
        assert json.loads(day.out) == {"number": 3, "start": "COLD", "par": 4}
    assert "10 puzzles" in day.err


@pytest.mark.parametrize(
    ("name", "more"), [("long-dates.tsv", []), ("one-note.txt", ["--start=2999-01-01"])]
)
def test_a_calendar_with_long_dates_or_a_few_notes(poople, name, more):
    game, path = ["-d", "common", "--target=COLD", *more], CASES / f"calendar-{name}"
    assert (
        ": MILK, par" in poople("daily", *game, "--calendar", path, "--number=3", "--spoilers").out
    )
    if more:
        mended = poople("calendar", *game, "--extend", path, "--days=0", "--avoid=MILK").out
        assert re.fullmatch(r"(?!MILK)\w{4},for Ann", mended.splitlines()[2])
