"""Files for the readers' tests: workbooks, word graphs, what is no word list, and any bytes."""

import gzip
import io
import json
import re
import struct
import zipfile
from pathlib import Path

import openpyxl
from hypothesis import strategies as st

INPUTS = Path(__file__).parent / "inputs"
SHORT = ["POOP", "NULL", "WORD", "LOOP", "TRUE", "LIST", "NONE", "WITH", "THAT"]
MIXED = [*SHORT[:4], "NAN", "STONE", *SHORT[4:], "QI", "LADDERS", "THE"]


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def word_graph(words):
    edges = []

    def add_run(endings):
        firsts, start = sorted({ending[0] for ending in endings}), len(edges)
        edges.extend(firsts)
        for place, first in enumerate(firsts):
            rests = [ending[1:] for ending in endings if ending[0] == first]
            child = add_run([rest for rest in rests if rest]) if any(rests) else 0
            flags = ("" in rests) << 23 | (first == firsts[-1]) << 22
            edges[start + place] = ord(first) << 24 | flags | child
        return start + 1

    add_run(words)
    return struct.pack(f"<{len(edges) + 1}I", len(edges), *edges)


def zipped():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("words.txt", "POOP")
        archive.writestr("more.txt", "LOOP")
    return data.getvalue()


def suggested(error):
    """Return each value of --column that a message offers."""
    offered = re.findall(r"--column ('[^']*'|[^\s,]+?)(?=,? |\.(?: |$))", str(error))
    return [each.strip("'") for each in offered]


REFUSALS = {
    "photo.txt": (b"\x89PNG\r\n\x1a\n\0\0", "is an image"),
    "list.pdf": (b"%PDF-1.7\nPOOP\n", "is a PDF"),
    "page.txt": (b"\n<!DOCTYPE html>\n<html>\nPOOP\nLOOP\n</html>", "is a web page"),
    "empty.txt": (b" \n", "is empty"),
    "notes.txt": (b"# POOP\n", "nothing but comments"),
    "numbers.txt": (b"12\n34\n", "not in a layout that can be read"),
    "cut.txt.gz": (gzip.compress(b"POOP\n" * 99)[:-9], "damaged"),
    "cut.xlsx": (workbook([["POOP"]])[:-99], "damaged"),
    "cut.json": (b'["POOP", "LO', "not valid JSON"),
    "fenced.json": (b'```json\n["POOP", "LOOP"]\n```', "not valid JSON"),
    "noted.json": (b'// mine\n{"words": ["POOP", "LOOP"]}', "not valid JSON"),
    "words.js": (b'const a = ["poop", "loop"], b = ["coop", "hoop"];', "--column a or --column b"),
    "calls.js": (b'const words = load("poop", "loop"); if (words) { play(); }', "program code"),
    "header.csv": (b"word,count\n", "several words a line"),
    "cut.dwg": (word_graph(SHORT)[:-4], "not a whole Zyzzyva"),
    "loop.dwg": (struct.pack("<2I", 1, 65 << 24 | 3 << 22 | 1), "damaged"),
    "list.zip": (zipped(), "Unpack"),
    "en.dic": (b"3\npoop/SM\nloop/DG\nthat\n", "Hunspell"),
    "program": (b"\x7fELF\0\0\0POOP\n", "is not text"),
    "two.xlsx": (workbook([[w] for w in SHORT], [[w] for w in MIXED]), "several sheets"),
    "two.json": (json.dumps({"easy": SHORT, "hard": MIXED}).encode(), "several lists"),
    "essay.txt": (
        b"This is a game of words that\nyou play with care.\nEach move is one letter.\n",
        "several words a line",
    ),
    "titled.txt": (b"WORD LIST\nABLE ACRE BAKE BALL\nCAKE CALL DARE DOLL\nEACH", "may be a title"),
    "NSWL2023-R.dwg": (word_graph(SHORT), "Use NSWL2023.dwg"),
    "ids.txt": (b"poop\nl0op\nco0p\nh00p\n", "not in a layout that can be read"),
    "short.txt": (
        b"cat\nstone\n",
        "no 4-letter words, read as a word a line. Those that it gave have 3 or 5",
    ),
}


STARTS = [b"", b"\x1f\x8b\x08", b"PK\x03\x04", b"\xff\xfe", b"[", b'{"a":', b"word,", b"\2\0\0\0"]
FRAGMENTS = [
    *'\n\n\n ,,;\t|"#[]{}:/-.1é',
    "POOP",
    "word",
    "a",
    "the",
    "List",
    "\r",
    "\u0301",
    "\x85",
]
JSON = st.recursive(
    st.sampled_from([None, True, 1.5, "", "poop", "word"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["word", "0", "a", ""]), inner)
    ),
)
ANYTHING = st.one_of(
    st.tuples(st.sampled_from(STARTS), st.binary(max_size=40)).map(b"".join),
    st.lists(st.sampled_from(FRAGMENTS), max_size=30).map(lambda parts: "".join(parts).encode()),
    JSON.map(lambda value: json.dumps(value).encode()),
    st.lists(
        st.integers(0, 2**32 - 1).map(lambda edge: edge & ~0x1FFFFC), min_size=3, max_size=3
    ).map(lambda edges: struct.pack("<4I", 3, *edges)),
)
