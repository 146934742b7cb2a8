import io
import json
import os
import re
import shutil
import socket
import time
import urllib.request
from pathlib import Path

import matplotlib.image
import pytest
from cells import code_cells
from playwright.sync_api import expect, sync_playwright
from reporting import PAGES, report, start, text

from poople_analysis import Study
from poople_analysis.play.lookup import fairness

ROOT = Path(__file__).parent.parent
BROWSER = os.environ.get("POOPLE_BROWSER") or shutil.which("chromium")
pytestmark = pytest.mark.skipif(not BROWSER, reason="needs chromium on PATH, or POOPLE_BROWSER")
expect.set_options(timeout=40_000)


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

    page.goto((folder / "unreachable.html").as_uri())
    islands = page.locator(".dt-container table:visible:has-text('its words')").first
    assert islands.bounding_box()["width"] <= 360

    page.set_viewport_size({"width": 390, "height": 720})
    page.goto((folder / "index.html").as_uri())
    links = page.locator("#short a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert links == [f"{name}.html" for name in PAGES[1:5]]
    for answer in page.locator("#short dd").all():
        expect(answer).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 360, "height": 700})
    for word in ("nerd", "null", "poop"):
        page.fill("#word", f" {word} ")
        ladders = page.locator("#answers p:has(strong) + .ladder").evaluate_all(
            "all => all.map(one => one.ariaLabel)"
        )
        assert ladders == [" ".join(pars.ladder(word)) for pars in study]
        expect(page.locator("#answers")).to_contain_text(f"has par {study.baseline.par(word)}")
    for typed, reply in [
        ("evil", "is unreachable"),
        ("<b>x", "<B>X is not in"),
        ("po", "Type 4"),
        ("poos", "It is in large."),
    ]:
        page.fill("#word", typed)
        expect(page.locator("#answers")).to_contain_text(reply)

    page.fill("#word", "nred")
    expect(page.locator("#answers button").first).to_have_text("NERD")
    page.get_by_role("link", name="look up a word").click()
    expect(page.locator("#word")).to_be_focused()
    expect(page.get_by_text("Words SHA-256").first).to_be_hidden()

    page.fill("#word", "runs")
    expect(page.locator("#answers")).to_contain_text(f"it takes {study.rivals[0].fair_par('runs')}")

    page.goto((folder / "hubs.html").as_uri())
    table = page.locator("figure:has-text('the best connected first') .dt-container").last
    pars = study.rivals[0]
    hardest = pars.graph.spell(pars.layers[-1])
    for _ in range(2):
        table.get_by_role("columnheader", name="par").click()
    expect(table.locator("tbody td:nth-child(2)").first).to_have_text(re.compile("|".join(hardest)))
    table.get_by_role("columnheader", name="par").click()  # a third time undoes the sort
    expect(table.locator("tbody td:first-child").first).to_have_text("1")
    expect(table).to_contain_text(
        re.compile(r"1 to 20 of [\d,]+\. Row 20 ties with the next \d+ rows")
    )
    for _ in range(2):  # with ties in the table's own order, whichever way it is sorted
        table.get_by_role("columnheader", name="known").click()
        page.wait_for_timeout(300)
    expect(table.locator("tbody td:last-child").first).to_have_text("yes")
    ranks = [
        int(rank.replace(",", ""))
        for rank in table.locator("tbody td:first-child").all_inner_texts()
    ]
    assert ranks == sorted(ranks) and ranks[0] < 10
    table.get_by_role("columnheader", name="known").click()
    table.get_by_label("only well-known words").check()
    expect(table).to_contain_text(f"of {pars.graph.dictionary.is_known.sum():,} matching")
    table.get_by_label("only well-known words").uncheck()
    table.get_by_role("searchbox").fill("no")
    spelt = sum("NO" in word for word in pars.graph)
    expect(table).to_contain_text(f"of {spelt:,} matching")
    scrolls = "all => all.filter(box => box.scrollHeight > box.clientHeight + 2).length"
    assert page.locator(".dt-layout-table").evaluate_all(scrolls) == 0
    rank = f"{int((pars.graph.degrees > 0).sum()) + 1:,}"
    table.get_by_role("searchbox").fill(rank)
    expect(table.locator("tbody td:first-child").first).to_have_text(rank)
    table.get_by_role("searchbox").fill("zyme")
    expect(table.locator("tbody tr")).to_have_count(1)
    expect(table).to_contain_text(f"1 to 1 of 1 matching, out of {len(pars.graph):,}")
    page.get_by_role("link", name="Letters", exact=True).click()
    page.go_back()
    expect(table.locator("tbody td:nth-child(2)")).to_have_text("ZYME")
    table.get_by_role("searchbox").fill("")
    table.get_by_label("only well-known words").check()
    page.get_by_role("link", name="Letters", exact=True).click()
    page.go_back()
    expect(table.get_by_label("only well-known words")).to_be_checked()
    expect(table).to_contain_text(f"of {pars.graph.dictionary.is_known.sum():,} matching")
    page.get_by_text("Show the code").first.click()
    expect(page.locator("details[open]")).to_contain_text("Study(")
    expect(page.locator("details[open] table.dataframe").first).to_be_visible()
    page.emulate_media(media="print")
    expect(table).to_contain_text("matching")
    expect(table).to_be_visible()
    expect(page.locator("figure:has-text('the best connected first') .still").last).to_be_hidden()
    page.emulate_media(media="screen")
    table.get_by_label("only well-known words").uncheck()
    page.emulate_media(media="print")
    expect(table).to_be_hidden()
    expect(page.get_by_role("navigation", name="Sections")).to_be_hidden()
    page.set_viewport_size({"width": 700, "height": 1000})  # a sheet of A4, within its margins
    left, right = page.locator("figure:has-text('most often on a shortest') img").all()
    assert left.bounding_box()["y"] == right.bounding_box()["y"]
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.locator("figure:has-text('the best connected first') .still").last).to_be_visible()

    page.emulate_media(media="screen")
    page.goto((folder / "fair.html").as_uri())
    page.get_by_role("navigation", name="Sections").get_by_role("link").last.click()
    expect(page.locator("h2").last).to_be_in_viewport()

    page.goto((folder / "learn.html").as_uri())
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    page.evaluate("window.print = () => { window.printed = true; }")
    page.get_by_role("button", name="Print this sheet").click()
    page.emulate_media(media="print")
    sheet = page.inner_text("main")
    assert (
        "get to POOP in common" in sheet
        and "most useful words" not in sheet
        and "Words to learn" in sheet
    )
    assert page.evaluate("window.printed") and len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
    page.evaluate("window.dispatchEvent(new Event('afterprint'))")
    assert page.inner_text("main").startswith("Which words should I learn?")

    for act in (lambda: page.keyboard.press("Shift"), lambda: page.mouse.click(1, 1)):
        page.emulate_media(media="screen")
        page.get_by_role("button", name="Print this sheet").click()
        page.emulate_media(media="print")
        page.clock.run_for(60_000)  # and afterprint never comes
        assert page.inner_text("main").startswith("What goes on a study sheet?")
        act()
        assert page.inner_text("main").startswith("Which words should I learn?")

    assert errors == []
    assert [
        url for url in requests if not url.startswith((folder.as_uri(), "data:", "blob:"))
    ] == []


