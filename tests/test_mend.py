"""Each piece of advice is followed, and NetworkX counts what that did."""

import csv
import json
import random
import re
from collections import Counter
from dataclasses import replace

import networkx as nx
import pytest
from cells import run_cells
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import (
    dictionaries,
    inoffensive,
    naive_effect,
    naive_fair_pars,
    naive_graph,
    naive_pars,
)

from poople_analysis import Study, WordGraph, load_dictionary
from poople_analysis.analysis import fairness, mending
from poople_analysis.analysis.targets import calendar_targets
from poople_analysis.dictionaries.dictionary import Dictionary, Known
from poople_analysis.play import daily
from poople_analysis.play.rounds import review


def game(words, target, known, avoided=()):
    given = {"given_known": Known("", frozenset(known)), "given_avoided": frozenset(avoided)}
    dictionary = replace(Dictionary.of(words), **given)
    vars(dictionary)["is_rare"] = ~dictionary.mask(known)  # made-up words have no evidence
    return WordGraph(dictionary).pars(target)


def unfair(words, target, known, starts):
    pars, fair = naive_pars(words, target), naive_fair_pars(naive_graph(words), target, known)
    return sum(word in pars and fair.get(word) != pars[word] for word in starts)


@settings(max_examples=150)
@given(st.integers(0, 10**6))
def test_each_step_is_the_best_of_all_single_changes(seed):
    rng = random.Random(seed)
    spellings = sorted({"".join(rng.choices("ABCDEF", k=3)) for _ in range(rng.choice([40, 90]))})
    words = set(rng.sample(spellings, len(spellings) * 3 // 4))
    known, avoided = ({w for w in spellings if rng.random() < odds} for odds in (0.7, 0.1))
    target, alphabet = rng.choice(sorted(words)), set("".join(words))
    first = naive_pars(words, target)
    starts = rng.choices(sorted(words), k=15)  # with repeats, and some that cannot be played
    puzzles = [word for word in starts if word in first]
    pars = game(words, target, known, avoided)
    kept = set(rng.sample(sorted(words), 4))
    found = mending.mend(pars, starts, changes=99, keep=kept)
    needed = {*puzzles, *(known & set(first))}
    additions = [word for word in spellings if word not in words and {*word} <= alphabet]
    each = mending.effect_of_each(pars, starts, [*additions, *sorted(words - {target})])
    assert {word: rest for word, *rest in each.to_numpy().tolist()} == {
        w: naive_effect(words, words ^ {w}, target, known, puzzles) for w in each["word"]
    }

    expected = []
    while True:
        options = []
        for word in (known - avoided - words) | (words - known - {target, *starts, *kept}):
            after = naive_pars(words ^ {word}, target)
            if all(each in after for each in needed):
                changed = sum(after[start] != first[start] for start in puzzles)
                options.append((unfair(words ^ {word}, target, known, puzzles), changed, word))
        left = unfair(words, target, known, puzzles)
        if not options or min(options)[0] >= left:
            break
        number, changed, word = min(options)
        expected.append(["remove" if word in words else "add", word, number, changed])
        words ^= {word}
    assert found.to_numpy().tolist() == expected
    why = mending.why_still_unfair(pars, starts, found)
    none_left = "No unfair puzzle would be left" if expected else "No puzzle is unfair"
    assert why.startswith("We found no further well-known word" if left else none_left)
    stranded = sum(
        w not in naive_fair_pars(naive_graph(pars.graph), target, known) for w in puzzles
    )
    higher = unfair(set(pars.graph), target, known, puzzles) - stranded
    cost = mending.free_cure(pars, starts, "")[1]
    for number, outcome in ((higher, "get a higher par"), (stranded, "need a new start")):
        assert re.findall(rf"(\d+) puzzles? would {outcome}", cost) == [str(number)][:number]


def test_the_output_is_applied_as_it_is(poople, real, write):
    result = poople("mend")
    rows = list(csv.DictReader(result.out.splitlines()))
    assert list(rows[0]) == ["change", "word", "unfair", "pars_changed"]
    assert (
        result.err.index("249 of the 1,137")
        < result.err.index("27 puzzles would need")
        < result.err.index("175")
    )
    assert {row["change"] for row in rows} == {"add", "remove"}
    path = write("mend.csv", result.out)
    mended = Study("poople", add=path, remove=path).edited.graph.words
    starts = [puzzle.start for puzzle in daily.load_calendar().puzzles]
    assert unfair(mended, "POOP", set(load_dictionary("core")), starts) == 175
    again = poople("mend", "--add", path, "--remove", path)
    assert "175 of the 1,137" in again.err and again.out == "change,word,unfair,pars_changed\n"


def test_a_word_that_is_kept_or_just_added_is_never_struck(poople, real, write):
    assert "remove,POME" in poople("mend").out
    for keep in ("pome", write("keep.txt", "Pome - a fruit\n")):
        assert "POME" not in poople("mend", "--keep", keep, "opes").out
    assert "POOD" not in poople("mend", "--add", "POOD").out


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("scrabble", "WIND"), ("collins", "FISH"), ("enable", "CAT"), ("large", "BREAD"),
        ("collins", "SHARK"), ("enable", "WINTER"), ("scrabble", "BATTING"),
    ],
)  # fmt: skip
def test_following_mend_costs_no_word_that_people_know(poople, survey, name, target):
    result = poople("mend", "-d", name, "--target", target, "--changes", "20")
    rows = list(csv.DictReader(result.out.splitlines()))
    struck = {row["word"] for row in rows if row["change"] == "remove"}
    assert struck and [word for word in struck if survey.get(word, 0) >= 0.9] == []
    words, known = (set(load_dictionary(each, len(target))) for each in (name, "core"))
    after = naive_pars(words ^ {row["word"] for row in rows}, target)
    assert known & set(naive_pars(words, target)) <= set(after)


