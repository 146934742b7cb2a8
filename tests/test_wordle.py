import io
import json
import math
from collections import Counter, defaultdict
from functools import cache

import pytest
from feedback_rule import naive_feedback
from hypothesis import given, settings
from hypothesis import strategies as st

from poople_analysis import load_dictionary
from poople_analysis.dictionaries.bundled import usage_counts
from poople_analysis.wordle import analysis
from poople_analysis.wordle.advice import Adviser, parse_turn
from poople_analysis.wordle.feedback import Feedback, parse_marks
from poople_analysis.wordle.game import Wordle, load_lists
from poople_analysis.wordle.strategies import make_strategy, play_all

ENGLISH = list(load_dictionary("common", 5))
FAMILY = "BATCH CATCH HATCH LATCH MATCH PATCH WATCH BOUND FOUND HOUND MOUND POUND ROUND SOUND"


def word_lists(alphabet, most):
    return st.lists(
        st.text(alphabet, min_size=5, max_size=5), min_size=1, max_size=most, unique=True
    )


def groups_of(guess, answers):
    groups = defaultdict(list)
    for answer in answers:
        groups[naive_feedback(guess, answer)].append(answer)
    return groups


def assert_playable(games):
    """Each guess must follow from the colours seen so far, and nothing else."""
    decisions = {}
    for answer, played in games.items():
        assert played[-1] == answer
        seen = ()
        for guess in played:
            assert decisions.setdefault(seen, guess) == guess
            seen += (naive_feedback(guess, answer),)


@given(word_lists("ABÉ", 12), word_lists("ABÉD", 12))
def test_feedback_matches_the_plain_rule(answers, guesses):
    patterns = Feedback(answers, guesses).of_all_guesses(range(len(answers)))
    expected = [
        [parse_marks(naive_feedback(guess, answer)) for guess in guesses] for answer in answers
    ]
    assert patterns.tolist() == expected


def test_the_plain_rule_and_the_marks():
    assert (
        naive_feedback("SPEED", "ABIDE") == "..y.y" and naive_feedback("TRIED", "METER") == "yy.g."
    )
    assert len({parse_marks(m) for m in ["YY.G.", "11020", "🟨🟨⬛🟩⬜\ufe0f", "🟦🟦⬛🟧⬛"]}) == 1