def test_space_sorts_a_table_prints_as_it_stands_and_code_fits(page, tmp_path):
    folder = report(tmp_path, "-d", "common", "--only", "hubs", "letters", "compare")
    page.goto((folder / "hubs.html").as_uri())
    figure = page.locator("figure:has-text('the best connected first')")
    words = figure.locator("tbody td:nth-child(2):visible")
    top = words.first.inner_text()

    def printed():
        page.emulate_media(media="print")
        shown = words.all_inner_texts()
        page.emulate_media(media="screen")
        return shown

    button = figure.locator(".dt-container th:has-text('word') [role=button]")
    for first in (min(Study("common").baseline.graph), max(Study("common").baseline.graph), top):
        button.press("Space")
        expect(words.first).to_have_text(first)
        assert printed()[0] == first
    figure.get_by_role("searchbox").fill("nerd")
    expect(words).to_have_count(1)
    assert printed() == ["NERD"]
    for name in ("hubs", "letters", "compare"):
        page.goto((folder / f"{name}.html").as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => { each.open = true; })")
        cut = "all => all.map(pre => pre.scrollWidth > pre.clientWidth)"
        assert set(page.locator(".highlight pre").evaluate_all(cut)) == {False}


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_table_works_in_an_older_browser_or_else_stays_as_it_was(page, tmp_path, is_broken):
    folder = report(tmp_path, "--only", "letters")
    # Before Safari 18.4, a reviver got no third argument.
    page.add_init_script(
        "const parse = JSON.parse; JSON.parse = (text, f) => parse(text, f && ((k, v) => f(k, v)));"
    )
    if is_broken:
        page.add_init_script("Intl.NumberFormat = class { format() { throw new Error('old'); } };")
    page.goto((folder / "letters.html").as_uri())
    expect(page.locator("script[data-tried]")).to_have_count(2)
    expect(page.locator(".dt-container")).to_have_count(0 if is_broken else 2)
    assert page.locator("figure tbody tr:visible").count() >= 40


