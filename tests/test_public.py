import json
import random
import re
import shutil
from datetime import date, timedelta
from xml.etree import ElementTree

import pytest
from cells import run_cells
from reporting import html, plan, report, snapshot, start, text, write_notebook

from poople_analysis import load_dictionary
from poople_analysis.play import daily


def named(folder, words):
    everything = re.sub(r'base64,[^"]*', "", b" ".join(snapshot(folder).values()).decode())
    return set(re.findall(r"[^\W\d_]+", everything.upper())) & set(words)


def test_a_public_report_on_licensed_lists_has_the_findings_and_not_the_lists(tmp_path, real):
    private = snapshot(report(tmp_path, "--out", "out", "--as-of", "2026-06-14"))
    assert "keep it for your own use" in text(tmp_path / "out", "index")
    folder = report(tmp_path, "--out", "out", "--as-of", "2026-06-14", "--public")
    public = snapshot(folder)
    for name in ("poople", "scrabble", "poople-full"):
        assert len(named(folder, load_dictionary(name))) < len(load_dictionary(name)) / 2
    assert not [name for name in public if name.startswith(("notebooks/", ".gitignore"))]
    assert not any(b"application/json" in data for data in public.values())
    assert public["findings.json"] == private["findings.json"]
    figures = {name: data for name, data in private.items() if name.startswith("figures/")}
    assert len(figures) > 12 and figures.items() <= public.items()
    assert "1 PAPS 25 5 no" in text(folder, "hubs") and "own use" not in text(folder, "index")
    assert "a public report does not give whole lists" in text(folder, "hubs")
    assert public["tables/letters-positions.csv"] == private["tables/letters-positions.csv"]
    assert "whole lists" not in text(folder, "letters")
    assert not any("--spoilers" in text(folder, page) for page in ("index", "daily", "fair"))
    assert "made with --spoilers" in private["daily.html"].decode().replace(
        "<code class=option>", ""
    )
    assert "scrabblewords/scrabblewords" in text(folder, "index")

    future = {p.start for p in daily.load_calendar().puzzles if p.day > date(2026, 6, 14)}
    dated = re.findall(
        r"<tr data-rank=\d+>(?=.*?\d{4}-\d\d-\d\d).*?<td>([A-Z]{4})<",
        "".join(html(folder, p) for p in ("daily", "fair")).replace("</tr>", "\n"),
    )
    assert len(dated) > 40 and not future & set(dated)

    def saved(name):
        return " ".join(ElementTree.fromstring(public[f"figures/{name}.svg"]).itertext())

    finding = json.loads(public["findings.json"])["findings"][0]
    assert f'href="{finding["figure"]}"' in html(folder, "compare")
    assert "scrabble (NASPA" in saved("compare-1") and "poople (The words" in saved("compare-1")
    assert "NASPA" not in saved("fair-1") + saved("hubs-1") + saved("daily-1")
    for line in ("ends at POOP", "poople (The", "daily puzzles of Poople"):
        assert line in " ".join(saved("fair-1").split())
    assert "white" in saved("letters-1") and "hollow" in saved("letters-2")


def test_open_lists_keep_everything(tmp_path):
    folder = report(tmp_path, "--public", "--only", "hubs", "fair")
    assert "notebooks/08_fair.ipynb" in snapshot(folder)
    assert folder.name == "common-large-POOP-public" and not (folder / ".gitignore").exists()
    assert {"notebooks/04_hubs.ipynb", "tables/hubs-degree.csv"} <= set(snapshot(folder))
    assert 'id="lookup"' in html(folder, "index")


def test_a_short_list_of_ones_own_gets_shorter_tables_or_a_refusal(tmp_path, write):
    words = [w for w in load_dictionary("common") if w[1] == "O" and w[2] in "ORL"]
    write("own.txt", "\n".join(words))
    arguments = ["-d", "own.txt", "own.txt", "--public", "--only", "hubs", "count", "--top", "99"]
    write_notebook(tmp_path / "own/count.ipynb", "open('runs', 'a').write('x')")
    folder = report(tmp_path, *arguments, "--notebooks", "own")
    assert (tmp_path / "runs").read_text("utf-8") == "x"
    assert 5 < len(named(folder, words)) < len(words) / 2
    write("own.txt", "\n".join(["POOP", "LOOP", *random.Random(0).sample(words, 1)]))
    process = start(tmp_path, "report", "-d", "own.txt", "--public", "--only", "hubs", "--top", "1")
    assert "cannot be public. The hubs page names most" in process.communicate()[1]
    assert process.returncode == 1
    assert len(list(tmp_path.glob("reports/*"))) == 1


