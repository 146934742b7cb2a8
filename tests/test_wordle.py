import io
import json
import math
import os
import random
import re
import signal
import subprocess
import sys
import time
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from cells import run_cells
from feedback_rule import naive_feedback
from hypothesis import given, settings
from hypothesis import strategies as st

from poople_analysis import PoopleError, load_dictionary
from poople_analysis.dictionaries.bundled import never_suggest
from poople_analysis.dictionaries.dictionary import Dictionary
from poople_analysis.wordle import analysis
from poople_analysis.wordle.advice import Adviser, Turn, parse_turns
from poople_analysis.wordle.feedback import Feedback, parse_marks
from poople_analysis.wordle.game import Wordle, load_lists
from poople_analysis.wordle.search import must_lose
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
    patterns = Feedback(answers, guesses).of_guesses(range(len(answers)), slice(None))
    expected = [
        [parse_marks(naive_feedback(guess, answer)) for guess in guesses] for answer in answers
    ]
    assert patterns.tolist() == expected


def test_the_plain_rule_and_the_marks():
    assert (
        naive_feedback("SPEED", "ABIDE") == "..y.y" and naive_feedback("TRIED", "METER") == "yy.g."
    )
    assert (
        len(
            {
                parse_marks(m)
                for m in ["YY.G.", "yybgx", "yy-g-", "11020", "🟨🟨⬛🟩⬜\ufe0f", "🟦🟦⬛🟧⬛"]
            }
        )
        == 1
    )


@pytest.mark.parametrize("size", [9, 200])
def test_scores_match_counting_the_groups(size):
    game = Wordle(ENGLISH[:: len(ENGLISH) // size], ENGLISH[::90])
    frame = analysis.openers(game)
    for row in frame.itertuples():
        shares = [
            len(group) / len(game.answers) for group in groups_of(row.word, game.answers).values()
        ]
        assert row.answers_left == pytest.approx(sum(p * p for p in shares) * len(game.answers))
        assert (row.groups, row.bits) == (
            len(shares),
            pytest.approx(-sum(p * math.log2(p) for p in shares)),
        )
    chosen = game.guesses[make_strategy("entropy", game).guess(game.start)]
    assert chosen in set(frame.query("rank == 1")["word"])


def is_legal(word, guess, marks):
    """Hard mode's rule, as the game states it."""
    shown = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != ".")
    greens = all(a == b for a, b, mark in zip(word, guess, marks, strict=True) if mark == "g")
    return greens and all(word.count(letter) >= times for letter, times in shown.items())


def assert_legal(games):
    for answer, played in games.items():
        for turn, word in enumerate(played):
            assert all(is_legal(word, old, naive_feedback(old, answer)) for old in played[:turn])


@given(word_lists("ABÉ", 30), st.text("ABÉD", min_size=5, max_size=5))
def test_hard_mode_matches_the_plain_rule(words, guess):
    game, marks = Wordle(words, hard=True), naive_feedback(guess, words[0])
    after = game.advance(game.start, [game.answers.index(words[0])], guess)
    legal = [game.guesses[number] for number in game.legal(after)]
    assert legal == [word for word in game.guesses if is_legal(word, guess, marks)]


def test_a_letter_that_was_shown_twice_must_be_used_twice():
    game = Wordle(["CANDY", "CINCH"], hard=True)
    assert game.legal(game.advance(game.start, [1], "CECUM")).tolist() == [1]


@pytest.mark.parametrize("name", ["likely", "entropy", "optimal"])
def test_every_strategy_keeps_to_hard_mode(name):
    game = Wordle(ENGLISH[::9], ENGLISH[::4], hard=True)
    games = play_all(game, make_strategy(name, game, 3), game.guesses[50])
    assert len(games) == len(game.answers)
    assert_playable(games)
    assert_legal(games)


RHYMES = (Path(__file__).parent / "inputs/rhyming-answers.txt").read_text("utf-8").upper().split()


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.booleans())
def test_the_exhaustive_search_matches_brute_force(seed, hard):
    rng = random.Random(seed)
    pool = rng.choice([FAMILY.split(), [word for word in RHYMES if word[1] == "I"], RHYMES])
    answers = rng.sample(pool, rng.randint(1, 14 if pool[0] == "BATCH" else 10))
    game = Wordle(answers, rng.sample(ENGLISH, rng.choice([0, 1, 4])), hard)

    @cache
    def least(left, legal, turn):
        """Return the games lost, and then the guesses made."""

        def after(guess, groups):
            for marks, group in groups.items():
                allowed = tuple(word for word in legal if not hard or is_legal(word, guess, marks))
                yield (turn > 6, 0) if marks == "ggggg" else least(tuple(group), allowed, turn + 1)

        splits = {guess: groups_of(guess, left) for guess in legal}
        useful = [each for each in splits.items() if len(each[1]) > 1 or "ggggg" in each[1]]
        lost, guesses = min(tuple(map(sum, zip(*after(*each), strict=True))) for each in useful)
        return lost, guesses + len(left)

    strategy = make_strategy("optimal", game, breadth=0)
    games = play_all(game, strategy, game.guesses[strategy.guess(game.start)])
    lengths = list(map(len, games.values()))
    assert (sum(n > 6 for n in lengths), sum(lengths)) == least(
        tuple(game.answers), tuple(game.guesses), 1
    )
    assert "tried every way" in strategy.caveat()
    assert must_lose(game, game.start, 1e9) == (max(lengths) > 6)
    assert_playable(games)
    limited = make_strategy("optimal", game)
    same = play_all(game, limited, game.guesses[limited.guess(game.start)])
    assert sum(map(len, same.values())) == sum(lengths)


