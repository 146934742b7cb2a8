"""A term is explained before it is used, or just after the answer that first uses it."""

import json
import re
from xml.etree import ElementTree

import pytest
from reporting import assert_readable, html, report, text, visible

from poople_analysis.page.terms import TERMS

RUNS = {
    "default": "",
    "edit": "--add POOS --remove POMP SUIT",
    "mend": "-d large --target WARM --add mend.csv --remove mend.csv",
    "french": "-d /usr/share/dict/french --target MARE --usage fr",
    "calendar": "-d common --target COLD --calendar days.csv",
}
_NOT_PROSE = r'(?s)<nav aria-label="Pages".*?</nav>|<(head|script|style|details|footer)\b.*?</\1>'


def assert_terms_come_explained(words, leeway=0):
    for term in sorted(set(TERMS) - {"ladder", "par"}):
        if first := re.search(rf"(?i)\b{term}s?\b", words):
            opening = TERMS[term].partition("{")[0]
            context = words[max(0, first.start() - 60) :][:120]
            assert 0 <= words.find(opening) <= first.start() + leeway, (term, context)


@pytest.mark.parametrize("run", RUNS)
def test_a_report_reads_plainly(run, tmp_path, write, poople, real, french):
    write("mend.csv", poople("mend", "-d", "large", "--target", "WARM").out)
    write(
        "days.csv", poople("calendar", "-d", "common", "--target", "COLD", "--start=2026-11-02").out
    )
    folder = report(tmp_path, *RUNS[run].split())
    applying = re.findall(r'<a href="(\w+).html"', html(folder, "index").partition("</nav>")[0])
    assert len(applying) >= 8
    for page in applying:
        assert_readable(text(folder, page))
        words = visible(re.sub(f"{_NOT_PROSE}|<img[^>]*>", "", html(folder, page)))
        # The index opens on several answers in a row.
        assert_terms_come_explained(words, leeway=1200 if page == "index" else 700)
        assert not re.search(r"(?i)(?<!well-)\bknown word", words)
    for path in folder.glob("figures/*"):
        lines = ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")
        assert_terms_come_explained(" ".join("".join(line.itertext()) for line in lines))
    findings = json.loads((folder / "findings.json").read_bytes())["findings"]
    assert sum(len(each["text"].split()) for each in findings) <= 600
    for each in findings[:4]:
        assert not each["figure"] or f'href="{each["figure"]}"' in html(folder, "index")
