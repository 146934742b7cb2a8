"""Each promise in the manual, held across every command and page that it binds."""

import csv
import random
import re
from datetime import date, timedelta

import pytest
from cells import run_cells
from oracles import inoffensive, naive_pars
from reporting import PAGES, report, snapshot

from poople_analysis import Study, load_dictionary
from poople_analysis.calendars.dealing import start_words
from poople_analysis.widgets import Practice

SEEDS = range(3)
STARTS = sorted(word for word, par in start_words(Study("common").baseline).items() if par > 3)


def column(rows, *names):
    return [word for row in rows for name in names for word in row[name].split()]


def words_in(text):
    return re.findall(r"\b[A-Z]{4}\b", text)


def suggestions(poople, source, start, avoid):
    """Return the words that each command and page offers, the best first."""
    game = ["-d", source, *(f"--avoid={word}" for word in avoid)]
    pages = {
        name: run_cells(name, dictionaries=[source, "large"], avoid=avoid)
        for name in ("compare", "unreachable", "fair", "learn", "targets")
    }
    mended = csv.DictReader(poople("mend", *game).out.splitlines())
    days = list(csv.DictReader(poople("calendar", *game, "--days=30").out.splitlines()))
    practice = Practice(Study(source, avoid=avoid), seed=0)
    practice.buttons["Random word"].click()
    refusal = poople("review", start, f"{start[:3]}Q", *game).out
    return {
        "word to add": column(pages["compare"].tables["single-additions"], "word"),
        "bridge": column(pages["unreachable"].tables["islands"], "bridges"),
        "refused word": column(pages["fair"].tables["refused"], "word"),
        "addition": [row["word"] for row in pages["fair"].tables["mend"] if row["change"] == "add"],
        "word to learn": column(pages["learn"].tables["to-learn"], "word"),
        "word to head for": column(pages["learn"].tables["head-for"], "word"),
        "target": column(pages["targets"].tables["calendar"], "word"),
        "mend": [row["word"] for row in mended if row["change"] == "add"],
        "start word": column(days, "word"),
        "calendar's ladder": [word for row in days for word in row["ladder"].split()[1:3]],
        "close match": words_in(poople("solve", "CQLD", *game).err.partition("Try")[2]),
        "better move": words_in(refusal.partition("From")[2])[1:],
        "practice": practice.words,
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_a_word_to_avoid_is_never_suggested(poople, write, seed):
    rng, start = random.Random(seed), "CORE"
    words = {
        *rng.sample(load_dictionary("common").words, 2000),
        "POOP",
        "POOL",
        "COOP",
        "LOOP",
        start,
    }
    source = str(write("own.txt", "\n".join(words)))
    before = suggestions(poople, source, start, [])
    avoid = sorted({offered[0] for offered in before.values()} - {"POOP", start})
    for kind, offered in suggestions(poople, source, start, avoid).items():
        assert not set(offered) & set(avoid), kind


@pytest.mark.parametrize(
    ("target", "avoid"),
    [("SHIP", []), ("SHIP", ["SHOP", "SLIP"]), ("COLD", ["CORD", "COLT"]), ("POOP", ["COOP"])],
)
def test_the_study_sheet_has_no_word_to_avoid_in_any_step(target, avoid):
    page = run_cells("learn", dictionaries="common", known="core", target=target, avoid=avoid)
    words = set(load_dictionary("common"))
    pars, fit = naive_pars(words, target), set(inoffensive(words)) - set(avoid)
    rows = page.tables["head-for"] + page.tables["sheet"]
    assert len(page.tables["head-for"]) == 12 and page.tables["sheet"]
    assert set(words_in(str(rows + page.tables["last-steps"]))) <= fit
    assert all(len(row["ladder"].split()) == pars[row["word"].strip("*")] + 1 for row in rows)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_output_tells_which_day_has_which_puzzle_to_come(poople, write, today, seed):
    rng = random.Random(seed)
    words = rng.sample(STARTS, 120)

    def everything(order):
        rows = (f"{date(2026, 12, 3) + timedelta(n)},{word}\n" for n, word in enumerate(order))
        path = write("days.csv", "date,word\n" + "".join(rows))
        edit = {"add": "POOS", "remove": "POMP"}
        pages = [
            run_cells(name, calendar=path, **edit)
            for name in ("compare", "fair", "learn", "daily", "edit")
        ]
        frames = [
            value.to_csv() for name, value in pages[3].names.items() if name in ("pool", "played")
        ]
        commands = [
            ["mend"],
            ["daily", "--solve"],
            ["daily", "--number=40"],
            ["daily", "--at=2027-02-01"],
        ]
        told = [poople(*command, "--calendar", path) for command in commands]
        named = [
            row["word"]
            for page in pages
            for rows in page.tables.values()
            for row in rows
            if "date" in row
        ]
        assert named and set(named) <= set(order[:30])
        return [(page.html, page.tables, page.findings) for page in pages], frames, told

    assert everything(words) == everything(words[:30] + rng.sample(words[30:], 90))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_command_loses_a_file_of_the_users(poople, write, tmp_path, monkeypatch, seed):
    rng = random.Random(seed)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("poople_analysis.cli.lab.launch", lambda *_: 0)
    report(tmp_path, "--only", "letters", "--out", "out")
    write("words.csv", poople("table").out), write("days.csv", poople("calendar", "--days=9").out)
    ours = sorted(name for name in snapshot(tmp_path) if re.match(r"out/\w", name))
    mine = ["03_letters.ipynb", "out/notes.txt", "out/hubs.html", *rng.sample(ours, 3)]
    for name in mine:
        write(name, f"my own {name}")
    kept = [snapshot(tmp_path)[name] for name in [*mine, "words.csv", "days.csv"]]
    succeeds = {
        "lab": True,
        "report --only letters --out out --top 5": True,
        "report --only hubs --out out": False,
        "report --only letters --out out --public": False,
        "report --only letters --out words.csv": False,
        "calendar -d words.csv --out words.csv": False,
        "calendar --out days.csv": False,
        "calendar --extend days.csv --days 3 --out days.csv": True,
        f"calendar --extend days.csv --out {rng.choice(mine)}": False,
    }
    for command in rng.sample(list(succeeds), len(succeeds)):
        assert (poople(*command.split()).code == 0) == succeeds[command], command
        files = snapshot(tmp_path).values()
        assert all(any(data.startswith(old) for data in files) for old in kept), command


@pytest.mark.parametrize("option", ["-d", "-d common", "--known", "--add"])
def test_no_public_page_publishes_a_list_that_is_not_open(tmp_path, write, option):
    rng = random.Random(option)
    words = {*rng.sample(load_dictionary("large").words, 3000), "POOP", "POOL", "LOOP"}
    write("own.txt", "\n".join(words))
    folder = report(
        tmp_path, *option.split(), "own.txt", "--public", f"--top={rng.randint(1, 900)}"
    )
    files = snapshot(folder)
    assert {f"{page}.html" for page in PAGES} <= set(files)
    everything = re.sub(r'base64,[^"]*', "", b" ".join(files.values()).decode())
    assert len(words & set(words_in(everything))) < len(words) / 2
    assert "application/json" not in everything and not any("ipynb" in name for name in files)
