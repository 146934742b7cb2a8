"""Time a function or a whole process. It needs only the standard library, as the peers do."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple


class Measurement(NamedTuple):
    seconds: float
    megabytes: float
    answer: Any


def repeat(work: Callable[[], Any], times: int) -> tuple[float, Any]:
    """Return the median seconds that `work` takes, and its last result."""
    seconds = []
    for _ in range(times):
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), result


def run(*commands: Sequence[str | Path], folder: Path | None = None) -> Measurement:
    """Run commands in turn. Memory is the largest process's; the answer is the last output."""
    start, peak = time.perf_counter(), 0
    for command in commands:
        with TemporaryFile() as errors:
            process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=errors)
            output = process.stdout.read().decode()
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                errors.seek(0)
                sys.exit(f"{command} failed:\n{errors.read().decode()}")
        peak = max(peak, usage.ru_maxrss)
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Measurement(time.perf_counter() - start, peak / unit, output)


def serve(contenders: dict[str, Callable[..., tuple[float, Any]]]) -> None:
    """Run the contender named on the command line, in this process of its own."""
    print(json.dumps(contenders[sys.argv[1]](*sys.argv[2:])))


def ask(module: str, *arguments: str, python: str | Path = sys.executable) -> Measurement:
    """Return the measurement that a module's `serve` makes."""
    whole = run([python, "-m", f"benchmarks.{module}", *arguments])
    seconds, answer = json.loads(whole.answer.splitlines()[-1])
    return Measurement(seconds, whole.megabytes, answer)
