"""The game as a process, on a real X server."""

import json
import os
import queue
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GAME = [sys.executable, "-m", "game"]
PATIENCE = 30
SYSTEM_PYTHON = "/usr/bin/python3"  # Debian's pyatspi is for this one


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


class RealGame:
    def __init__(self, process, environment):
        self.environment = environment
        self._lines = queue.Queue()
        threading.Thread(target=lambda: [self._lines.put(line) for line in process.stdout]).start()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=PATIENCE)

    def hear(self, start):
        while not (line := self._lines.get(timeout=PATIENCE).strip()).startswith(start):
            pass
        return line


@contextmanager
def real_game(environment, *options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [*GAME, "--narrate", *options], cwd=ROOT, env=environment, **pipes
    ) as process:
        game = RealGame(process, environment)
        try:
            game.hear("Player has $")
            game.window = game.xdotool(
                "search", "--sync", "--onlyvisible", "--name", "Blackjack"
            ).strip()
            game.xdotool("windowfocus", "--sync", game.window, "sleep", 0.3)
            yield game
        finally:
            process.terminate()
        assert process.wait(PATIENCE) == 0
        assert process.stderr.read() == ""


def test_a_round_with_a_real_mouse_and_keyboard(desktop):
    with real_game(desktop, "--cards", "10S 5S 3S 10H 6C 2D") as game:
        # On this desktop the window is 1280 by 800: the $25 chip, twice, and then Deal.
        game.xdotool("mousemove", "--window", game.window, 603, 760, "click", "--repeat", 2, 1)
        game.xdotool("mousemove", "--window", game.window, 1170, 760, "click", 1)
        assert game.hear("Player BETS") == "Player BETS $50"
        game.hear("Player has 13; dealer shows 5")
        game.xdotool("key", "h")
        game.hear("Player HITS and gets 6C, for 19")
        game.xdotool("key", "s")
        game.hear("Player has $550.00")


# Each layout's keys for 5.25, Hit and Stand, as X's key codes; 50 is Shift.
LAYOUTS = {
    "fr": ("50+14 50+59 50+11 50+14", 43, 39),
    "be": ("14 58 11 14", 43, 39),  # without Shift, and with a decimal comma
    "de": ("14 60 11 14", 43, 39),
    "cz": ("50+14 60 50+11 50+14", 43, 39),
    "ru": ("14 61 11 14", 43, 39),
    "gr": ("14 60 11 14", 43, 39),
    "il": ("14 61 11 14", 43, 39),
    "ara": ("14 50+60 11 14", 43, 39),
    "us -variant dvorak": ("14 26 11 14", 44, 47),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_bet_and_the_moves_can_be_typed_on_any_layout(desktop, layout):
    bet, hit, stand = LAYOUTS[layout]
    subprocess.run(["setxkbmap", *layout.split()], env=desktop, check=True)
    with real_game(desktop, "--cards", "10S 5S 3S 10H 6C 2D") as game:
        game.xdotool("key", *bet.split(), 36)
        assert game.hear("Player BETS") == "Player BETS $5.25"
        game.hear("Player has 13")
        game.xdotool("key", hit)
        game.hear("Player HITS")
        game.xdotool("key", stand)
        game.hear("Player STANDS on 19")


def has_at_spi():
    check = [SYSTEM_PYTHON, "-c", "import pyatspi"]
    tools = (SYSTEM_PYTHON, "dbus-run-session", "gdbus")
    return (
        all(map(shutil.which, tools)) and not subprocess.run(check, capture_output=True).returncode
    )


def test_a_round_and_its_history_through_a_screen_reader(desktop, tmp_path):
    if not has_at_spi():
        pytest.skip("needs D-Bus, AT-SPI and pyatspi")
    listener, report = Path(__file__).with_name("listener.py"), tmp_path / "report.json"
    command = [
        "dbus-run-session",
        SYSTEM_PYTHON,
        listener,
        report,
        *GAME,
        "--cards",
        "10S KH 3D 9C",
    ]
    environment = desktop | {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
    with (tmp_path / "log").open("w") as log:
        run = subprocess.run(
            command, cwd=ROOT, env=environment, stdout=log, stderr=log, timeout=240
        )
    assert run.returncode == 0, (tmp_path / "log").read_text()
    found = json.loads(report.read_text())
    before, heard = " ".join(found["before"]["heard"]), " ".join(found["heard"])
    assert "Player gets the ten of spades" in before and "Dealer gets a card (face down)" in before
    assert "You have 13: ten of spades, three of diamonds. Bet: $25." in before
    assert ["push button", "Stand"] in found["before"]["table"]
    assert "nine" not in str(found["before"])  # the hole card
    assert "Dealer turns over the nine of clubs, for 19" in heard
    assert "Dealer wins. Dealer’s 19 beats 13. You lose $25" in heard
    assert "Coach: Hitting 13 against a 10 is better on average." in heard
    (row,) = (name for _, name in found["history"] if "Round 1, House table" in name)
    assert "You: ten of spades, three of diamonds. Dealer: king of hearts, nine of clubs" in row


def test_the_fonts_are_found_under_a_path_with_brackets(tmp_path):
    packages = tmp_path / "Games [old]"
    for name in ("font_source_sans_pro", "fontpkg_pt_serif"):
        shutil.copytree(Path(find_spec(name).origin).parent, packages / name)
    script = "from game.window.ui import theme; print(theme.BODY.file); print(theme.TITLE.file)"
    environment = os.environ | {"PYTHONPATH": str(packages)}
    found = subprocess.check_output(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, text=True
    )
    files = list(map(Path, found.splitlines()))
    assert len(files) == 2 and all(file.is_file() and packages in file.parents for file in files)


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
