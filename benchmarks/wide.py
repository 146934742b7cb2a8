"""Time every command, notebook and widget on lists that the code was not tuned to."""

import random
import sys
from itertools import product
from pathlib import Path
from shutil import rmtree
from string import ascii_uppercase
from tempfile import TemporaryDirectory

from .measure import ask, repeat, run, serve

POOPLE = Path(sys.executable).parent / "poople"


def chain(rng, size):
    """Return six-letter words, each next only to the one before and the one after."""
    words, used = ["AAAAAA"], set()

    def patterns(word):
        return {word[:place] + "_" + word[place + 1 :] for place in range(6)}

    while len(words) < size:
        place = rng.randrange(6)
        word = words[-1][:place] + rng.choice(ascii_uppercase) + words[-1][place + 1 :]
        if word != words[-1] and not used & patterns(word):
            used |= patterns(words[-1])
            words.append(word)
    return words


def cases(folder):
    """Return each case's dictionaries, a target, and its vocabulary."""
    rng, spellings = random.Random(0), list(map("".join, product(ascii_uppercase, repeat=4)))
    lists = {name: ["POOP", "NERD", *rng.sample(spellings, 42_000)] for name in ("dense", "other")}
    for name, words in (lists | {"chain": chain(rng, 10_000)}).items():
        (folder / name).write_text("\n".join(words), encoding="utf-8")
    french, polish, both = (
        "/usr/share/dict/french",
        "/usr/share/dict/polish",
        ["collins", "scrabble"],
    )
    return {
        "default": (["poople", "scrabble"], "POOP", []),
        "collins 5": (both, "STONE", []),
        "collins 6": (both, "BATTER", []),
        "collins 7": (both, "BATTING", []),
        "collins 8": (both, "BATTERED", []),
        "wfrench 5": ([french], "TABLE", ["--usage", "fr"]),
        "wpolish 7": ([polish], "KRAJOWY", ["--usage", "pl"]),
        "dense": (
            [folder / "dense", folder / "other"],
            "POOP",
            ["--known", folder / "dense"],
        ),
        "chain": ([folder / "chain"], "AAAAAA", ["--known", folder / "chain"]),
    }


def widgets(dictionary, target):
    """Return the slower of two replies: the solver's to a new word, and a practice move."""
    from poople_analysis import Study
    from poople_analysis.widgets import Practice, Solver

    study = Study(dictionary, target)
    solver, practice = Solver(study), Practice(study, seed=0)
    (start,) = practice.words = [study.baseline.graph.words[study.baseline.layers[:6][-1][-1]]]
    solving, _ = repeat(lambda: setattr(solver.start, "value", start.lower()), 1)
    moving, _ = repeat(lambda: practice.play(study.baseline.ladder(start)[1]), 1)
    assert "par " in solver.result.value and len(practice.words) == 2
    return max(solving, moving), [len(study.baseline.graph), *practice.words]


def median_run(command):
    return sorted(run(command) for _ in range(3))[1]


def report(folder, *options):
    """Return the median run, with the megabytes that it wrote as its answer."""
    rmtree(folder / "out", ignore_errors=True)
    middle = median_run([POOPLE, "report", *options, "--out", folder / "out"])
    return middle._replace(answer=sum(p.stat().st_size for p in folder.glob("out/**/*")) / 1e6)


def main():
    columns = (
        "table | solve | review | mend | calendar | Widgets | report | With usage, an edit | Public"
    )
    print(f"| List | Words | {columns} |\n|{'---|' * 11}")
    with TemporaryDirectory() as name:
        folder, usual = Path(name), None
        for case, (sources, target, vocabulary) in cases(folder).items():
            replies = ask("wide", "widgets", str(sources[0]), target)
            words, start, step = replies.answer
            options = ["--target", target, "-d", sources[0]]
            commands = [
                [*each, *vocabulary] for each in (["table"], ["solve", start], ["review", start])
            ]
            commands.append(["mend", *vocabulary])
            commands.append(["calendar", "--days=2", "--known", sources[0]])
            cells = [f"{median_run([POOPLE, *each, *options]).seconds:.2f} s" for each in commands]
            options += sources[1:]
            plain = report(folder, *options)
            usual = usual or plain.seconds
            edited = report(folder, *options, *vocabulary, "--remove", step)
            public = report(folder, *options, "--public")
            cells += [
                f"{replies.seconds:.2f} s",
                f"{plain.seconds:.1f} s ({plain.seconds / usual:.2f}×), {plain.megabytes:.0f} MB, "
                f"{plain.answer:.0f} MB written",
                f"{edited.seconds:.1f} s",
                f"{public.seconds:.1f} s",
            ]
            print(f"| {case} | {words:,} | {' | '.join(cells)} |", flush=True)
        edit = ["-d", "/usr/share/dict/polish", "--target", "KRAJOWY", "--remove", "KRAJOWA"]
        usual, large = report(folder).seconds, report(folder, *edit).seconds
        print(f"Polish with an edit: {large:.1f} s ({large / usual:.2f}× of {usual:.1f} s)")
        for lists in (["wordle-answers", "wordle-guesses"], ["common", "large"]):
            page = report(folder, "--only", "wordle", "--answers", lists[0], "--guesses", lists[1])
            print(f"Wordle on {lists[0]}: {page.seconds:.1f} s ({page.seconds / usual:.2f}×)")


if __name__ == "__main__":
    serve(globals()) if sys.argv[1:] else main()
