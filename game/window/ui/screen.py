"""The one way to build a screen, and the stack that screens live in."""

from collections.abc import Callable, Iterator
from typing import Any

from game.play.lobby import Lobby
from game.training.analyst import Analyst
from game.training.grader import Grader
from game.window.sound import Sound, Speaker
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control
from game.window.ui.geometry import STAGE, Point
from game.window.ui.inputs import Key, Pressed


class Screen:
    """Lists its controls and draws the rest; the toolkit draws and works the controls."""

    see_through = False
    shortcut = ""  # the key that opens this screen, and closes it again

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def controls(self) -> list[Control]:
        """What can be pressed now, in Tab order."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> bool:
        """Let time pass. True if the screen needs drawing again."""
        return False

    def intercept(self, happening: Key | Pressed) -> bool:
        """See input before the controls do. True keeps it from them."""
        return False

    def refused(self, reason: str) -> bool:
        """A disabled control was pressed. Unless this shows the reason, a tip does."""
        return False

    def unanswered(self, key: str) -> None:
        """No control took this key."""

    def dragged(self, to: Point) -> None:
        """The pointer moved with its button down."""

    def warm_up(self, canvas: Canvas) -> Iterator[object]:
        """Render what will be needed later, one piece for each idle frame."""
        return iter(())


class Shell:
    """What all screens share."""

    def __init__(self, lobby: Lobby, analyst: Analyst) -> None:
        self.settings = lobby.settings
        self._keep = lobby.keep
        self.analyst = analyst
        self.grader = Grader(lobby.database, analyst)
        self.speaker = Speaker()
        self.screens: list[Screen] = []
        self.bounds = STAGE  # the whole window, in stage units
        self.running = True
        self.tip_showing = False
        self.needs_warm_up = True
        self.narrate: Callable[[str], None] = lambda line: None
        self._unspoken: list[str] = []
        self._unheard: set[Sound] = set()  # a set: a hurried deal is one sound, not four

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def working(self) -> str:
        """What to show in place of a value that has not come."""
        return (
            "The coach has stopped: restart the game" if self.analyst.broken else "Working it out…"
        )

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close(self) -> None:
        self.screens.pop()

    def close_all(self) -> None:
        del self.screens[1:]

    def change(self, **settings: Any) -> None:
        self.settings = self.settings._replace(**settings)
        self._keep(self.settings)

    def toggle_mute(self) -> None:
        self.change(muted=not self.settings.muted)

    def quit(self) -> None:
        self.running = False

    def visible(self) -> list[Screen]:
        """The top screen, after the one it lets show through."""
        if not self.top.see_through:
            return [self.top]
        return [next(s for s in reversed(self.screens) if not s.see_through), self.top]

    def advance(self, seconds: float) -> bool:
        answered = self.analyst.collect()
        changes = [screen.advance(seconds) for screen in self.visible()]
        return answered or any(changes)

    def say(self, line: str) -> None:
        """Narrate a line with the next frame, so that words never run ahead of the picture."""
        self._unspoken.append(line)

    def play(self, sound: Sound) -> None:
        if not self.settings.muted:
            self._unheard.add(sound)

    def frame_shown(self) -> None:
        while self._unheard:
            self.speaker.play(self._unheard.pop(), self.settings.volume)
        for line in self._unspoken:
            self.narrate(line)
        self._unspoken.clear()
