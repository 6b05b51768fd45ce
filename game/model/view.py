"""The table as the player sees it."""

from collections.abc import Mapping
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
    refusals: Mapping[Move, str]  # why each illegal move is illegal
    seen: tuple[Card, ...]  # every card shown since the shuffle
    discards: int  # cards dealt from this shoe before this round or the last one
    shuffle_due: bool  # the next deal begins with a shuffle

    @classmethod
    def of(cls, state: Round) -> "View":
        over = state.active is None
        seen = list(state.shoe.cards[: state.shoe.position])
        for hidden in () if over else state.dealer[1:]:
            seen.remove(hidden)
        return cls(
            rules=state.rules,
            bankroll=state.bankroll,
            bet=state.bet,
            hands=state.hands,
            dealer=state.dealer if over else state.dealer[:1],
            active=state.active,
            refusals={move: why for move in Move if (why := state.move_refusal(move))},
            seen=tuple(sorted(seen)),  # sorted, or the gap would give the hole card away
            discards=state.shoe.round_start,
            shuffle_due=over and state.shoe.needs_shuffle(state.rules),
        )

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal ones."""
        return tuple(move for move in Move if move not in self.refusals)

    @property
    def game_over(self) -> bool:
        return self.active is None and self.bankroll < self.rules.min_bet

    @property
    def between_rounds_refusal(self) -> str | None:
        """Why a new game or other rules must wait, if they must."""
        return None if self.active is None else ROUND_IS_OPEN

    @property
    def highest_bet(self) -> Cents:
        return min(self.bankroll, self.rules.max_bet or self.bankroll)

    def bet_refusal(self, bet: Cents) -> str | None:
        return bet_refusal(self.rules, self.bankroll, bet)
