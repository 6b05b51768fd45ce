"""The main loop: input in, time on, and a frame only when something changed."""

from collections.abc import Iterable, Iterator

import pygame

from game.deferred import deferred_imports
from game.parts import Link
from game.play.settings import Settings
from game.termination import on_termination
from game.window import memory
from game.window.display import Display
from game.window.remembered_size import SETTLING_SECONDS, RememberedSize
from game.window.shell import Shell
from game.window.ui import outline
from game.window.ui.canvas import Canvas
from game.window.ui.drawing import draw
from game.window.ui.elements import Element, Group, walk
from game.window.ui.inputs import (
    READ_OUT_KEY,
    TERMINATED,
    Composing,
    Editing,
    Exposed,
    Input,
    InputReader,
    Key,
    Maximised,
    OnMonitor,
    Pointed,
    Quit,
    Typed,
    is_a_function_key,
)
from game.window.ui.interaction import Interaction
from game.window.ui.page import Page
from game.window.ui.painter import Painter
from game.window.ui.widgets import Pointing, tip_for

with deferred_imports():
    from game.window.screens import unsaved


FRAMES_PER_SECOND = 60
_IDLE_AFTER = 2.5  # seconds without a change
_IDLE_POLLS_PER_SECOND = 30
_PLACED_WITHIN = 1.5  # seconds; a later change of monitor is the player's own doing