@pytest.mark.parametrize("option", ["--usage", "--known", "--add"])
def test_any_file_counts_as_licensed(tmp_path, write, option):
    words = load_dictionary("large").words[::-1]
    write("own.txt", "".join(f"{word} {10**9 // n}\n" for n, word in enumerate(words, 1)))
    folder = report(
        tmp_path, "-d", "common", "core", option, "own.txt", "--only", "fair", "--public"
    )
    assert len(named(folder, words)) < len(words) / 2 and not (folder / "notebooks").exists()


def test_a_private_table_is_cut_even_beside_open_lists(tmp_path, write):
    write_notebook(
        tmp_path / "own/mine.ipynb",
        "from poople_analysis import Page, Study; study = Study()",
        "Page(study).table(study.baseline.to_frame(), 'all', 'All', top=3, private=True)",
    )
    folder = report(tmp_path, "--notebooks", "own", "--only", "mine", "--public")
    assert "The first 3 of 2,357 rows" in text(folder, "mine") and "ZOOM" not in html(
        folder, "mine"
    )
    assert not [name for name in snapshot(folder) if name.startswith(("tables/", "notebooks/"))]


def test_a_public_report_goes_only_where_nothing_else_would_stay(tmp_path, write, poople):
    for name in ("CNAME", ".nojekyll", "tables/.DS_Store", ".git/config"):
        write(f"out/{name}", "the host's")
    arguments = ["--only", "letters", "--out", out := tmp_path / "out"]
    report(tmp_path, *arguments)
    ours = (out / "findings.json").read_bytes()
    for name in ("days.csv", "deep/words.dwg", ".gitignore", "findings.json"):
        stray, before = write(f"out/{name}", "mine"), snapshot(out)
        refusal = poople("report", *arguments, "--public")
        assert (
            refusal.code == 1 and f" {name} would stay" in refusal.err and snapshot(out) == before
        )
        if name == "days.csv":
            advised = report(tmp_path, "--only=letters", "--public", *refusal.err.split()[-2:])
            shutil.rmtree(advised)
        stray.unlink()
    write("out/findings.json", ours)
    public = snapshot(report(tmp_path, *arguments, "--public"))
    assert "CNAME" in public and "holds a public report" in poople("report", *arguments).err

    # The manifests of earlier releases do not say whether a report is public.
    manifest = json.loads(public[".poople-report.json"])
    del manifest["public"]
    write("out/.poople-report.json", json.dumps(manifest))
    assert "holds a public report" in poople("report", *arguments).err


def test_top_cannot_lengthen_a_public_table_beside_a_licensed_list(tmp_path, real):
    write_notebook(
        tmp_path / "own/mine.ipynb",
        "from poople_analysis import Page, Study; study = Study('scrabble')",
        "Page(study).table(study.baseline.to_frame()[-300:], 'last', 'Last', top=400)",
    )
    arguments = [
        "-d",
        "enable",
        "scrabble",
        "--public",
        "--notebooks=own",
        "--only",
        "compare",
        "mine",
    ]
    usual = snapshot(report(tmp_path, *arguments))
    assert snapshot(folder := report(tmp_path, *arguments, "--top", "400")) == usual
    assert (
        "The first 20 of 300 rows" in text(folder, "mine") and "tables/mine-last.csv" not in usual
    )


@pytest.mark.parametrize("option", ["-d", "--known", "--usage", "--avoid"])
def test_what_is_licensed_does_not_depend_on_the_cache(write, monkeypatch, option):
    monkeypatch.setattr("poople_analysis.dictionaries.cache._MOST_READINGS", 1)
    words = load_dictionary("common").words[::-1]
    path = write("own.txt", "".join(f"{word} {10**9 // n}\n" for n, word in enumerate(words, 1)))
    assert set(words) in plan("--public", option, path).licensed.values()
    assert plan("--public", "--add", "POOS", "--known", "large").licensed == {}


