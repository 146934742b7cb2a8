"""Print ours against each peer as a Markdown table. Arguments pick rows by their first word."""

import json
import math
import os
import platform
import re
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from poople_analysis import load_dictionary

from .measure import Measurement, ask, run

BIN = Path(sys.executable).parent
WORDLE_PYTHON = Path(".venv-peers/bin/python")
SELBY = os.environ.get("SELBY")
_SCORE = r"Best first guess score = (\d+)"


def in_process(ours, peer, *arguments):
    return lambda: (ask("ours", ours, *arguments), ask("peers", peer, *arguments))


def wordle(name, *arguments):
    return ask("ours", name, *arguments), ask(
        "wordle_peers", name, *arguments, python=WORDLE_PYTHON
    )


def likely():
    table = run([BIN / "poople", "table", "-d", "wordle-answers", "--target", "SLATE"]).answer
    return wordle("likely", "SLATE", *(row[:5] for row in table.splitlines()[1::23]))


def alternate(ours, peer, times):
    """Return each side's median, taking turns so that both meet the same machine."""
    sides = zip(*((ours(), peer()) for _ in range(times)), strict=True)
    return [side[0]._replace(seconds=median(each.seconds for each in side)) for side in sides]


def reports():
    notebooks = sorted(Path("notebooks").resolve().glob("*.ipynb"))
    notebooks = [path for path in notebooks if path.stem[3:] not in ("explore", "wordle", "edit")]
    in_turn = [
        command
        for path in notebooks
        for command in (
            [BIN / "papermill", path, path.name],
            [BIN / "jupyter", "nbconvert", "--to", "html", path.name],
        )
    ]

    def side(commands):
        with TemporaryDirectory() as folder:
            measurement = run(*commands, folder=folder)
            paths = sorted(Path(folder).rglob("*.ipynb"), key=lambda path: path.name)
            cells = [cell for path in paths for cell in json.loads(path.read_bytes())["cells"]]
        outputs = [
            {kind: "".join(text) for kind, text in output["data"].items()}
            for cell in cells
            for output in cell.get("outputs", [])
            if "data" in output
        ]
        return measurement._replace(answer=outputs)

    return alternate(lambda: side([[BIN / "poople", "report"]]), lambda: side(in_turn), 3)


def solve():
    """Any script on those libraries must at least import them, so no answers are compared."""
    ours, peer = (
        [BIN / "poople", "solve", "NERD"],
        [sys.executable, "-c", "import pandas, networkx"],
    )
    return [
        side._replace(answer=[]) for side in alternate(lambda: run(ours), lambda: run(peer), 21)
    ]


def large_file():
    """Ours goes on to solve a ladder. The peer only reads the file and keeps one length."""
    path = "/usr/share/dict/polish"
    ours = [BIN / "poople", "solve", "KOTEK", "KOTKA", "-d", path]
    read = f"pandas.read_csv({path!r}, header=None, keep_default_na=False)[0]"
    keep = "print(words[words.str.len() == 5].str.upper().nunique())"
    peer = [sys.executable, "-c", f"import pandas; words = {read}; {keep}"]
    mine, theirs = alternate(lambda: run(ours), lambda: run(peer), 7)
    kept = run([BIN / "poople", "table", "--target", "KOTEK", "-d", path]).answer.count("\n") - 1
    return mine._replace(answer=[kept]), theirs._replace(answer=[int(theirs.answer)])


def on_one_core(work, peer, compare):
    """Return the same row with both sides held to one core, which only Linux allows."""

    def pinned():
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, [min(cores)])
        try:
            return compare()
        finally:
            os.sched_setaffinity(0, cores)

    return f"{work}, one core", peer, pinned


def exhaustive(opener, lists, times, hard=False):
    """Our whole command, against Alex Selby's program."""
    command = [BIN / "poople", "wordle", "simulate", "--breadth=0", "--json", "--opener", opener]
    command += ["--answers", lists[0], "--guesses", lists[1], *(["--hard"] if hard else [])]

    def compare():
        with TemporaryDirectory() as folder:
            for name in lists:
                words = "\n".join(load_dictionary(name, 5)).lower()
                Path(folder, name).write_text(f"{words}\n", encoding="utf-8")
            peer = [Path(SELBY).resolve(), "-h", lists[0], "-a", lists[1], "-w", opener.lower()]
            peer += ["-H"] if hard else []
            ours, his = alternate(lambda: run(command), lambda: run(peer, folder=folder), times)
        totals = json.loads(ours.answer)["total_guesses"], re.search(_SCORE, his.answer)[1]
        return ours._replace(answer=[totals[0]]), his._replace(answer=[int(totals[1])])

    which = ", the Times's lists" if lists == TIMES else ""
    return f"Search from {opener}{', hard' if hard else ''}{which}", "Selby", compare


