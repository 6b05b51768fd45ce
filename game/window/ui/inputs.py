"""Turns pygame's untyped events into typed input."""

from typing import NamedTuple

import pygame

from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Point


class Key(NamedTuple):
    name: str  # as a button shows it: "H", "5", "Enter"


class Pointed(NamedTuple):
    at: Point | None  # None once the pointer has left the window


class Pressed(NamedTuple):
    at: Point


class Released(NamedTuple):
    at: Point


class Quit:
    pass


class Exposed:
    """The window must be drawn again."""


Input = Key | Pointed | Pressed | Released | Quit | Exposed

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
_DESKTOP_SHORTCUTS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


class InputReader:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self.maximised = False

    def read(self, event: pygame.Event, canvas: Canvas, pixels_per_point: float) -> Input | None:
        def place() -> Point:
            x, y = event.pos
            return canvas.to_stage((x * pixels_per_point, y * pixels_per_point))

        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Quit()
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self.maximised = event.type == pygame.WINDOWMAXIMIZED
                return Exposed()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                return Exposed()
            case pygame.MOUSEMOTION:
                return Pointed(place())
            case pygame.MOUSEWHEEL if event.y:
                return Key("WheelUp" if event.y > 0 else "WheelDown")
            case pygame.WINDOWLEAVE:
                return Pointed(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Pressed(place())
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Released(place())
            case pygame.KEYDOWN if event.key not in self._held or event.key in _REPEATING:
                self._held.add(event.key)
                return _key(event.key, event.mod, event.unicode)
            case pygame.KEYUP:
                self._held.discard(event.key)
        return None


def _key(code: int, modifiers: int, character: str) -> Key | None:
    if modifiers & _DESKTOP_SHORTCUTS:
        return None
    if code == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
        return Key("Shift+Tab")
    if code in _NAMES:
        return Key(_NAMES[code])
    # The character first: some layouts need Shift for their digits.
    if len(character) == 1 and "!" <= character <= "~":
        return Key(character.upper())
    return Key(chr(code).upper()) if ord("!") <= code <= ord("~") else None
