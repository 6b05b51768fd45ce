"""Plays the window with real input events and a stepped clock: for tests, pictures and timing."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import pygame

from game.analysis.analyst import Analyst, Question
from game.features.counting.simulation import Job, Simulation, Simulations
from game.model import Move
from game.model.money import DOLLAR
from game.play.game import Game
from game.play.lobby import Lobby
from game.window import memory
from game.window.app import App
from game.window.display import Display
from game.window.launch import first_screen
from game.window.screens.core_links import all_links
from game.window.shell import Shell
from game.window.ui.canvas import Canvas
from game.window.ui.elements import Control
from game.window.ui.geometry import Point
from game.window.ui.image_cache import ImageCache
from game.window.ui.painter import Painter

FRAME = 1 / 60
_KEY_NAMES = {"Enter": "return", "Esc": "escape", "PageUp": "page up", "PageDown": "page down"}


@lru_cache(maxsize=1000)
def _answer(question: Question) -> Any:
    return question.function(*question.arguments)


@lru_cache(maxsize=8)
def _simulated(job: Job) -> Simulation:
    simulation = Simulation(job, None)
    simulation.wait()
    return simulation


class SteppedAnalyst(Analyst):
    """Answers in this process, and only when told to."""

    def __init__(self) -> None:
        super().__init__()
        self._has_news = False

    @property
    def asked(self) -> list[Question]:
        return list(self._waiting)

    def answer(self, questions: list[Question] | None = None) -> bool:
        """Answer these questions, or else all. False if there were none."""
        questions = self.asked if questions is None else questions
        for question in questions:
            del self._waiting[question]
            self._file(question, _answer(question))
            self._has_news = True
        return bool(questions)

    def collect(self) -> bool:
        had_news, self._has_news = self._has_news, False
        return had_news


class ShortSimulations(Simulations):
    """Plays fewer rounds, and waits for them."""

    rounds = 4_000_000

    def start(self, job: Job) -> Simulation:
        return _simulated(job._replace(rounds=self.rounds))


class SteppedPainter(Painter):
    """Makes every picture that a frame lacked before the next one, on this thread."""

    _made = ImageCache(30_000_000)  # for all windows, since each test opens one

    def work(self, canvas: Canvas) -> bool:
        missing = dict(canvas.missing)
        for key, make in missing.items():
            canvas.receive(key, self._made.get((key, canvas.size), make))
        return bool(missing)


class Puppet:
    def __init__(
        self,
        lobby: Lobby,
        size: tuple[int, int],
        analyst: Analyst | None = None,
        scenario: Path | None = None,
        painter: Painter | None = None,
    ) -> None:
        """The window opens on the table, or on a `scenario` file."""
        memory.collect_garbage_less_often()
        self.lobby = lobby
        self.shell = Shell(lobby, analyst or SteppedAnalyst(), all_links(lobby.features))
        if isinstance(self.shell.analyst, SteppedAnalyst):
            self.shell.session.services[Simulations] = ShortSimulations(self.shell.session)
        self.narration: list[str] = []
        self.shell.narrate = self.narration.append
        self.app = App(Display(size), self.shell, painter or SteppedPainter())
        self.app.display.window.size = size  # even if the invisible desktop is smaller
        self.shell.open(first_screen(self.shell, scenario))
        pygame.event.clear()
        self.step(0.5)
        self.step()  # with the finished room

    @property
    def table(self) -> Game:
        return self.lobby.game

    @property
    def screen(self) -> str:
        """The name of the top screen's class."""
        return type(self.shell.top).__name__

    @property
    def controls(self) -> list[Control]:
        return self.app.page().controls

    def control(self, name: str) -> Control:
        """The control with this id, or else the one that a person would call by this name."""
        controls = self.controls
        found = {c.name: c for c in controls} | {c.id: c for c in controls}
        if name not in found:
            raise LookupError(f"no control {name!r} among {list(found)}")
        return found[name]

    def step(self, seconds: float = FRAME) -> bool:
        return self.app.step(pygame.event.get(), seconds)

    def settle(self) -> None:
        """Wait until nothing moves."""
        for _ in range(60):
            if not (self.step(0.5) or self.app.has_news):
                return
        raise TimeoutError("the window never comes to rest")

    def think(self) -> None:
        """Wait until every value that the window wants has been worked out."""
        analyst = self.shell.analyst
        assert isinstance(analyst, SteppedAnalyst)
        while True:
            self.settle()
            self.settle()  # the grader stores one batch and asks for the next on idle frames
            if not analyst.answer():
                return

    def frames(self, seconds: float = FRAME) -> Iterator[None]:
        """Step frame by frame while anything moves."""
        while self.step(seconds):
            yield

    def post_key(self, name: str, kind: int = pygame.KEYDOWN, mod: int = 0) -> None:
        code = pygame.key.key_code(_KEY_NAMES.get(name, name.lower()))
        text = name.lower() if len(name) == 1 else ""
        pygame.event.post(pygame.Event(kind, key=code, mod=mod, unicode=text))

    def tap(self, *names: str, mod: int = 0) -> None:
        """Press keys a frame apart, without waiting for what they start."""
        for name in names:
            self.post_key(name, mod=mod)
            self.post_key(name, pygame.KEYUP)
            self.step()

    def press(self, *names: str) -> None:
        for name in names:
            self.tap(name)
            self.settle()

    def post_mouse(self, kind: int, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        x, y = self.app.canvas.to_pixel(at)
        scale = self.app.display.pixels_per_point
        position = round(x / scale), round(y / scale)
        pygame.event.post(pygame.Event(kind, pos=position, button=button))

    def point(self, name: str) -> None:
        self.post_mouse(pygame.MOUSEMOTION, self.control(name).box.centre)
        self.step()

    def click_at(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post_mouse(kind, at, button)
        self.step()

    def click(self, *names: str) -> None:
        for name in names:
            self.click_at(self.control(name).box.centre)
            self.settle()

    def type(self, text: str) -> None:
        """Type into a text field, where each letter comes both as a key and as text."""
        for letter in text:
            if letter.isascii() and letter.isalnum():
                self.post_key(letter)
                self.post_key(letter, pygame.KEYUP)
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            self.step()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.display.window.size = size
        self.step()

    def dealerlike_keys(self) -> tuple[str, ...]:
        """The next keys of someone who bets $5 or the minimum, hits to 17 and never gives up."""
        view = self.table.view
        if view.game_over:
            return "Esc", "N", "Y"
        if view.active is None:
            return *str(max(view.rules.min_bet // DOLLAR, 5)), "Enter"
        if Move.DECLINE in view.moves:
            return ("N",)
        return ("H" if view.hands[view.active].total.points < 17 else "S",)