@pytest.mark.parametrize(("option", "first"), [("--add", "core"), ("--remove", "large")])
def test_a_file_of_edits_is_licensed(write, option, first):
    words = set(load_dictionary("common")) - set(load_dictionary("core"))
    path = write("own.txt", "\n".join(sorted(words)))
    assert words in plan("--public", "-d", first, option, path).licensed.values()


@pytest.mark.parametrize("public", [False, True])
def test_pooples_own_calendar_is_counted_whole(real, today, write, public):
    coming = daily.load_calendar().numbered(506).start
    page = run_cells("edit", remove=coming, public=public)
    assert "1 puzzle impossible" in page.text and "Among the 1,137 daily puzzles," in page.text
    near = write("near.txt", "\n".join(sorted(set(load_dictionary("poople")) - {coming})))
    page = run_cells("daily", dictionaries=["poople", near], public=public)
    assert "1 puzzle would be impossible" in page.text and "so far" not in page.text


@pytest.mark.parametrize(("played", "edit"), [(0, []), (40, []), (40, ["--remove=CORD"])])
def test_a_public_report_knows_nothing_of_the_days_to_come(tmp_path, write, played, edit):
    words = [word for word in load_dictionary("common").everyday() if word != "COLD"]

    def publish(coming, seed):
        past = [
            f"{date(2026, 1, 1) + timedelta(n)},{word}," for n, word in enumerate(words[:played])
        ]
        ahead = [f"{date(2999, 1, 1) + timedelta(n)},{cells}" for n, cells in enumerate(coming)]
        folder = write(f"{seed}/days.csv", "\n".join(["date,word,par", *past, *ahead])).parent
        game = ["-d", "common", "large", "--target=COLD", "--calendar=days.csv", f"--seed={seed}"]
        return report(folder, *game, *edit, "--as-of=2026-06-14", "--public")

    one = publish(["EGGS,9", "ZZZZ,", ",", *(f"{word}," for word in words[100:160])], 0)
    other = publish([f"{word}," for word in words[300:320]], 918273645)
    assert snapshot(one) == snapshot(other) and one.name == other.name
    assert ("daily puzzles so far" if played else "possible puzzles") in text(one, "fair")
    assert ("days.csv" in (one / "figures/fair-1.svg").read_text("utf-8")) == bool(played)


@pytest.mark.parametrize("public", [[], ["--public"]])
def test_the_index_shows_no_key_of_a_users_own_notebook(tmp_path, write, public):
    write_notebook(path := tmp_path / "own/mine.ipynb")
    path.write_text(path.read_text("utf-8").replace("target =", "notes ="), "utf-8")
    write("game.yaml", "notebooks: own\nnotes: /hush/plans.txt\nposition: 2\n")
    folder = report(tmp_path, "-f", "game.yaml", "--only", "letters", *public)
    assert "position: 2" in text(folder, "index")
    assert b"hush" not in b" ".join(snapshot(folder).values())


@pytest.mark.parametrize("parameters", ["sales = None", "sales: str = 'x'\n%pwd", None])
def test_a_public_report_has_no_value_of_ones_own_key(tmp_path, write, parameters):
    code = "print('It has', len(sales), 'letters.')"
    write_notebook(path := tmp_path / "own/mine.ipynb", code, parameters="sales = None")
    if parameters != "sales = None":
        write_notebook(path := tmp_path / "own/more.ipynb", code, parameters=parameters or "")
    if parameters is None:  # with no tagged cell, it gets every key
        path.write_text(path.read_text("utf-8").replace('"parameters"', ""), "utf-8")

    def publish(sales, *pages):
        write("game.yaml", f"notebooks: own\nsales: {sales}\n")
        return report(tmp_path, "-f", "game.yaml", "--public", "--only", *pages)

    folder = publish("/home/me/quince-2027.csv", path.stem)
    files = snapshot(folder)
    assert "It has 24 letters." in text(folder, path.stem) and f"notebooks/{path.name}" in files
    assert b"quince" not in b" ".join(files.values())
    # The folder is named for a checksum, which must not depend on the value.
    assert publish("short", "letters") == folder and "It has 5 letters." in text(folder, path.stem)


