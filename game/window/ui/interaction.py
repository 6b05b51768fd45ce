"""Hover, press and focus, and the guards against a click that was not meant."""

from math import dist, inf
from typing import NamedTuple

from game.window.ui.controls import Control
from game.window.ui.focus import FOCUS_KEYS, next_focus
from game.window.ui.geometry import Point
from game.window.ui.inputs import Key, Pointed, Pressed, Released
from game.window.ui.screen import Screen

DOUBLE_CLICK_SECONDS = 0.45
REACTION_SECONDS = 0.2  # nobody aims at a control this soon after it appears
PAUSE_SECONDS = 0.8
_SAME_SPOT = 10  # stage units


class _Moment(NamedTuple):
    time: float
    pointer: Point | None
    control: str | None = None


class Interaction:
    def __init__(self) -> None:
        self.now = 0.0
        self.pointer: Point | None = None
        self.pressed: str | None = None
        self.focus: str | None = None
        self._curious_about: str | None = None
        self._screen: Screen | None = None
        self._usable_since: dict[str, _Moment] = {}
        self._aimed_click = _Moment(0, None)  # the last click that was meant
        self._last_click = 0.0
        self._button_is_down = False

    def hovered(self, controls: list[Control]) -> Control | None:
        pointer = self.pointer
        return next((c for c in controls if pointer and c.box.holds(pointer)), None)

    def focused(self, controls: list[Control]) -> Control | None:
        return next((c for c in controls if c.name == self.focus), None)

    def curious_about(self, controls: list[Control]) -> Control | None:
        """The control that the pointer or the focus has come to, until something is pressed."""
        return next((c for c in controls if c.name == self._curious_about), None)

    def notice(self, screen: Screen, controls: list[Control]) -> None:
        """Take note of what is on show."""
        if screen is not self._screen:
            self._screen, self._usable_since = screen, {}
            self.focus = self.pressed = self._curious_about = None
        if not self.focused(controls):
            self.focus = None
        now = _Moment(self.now, self.pointer)
        self._usable_since = {
            c.name: self._usable_since.get(c.name, now) for c in controls if c.enabled
        }

    def handle(self, happening: Key | Pointed | Pressed | Released, screen: Screen) -> None:
        if isinstance(happening, Pointed):
            if self._button_is_down and happening.at:
                screen.dragged(happening.at)
            controls = screen.controls()
            before, self.pointer = self.hovered(controls), happening.at
            if not self._just_now(self._aimed_click, inf):
                self._aimed_click = _Moment(0, None)  # the next click is aimed afresh
            if (after := self.hovered(controls)) is not before:
                self._curious_about = after.name if after else None
            return
        if not isinstance(happening, Released):
            self._curious_about = None
        self._button_is_down = isinstance(happening, Pressed)
        self.notice(screen, screen.controls())
        match happening:
            case Key():
                self._key(happening, screen)
            case Pressed():
                self._press(happening, screen)
            case Released(at):
                self.pointer = at
                control = self.hovered(screen.controls())
                if control and control.name == self.pressed:
                    self._use(control, screen)
                self.pressed = None

    def _key(self, key: Key, screen: Screen) -> None:
        if key.name.isdigit():
            self.focus = None  # so that Enter goes on to confirm what is typed
        if screen.intercept(key):
            if key.name in FOCUS_KEYS:
                self.focus = None  # the screen's own selection has taken over
            return
        controls = screen.controls()
        focused = self.focused(controls)
        name = "Enter" if key.name == "Space" else key.name
        if name == "Enter" and focused:
            self._use(focused, screen)
        elif control := next((c for c in controls if c.answers_to(name)), None):
            self._use(control, screen)
        elif name in FOCUS_KEYS and (control := next_focus(controls, focused, name)):
            self.focus = self._curious_about = control.name
        else:
            screen.unanswered(name)

    def _press(self, press: Pressed, screen: Screen) -> None:
        self.pointer, self.focus, self.pressed = press.at, None, None
        control = self.hovered(screen.controls())
        meant = self._is_meant(control)
        self._last_click = self.now
        if meant:
            self._aimed_click = _Moment(self.now, press.at, control.name if control else None)
        if not screen.intercept(press) and control and meant:
            if control.enabled:
                self.pressed = control.name
            else:
                self._use(control, screen)

    def _is_meant(self, control: Control | None) -> bool:
        aimed = self._aimed_click
        appeared = self._usable_since.get(control.name) if control else None
        if control and control.name != aimed.control and self._just_now(aimed, inf):
            # It came up under a pointer that was clicking something else: wait for a pause.
            latest = max(self._last_click, appeared.time if appeared else 0)
            return self.now - latest >= PAUSE_SECONDS
        if self._just_now(aimed, DOUBLE_CLICK_SECONDS):
            return control is not None and control.rapid
        return not (appeared and self._just_now(appeared, REACTION_SECONDS))

    def _just_now(self, moment: _Moment, seconds: float) -> bool:
        """Whether the moment is recent, and the pointer still where it was."""
        if moment.pointer is None or self.pointer is None:
            return False
        return self.now - moment.time < seconds and dist(moment.pointer, self.pointer) < _SAME_SPOT

    def _use(self, control: Control, screen: Screen) -> None:
        if control.enabled:
            control.action()
        elif control.refusal and not screen.refused(control.refusal):
            self._curious_about = control.name
