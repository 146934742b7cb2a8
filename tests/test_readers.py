import gzip
import json
import random
import subprocess
import sys
import textwrap
import unicodedata
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import ANYTHING, INPUTS, MIXED, REFUSALS, SHORT, word_graph, workbook

from poople_analysis import PoopleError, Study, WordGraph, load_dictionary
from poople_analysis.dictionaries.loading import parse_dictionary
from poople_analysis.dictionaries.readers import formats
from poople_analysis.dictionaries.readers.entries import FileOptions

LONG = list(load_dictionary("common", None))[::40]
LICENCE = """Example Word List 2023
Copyright (c) 2023 The Example Project

Permission is granted to use, copy and share this list for any
purpose, provided that this notice stays with it in all of the
copies.

Disclaimer

THE LIST IS PROVIDED AS IS, WITHOUT WARRANTY OF ANY KIND.
-----
"""


def lines(pattern, top=""):
    return lambda words: (
        top
        + "".join(
            pattern.format(w=word, l=word.lower(), n=n + 1) + "\n" for n, word in enumerate(words)
        )
    )


def wrapped(separator, width, top="", end="\n"):
    return lambda words: (
        top
        + end.join(
            separator.join(words[start : start + width]) for start in range(0, len(words), width)
        )
    )


def frame(words, name="word"):
    return pd.DataFrame({"count": range(len(words)), name: words, "kind": "noun"})


def encoded(encoding):
    return lambda words: lines("{w}\r", "# café\r\n")(words).encode(encoding)


FORMS = {
    "plain.txt": lines("{w}"),
    "lower.txt": lines("{l}"),
    "untidy.txt": lines("  {l}\t \n\n# a comment, with a comma\n// another"),
    "inline-comments.txt": lines("{w}  # number {n}"),
    "old-mac.txt": lambda words: "\r".join(words),
    "quoted.txt": lines('"{l}",'),
    "bom.txt": encoded("utf-8-sig"),
    "utf-16.txt": encoded("utf-16"),
    "cp1252.txt": encoded("cp1252"),
    "title.txt": lines("{w}", "WORD LIST\n"),
    "title-with-commas.txt": lines("{l}", "Some words, old and new, for play\n\n"),
    "licence.txt": lines("{l}", LICENCE),
    "definitions.txt": lines("{w} having sufficient power [adj ABLER, ABLEST]"),
    "definitions-titled.txt": lines("{w} a thing, or another [n -S]", "NASPA Word List 2023\n"),
    "definitions-licence.txt": lines("{w} to do {n} things [v]", LICENCE),
    "definitions-tab.txt": lines(
        "{w}\ta thing, {n} times [n]", "Some Words (2019). With notes.\n\n"
    ),
    "definitions-lower.txt": lines("{l} a kind of thing"),
    "definitions-colon.txt": lines("{l}: une chose"),
    "definitions-short.txt": lines("{w} noun"),
    "number-first.txt": lines("2501{n} {w}"),
    "number-last.txt": lines("{l}   {n},000"),
    "number-header.txt": lines("{l} {n}", "word count\n"),
    "numbered.txt": lines("{n}. {w}", "My favourites\n"),
    "bullets.txt": lines("• {w}"),
    "comma-number.txt": lines("{w},{n}"),
    "spaces.txt": wrapped(" ", 4),
    "spaces-lower.txt": lambda words: wrapped("  ", 5)(words).lower(),
    "spaces-titled.txt": wrapped(" ", 4, "Four Letter Words\n"),
    "yaml.yml": lines("  - {l}", "words:\n"),
    "markdown.md": lines("| {l} | {n} |", "# Mine\n\n| word | n |\n|---|---|\n"),
    "spaces-licence.txt": wrapped(" ", 4, LICENCE),
    "one-line.txt": lambda words: " ".join(words).lower(),
    "one-line-commas.csv": ",".join,
    "commas.txt": wrapped(", ", 4, end=",\n"),
    "commas-tight.txt": wrapped(",", 5),
    "one-column.csv": lines("{w}", "word\n"),
    "one-column-bare.csv": lines("{l}"),
    "pandas.csv": lambda words: frame(words).to_csv(),
    "pandas-unnamed.csv": lambda words: pd.Series(words).to_csv(),
    "other-header.csv": lambda words: frame(words, "term").to_csv(index=False),
    "headless.tsv": lambda words: frame(words).to_csv(sep="\t", header=False),
    "semicolons.csv": lines('"{n},5";"{l}"', "sep=;\nFréquence;Mot\n"),
    "titled.csv": lines("{n},{w},{l}s", "Exported words,,\n,,\n#,Word,Plural\n"),
    "multi-line.csv": lines('{w},"one sense\nand another\nmore"', "word,definition\n"),
    "definitions.csv": lines('{l},"a thing, number {n}"', "term,definition\n"),
    "array.json": json.dumps,
    "keyed.json": lambda words: json.dumps({word.lower(): 1 for word in words}),
    "keyed-lists.json": lambda words: json.dumps(
        {word.lower(): ["sense"] for word in words}, indent=1
    ),
    "wrapped.json": lambda words: json.dumps({"name": "mine", "words": words}),
    "records.json": lambda words: frame(words, "text").to_json(orient="records"),
    "columns.json": lambda words: frame(words).to_json(),
    "sheet.xlsx": lambda words: workbook([["Words", "n"], *([w == "TRUE" or w, 1] for w in words)]),
    "sheet-bare.xlsx": lambda words: workbook([[None, word] for word in words]),
    "sheet-cover.xlsx": lambda words: workbook([["Read this first"]], [[word] for word in words]),
    "graph.dwg": word_graph,
    "plain.txt.gz": lambda words: gzip.compress("\n".join(words).encode("utf-16")),
    "table.csv.gz": lambda words: gzip.compress(lines("{w}", "word\n")(words).encode()),
}


