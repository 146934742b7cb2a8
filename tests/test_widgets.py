import codecs
from itertools import product

from poople_analysis import Study, daily, load_dictionary
from poople_analysis.dictionaries.bundled import everyday
from poople_analysis.lab import prepare
from poople_analysis.resources import NOTEBOOKS
from poople_analysis.widgets import Practice, Solver


def test_todays_puzzle_is_played_in_the_games_dictionary(real):
    practice = Practice(Study("large", "STONE"))
    practice.buttons["Today's puzzle"].click()
    puzzle = daily.puzzle(daily.number_at())
    assert f"{puzzle.start} to POOP in poople, par {puzzle.par}" in practice.board.value


def test_random_words_have_the_chosen_par():
    study = Study("large")
    practice = Practice(study, seed=0)
    for par in practice.par.options:
        practice.par.value = par
        practice.buttons["Random word"].click()
        assert study.baseline.par(practice.words[0]) == par


def test_a_slur_is_never_an_everyday_word():
    slurs = codecs.decode("PBBA QLXR SNTF XVXR TBBX FYHG JBCF", "rot13").split()
    words = load_dictionary("large").words
    assert set(slurs) <= set(words) and not set(slurs) & set(everyday(words))


def test_a_foreign_list_offers_no_random_word(write):
    practice = Practice(Study(write("ru.txt", "кот\nкит\n"), "кот"))
    practice.buttons["Random word"].click()
    assert "no everyday English word" in practice.message.value


def test_lab_copies_the_notebooks_but_never_over_a_users_edits(tmp_path, write):
    edited = write("01_compare.ipynb", "mine")
    folder, copied = prepare(tmp_path)
    assert folder == tmp_path and "00_explore.ipynb" in copied
    assert edited.read_bytes() == b"mine" and prepare(tmp_path) == (tmp_path, [])
    assert prepare(NOTEBOOKS.parent / "docs") == (NOTEBOOKS, [])


def test_a_diagram_of_billions_of_ladders_says_that_it_draws_some(write):
    cube = write("cube.txt", "\n".join(map("".join, product("ab", repeat=13))))
    solver = Solver(Study(cube, "a" * 13))
    solver.start.value = "b" * 13
    assert "6,227,020,800 shortest" in solver.result.value and "it draws" in solver.result.value
