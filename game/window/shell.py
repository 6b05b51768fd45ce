"""What all screens share: the session, the stack of screens, sound and speech."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

from game.play.lobby import Lobby
from game.play.rooms import Room
from game.play.session import Session
from game.play.settings import Settings
from game.text.speech import in_words
from game.training.analyst import Analyst
from game.window.sound import Sound, Speaker
from game.window.table.card_art import Deck
from game.window.ui.geometry import STAGE
from game.window.ui.screen import Screen


class Route(NamedTuple):
    id: str
    name: str
    maker: str  # the module and class in `screens`, which is imported when it is first opened
    key: str = ""  # opens the screen and closes it again
    icon: str = ""  # with one, the lobby and the menu list it, and a function key opens it
    gives_way: bool = False  # to another screen's function key, as any with an icon does


class _Open(NamedTuple):
    route: Route
    screen: Screen


class Shell:
    def __init__(self, lobby: Lobby, analyst: Analyst, routes: Sequence[Route]) -> None:
        self.lobby = lobby
        self.analyst = analyst
        self.session = Session(lobby, analyst)
        self.routes = {route.id: route for route in routes}
        self.speaker = Speaker()
        self.bounds = STAGE  # the whole window, in stage units
        self.running = True
        self.wants_to_quit = False
        self.needs_warm_up = True
        self.has_listener = False  # a screen reader is following the window
        self.narrate: Callable[[str], None] = lambda line: None
        self._open: list[_Open] = []
        self._to_narrate: list[str] = []
        self._to_announce: list[str] = []
        self._to_play: set[Sound] = set()  # a set: a hurried deal is one sound, not four

    @property
    def settings(self) -> Settings:
        return self.lobby.settings

    @property
    def deck(self) -> Deck:
        return self.deck_in(self.lobby.room)

    def deck_in(self, room: Room) -> Deck:
        return Deck(self.settings.card_back or room.id, self.settings.four_colour)

    @property
    def screens(self) -> list[Screen]:
        return [each.screen for each in self._open]

    @property
    def top(self) -> Screen:
        return self._open[-1].screen

    @property
    def route(self) -> Route:
        """The top screen's route."""
        return self._open[-1].route

    def route_of(self, screen: Screen) -> Route:
        return next(each.route for each in self._open if each.screen is screen)

    def open(self, route_id: str, *arguments: object) -> None:
        """Open a screen over the others. Its class is given the shell and these arguments."""
        route = self.routes[route_id]
        module, _, name = route.maker.partition(":")
        maker = getattr(import_module(f"game.window.screens.{module}"), name)
        screen = maker(self, *arguments)
        self._open.append(_Open(route, screen))

    def close(self) -> None:
        self._open.pop()
        if self._open:
            self.top.uncovered()

    def close_all(self) -> None:
        """Close every screen but the first."""
        del self._open[1:]

    def visible(self) -> list[Screen]:
        """The top screen, after the one it lets show through."""
        if not self.top.see_through:
            return [self.top]
        return [next(s for s in reversed(self.screens) if not s.see_through), self.top]

    def go_to_table(self, key: str) -> None:
        """Sit at a table, unless a round at this one is in the way."""
        if key == self.lobby.game.name:
            self.close_all()
        elif wait := self.lobby.game.view.between_rounds_refusal:
            self.close_all()
            self.session.notice.text = f"{wait}, and then you can change tables"
        else:
            self.session.sit_at(key)

    def take_part(self, key: str, *, afresh: bool = False) -> None:
        """Play a match or a day's deal, unless a round elsewhere is in the way."""
        if self.lobby.game.view.is_open:
            self.go_to_table(key)
        elif refusal := self.lobby.contest_refusal(key):
            self.close_all()
            self.session.notice.text = refusal
        else:
            self.session.take_part(key, afresh=afresh)

    def toggle_mute(self) -> None:
        self.lobby.change_settings(muted=not self.settings.muted)
        self.announce("Sound off" if self.settings.muted else "Sound on")

    def quit(self) -> None:
        """Ask to end the game. The main loop first makes sure that nothing would be lost."""
        self.wants_to_quit = True

    def stop(self) -> None:
        self.running = False

    def advance(self, seconds: float) -> bool:
        changes = [screen.advance(seconds) for screen in self.visible()]
        return any(changes)

    def work_in_background(self, seconds: float, *, idle: bool) -> bool:
        """Do what can wait until a frame has been shown. True if that calls for another."""
        store = self.lobby.store
        notice = store.notice
        store.tick(seconds)
        has_news = idle and self.session.work_in_background()
        return self.analyst.collect() or has_news or notice != store.notice

    def say(self, line: str, *, aloud: bool = True) -> None:
        """Narrate a line with the next frame, so that words never run ahead of the picture."""
        self._to_narrate.append(line)
        if aloud:
            self.announce(in_words(line))

    def announce(self, line: str) -> None:
        """Have a screen reader say a line with the next frame."""
        self._to_announce.append(line)

    def play(self, sound: Sound) -> None:
        if not self.settings.muted:
            self._to_play.add(sound)

    def frame_shown(self) -> list[str]:
        """Play and narrate what belongs to the frame. Returns the lines for a screen reader."""
        while self._to_play:
            self.speaker.play(self._to_play.pop(), self.settings.volume)
        for line in self._to_narrate:
            self.narrate(line)
        lines, self._to_announce, self._to_narrate = self._to_announce, [], []
        return lines
