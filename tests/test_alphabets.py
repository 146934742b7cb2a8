"""The list decides how everything that is held against it is spelt."""

from pathlib import Path

import pytest
import wordfreq
from hypothesis import given
from hypothesis import strategies as st

from poople_analysis import PoopleError, Study, load_dictionary
from poople_analysis.dictionaries.dictionary import Dictionary
from poople_analysis.page.markup import tiles

CASES = Path(__file__).parent / "cases"
TURKISH = CASES / "turkish.txt"


def test_turkish_has_two_letters_i(poople, write):
    words = load_dictionary(TURKISH, 5, usage="tr")
    assert {"KADIN", "SINIR", "SİNİR"} <= set(words) and not "".join(words).count("ı")
    shouted = load_dictionary(write("a.txt", "\n".join(words)), 5, usage="tr")
    assert shouted.words == words.words and list(shouted.usage.counts) == list(words.usage.counts)
    counts = dict(zip(words, words.usage.counts, strict=True))
    assert counts["SINIR"] == round(wordfreq.word_frequency("sınır", "tr") * 1e9) != counts["SİNİR"]
    for typed, word in [
        ("SINIR", "SINIR"),
        ("sınır", "SINIR"),
        ("sinir", "SİNİR"),
        ("Sakin", "SAKİN"),
    ]:
        assert poople("solve", typed, "KADIN", "-d", TURKISH).out.startswith(word)
    lists = ["--answers", TURKISH, "--guesses", TURKISH]
    assert "2 words left: SATIN, YALIN" in poople("wordle", "suggest", "KADIN:.g.gg", *lists).out
    study = Study(
        TURKISH, "kadın", remove=write("b.txt", "sinir\n"), known=write("c.txt", "sakin\n")
    )
    assert (study.edit.removed, study.dictionaries[0].known.words) == (["SİNİR"], {"SAKİN"})


def test_a_turkish_table_of_version_0_2_keeps_its_words():
    words = load_dictionary(CASES / "table-0.2-turkish.csv", 5)
    assert list(words) == ["KADIN", "KALIN", "SAKIN", "SAKİN", "SALIN", "SINIR", "SİNİR"]


def test_a_turkish_name_does_not_make_an_english_list_turkish():
    words = Dictionary.of([*map(str.lower, load_dictionary("common", 5)), "İzmir"])
    assert "thing" in words and "THING" in words.words and words.is_english


def test_a_letter_that_the_list_never_uses_folds_to_one_that_it_does(write, poople):
    assert "ΜΕΛΩΝ" in load_dictionary(CASES / "greek-bare.txt", 5, usage="el").known.words
    bare, counts = write("a.txt", "musee\nfusee\n"), write("b.txt", "musée 900\nmusee 1\nfusée 5\n")
    assert "MUSEE" in load_dictionary(bare, 5, usage="fr").everyday()
    assert load_dictionary(bare, 5, usage=counts).usage.counts.tolist() == [5, 901]
    assert load_dictionary(bare, 5, known=counts).known.words == {"FUSEE", "MUSEE"}
    assert Study(bare, "Musée", add="rusée").edited.par("rusée") == 1
    accented = write("c.txt", "père\nmère\nmare\n")
    assert "Try PÈRE" in poople("solve", "pere", "mare", "-d", accented).err


@given(st.lists(st.text("aeéèßıiİIøωώΐकםמ", min_size=1, max_size=4), min_size=1))
def test_a_lists_own_words_are_spelt_as_they_are(words):
    dictionary = Dictionary.of(words)
    assert [dictionary.alphabet.spell(word) for word in dictionary] == list(dictionary)


def test_words_that_wordfreq_folds_or_marks_are_known(write):
    german = load_dictionary(write("de.txt", "Maße\nhaus\ngrob\nweit\nsatz\nenge\n"), usage="de")
    assert {"GROß", "WEIß"} <= german.known.words
    assert {len(word) for word in german.known.words} == {4}
    assert {"HAST", "HANK"} <= german.known.words and not german.refused()
    assert "पानी" in load_dictionary(write("hi.txt", "नाम\nकाम\n"), 2, usage="hi").known.words


@pytest.mark.parametrize(
    ("code", "word"), [("sr", "вода"), ("hr", "voda"), ("no", "ikke"), ("pt-BR", "casa")]
)
def test_the_codes_that_wordfreq_documents(write, code, word):
    assert load_dictionary(write("a.txt", word), usage=code).everyday() == [word.upper()]


def test_japanese_names_the_extra_that_it_needs(write):
    with pytest.raises(PoopleError, match=r"wordfreq\[cjk\]"):
        load_dictionary(write("a.txt", "さくらん"), usage="ja")


def test_hebrew_runs_from_right_to_left(poople, write):
    path = write("he.txt", "שלום\nחלום\nחלון\n")
    assert "חלון ← חלום ← שלום" in poople("solve", "חלון", "שלום", "-d", path).out
    assert "on par" in poople("review", "חלון ← חלום ← שלום", "--target", "שלום", "-d", path).out
    assert 'dir="auto"' in tiles(["שלום"])


def test_a_french_list_is_told_to_change_the_target(write):
    with pytest.raises(PoopleError) as refusal:
        Study(path := write("fr.txt", "père\nmère\nloup\ncôté\n"))
    assert "-d" not in str(refusal.value) and "the target parameter" in refusal.value.in_notebook
    assert Study(path, str(refusal.value).split("such as ")[1][:4]).baseline
