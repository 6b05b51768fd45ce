"""A table's rules, as data."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from game.model.hands import Total
from game.model.money import DOLLAR, Cents

CHARLIE_CARDS = 5
DEALER_STANDS_ON = 17


class Charlie(StrEnum):
    """Who wins at once with five cards."""

    NO = "no"
    PLAYER = "player"
    BOTH = "both"


@dataclass(frozen=True, slots=True)
class Rules:
    decks: int = 1
    penetration: int = 0  # percent of the shoe dealt before a shuffle
    blackjack: Fraction = Fraction(3, 2)
    charlie: Charlie = Charlie.BOTH
    min_bet: Cents = 5 * DOLLAR
    bankroll: Cents = 500 * DOLLAR

    def player_has_charlie(self, card_count: int, total: Total) -> bool:
        return card_count >= CHARLIE_CARDS and self.charlie is not Charlie.NO and not total.bust

    def dealer_has_charlie(self, card_count: int, total: Total) -> bool:
        return card_count >= CHARLIE_CARDS and self.charlie is Charlie.BOTH and not total.bust

    def dealer_hits(self, card_count: int, total: Total) -> bool:
        return total.points < DEALER_STANDS_ON and not self.dealer_has_charlie(card_count, total)


HOUSE = Rules()
