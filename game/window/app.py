"""The main loop: input in, time on, and a frame only when something changed."""

from collections.abc import Iterable, Iterator

import pygame

from game.play.settings import Settings
from game.window.display import Display
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control
from game.window.ui.inputs import Exposed, Input, InputReader, Key, Quit
from game.window.ui.interaction import Interaction
from game.window.ui.screen import Shell
from game.window.ui.widgets import draw_controls, draw_tip, tip_for

FRAMES_PER_SECOND = 60
_DOZES_AFTER = 2.5  # seconds without a change
_POLLS_WHILE_DOZING = 30
_SIZE_SETTLES = 0.3  # seconds; a desktop reports a new size before it says why


class App:
    def __init__(self, display: Display, shell: Shell) -> None:
        self.display = display
        self.shell = shell
        self.canvas = Canvas(display.surface)
        self.interaction = Interaction()
        self._reader = InputReader()
        self._warm_up: Iterator[object] = iter(())
        self._fitted_to: Settings | None = None
        self._size, self._size_age = display.window.size, 0.0
        if shell.settings.maximised:
            display.window.maximize()

    def run(self) -> None:
        clock = pygame.Clock()
        seconds = still_for = 0.0
        while self.shell.running:
            still_for = 0 if self.step(pygame.event.get(), seconds) else still_for + seconds
            rate = FRAMES_PER_SECOND if still_for < _DOZES_AFTER else _POLLS_WHILE_DOZING
            seconds = clock.tick(rate) / 1000

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Run one frame, `seconds` after the last. True if it was drawn."""
        changed = self._fit_window()
        changed |= self.shell.advance(seconds)
        self.interaction.now += seconds
        for event in events:
            if happening := self._reader.read(event, self.canvas, self.display.pixels_per_point):
                changed = True
                self._handle(happening)
        self._remember_size(seconds)
        if changed:
            self.shell.advance(0)  # at instant speed, this finishes what the input began
            self._draw()
        else:
            if self.shell.needs_warm_up:
                self.shell.needs_warm_up, self._warm_up = False, self._prepare()
            next(self._warm_up, None)
            self.shell.grader.step()
        return changed

    def controls(self) -> list[Control]:
        return self.shell.top.controls()

    def _handle(self, happening: Input) -> None:
        shell = self.shell
        match happening:
            case Quit():
                self._remember_size(_SIZE_SETTLES)
                shell.quit()
            case Exposed():
                pass
            case Key("M"):
                shell.toggle_mute()
            case Key("F11"):
                shell.change(full_screen=not shell.settings.full_screen)
            case Key(name) if name == shell.top.shortcut:
                shell.close()
            case Key("F1" | "F2" | "F3" | "F4" | "F5") if (
                shell.top.shortcut and len(shell.screens) == 2
            ):
                shell.close()  # straight from one of the table's screens to another
                self.interaction.handle(happening, shell.top)
            case _:
                self.interaction.handle(happening, shell.top)

    def _fit_window(self) -> bool:
        """Follow the window's size and the settings. True if either changed."""
        self.display.set_full_screen(self.shell.settings.full_screen)
        settings = self.shell.settings
        surface = self.canvas.surface = self.display.surface
        if surface.size != self.canvas.size:
            self.canvas = Canvas(surface)
        elif settings is self._fitted_to:
            return False
        self._fitted_to = settings
        self.shell.bounds = self.canvas.bounds
        self.shell.needs_warm_up = True
        return True

    def _remember_size(self, seconds: float) -> None:
        settings, size = self.shell.settings, self.display.window.size
        self._size_age = seconds + (self._size_age if size == self._size else 0)
        self._size = size
        if settings.full_screen:
            self._size_age = 0
        elif self._size_age >= _SIZE_SETTLES:
            maximised = self._reader.maximised
            width, height = (settings.width, settings.height) if maximised else size
            if (width, height, maximised) != (settings.width, settings.height, settings.maximised):
                self.shell.change(width=width, height=height, maximised=maximised)
                if self._fitted_to is settings:
                    self._fitted_to = self.shell.settings  # nothing to draw again

    def _prepare(self) -> Iterator[object]:
        yield self.shell.speaker.open()
        yield from self.shell.screens[0].warm_up(self.canvas)

    def _draw(self) -> None:
        *below, top = self.shell.visible()
        for screen in below:
            screen.draw(self.canvas)
            draw_controls(self.canvas, screen.controls(), Interaction())
        controls = self.controls()
        self.interaction.notice(top, controls)
        curious = self.interaction.curious_about(controls)
        self.shell.tip_showing = bool(curious and tip_for(curious))
        top.draw(self.canvas)
        draw_controls(self.canvas, controls, self.interaction)
        if curious and self.shell.tip_showing:
            draw_tip(self.canvas, curious)
        self.display.window.flip()
        self.shell.frame_shown()
