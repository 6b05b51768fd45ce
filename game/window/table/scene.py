"""What is on show. It lags behind the model while the cards move."""

from dataclasses import dataclass, field

from game.model.cards import Card
from game.model.events import HandSettled, Insured
from game.model.hands import Hand
from game.model.money import Cents
from game.play.chips import Chips, chips_for
from game.play.wins import Win
from game.window.table.layout import CARD_WIDTH, Pose
from game.window.ui.geometry import Point
from game.window.ui.motion import Easing, Glide, Motion, ease_out


class CardSprite:
    def __init__(self, motion: Motion, card: Card | None, pose: Pose) -> None:
        self.card = card  # None for a hole card until its reveal
        self.showing = False  # face up and in its place, so it counts in a total
        self.art_width = CARD_WIDTH  # its width where it last came to rest in a hand
        self.turn = Glide(motion)  # 0 is face down and 1 face up
        self.lift = Glide(motion)
        self._pose = [Glide(motion, part) for part in pose]

    @property
    def pose(self) -> Pose:
        return Pose(*(part.value for part in self._pose))

    @property
    def is_moving(self) -> bool:
        return any(part.is_moving for part in self._pose)

    def move(self, pose: Pose, seconds: float, easing: Easing = ease_out) -> None:
        """It has its size and angle well before its place, since those are slow to draw."""
        for part, target, share in zip(self._pose, pose, (1, 1, 0.6, 0.6), strict=True):
            part.to(target, seconds * share, easing)


class PileSprite:
    """Chips that make up an amount."""

    def __init__(self, motion: Motion, amount: Cents, at: Point, chips: Chips = ()) -> None:
        self.amount = amount
        self.chips = chips or chips_for(amount)
        self.opacity = Glide(motion, 1)
        self._x, self._y = Glide(motion, at[0]), Glide(motion, at[1])

    @property
    def at(self) -> Point:
        return self._x.value, self._y.value

    def move(self, to: Point, seconds: float, easing: Easing = ease_out) -> None:
        self._x.to(to[0], seconds, easing)
        self._y.to(to[1], seconds, easing)


def face_up(sprites: list[CardSprite]) -> tuple[Card, ...]:
    return tuple(sprite.card for sprite in sprites if sprite.card and sprite.showing)


@dataclass(eq=False)
class HandSprite:
    stake: Cents
    pile: PileSprite | None
    cards: list[CardSprite] = field(default_factory=list)
    split: bool = False
    doubled: bool = False
    result: HandSettled | None = None

    @property
    def shown(self) -> Hand:
        return Hand(face_up(self.cards), self.stake, self.split)


class Scene:
    def __init__(self, motion: Motion, bankroll: Cents) -> None:
        self.dealer: list[CardSprite] = []
        self.hands: list[HandSprite] = []
        self.active: int | None = None  # the split hand that is being played
        self.discards = 0
        self.counts_cards = True  # in the trays
        self.loose_cards: list[CardSprite] = []  # being swept away or shuffled
        self.loose_piles: list[PileSprite] = []  # being paid or taken
        self.arriving: list[PileSprite] = []  # on their way to the next bet
        self.waiting: Chips = ()  # in the circle, and not yet staked
        self.last_bet: Cents = 0  # shown faintly in the circle, while none is waiting
        self.winnings: PileSprite | None = None  # beside the circle until the next deal
        self.win: Win | None = None
        self.question = ""
        self.insured: Insured | None = None
        self.insurance: PileSprite | None = None
        self.insurance_net: Cents = 0
        self.bankroll = Glide(motion, bankroll)
        self.sparks = Glide(motion, 1)  # how far a celebration has got
        self.message = self.reason = ""
        self.message_net: Cents = 0
        self.message_opacity = Glide(motion)

    @property
    def cards(self) -> list[CardSprite]:
        """The round's cards."""
        return [*self.dealer, *(sprite for hand in self.hands for sprite in hand.cards)]

    @property
    def resting_piles(self) -> list[PileSprite]:
        piles = (self.insurance, *(hand.pile for hand in self.hands), self.winnings)
        return list(filter(None, piles))

    @property
    def settled(self) -> bool:
        return any(hand.result for hand in self.hands)
