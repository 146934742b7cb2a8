"""A Page's sentences and tables, on frames that a user might make."""

import json
import re
from pathlib import Path

import pytest
from cells import run_cells

from poople_analysis import PoopleError
from poople_analysis.page.sentences import fill


@pytest.mark.parametrize(
    ("template", "columns", "sentence"),
    [
        (
            "{w} {w:has|have} {n}.",
            {"w": "ABC", "n": [25, 25, 23]},
            "A, B and C have 25, 25 and 23.",
        ),
        (
            "{w} {w:has|have} {n:# move}.",
            {"w": "AB", "n": [1, 2]},
            "A and B have 1 move and 2 moves.",
        ),
        ("{w} have {n}.", {"w": "ABC", "n": [25, 25, 25]}, "A, B and C have 25."),
        ("{w}; {w:all}", {"w": "ABCDEF"}, "A, B, C, D and 2 more; A, B, C, D, E and F"),
        (
            "{w} of {n} have {m}.",
            {"w": "ABC", "n": [9, 9, 9], "m": [1, 1, 2]},
            "A, B and C of 9 have 1, 1 and 2.",
        ),
        ("{a:or} to {b:or}", {"a": "AABB", "b": "XYXY"}, "A or B to X or Y"),
        ("It is{x}[, and {n} more].", {"x": [""], "n": [0]}, "It is."),
        ("It cuts off {n:# word}.", {"n": [0]}, "It cuts off no words."),
    ],
)
def test_templates(template, columns, sentence):
    assert fill(template, columns) == sentence


def test_an_unknown_field_is_named():
    with pytest.raises(PoopleError, match=r"has \{wrod\}, and its fields are word"):
        fill("[{wrod}]", {"word": ["A"]})


def test_a_filtered_table_has_full_pages_and_an_empty_one_says_so():
    page = run_cells(
        "hubs", then="page.table(busy.query('par >= 4'), 'b', 'Far')", dictionaries="common"
    )
    assert page.names["busy"].query("par >= 4")["rank"].min() > 20
    assert page.html.count("<tr data-rank") >= 20 and '"pageLength": 20' in page.html
    none = run_cells(
        "hubs", then="page.table(busy.query('par > 99'), 'b', 'Far')", dictionaries="common"
    )
    assert none.text == "Far: none."


def test_a_lone_list_is_compared_as_the_command_compares_it(write):
    assert (
        "With the common word list in place of the large"
        in run_cells("compare", dictionaries="large").text
    )
    french = write("fr.txt", "père\nmère\nmare\n")
    page = run_cells("compare", dictionaries=french, target="mare")
    assert page.sentences[0] == (
        "This report has just one word list, fr.txt. Of its words, those that can reach MARE take 1.00 moves on average."
    )
    assert run_cells("compare", dictionaries=french, target="mare", add="pure").sentences[0] == (
        "In fr.txt (before the edit), the words that can reach MARE take 1.00 moves on average. After the edit, the average is 1.50."
    )
    shared = run_cells("compare", dictionaries=french, target="mare", public=True)
    assert "name both with" in page.text and "name both" not in shared.text
    assert "familiar" not in run_cells("hubs", dictionaries=french, target="mare").text


def test_a_file_with_many_capitals_says_so_and_the_advice_takes_them_out():
    if not (path := Path("/usr/share/dict/american-english")).exists():
        pytest.skip("needs Debian's wamerican")
    entries = [
        word for word in path.read_text("utf-8").split() if len(word) == 4 and word.isalpha()
    ]
    small = {word for word in entries if word.islower()}
    capitalised = len({word.lower() for word in entries} - small)
    (note, answer), (no_note, new_answer) = (
        [
            run_cells("letters", then, dictionaries=path, lowercase_only=n).text
            for then in ("page._ipython_display_()", "")
        ]
        for n in (False, True)
    )
    assert f"{capitalised} of the {capitalised + len(small):,} words are written with a" in note
    assert "lowercase_only" in note and "most moves when their first letter is X" in answer
    assert "capital" not in no_note and "most moves when their first letter is X" not in new_answer


def test_a_number_is_the_same_on_screen_and_in_print():
    frame = "page.table(by_degree[:13][[]].assign(x=[4.175, 4.174999, *range(11)]), 'x', 'X')"
    page = run_cells("hubs", then=frame, dictionaries="common")
    printed = re.findall(r"<td class=n>([\d.]+)", page.html)
    _, rows = json.loads(re.search(r'json">(.*?)</script>', page.html)[1])
    assert [value for (value,) in rows] == list(map(float, printed)) and printed[1] == "4.17"


def test_no_option_is_advised_that_would_drop_the_target(german):
    haus, kalt = (
        run_cells("letters", "page._ipython_display_()", dictionaries=german, target=target).text
        for target in ("HAUS", "KALT")
    )
    assert "lowercase_only" not in haus and "lowercase_only" in kalt
    assert run_cells("letters", dictionaries=german, target="KALT", lowercase_only=True).findings
