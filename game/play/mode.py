"""How a game is played: who sits where, what is bet, which shoe comes next, and when it ends."""

from typing import NamedTuple

from game.analysis.analyst import Analyst
from game.deferred import deferred_imports
from game.model.money import dollars, short_dollars
from game.model.shoe import Shoe
from game.model.spots import Seat, Spots, in_order
from game.play.companion import Companion
from game.play.game import Game
from game.play.participants import Participant, usual_participant
from game.play.seats import Seats

with deferred_imports():  # the plain game has no computer players
    from game.play import computers


class Aid(NamedTuple):
    """The help that a mode allows. By default, all of it is free."""

    hint_price: str = ""  # a sentence, if a hint costs something and so is for one move
    hint_refusal: str | None = None
    chart_refusal: str | None = None  # while a hand is in play
    is_silent: bool = False  # the coach says nothing after a move either

    @property
    def is_free(self) -> bool:
        return not (self.hint_price or self.hint_refusal)


class Mode(Companion):
    """The session and the table ask a mode these questions, and never which mode it is."""

    bet_refusal: str | None = None  # why the bets cannot be changed
    seats_refusal: str | None = None

    def __init__(self, game: Game, seats: Seats, analyst: Analyst) -> None:
        self.game = game
        self.seats = seats
        self._analyst = analyst
        self.prepare_computers()

    @property
    def aid(self) -> Aid:
        """The help that is allowed now."""
        return Aid()

    def participant(self, seat: Seat) -> Participant:
        """Who makes the moves at this seat."""
        return usual_participant(seat, self._analyst)

    def prepare_computers(self) -> None:
        """Send for the table's chart, so that it is there when a computer player needs it."""
        if self.seats.seating.computers:
            computers.chart_for(self._analyst, self.game.view.rules)

    def next_spots(self) -> Spots:
        """Every seat's wagers on the next round, in the order that they are dealt to."""
        raise NotImplementedError

    def next_shoe(self) -> Shoe | None:
        """The shoe to deal the next round from, or None to deal on as usual."""
        return None

    def work(self) -> bool:
        """Do a little, without waiting. True if that has changed what is on show."""
        return False

    def hint_between_rounds(self) -> str | None:
        """What the hint line says in place of its advice on betting."""
        return None

    @property
    def is_over(self) -> bool:
        """Whether no more rounds can be dealt in this game."""
        return self.game.view.game_over

    @property
    def starts_again_on_entry(self) -> bool:
        """Whether coming here now begins a new game."""
        return False

    @property
    def restart_refusal(self) -> str | None:
        """Why a new game cannot be begun, although no round is open."""
        return None

    @property
    def restart_warning(self) -> str:
        """What beginning a new game would do."""
        raise NotImplementedError


class FreePlay(Mode):
    """Play at a table for as long as the bankroll lasts, with any bets and seats."""

    def next_spots(self) -> Spots:
        betting = self.seats.betting
        spots = betting.spots(betting.deal.bets)
        if betting.seating.computers:
            spots += tuple(computers.bets(self.game.view, betting.seating))
        return in_order(spots)

    def note_deal(self) -> None:
        self.seats.start_round()

    @property
    def restart_warning(self) -> str:
        view = self.game.view
        return (
            f"This game ends at {dollars(view.bankroll)}, "
            f"and the next starts with {short_dollars(view.rules.bankroll)}. Your history is kept."
        )
