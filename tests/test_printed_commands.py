"""Every command that a page or stderr prints runs as printed, and does what was promised."""

import csv
import re
import shlex
from html import unescape
from pathlib import Path
from unittest import mock

import pytest
from oracles import naive_fair_pars, naive_graph, naive_pars
from reporting import html, report, text
from samples import workbook

from poople_analysis import commands, load_dictionary

COMMON, CORE = set(load_dictionary("common")), set(load_dictionary("core"))


def rows(table):
    return list(csv.DictReader(table.splitlines()))


def printed(folder):
    """Return each command on a report's pages, with the text that follows it."""
    pages = "".join(html(folder, path.stem) for path in folder.glob("*.html"))
    pages = re.sub(r"(?s)<details.*?</details>|</?span[^>]*>", "", pages)
    found = re.findall(r'(?s)(?:<code>|id="command">)(poople [^<]*)(?=(.{0,1500}))', pages)
    return {unescape(c): after.partition("<code>poople")[0] for c, after in found if " -d " in c}


@pytest.mark.parametrize("kind", ["ladders", "undated", "workbook"])
def test_every_printed_command(kind, poople, write, tmp_path, monkeypatch):
    monkeypatch.chdir(write("my game/avoid.txt", "BILL\nMARK\n").parent)
    # Only these settings read the list rightly: one column, and without its name.
    listed = [f"{word.lower()},{word[::-1].lower()}" for word in sorted(COMMON)]
    words = write("far away/it's.csv", "\n".join(["mine,other", "Cald,zzzz", *listed]))
    game = ["-d", words, "--column=mine", "--lowercase-only", "--target=COLD", "--known=core"]
    launched = rows(poople("calendar", *game, "--start=2999-01-07", "--days=60", "--par=4-5").out)
    first, dated = launched[0]["word"], []
    if kind == "ladders":
        table = [launched[0], *(row.values() for row in launched)]
        days = write("my game/days.csv", "\n".join(map(",".join, table)))
    elif kind == "undated":
        days = write("my game/days.txt", "\n".join(row["word"] for row in launched))
        dated = ["--start=2999-01-07"]
    else:
        table = [["date", "word", "par"], *([r["date"], r["word"], r["par"]] for r in launched)]
        days = write("my game/days.xlsx", workbook(table))
    game += ["--remove", first, "CORD", "--add", "WOLD"]
    saved = days.read_bytes()
    # Avoid the very word that would otherwise become the launch day's puzzle.
    trial = poople("calendar", *game, *dated, "--extend", days, "--days=0", "--par=4-5").err
    avoided = {"BILL", "MARK", re.search(rf"(\w+) replaces {first}", trial)[1]}
    game += ["--avoid", "avoid.txt", *avoided]
    puzzles = ["--calendar", days.name, *dated, "--keep=COLS"]
    folder = report(Path.cwd(), *game, *puzzles, "--par=4-5", "--only", "edit", "fair")
    found = printed(folder)
    found |= dict.fromkeys(re.findall(r"`(poople .*?)`", poople("mend", *game, *puzzles).err), "")

    edited = (COMMON | {"WOLD"}) - {first, "CORD"}
    pars, fair = naive_pars(edited, "COLD"), naive_fair_pars(naive_graph(edited), "COLD", CORE)
    names = [shlex.split(command)[1] for command in found]
    assert names.count("calendar") == 2 and {"report", "table"} <= set(names)
    for command, promise in found.items():
        _, name, *rest = shlex.split(command)
        if name == "report":
            assert report(Path.cwd(), *rest) == folder and printed(folder).keys() <= found.keys()
            continue
        result = poople(name, *rest)
        assert result.code == 0, result.err
        if name == "table":
            table = rows(result.out or Path(rest[-1]).read_text("utf-8"))
            assert {r["word"]: int(r["fair_par"]) for r in table if r["fair_par"]} == fair
            continue
        out = Path(rest[-1])
        heading = "word\n" if kind == "undated" else ""
        after = rows(heading + out.read_text("utf-8"))
        pairs = list(zip(launched, after, strict=True))
        new = [row["word"] for old, row in pairs if old["word"] != row["word"]]
        assert not avoided & set(new) and {pars[word] for word in new} <= {4, 5}
        assert f"a new start word to {len(new)} day" in promise
        kept = [(old, row) for old, row in pairs if old["word"] == row["word"]]
        for cell, noun in {"par": "par", "routes": "ladders", "ladder": "ladder"}.items():
            changed = sum(row.get(cell, old[cell]) != old[cell] for old, row in kept)
            assert re.findall(rf"{noun} to (\d+) day", promise)[:1] == (
                [str(changed)] if changed else []
            )
        assert all(int(row.get("par", pars[row["word"]])) == pars[row["word"]] for row in after)
        assert all(fair.get(row["word"]) == pars[row["word"]] for row in after) == (
            "--strict" in rest
        )
        out.unlink()
        days.write_bytes(saved)


def test_the_fair_pages_mend_command_goes_on_from_its_table(poople, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("days.txt", "\n".join(load_dictionary("large").everyday()[:700]))
    game = ["-d", "large", "--calendar=days.txt", "--start=2999-01-01", "--keep=POOS"]
    folder = report(tmp_path, *game, "--only", "fair")
    (command,) = [each for each in printed(folder) if each.startswith("poople mend")]
    steps = rows(poople(*shlex.split(command)[1:]).out)
    assert steps[:10] == rows((folder / "tables/fair-mend.csv").read_text("utf-8"))
    assert len(steps) > 10 and "POOS" not in [step["word"] for step in steps]


def test_a_public_report_shows_no_path_and_says_so(write, tmp_path):
    words = write("secret/words.txt", "\n".join(load_dictionary("large")))
    folder = report(write("work/empty", "").parent, "-d", words, "--public", "--only", "fair")
    assert "secret" not in html(folder, "fair") + html(folder, "index")
    assert "-d words.txt" in text(folder, "fair") and "paths back" in text(folder, "fair")


def test_windows_gets_its_own_quotes():
    words = [r"C:\my lists\a.txt", r"lists\b.txt", "a&b.txt", "A,B", "it's"]
    with mock.patch.object(commands, "os", mock.Mock()) as system:
        system.name = "nt"
        assert (
            commands.quoted(words)
            == r""" "C:\my lists\a.txt" lists\b.txt "a&b.txt" "A,B" "it's" """.strip()
        )