class App:
    """`shown` holds the top screen's elements in the last frame, with any tip."""

    def __init__(self, display: Display, shell: Shell, painter: Painter) -> None:
        self.display = display
        self.shell = shell
        self.canvas = Canvas(display.surface)
        self.interaction = Interaction(lambda: self._unchanged or self.page())
        self.shown: list[Element] = []
        self.has_news = False  # from the background, for the next frame
        self._painter = painter
        self._unchanged: Page | None = None  # the last frame's page, until anything happens
        self._input = InputReader()
        self._warm_up: Iterator[object] = iter(())
        self._fitted_to: Settings | None = None
        size = shell.settings.width, shell.settings.height
        self._sizing = RememberedSize(size, is_maximised=shell.settings.maximised)
        if shell.settings.maximised:
            display.window.maximize()

    def run(self) -> None:
        """Run frames until the game is stopped, and poll less often while nothing changes."""
        clock = pygame.Clock()
        seconds = still_for = 0.0
        with on_termination(lambda _: pygame.event.post(pygame.Event(TERMINATED))):
            while self.shell.running:
                still_for = 0 if self.step(pygame.event.get(), seconds) else still_for + seconds
                rate = FRAMES_PER_SECOND if still_for < _IDLE_AFTER else _IDLE_POLLS_PER_SECOND
                seconds = clock.tick(rate) / 1000

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Run one frame, `seconds` after the last. True if it was drawn."""
        changed = self._fit_window() or self.has_news
        changed |= self.shell.advance(seconds)
        self.interaction.now += seconds
        if changed:
            self._unchanged = None
        for event in self._inputs(events):
            self._handle(event)
            changed, self._unchanged = True, None
        self._remember_size(seconds)
        if self.shell.wants_to_quit:
            self._quit()
        if changed:
            self.shell.advance(0)  # at instant speed, this finishes what the input began
            self._show_frame()
        elif not self.canvas.missing:  # what is on show comes first
            if self.shell.needs_warm_up:
                self.shell.needs_warm_up, self._warm_up = False, self._prepare()
            next(self._warm_up, None)
        self.has_news = self._painter.work(self.canvas)
        self.has_news |= self.shell.work_in_background(seconds, idle=not changed)
        return changed

    def page(self) -> Page:
        """The top screen as it is now."""
        return Page(self.shell.top.describe(), self.canvas)

    def _inputs(self, events: Iterable[pygame.Event]) -> list[Input]:
        self._input.takes_text = self.shell.top.takes_text
        read = (self._input.read(e, self.canvas, self.display.pixels_per_point) for e in events)
        inputs = [each for each in read if each is not None]
        reader = self.display.screen_reader
        if reader:
            self.shell.has_listener = reader.is_listening
            if reader.needs_everything:
                inputs.append(Exposed())
            inputs = [*reader.requests(), *inputs]  # they are about the last frame's screen
        # A fast mouse sends many moves a frame, and only the last of a run matters.
        return [
            each
            for each, following in zip(inputs, [*inputs[1:], None], strict=False)
            if not (isinstance(each, Pointed) and isinstance(following, Pointed))
        ]

    def _handle(self, event: Input) -> None:
        shell = self.shell
        match event:
            case Quit(can_wait=True):
                shell.quit()
            case Quit():
                self._remember_size(SETTLING_SECONDS)
                shell.stop()
            case Exposed():
                self.canvas.forget_frame()
            case OnMonitor(number):
                if self.interaction.now < _PLACED_WITHIN:
                    self.display.fit_monitor(number)
            case Maximised(is_maximised):
                self._sizing.hear(is_maximised=is_maximised)
                self.canvas.forget_frame()
            case Typed() | Composing() | Editing():
                shell.top.typed(event)
            case Key(name) if shell.top.takes_text and (len(name) == 1 or name == "Space"):
                pass  # it arrives again as text
            case Key("M"):
                shell.toggle_mute()
            case Key("F11"):
                shell.lobby.change_settings(full_screen=not shell.settings.full_screen)
            case Key(name) if name == READ_OUT_KEY and shell.has_listener:
                shell.announce(shell.top.summary() or outline.all_text(self.page().root))
            case Key(name) if name == shell.top.key:
                shell.close()
            case Key(name) if name in self._function_keys() and not self._is_on_a_control(name):
                shell.close_all()
                shell.top.intercept(event)  # so that the table is at rest behind the screen
                shell.open(self._function_keys()[name].make(shell))
            case _:
                self.interaction.handle(event, shell.top)

    def _function_keys(self) -> dict[str, Link]:
        """The screens that a function key opens now: from the table, or from another of them."""
        if not all(screen.gives_way for screen in self.shell.screens):
            return {}
        return {link.key: link for link in self.shell.links if is_a_function_key(link.key)}

    def _is_on_a_control(self, key: str) -> bool:
        return any(control.key == key for control in self.page().controls)

    def _quit(self) -> None:
        shell, store = self.shell, self.shell.lobby.store
        shell.wants_to_quit = False
        self._remember_size(SETTLING_SECONDS)
        loss = store.what_closing_would_lose()
        if loss and not isinstance(shell.top, unsaved.Unsaved):
            shell.open(unsaved.Unsaved(shell, loss))
        else:
            shell.stop()

    def _fit_window(self) -> bool:
        """Follow the window's size and the settings. True if either changed."""
        self.display.set_full_screen(self.shell.settings.full_screen)
        settings = self.shell.settings
        surface = self.canvas.surface = self.display.surface
        if surface.size != self.canvas.size:
            self.canvas.release()
            self.canvas = Canvas(surface)
        elif settings is self._fitted_to:
            return False
        self._fitted_to = settings
        self.shell.bounds = self.canvas.bounds
        self.shell.needs_warm_up = True
        return True

    def _remember_size(self, seconds: float) -> None:
        settings, sizing = self.shell.settings, self._sizing
        if settings.full_screen:
            sizing.wait()
            return
        sizing.see(self.display.window.size, pygame.display.get_desktop_sizes(), seconds)
        (width, height), maximised = sizing.ordinary, sizing.is_maximised
        if (width, height, maximised) != (settings.width, settings.height, settings.maximised):
            self.shell.lobby.change_settings(width=width, height=height, maximised=maximised)
            if self._fitted_to is settings:
                self._fitted_to = self.shell.settings  # nothing to draw again

    def _prepare(self) -> Iterator[object]:
        """Do what need not delay a frame, one piece for each idle one."""
        memory.return_freed_memory()  # this follows each change of size or room
        self.display.set_icon()
        yield self.display.offer_screen_reader()
        yield self.shell.speaker.open()
        yield from self.shell.screens[0].warm_up(self.canvas)

    def _show_frame(self) -> None:
        canvas, interaction, page = self.canvas, self.interaction, self.page()
        self._unchanged = page
        interaction.notice(self.shell.top, page)
        explained = page.control(interaction.explained)
        self.shown = page.elements
        tip = tip_for(explained, canvas) if explained and not page.says(explained.refusal) else None
        if tip and page.has_room_for(tip):
            groups = (e for e in page.elements if isinstance(e, Group) and e.gives_way_to_tips)
            hidden = {id(part) for group in groups for part in walk(group)}
            self.shown = [*(e for e in page.elements if id(e) not in hidden), *walk(tip)]
        for screen in self.shell.visible()[:-1]:
            draw(canvas, Page(screen.describe(), canvas).elements, Pointing())
        draw(canvas, self.shown, interaction.pointing(page))
        canvas.finish_frame()
        self.display.window.flip()
        field = next((c for c in page.controls if c.typed is not None), None)
        self.display.take_text(field and canvas.to_rect(field.box))
        lines = self.shell.frame_shown()
        reader = self.display.screen_reader
        if reader and reader.is_listening:
            reader.show(self.shell.top, page, interaction.focus, lines, canvas)
