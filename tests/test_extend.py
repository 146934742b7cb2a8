"""What `--extend` writes is fit to publish, whatever a designer has done to the file."""

import codecs
import csv
import io
import random
import re
from datetime import date, datetime, timedelta
from pathlib import Path
from statistics import mean
from unittest.mock import Mock

import networkx as nx
import pytest
from oracles import inoffensive, naive_graph, naive_pars

from poople_analysis import load_dictionary
from poople_analysis.calendars import dealing

GAME = ["calendar", "-d", "common", "--target=COLD", "--known=core"]
COMMON = set(load_dictionary("common"))
COLUMNS = ["number", "date", "word", "par", "routes", "ladder", "note"]
CASES = Path(__file__).parent / "cases"
TODAY = "2027-01-01"


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def table(days):
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(days)
    return text.getvalue()


@pytest.fixture
def extend(poople, write, today):
    """The file heads its first column `label`, and writes its dates in a `form`."""

    def run(days, *options, label="number", form="%Y-%m-%d"):
        dated = [day | {"date": format(date.fromisoformat(day["date"]), form)} for day in days]
        path = write("days.csv", table(dated).replace("number", label, 1))
        result = poople(*GAME, "--extend", path, *options)
        assert result.code == 0 and result.out.startswith(label), result.err
        after = rows(result.out.replace(label, "number", 1))
        for day in after:
            day["date"] = str(datetime.strptime(day["date"], form).date())
        return after, result.err

    return run


@pytest.fixture
def launch(poople):
    def run(start, days, *options):
        made = poople(*GAME, f"--start={start}", f"--days={days}", *options).out
        return rows(table(rows(made)))

    return run


def makes_par_through(words, allowed):
    pars = naive_pars(words, "COLD")
    return {word for word, par in naive_pars(words & allowed, "COLD").items() if par == pars[word]}


