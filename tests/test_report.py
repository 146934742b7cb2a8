import csv
import json
import os
import random
import re
import shlex
import subprocess
import sys
from html import unescape
from pathlib import Path
from string import ascii_lowercase

import pytest
from reporting import (
    FIVE,
    PAGES,
    assert_readable,
    html,
    plan,
    report,
    snapshot,
    text,
    write_notebook,
)

from poople_analysis import Study, load_dictionary
from poople_analysis.cli.lab import prepare
from poople_analysis.dictionaries.catalog import CATALOG
from poople_analysis.resources import NOTEBOOKS


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_the_default_report_on_the_bundled_lists(tmp_path, write):
    # A kernel that the user registered as python3 must not be the one that runs.
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    write("jupyter/kernels/python3/kernel.json", json.dumps(spec))
    folder = report(tmp_path, JUPYTER_PATH=str(tmp_path / "jupyter"))
    assert folder == tmp_path / "reports" / "common-large-POOP"
    assert "\n/hubs.html\n" in (folder / ".gitignore").read_text("utf-8")
    assert {path.stem for path in folder.glob("*.html")} == set(PAGES)
    for page in PAGES:
        words = text(folder, page)
        assert_readable(words)
        assert "Using the bundled common and large" in words and "scrabble" not in words.lower()
        assert 'href="daily.html"' not in html(folder, page)
        for link, anchor in re.findall(r'href="(?!data:|#)([^"#]+)#?([^"]*)', html(folder, page)):
            assert (folder / link).is_file()
            assert not anchor or f'id="{anchor}"' in (folder / link).read_text("utf-8")
    assert not any(str(tmp_path).encode() in data for data in snapshot(folder).values())
    stranded = [row["word"] for row in rows(folder / "tables/unreachable-words.csv")]
    assert len(stranded) == sum((pars.distances < 0).sum() for pars in Study())
    assert {"NULL", "TRUE"} <= {row["word"] for row in rows(folder / "tables/hubs-degree.csv")}


def test_the_report_on_the_real_lists(tmp_path, real):
    folder = report(tmp_path, "--as-of", "2026-06-14")
    index, data = text(folder, "index"), json.loads((folder / "findings.json").read_bytes())
    assert (data["target"], data["dictionaries"]) == ("POOP", ["poople", "scrabble"])
    times = [index.count(finding["headline"]) for finding in data["findings"]]
    assert times[:4] == [2] * 4 and set(times[4:]) == {1}  # on top, and in their own sections
    assert list(dict.fromkeys(each["page"] for each in data["findings"])) == PAGES[1:]
    assert re.findall(r'<a href="(\w+).html"', html(folder, "index"))[: len(PAGES)] == PAGES
    assert all(each["figure"] for each in data["findings"][:5])
    assert data["findings"][3]["rows"][0] == {
        "dictionary": "poople", "rank": 1, "word": "PAPS", "degree": 25, "par": 5, "known": False
    }  # fmt: skip
    for fact in ["poople-full Poople's words before", "Licensed by NASPA", "--as-of 2026-06-14"]:
        assert fact in index
    script = (folder / "tables.js").stat().st_size
    assert all(path.stat().st_size + script < 2_000_000 for path in folder.glob("*.html"))

    past = rows(folder / "tables/daily-history.csv")
    assert past[0] == {"number": "304", "date": "2026-06-14", "word": "SUCK", "par": "5"}
    dates = re.findall(rb"20\d\d-\d\d-\d\d(?![T<])", b" ".join(snapshot(folder).values()))
    assert max(dates) == b"2026-06-14"


def test_other_inputs_get_another_folder(write):
    first, second = (write(f"{place}/words.txt", "poop\nloop\n") for place in "ab")
    counts = write("counts.txt", "poop 5000\nloop 1\n")
    options = ["", "--target warm", "--top 5", "--add POOD", "--remove POMP", "-d large common"]
    options += ["--public", "--betweenness", "--usage en", "--known large"]
    plans = [plan(*each.split()) for each in options]
    for _ in range(2):
        plans += [plan("-d", first), plan("--known", first), plan("--usage", counts)]
        write("a/words.txt", "poop\ncoop\n"), write("counts.txt", "poop 5000\nloop 2\n")
    plans += [plan("-d", second), plan("-d", first, "--lowercase-only")]
    assert len({each.folder_name.lower() for each in plans}) == len(plans)
    assert plan("--target", "poop", "--as-of", "2026-01-01").folder_name == plans[0].folder_name
    assert Study([first, second, second]).names == ["a/words.txt", "b/words.txt", "b/words.txt (2)"]