@pytest.mark.parametrize("size", [9, 150])
def test_scores_match_counting_the_groups(size):
    game = Wordle(ENGLISH[:: len(ENGLISH) // size], ENGLISH[::90])
    frame = analysis.openers(game)
    for row in frame.itertuples():
        shares = [
            len(group) / len(game.answers) for group in groups_of(row.word, game.answers).values()
        ]
        assert (row.groups, row.bits) == (
            len(shares),
            pytest.approx(-sum(p * math.log2(p) for p in shares)),
        )
    chosen = game.guesses[make_strategy("entropy", game).guess(game.all_rows)]
    assert chosen in set(frame.query("rank == 1")["word"])


@settings(max_examples=30)
@given(
    st.sets(st.sampled_from(FAMILY.split()), min_size=1, max_size=10),
    st.sets(st.sampled_from(ENGLISH[::50]), max_size=5),
)
def test_the_exhaustive_search_matches_brute_force(answers, guesses):
    game = Wordle(answers, guesses)

    @cache
    def fewest(left):
        splits = [groups_of(guess, left) for guess in game.guesses]
        return len(left) + min(
            sum(fewest(tuple(group)) for marks, group in split.items() if marks != "ggggg")
            for split in splits
            if len(split) > 1 or "ggggg" in split
        )

    strategy = make_strategy("optimal", game, breadth=0)
    games = play_all(game, strategy, game.guesses[strategy.guess(game.all_rows)])
    assert sum(map(len, games.values())) == fewest(tuple(game.answers))
    assert "exhaustive" in strategy.caveat()
    assert_playable(games)


def test_likely_is_wordlers_product_normalised():
    answers = ENGLISH[::3]
    usage = dict(zip(answers, usage_counts(answers).tolist(), strict=True))
    letters = Counter((n, letter) for word in answers for n, letter in enumerate("^" + word))
    pairs = Counter((n, ("^" + word)[n : n + 2]) for word in answers for n in range(5))

    def product(word):
        text = "^" + word
        steps = (
            pairs[n, text[n : n + 2]] / letters[n, text[n]] * letters[n + 1, text[n + 1]]
            for n in range(5)
        )
        return math.prod(steps) * (usage[word] or 1)

    left = groups_of("TRIED", answers)["yy.g."]
    advice = Adviser(Wordle(answers), "likely").advise([parse_turn("tried:yy.g.")])
    assert (advice.guess, advice.remaining) == (max(left, key=product), len(left))
    assert advice.probability == pytest.approx(product(advice.guess) / sum(map(product, left)))


def test_a_fixed_opening_pins_what_it_says():
    game = Wordle(ENGLISH[::15], ENGLISH[::7])
    for row in analysis.fixed_openings(game, game.guesses[:2]).itertuples():
        colours = Counter(
            tuple(naive_feedback(g, answer) for g in row.opening.split()) for answer in game.answers
        )
        assert len(set(row.opening.split())) == 3
        assert row.pinned == sum(times == 1 for times in colours.values())


def test_optimal_play_from_salet_takes_the_proved_minimum(real):
    game = Wordle(*load_lists().dictionaries)
    strategy = make_strategy("optimal", game)
    games = play_all(game, strategy, "SALET")
    lengths = list(map(len, games.values()))
    assert (len(games), sum(lengths), max(lengths)) == (2315, 7920, 5)
    assert "limited" in strategy.caveat()
    assert_playable(games)


def test_the_default_strategy_meets_its_goal(poople, real):
    result = poople("wordle", "simulate", "--json")
    summary = json.loads(result.out)
    assert summary["games"] == 2315 and summary["mean"] <= 3.44 and summary["worst"] <= 6
    assert summary["mean"] == summary["total_guesses"] / 2315 and "wordle-answers" in result.err


@pytest.fixture
def wordle(poople, write, monkeypatch):
    lists = [
        "--answers",
        write("a.txt", FAMILY),
        "--guesses",
        write("g.txt", "CLAMP\nWOUND\nBUMPH"),
    ]

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return poople("wordle", *arguments, *lists)

    return run


def test_suggest(wordle):
    probe = wordle("suggest", "watch:.gggg")
    assert "Guess CLAMP (a probe" in probe.out or "Guess BUMPH (a probe" in probe.out
    assert "6 words left" in probe.out
    even = json.loads(wordle("suggest", "watch:.gggg", "clamp:y.y..", "--json").out)
    assert even == {"guess": "BATCH", "probability": 0.5, "remaining": 2}


def test_when_no_answer_fits_it_widens_and_then_names_the_turn(wordle):
    wider = wordle("suggest", "watch:g....").out
    assert "wider list" in wider and "Guess WOUND (100.0%" in wider
    stuck = wordle("suggest", "watch:.gggg", "bound:ggg..", "clamp:.....")
    assert stuck.code == 1 and "turn 2 (BOUND)" in stuck.err


def test_play_with_another_word_a_slip_and_undo(wordle):
    typed = "watch\n.gggg\nggg\nzzzzz:ggg..\nundo\n.....\nsound ⬛🟩🟩🟩🟩\nhound\n22222\n"
    result = wordle("play", typed=typed)
    assert result.code == 0
    for reply in ["6 words left", "Back at WATCH", "6 words left", "Solved in 3 guesses"]:
        assert reply in result.out
    assert "not five marks" in result.err and "No word fits after turn 2" in result.err
    assert wordle("play", "--opener", "clamp").out == "1. Colours for CLAMP: "


def test_without_the_real_lists_it_says_which_it_uses(poople):
    result = poople("wordle", "suggest", "tried:yy.g.")
    assert (
        "from common" in result.err and "poople fetch wordle-answers wordle-guesses" in result.err
    )
