"""Start-up time and idle CPU, beside a bare pygame loop with a window of the same size."""

import sys
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.processes import GAME, cpu_seconds, running
from game.window.display import first_size

_BARE_LOOP = f"""
import pygame
pygame.display.init()
screen, clock, frames = pygame.display.set_mode({first_size((1920, 1080))}), pygame.Clock(), 0
while not pygame.event.get(pygame.QUIT):
    screen.fill("darkgreen")
    pygame.display.flip()
    if not frames:
        print(flush=True)
    frames += 1
    clock.tick(60)
"""
_PROGRAMS = {"bare loop": (sys.executable, "-c", _BARE_LOOP), "game": (*GAME, "--narrate")}
# The game as usual, but it prints its line after the first frame that lacks no picture.
_UNTIL_FINISHED = """
from game.window.app import App
show = App._show_frame
def show_and_tell(app):
    show(app)
    if not app.canvas.missing:
        App._show_frame = show
        print(flush=True)
App._show_frame = show_and_tell
from game.__main__ import main
main()
"""
_STARTS = 21
_IDLE_SECONDS = 10


def first_frame_seconds(*command: str) -> float:
    """Each program prints its first line straight after its first frame."""
    started = time.perf_counter()
    with running(*command):
        return time.perf_counter() - started


def start_up() -> Iterator[str]:
    programs = *_PROGRAMS.values(), (sys.executable, "-c", _UNTIL_FINISHED)
    runs = [[first_frame_seconds(*run) for run in programs] for _ in range(_STARTS)]
    bare, game, room = (1000 * median(times) for times in zip(*runs, strict=True))
    yield f"first frame: {game:.0f} ms; bare loop {bare:.0f} ms; {game / bare:.2f}x"
    yield f"finished room: {room:.0f} ms; {room / bare:.2f}x"


def idle() -> Iterator[str]:
    bare, game = (_idle_share(command) for command in _PROGRAMS.values())
    yield f"idle CPU: {game:.2%} of a core; bare loop {bare:.2%}; {game / bare:.2f}x"


def _idle_share(command: tuple[str, ...]) -> float:
    with running(*command) as (pid, _):
        time.sleep(3)
        before = cpu_seconds(pid)
        time.sleep(_IDLE_SECONDS)
        return (cpu_seconds(pid) - before) / _IDLE_SECONDS