@pytest.mark.parametrize("options", ["", "--public --add POOS", "--only wordle"])
def test_pages_on_a_phone(page, tmp_path, real, options):
    folder, hints = report(tmp_path, *options.split()), 0
    page.set_viewport_size({"width": 360, "height": 700})
    for path in folder.glob("*.html"):
        page.goto(path.as_uri())
        expect(page.locator(".still + script:not([data-tried])")).to_have_count(0)
        page.wait_for_timeout(200)
        for box in page.locator(":is(.scroll, .dt-layout-table):visible").all():
            must = box.evaluate("box => box.scrollWidth > box.clientWidth + 1")
            assert box.locator("xpath=preceding-sibling::*[1]").is_visible() == must, path
            hints += must
        lines = page.locator(".option:visible").evaluate_all(
            "all => all.map(e => e.getClientRects().length)"
        )
        assert set(lines) <= {1} and (lines or path.stem not in ("index", "fair"))
        if path.stem == "fair":
            widths = page.locator("td.steps:visible").evaluate_all(
                "all => all.map(e => e.offsetWidth)"
            )
            assert min(widths) > 300 and page.evaluate("document.body.scrollHeight") < 15 * 700
        if path.stem == "index":
            for section in page.locator("section.finding").all():
                expect(section.locator("h2 + .poople strong")).to_be_visible()
    assert hints


def test_the_look_up_box_agrees_with_solve_on_every_word(page, tmp_path, real):
    folder = report(tmp_path, "-d", "poople", "large", "--avoid=POOL", "--only", "letters")
    page.goto((folder / "index.html").as_uri())
    study = Study(["poople", "large"], avoid="POOL")
    words = [word for word in study.baseline.graph if study.rivals[0].par_if_any(word)]
    shown = page.evaluate(
        """words => words.map(word => {
          const box = document.getElementById("word");
          box.value = word;
          box.dispatchEvent(new Event("input"));
          const lines = [...document.getElementById("answers").children];
          return lines.map(e => e.ariaLabel ?? e.textContent);
        })""",
        words,
    )
    for word, lines in zip(words, shown, strict=True):
        expected = []
        for pars in study:
            parts = [f"{pars.name}: {word} has par {pars.par(word)}.", pars.ladder(word)]
            expected += [str(part).replace(" → ", " ") for part in parts + fairness(pars, word)]
        assert lines == expected
    assert "you asked us to avoid" in str(shown) and "may offend" in str(shown)


def test_hebrew_tiles_run_from_right_to_left(page, tmp_path, write):
    write("he.txt", "שלום\nחלום\nחלון\n")
    page.goto(
        (
            report(tmp_path, "-d", "he.txt", "--target", "שלום", "--only", "letters") / "index.html"
        ).as_uri()
    )
    page.fill("#word", "חלון")
    lefts = page.locator(".ladder > span > *").evaluate_all("all => all.map(a => a.offsetLeft)")
    assert len(lefts) == 12 and lefts == sorted(lefts, reverse=True)


