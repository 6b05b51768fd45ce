"""The game as a process, on a real X server."""

import os
import queue
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GAME = [sys.executable, "-m", "game"]
PATIENCE = 30


def without_display():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER")
    return {name: value for name, value in os.environ.items() if name not in hidden}


@pytest.fixture
def desktop():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield without_display() | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


def test_a_round_with_a_real_mouse_and_keyboard(desktop):
    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=desktop, text=True, timeout=PATIENCE).strip()

    def hear(expected):
        while lines.get(timeout=PATIENCE).strip() != expected:
            pass

    lines = queue.Queue()
    command = [*GAME, "--narrate", "--cards", "10S 5S 3S 10H 6C 2D"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=desktop, **pipes) as game:
        threading.Thread(target=lambda: [lines.put(line) for line in game.stdout]).start()
        try:
            hear("Player has $500.00")
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Blackjack")
            xdotool("windowfocus", "--sync", window, "sleep", 0.3)
            # On this desktop the window is 1280 by 800: the $25 chip, twice, and then Deal.
            xdotool("mousemove", "--window", window, 640, 749, "click", "--repeat", 2, 1)
            xdotool("mousemove", "--window", window, 1170, 749, "click", 1)
            hear("Player BETS $50")
            hear("Player has 13; dealer shows 5")
            xdotool("key", "h")
            hear("Player HITS and gets 6C, for 19")
            xdotool("key", "s")
            hear("Player has $550.00")
        finally:
            game.terminate()
        assert game.wait(PATIENCE) == 0
        assert game.stderr.read() == ""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gives_a_message_and_status_2():
    run = subprocess.run(
        GAME, cwd=ROOT, env=without_display(), capture_output=True, text=True, timeout=PATIENCE
    )
    assert run.returncode == 2
    assert "no display" in run.stderr
    assert "Traceback" not in run.stderr


def test_the_original_pygame_is_named_with_the_cure(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    run = subprocess.run(GAME, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert run.returncode == 2
    assert "pip install pygame-ce" in run.stderr
