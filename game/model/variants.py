"""One descriptor for each game. Everything else reads its fields, and never its name."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.model.cards import DECK, RANK_NAMES, SUITS, Card
from game.model.hands import Total
from game.model.money import Payout


class Bonus(NamedTuple):
    """What a 21 that was not doubled pays, in place of 1 to 1."""

    name: str
    pays: Payout
    fewest_cards: int = 0
    values: tuple[int, ...] = ()  # exactly these, in any order
    one_suit_of: str = ""

    def fits(self, cards: Sequence[Card]) -> bool:
        if not self.values:
            return len(cards) >= self.fewest_cards
        suit, *others = {card.suit for card in cards}
        is_suited = not self.one_suit_of or (not others and suit in self.one_suit_of)
        return is_suited and tuple(sorted(card.value for card in cards)) == self.values


class Variant(NamedTuple):
    """How a game differs from the classic one."""

    key: str
    name: str
    left_out: tuple[int, ...] = ()  # the ranks that its deck lacks
    shows_both: bool = False  # of the dealer's first cards
    dealer_pushes_on: int | None = None  # a total over 21 that is no bust
    ties_lose: bool = False
    natural_always_wins: bool = False
    twenty_one_wins: bool = False  # at once
    bonuses: tuple[Bonus, ...] = ()  # the first that fits is paid
    doubles_any_hand: bool = False  # on any number of cards, and split aces that may hit
    has_rescue: bool = False  # a doubled hand may still be given up, for the opening bet
    free_doubles: tuple[int, ...] = ()  # hard totals
    free_splits: tuple[int, ...] = ()  # the values of the pairs

    @property
    def deck(self) -> tuple[Card, ...]:
        return _deck_without(self.left_out)

    @property
    def is_classic(self) -> bool:
        return self == CLASSIC

    @property
    def has_tokens(self) -> bool:
        return bool(self.free_doubles or self.free_splits)

    @property
    def bonus_sets(self) -> list[str]:
        """The names of the sets of cards that pay a bonus in any suits, such as 6-7-8."""
        return [bonus.name for bonus in self.bonuses if bonus.values and not bonus.one_suit_of]

    def card_refusal(self, card: Card) -> str | None:
        """Say why this card cannot be dealt here, if it cannot."""
        if card.rank not in self.left_out:
            return None
        return f"a {self.name} deck has no {RANK_NAMES[card.rank - 1]}s; use a jack, queen or king"

    def bonus_for(self, cards: Sequence[Card]) -> Bonus | None:
        """Find what these cards, which make 21, are paid if they were not doubled."""
        return next((bonus for bonus in self.bonuses if bonus.fits(cards)), None)

    def doubles_free(self, total: Total) -> bool:
        return total.points in self.free_doubles and not total.soft

    def dealer_pushes(self, total: Total) -> bool:
        return total.points == self.dealer_pushes_on


@cache
def _deck_without(ranks: tuple[int, ...]) -> tuple[Card, ...]:
    return tuple(card for card in DECK if card.rank not in ranks)


def _three_cards(*values: int) -> tuple[Bonus, ...]:
    name = "-".join(map(str, values))
    return (
        Bonus(f"{name} of spades", Payout(3, 1), values=values, one_suit_of="S"),
        Bonus(f"{name} of one suit", Payout(2, 1), values=values, one_suit_of=SUITS),
        Bonus(name, Payout(3, 2), values=values),
    )


CLASSIC = Variant("classic", "Classic")
_SPANISH = Variant(
    "spanish",
    "Spanish",
    left_out=(10,),
    natural_always_wins=True,
    twenty_one_wins=True,
    bonuses=(
        Bonus("21 in seven or more cards", Payout(3, 1), fewest_cards=7),
        Bonus("21 in six cards", Payout(2, 1), fewest_cards=6),
        Bonus("21 in five cards", Payout(3, 2), fewest_cards=5),
        *_three_cards(6, 7, 8),
        *_three_cards(7, 7, 7),
    ),
    doubles_any_hand=True,
    has_rescue=True,
)
_FREE_BET = Variant(
    "free-bet",
    "Free Bet",
    dealer_pushes_on=22,
    free_doubles=(9, 10, 11),
    free_splits=tuple(range(1, 10)),
)
_EXPOSURE = Variant(
    "exposure", "Double Exposure", shows_both=True, ties_lose=True, natural_always_wins=True
)
VARIANTS = {game.key: game for game in (CLASSIC, _SPANISH, _FREE_BET, _EXPOSURE)}
