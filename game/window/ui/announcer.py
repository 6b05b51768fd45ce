"""Decides what a screen reader says with each frame."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from game.window.ui.inputs import READ_OUT_KEY
from game.window.ui.outline import Kind, Node, flattened, for_speech, sentences
from game.window.ui.screen import Screen

_GREETING = f"{READ_OUT_KEY} reads out the screen, Tab moves between controls, and F1 is help"


class Announcer:
    """Each screen remembers what it has said, so that going back to one repeats no old news."""

    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._said: WeakKeyDictionary[Screen, dict[str, str]] = WeakKeyDictionary()

    def news(self, screen: Screen, nodes: Sequence[Node], lines: Sequence[str]) -> str:
        """Join a new screen's title, these lines, and the live texts that have changed."""
        parts = []
        if screen is not self._screen:
            parts += [node.words for node in nodes if node.id == "title"]
        if self._screen is None:
            parts.append(_GREETING)
        said = self._said.get(screen, {})
        live = {node.id: node.words for node in flattened(nodes) if node.live}
        live |= {n.id: f"{n.words}: {n.typed}" for n in flattened(nodes) if n.kind is Kind.FIELD}
        self._screen, self._said[screen] = screen, live
        changed = (words for name, words in live.items() if said.get(name) != words)
        return sentences(map(for_speech, (*parts, *lines, *changed)))
