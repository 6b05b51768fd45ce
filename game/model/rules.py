"""A table's rules, as data."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from game.model.cards import ACE, Card
from game.model.errors import RuleConflict
from game.model.hands import BEST_TOTAL, Total, may_be_natural
from game.model.money import Cents, Payout, short_dollars
from game.model.moves import Move
from game.model.variants import Variant

CHARLIE_CARDS = 5
DEALER_STANDS_ON = 17
INSURANCE_PAYS = 2


class Charlie(StrEnum):
    """Who wins at once with five cards."""

    NO = "no"
    PLAYER = "player"
    BOTH = "both"


class Double(StrEnum):
    """Which totals may double."""

    NO = "no"
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"

    def allows(self, total: Total) -> bool:
        if self in (Double.NO, Double.ANY):
            return self is Double.ANY
        lowest = 9 if self is Double.NINE_TO_ELEVEN else 10
        return not total.soft and lowest <= total.points <= 11


class HoleCard(StrEnum):
    PEEK = "peek"
    NONE = "none"  # a natural that comes last takes every stake
    OBO = "obo"  # it takes the original bets only


class Surrender(StrEnum):
    NO = "no"
    LATE = "yes"
    EARLY = "early"  # it saves half the bet even from a dealer's natural
    EARLY_TEN = "early-10"  # the same, but never against an ace

    @property
    def is_early(self) -> bool:
        return self in (Surrender.EARLY, Surrender.EARLY_TEN)

    def allows(self, up: int) -> bool:
        """Say whether a hand may surrender against an up card of this value."""
        return self is not Surrender.NO and not (self is Surrender.EARLY_TEN and up == ACE)


@dataclass(frozen=True)
class Rules:
    """Every rule of one table. `rule_book` gives each one's key, values and default."""

    decks: int
    penetration: int  # percent of the shoe dealt before a shuffle
    hits_soft_17: bool
    blackjack: Payout
    hole_card: HoleCard
    double: Double
    double_after_split: bool
    max_hands: int
    resplit_aces: bool
    surrender: Surrender
    insurance: bool
    charlie: Charlie
    min_bet: Cents
    max_bet: Cents | None
    bankroll: Cents
    hit_split_aces: bool
    side_bets: bool
    game: Variant

    def __post_init__(self) -> None:
        if not self.game.is_classic:
            self._refuse_what_the_game_lacks()
        if not self.peeks and (self.surrender is Surrender.LATE or self.has_charlie):
            raise RuleConflict(
                f"hole-card={self.hole_card} cannot be combined with surrender=yes or Charlie; "
                "expected surrender=no, early or early-10 and charlie=no, or hole-card=peek",
                "Late surrender and Charlie need the hole card set to Peek",
            )
        if self.max_bet is not None and self.max_bet < self.min_bet:
            raise RuleConflict(
                "max-bet is below min-bet; "
                f"expected a max-bet of at least {short_dollars(self.min_bet)}, or no",
                "The minimum bet cannot be above the maximum",
            )

    def _refuse_what_the_game_lacks(self) -> None:
        shows_both = self.game.shows_both
        clashes = {
            ("insurance", "insurance=no"): shows_both and self.insurance,
            ("surrender", "surrender=no"): shows_both and self.surrender is not Surrender.NO,
            ("early surrender", "surrender=no or yes"): self.surrender.is_early and not shows_both,
            ("Charlie", "charlie=no"): self.has_charlie,
            ("a missing hole card", "hole-card=peek"): not self.peeks,
        }
        found = [clash for clash in clashes if clashes[clash]]
        if found:
            rules, expected = zip(*found, strict=True)
            raise RuleConflict(
                f"game={self.game.key} cannot be combined with {' or '.join(rules)}; "
                f"expected {' and '.join(expected)}",
                f"{self.game.name} cannot be played with {' or '.join(rules)}",
            )

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card of the shoe, unshuffled."""
        return self.game.deck * self.decks

    @property
    def has_continuous_shuffler(self) -> bool:
        """Whether a shoe is shuffled for every round. A single deck is shuffled by hand."""
        return self.decks > 1 and not self.penetration

    @cached_property
    def cards_shown(self) -> int:
        """How many of the dealer's cards are face up while the player decides."""
        return 2 if self.game.shows_both else 1

    @cached_property
    def peeks(self) -> bool:
        """Whether the dealer's second card comes at once, so that a natural ends the round."""
        return self.hole_card is HoleCard.PEEK

    @cached_property
    def has_charlie(self) -> bool:
        """Whether five cards win at once for the player."""
        return self.charlie is not Charlie.NO

    @cached_property
    def has_rescue(self) -> bool:
        """Whether a hand can be doubled, and then still be given up."""
        return self.game.has_rescue and self.double is not Double.NO

    @property
    def has_free_splits(self) -> bool:
        """Whether a hand can come to have only a token on it."""
        return bool(self.game.free_splits) and self.offers(Move.SPLIT)

    @cached_property
    def surrenders_before_peek(self) -> bool:
        return self.surrender.is_early and self.peeks

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The ways this table lets a hand be played."""
        is_offered = {
            Move.HIT: True,
            Move.STAND: True,
            Move.DOUBLE: self.double is not Double.NO,
            Move.SPLIT: self.max_hands > 1,
            Move.SURRENDER: self.surrender is not Surrender.NO or self.has_rescue,
        }
        return tuple(move for move in is_offered if is_offered[move])

    def offers(self, move: Move) -> bool:
        return move in self.moves

    def asks_about_surrender(self, up: int) -> bool:
        """Say whether surrender against this card is a question that comes before the peek."""
        return self.surrenders_before_peek and may_be_natural(up) and self.surrender.allows(up)

    def player_has_charlie(self, card_count: int, total: Total) -> bool:
        return card_count >= CHARLIE_CARDS and self.has_charlie and not total.bust

    def dealer_has_charlie(self, card_count: int, total: Total) -> bool:
        return card_count >= CHARLIE_CARDS and self.charlie is Charlie.BOTH and not total.bust

    def hand_ends(self, card_count: int, total: Total) -> bool:
        """Say whether the player's hand is over without a stand."""
        if not self.has_charlie:
            return total.points >= BEST_TOTAL
        return total.bust or self.player_has_charlie(card_count, total)

    def dealer_hits(self, card_count: int, total: Total) -> bool:
        stands_on = DEALER_STANDS_ON + 1 if self.hits_soft_17 and total.soft else DEALER_STANDS_ON
        return total.points < stands_on and not self.dealer_has_charlie(card_count, total)
