import codecs
import csv
import json
from datetime import UTC, date, datetime, timedelta, timezone
from itertools import groupby, pairwise
from pathlib import Path
from statistics import mean, median_low

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import inoffensive, naive_fair_pars, naive_graph

from poople_analysis import Study, load_dictionary
from poople_analysis.analysis.puzzles import Puzzles
from poople_analysis.calendars.dealing import start_words
from poople_analysis.play import daily

SLURS = codecs.decode("PBBA QLXR SNTF XVXR TBBX FYHG JBCF FUVG NANY", "rot13").split()


def read(text):
    return list(csv.DictReader(text.splitlines()))


def assert_weeks_rise(rows):
    for _, week in groupby(rows, lambda row: date.fromisoformat(row["date"]).isocalendar().week):
        hardness = [(int(row["par"]), -int(row["routes"])) for row in week]
        assert hardness == sorted(hardness)
    words = [row["word"] for row in rows]
    graph = naive_graph(words)
    assert not any(graph.has_edge(*pair) for pair in pairwise(words))


@pytest.mark.parametrize(
    ("target", "more"), [("POOP", []), ("WARM", ["--par", "3-6"]), ("STARE", [])]
)
def test_a_calendar_keeps_every_rule(poople, target, more):
    arguments = ["calendar", "-d", "large", "--target", target, "--start", "2027-01-06", *more]
    result = poople(*arguments)
    rows = list(csv.DictReader(result.out.splitlines()))
    graph, known = (
        naive_graph(load_dictionary("large", len(target))),
        load_dictionary("core", len(target)),
    )
    pars, fair = (
        nx.single_source_shortest_path_length(graph, target),
        naive_fair_pars(graph, target, known),
    )
    words, days = [row["word"] for row in rows], [date.fromisoformat(row["date"]) for row in rows]
    assert list(rows[0]) == ["number", "date", "word", "par", "routes", "ladder"]
    assert [int(row["number"]) for row in rows] == list(range(1, 366))
    assert days == [date(2027, 1, 6) + timedelta(n) for n in range(365)]
    assert len(set(words)) == 365 and set(words) <= set(known) - set(SLURS)
    assert [int(row["par"]) for row in rows] == [pars[w] for w in words] == [fair[w] for w in words]
    for row in rows:
        ladder = row["ladder"].split()
        assert (ladder[0], ladder[-1], len(ladder)) == (row["word"], target, int(row["par"]) + 1)
        assert nx.is_path(graph, ladder) and set(ladder[1:-1]) <= set(inoffensive(known))
    assert not {"JOHN", "MATT", "MIKE"} & set(words)
    assert not more or {pars[word] for word in words} == {3, 4, 5, 6}
    assert_weeks_rise(rows)
    assert int(rows[5]["par"]) < int(rows[11]["par"])  # a Monday, and its Sunday
    assert poople(*arguments).out == result.out != poople(*arguments, "--seed", "1").out


@pytest.mark.parametrize(
    "options", ["--par 2", "--par 9-11 --days 700", "--target stone", "--days 9999"]
)
def test_when_too_few_words_qualify_each_way_out_works(poople, options):
    refusal = poople("calendar", "-d", "large", *options.split())
    ways = [way.split() for way in refusal.err.split("Try ")[1].strip(".\n").split(" or ")]
    assert refusal.code == 1 and "--known" not in refusal.err
    for way in ways:
        assert poople("calendar", "-d", "large", *options.split(), *way).code == 0
    *rest, most = next(way for way in ways if "--days" in way)
    assert poople("calendar", "-d", "large", *options.split(), *rest, str(int(most) + 1)).code == 1


def test_the_usual_pars_are_the_median_and_the_two_above(poople):
    words = load_dictionary("common")
    graph, known = naive_graph(words), inoffensive(load_dictionary("core"))
    pars, fit = naive_fair_pars(graph, "POOP", words), naive_fair_pars(graph, "POOP", known)
    usual = median_low(pars[w] for w in words.everyday() if fit.get(w) == pars.get(w, 0) > 0)
    assert {int(row["par"]) for row in read(poople("calendar").out)} == {
        usual,
        usual + 1,
        usual + 2,
    }


def test_avoided_words_are_neither_starts_nor_steps_and_no_par_changes(poople, write):
    plain = read(poople("calendar").out)
    start, step = plain[0]["word"], plain[1]["ladder"].split()[1]
    avoid = ["--avoid", start.lower(), write("names.txt", f"{step} (a name)\n")]
    rows = read(poople("calendar", *avoid).out)
    assert len(rows) == 365 and not {start, step} & {w for r in rows for w in r["ladder"].split()}
    assert poople("table", *avoid).out == poople("table").out


@pytest.mark.parametrize(
    ("language", "rude"),
    [("de", "uher"), ("de", "zbue"), ("es", "chgn"), ("es", "crar"), ("no", "snra")],
)
def test_the_never_suggest_list_follows_the_language(write, language, rude):
    word = codecs.decode(rude, "rot13").upper()
    words = load_dictionary(write("a.txt", f"{word}\nhaus\ncasa\nikke\n"), usage=language)
    assert word in words.known.words and word not in words.everyday() and words.everyday()


