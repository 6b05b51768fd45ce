"""What is on show. It lags behind the model while the cards move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import copysign, cos, pi, sin

from game.model.cards import Card
from game.model.events import HandSettled
from game.model.hands import Hand
from game.model.money import Cents
from game.model.spots import ALONE, Circle, Seat
from game.play.chips import Chips, chips_for
from game.play.wins import Win
from game.text.seats import hand_name
from game.window.table import layout, seat_layout
from game.window.table.chip_art import CHIP_WIDTH, SEAT_CHIP_WIDTH, SIDE_CHIP_WIDTH
from game.window.table.layout import CARD_WIDTH, HandPlace, Pose
from game.window.ui.geometry import NOWHERE, Box, Point
from game.window.ui.memo import Memo
from game.window.ui.motion import Easing, Glide, Motion, ease_out

_BESIDE = 0.9  # chip widths
_BY_THE_RAIL = 1000
_UNPLACED = HandPlace(NOWHERE, NOWHERE, (0, 0), ())


class CardSprite:
    def __init__(self, motion: Motion, card: Card | None, pose: Pose) -> None:
        self.card = card  # None for a hole card until its reveal
        self.showing = False  # face up and in its place, so it counts in a total
        self.art_width = CARD_WIDTH  # its width where it last came to rest in a hand
        self.turn = Glide(motion)  # 0 is face down and 1 face up
        self.lift = Glide(motion)
        self._x, self._y = Glide(motion, pose.x), Glide(motion, pose.y)
        self._width, self._angle = Glide(motion, pose.width), Glide(motion, pose.angle)

    @property
    def pose(self) -> Pose:
        return Pose(self._x.value, self._y.value, self._width.value, self._angle.value)

    @property
    def is_moving(self) -> bool:
        return (
            self._x.is_moving or self._y.is_moving or self._width.is_moving or self._angle.is_moving
        )

    def move(self, pose: Pose, seconds: float, easing: Easing = ease_out) -> None:
        """It has its size and angle well before its place, since those are slow to draw."""
        self._x.to(pose.x, seconds, easing)
        self._y.to(pose.y, seconds, easing)
        self._width.to(pose.width, seconds * 0.6, easing)
        self._angle.to(pose.angle, seconds * 0.6, easing)


class PileSprite:
    """Chips that make up an amount."""

    def __init__(
        self, motion: Motion, amount: Cents, at: Point, chips: Chips = (), width: float = CHIP_WIDTH
    ) -> None:
        self.amount = amount
        self.width = width  # of one chip
        self.chips = chips or chips_for(amount)
        self.opacity = Glide(motion, 1)
        self._x, self._y = Glide(motion, at[0]), Glide(motion, at[1])

    @property
    def at(self) -> Point:
        return self._x.value, self._y.value

    def move(self, to: Point, seconds: float, easing: Easing = ease_out) -> None:
        self._x.to(to[0], seconds, easing)
        self._y.to(to[1], seconds, easing)

    def curve(self, to: Point, seconds: float, *, is_across_first: bool) -> None:
        """Move along a bend: across and then up or down, or else the other way about."""
        self._x.to(to[0], seconds, _slowing if is_across_first else _quickening)
        self._y.to(to[1], seconds, _quickening if is_across_first else _slowing)


def _slowing(progress: float) -> float:
    return sin(progress * pi / 2)


def _quickening(progress: float) -> float:
    return 1 - cos(progress * pi / 2)


def face_up(sprites: list[CardSprite]) -> tuple[Card, ...]:
    """The cards that have landed face up."""
    return tuple(sprite.card for sprite in sprites if sprite.card and sprite.showing)


@dataclass(eq=False)
class HandSprite:
    seat: Seat
    stake: Cents = 0
    pile: PileSprite | None = None
    free: Cents = 0
    tokens: list[PileSprite] = field(default_factory=list)
    cards: list[CardSprite] = field(default_factory=list)
    split: bool = False
    doubled_on: int = 0  # how many cards it had then
    surrendered: bool = False
    result: HandSettled | None = None
    place: HandPlace = _UNPLACED
    label: Memo = field(default_factory=Memo)  # a full table has too many to lay out for each frame
    seat_tags: Memo = field(default_factory=Memo)

    @property
    def shown(self) -> Hand:
        """The hand as far as the player can see it."""
        return Hand(face_up(self.cards), self.stake, self.split, free=self.free)

    @property
    def lies_across(self) -> bool:
        """Whether the last card is a double's, which is laid sideways."""
        return 0 < self.doubled_on < len(self.cards)

    def token_spot(self, index: int) -> Point:
        """The first stake lies in the middle, and a double's beside it, clear of the rail."""
        x, y = self.place.stake
        if not (self.pile and (self.stake or index)):
            return x, y
        return x + copysign(_BESIDE * self.pile.width, _BY_THE_RAIL - x), y

    @property
    def has_won(self) -> bool:
        """Whether this is a winning hand of the player's."""
        return self.seat.is_players and self.result is not None and self.result.net > 0