def test_with_only_usage_nothing_is_struck_and_the_empty_file_is_an_edit(poople, write, german):
    game = ["-d", german, "--target", "haus", "--usage", "de"]
    result = poople("mend", *game)
    assert (result.code, result.out) == (0, "change,word,unfair,pars_changed\n")
    assert "We did not look for words" in result.err and "a new start word" in result.err
    path = write("mend.csv", result.out)
    assert poople("table", *game, "--add", path, "--remove", path).out == poople("table", *game).out


def test_a_recommended_target_gets_no_warning(french):
    game = {"dictionaries": french, "usage": "fr"}
    page = run_cells("targets", target="TEST", **game)
    assert "goes through LEST over 99% of the time" in page.findings[0]["text/plain"]
    assert page.tables["calendar"][0]["word"] == "TEST"
    advised = re.search(r"try (\w+) as the target", page.text)[1]
    assert f"{advised} is a good target" in run_cells("targets", target=advised, **game).text


def test_without_a_calendar_the_puzzles_are_the_everyday_words(poople, write):
    result = poople("mend", "-d", "large", "--target", "warm", "--changes", "3")
    words, rows = load_dictionary("large"), list(csv.DictReader(result.out.splitlines()))
    mended = set(words) ^ {row["word"] for row in rows}
    left = unfair(mended, "WARM", set(load_dictionary("core")), words.everyday())
    assert int(rows[-1]["unfair"]) == left and "possible puzzles are unfair" in result.err
    path = write("mend.csv", result.out)  # which has nothing to add
    assert set(Study("large", "WARM", add=path, remove=path).edited.graph) == mended


def test_a_start_that_repeats_counts_each_time():
    pars = game(["AA", "AB", "BB", "CA", "CC"], "AA", ["BB", "CC"])
    lessons = fairness.words_to_learn(pars, ["BB", "CC", "CC"])
    assert lessons[["word", "back_to_par"]].to_numpy().tolist() == [["CA", 2], ["AB", 1]]


