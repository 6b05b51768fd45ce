"""What all screens share: the session, the stack of screens, sound and speech."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from game.analysis.analyst import Analyst
from game.parts import Link
from game.play.lobby import Lobby
from game.play.rooms import Room
from game.play.session import Session
from game.play.settings import Settings
from game.text.speech import in_words
from game.window.sound import Sound, Speaker
from game.window.table.card_art import Deck
from game.window.ui.geometry import STAGE
from game.window.ui.screen import Screen

Arguments = ParamSpec("Arguments")


class Shell:
    """`links` are the screens that the menu, Learn and the function keys open."""

    def __init__(self, lobby: Lobby, analyst: Analyst, links: Sequence[Link]) -> None:
        self.lobby = lobby
        self.features = lobby.features
        self.analyst = analyst
        self.session = Session(lobby, analyst)
        self.links = links
        self.screens: list[Screen] = []  # those that are open, the top one last
        self.speaker = Speaker()
        self.bounds = STAGE  # the whole window, in stage units
        self.running = True
        self.wants_to_quit = False
        self.needs_warm_up = True
        self.has_listener = False  # a screen reader is following the window
        self.narrate: Callable[[str], None] = lambda line: None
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
        """How the cards look in a room, unless the player has chosen a back."""
        return Deck(self.settings.card_back or room.id, self.settings.four_colour)

    def with_its_felt(self, room: Room) -> Room:
        """A room with the felt that the player has chosen, or else with its own."""
        return room if self.lobby.venue.keeps_its_felt else room.with_felt_of(self.settings.felt)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        """Open a screen over the others."""
        self.screens.append(screen)

    def opener(
        self,
        make: Callable[Concatenate["Shell", Arguments], Screen],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Callable[[], None]:
        """An action that makes a screen from the shell and these arguments, and opens it."""
        return lambda: self.open(make(self, *arguments, **options))

    def close(self) -> None:
        """Close the top screen."""
        self.screens.pop()
        if self.screens:
            self.top.uncovered()

    def close_all(self) -> None:
        """Close every screen but the first."""
        del self.screens[1:]

    def open_over_the_table(self, screen: Screen) -> None:
        """Close every screen but the first, and open this one."""
        self.close_all()
        self.open(screen)

    def visible(self) -> list[Screen]:
        """The top screen, after the one it lets show through."""
        if not self.top.see_through:
            return [self.top]
        return [next(s for s in reversed(self.screens) if not s.see_through), self.top]

    def go_to(self, key: str, *, afresh: bool = False) -> None:
        """Play at a venue, or have the table say what is in the way."""
        session, wait = self.session, self.session.view.between_rounds_refusal
        is_here, refusal = key == session.game.name, self.lobby.entry_refusal(key)
        if wait:
            self.close_all()
            if not is_here:
                session.notice.text = f"{wait}, and then you can change tables"
        elif refusal:
            self.close_all()
            session.notice.text = refusal
        elif is_here and not (afresh or session.mode.starts_again_on_entry):
            self.close_all()
        else:
            session.sit_at(key, afresh=afresh)

    def toggle_mute(self) -> None:
        self.lobby.change_settings(muted=not self.settings.muted)
        self.announce("Sound off" if self.settings.muted else "Sound on")

    def quit(self) -> None:
        """Ask to end the game. The main loop first makes sure that nothing would be lost."""
        self.wants_to_quit = True

    def stop(self) -> None:
        """End the game after this frame, with no question asked."""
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
        """Play a sound with the next frame."""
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