class WagerSprite:
    """Insurance or a side bet. Once it is settled it has a net, and no pile."""

    def __init__(self, stake: Cents, pile: PileSprite) -> None:
        self.stake, self.net = stake, 0
        self.pile: PileSprite | None = pile


class Scene:
    def __init__(self, motion: Motion, bankroll: Cents) -> None:
        self.seats: tuple[Seat, ...] = (ALONE,)
        self.has_side_circles = False
        self.chip_set = ""  # which the player has chosen
        self.dealer: list[CardSprite] = []
        self.hands: list[HandSprite] = []  # of every seat, in the order of play
        self.active: HandSprite | None = None  # the one of several that is being played
        self.discards = 0
        self.counts_cards = True  # in the trays
        self.shows_figures = True  # totals
        self.shows_counters = False  # how many cards are left and played
        self.loose_cards: list[CardSprite] = []  # being swept away or shuffled
        self.loose_piles: list[PileSprite] = []  # being paid or taken
        self.is_betting = False  # the circles are for the next round
        self.arriving: list[tuple[Circle, PileSprite]] = []  # on their way to the next bets
        self.waiting: dict[Circle, Chips] = {}  # in the circles, and not yet staked
        self.last_bets: Mapping[Circle, Cents] = {}  # shown faintly, where none is waiting
        self.winnings: PileSprite | None = None  # beside the circle until the next deal
        self.win: Win | None = None
        self.question = ""
        self.insurances: dict[Seat, WagerSprite] = {}
        self.side_bets: dict[Circle, WagerSprite] = {}
        self.bankroll = Glide(motion, bankroll)
        self.sparks = Glide(motion, 1)  # how far a celebration has got
        self.lines = self.lines_without_totals = "", ""  # the message, and the reason under it
        self.message_net: Cents = 0
        self.message_opacity = Glide(motion)

    @property
    def message(self) -> str:
        return (self.lines if self.shows_figures else self.lines_without_totals)[0]

    @property
    def reason(self) -> str:
        return (self.lines if self.shows_figures else self.lines_without_totals)[1]

    @property
    def is_plain(self) -> bool:
        """Whether one circle has the table to itself. Otherwise `seat_layout` lays it out."""
        return self.seats == (ALONE,) and not self.has_side_circles

    @property
    def cards(self) -> list[CardSprite]:
        """The round's cards."""
        return [*self.dealer, *(sprite for hand in self.hands for sprite in hand.cards)]

    @property
    def resting_piles(self) -> list[PileSprite]:
        wagers = *self.insurances.values(), *self.side_bets.values()
        staked = (pile for hand in self.hands for pile in (hand.pile, *hand.tokens))
        piles = *staked, *(each.pile for each in wagers), self.winnings
        return list(filter(None, piles))

    @property
    def settled(self) -> bool:
        """Whether any hand's result is on show."""
        return any(hand.result for hand in self.hands)

    @property
    def seats_with_hands(self) -> list[Seat]:
        """A seat that sat the round out has none."""
        return list(dict.fromkeys(hand.seat for hand in self.hands))

    def hands_at(self, seat: Seat) -> list[HandSprite]:
        return [hand for hand in self.hands if hand.seat == seat]

    def name_of(self, hand: HandSprite) -> str:
        """What the hand is called. It is empty for the only hand of the only spot."""
        return hand_name(hand.seat, self.hands_at(hand.seat).index(hand) if hand.split else None)

    def place_hands(self) -> None:
        """Work out where each hand now belongs."""
        count = len(self.hands)
        if self.is_plain:
            for index, hand in enumerate(self.hands):
                hand.place = layout.place_alone(
                    index, count, len(hand.cards), doubled=hand.lies_across
                )
            return
        # A question stands where larger cards would reach.
        large = None if self.question else self.active
        hands = sorted(self.hands, key=lambda hand: hand.seat.place)
        held = [
            seat_layout.HandShape(
                h.seat, len(h.cards), h.split, h.lies_across, h is large and h.seat.is_a_persons
            )
            for h in hands
        ]
        for hand, place in zip(hands, seat_layout.place_hands(held), strict=True):
            hand.place = place

    def circle_box(self, circle: Circle) -> Box:
        return (
            layout.BET_CIRCLE
            if self.is_plain and circle == Circle()
            else seat_layout.circle_box(circle)
        )

    def chip_width(self, circle: Circle) -> float:
        if circle.side_bet:
            return SIDE_CHIP_WIDTH
        return CHIP_WIDTH if self.is_plain else SEAT_CHIP_WIDTH

    def landed(self, circle: Circle) -> Chips:
        """A circle's next bet, without the chips that are still on their way to it."""
        chips = list(self.waiting.get(circle, ()))
        to_come = sum(pile.amount for goal, pile in self.arriving if goal == circle)
        while chips and to_come > 0:
            to_come -= chips.pop()
        return tuple(chips)
