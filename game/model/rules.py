"""A table's rules, as data."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.model.errors import InvalidInput
from game.model.hands import BEST_TOTAL, Total
from game.model.money import DOLLAR, Cents, short_dollars
from game.model.moves import Move

CHARLIE_CARDS = 5
DEALER_STANDS_ON = 17
INSURANCE_PAYS = 2


class Payout(NamedTuple):
    won: int
    staked: int


THREE_TO_TWO = Payout(3, 2)


class Charlie(StrEnum):
    """Who wins at once with five cards."""

    NO = "no"
    PLAYER = "player"
    BOTH = "both"


class Double(StrEnum):
    """Which two-card hands may double."""

    NO = "no"
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"

    def allows(self, total: Total) -> bool:
        if self in (Double.NO, Double.ANY):
            return self is Double.ANY
        return not total.soft and (9 if self is Double.NINE_TO_ELEVEN else 10) <= total.points <= 11


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the house table's."""

    decks: int = 1
    penetration: int = 0  # percent of the shoe dealt before a shuffle
    hits_soft_17: bool = False
    blackjack: Payout = THREE_TO_TWO
    hole_card: bool = True
    double: Double = Double.NO
    double_after_split: bool = False
    max_hands: int = 1
    resplit_aces: bool = False
    surrender: bool = False
    insurance: bool = False
    charlie: Charlie = Charlie.BOTH
    min_bet: Cents = 5 * DOLLAR
    max_bet: Cents | None = None
    bankroll: Cents = 500 * DOLLAR

    def __post_init__(self) -> None:
        if not self.hole_card and (self.surrender or self.charlie is not Charlie.NO):
            raise InvalidInput(
                "hole-card=none cannot be combined with surrender or Charlie; "
                "expected surrender=no and charlie=no, or hole-card=peek"
            )
        if self.max_bet is not None and self.max_bet < self.min_bet:
            raise InvalidInput(
                "max-bet is below min-bet; "
                f"expected a max-bet of at least {short_dollars(self.min_bet)}, or no"
            )

    @property
    def moves(self) -> tuple[Move, ...]:
        """The ways this table lets a hand be played."""
        return tuple(filter(self.offers, Move))

    def offers(self, move: Move) -> bool:
        match move:
            case Move.HIT | Move.STAND:
                return True
            case Move.DOUBLE:
                return self.double is not Double.NO
            case Move.SPLIT:
                return self.max_hands > 1
            case _:
                return move is Move.SURRENDER and self.surrender

    def player_has_charlie(self, card_count: int, total: Total) -> bool:
        return card_count >= CHARLIE_CARDS and self.charlie is not Charlie.NO and not total.bust

    def dealer_has_charlie(self, card_count: int, total: Total) -> bool:
        return card_count >= CHARLIE_CARDS and self.charlie is Charlie.BOTH and not total.bust

    def hand_ends(self, card_count: int, total: Total) -> bool:
        """Whether the player's hand is over without a stand."""
        if self.charlie is Charlie.NO:
            return total.points >= BEST_TOTAL
        return total.bust or self.player_has_charlie(card_count, total)

    def dealer_hits(self, card_count: int, total: Total) -> bool:
        stands_on = DEALER_STANDS_ON + (self.hits_soft_17 and total.soft)
        return total.points < stands_on and not self.dealer_has_charlie(card_count, total)


HOUSE = Rules()
