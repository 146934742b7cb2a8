"""The `poople` command."""

import gc
import io
import sys


def main() -> None:
    # Most of a quick command's time is imports, which make many objects and little garbage.
    gc.set_threshold(200_000)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise get a code page with no arrows or squares.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    from .cli import run

    try:
        run(sys.argv[1:])
    finally:
        gc.freeze()  # spares the collector a last pass over every module


if __name__ == "__main__":
    main()
