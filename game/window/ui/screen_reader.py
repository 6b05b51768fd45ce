"""Hands the window's outline to the system's screen reader, through the optional AccessKit."""

import sys
from collections import deque
from collections.abc import Sequence
from itertools import count
from typing import Any

import accesskit
import pygame
from accesskit import Action, Live, Role, Toggled

from game.window.ui.announcer import Announcer
from game.window.ui.canvas import Canvas
from game.window.ui.inputs import Activated, Focused
from game.window.ui.outline import Kind, Node, flattened, outline, sentences
from game.window.ui.page import Page
from game.window.ui.screen import Screen

_WINDOW = 0
_ROLES = {
    Kind.TEXT: Role.LABEL,
    Kind.HEADING: Role.HEADING,
    Kind.PICTURE: Role.IMAGE,
    Kind.LIST: Role.LIST,
    Kind.ITEM: Role.LIST_ITEM,
    Kind.BUTTON: Role.BUTTON,
    Kind.OPTION: Role.RADIO_BUTTON,
    Kind.FIELD: Role.TEXT_INPUT,
}


class ScreenReader:
    """AccessKit may call back on another thread, so its calls only leave a note here.

    On Windows and macOS it must be made before the window is first shown.
    """

    def __init__(self, window: pygame.Window) -> None:
        self.is_listening = False
        self.needs_everything = False
        self._window = window
        self._requests: deque[Any] = deque()
        self._serial = count(_WINDOW + 1)
        self._numbers: dict[str, int] = {}
        self._announcer = Announcer()
        self._announcement = next(self._serial), ""
        self._sent: object = None
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(
                window.handle, self._activate, self._requests.append
            )
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(
                window.handle, self._activate, self._requests.append
            )
        else:
            self._adapter = accesskit.unix.Adapter(
                self._activate, self._requests.append, self._deactivate
            )

    def _activate(self) -> None:
        self.is_listening = self.needs_everything = True

    def _deactivate(self) -> None:
        self.is_listening = False

    def requests(self) -> list[Activated | Focused]:
        """What the screen reader has asked for since the last call."""
        found: list[Activated | Focused] = []
        while self._requests:
            request = self._requests.popleft()
            ids = [name for name, number in self._numbers.items() if number == request.target]
            if request.action == Action.CLICK:
                found += map(Activated, ids)
            elif request.action == Action.FOCUS:
                found += map(Focused, ids)
        return found

    def show(
        self, screen: Screen, page: Page, focus: str | None, lines: Sequence[str], canvas: Canvas
    ) -> None:
        """Send the outline, and announce these lines with whatever else is new."""
        focus = focus or next((c.id for c in page.controls if c.has_cursor), None)
        nodes = sorted(outline(page.root), key=lambda node: node.id != "title")
        everything = list(flattened(nodes))
        is_first = self._sent is None  # nothing in the first outline is announced
        words = "" if is_first else self._announcer.news(screen, nodes, lines)
        if words:
            self._announcement = next(self._serial), words  # a new node, so a repeat is heard too
        self._numbers = {n.id: self._numbers.get(n.id) or next(self._serial) for n in everything}
        state = nodes, focus, self._announcement, canvas.size, self._window.focused
        if state != self._sent or self.needs_everything:
            self._sent, self.needs_everything = state, is_first
            self._send(self._update(nodes, everything, focus, canvas))

    def _send(self, update: Any) -> None:
        events = [self._adapter.update_if_active(lambda: update)]
        if sys.platform == "darwin":
            events.append(self._adapter.update_view_focus_state(self._window.focused))
        elif sys.platform != "win32":
            (left, top), (width, height) = self._window.position, self._window.size
            bounds = accesskit.Rect(left, top, left + width, top + height)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(self._window.focused)
        for queued in filter(None, events):
            queued.raise_events()

    def _update(
        self, nodes: Sequence[Node], everything: list[Node], focus: str | None, canvas: Canvas
    ) -> Any:
        number, words = self._announcement
        announcement = accesskit.Node(Role.LABEL)
        announcement.set_value(words)
        announcement.set_live(Live.POLITE)
        window = accesskit.Node(Role.WINDOW)
        window.set_label(self._window.title)
        window.set_children([*(self._numbers[node.id] for node in nodes), number])
        update = accesskit.TreeUpdate(self._numbers.get(focus or "", _WINDOW))
        update.tree = accesskit.Tree(_WINDOW)
        update.nodes.extend([(_WINDOW, window), (number, announcement)])
        update.nodes.extend((self._numbers[n.id], self._native(n, canvas)) for n in everything)
        return update

    def _native(self, node: Node, canvas: Canvas) -> Any:
        native, rect = accesskit.Node(_ROLES[node.kind]), canvas.to_rect(node.box)
        native.set_author_id(node.id)
        native.set_bounds(accesskit.Rect(rect.left, rect.top, rect.right, rect.bottom))
        native.set_children([self._numbers[child.id] for child in node.children])
        (native.set_value if node.kind is Kind.TEXT else native.set_label)(node.words)
        if node.kind in (Kind.BUTTON, Kind.OPTION):
            native.add_action(Action.CLICK)
            native.add_action(Action.FOCUS)
            native.set_description(sentences((node.description, node.key and f"Key: {node.key}")))
            if not node.enabled:
                native.set_disabled()
        if node.kind is Kind.FIELD:
            native.set_value(node.typed)
            native.add_action(Action.FOCUS)
        if node.kind is Kind.OPTION:
            native.set_toggled(Toggled.TRUE if node.chosen else Toggled.FALSE)
        return native
