"""Measures the figures in docs/contributors/performance.md. Needs Linux, git and Xvfb."""

import argparse
import compileall
import multiprocessing
import os
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.earlier import checked_out, measure_in
from benchmarks.processes import ROOT, virtual_display
from game.deferred import deferred_imports

with deferred_imports():  # or what one measurement loads would count in another's memory
    from benchmarks import (
        classroom,
        counting,
        grading,
        odds,
        playing,
        scoring,
        stops,
        stored,
        tournaments,
        waiting,
    )

RELEASE = "c6ae04d"


class Measurement(NamedTuple):
    take: Callable[[], Iterable[str]]
    limit: str = ""


_FRAME_LIMIT = "99% of frames in play within 4 times what 99% of bare frames take"
# These are taken unless others are named.
MAIN = {
    "start_up": Measurement(
        lambda: waiting.start_up(), "the first frame within 1.8 times the bare loop's"
    ),
    "frames": Measurement(lambda: playing.frames(), _FRAME_LIMIT),
    "full_frames": Measurement(lambda: playing.full_frames(), _FRAME_LIMIT),
    "memory": Measurement(lambda: playing.memory(), "a peak of 150 MB in the window's process"),
    "scenarios": Measurement(lambda: scoring.scenarios(), f"1.5 times the rate of {RELEASE}"),
    "stored": Measurement(
        lambda: stored.stored(), "Statistics, Review, the Tour and `blackjack history` within 1 s"
    ),
}
MEASUREMENTS = MAIN | {
    "idle": Measurement(lambda: waiting.idle(), "half the bare loop's CPU"),
    "changes": Measurement(lambda: playing.changes()),
    "stops": Measurement(lambda: stops.stops()),
    "odds": Measurement(
        lambda: odds.odds(),
        "a hint in 3 ms, at worst 50 ms; an edge in 25 ms, at strip in 1 s, in another game in 3 s",
    ),
    "classroom": Measurement(
        lambda: classroom.classroom(), "300 submissions of 200 scenarios within 3 s"
    ),
    "grading": Measurement(lambda: grading.grading()),
    "indices": Measurement(lambda: counting.indices(), "3 s"),
    "simulator": Measurement(lambda: counting.simulator(), "4 million rounds a second, in 200 MB"),
    "planner": Measurement(lambda: counting.planner()),
    "tournament": Measurement(
        lambda: tournaments.tournament(), "an answer for five seats in half a second"
    ),
}


def _print_figures(name: str) -> None:
    for line in MEASUREMENTS[name].take():
        print(f"    {line}", flush=True)


def _measure(name: str) -> None:
    """Use a new process and data folder, so that no cache or memory is inherited."""
    with virtual_display(), TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        process = multiprocessing.get_context("spawn").Process(target=_print_figures, args=(name,))
        process.start()
        process.join()
    if process.exitcode:
        raise SystemExit(process.exitcode)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    choices = f"{', '.join(MEASUREMENTS)} (default: the first {len(MAIN)})"
    parser.add_argument("names", nargs="*", metavar="NAME", default=list(MAIN), help=choices)
    parser.add_argument(
        "--beside",
        metavar="COMMIT",
        default=RELEASE,
        help="also run this commit's own measurements (default: the release, %(default)s)",
    )
    parser.add_argument("--alone", action="store_true", help="measure only this folder")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in MEASUREMENTS:
            parser.error(f"no measurement is called {name}")
    return arguments


def main() -> None:
    arguments = _arguments()
    os.environ.pop("BLACKJACK_DATA_DIR", None)
    compileall.compile_dir(ROOT / "game", quiet=1)  # as installing does
    beside = nullcontext() if arguments.alone else checked_out(arguments.beside)
    with beside as earlier:
        for name in arguments.names:
            limit = MEASUREMENTS[name].limit
            print(f"{name} (limit: {limit})" if limit else name)
            print("  now", flush=True)
            _measure(name)
            if earlier:
                print(f"  at {arguments.beside}", flush=True)
                for line in measure_in(earlier, name):
                    print(f"    {line}", flush=True)


if __name__ == "__main__":
    main()
