import json
import math
import random
from pathlib import Path
from string import ascii_uppercase

import pytest
import wordfreq

from poople_analysis import PoopleError, Study, WordGraph, load_dictionary
from poople_analysis.dictionaries.dictionary import Dictionary
from poople_analysis.spelling import unaccented

COUNTS = {"der": 900_000_000, "haus": 99_000_000, "maus": 998_000, "maße": 1_500, "laus": 500}
WORDS = "haus\nmaus\nlaus\nlaub\nmaße\n"


def lines(pattern, header=""):
    rows = enumerate(COUNTS.items(), 1)
    return header + "".join(pattern(rank, word, uses) + "\n" for rank, (word, uses) in rows)


FORMS = {
    "plain.txt": lines(lambda _, w, n: f"{w} {n}"),
    "count-first.txt": lines(lambda _, w, n: f"{n:>12} {w}"),
    "ranked.txt": lines(lambda r, w, n: f"{r} {w} {n:,}"),
    "named.csv": lines(lambda r, w, n: f"{r},{w},{n},3", "rank,word,count,par\n"),
    "german.csv": lines(lambda _, w, n: f"{w};{n:,}".replace(",", "."), "Word;Frequenz\n"),
    "shares.tsv": lines(lambda _, w, n: f"{w}\t{n / 1e9:.9f}", "word\tfrequency\n"),
    "zipf.csv": lines(lambda _, w, n: f"{w};{math.log10(n):.9f}".replace(".", ","), "word;Zipf\n"),
    "floats.csv": lines(lambda _, w, n: f"{w},{n:.1f}", "word,count\n"),
    "keyed.json": json.dumps(COUNTS),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_of_frequency_list_gives_the_same_usage(write, name):
    words = load_dictionary(write("de.txt", WORDS), usage=write(name, FORMS[name]))
    usage = dict(zip(words, words.usage.counts.tolist(), strict=True))
    expected = {word: COUNTS.get(word.lower(), 0) for word in words}
    assert usage == pytest.approx(expected, abs=1)
    assert words.known.words == {"HAUS", "MAUS", "MAßE"}
    assert WordGraph(words).pars("HAUS").fair_par("LAUB") is None


def test_an_unclear_column_is_asked_for_and_the_dictionary_may_be_its_own_usage(write, real):
    path = write("a.csv", "word,count,freq\nhaus,5000,1\nmaus,1,9000\n")
    with pytest.raises(PoopleError, match=r"column 2 \(count\) or 3 \(freq\).*--usage-column"):
        load_dictionary(path, usage=path)
    assert list(load_dictionary(path, usage=path, usage_column="freq").usage.counts) == [1, 9000]
    with pytest.raises(PoopleError, match="too even to be counts"):
        load_dictionary("poople", usage=real / "wordDist.txt")  # those are pars
    with pytest.raises(PoopleError, match="no column of counts"):
        load_dictionary("poople", usage=write("bare.txt", WORDS))


def test_a_language_is_asked_word_by_word(write):
    path = write("de.txt", "Fuß\nRuß\nmuß\nxuß\n")
    words = load_dictionary(path, 3, usage="de")
    assert words.usage.counts[0] == round(wordfreq.word_frequency("Fuß", "de") * 1e9) > 1000
    assert "FUß" in words.known.words and "XUß" not in words.known.words
    with pytest.raises(PoopleError, match="neither a file nor one of ar, "):
        load_dictionary(path, 3, usage="xx")


def test_known_words_win_over_usage_and_a_list_with_neither_says_what_to_give(write):
    path, known = write("de.txt", WORDS), write("known.txt", "laus\n")
    assert Study(path, "haus", known=known, usage="de").baseline.fair_par("laub") == 2
    with pytest.raises(PoopleError, match="give --usage"):
        Study(path, "haus").baseline.fair_par("laub")


@pytest.mark.parametrize("name", ["french", "ngerman"])
@pytest.mark.parametrize("length", [3, 4, 5])
def test_english_counts_never_go_to_another_language(name, length):
    if not (path := Path("/usr/share/dict", name)).exists():
        pytest.skip("needs Debian's wfrench and wngerman")
    plain = {*map(unaccented, load_dictionary(path, length))}
    # As in French Scrabble, over half of these are English words too.
    borrowed = random.Random(0).sample(load_dictionary("large", length).words, len(plain) // 2)
    assert not Dictionary.of(plain).usage and not Dictionary.of([*plain, *borrowed]).usage


def test_english_counts_go_to_a_crossword_list_and_to_a_short_one():
    rng = random.Random(0)
    names = ["".join(rng.choices(ascii_uppercase, k=4)) for _ in range(8000)]
    assert Dictionary.of([*load_dictionary("common"), *names]).usage
    assert Dictionary.of(rng.sample(load_dictionary("large").words, 30)).usage
