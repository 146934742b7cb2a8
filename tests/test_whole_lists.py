"""No list is read in part: each word is kept, or counted as skipped, or the file is refused."""

import json
import random
import re
from pathlib import Path

import pytest
import wordfreq
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import workbook

from poople_analysis import PoopleError, Study, load_dictionary
from poople_analysis.dictionaries.loading import parse_dictionary

CASES = Path(__file__).parent / "cases"
WORDS = [word.lower() for word in load_dictionary("common") if word not in ("WORD", "TRUE")]


def keyed(words):
    return "{" + ", ".join(f"{word}: true" for word in words) + "}"


# Each puts some words in one part of a file, and the rest in another.
SHAPES = [
    ("a.json", lambda a, b: json.dumps({"answers": a, "guesses": b})),
    ("a.json", lambda a, b: json.dumps({"easy": dict.fromkeys(a, 1), "more": {"words": b}})),
    ("a.json", lambda a, b: json.dumps([*a, b])),
    ("a.json", lambda a, b: json.dumps({"words": b} | {f"key{n}": w for n, w in enumerate(a)})),
    ("a.json", lambda a, b: json.dumps({"all": [{"word": w} for w in b], "today": a})),
    ("a.js", lambda a, b: f"const answers = {a};\nconst all = [...answers, {str(b)[1:]};"),
    ("a.js", lambda a, b: f"const all = {b};\nconst easy = {keyed(a)};"),
    ("a.js", lambda a, b: f"const all = {b};\nall.push({str(a)[1:-1]});"),
    ("a.txt", lambda a, b: "".join(f"{n} {w}\n" for n, w in enumerate(b, 1)) + "\n".join(a)),
    ("a.csv", lambda a, b: "id,word\n" + "".join(f'1,"{w}"\n' for w in b) + "\n".join(a)),
    ("a.txt", lambda a, b: "".join(f"{w} is a thing\n" for w in b) + "".join(f"  {w} is too\n" for w in a)),
    ("a.xlsx", lambda a, b: workbook([[w] for w in a], [[w] for w in b])),
]  # fmt: skip


@settings(max_examples=400)
@given(
    st.sampled_from(SHAPES),
    st.sampled_from([1, 2, 5, 12]),
    st.sampled_from([8, 30, 90]),
    st.integers(0, 99),
)
def test_each_word_is_kept_or_counted_or_the_file_is_refused(shape, few, many, seed):
    words, (name, form) = random.Random(seed).sample(WORDS, few + many), shape
    content = form(words[:few], words[few:])
    try:
        found = parse_dictionary(content if name == "a.xlsx" else content.encode(), name)
    except PoopleError:
        return
    missing = [word for word in words if word not in found]
    assert len(missing) <= sum(found.account.skipped.values()) + found.account.heading_lines


@pytest.mark.parametrize("name", ["two-sizes.json", "a.js"])
def test_several_lists_are_refused_by_name_whatever_their_sizes(write, name):
    code = 'const common = ["cord"];\nconst other = [...common, "cold", "word", "ward", "warm", "bold"];'
    path = write(name, code) if name == "a.js" else CASES / name
    with pytest.raises(PoopleError, match=r"several lists.*--column common or --column other"):
        load_dictionary(path)
    assert Study(path, "WARM", column="all").baseline.par("COLD") == 4
    assert "skipped 1 elsewhere in the file" in str(load_dictionary(path, column="other").account)


def test_two_lists_of_one_word_are_two_lists(write):
    with pytest.raises(PoopleError, match="easy or --column hard"):
        load_dictionary(write("a.json", '{"easy": ["cord"], "hard": ["cold"]}'))


def test_an_object_keyed_by_word_reads_as_json_does(write):
    assert Study(CASES / "keyed.js", "WARM").baseline.par("COLD") == 4
    for size, value in [(5, 12), (60, {"clue": "a thing", "level": 2}), (60, ["cold", "cord"])]:
        data = dict.fromkeys(WORDS[:size], value)
        code = "export const words = " + re.sub(r'"(\w+)":', r"\1:", json.dumps(data))
        as_json = load_dictionary(write("a.json", json.dumps(data))).words
        assert load_dictionary(write("a.js", code)).words == as_json and len(as_json) == size


@pytest.mark.parametrize("size", [40, 40_000])
@pytest.mark.parametrize("every", [2, 8, 13])
def test_a_hunspell_file_is_known_by_its_head(size, every):
    words = load_dictionary("large", None).words[:size]
    lines = [f"{word}/SM" if n % every == 0 else word for n, word in enumerate(words)]
    with pytest.raises(PoopleError, match="is a Hunspell dictionary") as refusal:
        parse_dictionary("\n".join([str(size), *lines]).encode(), "en.dic", None)
    assert "--column" not in str(refusal.value)
    assert len(parse_dictionary("\n".join([str(size), *words]).encode(), "a.txt", None)) == size


def test_a_letter_folds_to_its_equivalent_before_it_loses_its_mark():
    words = load_dictionary(CASES / "romanian-cedilla.txt", usage="ro")
    counts = dict(zip(words, words.usage.counts.tolist(), strict=True))
    for word, key in {"TARĂ": "tară", "ŢARĂ": "țară"}.items():
        assert counts[word] == pytest.approx(wordfreq.word_frequency(key, "ro") * 1e9, rel=0.02)
    assert "țară" in words


def test_a_languages_name_is_refused_with_an_example_of_a_code():
    with pytest.raises(PoopleError, match="neither a file nor a language's code") as refusal:
        load_dictionary("common", usage="french")
    code = str(refusal.value).split()[-1].strip(".")
    assert load_dictionary("common", usage=code).usage.counts.any()
