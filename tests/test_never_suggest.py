"""No obscenity by default, in any language."""

import codecs
import re

import pandas as pd
import pytest
from cells import run_cells

from poople_analysis import load_dictionary
from poople_analysis.dictionaries.bundled import never_suggest
from poople_analysis.resources import NOTEBOOKS

RUDE = codecs.decode("SVPX", "rot13")


@pytest.mark.parametrize("language", [[], ["--usage=de"]])
def test_a_german_calendar_from_a_list_of_known_words(poople, german, language):
    game = ["-d", german, "--target=HAUS", "--known", german, *language]
    days = poople("calendar", *game, "--days=1500", "--repeat").out
    words = set(re.findall(r"[^\W\d]{4}", days))
    assert "KICK" in words and RUDE in load_dictionary(german) and not words & never_suggest("de")


def test_the_advice_keeps_the_language(poople, german):
    assert "as well as `--usage`" in poople("mend", "-d", german, "--target=HAUS", "--usage=de").err


def test_an_english_list_keeps_words_that_are_rude_only_elsewhere():
    assert "BITE" in never_suggest("fr")
    assert "BITE" in load_dictionary("common").everyday()


def test_wordle_masks_a_german_obscenity(poople, write):
    rude = codecs.decode("SBGMR", "rot13")
    lists = ["--answers", write("a.txt", "katze\n"), "--guesses", write("g.txt", f"{rude}\nhäfen")]
    advice = poople("wordle", "suggest", "KATZE:..ggg", *lists).out
    assert "F****" in advice and rude not in advice


@pytest.mark.parametrize(
    "name", [p.stem[3:] for p in NOTEBOOKS.glob("*.ipynb") if "07" not in p.stem]
)
def test_no_preview_shows_such_a_word(name, real):
    settings = {"dictionaries": ["large", "core"]}
    frames = [v for v in run_cells(name, **settings).values if isinstance(v, pd.DataFrame)]
    shown = " ".join(frame._repr_html_() for frame in frames)
    assert frames and not set(re.findall(r"[A-Z]{4}", shown)) & never_suggest("en")


def test_a_ladder_that_is_held_back_names_its_cause(poople, write):
    words = write("words.txt", "pole\npome\npomp\npoop\npoll\npool\n")
    shown = poople("solve", "POLE", "-d", words, "--known=core").out
    assert "POLE → POLL → POOL → POOP" in shown and "*" not in shown
    held = poople("solve", "POLE", "-d", words, "--known=core", "--avoid=POLL").out
    assert "POME is rare." in held and "→ POLL" not in held
    assert "not show it, because it goes from POLE to POLL, which you asked us to avoid." in held
    assert (
        "goes from LIMP to P***, a word that may offend."
        in poople("solve", "LIKE", "-d", "large").out
    )


def test_the_word_to_learn_needs_no_avoided_word_and_is_on_the_sheet():
    plain, wary = (run_cells("learn", dictionaries="large", avoid=each) for each in ([], ["POMP"]))
    assert "POME" in [row["word"] for row in plain.tables["to-learn"]]
    lessons = [row["word"] for row in wary.tables["to-learn"]]
    assert "POME" not in lessons and f"Learn {lessons[0]} first." in wary.text
    assert [row["word"] for row in wary.tables["sheet"]] == lessons and "POMP" not in wary.text