def test_accents_are_optional_in_a_search_and_in_the_look_up_box(page, tmp_path, write):
    filler = [a + b + "zz" for a in "bcdfg" for b in "aeiou"]
    write("fr.txt", "\n".join(["père", "mère", "mare", *filler]))
    folder = report(tmp_path, "-d", "fr.txt", "--target", "mare", "--only", "hubs", "--top", "1")
    page.goto((folder / "index.html").as_uri())
    page.fill("#word", "pere")
    page.get_by_role("button", name="PÈRE").click()
    expect(page.locator("#answers")).to_contain_text("PÈRE has par 2")
    page.goto((folder / "hubs.html").as_uri())
    page.get_by_role("searchbox").first.fill("pere")
    expect(page.locator(".dt-container tbody td:nth-child(2)").first).to_have_text("PÈRE")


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
    server = start(tmp_path / "work", "lab", *options, *offline, PATH=os.defpath, **private)
    try:
        while not list(tmp_path.glob("RUNTIME/jpserver-*-open.html")):
            assert server.poll() is None, server.stderr.read()
            time.sleep(0.1)
        details = json.loads(next(tmp_path.glob("RUNTIME/jpserver-*.json")).read_bytes())
        yield f"http://127.0.0.1:{details['port']}", details["token"]
    finally:
        server.terminate()
        server.communicate(timeout=60)


def run_all(page, lab, notebook):
    page.goto(f"{lab[0]}/lab/tree/{notebook}?reset&token={lab[1]}")
    status = page.locator(".jp-StatusBar-TextItem, .jp-StatusBar-Widget")
    expect(status.get_by_text("| Idle")).to_be_visible()
    run_everything(page)


def run_everything(page):
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()


def go_dark(tmp_path):
    settings = tmp_path / "CONFIG/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "themes.jupyterlab-settings").write_text('{"theme": "JupyterLab Dark"}')


def test_a_page_stops_and_a_table_searches_in_a_dark_jupyterlab(page, lab, tmp_path):
    go_dark(tmp_path)
    page.set_viewport_size({"width": 1200, "height": 9000})
    run_all(page, lab, "06_daily.ipynb")
    expect(page.get_by_text("This report has no daily puzzles.").last).to_be_visible()
    expect(page.locator(".jp-CodeCell .jp-InputArea-prompt").last).to_have_text("[ ]:")
    expect(page.get_by_text("calendar=FILE")).to_be_visible()
    expect(page.get_by_text("To exit")).to_have_count(0)

    run_all(page, lab, "02_unreachable.ipynb")
    table = page.locator("figure:has-text('The words that cannot reach') .dt-container").first
    table.get_by_role("searchbox").fill("ugly")
    expect(table.locator("tbody td:first-child")).to_have_text("UGLY")
    for control in (".dt-search", ".dt-info", ".dt-paging"):
        shades = matplotlib.image.imread(io.BytesIO(table.locator(control).screenshot()))[..., 1]
        assert shades.mean() < 0.3 < shades.max(), control  # light marks on a dark ground


