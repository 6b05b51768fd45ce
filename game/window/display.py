"""The operating system's window."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.asset_paths import asset_path
from game.deferred import deferred_imports
from game.window.options import CannotOpenWindow
from game.window.silence import without_stderr
from game.window.ui.geometry import STAGE

with deferred_imports():  # it needs an extra that may not be installed
    from game.window.ui import screen_reader

TITLE = "Charlie Blackjack"
SMALLEST = (800, 500)
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_SHARE_OF_DESKTOP = 0.8
# Elsewhere a screen reader can be told of the window after its first frame.
_READER_COMES_FIRST = sys.platform in ("win32", "darwin")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches a small picture
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",  # or the close button would ask to quit twice
    "SDL_IME_SHOW_UI": "1",  # or Windows hides an input method's list of candidates
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # or the desktop's own effects switch off
    "SDL_VIDEO_X11_WMCLASS": "charlie-blackjack",
}


class Display:
    """The window, with its full screen, its text input and any screen reader."""

    def __init__(self, size: tuple[int, int]) -> None:
        """Open the window. A `size` that is zero or too large becomes one that fits."""
        _start_video()
        size = fitted(size, pygame.display.get_desktop_sizes()[0])  # where it is asked to open
        with _legible_title():
            self.window = pygame.Window(
                TITLE, size, resizable=True, allow_high_dpi=True, hidden=_READER_COMES_FIRST
            )
        self._full_screen = False
        self._text_input: tuple[pygame.Rect | None, bool] | None = None  # the field and the focus
        self.window.minimum_size = SMALLEST
        self.screen_reader: screen_reader.ScreenReader | None = None
        self._has_offered = False
        if _READER_COMES_FIRST:
            self.offer_screen_reader()
            self.window.show()

    def set_icon(self) -> None:
        self.window.set_icon(pygame.image.load_sized_svg(asset_path("icon.svg"), (128, 128)))

    def offer_screen_reader(self) -> bool:
        """Let screen readers find the window. False without the `screen-reader` extra."""
        if not self._has_offered and pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
            with suppress(ImportError):
                self.screen_reader = screen_reader.ScreenReader(self.window)
        self._has_offered = True
        return self.screen_reader is not None

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def pixels_per_point(self) -> float:
        """The pixels to a point: above 1 on a HiDPI screen, where the mouse is in points."""
        return self.surface.width / self.window.size[0]

    def fit_monitor(self, number: int) -> None:
        """Shrink the window if the desktop has put it on a monitor that is too small for it."""
        monitors = pygame.display.get_desktop_sizes()
        if 0 <= number < len(monitors):
            size = fitted(self.window.size, monitors[number])
            if size != self.window.size:
                self.window.size = size

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.window.set_windowed()
        self._full_screen = wanted

    def take_text(self, field: pygame.Rect | None) -> None:
        """Turn text input on for a field, or off, since an input method swallows the letter keys.

        SDL tells only the window that has the keyboard, so it is told again when that changes.
        """
        wanted = field, self.window.focused
        if wanted == self._text_input:
            return
        self._text_input = wanted
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(part / self.pixels_per_point) for part in field])

    def close(self) -> None:
        """Call this before `pygame.quit`, or collecting this window can destroy a later one."""
        self.window.destroy()


def fitted(size: tuple[int, int], monitor: tuple[int, int]) -> tuple[int, int]:
    """The size if it fits the monitor, or else the size of a first window there."""
    fits = 0 < size[0] <= monitor[0] and 0 < size[1] <= monitor[1]
    return size if fits else first_size(monitor)


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The stage's shape, as large as leaves room for the desktop's own bars."""
    scale = _SHARE_OF_DESKTOP * min(desktop[0] / STAGE.width, desktop[1] / STAGE.height)
    return max(SMALLEST, (round(STAGE.width * scale), round(STAGE.height * scale)))


@contextmanager
def _legible_title() -> Iterator[None]:
    """In a UTF-8 locale X11 stores a title in a form that tools like xdotool cannot read."""
    if pygame.display.get_driver() != "x11":  # Windows cannot restore a locale such as Türkiye's
        yield
        return
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, usual)


def _start_video() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    advice = "Start the game from a desktop, or play `blackjack console`."
    try:
        with without_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise CannotOpenWindow(f"no display to open a window on ({error}). {advice}") from None
    driver = pygame.display.get_driver()
    # With no display SDL falls back to a driver that shows nothing, and the game would hang.
    if driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise CannotOpenWindow(f"no display to open a window on. {advice}")
    if driver == "x11":
        # Shared memory is quick everywhere; OpenGL without a GPU takes 20 ms a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(400, 60)