def test_workers_that_are_spawned_as_on_windows_find_the_same_play(monkeypatch):
    game = Wordle(ENGLISH[::7])
    forked = play_all(game, make_strategy("optimal", game, 2), game.answers[99])
    monkeypatch.setattr(
        "poople_analysis.wordle.workers.sys", SimpleNamespace(modules=sys.modules, platform="win32")
    )
    assert play_all(game, make_strategy("optimal", game, 2), game.answers[99]) == forked


def test_the_search_ends_on_a_list_of_rhymes_and_says_that_it_is_not_proved():
    game = Wordle(RHYMES)
    strategy = make_strategy("optimal", game, work=3e5)
    games = play_all(game, strategy, "BALLS")
    assert len(games) == 64 and "not proved" in strategy.caveat()
    assert_playable(games)


def test_likely_is_wordlers_product_normalised():
    answers = ENGLISH[::3]
    usage = dict(zip(answers, Dictionary.of(answers).usage.counts.tolist(), strict=True))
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
    advice = Adviser(Wordle(answers), "likely").advise(parse_turns("tried:yy.g."))
    assert (advice.guess, advice.remaining) == (max(left, key=product), len(left))
    assert advice.probability == pytest.approx(product(advice.guess) / sum(map(product, left)))


def test_optimal_play_from_salet_takes_the_proved_minimum(real):
    game = Wordle(*load_lists().dictionaries)
    strategy = make_strategy("optimal", game)
    games = play_all(game, strategy, "SALET")
    lengths = list(map(len, games.values()))
    assert (len(games), sum(lengths), max(lengths)) == (2315, 7920, 5)
    assert "tried every way" in strategy.caveat()
    assert_playable(games)


@pytest.mark.parametrize(
    ("options", "total"),
    [
        ("--opener RAISE --breadth 0", 8014),
        ("--hard", 8122),
        ("--hard --opener CRANE --breadth 0", 8155),
        ("--hard --answers nyt-answers --guesses nyt-guesses", 11627),
        ("--opener TARSE --breadth 0 --answers nyt-answers --guesses nyt-guesses", 11219),
    ],
)
def test_the_minima_that_alex_selbys_program_finds(poople, real, options, total):
    result = poople("wordle", "simulate", "--strategy", "optimal", "--json", *options.split())
    assert (json.loads(result.out)["total_guesses"], json.loads(result.out)["worst"]) == (total, 6)


def test_advice_uses_todays_lists_and_names_other_words_that_fit(poople, real):
    turns = ["wordle", "suggest", "LATER:gg.gg", "LAYER:gg.gg"]
    today, original = poople(*turns), poople(*turns, "--answers", "wordle-answers").out
    assert "nyt-answers" in today.err and re.search("words left: .*LASER", today.out)
    assert "the only listed answer" in original and "fitting too: LASER" in original


def test_the_default_strategy_meets_its_goal(poople, real):
    result = poople("wordle", "simulate", "--json")
    summary = json.loads(result.out)
    assert summary["games"] == 2315 and summary["total_guesses"] == 7920 and summary["worst"] <= 6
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
    assert even == {"guess": "BATCH", "probability": 0.5, "remaining": 2, "also": []}
    assert wordle("suggest", "watch", "-gggg", "clamp", "y-y--").out.startswith(
        "Guess BATCH (50.0%"
    )