def test_the_map_and_both_widgets_in_jupyterlab(page, lab, write):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{lab[0]}/api/contents")
    page.set_viewport_size({"width": 1200, "height": 8000})
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    run_all(page, lab, "00_explore.ipynb")
    solver, practice = page.locator(".poople-solver"), page.locator(".poople-practice")
    expect(practice).to_be_visible()
    word_map = page.locator(".ipysigma-widget")
    expect(word_map).to_contain_text("2,357 nodes")
    word_map.locator(".choices").click()
    page.keyboard.type("nerd")
    word_map.locator(".choices__item--choice", has_text="NERD").first.click()
    expect(word_map).to_contain_text(re.compile(rf"par\s*{Study().baseline.par('NERD')}"))
    assert [url for url in requests if not url.startswith((lab[0], "data:", "blob:"))] == []

    def enter(widget, label, word):
        widget.get_by_label(label, exact=True).fill(word)
        widget.get_by_label(label, exact=True).press("Enter")

    enter(solver, "From", "hive")
    enter(solver, "To", "cool")
    expect(solver).to_contain_text("HIVE to COOL in common")
    solver.get_by_role("button", name="Next ladders").click()
    expect(solver).to_contain_text("Ladders 7 to 12 of")
    solver.get_by_label("Dictionary").select_option("large")
    expect(solver).to_contain_text("HIVE to COOL in large")
    enter(solver, "From", "cold")
    enter(solver, "To", "warm")
    with page.expect_file_chooser() as chooser:
        page.get_by_title("Upload Files").first.click()
    # Larger than a websocket message may be.
    chooser.value.set_files(write("mine.txt", "cold\ncord\ncard\nword\nward\nwarm\n" * 400_000))
    expect(page.get_by_role("tab", name="mine.txt")).to_be_visible()  # it opens once it is whole
    page.get_by_role("tab", name="00_explore").click()
    solver.get_by_role("button", name="Look for files").click()
    expect(solver).to_contain_text("COLD to WARM in mine.txt: par 4, 2 shortest ladders")
    assert all(word in solver.locator("img").get_attribute("alt") for word in ("CARD", "WORD"))
    solver.get_by_label("From", exact=True).fill("<b>")
    expect(solver.get_by_role("alert")).to_contain_text("'<b>' is not")

    # A new start opens on its first page, and quick clicks all count and keep the focus.
    solver.get_by_label("Dictionary").select_option("large")
    solver.get_by_label("To", exact=True).fill("poop")
    solver.get_by_label("From", exact=True).fill("rave")
    expect(solver).to_contain_text("Ladders 1 to 6 of")
    solver.get_by_role("button", name="Next ladders").click(click_count=2)
    expect(solver).to_contain_text("Ladders 13 to ")
    expect(solver.get_by_role("button", name="Next ladders")).to_be_focused()

    practice.get_by_role("button", name="Today's puzzle").click()
    expect(practice).to_contain_text("poople fetch")
    practice.get_by_label("Par").select_option("4")
    practice.get_by_role("button", name="Random word").click()
    expect(practice).to_contain_text("par 4")
    _, *steps = Study().baseline.advised(practice.get_by_role("img").get_attribute("aria-label"))
    box = practice.get_by_label("Next word")
    box.fill(steps[0])
    practice.get_by_role("button", name="Hint").click()  # which must not play the typed word
    expect(practice).to_contain_text(f"Try {steps[0]}")
    expect(practice).to_contain_text("0 moves so far")
    box.press("Enter")
    expect(practice).to_contain_text("1 move so far")
    practice.get_by_role("button", name="Undo").click()
    expect(practice).to_contain_text("0 moves so far")
    cells = page.locator(".jp-Cell").count()
    practice.get_by_role("button", name="Hint").click()
    page.keyboard.type("".join(f"{step.lower()}\n" for step in [*steps[:3], "abmx", steps[3]]))
    expect(practice).to_contain_text("Done in 4 moves: on par")
    expect(practice.get_by_role("alert")).to_have_count(0)
    assert page.locator(".jp-Cell").count() == cells


@pytest.mark.parametrize("pick", ["click", "Enter"])
def test_a_second_search_on_the_map_fires_no_shortcut(page, lab, pick):
    page.set_viewport_size({"width": 1200, "height": 9000})
    run_all(page, lab, "00_explore.ipynb")
    expect(page.locator(".poople-practice")).to_be_visible()
    word_map, pars = page.locator(".ipysigma-widget"), Study().baseline
    for par in range(len(pars.layers)):
        expect(word_map.locator(".category-value").nth(par)).to_have_text(str(par))
    kinds = [page.locator(f".jp-{kind}Cell").count() for kind in ("Code", "Markdown")]
    word_map.locator(".choices").click()
    for word in ("NERD", "MILK", "BAND"):
        page.keyboard.type(word.lower(), delay=80)
        choice = word_map.locator(".choices__item--choice").first
        expect(choice).to_contain_text(word)
        choice.click() if pick == "click" else page.keyboard.press("Enter")
        panel = word_map.locator(".ipysigma-right-panel")
        expect(panel).to_contain_text(" ".join(pars.graph.neighbours(word)))
        expect(choice).to_be_hidden()
    assert [page.locator(f".jp-{kind}Cell").count() for kind in ("Code", "Markdown")] == kinds


