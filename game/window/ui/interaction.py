"""Hover, press, focus and scrolling, and the guards against a click that was not meant."""

from collections.abc import Callable
from math import dist, inf
from typing import NamedTuple

from game.window.ui.elements import Control, Drop
from game.window.ui.focus import FOCUS_KEYS, next_focus
from game.window.ui.geometry import Point
from game.window.ui.inputs import Activated, Focused, Key, Pointed, Pressed, Released, Scrolled
from game.window.ui.page import Page
from game.window.ui.screen import Screen
from game.window.ui.widgets import Pointing

DOUBLE_CLICK_SECONDS = 0.45
REACTION_SECONDS = 0.2  # nobody aims at a control this soon after it appears
PAUSE_SECONDS = 0.8
_SAME_SPOT = 10  # stage units

ScreenInput = Key | Pointed | Pressed | Released | Scrolled | Activated | Focused


class _Moment(NamedTuple):
    time: float
    pointer: Point | None
    control: str | None = None


class Interaction:
    """Works the controls of the top screen, which `page` lays out. It remembers them by id."""

    def __init__(self, page: Callable[[], Page]) -> None:
        self.now = 0.0
        self.focus: str | None = None
        self.explained: str | None = None  # the pointer or the focus came to it, so its tip shows
        self._page = page
        self._pointer: Point | None = None
        self._pressed: str | None = None
        self._screen: Screen | None = None
        self._usable_since: dict[str, _Moment] = {}
        self._aimed_click = _Moment(0, None)  # the last click that was meant
        self._last_click = 0.0
        self._last_enter: tuple[Screen | None, float] = (None, 0)  # if it was the last key
        self._holds_scroll_bar = False
        self._pressed_at: Point = (0, 0)

    def pointing(self, page: Page) -> Pointing:
        """The controls that are hovered over, pressed and focused."""
        hovered = self._hovered(page)
        held = self._pointer if self._carried(page) else None
        return Pointing(hovered.id if hovered else None, self._pressed, self.focus, held)

    def _carried(self, page: Page) -> Drop | None:
        """Where the pressed control can be dropped, once it has been pulled from its place."""
        control, pointer = page.control(self._pressed), self._pointer
        is_pulled = pointer and dist(pointer, self._pressed_at) >= _SAME_SPOT
        return control.drop if control and control.enabled and is_pulled else None

    def _hovered(self, page: Page) -> Control | None:
        pointer = self._pointer
        return next((c for c in page.controls if pointer and c.box.holds(pointer)), None)

    def notice(self, screen: Screen, page: Page) -> None:
        """Take note of what is on show."""
        if screen is not self._screen:
            self._screen, self._usable_since = screen, {}
            self.focus = self._pressed = self.explained = None
        if not page.control(self.focus):
            self.focus = None
        now = _Moment(self.now, self._pointer)
        self._usable_since = {
            c.id: self._usable_since.get(c.id, now) for c in page.controls if c.enabled
        }

    def handle(self, event: ScreenInput, screen: Screen) -> None:
        if isinstance(event, Key):
            self._key(event, screen)
            return
        page = self._page()
        if isinstance(event, Pointed):
            self._point(event.at, page)
            return
        if not isinstance(event, Released):
            self.explained = None
        self.notice(screen, page)
        match event:
            case Pressed():
                self._press(event, screen, page)
            case Released(at):
                self._release(at, screen, page)
            case Scrolled(notches) if page.scroll_bar:
                page.scroll_bar.scroller.scroll(notches)
            case Focused(control_id):
                control = page.control(control_id)
                if control:
                    self._focus_on(control)
            case Activated(control_id) if not screen.intercept(event):
                control = self._page().control(control_id)
                if control:
                    self._use(control, screen)

    def _release(self, at: Point, screen: Screen, page: Page) -> None:
        self._pointer, self._holds_scroll_bar = at, False
        control, drop = self._hovered(page), self._carried(page)
        if drop and drop.zone.holds(at):
            drop.action(at)
        elif control and control.id == self._pressed:
            self._use(control, screen)
        self._pressed = None

    def _focus_on(self, control: Control) -> None:
        self.focus = self.explained = control.id
        if control.select:
            control.select()

    def _point(self, at: Point | None, page: Page) -> None:
        bar = page.scroll_bar
        if self._holds_scroll_bar and at and bar:
            bar.scroller.drag(at[1], bar.box)
        held = page.control(self._pressed)
        if held and held.slide and held.enabled and at:
            held.slide(at[0])
        before, self._pointer = self._hovered(page), at
        if not self._just_now(self._aimed_click, inf):
            self._aimed_click = _Moment(0, None)  # the next click is aimed afresh
        after = self._hovered(page)
        if after is not before:
            self.explained = after.id if after and not self._pressed else None

    def _key(self, key: Key, screen: Screen) -> None:
        self.explained = None
        if key.name not in ("Enter", "Space"):
            self._last_enter = None, 0
        if key.name.isdigit():
            self.focus = None  # so that Enter goes on to confirm what is typed
        if screen.intercept(key):
            return
        page = self._page()
        self.notice(screen, page)
        if page.scroll_bar and page.scroll_bar.scroller.press(key.name):
            self.focus = None  # the list's own selection has taken over
            return
        focused = page.control(self.focus)
        name = "Enter" if key.name == "Space" else key.name
        answering = (c for c in page.controls if c.answers_to(name))
        control = focused if name == "Enter" and focused else next(answering, None)
        if name == "Enter" and self._is_a_late_enter(control, screen):
            return
        if control:
            self.explained = control.id if control.tip_panel else None
            self._use(control, screen)
            return
        neighbour = next_focus(page.controls, focused, name) if name in FOCUS_KEYS else None
        if neighbour:
            self._focus_on(neighbour)
        else:
            screen.unanswered(name)

    def _is_a_late_enter(self, control: Control | None, screen: Screen) -> bool:
        """Whether this Enter was meant for a screen that the one just before it has closed."""
        meant_for, then = self._last_enter
        is_repeat = meant_for not in (None, screen) and self.now - then < PAUSE_SECONDS
        is_late = is_repeat and control is not None and control.is_costly
        self._last_enter = meant_for if is_late else screen, self.now
        return is_late

    def _press(self, press: Pressed, screen: Screen, page: Page) -> None:
        self._pointer, self.focus, self._pressed = press.at, None, None
        control = self._hovered(page)
        meant = self._is_meant(control)
        self._last_click = self.now
        if meant:
            self._aimed_click = _Moment(self.now, press.at, control.id if control else None)
        if screen.intercept(press):
            return
        self._pressed_at, bar = press.at, page.scroll_bar
        if page.dialog and not page.dialog.box.holds(press.at):
            if meant:
                screen.clicked_outside()
        elif press.is_right:
            if control and control.other_action and meant:
                control.other_action()
        elif bar and bar.box.holds(press.at):
            self._holds_scroll_bar = True
            bar.scroller.drag(press.at[1], bar.box)
        elif control and meant:
            if control.enabled:
                self._pressed = control.id
                if control.slide:
                    control.slide(press.at[0])
            else:
                self._use(control, screen)

    def _is_meant(self, control: Control | None) -> bool:
        """Whether a click was aimed at this control, and is not one too many or too early."""
        aimed = self._aimed_click
        appeared = self._usable_since.get(control.id) if control else None
        if control and control.id != aimed.control and self._just_now(aimed, inf):
            # It came up under a pointer that was clicking something else: wait for a pause.
            latest = max(self._last_click, appeared.time if appeared else 0)
            return self.now - latest >= PAUSE_SECONDS
        if self._just_now(aimed, DOUBLE_CLICK_SECONDS):
            return control is not None and control.rapid
        return not (appeared and self._just_now(appeared, REACTION_SECONDS))

    def _just_now(self, moment: _Moment, seconds: float) -> bool:
        """Whether the moment is recent, and the pointer still where it was."""
        if moment.pointer is None or self._pointer is None:
            return False
        return self.now - moment.time < seconds and dist(moment.pointer, self._pointer) < _SAME_SPOT

    def _use(self, control: Control, screen: Screen) -> None:
        if control.enabled:
            control.action()
        elif control.refusal and not screen.refused(control.refusal):
            self.explained = control.id
