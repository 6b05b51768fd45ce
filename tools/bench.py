"""Measures the figures in docs/performance.md. Needs Linux and Xvfb."""

import argparse
import compileall
import multiprocessing
import os
from importlib import import_module
from tempfile import TemporaryDirectory

from benchmarks.processes import ROOT, virtual_display

# Each measurement is a function of this name in this module of `benchmarks`.
MEASUREMENTS = {
    "start_up": "waiting",
    "idle": "waiting",
    "frames": "playing",
    "full_frames": "playing",
    "matches": "matches",
    "changes": "playing",
    "memory": "playing",
    "scenarios": "scoring",
    "odds": "odds",
    "grading": "grading",
    "indices": "counting",
    "simulator": "counting",
    "planner": "counting",
    "stored": "stored",
}


def measure(name: str) -> None:
    for line in getattr(import_module(f"benchmarks.{MEASUREMENTS[name]}"), name)():
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MEASUREMENTS))
    names = parser.parse_args().names or list(MEASUREMENTS)
    if unknown := set(names) - set(MEASUREMENTS):
        parser.error(f"no measurement is called {unknown.pop()}")
    os.environ.pop("BLACKJACK_DATA_DIR", None)
    compileall.compile_dir(ROOT / "game", quiet=1)  # as installing does
    with virtual_display():
        for name in names:
            # A process and a data folder each, so that none inherits another's caches or memory.
            with TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
                process = multiprocessing.get_context("spawn").Process(target=measure, args=(name,))
                process.start()
                process.join()
            if process.exitcode:
                raise SystemExit(process.exitcode)


if __name__ == "__main__":
    main()