def test_when_no_answer_fits_it_widens_and_then_names_the_turn(wordle):
    wider = wordle("suggest", "watch:g....").out
    assert "wider list" in wider and "Guess WOUND (the only word left that fits)" in wider
    stuck = wordle("suggest", "watch:.gggg", "bound:ggg..", "clamp:.....")
    assert stuck.code == 1 and "turn 2 (BOUND)" in stuck.err


def test_play_with_another_word_a_slip_and_undo(wordle):
    typed = "watch\n.gggg\nggg\nzzzzz:ggg..\nundo\n.....\nsound ⬛🟩🟩🟩🟩\nhound\n22222\n"
    result = wordle("play", typed=typed)
    assert result.code == 0
    replies = re.findall(r"\d words? left: [A-Z, ]+|Back at \w+|Solved in \d", result.out)[1:]
    left = [set(re.findall("[A-Z]{5}", reply)) for reply in replies]
    assert left[0] == set(FAMILY.split()[:6]) and replies[1] == "Back at WATCH"
    assert left[2:4] == [set(FAMILY.split()[7:]) - {"HOUND"}, set(FAMILY.split()[7:13]) - {"HOUND"}]
    assert replies[4:] == ["Solved in 3"]
    assert "not five marks" in result.err and "No word fits after turn 2" in result.err
    assert wordle("play", "--opener", "clamp").out == "1. Colours for CLAMP: "


def test_without_the_real_lists_it_says_which_it_uses(poople):
    result = poople("wordle", "suggest", "tried:yy.g.")
    assert "from common" in result.err and "poople fetch nyt-answers nyt-guesses" in result.err


def test_following_each_suggestion_in_hard_mode_loses_no_game(real):
    game = Wordle(*load_lists(for_today=True).dictionaries, hard=True)
    adviser, games = Adviser(game), {}

    def follow(turns, left):
        guess = adviser.advise(turns).guess if len(left) > 1 else left[0]
        for marks, group in groups_of(guess, left).items():
            if marks == "ggggg":
                games[guess] = (*(turn.guess for turn in turns), guess)
            else:
                follow([*turns, *parse_turns(f"{guess}:{marks}")], group)

    # These hold _OUND, _IGHT and the many words in -ER, which are the hardest to win.
    assert adviser.advise([]).guess == "TARSE"
    for marks in (".....", "y....", "..y.y"):
        follow(parse_turns(f"TARSE:{marks}"), groups_of("TARSE", game.answers)[marks])
    assert len(games) > 500 and max(map(len, games.values())) == 6
    assert_legal(games)


def test_a_tie_goes_to_the_most_used_word_and_a_risk_is_told(poople, real):
    hard = poople("wordle", "suggest", "LIGHT:.gggg", "--hard").out
    assert "Guess RIGHT" in hard and "More words remain (8) than 5 turns can tell apart" in hard
    assert "More words" not in poople("wordle", "suggest", "LIGHT:.gggg").out
    for strategy in ("optimal", "entropy"):
        turns = ["LIGHT:.gggg", "WORMS:.....", "FIGHT:.gggg", "EIGHT:.gggg"]
        assert (
            "Guess NIGHT (50.0%" in poople("wordle", "suggest", *turns, "--strategy", strategy).out
        )


def test_a_history_that_hard_mode_would_not_allow_is_noted(wordle):
    assert (
        "would not allow turn 2 (CLAMP)"
        in wordle("suggest", "watch:.gggg", "clamp:y.y..", "--hard").out
    )
    assert "not allow" not in wordle("suggest", "watch:.gggg", "batch:.gggg", "--hard").out
    assert "not allow" not in wordle("suggest", "watch:.gggg", "clamp:y.y..").out


def test_only_a_game_of_over_six_guesses_is_told_as_lost(wordle, write):
    assert "Lost, at over 6 guesses: 1 game." in wordle("simulate", "--hard", "--opener=watch").out
    path = write("six.txt", "\n".join(FAMILY.split()[:6]))
    rows = run_cells("wordle", answers=path, guesses=path).tables["strategies"]
    assert {(row["worst"], row["lost"]) for row in rows} == {("6", "0")}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the worker inherits its fate by a fork")
def test_a_killed_worker_ends_the_search(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1}, raising=False)
    monkeypatch.setattr(
        "poople_analysis.wordle.workers.sys", SimpleNamespace(modules=sys.modules, platform="linux")
    )
    monkeypatch.setattr("poople_analysis.wordle.workers.best_tree", lambda *_: os._exit(9))
    game = Wordle(ENGLISH[::7])
    with pytest.raises(PoopleError, match="was killed"):
        play_all(game, make_strategy("optimal", game), game.answers[99])