@pytest.mark.parametrize("calendar", ["", "days.csv", "days.txt"])
def test_a_public_report_has_no_recipe_for_the_calendar(tmp_path, write, poople, calendar):
    def publish(seed, avoid, out):
        secrets = f"seed: {seed}\npar: 3-7\nstart: 2999-01-04\navoid: [{avoid}, hush/ban.txt]\n"
        write("hush/ban.txt", "MARK")
        write("game.yaml", f"dictionaries: large\ntarget: COLD\n{secrets}")
        more = ["--calendar", calendar] if calendar else []
        pages = ["--only", "fair", "daily", "compare"]
        return snapshot(
            report(tmp_path, "-f", "game.yaml", *more, *pages, "--public", "--out", out)
        )

    words = [word for word in load_dictionary("large").everyday() if word != "COLD"][:600]
    write("days.txt", "\n".join(words))
    dated = (f"{date(2999, 1, 4) + timedelta(n)},{word}\n" for n, word in enumerate(words))
    write("days.csv", "date,word\n" + "".join(dated))
    files = publish(918273645, "QQQQ, ZZZX", "one")
    everything = b" ".join(files.values()).decode()
    assert not re.search(r"918273645|2999-|QQQQ|ZZZX|hush|ban\.txt|\b3-7\b", everything)
    assert "poople mend" in text(tmp_path / "one", "fair")
    assert "leaves out some private settings" in text(tmp_path / "one", "index")
    assert "leaves out some private settings" in text(tmp_path / "one", "fair")
    assert 'id="lookup"' not in everything and publish(5, "QQQX", "two") == files


def test_a_public_report_still_avoids_its_secret_words_and_saves_no_seed(tmp_path):
    def best(folder):
        findings = json.loads((folder / "findings.json").read_bytes())["findings"]
        return findings[0]["rows"][0]["word"]

    folder = report(tmp_path, "--public", "--only", "learn", "edit", "--seed=918273645")
    assert "notebooks/09_edit.ipynb" in snapshot(folder)
    assert b"918273645" not in b" ".join(snapshot(folder).values())
    word = best(report(tmp_path, "--public", "--only", "learn"))
    assert best(report(tmp_path, "--public", "--only", "learn", "--avoid", word)) != word


@pytest.mark.parametrize("other", ["../private/autumn/words.csv", "words.csv", "sub/words.csv"])
def test_files_of_one_name_bring_no_folder_with_them(tmp_path, write, other):
    write("private/spring/words.csv", "\n".join(load_dictionary("common")))
    write(f"office/{other}", "\n".join(load_dictionary("large")))
    lists = ["../private/spring/words.csv", other]
    folder = report(tmp_path / "office", "-d", *lists, "--public", "--only", "compare")
    everything = folder.name + b" ".join(snapshot(folder).values()).decode()
    assert not re.search(r"spring|autumn|office|private/|sub/", everything)
    assert "With the words-2.csv word list in place of the words.csv list" in text(folder, "index")


def test_wordfreq_and_itables_are_credited(tmp_path):
    folder = report(tmp_path, "--usage", "en", "--only", "unreachable", "hubs", "--public")
    for page in ("index", "hubs"):
        assert "Robyn Speer" in text(folder, page) and "CC BY-SA 4.0" in text(folder, page)
    assert "Robyn Speer" in (folder / "figures/hubs-1.svg").read_text("utf-8")
    headers = [path.read_text("utf-8").partition("\n")[0] for path in folder.glob("tables/*")]
    assert any("island_size" in each for each in headers) and "usage" not in str(headers)
    top = (folder / "tables.js").read_text("utf-8")[:1500]
    assert "Marc Wouts" in top and "Permission is hereby granted" in top


def test_the_map_carries_no_licensed_list_into_a_public_report(tmp_path, real):
    words = load_dictionary("poople")
    assert len(named(report(tmp_path, "--only", "explore", "--public"), words)) < len(words) / 4
