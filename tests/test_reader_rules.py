"""Each of the manual's rules for reading a file, on files that a guess once got wrong."""

import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
import wordfreq
from cells import run_cells
from samples import suggested, workbook

from poople_analysis import PoopleError, Study, load_dictionary
from poople_analysis.play.daily import load_calendar

CASES = Path(__file__).parent / "cases"
WORDS = [word.lower() for word in load_dictionary("common")]


def refusal_of(source, length=4, **options):
    with pytest.raises(PoopleError) as refusal:
        load_dictionary(source, length, **options)
    return str(refusal.value)


@pytest.mark.parametrize("typed", [1, 3, 390])
def test_the_same_lines_give_the_same_words_in_any_kind_of_file(write, typed):
    lines = [*map(str.upper, WORDS[-typed:]), *WORDS[:900]]
    files = {"a.txt": "\n".join(lines), "a.csv": "\n".join(lines)}
    for name, content in (files | {"a.xlsx": workbook([[line] for line in lines])}).items():
        assert set(load_dictionary(write(name, content))) == set(map(str.upper, lines)), name


def test_a_sheets_one_header_is_named(write):
    for path in (
        write("a.csv", "Word\nYEET\npoop\n"),
        write("a.xlsx", workbook([["Word"], ["YEET"], ["poop"]])),
    ):
        words = load_dictionary(path)
        assert list(words) == ["POOP", "YEET"] and "below “Word”" in str(words.account)
    assert list(load_dictionary(write("a.csv", "term\npoop\n"), column="term")) == ["POOP"]


@pytest.mark.parametrize(
    ("name", "column", "size"),
    [
        ("typed-on-top.csv", None, 386),
        ("starts-with-a-number.txt", None, 64),
        ("calendar-us-dates.csv", None, 40),
        ("bars-in-a-cell.csv", None, 40),
        ("bars-in-a-cell.csv", "lemma", 40),
        ("pasted-line.txt", None, 64),
    ],
)
def test_samples(name, column, size):
    assert len(load_dictionary(CASES / name, column=column)) == size


def test_a_mark_inside_quotes_parts_nothing_in_a_list_or_a_calendar(write):
    rows = [f'2026-01-0{n},{word},"a;b;c|d"' for n, word in enumerate(["cord", "card", "ward"], 1)]
    path = write("a.csv", "\n".join(rows))
    assert list(load_dictionary(path)) == ["CARD", "CORD", "WARD"]
    days = load_calendar(path, None, Study("common").baseline)
    assert [each.start for each in days.puzzles] == ["CORD", "CARD", "WARD"]


def test_words_that_share_a_line_are_each_counted_and_a_large_loss_is_warned_of(write):
    shared = [" ".join(WORDS[n : n + 50]) for n in range(2100, 2350, 50)]
    account = load_dictionary(write("a.txt", "\n".join(WORDS[:2100] + shared))).account
    assert account.skipped == {"in a phrase or a line of several words": 250}
    assert account.is_large_loss


def test_a_hidden_sheet_is_counted_and_not_read(write):
    book = openpyxl.load_workbook(
        io.BytesIO(workbook(*([[w] for w in WORDS[n::99]] for n in (0, 1))))
    )
    book.worksheets[0].sheet_state, book.active = "hidden", 1
    book.save(path := write("a.xlsx", ""))
    words = load_dictionary(path)
    assert [word.lower() for word in words] == WORDS[1::99]
    assert words.account.skipped == {"elsewhere in the file": len(WORDS[::99])}


def test_the_option_that_a_refusal_offers_gives_the_right_words():
    path = CASES / "header-like-a-word.tsv"
    column, *_ = suggested(refusal_of(path))
    words = load_dictionary(path, column=column, usage=CASES / "counts-with-gloss.csv")
    assert 'give column="base" or column="gloss".' in PoopleError(refusal_of(path)).in_notebook
    assert len(words) == 20 and "BASE" not in words
    assert words.usage.counts[words.words.index("CASA")] == 900_000


@pytest.mark.parametrize("name", ["inserts.sql", "words-by-date.json", "definition-below.txt"])
def test_a_layout_that_is_not_read_gets_one_honest_message(name):
    assert refusal_of(CASES / name, 5) == (
        f"{name} is not in a layout that can be read. Save its words as text, a word a line."
    )