@pytest.mark.parametrize(
    ("turns", "note"), [(5, "(2) than 1 turn can"), (6, "guesses are used up")]
)
def test_the_last_turns_are_told(wordle, turns, note):
    assert note in wordle("suggest", *(f"{word}:.gggg" for word in FAMILY.split()[:turns])).out


def test_one_word_and_one_turn_left_is_a_sure_win(poople, write):
    words = ["CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH"]
    path = write("six.txt", "\n".join(words))
    turns = (f"{word}:.gggg" for word in words[:5])
    out = poople("wordle", "suggest", *turns, "--answers", path, "--guesses", path).out
    assert "WATCH" in out and "lost" not in out


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "likely"])
def test_advice_shows_no_word_that_is_never_suggested_unless_it_is_an_answer(
    poople, real, strategy
):
    answers = set(load_dictionary("nyt-answers", 5))
    for turn in ("SLATE:.gg..", "CRANE:.ygy.", "SHARE:g.g.g"):
        shown = poople("wordle", "suggest", turn, "--strategy", strategy).out
        assert "Guess" in shown and "*" not in shown
        assert never_suggest("en") & set(re.findall("[A-Z]{5}", shown)) <= answers
    turns = [
        "wordle",
        "suggest",
        "STARE:..y..",
        "PANIC:.yyy.",
        "ALIGN:y.ygy",
        "--strategy",
        strategy,
    ]
    assert "never suggested, so it is masked.\nGuess N**** " in poople(*turns).out
    assert json.loads(poople(*turns, "--json").out)["guess"] == "N****"


def test_an_opener_that_loses_a_game_gives_way(poople):
    cases = Path(__file__).parent / "cases"
    lists = ["--answers", cases / "hard-answers.txt", "--guesses", cases / "hard-guesses.txt"]
    result = poople("wordle", "simulate", "--hard", *lists)
    assert "from NIDOR: 30 guesses" in result.out and "Lost" not in result.out
    assert "does better after this opener" in result.err
    assert "Guess NIDOR" in poople("wordle", "suggest", "--hard", *lists).out


@settings(max_examples=40)
@given(st.integers(0, 10**6))
def test_optimal_loses_no_more_games_than_it_would_from_any_opener(seed):
    rng = random.Random(seed)
    answers = [*rng.sample(FAMILY.split(), rng.randint(9, 14)), *rng.sample(ENGLISH, 3)]
    game = Wordle(answers, rng.sample(ENGLISH, 6), hard=True)

    def lost(opener=None):
        strategy = make_strategy("optimal", game)
        games = play_all(game, strategy, opener or game.guesses[strategy.opener()])
        return sum(len(played) > 6 for played in games.values())

    assert lost() == min(map(lost, game.guesses))


