"""A sitting at the lobby's tables, without pixels.

A front end makes bets and moves here, shows the events that come back at its own pace, and calls
`shown` with each. Nothing that it is told runs ahead of what it has shown.
"""

from collections.abc import Callable
from typing import TypeVar, cast

from game.analysis.analyst import Analyst
from game.analysis.grader import Grader
from game.deferred import deferred_imports
from game.model import InvalidInput, Move
from game.model.events import Event, Events, RoundSettled
from game.model.rules import Rules
from game.model.spots import Owner
from game.model.view import View
from game.parts import Background, Follower, HostLock
from game.play.betting import Betting
from game.play.companion import Companion, Pause
from game.play.game import Game
from game.play.late_stand import LateStand
from game.play.lobby import Lobby
from game.play.mode import FreePlay, Mode
from game.play.moves import play_move, stand_on_hard_21
from game.play.notices import Notice
from game.play.seats import Seats
from game.play.service import Service
from game.store.own_tables import OwnTable
from game.text.narration import GAME_OVER, NEW_GAME, narrate, narrate_bankroll, narrate_open_round

with deferred_imports():  # the plain table has nobody else at it
    from game.play.rivals import cast as rivals

SomeCompanion = TypeVar("SomeCompanion", bound=Companion)
SomeService = TypeVar("SomeService", bound=Service)


