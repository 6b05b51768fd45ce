"""Turns pygame's untyped events into typed input."""

from enum import Enum, auto
from typing import NamedTuple

import pygame

from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Point


class Key(NamedTuple):
    name: str  # as a button shows it: "H", "5", "Enter"


class Pointed(NamedTuple):
    at: Point | None  # None once the pointer has left the window


class Typed(NamedTuple):
    """Text from the keyboard's own layout or an input method, while a screen takes text."""

    text: str


class Composing(NamedTuple):
    """What an input method is putting together. It is not typed yet, and empty when it ends."""

    text: str


class Editing(Enum):
    """The system's shortcuts for a text field."""

    SELECT_ALL = auto()
    PASTE = auto()


class Pressed(NamedTuple):
    at: Point
    is_right: bool = False  # which mouse button


class Released(NamedTuple):
    at: Point


class Scrolled(NamedTuple):
    notches: float  # of a wheel, upwards; a trackpad gives fractions


class Activated(NamedTuple):
    """A screen reader has pressed a control."""

    id: str


class Focused(NamedTuple):
    """A screen reader has moved to a control."""

    id: str


class OnMonitor(NamedTuple):
    number: int


class Maximised(NamedTuple):
    is_maximised: bool  # or else restored


class Quit(NamedTuple):
    can_wait: bool  # the player asked, and not the system


class Exposed:
    """The window must be drawn again."""


Intent = Key | Pressed | Activated  # the player wants something done
Typing = Typed | Composing | Editing
WindowNews = OnMonitor | Maximised | Quit | Exposed
Input = Intent | Typing | Pointed | Released | Scrolled | Focused | WindowNews

TERMINATED = pygame.event.custom_type()  # a signal; QUIT also comes from Cmd-Q and the Dock
READ_OUT_KEY = "W"  # asks a screen reader what is here

_LETTERS, _DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"
_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_KP_PERIOD: ".",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}
_REPEATING = {
    code
    for code, name in _NAMES.items()
    if name in ("Backspace", "Up", "Down", "PageUp", "PageDown")
}
_REPEATING_IN_TEXT = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_DELETE)
_SHORTCUTS: dict[Key | None, Editing] = {Key("A"): Editing.SELECT_ALL, Key("V"): Editing.PASTE}
_MEANINGFUL = frozenset(_LETTERS + _DIGITS + ".,-+")
# What each place on the keyboard is called, for layouts that put something else there.
_DIGIT_PLACES = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in _DIGITS}
_PLACES = {
    **{getattr(pygame, f"KSCAN_{letter}"): letter for letter in _LETTERS},
    # Layouts that need Shift for the full stop have it on one of these, and Shift is not reported.
    **dict.fromkeys((pygame.KSCAN_COMMA, pygame.KSCAN_PERIOD), "."),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "+",
}
_DESKTOP_SHORTCUTS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


class InputReader:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._is_composing = False
        self.takes_text = False

    def read(self, event: pygame.Event, canvas: Canvas, pixels_per_point: float) -> Input | None:
        """What an event means, or None if it means nothing to the game."""
        self._is_composing &= self.takes_text

        def place() -> Point:
            x, y = event.pos
            return canvas.to_stage((x * pixels_per_point, y * pixels_per_point))

        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Quit(can_wait=True)
            case kind if kind == TERMINATED:
                return Quit(can_wait=False)
            case pygame.WINDOWDISPLAYCHANGED:
                return OnMonitor(event.display_index)
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                return Maximised(event.type == pygame.WINDOWMAXIMIZED)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                return Exposed()
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:  # a screen reader must know
                return Exposed()
            case pygame.MOUSEMOTION:
                return Pointed(place())
            case pygame.MOUSEWHEEL if event.precise_y:
                return Scrolled(event.precise_y)
            case pygame.WINDOWLEAVE:
                return Pointed(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Pressed(place())
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Pressed(place(), is_right=True)
            case pygame.TEXTINPUT:
                self._is_composing = False
                return Typed(event.text)
            case pygame.TEXTEDITING:
                self._is_composing = bool(event.text)
                return Composing(event.text)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Released(place())
            case pygame.KEYDOWN if self.takes_text and self._is_composing:
                return None  # Enter, Esc and the arrows are the input method's
            case pygame.KEYDOWN if self.takes_text and _editing(event):
                return _editing(event)
            case pygame.KEYDOWN if self._counts(event.key):
                self._held.add(event.key)
                return _key(event.key, getattr(event, "scancode", 0), event.mod, event.unicode)
            case pygame.KEYUP:
                self._held.discard(event.key)
        return None

    def _counts(self, code: int) -> bool:
        """Whether a key is newly pressed, or is one that goes on while it is held."""
        repeats = code in _REPEATING or (self.takes_text and code in _REPEATING_IN_TEXT)
        return repeats or code not in self._held


def _editing(event: pygame.Event) -> Editing | None:
    if event.key == pygame.K_INSERT and event.mod & pygame.KMOD_SHIFT:
        return Editing.PASTE
    # Windows reports AltGr, which types letters, as Ctrl and Alt together.
    if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) or event.mod & pygame.KMOD_ALT:
        return None
    return _SHORTCUTS.get(_key(event.key, getattr(event, "scancode", 0), 0, ""))


def _key(code: int, place: int, modifiers: int, character: str) -> Key | None:
    if modifiers & _DESKTOP_SHORTCUTS:
        return None
    if code == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
        return Key("Shift+Tab")
    if code in _NAMES:
        return Key(_NAMES[code])
    # The character comes first, so that H is wherever the layout has it.
    spellings = (character, chr(code) if 0 < code < 128 else "")
    known = [text.upper() for text in spellings if text.isascii() and text.upper() in _MEANINGFUL]
    if place in _DIGIT_PLACES and not any(map(str.isdigit, known)):
        return Key(_DIGIT_PLACES[place])  # French and Czech need Shift for their digits
    name = next(iter(known), _PLACES.get(place))
    if name:
        return Key(name)
    return Key(character) if character.isprintable() and character.strip() else None


def is_a_function_key(name: str) -> bool:
    return name.startswith("F") and name[1:].isdigit()
