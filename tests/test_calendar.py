import codecs
import csv
import json
from datetime import UTC, date, datetime, timedelta, timezone
from itertools import groupby, pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import naive_fair_pars, naive_graph

from poople_analysis import Study, load_dictionary
from poople_analysis.analysis.puzzles import Puzzles
from poople_analysis.play import daily

SLURS = codecs.decode("PBBA QLXR SNTF XVXR TBBX FYHG JBCF FUVG NANY", "rot13").split()


@pytest.mark.parametrize(
    ("target", "more"), [("POOP", []), ("WARM", ["--par", "3-6"]), ("STARE", [])]
)
def test_a_calendar_keeps_every_rule(poople, target, more):
    arguments = ["calendar", "-d", "large", "--target", target, "--start", "2027-01-06", *more]
    result = poople(*arguments)
    rows = list(csv.DictReader(result.out.splitlines()))
    graph, known = (
        naive_graph(load_dictionary("large", len(target))),
        load_dictionary("common", len(target)),
    )
    pars, fair = (
        nx.single_source_shortest_path_length(graph, target),
        naive_fair_pars(graph, target, known),
    )
    words, days = [row["word"] for row in rows], [date.fromisoformat(row["date"]) for row in rows]
    assert list(rows[0]) == ["number", "date", "word", "par", "routes"]
    assert [int(row["number"]) for row in rows] == list(range(1, 366))
    assert days == [date(2027, 1, 6) + timedelta(n) for n in range(365)]
    assert len(set(words)) == 365 and set(words) <= set(known) - set(SLURS)
    assert [int(row["par"]) for row in rows] == [pars[w] for w in words] == [fair[w] for w in words]
    assert not more or {pars[word] for word in words} == {3, 4, 5, 6}
    assert not any(graph.has_edge(*pair) for pair in pairwise(words))
    for _, week in groupby(zip(days, rows, strict=True), lambda each: each[0].isocalendar().week):
        hardness = [(int(row["par"]), -int(row["routes"])) for _, row in week]
        assert hardness == sorted(hardness) and (len(hardness) < 7 or hardness[0] < hardness[-1])
    assert poople(*arguments).out == result.out != poople(*arguments, "--seed", "1").out


def test_too_few_words_says_how_many_and_what_would_do(poople):
    refusal = poople("calendar", "--par", "2")
    enough = refusal.err.split("--days ")[1].split()[0]
    assert refusal.code == 1 and f"common has {enough} everyday words of par 2 to 2" in refusal.err
    assert "--par 1-" in refusal.err
    assert poople("calendar", "--par", "2", "--days", "3").out.count("\n") == 4


def test_a_slur_is_never_an_everyday_word():
    words = load_dictionary("large")
    assert set(SLURS) <= set(words) and not set(SLURS) & set(words.everyday())


def test_daily_plays_a_calendar_of_ones_own(poople, write):
    game = ["-d", "common", "--target", "warm"]
    made = poople("calendar", *game, "--start", "2026-01-01", "--days", "900").out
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
        (["--calendar", path], "Give the --target and the -d that they were made for"),
        (["--calendar", plain, *game], "has no dates: give --start"),
        (["--calendar", path, *game, "--at=2040-01-01"], "has no puzzle on 2040-01-01"),
        (["--calendar", write("us.csv", "date,word\n1/2/2026,cold\n"), *game], "Write it as"),
    ]:
        assert cause in poople("daily", *arguments).err


def test_puzzles_to_come_are_counted_but_cannot_be_told(real):
    study, today = Study("poople"), daily.load_calendar().on(daily.day_at())
    table = Puzzles(study, as_of="2099-01-01").join()
    assert len(table) == 1137 and table["number"].max() == today.number
    hidden = table[table["word"].isna()]
    assert hidden["date"].isna().all() and hidden["game_par"].is_monotonic_increasing
    assert Puzzles(study, spoilers=True).join()["word"].notna().all()


@given(st.integers(1, 5000), st.integers(-12 * 4, 14 * 4))
def test_the_rollover_is_exact_in_every_zone(number, quarter_hours):
    start = datetime(2025, 8, 14, 8, tzinfo=UTC) + timedelta(days=number)
    local = start.astimezone(timezone(timedelta(minutes=15 * quarter_hours)))
    assert daily.day_at(local.isoformat()) == start.date()
    assert daily.day_at(local - timedelta(microseconds=1)) == start.date() - timedelta(1)
