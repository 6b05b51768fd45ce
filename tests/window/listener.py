"""Plays the real window as a screen reader would, through AT-SPI, and reports what it heard.

It runs on the system's Python, which has pyatspi, inside a D-Bus session of its own.
Its arguments are the file for its report, and the command that starts the game.
"""

import json
import subprocess
import sys
import time

LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
PATIENCE = 40


def switch_on_accessibility():
    bus = ["gdbus", "call", "--session", "--dest", "org.a11y.Bus", "--object-path", "/org/a11y/bus"]
    subprocess.run(["gdbus", "wait", "--session", "--timeout", "20", "org.a11y.Bus"], check=True)
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        call = [
            "--method",
            "org.freedesktop.DBus.Properties.Set",
            "org.a11y.Status",
            name,
            "<true>",
        ]
        subprocess.run([*bus, *call], check=True, stdout=subprocess.DEVNULL)


class Listener:
    def __init__(self):
        import pyatspi
        from gi.repository import GLib

        self.atspi, self.glib = pyatspi, GLib
        self.heard, self.focused = [], []
        listen = pyatspi.Registry.registerEventListener
        listen(lambda event: self.heard.append(event.any_data), "object:announcement")
        listen(self._on_focus, "object:state-changed:focused")

    def _on_focus(self, event):
        if event.detail1:
            self.focused.append(event.source.name)

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            while self.glib.MainContext.default().iteration(False):
                pass
            try:
                if found := condition():
                    return found
            except self.glib.Error:  # the thing asked about has just left the screen
                pass
            time.sleep(0.05)
        raise TimeoutError(f"heard {self.heard}; on screen {self.read()}")

    def things(self, parent=None):
        parent = self.atspi.Registry.getDesktop(0) if parent is None else parent
        parent.clear_cache()
        for child in filter(None, parent):
            yield child
            yield from self.things(child)

    def read(self):
        return [[thing.getRoleName(), thing.name] for thing in self.things()]

    def find(self, start):
        return self.wait_for(lambda: [t for t in self.things() if t.name.startswith(start)])[-1]

    def press(self, start):
        self.find(start).queryAction().doAction(0)

    def hear(self, words):
        self.wait_for(lambda: words in " ".join(self.heard))


def play(listener):
    def key(name):
        subprocess.run(["xdotool", "key", name], check=True)

    listener.hear("reads out the screen")
    listener.press("$25")
    listener.hear("Next bet: $25")
    listener.press("Deal")
    listener.hear("dealer shows 10")
    listener.wait_for(lambda: "Your cards: ten of spades, three" in str(listener.read()))
    subprocess.run(["xdotool", "search", "--onlyvisible", "--name", "Blackjack", "windowfocus"])
    time.sleep(0.5)
    key("w")
    listener.hear("Bankroll")
    key("Tab")
    listener.wait_for(lambda: "Hit" in listener.focused)
    before = {"heard": list(listener.heard), "table": listener.read()}
    listener.press("Stand")
    listener.hear("Coach")
    listener.hear("beats")
    listener.press("Lobby")
    listener.press("History")
    listener.find("Round 1 of 1")
    return {"before": before, "heard": listener.heard, "history": listener.read()}


if __name__ == "__main__":
    with subprocess.Popen([LAUNCHER, "--launch-immediately"], stdout=sys.stderr) as launcher:
        try:
            switch_on_accessibility()
            listener = Listener()
            with subprocess.Popen(sys.argv[2:]) as game:
                try:
                    with open(sys.argv[1], "w") as report:  # noqa: PTH123
                        json.dump(play(listener), report)
                finally:
                    game.terminate()
        finally:
            launcher.terminate()
