import codecs

import pytest
import wordfreq
from conftest import debian_list

from poople_analysis import PoopleError, load_dictionary
from poople_analysis.dictionaries.bundled import never_suggest


@pytest.mark.parametrize("length", range(3, 13))
def test_core_against_what_people_know(survey, length):
    shares = {word: share for word, share in survey.items() if len(word) == length}

    def errors(name):
        words = set(load_dictionary(name, length)) & set(shares)
        missed = sum(share >= 0.9 for word, share in shares.items() if word not in words)
        obscure = sum(shares[word] < 0.5 for word in words)
        return obscure, missed + sum(shares[word] < 0.7 for word in words), obscure / len(words)

    (obscure, both, share), common = errors("core"), errors("common")
    goal = {4: (10, 90), 5: (15, 185)}.get(length, common)
    assert obscure <= goal[0] and both <= goal[1]
    assert share < 0.02  # as the fair page says


def test_core_is_the_default_and_has_the_words_that_people_use():
    known = load_dictionary("large").known.words
    assert {"CAFE", "TECH", "BOTS"} <= known and not {"ZEBU", "CORM", "PAWL", "PONE"} & known


@pytest.mark.parametrize(("length", "most"), [(4, 0.05), *((n, 0.1) for n in range(5, 9))])
def test_few_rare_words_are_known_to_most_people(survey, length, most):
    words = load_dictionary("collins", length)
    rare = (word for word, is_rare in zip(words, words.is_rare, strict=True) if is_rare)
    shares = [survey[word] for word in rare if word in survey]
    assert len(shares) > 15 and sum(share >= 0.7 for share in shares) / len(shares) <= most


def test_only_a_rare_word_is_called_rare(real, write, german):
    assert load_dictionary("poople").about_unknown(["BONG", "BOOP", "CIGS", "FLAX", "POME"]) == (
        "POME is rare. BONG, BOOP, CIGS and FLAX are not counted as well-known."
    )
    assert not load_dictionary("poople", usage="en").is_rare.any()
    assert not load_dictionary(german, usage="de").is_rare.any()
    own = load_dictionary(german, known=write("known.txt", "haus\nmaus\n"))
    assert own.about_unknown(["HAUS", "LAUS"]) == "LAUS is not counted as well-known."


def test_known_words_of_another_language_are_refused(french, german, write):
    for source, known in [
        (german, "core"),
        (french, "large"),
        ("common", german),
        (german, french),
    ]:
        with pytest.raises(PoopleError, match="in another language"):
            load_dictionary(source, known=known)
    own = write("known.txt", "\n".join(load_dictionary(german).words[::3]))
    assert load_dictionary(german, known=own).is_known.any()
    assert load_dictionary(german, usage="de").is_known.any()


def test_outside_english_no_word_is_struck_even_from_a_list_that_looks_english(poople, write):
    frequent = [word for word in wordfreq.top_n_list("de", 100_000) if word.isalpha()]
    path, known = write("de.txt", "\n".join(frequent)), write("k.txt", "\n".join(frequent[:20_000]))
    assert load_dictionary(path).is_english
    words = load_dictionary(path, known=known, usage="de")
    assert "MAHL" in words and not words.is_english and not words.is_rare.any()
    game = ["--target", "HAUS", "--known", known]
    for source in (["-d", path, "--usage=de"], ["-d", debian_list("ngerman")]):
        result = poople("mend", *source, *game)
        assert result.code == 0 and "remove," not in result.out


def test_no_ending_puts_an_innocent_word_on_the_never_suggest_list(french):
    innocent = {"SPICY", "SPICED", "SPIKES", "TARDY", "JAPED", "CRAPES", "COCKY", "SPOOKY"}
    assert not innocent & never_suggest("en")
    assert set(codecs.decode("SHPXRQ FYHGF OVGPURF", "rot13").split()) <= never_suggest("en")
    assert "PIPIT" not in load_dictionary(french, 5, usage="fr").avoided