def test_an_encoding_that_is_not_utf8_is_named_for_every_kind_of_file(poople, write):
    files = {
        "-d": "kadın\nsatın\n",
        "--add": "yalın\n",
        "--usage": "ve 900\nkadın 90\nsatın 1\n",
        "--calendar": "date,word\n2026-01-01,satın\n",
    }
    paths = {
        option: write(f"{option.strip('-')}.txt", text.encode("cp1254"))
        for option, text in files.items()
    }
    told = poople("mend", "--target=kadýn", *(part for pair in paths.items() for part in pair)).err
    for path in paths.values():
        assert re.search(f"{path.name}:.* taken for Windows-1252", told)
    assert "1252" not in poople("table", "-d", write("u.txt", files["-d"]), "--target=kadın").err


def test_shares_of_one_length_are_used_as_they_stand():
    path = CASES / "one-length-shares.csv"
    pars = Study(path, "COLD", usage=path).baseline
    assert (pars.par("FORM"), pars.fair_par("FORM")) == (3, 4)


@pytest.mark.parametrize("lengths", [[5], [4, 5]])
def test_counts_of_some_lengths_make_no_word_known_and_the_advice_works(write, lengths):
    shares = dict(list(wordfreq.get_frequency_dict("de").items())[:60_000])
    counts = {word: round(share * 1e9) for word, share in shares.items() if word.isalpha()}
    cut = write("cut.json", json.dumps({w: n for w, n in counts.items() if len(w) in lengths}))
    game = {
        "dictionaries": write("de.txt", "\n".join(["hause", "pause", "sause", "lause"])),
        "target": "hause",
    }
    assert "cut.json has only words of some lengths" in run_cells("fair", **game, usage=cut).text
    assert Study(**game, usage=cut).dictionaries[0].known is None
    whole = Study(**game, usage=write("whole.json", json.dumps(counts))).dictionaries[0]
    assert {"HAUSE", "PAUSE"} <= whole.known.words and "LAUSE" not in whole.known.words


def test_numbers_beside_start_words_give_the_order_once_they_are_headed(write):
    path, pars = CASES / "calendar-word-and-number.txt", Study("common", "COLD").baseline
    with pytest.raises(PoopleError, match="head that column “number”"):
        load_calendar(path, "2026-01-01", pars)
    headed = write("a.txt", "word number\n" + path.read_text("utf-8"))
    puzzles = load_calendar(headed, "2026-01-01", pars).puzzles
    assert [each.start for each in puzzles[:2]] == ["CORD", "CARD"]
    assert [each.number for each in puzzles] == list(range(1, len(puzzles) + 1))


def test_plain_words_after_a_column_of_phrases_are_not_taken_unasked(write):
    rows = [f"der {a},{b}" for a, b in zip(WORDS[:60], WORDS[-60:], strict=True)]
    path = write("a.csv", "\n".join(["German,English", *rows]))
    (column,) = suggested(refusal_of(path))
    assert [word.lower() for word in load_dictionary(path, column=column)] == WORDS[-60:]


def test_several_columns_headed_word_are_not_read_in_part(write):
    rows = [f"{n},{WORDS[n * 7]},{n + 50},{WORDS[-n * 7]}" for n in range(1, 50)]
    path = write("a.csv", "\n".join(["Rank,Word,Rank,Word", *rows]))
    assert "all" in suggested(refusal_of(path)) and len(load_dictionary(path, column="all")) == 98


def test_a_label_a_string_to_split_and_an_error_cell_are_not_misread(write):
    weeks = [f"Week {n}: {', '.join(WORDS[n * 20 :][:20])}" for n in range(9)]
    assert refusal_of(write("a.txt", "\n".join(weeks))).startswith("a.txt ")
    code = f'const all = "{",".join(WORDS)}".split(","); const states = ["gray", "blue"];'
    assert "not in a layout" in refusal_of(write("a.js", code))
    sheet = write("a.csv", "n,word\n#DIV/0!,cold\n2,cord\n")
    assert list(load_dictionary(sheet)) == ["COLD", "CORD"]
