"""Starts a built game, and sees it play, save and simulate."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Thread

from downloads.project import Failure

PATIENCE = 120  # seconds; a program with no console shows a fatal error in a box, and waits
_ROUND = "#1 - A hit takes 12 to 20, against 18\n10, p05h, d10h, p07s, d08d, p08s\n"
_PLAN = ("plan", "--table", "strip", "--plays", "none", "--bets", "10,2:40", "--rounds", "20000")


def findings(program: Sequence[str], scratch: Path) -> Iterator[str]:
    """Say what the program is seen to do. Raises Failure at the first thing that it does not."""
    scenario, saves = scratch / "round.in", scratch / "saves"
    scenario.write_text(_ROUND, "utf-8")
    game = [*program, "--data-dir", str(saves)]
    window = f"A window on the {_environment().get('SDL_VIDEODRIVER', 'usual')} video driver"

    hear([*game, "--narrate", "--scenario", str(scenario)], "Player has $510.00", scratch)
    yield f"{window} played a round, and paid $10"

    hear([*game, "--narrate"], "Player has $500.00", scratch)
    if not (saves / "blackjack.db").exists():
        raise Failure("a new game made no save file")
    yield "A new game made its save file"

    hear([*game, *_PLAN, "--json"], '{"rounds": 20000,', scratch, ends_by_itself=True)
    yield "Worker processes simulated 20,000 rounds with numpy"


def hear(command: Sequence[str], words: str, folder: Path, *, ends_by_itself: bool = False) -> None:
    """Run the command until it prints these words. Even with no console, it can print to a pipe."""
    lines: list[str] = []
    process = subprocess.Popen(
        command,
        cwd=folder,
        env=_environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )

    def listen() -> None:
        assert process.stdout is not None
        with process.stdout:
            for line in process.stdout:
                lines.append(line)

    listener = Thread(target=listen, daemon=True)
    listener.start()
    deadline = time.monotonic() + PATIENCE
    try:
        while process.poll() is None and time.monotonic() < deadline:
            was_heard = words in "".join(lines)
            time.sleep(0.5)  # after the words too, since the frames that follow them could fail
            if was_heard and not ends_by_itself:
                break
        status, before_the_kill = process.poll(), len(lines)
    finally:
        process.kill()
        process.wait()
    listener.join(10)
    output = "".join(lines[:before_the_kill] if status is None else lines)
    if words not in output or "Traceback" in output or status != (0 if ends_by_itself else None):
        state = "was still running" if status is None else f"ended with status {status}"
        raise Failure(f"expected {words!r} from {' '.join(command)}, which {state}:\n{output}")


def _environment() -> dict[str, str]:
    """Use a real window wherever there is a display, since only that loads the screen reader."""
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys():
        environment["SDL_VIDEODRIVER"] = "dummy"
    return environment