def test_the_manuals_commands_work_in_jupyterlabs_terminal(page, lab, tmp_path, write):
    write("work/words.txt", "poop\nloop\nlook\n")
    commands = [
        *re.findall(r"(?m)^(?:mkdir|papermill) .*", (ROOT / "docs/python.md").read_text("utf-8")),
        # An output that is saved beside the notebooks must not replace the page of its name.
        "papermill 04_hubs.ipynb hubs.ipynb -r dictionaries words.txt",
        "poople report --notebooks . --only hubs --out out",
    ]
    page.goto(f"{lab[0]}/lab?reset&token={lab[1]}")
    page.get_by_role("menuitem", name="File", exact=True).click()
    page.locator(".lm-Menu").get_by_text("New", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Terminal", exact=True).click()
    expect(page.locator(".xterm-helper-textarea")).to_be_focused()
    page.wait_for_timeout(1000)
    page.keyboard.type(f"({' && '.join(commands)}) >log 2>&1; echo $? >status\n")
    status, end = tmp_path / "work/status", time.monotonic() + 200
    while not (status.exists() and status.stat().st_size) and time.monotonic() < end:
        page.wait_for_timeout(200)
    assert status.read_text("utf-8") == "0\n", (tmp_path / "work/log").read_text("utf-8")
    assert len(commands) == 4 and "In common, " in text(tmp_path / "work/out", "hubs")


def test_a_mistake_is_the_one_output_of_run_all_and_a_correction_runs(page, lab):
    parameters, set_up = code_cells("compare")[:2]

    def type_in(place, code):
        editor = page.locator(".jp-CodeCell .cm-content").nth(place)
        for _ in range(20):  # the end of a run takes the focus, and with it any typing
            editor.click()
            editor.fill(code)
            page.wait_for_timeout(300)
            if editor.inner_text().split() == code.split():
                break

    page.set_viewport_size({"width": 1200, "height": 20000})
    run_all(page, lab, "01_compare.ipynb")
    outputs = page.locator(".jp-OutputArea")
    last_answer = outputs.get_by_text("would save the most moves").first
    expect(last_answer).to_be_visible()
    expect(page.locator(".jp-InputPlaceholder").first).to_contain_text("ways =")
    for place, code, error in [
        (1, parameters.replace('"POOP"', "WARM"), "name 'WARM' is not defined"),
        (1, parameters.replace('"POOP"', '"WARM'), "unterminated string"),
        (1, f"{parameters}\nusage = fr", "name 'fr' is not defined"),
        (1, parameters.replace("POOP", "QOOP"), "The target QOOP is not in"),
        (2, set_up.replace("Study(", "Study(("), "SyntaxError"),
        (2, f"import numpi\n{set_up}", "No module named 'numpi'"),
    ]:
        type_in(place, code)
        run_everything(page)
        expect(outputs.get_by_text(error).last).to_be_visible()
        expect(page.locator(".jp-InputPrompt", has_text="[*]")).to_have_count(0)
        assert page.locator(".jp-OutputArea-child").count() == 1
        type_in(place, [parameters.replace("POOP", "COLD"), set_up][place - 1])
        run_everything(page)
        expect(last_answer).to_be_visible()
    expect(outputs.get_by_text("The words that can reach COLD")).to_be_visible()


def test_the_map_can_be_read_in_a_dark_jupyterlab(page, lab, tmp_path):
    go_dark(tmp_path)
    page.set_viewport_size({"width": 1200, "height": 9000})
    run_all(page, lab, "00_explore.ipynb")
    word_map = page.locator(".ipysigma-widget")
    word_map.locator(".choices").click()
    page.keyboard.type("nerd")
    for control in [
        word_map.locator("input"),
        *word_map.locator(".ipysigma-download-controls button").all(),
    ]:
        expect(control).to_have_css("color", "rgb(0, 0, 0)")
    word_map.locator(".choices__item--choice", has_text="NERD").first.click()
    panel = word_map.locator(".ipysigma-right-panel")
    expect(panel).to_contain_text(" ".join(Study().baseline.graph.neighbours("NERD")))
    expect(panel).not_to_contain_text("raw_")
    dots = word_map.locator("canvas").first.bounding_box()
    assert dots["width"] > 300 and dots["x"] + dots["width"] <= panel.bounding_box()["x"]