UNGUARDED = """
import os, sys
from poople_analysis import load_dictionary
from poople_analysis.wordle import game, strategies
words = game.Wordle(load_dictionary("common", 5).words[::{step}])
import concurrent.futures.process, multiprocessing.popen_spawn_posix
sys.platform, os.cpu_count = "{platform}", lambda: 2
os.sched_getaffinity = lambda _: range(2)
optimal = strategies.make_strategy("optimal", words, {breadth})
print(len(strategies.play_all(words, optimal, words.answers[0])))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it makes Linux start workers as others do")
def test_a_script_with_no_guard_works_where_workers_are_spawned(write):
    script = write("play.py", UNGUARDED.format(step=7, platform="darwin", breadth=1))
    assert int(subprocess.check_output([sys.executable, script], timeout=60)) == len(ENGLISH[::7])


@pytest.mark.skipif(sys.platform != "linux", reason="it makes Linux start workers as others do")
@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_workers_end_with_a_parent_that_is_terminated(write, platform):
    script = write("play.py", UNGUARDED.format(step=1, platform=platform, breadth=0))
    parent = psutil.Popen([sys.executable, script], stderr=subprocess.DEVNULL)
    while not any(sum(each.cpu_times()[:2]) > 1.5 for each in parent.children()):
        assert parent.poll() is None
        time.sleep(0.1)
    workers = parent.children()
    parent.send_signal(signal.SIGTERM)
    parent.wait()
    _, alive = psutil.wait_procs(workers, timeout=5)
    running = [each for each in alive if each.status() != psutil.STATUS_ZOMBIE]
    for each in running:
        each.kill()
    assert len(workers) >= 2 and running == []


@pytest.mark.parametrize("lists", ["wordle", "nyt"])
def test_advice_that_is_followed_names_every_answer(real, lists):
    game = Wordle(*(load_dictionary(f"{lists}-{kind}", 5) for kind in ("answers", "guesses")))
    adviser, named = Adviser(game, "entropy"), set()

    def follow(turns, words):
        (guess,) = re.findall(r"Guess (\S+)", "\n".join(adviser.advise(turns).lines()))
        assert len(turns) < 7 and guess in game.guesses
        groups = defaultdict(list)
        for word in words:
            groups[parse_marks(naive_feedback(guess, word))].append(word)
        named.update(groups.pop(parse_marks("ggggg"), []))
        for pattern, rest in groups.items():
            follow([*turns, Turn(guess, pattern)], rest)

    follow([], game.answers)
    assert named == set(game.answers)


def test_an_answer_is_never_masked(poople, real):
    assert "Guess SPICY " in poople("wordle", "suggest", "SPICE:gggg.").out
    shown = poople("wordle", "suggest", "HAIRY:.gggg").out
    assert "FAIRY" in shown and "*" not in shown


ITALIAN = Path(__file__).parent / "cases/italian-answers.txt"


def test_lone_italian_answers_get_no_english_words(poople):
    italian = set(ITALIAN.read_text("utf-8").upper().split())
    for turns in ([], ["FATTO:.gggg"]):
        result = poople("wordle", "suggest", *turns, "--answers", ITALIAN)
        assert {"GATTO"} <= set(re.findall("[A-Z]{5}", result.out)) <= italian
        assert "give `--guesses`" in result.err
    both = poople("wordle", "suggest", "--answers", ITALIAN, "--guesses=core")
    assert "guesses from core" in both.err


def test_lone_guesses_in_other_letters_serve_as_answers_too(poople, french):
    result = poople("wordle", "suggest", "TABLE:.gggg", "--guesses", french)
    assert "Answers from french" in result.err and "SABLE" in result.out
    assert (
        "Answers from core"
        in poople("wordle", "suggest", "--guesses", french, "--answers=core").err
    )


@pytest.mark.parametrize("is_fetched", [True, False])
def test_extra_english_guesses_leave_the_answers_alone(
    poople, real, write, monkeypatch, no_lists, is_fetched
):
    extra = set(load_dictionary("nyt-guesses", 5)) - set(load_dictionary("nyt-answers", 5))
    if not is_fetched:
        monkeypatch.setenv("POOPLE_DATA_DIR", str(no_lists))
    path = write("extra.txt", "\n".join(sorted(extra)))
    result = poople("wordle", "suggest", "SLATE:.gggg", "--guesses", path)
    assert set(re.findall("[A-Z]{5}", result.out)) == {"PLATE", "ELATE"}
    assert "guesses from extra.txt" in result.err and "English" not in result.err


def test_lone_guesses_that_may_be_english_are_refused_with_both_ways_out(poople, write):
    slang = write("slang.txt", "rizzy\nyeets\nsussy\nbussy\ncafés\n")
    for path in (slang, ITALIAN):
        refusal = poople("wordle", "suggest", "--guesses", path)
        assert refusal.code and not refusal.out and "give the file to --answers" in refusal.err
    option = re.search(r"give (--answers \S+) as well as --guesses", refusal.err)[1].split()
    assert "PLATE" in poople("wordle", "suggest", "SLATE:.gggg", "--guesses", slang, *option).out
    assert "GATTO" in poople("wordle", "suggest", "--guesses", ITALIAN, "--answers", ITALIAN).out


@pytest.mark.parametrize("option", ["--dictionary=core", "--add=POOS", "--remove=POMP"])
def test_a_wordle_report_refuses_each_setting_of_a_ladder_list(poople, tmp_path, option):
    refusal = poople("report", "--only=wordle", option, "--out", tmp_path / "out")
    assert refusal.code and "its lists are --answers and --guesses" in refusal.err


def test_the_chart_of_openers_has_the_totals_of_the_narrowest_simulate(poople, write):
    lists = {"answers": write("a.txt", "\n".join(ENGLISH[::25])), "guesses": "core"}
    page, options = run_cells("wordle", **lists), [f"--{k}={v}" for k, v in lists.items()]
    assert "poople wordle simulate tries more" in page.text
    for row in page.tables["openers-played"]:
        played = poople("wordle", "simulate", *options, "--breadth=1", "--opener", row["word"])
        assert f": {row['total']} guesses in" in played.out
