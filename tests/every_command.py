"""Run each command once, as a user does. `make floors` does so on our oldest libraries."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from poople_analysis.cli import poople
from poople_analysis.dictionaries.catalog import data_folder

SETTINGS = "dictionaries: common\ntarget: COLD\navoid: [BILL]\nusage: en\nstart: 2026-01-05\n"
FIVE = "--answers five.txt --guesses five.txt"
# Each command, with something that it must say.
COMMANDS = {
    "dictionaries": "scrabble",
    "solve WARM -f game.yaml --avoid MARK": "par 4",
    "word WARM -f game.yaml": "par 4",
    "review WARM WARD CARD CORD COLD -f game.yaml": "on par",
    "table -f game.yaml": "WARM,4,",
    "mend -f game.yaml --changes 1": "change,word",
    "calendar -f game.yaml --days 9 --out days.csv": "Ladders to COLD",
    "calendar -f game.yaml --extend days.csv --days 9 --out days.csv": "Added 9 days",
    "daily -f game.yaml --calendar days.csv --number 1": "2026-01-05",
    "calendar -f bad.yaml": "In bad.yaml, check seed",
    f"wordle suggest STONE:gg..g {FIVE}": "STARE",
    f"wordle simulate {FIVE}": "3 games",
    f"wordle play {FIVE}": "Solved",
    "report -f game.yaml --calendar days.csv --remove CORD": "index.html",
    "report --only explore": "index.html",
    f"report --only wordle {FIVE}": "index.html",
    "lab --version": "4.",
    "fetch enable --from lists": "enable",
}


def main():
    assert {line.split()[0] for line in COMMANDS} == set(poople.commands)
    with TemporaryDirectory() as name:
        folder, failures = Path(name), 0
        (folder / "game.yaml").write_text(SETTINGS, "utf-8")
        (folder / "bad.yaml").write_text("seed: five", "utf-8")
        (folder / "five.txt").write_text("stone\nstare\nscore\n", "utf-8")
        environment = os.environ | {"POOPLE_DATA_DIR": str(folder / "fetched")}
        for line, expected in COMMANDS.items():
            words = [data_folder().resolve() if each == "lists" else each for each in line.split()]
            done = subprocess.run(
                [sys.executable, "-m", "poople_analysis", *words],
                cwd=folder,
                env=environment,
                input="ggggg\n",
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                check=False,
            )
            if expected not in done.stdout or bool(done.returncode) != ("bad.yaml" in line):
                failures += 1
                print(f"poople {line}: exit {done.returncode}\n{done.stdout}")
    print(f"{len(COMMANDS) - failures} passed, {failures} failed")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