class Session:
    """`say` is given each line of narration. `on_seated` is called when the game is another."""

    def __init__(self, lobby: Lobby, analyst: Analyst) -> None:
        self.lobby = lobby
        self.analyst = analyst
        self.grader = Grader(lobby.store.grades, analyst)
        self.notice = Notice()
        self.say: Callable[[str], None] = lambda line: None
        self.on_seated: Callable[[], None] = lambda: None
        self.services: dict[object, Service] = {}  # by their classes
        self._follow_the_lobby()

    def _follow_the_lobby(self) -> None:
        lobby = self.lobby
        kind = lobby.features.mode_named(lobby.venue.mode)
        self._unshown = 0
        self.late_stand = LateStand()
        self.mode = kind.start(self) if kind else self._free_play()
        self.game.seated = self.mode.participant
        made = (follower.make(self) for follower in lobby.features.of(Follower))
        self.companions = [self.mode, *filter(None, made)]

    def _free_play(self) -> Mode:
        seating = self.lobby.seating
        for seat in seating.computers:
            if self.rival_refusal(seat.owner):
                seating = seating.without(seat.place)
        return FreePlay(self.game, Seats(self.game, seating, self.lobby.keep_seating), self.analyst)

    def rival_refusal(self, owner: Owner) -> str | None:
        """Why the player cannot give this rival a seat."""
        room = rivals.RIVALS[owner].hosts
        if not room:
            return None
        locks = self.lobby.features.of(HostLock)
        return locks[0].refusal(self, room) if locks else "This rival does not play here"

    def companion(self, kind: type[SomeCompanion]) -> SomeCompanion | None:
        """The companion of this class, if the game in play has one."""
        return next((each for each in self.companions if isinstance(each, kind)), None)

    def service(self, kind: Callable[["Session"], SomeService]) -> SomeService:
        """The one service of this class, which is made when it is first asked for."""
        if kind not in self.services:
            self.services[kind] = kind(self)
        return cast(SomeService, self.services[kind])

    def work_in_background(self) -> bool:
        """Do a little on an idle frame. True if that has changed what is on show."""
        self.grader.step()
        for background in self.lobby.features.of(Background):
            background.start(self)
        changes = [service.step() for service in list(self.services.values())]
        return self.mode.work() or any(changes)

    def close(self) -> None:
        """Stop all work in the background."""
        for service in self.services.values():
            service.close()
        self.analyst.close()

    @property
    def game(self) -> Game:
        return self.lobby.game

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def seats(self) -> Seats:
        return self.mode.seats

    @property
    def betting(self) -> Betting:
        return self.seats.betting

    @property
    def is_shown(self) -> bool:
        """Whether all that has happened has been shown."""
        return not self._unshown

    @property
    def is_between_rounds(self) -> bool:
        """Whether the last round has ended, and has been shown to its end."""
        return self.is_shown and not self.view.is_open

    @property
    def awaits_a_computer(self) -> bool:
        """Whether a computer player is still making up its mind."""
        return self.view.is_open and not self.view.spot.seat.is_a_persons

    @property
    def shuffles_next(self) -> bool:
        """Whether the next deal begins with a shuffle, if everyone who is seated plays."""
        return self.view.shuffles_for(len(self.seats.seating.seats))

    @property
    def shows_totals(self) -> bool:
        return not any(each.hides_totals for each in self.companions)

    @property
    def pause(self) -> Pause | None:
        """What must be answered now, before the next bet."""
        if not self.is_between_rounds or self.mode.is_over:
            return None
        return next((each.pause for each in self.companions if each.pause), None)

    @property
    def bet_refusal(self) -> str | None:
        """Why the bet cannot be changed now. It is empty if the table already says why."""
        if self.mode.bet_refusal:
            return self.mode.bet_refusal
        if not self.is_between_rounds:
            return "Finish this round before you place the next bet"
        if self.pause:
            return self.pause.bet_refusal
        return "" if self.mode.is_over else None

    @property
    def seats_refusal(self) -> str | None:
        """Why nobody can sit down or move now."""
        if self.mode.seats_refusal:
            return self.mode.seats_refusal
        if not self.is_between_rounds:
            return "Finish this round first"
        return "Start a new game first" if self.mode.is_over else None

    def take_seat(self) -> None:
        """Take up the lobby's current game as it stands."""
        self._follow_the_lobby()
        self.notice.clear()
        self.say(narrate_bankroll(self.view.bankroll))
        if self.view.is_open:
            self.say(narrate_open_round(self.view, self.game.events))
            self.notice.news = "Your round is just as you left it"
        self.on_seated()

    def sit_at(self, key: str, *, afresh: bool = False) -> None:
        """Go on with the game at a venue, or begin a new one there. Raises IllegalMove."""
        self.seats.keep_bets()
        self.lobby.sit_at(key)
        self._follow_the_lobby()
        if self.game.tally.rounds and (afresh or self.mode.starts_again_on_entry):
            self.game.new_game()
        self.take_seat()

    def sit_at_own_table(self, table: OwnTable, rules: Rules) -> None:
        """Make or change one of the player's tables, and play there."""
        self.lobby.save_own_table(table, rules)
        self.sit_at(table.key)

    def new_game(self) -> None:
        """Begin a new game here. The old one stays in the history."""
        self.game.new_game()
        self.say(NEW_GAME)
        self.take_seat()

    def take_up_saved_game(self) -> bool:
        """Go back to a saved game that was out of reach, if it is time to. True if it was."""
        stand_in = self.game
        if not (self.is_between_rounds and self.lobby.take_up_saved_games()):
            return False
        for service in self.services.values():
            service.read_again()
        self.take_seat()
        self.notice.text = "Saving works again, and this is your saved game."
        if stand_in.tally.rounds:
            self.notice.text += " What you played meanwhile is in History, under All time."
        return True

    def type_bet(self, character: str) -> None:
        """Add a character to the bet, or have the notice say why not."""
        if self.bet_refusal is not None:
            self.notice.text = self.bet_refusal
            return
        try:
            self.seats.slip.type(character)
        except InvalidInput as error:
            self.notice.text = str(error)

    def deal(self, *, sitting_out: bool = False) -> Events:
        """Deal the mode's next round, or only the others' hands of it. Raises IllegalMove."""
        spots, events = self.mode.next_spots(), Events()
        shuffles = self.view.shuffles_for(len(spots))
        notes = (each.note_for_the_deal(shuffles=shuffles) for each in self.companions)
        note = next(filter(None, notes), None)
        if sitting_out:
            spots = tuple(spot for spot in spots if not spot.seat.is_players)
            # The player has been told of the shuffle, though fewer seats might do without it.
            if shuffles and spots and not self.view.shuffles_for(len(spots)):
                events = self.game.shuffle()
        events += self.game.deal(spots, self.mode.next_shoe(), note)
        for companion in self.companions:
            companion.note_deal()
        return self._to_show(events)

    def shuffle(self) -> Events:
        """Go on from a fresh shoe. Raises IllegalMove within a round."""
        return self._to_show(self.game.shuffle())

    def play(self, move: Move) -> Events:
        """Make the move of the person whose turn it is. Raises IllegalMove."""
        reason = self.late_stand.holds_back(move)
        if reason:
            self.notice.text = reason
            return ()
        before = self.view
        for companion in self.companions:
            companion.before_move(move)
        events = play_move(self.game, move)
        self.late_stand.see(move, before, self.view)
        return self._to_show(events)

    def resume(self) -> Events:
        """Make the moves that are still owed: by a game closed in mid-round, or by a slow rival."""
        return self._to_show(self.game.play_computers() + stand_on_hard_21(self.game))

    def _to_show(self, events: Events) -> Events:
        self._unshown += len(events)
        return events

    def shown(self, event: Event) -> None:
        """Take note that the player has now seen this event."""
        self._unshown -= 1
        self.say(narrate(event))
        self.notice.see(event, self.view.rules)
        for companion in self.companions:
            companion.see(event)
        if isinstance(event, RoundSettled):
            self.grader.wake()
            if self.view.game_over and self.mode.is_over:
                self.say(GAME_OVER)
