import json
import random
import re
from xml.etree import ElementTree

import pytest
from reporting import html, report, snapshot, start, text

from poople_analysis import PoopleError, load_dictionary
from poople_analysis.play import daily
from poople_analysis.report.folder import ReportFolder


def named(folder, words):
    everything = re.sub(r'base64,[^"]*', "", b" ".join(snapshot(folder).values()).decode())
    return set(re.findall(r"[^\W\d_]+", everything.upper())) & set(words)


def test_a_public_report_on_licensed_lists_has_the_findings_and_not_the_lists(tmp_path, real):
    private = snapshot(report(tmp_path, "--out", "out", "--add", "POOS"))
    assert "for your own use. --public" in text(tmp_path / "out", "index")
    folder = report(tmp_path, "--out", "out", "--add", "POOS", "--public")
    public = snapshot(folder)
    for name in ("poople", "scrabble", "poople-full"):
        assert len(named(folder, load_dictionary(name))) < len(load_dictionary(name)) / 2
    assert not [name for name in public if name.startswith(("notebooks/", ".gitignore"))]
    assert not any(b"application/json" in data for data in public.values())
    assert public["findings.json"] == private["findings.json"]
    figures = {name: data for name, data in private.items() if name.startswith("figures/")}
    assert len(figures) > 15 and figures.items() <= public.items()
    assert "1 PAPS 25 5" in text(folder, "hubs") and "own use" not in text(folder, "index")
    assert "scrabblewords/scrabblewords" in text(folder, "index")

    future = {p.start for p in daily.load_calendar().puzzles if p.day > daily.day_at()}
    dated = re.findall(
        r"\d{4}-\d\d-\d\d\W+([A-Z]{4})\b",
        " ".join(text(folder, p) for p in ("daily", "fair", "edit")),
    )
    assert len(dated) > 40 and not future & set(dated)

    finding = json.loads(public["findings.json"])["findings"][0]
    assert finding["page"] == "edit" and f'href="{finding["figure"]}"' in html(folder, "edit")
    words = list(ElementTree.fromstring(public[finding["figure"]]).itertext())
    assert "The words whose par changes" in words and "441" not in words
    assert any(line.startswith("Source: poople-analysis") for line in words)


def test_open_lists_keep_everything(tmp_path):
    folder = report(tmp_path, "--public", "--only", "hubs", "fair")
    assert "notebooks/08_fair.ipynb" in snapshot(folder)
    assert folder.name == "common-large-POOP-public" and not (folder / ".gitignore").exists()
    assert {"notebooks/04_hubs.ipynb", "tables/hubs-degree.csv"} <= set(snapshot(folder))
    assert 'id="lookup"' in html(folder, "index")


def test_a_short_list_of_ones_own_gets_shorter_tables_or_a_refusal(tmp_path, write):
    words = [w for w in load_dictionary("common") if w[1] == "O" and w[2] in "ORL"]
    write("own.txt", "\n".join(words))
    arguments = ["-d", "own.txt", "own.txt", "--public", "--only", "hubs", "--top", "99"]
    folder = report(tmp_path, *arguments)
    assert 5 < len(named(folder, words)) < len(words) / 2
    write("own.txt", "\n".join(["POOP", "LOOP", *random.Random(0).sample(words, 1)]))
    process = start(tmp_path, "report", "-d", "own.txt", "--public", "--only", "hubs", "--top", "1")
    assert "cannot be public" in process.communicate()[1] and process.returncode == 1
    assert len(list(tmp_path.glob("reports/*"))) == 1


def test_nothing_of_a_private_report_stays_in_a_public_one(tmp_path, write):
    ReportFolder(tmp_path).publish({"all.csv": b"every word"}, "inputs")
    write("all.csv", "every word, edited")
    with pytest.raises(PoopleError, match=r"all\.csv would stay in it"):
        ReportFolder(tmp_path).publish({"index.html": b""}, "inputs", is_public=True)
