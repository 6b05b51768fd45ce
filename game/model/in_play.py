"""A hand and a spot as the croupier changes them. Everyone else gets frozen copies."""

from game.model.cards import ACE, Card
from game.model.hands import NO_CARDS, Hand, is_natural, total_after
from game.model.money import Cents
from game.model.spots import Spot


class HandInPlay:
    """A hand that keeps its total up to date as it takes cards."""

    def __init__(self, stake: Cents, split: bool = False, free: Cents = 0) -> None:
        self.cards: tuple[Card, ...] = ()
        self.stake = stake
        self.split = split
        self.free = free
        self.surrendered = self.doubled = False
        self.total = NO_CARDS
        self.natural = False

    @classmethod
    def of(cls, hand: Hand) -> "HandInPlay":
        """Make a working copy of a hand."""
        in_play = cls(hand.stake, hand.split, hand.free)
        in_play.surrendered, in_play.doubled = hand.surrendered, hand.doubled
        for card in hand.cards:
            in_play.take(card)
        return in_play

    @property
    def split_ace(self) -> bool:
        return self.split and self.cards[0].rank == ACE

    def take(self, card: Card) -> None:
        self.cards += (card,)
        self.total = total_after(self.total, card)
        self.natural = not self.split and is_natural(self.cards)

    def frozen(self) -> Hand:
        return Hand(self.cards, self.stake, self.split, self.surrendered, self.doubled, self.free)


class SpotInPlay:
    """A spot whose hands and money can change."""

    def __init__(self, spot: Spot) -> None:
        self.seat = spot.seat
        self.is_players = spot.seat.is_players
        self.bet = spot.bet
        self.side_bets = spot.side_bets
        self.chips = spot.chips
        self.hands = list(map(HandInPlay.of, spot.hands)) if spot.hands else [HandInPlay(spot.bet)]
        self.insurance = spot.insurance
        self.side_net = spot.side_net
        self.played_on = spot.played_on
        self.doubles_for_less = spot.doubles_for_less
        self.is_secret = spot.is_secret

    def frozen(self) -> Spot:
        return Spot(
            seat=self.seat,
            bet=self.bet,
            side_bets=self.side_bets,
            chips=self.chips,
            hands=tuple(map(HandInPlay.frozen, self.hands)),
            insurance=self.insurance,
            side_net=self.side_net,
            played_on=self.played_on,
            doubles_for_less=self.doubles_for_less,
            is_secret=self.is_secret,
        )


AnyHand = Hand | HandInPlay
AnySpot = Spot | SpotInPlay
