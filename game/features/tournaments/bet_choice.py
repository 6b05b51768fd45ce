"""The bet that a person is putting together on their turn."""

from game.features.tournaments.round_of_bets import RoundOfBets
from game.features.tournaments.tournament import Bet
from game.model.money import Cents
from game.model.spots import Circle
from game.play.bet_slip import BetSlip
from game.play.rivals.turn import STEP


class BetChoice:
    """Alone, it starts at the last bet. Among friends it starts empty, against a late key."""

    def __init__(self, betting: RoundOfBets) -> None:
        self.turn = turn = betting.turn
        self.is_secret = self._is_on_show = False
        self._betting = betting
        self._is_among_friends = bool(turn.me.seat.name)
        self._slip = BetSlip(Circle())
        if not self._is_among_friends:
            self.choose(turn.me.last_bet)

    @property
    def limits(self) -> tuple[Cents, Cents]:
        return self.turn.rules.min_bet, self.turn.most_for(self.turn.me)

    @property
    def amount(self) -> Cents:
        return self._slip.pile.amount

    @property
    def is_hidden(self) -> bool:
        """Whether the amount must be kept off the screen."""
        return self.is_secret and self._is_among_friends and not self._is_on_show

    @property
    def text(self) -> str:
        """The amount as it may be shown. A hidden one does not tell even its length."""
        if self.is_hidden:
            return "•••" if self.amount else ""
        return self._slip.pile.text if self.amount else ""

    @property
    def bet(self) -> Bet:
        return Bet(self.amount, self.is_secret)

    @property
    def refusal(self) -> str | None:
        """Why the bet cannot be made as it stands."""
        if not self.amount:
            return (
                "Type your bet first"
                if self.is_hidden
                else "Choose a bet first: type it, or click the bar"
            )
        return self._betting.refusal(self.bet)

    def choose(self, amount: Cents) -> None:
        """Take the legal bet that is nearest to an amount."""
        self._slip.place({Circle(): self.turn.within_limits(amount)})

    def choose_about(self, amount: Cents) -> None:
        """Take the nearest round bet, or a limit."""
        self.choose(amount if amount >= self.limits[1] else round(amount / STEP) * STEP)

    def nudge(self, step: Cents) -> None:
        self.choose(self.amount + step)

    def type(self, character: str) -> None:
        """The first character starts a new amount. Raises InvalidInput if it cannot fit."""
        self._slip.type(character)

    def undo(self) -> None:
        self._slip.undo()

    def clear(self) -> None:
        self._slip = BetSlip(Circle())

    def show(self) -> None:
        """Let a secret bet be seen while it is chosen."""
        self._is_on_show = True

    def toggle_secrecy(self) -> None:
        """Among friends the amount is cleared, since it has been seen or would be."""
        self.is_secret, self._is_on_show = not self.is_secret, False
        if self._is_among_friends:
            self.clear()
