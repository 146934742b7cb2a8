import json
import os
import shutil
import socket
import time
import urllib.request

import pytest
from playwright.sync_api import expect, sync_playwright
from reporting import PAGES, report, start

from poople_analysis import Study

BROWSER = os.environ.get("POOPLE_BROWSER") or shutil.which("chromium")
pytestmark = pytest.mark.skipif(not BROWSER, reason="needs chromium on PATH, or POOPLE_BROWSER")
expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    # Only loopback resolves, so neither a page nor the browser itself can reach another host.
    options = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=options)
        yield browser.new_page(viewport={"width": 1200, "height": 2400})
        browser.close()


def test_the_report_in_a_browser(page, tmp_path):
    folder, study = report(tmp_path), Study()
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))

    page.set_viewport_size({"width": 360, "height": 700})
    for name in PAGES:
        page.goto((folder / f"{name}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
        assert page.evaluate("[...document.images].every(image => image.alt && image.naturalWidth)")
        expect(page.locator(".highlight:visible")).to_have_count(0)

    page.goto((folder / "index.html").as_uri())
    for word in ("nerd", "null", "poop"):
        page.fill("#word", f" {word} ")
        ladders = page.locator("#answers .ladder").evaluate_all(
            "all => all.map(one => one.ariaLabel)"
        )
        assert ladders == [" ".join(pars.ladder(word)) for pars in study]
        expect(page.locator("#answers")).to_contain_text(f"has par {study.baseline.par(word)}")
    for typed, reply in [("evil", "is unreachable"), ("<b>x", "<B>X is not in"), ("po", "Type 4")]:
        page.fill("#word", typed)
        expect(page.locator("#answers")).to_contain_text(reply)

    page.goto((folder / "hubs.html").as_uri())
    table = page.locator("figure:has-text('Dead ends') .tables > div").first
    for descending in (False, True):
        table.get_by_role("button", name="usage").click()
        usage = [
            int(text.replace(",", ""))
            for text in table.locator("td:nth-child(3)").all_inner_texts()
        ]
        assert len(set(usage)) > 20 and usage == sorted(usage, reverse=descending)
    word = table.locator("td").first.inner_text()
    table.get_by_role("searchbox").fill(word.lower())
    expect(table.locator("tbody tr:visible")).to_have_count(1)
    page.get_by_text("Show the code").first.click()
    expect(page.locator(".highlight:visible")).to_contain_text("Study(")

    assert errors == []
    assert [url for url in requests if not url.startswith((folder.as_uri(), "data:"))] == []


@pytest.fixture
def lab(tmp_path):
    """`poople lab` in an empty folder: its address, and the token that Jupyter made up."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
    (tmp_path / "work").mkdir()
    private = {
        f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "RUNTIME", "DATA")
    }
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--port={port}",
        "--log-level=ERROR",
    ]
    offline = [
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    server = start(tmp_path / "work", "lab", *options, *offline, **private)
    try:
        while not list(tmp_path.glob("RUNTIME/jpserver-*-open.html")):
            assert server.poll() is None, server.stderr.read()
            time.sleep(0.1)
        details = json.loads(next(tmp_path.glob("RUNTIME/jpserver-*.json")).read_bytes())
        yield f"http://127.0.0.1:{details['port']}", details["token"]
    finally:
        server.terminate()
        server.communicate(timeout=60)


def test_both_widgets_in_jupyterlab(page, lab, write):
    address, token = lab
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{address}/api/contents")
    page.goto(f"{address}/lab/tree/00_explore.ipynb?token={token}")
    expect(
        page.locator(".jp-StatusBar-TextItem, .jp-StatusBar-Widget").get_by_text("| Idle")
    ).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    solver, practice = page.locator(".poople-solver"), page.locator(".poople-practice")
    expect(practice).to_be_visible()

    def enter(widget, label, word):
        widget.get_by_label(label, exact=True).fill(word)
        widget.get_by_label(label, exact=True).press("Enter")

    enter(solver, "From", "cold")
    enter(solver, "To", "warm")
    expect(solver).to_contain_text("COLD to WARM in common: par 4")
    solver.get_by_label("Dictionary").select_option("large")
    expect(solver).to_contain_text("COLD to WARM in large: par 4")
    with page.expect_file_chooser() as chooser:
        solver.get_by_role("button", name="Upload").click()
    chooser.value.set_files(write("mine.csv", "word\ncold\ncord\ncard\nword\nward\nwarm\n"))
    expect(solver).to_contain_text("COLD to WARM in mine.csv: par 4, 2 shortest ladders")
    assert all(word in solver.locator("img").get_attribute("alt") for word in ("CARD", "WORD"))
    enter(solver, "From", "<b>")
    expect(solver.get_by_role("alert")).to_contain_text("'<b>' is not")

    practice.get_by_role("button", name="Today's puzzle").click()
    expect(practice).to_contain_text("poople fetch")
    practice.get_by_label("Par").select_option("2")
    practice.get_by_role("button", name="Random word").click()
    expect(practice).to_contain_text("par 2")
    _, step, _ = Study().baseline.ladder(practice.get_by_role("img").get_attribute("aria-label"))
    practice.get_by_role("button", name="Hint").click()
    expect(practice).to_contain_text(f"Try {step}")
    enter(practice, "Next word", "poop")
    expect(practice).to_contain_text("changes two letters")
    enter(practice, "Next word", step.lower())
    expect(practice).to_contain_text("1 move so far")
    practice.get_by_role("button", name="Undo").click()
    expect(practice).to_contain_text("0 moves so far")
    enter(practice, "Next word", step)
    expect(practice).to_contain_text("1 move so far")
    enter(practice, "Next word", "poop")
    expect(practice).to_contain_text("Done in 2 moves: on par")
