"""Print ours against each peer as a Markdown table. Arguments pick rows by their first words."""

import json
import math
import platform
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .measure import Measurement, ask, run

BIN = Path(sys.executable).parent
WORDLE_PYTHON = Path(".venv-peers/bin/python")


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
    notebooks = sorted(Path("notebooks").resolve().glob("0[1-6]_*.ipynb"))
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
            output["data"]
            for cell in cells
            for output in cell.get("outputs", [])
            if "data" in output
        ]
        return measurement._replace(answer=outputs)

    return alternate(lambda: side([[BIN / "poople", "report"]]), lambda: side(in_turn), 3)


def solve():
    """The peer only imports its libraries, so it has no answer to compare."""
    ours, peer = (
        [BIN / "poople", "solve", "NERD"],
        [sys.executable, "-c", "import pandas, networkx"],
    )
    return [
        side._replace(answer=[]) for side in alternate(lambda: run(ours), lambda: run(peer), 21)
    ]


ROWS = [
    (
        "Pars, 4,218 words",
        "buckets, then igraph",
        3,
        in_process("pars", "igraph_pars", "4", "POOP"),
    ),
    ("Pars, 4,218 words", "NetworkX", 20, in_process("pars", "networkx_pars", "4", "POOP")),
    (
        "Pars, 31,586 words",
        "buckets, then igraph",
        10,
        in_process("pars", "igraph_pars", "8", "BATTERED"),
    ),
    ("Targets ranked", "igraph or rustworkx", 4, in_process("targets", "targets")),
    ("Betweenness", "NetworkX, scaled from a sample", 30, in_process("betweenness", "betweenness")),
    ("Best word to add", "a NetworkX BFS for each", 20, in_process("additions", "additions")),
    ("Report", "papermill, then nbconvert", 4, reports),
    ("Solve NERD", "importing pandas and NetworkX", 3, solve),
    ("Wordle likely, a game", "wordler-cli", 20, likely),
    ("Wordle optimal, exhaustive", "doddle", 10, lambda: wordle("optimal")),
]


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
    print("| Work | Ours | Peer | Peer's cost | Ratio | Goal |\n|---|---|---|---|---|---|")
    wanted = tuple(word.lower() for word in sys.argv[1:]) or ""
    for work, peer_name, goal, compare in ROWS:
        if work.lower().startswith(wanted):
            ours, peer = compare()
            if not agree(ours.answer, peer.answer):
                sys.exit(f"{work}: our answer differs from that of {peer_name}.")
            ratio = peer.seconds / ours.seconds
            verdict = f"{goal}×" + " (short)" * (ratio < goal)
            print(
                "| "
                + " | ".join([work, cell(ours), peer_name, cell(peer), f"{ratio:,.1f}×", verdict])
                + " |",
                flush=True,
            )


main()