@pytest.mark.parametrize("seed", range(20))
def test_a_calendars_life(launch, extend, monkeypatch, seed):
    rng, words = random.Random(seed), set(COMMON)
    near = sorted(word for word, par in naive_pars(COMMON, "COLD").items() if par in (2, 3))
    avoid, start = rng.sample(near, 25), rng.choice([date(2026, 12, 12), date(2027, 1, 11)])
    days = launch(start, 90, "--avoid", *avoid)
    label = rng.choice(["number", "number", "puzzle", "day"])
    form = rng.choice(["%Y-%m-%d", "%d/%m/%y", "%d-%b-%y"])
    if label != "number":
        for day, own_id in zip(days, rng.sample(range(1000, 9000), 90), strict=True):
            day["number"] = str(own_id)
    steps = ["pick", "delete", "blank", "remove", "remove", "avoid", "swap", "mistype"]
    for step in rng.sample(steps, 4):
        ahead = [each for each in days[1:-1] if each["date"] > TODAY and each["ladder"]]
        day, other = rng.sample(ahead, 2)
        if step == "pick":
            holiday = date.fromisoformat(days[-1]["date"]) + timedelta(rng.randint(2, 15))
            picked = {"date": str(holiday), "word": rng.choice(near), "note": "holiday"}
            days.insert(rng.randrange(len(days)), dict.fromkeys(COLUMNS, "") | picked)
        elif step == "delete":
            days.remove(day)
        elif step == "blank":
            day.update(word="", note="deal again")
        elif step == "swap":
            day["date"], other["date"] = other["date"], day["date"]
        elif step == "mistype":
            day["number"] += "0"
        elif step == "remove":
            words -= {*day["ladder"].split()[1:-2], *rng.sample(near, 10)}
        else:
            avoid.append(day["ladder"].split()[rng.randrange(2)])
        edit = [f"--remove={word}" for word in sorted(COMMON - words)]
        after, told = extend(days, "--days=20", *edit, "--avoid", *avoid, label=label, form=form)

        assert [d["date"] for d in after] == [str(start + timedelta(n)) for n in range(len(after))]
        numbers = [int(d["number"]) for d in after]
        assert len(set(numbers)) == len(after) == len(days) + 20
        assert label != "number" or numbers == list(range(1, len(days) + 21))
        graph, by_date = naive_graph(words), {each["date"]: each for each in after}
        fit = set(inoffensive(words)) - set(avoid)
        may_stay, clean = (makes_par_through(words, each) for each in (words - set(avoid), fit))
        for old in days:
            new = by_date[old["date"]]
            assert label == "number" or old["number"] in ("", new["number"])
            assert new["note"] == old["note"] and (old["date"] > TODAY or new == old)
            assert old["date"] <= TODAY or (new["word"] == old["word"]) == (old["word"] in may_stay)
        for new in (each for each in after if each["date"] > TODAY):
            ladders = list(nx.all_shortest_paths(graph, new["word"], "COLD"))
            assert (int(new["par"]), int(new["routes"])) == (len(ladders[0]) - 1, len(ladders))
            if new["word"] in clean:
                assert new["ladder"].split() in ladders and fit >= set(new["ladder"].split())
            else:
                assert not new["ladder"] and new["date"] in told
        days = after

    # From here on, a nightly job adds one day. With no seed, each night draws its own.
    monkeypatch.setattr(dealing, "secrets", Mock(randbits=rng.getrandbits))
    options = [*edit, *["--par=3-7"] * (seed % 2), *[f"--seed={seed}"] * (seed // 2 % 2)]
    at_once, nightly = extend(days, "--days=56", *options)[0], days
    for _ in range(56):
        nightly, _ = extend(nightly, "--days=1", *options)
    (climb, level), (nightly_climb, nightly_level) = map(climb_and_level, (at_once, nightly))
    assert nightly_climb >= 2 / 3 * climb > 1 and abs(nightly_level - level) <= 0.5
    assert len({day["word"] for day in nightly[-56:]} - {day["word"] for day in days}) == 56


def climb_and_level(days):
    """Return, for the last eight weeks, Sunday's mean par less Monday's, and the mean of all."""
    pars = [(date.fromisoformat(day["date"]).weekday(), int(day["par"])) for day in days[-56:]]
    monday, sunday = (mean(par for day, par in pars if day == weekday) for weekday in (0, 6))
    return sunday - monday, mean(par for _, par in pars)


@pytest.mark.parametrize(("first", "options"), [(365, []), (200, ["--par=6-7", "--repeat"])])
def test_a_nightly_job_keeps_the_climb_when_words_run_short(launch, extend, first, options):
    days = nightly = launch("2027-01-04", first, *options)
    for _ in range(56):
        nightly, _ = extend(nightly, "--days=1", *options)
    climb, level = climb_and_level(extend(days, "--days=56", *options)[0])
    nightly_climb, nightly_level = climb_and_level(nightly)
    assert nightly_climb >= 2 / 3 * climb > 0 and abs(nightly_level - level) <= 0.5


def test_a_day_that_needs_an_avoided_word_gets_a_new_start(extend):
    days = [{"number": 1, "date": "2027-02-01", "word": "HELM", "ladder": "HELM HELD HOLD COLD"}]
    (day,), told = extend(days, "--days=0", "--remove=HELD", "--avoid=HELL")
    assert "replaces HELM, which makes par only through a word that you avoid" in told
    assert day["ladder"].startswith(day["word"]) and "HELL" not in day["ladder"]


@pytest.mark.parametrize("note", ["", " (a joke)"])
def test_a_day_that_needs_an_obscenity_loses_its_ladder(extend, note):
    rude = codecs.decode("PBPX", "rot13")
    for ladder in ("DOCK DORK CORK CORD COLD", f"DOCK {rude} CORK CORD COLD"):
        days = [{"number": 1, "date": "2027-02-01", "word": "DOCK", "ladder": ladder + note}]
        after, told = extend(days, "--days=0", "--remove=DORK")
        assert (after[0]["word"], after[0]["ladder"]) == ("DOCK", note.strip())
        assert "offensive word: DOCK (2027-02-01)" in told and rude not in told
    again, told = extend(after, "--days=0", "--remove=DORK")
    assert again == after and "No day of" in told and "2027-02-01" in told
    (strict,), _ = extend(after, "--days=0", "--remove=DORK", "--strict")
    assert strict["word"] != "DOCK" and strict["ladder"].startswith(strict["word"])


@pytest.mark.parametrize("note", ["", " (nice word)"])
@pytest.mark.parametrize("word", ["CARE", ""])
@pytest.mark.parametrize(
    "ladder",
    ["CARE CARD BILL COLD", "CARE CARD CROD COLD", "CARE CART CORD COLD", "CARE BILL CORD COLD"],
)
def test_a_wrong_step_goes_with_its_ladder(extend, ladder, word, note):
    days = [{"number": 1, "date": "2027-02-01", "word": word, "ladder": ladder + note}]
    (day,), _ = extend(days, "--days=0", "--avoid=BILL")
    ladders = nx.all_shortest_paths(naive_graph(COMMON), day["word"], "COLD")
    assert day["ladder"] in [" ".join(each) + note for each in ladders]


def test_a_ladder_with_no_right_step_is_mended_and_a_plain_note_is_not(extend):
    days = [
        {"number": 1, "date": "2027-02-01", "word": "BOMB", "ladder": "BOMB BILL COLD"},
        {"number": 2, "date": "2027-02-02", "word": "WARM", "ladder": "very cold"},
    ]
    (bomb, warm), _ = extend(days, "--days=0")
    assert len(bomb["ladder"].split()) == 5 and warm["ladder"] == "very cold"


@pytest.mark.parametrize("number", ["", "31", "30"])
@pytest.mark.parametrize("more", [0, 10])
def test_the_dates_before_a_picked_day_are_counted_and_filled(launch, extend, more, number):
    launched = launch("2026-12-20", 30)
    christmas = {"number": number, "date": "2027-12-25", "word": "TREE", "note": "Christmas"}
    after, told = extend([*launched, christmas], f"--days={more}")
    assert f"no puzzle for {340 - more} days, starting with 2027-01-{19 + more}." in told
    after, told = extend(after, *re.search(r"new calendar with (.*)", told)[1].split())
    assert after[:30] == launched and "no puzzle" not in told
    assert [d["date"] for d in after] == [
        str(date(2026, 12, 20) + timedelta(n)) for n in range(371)
    ]
    assert [d["number"] for d in after] == [str(n) for n in range(1, 372)]
    assert (after[-1]["word"], after[-1]["note"]) == ("TREE", "Christmas")


def test_days_may_be_picked_before_any_is_dealt(extend):
    picked = [{"date": "2027-02-14", "word": "LOVE"}, {"date": "2027-02-03", "note": "any word"}]
    after, _ = extend(picked, "--start=2027-02-01", "--days=13")
    assert [(d["number"], d["date"]) for d in after] == [
        (str(n), f"2027-02-{n:02}") for n in range(1, 16)
    ]
    assert after[13]["word"] == "LOVE" and after[2]["note"] == "any word" and after[2]["word"]


def test_a_blanked_word_is_not_dealt_back_and_a_played_one_is_refused(
    launch, extend, poople, write
):
    days = launch("2026-12-31", 5)
    for seed in range(3):
        dealt, _ = extend([*days[:4], days[4] | {"word": ""}], "--days=0", f"--seed={seed}")
        again, _ = extend([*days[:4], dealt[4] | {"word": ""}], "--days=0", f"--seed={seed}")
        assert again[4]["word"] not in ("", dealt[4]["word"])
    daily = ["daily", *GAME[1:], "--calendar"]
    path = write("blank.csv", table([*days[:2], days[2] | {"word": ""}, *days[3:]]))
    assert days[1]["word"] in poople(*daily, path).out
    assert "no puzzle on 2027-01-02" in poople(*daily, path, "--at=2027-01-02").err
    path = write("blank.csv", table([days[0], days[1] | {"word": ""}, *days[2:]]))
    assert "no word in row 2, and that day (2027-01-01) has started" in poople(*daily, path).err


def test_a_whole_calendar_can_be_dealt_again_with_a_new_seed(launch, extend):
    days = launch("2026-12-31", 900)
    blanked = [*days[:2], *(day | {"word": ""} for day in days[2:])]
    after, _ = extend(blanked, "--days=0", "--seed=7")
    same = sum(old["word"] == new["word"] for old, new in zip(days, after, strict=True))
    assert after[:2] == days[:2] and same < 30 and len({day["word"] for day in after}) == 900


def test_rows_keep_their_direction_and_new_dates_are_written_as_most_are(poople, write, today):
    text = "date,word\n15.02.2027,WARM\n14.02.2027,CARD\n13.02.2027,GOAT\n"
    lines = poople(*GAME, "--extend", write("a.csv", text), "--days=1").out.splitlines()
    assert [line[:2] for line in lines] == ["da", "16", "15", "14", "13"]
    typed = write("a.csv", text + "2027-02-20,TREE\n")
    lines = poople(*GAME, "--extend", typed, "--days=1").out.splitlines()
    assert [line[:-5] for line in lines[3:]] == ["15.02.2027", "16.02.2027", "2027-02-20"]


@pytest.mark.parametrize(
    ("label", "first", "before", "after"),
    [
        ("number", 1, "100 105 200", "100 105 200 201 202"),
        ("number", 2, "100 105 200", "100 105 200 201 202"),
        ("number", 1, "7 36 9 8", "7 8 9 10 11 12"),
        ("number", 2, "36 8 9 7", "7 8 9 10 11 12"),
        ("number", 2, "7 80 9", "7 8 9 10 11"),
        ("number", 2, "7 _ 8", "7 8 9 10 11"),
        ("number", 2, "7 _ 20", "7 8 20 21 22"),
        ("puzzle", 2, "361 220 607", "361 220 607 608 609"),
        ("puzzle", 1, "361 609 _ 607", "361 609 610 607 608 611"),
    ],
)
def test_numbers_change_only_where_they_must_and_are_ours(extend, label, first, before, after):
    days = [
        {"number": number.strip("_"), "date": f"2027-01-{day:02}", "word": word}
        for day, number, word in zip(
            range(first, 9), before.split(), ["WARM", "MILK", "BOAT", "FISH"], strict=False
        )
    ]
    extended, _ = extend(days, "--days=2", label=label)
    assert [day["number"] for day in extended] == after.split()
    assert extend(extended, "--days=0", label=label)[0] == extended


@pytest.mark.parametrize(
    ("form", "days"),
    [
        ("%d/%m/%y", (13, 14, 16)),
        ("%m/%d/%y", (13, 14, 16)),
        ("%d-%b-%y", (1, 2, 25)),
        ("%y/%m/%d", (1, 2, 25)),
    ],
)
def test_short_years_are_read_when_a_day_is_missing(extend, form, days):
    picked = zip(days, ["WARM", "MILK", "BOAT"], strict=True)
    saved = [{"date": f"2027-12-{day:02}", "word": word} for day, word in picked]
    after, _ = extend(saved, "--days=1", form=form)
    assert [day["date"] for day in after][2] == f"2027-12-{days[1] + 1:02}"


@pytest.mark.parametrize(
    ("dates", "cause"),
    [
        ("13-Dec-26", "13-Dec-26 could be 2013-12-26 or 2026-12-13."),
        ("01/02/26 01/03/26 01/05/26", "01/02/26 could be 2001-02-26, 2026-01-02 or 2026-02-01."),
        ("01/11/26 01/12/27 01/10/29", "do not show which is the day"),
        ("27/02/26 28/02/26 29/02/26", "in row 3. There is no such day."),
        ("12/29/2026 12/31/2026 30/12/2026", "in row 3. Write it as"),
    ],
)
def test_dates_that_are_unclear_or_impossible_are_refused(poople, write, dates, cause):
    lines = map(",".join, zip(dates.split(), ["WARM", "MILK", "BOAT"], strict=False))
    path = write("days.csv", "\n".join(["date,word", *lines]))
    assert cause in poople(*GAME, "--extend", path).err


def test_a_lapsed_calendar_an_index_and_a_day_that_never_was(poople, today):
    lapsed = CASES / "calendar-lapsed-short-years.csv"
    longer = poople(*GAME, "--extend", lapsed, "--days=2").out
    added = longer.removeprefix(lapsed.read_text("utf-8")).split()
    assert [line[:8] for line in added] == ["01/01/27", "02/01/27"]
    daily = ["daily", *GAME[1:], "--number=1", "--calendar"]
    assert "#1 (2026-03-02): MILK" in poople(*daily, CASES / "calendar-index.csv").out
    assert "no such day" in poople(*daily, CASES / "calendar-no-such-day.csv").err


def test_a_retyped_word_does_not_keep_the_old_words_ladder(extend):
    retyped = {"number": 1, "date": "2027-02-01", "word": "WARM", "ladder": "CARD CORD COLD"}
    (day,), _ = extend([retyped], "--days=0")
    assert day["ladder"].split() in nx.all_shortest_paths(naive_graph(COMMON), "WARM", "COLD")


def test_a_day_is_picked_by_typing_over_its_word_or_adding_a_row(launch, extend):
    days = launch("2027-02-01", 20)
    days[13]["word"] = "LOVE"
    after, _ = extend([*days, {"date": "2027-02-21", "word": "TREE"}], "--days=0")
    assert after[:13] + after[14:20] == days[:13] + days[14:]
    for day, word in [(after[13], "LOVE"), (after[20], "TREE")]:
        ladders = list(nx.all_shortest_paths(naive_graph(COMMON), word, "COLD"))
        assert (day["word"], int(day["par"]) + 1) == (word, len(ladders[0]))
        assert int(day["routes"]) == len(ladders) and day["ladder"].split() in ladders


def test_a_nightly_job_can_start_on_the_first_of_january(launch, extend):
    after, told = extend(launch("2027-01-01", 1), "--days=1")
    assert [day["date"] for day in after] == ["2027-01-01", "2027-01-02"]
    assert "Added 1 day, 2027-01-02." in told
