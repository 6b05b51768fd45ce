"""The one way to build a screen."""

from collections.abc import Iterator

from game.window.ui.canvas import Canvas
from game.window.ui.elements import Element
from game.window.ui.inputs import Intent, Typing


class Screen:
    """A screen describes itself as elements. The toolkit lays them out, draws and works them."""

    key = ""  # the one that opens it, which closes it again
    gives_way = False  # to another screen's function key
    see_through = False
    takes_text = False  # letter keys type, and are no shortcuts

    def describe(self) -> Element:
        """What is on the screen now. Asking changes nothing that a player can see."""
        raise NotImplementedError

    def summary(self) -> str:
        """What a screen reader says when it is asked for everything. Empty is all of the text."""
        return ""

    def advance(self, seconds: float) -> bool:
        """Let time pass. True if the screen has changed."""
        return False

    def uncovered(self) -> None:
        """The screen that was over this one has closed."""

    def intercept(self, event: Intent) -> bool:
        """See input before the controls do. True keeps it from them."""
        return False

    def refused(self, reason: str) -> bool:
        """A disabled control was pressed. Unless this shows the reason, a tip does."""
        return False

    def unanswered(self, key: str) -> None:
        """No control took this key."""

    def typed(self, typing: Typing) -> None:
        """Text was typed, on a screen that takes text."""

    def clicked_outside(self) -> None:
        """A click fell outside this screen's dialog."""

    def warm_up(self, canvas: Canvas) -> Iterator[object]:
        """Render what will be needed later, one piece for each idle frame."""
        return iter(())