GAME = ["-d", "common", "--seed", "3"]


@pytest.mark.parametrize("days", [361, 365, 367])
def test_a_second_year_goes_on_from_the_first(poople, write, today, days):
    first = poople("calendar", *GAME, "--start", "2026-01-05", "--days", str(days)).out
    path = write("days.csv", first)
    result = poople("calendar", *GAME, "--extend", path, "--out", path)
    rows = read(path.read_text("utf-8"))
    assert (result.out, rows[:days]) == ("", read(first)) and "No day of" in result.err
    assert [int(row["number"]) for row in rows] == list(range(1, days + 366))
    assert rows[-1]["date"] == str(date(2026, 1, 5) + timedelta(days + 364))
    assert len({row["word"] for row in rows}) == len(rows)
    assert_weeks_rise(rows)
    assert [each.name for each in path.parent.iterdir()] == ["days.csv"]


def test_after_an_edit_only_the_days_to_come_that_need_it_change(poople, write, today):
    before = read(made := poople("calendar", *GAME, "--start", "2026-12-01", "--days", "90").out)
    past, todays, coming = (before[n]["word"] for n in (3, 31, 32))
    edit = ["--remove", past, todays, coming, "POMP", "POOL", "BOOT"]
    result = poople(
        "calendar", *GAME, *edit, "--extend", write("days.csv", made), "--days=0", "--strict"
    )
    after = read(result.out)
    assert len(after) == 90 and after[:32] == before[:32]
    graph = naive_graph(set(load_dictionary("common")) - set(edit))
    pars = naive_fair_pars(graph, "POOP", graph)
    fit = naive_fair_pars(graph, "POOP", inoffensive(load_dictionary("core")))
    for old, new in zip(before[32:], after[32:], strict=True):
        qualifies = old["word"] in fit and fit[old["word"]] == pars[old["word"]]
        assert (new["word"] == old["word"]) == qualifies
        assert int(new["par"]) == pars[new["word"]] == fit[new["word"]]
        assert (f"{new['date']}: " in result.err) == any(old[k] != new[k] for k in ("word", "par"))
    assert f"replaces {coming}, which is not in the word list" in result.err
    kept = [
        (old, new) for old, new in zip(before, after, strict=True) if old["word"] == new["word"]
    ]
    routes, ladders = (sum(old[k] != new[k] for old, new in kept) for k in ("routes", "ladder"))
    assert f"up to date: routes on {routes} days and ladder on {ladders} days." in result.err
    assert len({row["word"] for row in after}) == 90


def test_a_replacement_keeps_its_week_in_order(poople, write, today):
    before = read(made := poople("calendar", *GAME, "--start", "2027-01-04", "--days", "70").out)
    avoid = [row["word"] for row in before[::4]]
    result = poople(
        "calendar", *GAME, "--extend", write("d.csv", made), "--days=0", "--avoid", *avoid
    )
    assert_weeks_rise(after := read(result.out))
    assert (
        not {row["word"] for row in after} & set(avoid) and "is on your list to avoid" in result.err
    )


def test_a_calendar_of_version_0_2_is_extended_as_it_is(poople, today):
    path = Path(__file__).parent / "cases/calendar-0.2.csv"
    before, after = (
        read(path.read_text("utf-8")),
        read(poople("calendar", *GAME, "--extend", path).out),
    )
    assert "ladder" not in before[0] and len(after) == 425
    assert all(old.items() <= new.items() for old, new in zip(before[:32], after, strict=False))
    assert list(after[-1]) == list(before[0]) and after[-1]["number"] == "425"


def test_a_failure_leaves_the_calendar_as_it_was(poople, write, monkeypatch):
    path = write("days.csv", made := poople("calendar", *GAME, "--days", "5").out)
    assert poople("calendar", *GAME, "--extend", path, "--days", "9999", "--out", path).code == 1
    monkeypatch.setattr("os.fsync", lambda _: (_ for _ in ()).throw(OSError(28, "Disk full")))
    assert "Disk full" in poople("calendar", *GAME, "--extend", path, "--out", path).err
    assert path.read_text("utf-8") == made and len(list(path.parent.iterdir())) == 1
    assert "use --out" in poople("calendar", *GAME, "--extend", write("days.csv", "")).err


def test_a_slur_is_never_an_everyday_word():
    words = load_dictionary("large")
    assert set(SLURS) <= set(words) and not set(SLURS) & set(words.everyday())