@pytest.mark.parametrize("words", [SHORT, MIXED, LONG], ids=["short", "mixed", "long"])
@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_the_clean_list(write, name, words):
    path = write(name, FORMS[name](words))
    assert list(load_dictionary(path, None)) == sorted(words)
    assert list(load_dictionary(path, 4)) == sorted(word for word in words if len(word) == 4)


POOL = {length: list(load_dictionary("large", length)) for length in range(2, 10)}
TRAPS = ["WORD", "LIST", "PAGE", "NOUN", "THE"]
CASES = [str.upper, str.lower, str.title]
NUMBERINGS = ["{w}", "{w}", "{n}. {w}", "{n}.{w}", "{n}) {w}", "{n} {w}", "{w} {n}", "- {w}"]


@st.composite
def word_lists(draw):
    """Words in any order, with those that look like headings among them or ahead of them."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    size = rng.choice([3, 4, 7, 12, 25, 49, 50, 51, 60, 64, 120, 500, 3000])
    pool = [word for length in rng.choice([[4], [4], [2, 3, 4], POOL]) for word in POOL[length]]
    words = [*dict.fromkeys([*rng.sample(TRAPS, 5), *rng.sample(pool, size)])][:size]
    order = rng.choice(["sorted", "shuffled", "traps first"])
    if order != "traps first":
        words.sort() if order == "sorted" else rng.shuffle(words)
    return words, rng


def assert_same_or_refused(name, content, words):
    try:
        found = parse_dictionary(
            content if type(content) is bytes else content.encode(), name, None
        )
    except PoopleError as error:
        # Only rows of several words can be unclear, and then a long list is offered a way out.
        assert len(words) < 50 or "--column all" in str(error), name
        return
    lost = set(words) - set(found)
    assert set(found) <= set(words), name
    assert not lost or (name == "list.txt" and len(lost) <= sum(found.account.skipped.values())), (
        name
    )


@settings(max_examples=25)
@given(word_lists())
def test_any_list_in_any_form_reads_back_or_is_refused(case):
    words, _ = case
    for name, form in FORMS.items():
        # In a file of one column that is saved as a table, WORD on top is the header.
        if words[0] != "WORD" or not name.endswith(("-bare.csv", "-bare.xlsx", "-cover.xlsx")):
            assert_same_or_refused(name, form(words), words)


@settings(max_examples=600)
@given(word_lists())
def test_any_case_width_numbering_and_separator_reads_back_or_is_refused(case):
    words, rng = case
    case, numbering = rng.choice(CASES), rng.choice(NUMBERINGS)
    cells = [numbering.format(w=case(word), n=n) for n, word in enumerate(words, 1)]
    separator = rng.choice([" ", "  ", ",", ", ", "\t", ";", "; ", "|", " | "])
    if numbering == "- {w}" and separator.isspace():
        separator = ", "  # "- poop - deck" is a word and its definition
    end = rng.choice(["", separator.rstrip(" ")]) + rng.choice(["\n", "\r\n", "\n\n"])
    text = wrapped(separator, rng.choice([1, 1, 2, 3, 4, 5, 8, 10, 20, 9999]), end=end)(cells)
    if separator.endswith(" ") and numbering == "{w}" and rng.random() < 0.5:
        text = textwrap.fill(separator.join(cells), rng.choice([12, 20, 40, 72]))
    assert_same_or_refused("list.txt", text, words)


EXPECTED = json.loads((INPUTS / "expected.json").read_bytes())
CAUSES = {
    "r-vector.txt": "program code",
    "two-lists.json": "several lists.*--column words or --column valid",
    "glossary.csv": "several columns of words.*--column 1",
    "glossary-spaced.csv": "several columns of words",
    "two-encodings.txt": "bÃ©bÃ©.*one encoding",
}


@pytest.mark.parametrize("name", EXPECTED)
def test_files_of_the_kinds_that_people_bring(name):
    if name in CAUSES:
        assert "refusal" in EXPECTED[name]
        with pytest.raises(PoopleError, match=CAUSES[name]):
            load_dictionary(INPUTS / name)
    else:
        assert " ".join(load_dictionary(INPUTS / name)) == EXPECTED[name]["words"]


def test_column_settles_what_was_refused():
    def read(name, column):
        return " ".join(load_dictionary(INPUTS / name, column=column))

    assert read("two-lists.json", "valid") == "BOIL COIL COOL COOP POOL TOIL TOOL"
    assert (
        read("two-lists.json", 1) == read("two-lists.json", "words") == "BOOK COOK LOOK LOOP POOP"
    )
    assert len(read("two-lists.json", "all").split()) == 12
    assert read("glossary-spaced.csv", "german") == "BUCH HAND MOND RAUM"
    assert read("rank-word-class-count.txt", 3) == "CONJ NOUN PREP VERB"
    assert "CACA" in read("glossary.csv", "all") and "MOON" in read("glossary.csv", "all")


@pytest.mark.parametrize("size", [60, 2000])
@pytest.mark.parametrize(
    "pattern",
    [
        "{w} {d} [n -S]",
        "{l} {d}",
        "{l}: {d}.",
        "{l}\t{d}",
        "{l},{d}",
        '{l},"{d}"',
        "{w} {d}.\n",
        "{w} {d}\n    {d}",
    ],
)
def test_words_with_definitions_in_real_sentences(write, pattern, size):
    rng = random.Random(size)
    prose = (Path(__file__).parent.parent / "LICENSE").read_text("utf-8").lower().split()[9:]
    prose = [word.strip('"()') for word in prose]
    notes = (prose[rng.randrange(140) :][: rng.randint(1, 12)] for _ in range(size))
    words = sorted(rng.sample(LONG + POOL[4], size))
    text = "\n".join(pattern.format(w=w, l=w.lower(), d=" ".join(next(notes))) for w in words)
    assert set(load_dictionary(write("a.txt", text), None)) == set(words)


def test_a_sentence_far_down_a_long_file_makes_no_heading_of_its_top(write):
    words = POOL[7]
    rows = [f"{word.title()}: see above{'.' * (n == 400)}\n" for n, word in enumerate(words)]
    assert list(load_dictionary(write("a.txt", "\n".join(rows)), None)) == words


@pytest.mark.parametrize("separator", [" ", ", ", "\t"])
def test_one_endless_line(write, separator):
    words = list(load_dictionary("large", None))
    assert list(load_dictionary(write("a.txt", separator.join(words)), None)) == words


def test_page_numbers_and_running_titles_are_skipped_and_counted(write):
    rows = wrapped(" ", 10)(POOL[4][:300]).splitlines()
    rows[9::10] = [f"{row}\nPage 1 of 3\nThe Club Word List" for row in rows[9::10]]
    words = load_dictionary(write("a.txt", "Our Own Words\n" + "\n".join(rows)), None)
    assert list(words) == POOL[4][:300]
    assert str(words.account) == (
        "read as many words a line; kept 300 of 327 entries, "
        "skipped 27 in a phrase or a line of several words."
    )


def test_knuths_words(real):
    graph = WordGraph(load_dictionary(real / "words.dat", None))
    assert (len(graph), graph.edge_count) == (5757, 14135)


def test_the_games_list_in_title_case_five_a_line(real, write):
    words = load_dictionary("poople").words
    assert load_dictionary(write("a.txt", wrapped(" ", 5)(words).title())).words == words


@pytest.mark.parametrize("separator", [",", "\t", " "])
def test_two_languages_side_by_side_are_never_one_list(write, separator):
    path = Path("/usr/share/dict/french")
    if not path.exists():
        pytest.skip("needs Debian's wfrench")
    rng = random.Random(0)
    french = rng.sample([w for w in path.read_text("utf-8").split() if w.isascii()], 150)
    pairs = zip(rng.sample(LONG, 150), french, strict=True)
    with pytest.raises(PoopleError, match="several columns"):
        load_dictionary(write("a.txt", "\n".join(map(separator.join, pairs)).lower()))


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
def test_a_file_at_the_size_limit_loads_in_two_gigabytes(write):
    path = write("big.txt", b"poop\nab\n" * (formats.MOST_BYTES // 8 - 1) + "語\n".encode())
    code = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9,) * 2);"
        "from poople_analysis import load_dictionary; print(*load_dictionary(sys.argv[1]))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, path]).split() == [b"POOP"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.txt", "word\npoop\n", "POOP WORD"),
        ("a.txt", "LIST\n\nPOOP\n", "LIST POOP"),
        ("a.csv", "word\npoop\nword\n", "POOP WORD"),
        ("a.csv", "words\npoop\n", "POOP"),
        ("a.csv", "```csv\nword\npoop\n```", "POOP"),
        ("a.csv", "WORD,4\nPOOP,0\n", "POOP WORD"),
        ("a.txt", "WORD 4\nPOOP 0\n", "POOP WORD"),
        ("a.csv", "clue,word\nboat,poop\nring,loop\n", "LOOP POOP"),
        ("a.txt", "WORD a unit of speech\nLIST a series of words\n", "LIST WORD"),
        ("a.txt", "WORD LIST POOP LOOP\nCOOP HOOP\n", "COOP HOOP LIST LOOP POOP WORD"),
        ("a.txt", "POOP", "POOP"),
        ("a.csv", "word,next,last\npoop,pool,coop\nloop,look,hoop\n", "LOOP POOP"),
        ("a.csv", "rank,term,share\n1,poop,NaN\n2,loop,1.5\n3,coop,2\n", "COOP LOOP POOP"),
        ("a.csv", "poop,\nloop,1\ncoop,2\n", "COOP LOOP POOP"),
        ("a.csv", "poop,n/a\nloop,1\ncoop,2\n", "COOP LOOP POOP"),
        ("a.csv", "Words,\nitem,freq\npoop,1\nloop,2\n", "LOOP POOP"),
        ("a.csv", "sep=,\nword,n\npoop,1\nloop,2\n", "LOOP POOP"),
        ("a.csv", "mine,\nword,n\npoop,1\nloop,2\ncoop,3\n", "COOP LOOP POOP"),
        ("a.csv", "word,n\npoop,about 9\nloop,2\ncoop,3\nhoop,4\n", "COOP HOOP LOOP POOP"),
        ("a.txt", "My Word List\npoop noun 1\nloop noun 2\ncoop noun 3\n", "COOP LOOP POOP"),
        ("a.txt", "Mine\n====\npoop\nloop\n", "LOOP POOP"),
        ("a.txt", "/* made\nwith\ncare\n*/\npoop\nloop\n", "LOOP POOP"),
        ("a.txt", "Taken from my book\npoop loop coop\nhoop\n", "COOP HOOP LOOP POOP"),
        ("a.txt", "AB AD AE\nAG AH AI\nPage 1 of 2\nAL AM AN\n", "AB AD AE AG AH AI AL AM AN"),
        ("a.txt", "Poop - the stern\nLoop - ring\n", "LOOP POOP"),
        ("a.txt", "POOP LOOP COOP\nHOOP\n", "COOP HOOP LOOP POOP"),
        ("a.txt", "ice cream\npoop\nloop\npoop deck\ncoop\n", "COOP LOOP POOP"),
        ("a.txt", "<script>\n=cmd()\npoop\nloop\n", "LOOP POOP"),
        ("a.txt", "ﬁsh\u00a0\nﬂow\u200b\n", "FISH FLOW"),
    ],
)
def test_headers_titles_and_words_that_look_like_them(write, name, text, expected):
    assert " ".join(load_dictionary(write(name, text), None)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["été\nôté\nœuf\n", "ÉTÉ\nÔTÉ\nŒUF\n"])
def test_accents_in_each_encoding(write, text, encoding):
    assert list(load_dictionary(write("fr.txt", text.encode(encoding)), 3)) == ["ÉTÉ", "ÔTÉ", "ŒUF"]


def test_a_letter_is_one_letter_however_it_is_written(write):
    text = (
        unicodedata.normalize("NFD", "côté\ncote\n") + "CÔTÉ\nmaße\nMAẞE\nλύση\nkırk\nkirk\nकिताबें\n"
    )
    words = load_dictionary(write("a.txt", text))
    assert list(words) == ["COTE", "CÔTÉ", "KIRK", "KİRK", "MAßE", "ΛΎΣΗ"]
    assert list(load_dictionary(write("a.txt", text), 3)) == ["किताबें"]


def test_the_account_adds_up(write):
    text = "My list\npoop\nPoop\nRome\ncat\nit's\nx-ray\nb2b\nice cream\na.m.\nloop\ncoop\n"
    words = load_dictionary(write("a&b.txt", text), lowercase_only=True)
    assert list(words) == ["COOP", "LOOP", "POOP"]
    assert words.account[:7] == (
        "a word a line", 0, 14, 3, 1, 0,
        {
            "capitalised": 2, "with a digit": 1, "with a hyphen": 1, "with an apostrophe": 1,
            "with another symbol": 1, "in a phrase or a line of several words": 4,
        },
    )  # fmt: skip
    assert "kept 3 of 14 entries, skipped 1 of other lengths, 2 capitalised, 4 in" in repr(words)
    assert load_dictionary(write("a.txt", text)).account.duplicates == 1


@pytest.mark.parametrize("name", ["plain.txt", "sheet.xlsx", "definitions.txt"])
def test_file_options_never_empty_a_list_of_capitals(write, name):
    words = load_dictionary(write(name, FORMS[name](SHORT)), lowercase_only=True, column=1)
    assert list(words) == sorted(SHORT)


def test_file_options_leave_named_lists_alone():
    assert len(load_dictionary("common", column="x", lowercase_only=True)) == len(
        load_dictionary("common")
    )


@pytest.mark.parametrize("separator", [",", "\t", ";"])
@pytest.mark.parametrize("header", ["", "english,french\n"])
def test_two_columns_of_words_are_settled_by_column(write, separator, header):
    path = write("two.csv", (header + "moon,lune\nwolf,loup\nrose,rose\n").replace(",", separator))
    with pytest.raises(PoopleError, match=r"two\.csv has several columns of words.*--column"):
        load_dictionary(path)
    for column in ["French"] if header else [2, "2"]:
        assert list(load_dictionary(path, None, column=column)) == ["LOUP", "LUNE", "ROSE"]
    with pytest.raises(PoopleError, match="no column 3"):
        load_dictionary(path, column=3)


@pytest.mark.parametrize("column", [2, "french"])
def test_one_column_option_serves_every_file_of_a_run(write, column):
    pairs = write("two.csv", "english,french\nmoon,lune\nwolf,loup\nrose,rose\n")
    plain = write("plain.txt", "lune\ndune\ndure\n")
    added = write("add.csv", "english,french\nhard,dure\ndune,dune\npure,pure\n")
    removed = write("remove.csv", "word,why\nloup,rare\nrose,name\n")
    study = Study([pairs, plain], "LUNE", added, removed, column, known=added)
    assert [" ".join(each) for each in study.dictionaries] == [
        "LOUP LUNE ROSE",
        "DUNE DURE LUNE",
        "DUNE DURE LUNE PURE",
    ]
    assert study.dictionaries[0].known.words == {"DUNE", "DURE", "PURE"}


def test_names_are_left_out_of_known_words_too(write):
    known = write("known.txt", "loop\nJohn\npoop\nloom\n")
    words = load_dictionary("large", known=known, lowercase_only=True)
    assert words.known.words == {"LOOM", "LOOP", "POOP"}


def test_a_mistyped_column_gets_close_matches(write):
    with pytest.raises(PoopleError, match="Did you mean french"):
        load_dictionary(write("a.csv", "english,french\nmoon,lune\n"), column="frnech")


@pytest.mark.parametrize("name", REFUSALS)
def test_what_is_no_word_list_is_named(write, name):
    content, cause = REFUSALS[name]
    with pytest.raises(PoopleError) as refusal:
        load_dictionary(write(name, content))
    assert str(refusal.value).startswith(name) and cause in str(refusal.value)


def test_an_oversized_file_is_refused_even_when_packed(write, monkeypatch):
    monkeypatch.setattr(formats, "MOST_BYTES", 6000)
    text = b"POOP\n" * 2000
    for content in (text, gzip.compress(text), workbook([["POOP"]] * 200)):
        with pytest.raises(PoopleError, match="over the limit"):
            load_dictionary(write("big", content))


def test_missing_names_and_paths(write, tmp_path):
    write("words.txt", "POOP")
    for source, message in [
        ("scrable", "Did you mean scrabble"),
        (tmp_path / "wrods.txt", r"Did you mean .*words\.txt"),
        (tmp_path, "is a folder"),
        ("poople", "Run `poople fetch`"),
        ("collins", "Run `poople fetch collins`"),
    ]:
        with pytest.raises(PoopleError, match=message):
            load_dictionary(source)
    assert load_dictionary(write("poople", "POOP")).name == "./poople"


@pytest.mark.parametrize(
    ("name", "word", "is_english"),
    [
        ("american-english", "POOP", True),
        ("french", "CÔTÉ", False),
        ("ngerman", "MAßE", False),
        ("dutch", "HUIS", False),
    ],
)
def test_system_lists(name, word, is_english):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip("needs Debian's wamerican, wdutch, wfrench and wngerman")
    entries = path.read_text("utf-8").splitlines()
    words = load_dictionary(path)
    assert {w.lower() for w in words} == {e.lower() for e in entries if len(e) == 4 and e.isalpha()}
    assert word in words.words and words.account.entries >= len(entries)
    assert name == "dutch" or words.account.entries == len(entries)  # Dutch has phrases
    assert not words.account.is_large_loss
    assert bool(words.usage) == is_english


@settings(max_examples=1500)
@given(
    ANYTHING,
    st.sampled_from(["a.txt", "a.csv", "a.json"]),
    st.sampled_from([None, None, 2, "a"]),
    st.sampled_from([None, 1, 4]),
)
def test_any_bytes_give_a_dictionary_or_our_own_error(data, name, column, length):
    try:
        words = parse_dictionary(data, name, length, FileOptions(column))
    except PoopleError as error:
        assert str(error).startswith(name)
    else:
        _, _, entries, kept, other_lengths, duplicates, skipped, *_ = words.account
        assert entries == kept + other_lengths + duplicates + sum(skipped.values())
        assert kept == len(words) > 0
        assert length is None or WordGraph(words).length == length
