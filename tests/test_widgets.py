import re
from itertools import islice, product

from poople_analysis import Study
from poople_analysis.play import daily
from poople_analysis.widgets import Practice, Solver


def ladders(widget):
    return re.findall(r'role="img" aria-label="([^"]*)"', widget.value)


def test_todays_puzzle_is_played_in_the_games_dictionary(real):
    practice = Practice(Study("large", "STONE"))
    practice.buttons["Today's puzzle"].click()
    puzzle = daily.load_calendar().on(daily.day_at())
    assert f"{puzzle.start} to POOP in poople, par {puzzle.par}" in practice.board.value


def test_random_words_have_the_chosen_par_after_the_edit():
    study = Study("large", remove="POOS")
    practice = Practice(study, seed=0)
    for par in practice.par.options:
        practice.par.value = par
        practice.buttons["Random word"].click()
        assert study.edited.par(practice.words[0]) == par
    assert "in large -POOS" in practice.board.value


def test_a_wrong_word_is_answered_with_legal_moves():
    study = Study("common")
    practice = Practice(study)
    practice.words = ["ROCK"]
    practice.play("rozk")
    offered = re.findall(r"[A-Z]{4}", practice.message.value.split("you can play")[1])
    assert practice.words == ["ROCK"] and "LOCK" in offered
    assert set(offered) <= set(study.baseline.graph.neighbours("ROCK"))


def test_a_foreign_list_can_start_a_round(write):
    practice = Practice(Study(write("ru.txt", "кот\nкит\n"), "кот"))
    practice.buttons["Random word"].click()
    practice.play("кот")
    assert "Done in 1 move: on par" in practice.board.value


def test_the_solver_pages_through_billions_of_ladders(write):
    cube = write("cube.txt", "\n".join(map("".join, product("ab", repeat=13))))
    solver = Solver(study := Study(cube, "a" * 13))
    solver.start.value = "b" * 13
    solver.buttons["Previous ladders"].click()
    assert "Ladders 1 to 6 of" in solver.result.value
    solver.buttons["Next ladders"].click()
    assert "Ladders 7 to 12 of 6,227,020,800" in solver.result.value
    assert ladders(solver.result) == [
        *map(" ".join, islice(study.baseline.ladders("b" * 13), 6, 12))
    ]


def test_the_solver_shows_fair_par_and_names_no_flag(real, write, monkeypatch):
    monkeypatch.chdir(write("two.csv", "moon,lune\nwolf,loup\n").parent)
    solver = Solver(Study())
    solver.start.value = "iris"
    assert (
        "it takes 8 moves" in solver.result.value and len(ladders(solver.result)[-1].split()) == 9
    )
    solver.dictionary.value = "two.csv"
    assert (
        "If not, give column=1 or column=2" in solver.message.value
        and "--" not in solver.message.value
    )
    assert not solver.result.value


def test_the_solver_reads_a_file_as_it_is_now(write):
    path = write("mine.txt", "poop\nloop\nlook\n")
    solver = Solver(Study(path, remove="look"))
    write("mine.txt", "poop\nloop\nlook\nloom\n")
    solver.start.value = "loom"
    assert "LOOM to POOP in mine.txt -LOOK: par 2" in solver.result.value


def test_a_refusal_goes_once_a_good_move_is_made():
    practice = Practice(Study("common"))
    practice.words = ["ROCK"]
    practice.play("rozk")
    assert "ROZK is not in common" in practice.message.value
    practice.play("lock")
    assert not practice.message.value and practice.words == ["ROCK", "LOCK"]


def test_a_hint_in_practice_keeps_to_known_words(real):
    practice = Practice(Study("poople", known="common"))
    practice.words = ["TITS"]
    practice.buttons["Hint"].click()
    assert "Try TOTS." in practice.message.value