def test_daily_plays_a_calendar_of_ones_own(poople, write, today):
    game = ["-d", "common", "--target", "warm"]
    made = poople("calendar", *game, "--start", "2026-01-01", "--days", "700").out
    rows, path = list(csv.DictReader(made.splitlines())), write("days.csv", made)
    plain = write("days.txt", "\n".join(row["word"].lower() for row in rows))
    expected = {"number": 3, "start": rows[2]["word"], "par": int(rows[2]["par"])}
    for calendar in (["--calendar", path], ["--calendar", plain, "--start", "2026-01-01"]):
        assert (
            json.loads(poople("daily", *calendar, *game, "--at=2026-01-03", "--json").out)
            == expected
        )
    later = write("later.csv", made.replace(",202", ",302"))
    assert "--spoilers" in poople("daily", "--calendar", later, *game, "--number=3").err
    assert (
        rows[2]["word"]
        in poople("daily", "--calendar", later, *game, "--number=3", "--spoilers").out
    )
    for arguments, cause in [
        (["--calendar", path], "Give --target WARM"),
        (["--calendar", plain, *game], "has no dates: give --start"),
        (["--calendar", path, *game, "--at=2040-01-01"], "has no puzzle on 2040-01-01"),
        (
            ["--calendar", write("us.csv", "date,word\n1/2/2026,cold\n"), *game],
            "do not show which is the day",
        ),
    ]:
        assert cause in poople("daily", *arguments).err


def test_puzzles_to_come_are_counted_but_cannot_be_told(real, today):
    study = Study("poople")
    table = Puzzles(study, as_of="2099-01-01").join()
    assert len(table) == 1137 and table["number"].max() == 505
    hidden = table[table["word"].isna()]
    assert (
        len(hidden) == 631
        and hidden["date"].isna().all()
        and hidden["game_par"].is_monotonic_increasing
    )
    assert Puzzles(study, spoilers=True).join()["word"].notna().all()


def test_once_the_pool_repeats_the_latest_puzzle_is_still_todays(real, today):
    today(2028, 9, 25)
    last = Puzzles(Study("poople")).join().iloc[-1]
    assert (last["number"], last["date"]) == (1138, date(2028, 9, 25))
    assert len(daily.load_calendar().up_to(daily.day_at())) == 1137


@given(st.integers(1, 5000), st.integers(-12 * 4, 14 * 4))
def test_the_rollover_is_exact_in_every_zone(number, quarter_hours):
    start = datetime(2025, 8, 14, 8, tzinfo=UTC) + timedelta(days=number)
    local = start.astimezone(timezone(timedelta(minutes=15 * quarter_hours)))
    assert daily.day_at(local.isoformat()) == start.date()
    assert daily.day_at(local - timedelta(microseconds=1)) == start.date() - timedelta(1)


def test_a_day_to_come_must_keep_within_a_par_that_is_given(poople, write, today):
    before = read(made := poople("calendar", *GAME, "--start", "2027-01-04", "--days", "21").out)
    after = read(
        poople(
            "calendar", *GAME, "--extend", write("d.csv", made), "--days=0", "--par=5-6", "--strict"
        ).out
    )
    assert {row["par"] for row in before} == {"5", "6", "7"}
    for old, new in zip(before, after, strict=True):
        assert (old["word"] == new["word"]) == (old["par"] != "7") and new["par"] in "56"


def test_puzzles_that_a_list_cannot_play_are_not_judged(write):
    study = Study("common")
    days = "date,word\n2026-01-01,look\n2026-01-02,book\n"
    for more, what in [("", "daily puzzles"), ("2026-01-03,zzzz\n", "playable daily puzzles")]:
        puzzles = Puzzles(study, write("d.csv", days + more))
        assert puzzles.to_judge(study.baseline) == (["LOOK", "BOOK"], what)


@pytest.mark.parametrize("days", [*range(28, 35), 365])
def test_a_week_more_is_as_hard_as_a_fresh_one(poople, write, today, days):
    game = ["calendar", "-d", "common"]
    path = write("d.csv", poople(*game, "--start=2027-01-04", f"--days={days}").out)
    result = poople(*game, "--extend", path, "--days=7")
    pars = [int(row["par"]) for row in read(result.out)]
    assert abs(mean(pars[days:]) - mean(pars[:days])) < 0.5 and max(pars[days:]) >= 7
    assert f"with a mean of {mean(pars[days:]):.1f}." in result.err
    assert ("too few were left for that: 0 of par 7." in result.err) == (days == 365)


def test_an_extension_says_when_its_days_cannot_be_as_hard(poople, write, today):
    game = ["calendar", "-d", "common", "--target", "HOSTS", "--start=2027-01-04"]
    path = write("d.csv", made := poople(*game).out)
    result = poople(*game[:-1], "--extend", path)
    first, new = (
        [int(row["par"]) for row in rows] for rows in (read(made), read(result.out)[365:])
    )
    assert (min(new), max(new)) != (min(first), max(first))
    assert (
        f"new days have pars of {min(new)} to {max(new)}, with a mean of {mean(new):.1f}"
        in result.err
    )
    assert f"A fresh calendar would have pars of {min(first)} to {max(first)}," in result.err
    hardest = list(start_words(Study("common", "HOSTS").baseline).values()).count(max(first))
    assert f"{hardest - first.count(max(first))} of par {max(first)}." in result.err