def test_only_a_private_plan_says_where_a_file_is(tmp_path, write, monkeypatch):
    files = [write(f"{place}/words.txt", "poop\nloop\n") for place in "ab"]
    monkeypatch.chdir(write("work/empty", "").parent)
    assert "../a/words.txt" in plan("-d", files[0]).command
    assert "words.txt" in plan("-d", "../a/words.txt", "--public").command
    monkeypatch.chdir(tmp_path.anchor if os.name == "nt" else "/usr")
    assert str(files[0]) in plan("-d", files[0]).command
    far = plan("-d", *files, "--known", files[0], "--public")
    assert str(tmp_path) not in str([far.command, far.about, far.parameters])
    assert far.about["is_elsewhere"] and len(set(far.parameters["dictionaries"])) == 2


def test_a_lone_list_is_the_subject_and_meets_the_games_only_in_its_own_language(real, write):
    def lists(*arguments):
        return [Path(each).name for each in plan(*arguments).parameters["dictionaries"]]

    assert lists("-d", "enable") == ["enable", "poople"]
    assert lists("-d", "poople") == ["poople"]
    assert lists("-d", real / "wordDist.txt") == ["wordDist.txt"]
    assert lists("-d", write("five.txt", FIVE), "--target", "stone") == ["five.txt", "common"]
    assert lists("-d", "scrabble", "--target", "bork") == ["scrabble"]
    assert plan("--target", "stone").command[2:6] == ["-d", "common", "-d", "scrabble"]
    edited = Study(["enable", "poople"], add="poos", remove=["POMP"]).edited
    assert (edited.name, edited.par("POOS"), "POMP" in edited.graph) == (
        "enable +POOS -POMP",
        1,
        False,
    )
    if not Path("/usr/share/dict/french").exists():
        pytest.skip("needs Debian's wfrench")
    assert lists("-d", "/usr/share/dict/french", "--target", "caca") == ["french"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no /dev/stdin")
def test_each_input_is_read_once_so_a_pipe_or_a_changing_file_will_do(tmp_path, write):
    write("more.txt", "coop\nloop\n")
    write_notebook(tmp_path / "own/00_first.ipynb", "open('more.txt', 'w').write('zzzz')")
    arguments = "report -d /dev/stdin --usage /dev/stdin --add more.txt --out out --notebooks own"
    words = "poop 900\nloop 5\nlook 70\n" + "l00p 1\nl8er 2\n" * 2 + "lock 4\npool 3\n"
    result = subprocess.run(
        [sys.executable, "-m", "poople_analysis", *arguments.split()],
        input=words, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True,
    )  # fmt: skip
    assert result.stderr.count("stdin: read as") == 1
    index = text(tmp_path / "out", "index")
    assert index.index("Much of a file was left out. stdin was read") < index.index("The edit")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems forbid these file names")
def test_hostile_names_stay_text_and_the_recorded_command_repeats_the_run(tmp_path, write):
    names = ["=cmd() {x} $a$ [é].csv", '<script>a"b`&\\.txt']
    write(f"my fólder/{names[0]}", "mine,other\npoop,cold\nloop,warm\nLook,heat\nnull,cool\n")
    write(f"my fólder/{names[1]}", "poop\nloop\nlook\nnull\n<b>\n")
    arguments = ["-d", *names, "--column", "mine", "--lowercase-only", "--add", "coop"]
    folder = report(tmp_path / "my fólder", *arguments, "--only", "compare", "hubs")
    for page in ("index", "compare", "hubs"):
        assert all(name in text(folder, page) for name in names)
    assert not [
        name
        for name, data in snapshot(folder).items()
        if b"<script>a" in data and "ipynb" not in name and name.endswith(("html", "svg"))
    ]
    assert "1 capitalised" in text(folder, "index")
    overview = {
        row["dictionary"]: row["words"] for row in rows(folder / "tables/compare-overview.csv")
    }
    assert overview == {f"'{names[0]}": "3", names[1]: "4", f"'{names[0]} +COOP": "4"}

    typed = re.search(r'id="command">(.*?)</pre>', html(folder, "index"))[1]
    typed = unescape(re.sub("</?span[^>]*>", "", typed))
    before = {
        name: data
        for name, data in snapshot(folder).items()
        if "." not in name[:1] and "ipynb" not in name
    }
    assert report(tmp_path / "my fólder", *shlex.split(typed)[2:]) == folder
    assert before.items() <= snapshot(folder).items()

    latin = os.fsdecode(b"caf\xe9.txt")
    write(latin, "poop\nloop\n")
    assert "caf\ufffd.txt" in text(report(tmp_path, "-d", latin, "--only", "letters"), "letters")


def test_a_report_on_a_chain_does_not_grow_with_its_square(tmp_path, write):
    rng, words, used = random.Random(0), ["aaaaaa"], set()
    while len(words) < 2000:
        last, place = words[-1], rng.randrange(6)
        word = last[:place] + rng.choice(ascii_lowercase) + last[place + 1 :]
        if word != last and not used & {word[:n] + "_" + word[n + 1 :] for n in range(6)}:
            used |= {last[:n] + "_" + last[n + 1 :] for n in range(6)}
            words.append(word)
    write("chain.txt", "\n".join(words)), write("known.txt", "\n".join(words[:1000] + words[1001:]))
    folder = report(tmp_path, "-d", "chain.txt", "--target", "aaaaaa", "--known", "known.txt")
    assert "would leave 1,998 other words with no way" in text(folder, "hubs")
    scripts = len(list(folder.glob("notebooks/*"))) * (folder / "tables.js").stat().st_size
    assert (
        sum(map(len, snapshot(folder).values())) - scripts < 9_000_000
    )  # the square alone is 14 MB


def test_copies_of_the_notebooks_are_never_overwritten_and_never_ignored_in_silence(
    tmp_path, write, poople, monkeypatch
):
    old = json.loads((NOTEBOOKS / "01_compare.ipynb").read_bytes())
    del old["cells"][-1]
    older = write("01_compare.ipynb", json.dumps(old))
    folder, copied = prepare(tmp_path)
    assert (
        folder == tmp_path
        and "00_explore.ipynb" in copied
        and json.loads(older.read_bytes()) == old
    )
    assert prepare(tmp_path) == (tmp_path, []) and prepare(NOTEBOOKS.parent / "docs") == (
        NOTEBOOKS,
        [],
    )
    write(
        "03_letters.ipynb",
        (NOTEBOOKS / "03_letters.ipynb").read_bytes().replace(b"few = 5", b"few = 9"),
    )
    monkeypatch.chdir(tmp_path)
    assert (
        "edited 01_compare.ipynb and 03_letters.ipynb, but this runs the packaged"
        in poople("report", "--top=1", "--target=?").err
    )
    assert "fewer than 9 words" in text(
        report(tmp_path, "--notebooks", ".", "--only", "letters"), "letters"
    )


def test_a_notebooks_own_arguments_count_as_they_do_under_papermill(tmp_path, write):
    write("a.csv", "word,count,freq\npoop,5000,1\nloop,1,9000\n"), write("days.txt", "loop\n")
    write_notebook(
        tmp_path / "own/mine.ipynb",
        "from poople_analysis import Study, load_dictionary as load",
        "from poople_analysis.play.daily import load_calendar",
        "[load('a.csv', usage='a.csv', usage_column=c).usage.counts[0] for c in ('count', 'freq')]",
        "pars = Study('a.csv').baseline",
        "[load_calendar('days.txt', f'2026-01-0{n}', pars).puzzles[0].day.day for n in (1, 2)]",
    )
    options = "-d a.csv --usage a.csv --usage-column count --calendar days.txt --start 2026-01-01"
    page = text(report(tmp_path, *options.split(), "--notebooks", "own", "--only", "mine"), "mine")
    assert "[np.int64(1), np.int64(9000)] [1, 2]" in page


def test_a_list_is_read_afresh_when_its_file_or_an_argument_differs(write):
    path = write("a.csv", "english,french\nmoon,lune\nwolf,loup\n")
    assert [load_dictionary(path, column=n).words[0] for n in (1, 2)] == ["MOON", "LOUP"]
    write("a.csv", "english,french\nbook,lune\nwolf,loup\n")
    assert load_dictionary(path, column=1).words[0] == "BOOK"


def test_a_game_with_its_own_calendar_is_not_joined_by_poople(real, write):
    days = write("days.csv", "date,word\n2026-01-01,loop\n")
    assert plan("-d", "large", "--calendar", days).parameters["dictionaries"] == ["large"]


def test_a_list_from_anywhere_has_an_origin():
    listing = CATALOG["enable"]._replace(source="https://example.org/")
    assert listing.origin == "https://example.org/enable1.txt"
