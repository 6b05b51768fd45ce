"""The table as the player sees it."""

from dataclasses import dataclass

from game.model.cards import Card
from game.model.hands import Hand
from game.model.money import Cents
from game.model.moves import Move
from game.model.round import ROUND_IS_OPEN, Round, bet_refusal
from game.model.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """Holds neither the hole card, before its reveal, nor the order of the shoe."""

    rules: Rules
    bankroll: Cents  # without the stakes on the table
    bet: Cents  # the opening bet of this round or the last one
    hands: tuple[Hand, ...]
    dealer: tuple[Card, ...]  # face-up cards only
    active: int | None
    moves: tuple[Move, ...]  # the legal ones

    @classmethod
    def of(cls, state: Round) -> "View":
        return cls(
            rules=state.rules,
            bankroll=state.bankroll,
            bet=state.bet,
            hands=state.hands,
            dealer=state.dealer if state.active is None else state.dealer[:1],
            active=state.active,
            moves=tuple(move for move in Move if not state.move_refusal(move)),
        )

    @property
    def game_over(self) -> bool:
        return self.active is None and self.bankroll < self.rules.min_bet

    @property
    def between_rounds_refusal(self) -> str | None:
        """Why a new game or other rules must wait, if they must."""
        return None if self.active is None else ROUND_IS_OPEN

    @property
    def highest_bet(self) -> Cents:
        return self.bankroll

    def bet_refusal(self, bet: Cents) -> str | None:
        return bet_refusal(self.rules, self.bankroll, bet)