@given(dictionaries())
def test_a_ladder_avoids_what_an_equally_short_one_avoids(case):
    words, target = case
    rng, network = random.Random(len(words)), naive_graph(words)
    known, avoided = ({w for w in words if rng.random() < odds} for odds in (0.7, 0.3))
    pars = game(words, target, known, avoided)
    for word in nx.descendants(network, target):
        paths = [path[1:-1] for path in nx.all_shortest_paths(network, word, target)]
        fewest = min(len(avoided & {*path}) for path in paths)
        shown = [len(avoided & {*ladder[1:-1]}) for ladder in pars.ladders(word)]
        assert shown == sorted(shown) and len(shown) == len(paths) and shown[0] == fewest
        advised = {*pars.advised(word)[1:-1]}
        is_possible = any(known >= {*path} and len(avoided & {*path}) == fewest for path in paths)
        assert len(avoided & advised) == fewest and (advised <= known) == is_possible


def test_hints_lead_to_par_through_known_words(poople, real):
    pars, known = Study("poople", known="common").baseline, set(load_dictionary("common"))
    network = naive_graph(pars.graph.words)
    par, fit = naive_pars(network, "POOP"), naive_fair_pars(network, "POOP", inoffensive(known))
    starts = [
        each.start for each in daily.load_calendar().puzzles if fit.get(each.start) == each.par
    ]
    assert len(starts) > 850
    for start in starts:
        word, moves = start, 0
        while word != "POOP":
            word, moves = pars.advised(word)[1], moves + 1
            assert word in known
        assert moves == par[start]
    helped = poople(
        "daily", "--number=505", "--spoilers", "--known=common", "--hint", "--solve", "--json"
    )
    assert json.loads(helped.out)["hint"] == json.loads(helped.out)["ladder"][1] == "TOTS"


def test_review_does_not_call_a_move_good_that_leaves_the_known_words(real):
    pars = Study("poople", known="common").baseline
    (move,) = review(pars, ["TITS", "BITS"]).moves
    assert move.cost == 0 and "TOTS" in move.better and "good" not in str(move)
    assert "keeps par, but only through a word that is not counted as well-known" in str(move)
    assert all(str(review(pars, ["TITS", word]).moves[0]).endswith("good") for word in move.better)


@given(dictionaries())
def test_targets_are_ranked_by_the_starts_that_make_par(case):
    words, target = case
    rng, network = random.Random(len(words)), naive_graph(words)
    known, avoided = ({w for w in words if rng.random() < odds} for odds in (0.8, 0.1))
    graph = game(words, target, known, avoided).graph
    everyday, expected = graph.dictionary.everyday(), Counter()
    for end in everyday:
        pars, fit = naive_pars(words, end), naive_fair_pars(network, end, known - avoided)
        expected[end] = sum(pars.get(w, 0) > 1 and fit.get(w) == pars[w] for w in everyday)
    assert dict(calendar_targets(graph)[["word", "days"]].to_numpy()) == +expected


@pytest.mark.parametrize("length", [4, 5])
def test_the_best_target_fills_just_the_days_that_are_promised(poople, length):
    best = calendar_targets(WordGraph(load_dictionary("large", length))).iloc[0]
    for extra in (0, 1):
        days = str(best["days"] + extra)
        assert (
            poople("calendar", "-d", "large", "--target", best["word"], "--days", days).code
            == extra
        )


def test_no_word_is_added_on_wordfreqs_say_so_alone(write):
    path = write("de.txt", "haus\nhaks\nhakt\nhalt\n")
    by_usage = Study(path, "haus", usage="de").baseline
    assert not by_usage.graph.dictionary.refused() and mending.mend(by_usage, ["HALT"]).empty
    by_list = Study(path, "haus", usage="de", known=write("known.txt", "hals\n")).baseline
    assert list(mending.mend(by_list, ["HALT"])["word"]) == ["HALS"]


def test_a_good_move_has_no_better_and_a_list_with_no_known_words_no_fair_par():
    assert review(Study("common").baseline, ["LOOK", "LOOP"]).moves[0].better == []
    foreign = WordGraph(["КОТ", "КИТ"]).pars("КОТ")
    assert review(foreign, ["КИТ", "КОТ"]).verdict == "1 move: on par."


def test_no_other_target_is_advised_where_the_users_is_sound():
    page = run_cells("targets", dictionaries="common", target="COLD")
    assert "COLD is a good target" in page.text and " try " not in page.text