WORDLE, TIMES = ("wordle-answers", "wordle-guesses"), ("nyt-answers", "nyt-guesses")
ROWS = [
    ("Pars, 4,218 words", "buckets, then igraph", in_process("pars", "igraph_pars", "4", "POOP")),
    ("Pars, 4,218 words", "NetworkX", in_process("pars", "networkx_pars", "4", "POOP")),
    (
        "Pars, 31,586 words",
        "buckets, then igraph",
        in_process("pars", "igraph_pars", "8", "BATTERED"),
    ),
    ("Fair pars", "buckets, then igraph", in_process("fair_pars", "fair_pars")),
    ("Targets ranked", "igraph or rustworkx", in_process("targets", "targets")),
    ("Betweenness", "NetworkX, scaled from a sample", in_process("betweenness", "betweenness")),
    ("Best word to add", "a NetworkX BFS for each", in_process("additions", "additions")),
    ("Best word to learn", "an igraph BFS for each", in_process("lesson", "lesson")),
    (
        "Mend, Poople's puzzles",
        "an igraph BFS for each",
        in_process("mend", "mend", "poople", "POOP"),
    ),
    ("Mend, large", "an igraph BFS for each", in_process("mend", "mend", "large", "POOP")),
    (
        "Mend, Collins 7",
        "an igraph BFS for each",
        in_process("mend", "mend", "collins", "BATTING", "1"),
    ),
    (
        "Calendar targets",
        "two igraph BFS for each",
        in_process("calendar_targets", "calendar_targets"),
    ),
    ("Solve NERD", "importing pandas and NetworkX", solve),
    ("Read 4.3 million words, and solve", "pandas.read_csv and a filter", large_file),
    ("Wordle likely, a game", "wordler-cli", likely),
]
SELBY_ROWS = [
    *(exhaustive(opener, WORDLE, 5) for opener in ("SALET", "RAISE", "CRANE")),
    exhaustive("TARSE", TIMES, 1),
    *(exhaustive(opener, WORDLE, 5, hard=True) for opener in ("SALET", "CRANE", "CRATE", "PLATE")),
    exhaustive("TARSE", TIMES, 1, hard=True),
]
if sys.platform == "linux":
    SELBY_ROWS += [on_one_core(*row) for row in SELBY_ROWS]
# This takes minutes, so it runs only when it is named.
SLOW_ROWS = [("Doddle's search from SALET", "doddle", lambda: wordle("optimal"))]


def agree(ours, peer):
    return len(ours) == len(peer) and all(
        math.isclose(a, b, abs_tol=1e-8) if isinstance(a, float) else a == b
        for a, b in zip(ours, peer, strict=True)
    )


def cell(side: Measurement) -> str:
    time = f"{side.seconds:.3g} s" if side.seconds >= 1 else f"{1000 * side.seconds:.3g} ms"
    return f"{time}, {side.megabytes:.0f} MB"


def main():
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    print("| Work | Ours | Peer | Peer's cost | Ratio |\n|---|---|---|---|---|")
    wanted = tuple(word.lower() for word in sys.argv[1:])
    rows = ROWS + (SELBY_ROWS if SELBY else []) + (SLOW_ROWS if wanted else [])
    # Last, since its answers are large, and a child's peak memory starts from its parent's.
    rows.append(("Report", "papermill, then nbconvert", reports))
    for work, peer_name, compare in rows:
        if work.lower().startswith(wanted or ""):
            ours, peer = compare()
            if not agree(ours.answer, peer.answer):
                sys.exit(f"{work}: our answer differs from that of {peer_name}.")
            ratio = f"{peer.seconds / ours.seconds:,.1f}×"
            print(f"| {work} | {cell(ours)} | {peer_name} | {cell(peer)} | {ratio} |", flush=True)


main()
