"""Time every command, notebook and widget on lists that the code was not tuned to."""

import json
import random
import sys
from itertools import product
from pathlib import Path
from string import ascii_uppercase
from tempfile import TemporaryDirectory

from .measure import ask, repeat, run, serve

POOPLE = Path(sys.executable).parent / "poople"


def cases(folder):
    """Return each case's dictionaries, a target, and a start some way from it."""
    rng, spellings = random.Random(0), list(map("".join, product(ascii_uppercase, repeat=4)))
    for name, size in [("dense-a", 42_000), ("dense-b", 42_000), ("every", len(spellings))]:
        words = ["POOP", "NERD", *rng.sample(spellings, size)]
        (folder / f"{name}.txt").write_text("\n".join(words), encoding="utf-8")
    french, polish = "/usr/share/dict/french", "/usr/share/dict/polish"
    return {
        "collins 5": (["collins", "scrabble"], "STONE", "MONEY"),
        "collins 7": (["collins", "scrabble"], "BATTING", "SILLIER"),
        "wfrench 5": ([french, "large"], "TABLE", "PORTE"),
        "wpolish 5": ([polish], "KOTEK", "MLEKO"),
        "wpolish 7": ([polish], "KOTKAMI", "MALOWAĆ"),
        "dense": ([folder / "dense-a.txt", folder / "dense-b.txt"], "POOP", "NERD"),
        "every spelling": ([folder / "every.txt"], "POOP", "NERD"),
    }


def widgets(dictionary, target, start):
    """Return the slower of two replies: the solver's to a new word, and a practice move."""
    from poople_analysis import Study
    from poople_analysis.widgets import Practice, Solver

    study = Study(dictionary, target)
    solver, practice = Solver(study), Practice(study, seed=0)
    practice.words = [start]
    solving, _ = repeat(lambda: setattr(solver.start, "value", start.lower()), 1)
    moving, _ = repeat(lambda: setattr(practice.move, "value", study.baseline.ladder(start)[1]), 1)
    assert "<img" in solver.result.value and len(practice.words) == 2
    return max(solving, moving), len(study.baseline.graph)


def main():
    columns = "List | Words | table | solve | word | review | Widgets | report | Slowest notebook"
    print(f"| {columns} |\n|{'---|' * 9}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for case, (sources, target, start) in cases(folder).items():
            options = ["-d", sources[0], "--target", target]
            commands = [["table"], ["solve", start, "--all"], ["word", start], ["review", start]]
            cells = [f"{run([POOPLE, *command, *options]).seconds:.2f} s" for command in commands]
            replies = ask("wide", "widgets", str(sources[0]), target, start)
            others = [part for source in sources[1:] for part in ("-d", source)]
            report = run([POOPLE, "report", *options, *others, "--out", folder / "out"])
            times = {
                path.stem[3:]: json.loads(path.read_bytes())["metadata"]["papermill"]["duration"]
                for path in sorted(folder.glob("out/notebooks/*.ipynb"))
            }
            print({page: round(seconds, 1) for page, seconds in times.items()}, file=sys.stderr)
            slowest = max(times, key=times.get)
            cells += [
                f"{replies.seconds:.2f} s",
                f"{report.seconds:.0f} s, {report.megabytes:.0f} MB",
            ]
            cells += [f"{slowest}, {times[slowest]:.0f} s"]
            print(f"| {case} | {replies.answer:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    serve(globals()) if sys.argv[1:] else main()
