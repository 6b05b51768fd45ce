"""Where things lie at a table of five seats, in stage units.

Each seat has its circles. Its hands stand above them, and when splits need more room than that,
the seats' hands shift along the arc and their cards grow smaller.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from math import ceil, sqrt
from typing import NamedTuple

from game.model.side_bets import SIDE_BETS
from game.model.spots import MIDDLE, Circle, Seat
from game.window.table import layout
from game.window.table.furniture import RIBBON_CENTRE, RIBBON_RADIUS
from game.window.table.layout import CARD_SHAPE, INDEX_HEIGHT, HandPlace, Pose
from game.window.ui.geometry import STAGE, Box, Point

SEATS: tuple[Point, ...] = ((1112, 520), (922, 578), (640, 586), (358, 578), (168, 520))
CIRCLE, SIDE_CIRCLE, EMPTY_CIRCLE = (84, 56), (54, 40), (60, 42)
TILE_WIDTH = 29.0  # a card this small shows only its index
_SIDE = 70  # from a seat's middle to a side circle's
_SEAT_REACH = 100  # to either side, with the side circles
_FACE, _FACE_AT = 64, 78  # its width, and how far it is from the middle of the circle
_TAG_HEIGHT = 24
_LABEL_HEIGHT = 28
_LEFT, _RIGHT = 62, 1218
_GAP = 8  # between hands
_APART = 18  # more between seats, when there is room
_LEAST_STEP, _WIDEST_STEP = 0.26, 0.62  # from card to card, in card widths
_WIDTHS = (104.0, 90.0, 76.0, 64.0)
_HEIGHT = 126  # of the room for cards, unless they are taller themselves
_TILE_GAP = 1.5
_LETTERING_RADIUS = RIBBON_RADIUS + 16  # of the foot of the felt's lowest line
# The card widths of the hand in play, the player's others and the computer players', largest first.
_TIERS = (
    (104.0, 90.0, 76.0),
    (104.0, 76.0, 64.0),
    (90.0, 64.0, 64.0),
    (90.0, 64.0, TILE_WIDTH),
    (90.0, TILE_WIDTH, TILE_WIDTH),
)
_ROOMY = 178  # what a hand takes when there is room to spare
# These are for the player's hands, and for a computer player's.
_ROOMY_SPLIT = {True: 146, False: 90}
_LEAST_LABEL = {True: 76, False: 48}


class HandShape(NamedTuple):
    """What a hand's place depends on."""

    seat: Seat
    cards: int
    is_split: bool = False
    is_doubled: bool = False
    is_in_play: bool = False


def circle_box(circle: Circle) -> Box:
    return circle_beside(SEATS[circle.place], circle.side_bet)


def circle_beside(centre: Point, side_bet: str = "") -> Box:
    """A main circle with this centre, or one of its side circles."""
    if not side_bet:
        return Box.around(centre, *CIRCLE)
    right = _SIDE * (2 * list(SIDE_BETS).index(side_bet) - 1)
    return Box.around((centre[0] + right, centre[1]), *SIDE_CIRCLE)


def portrait_beside(centre: Point) -> Box:
    """The room for a face, on the outer side of the circle with this centre."""
    x, y = centre
    return Box.around((x + (_FACE_AT if x > STAGE.x + 1 else -_FACE_AT), y - 1), _FACE, _FACE)


def tag_under(centre: Point, width: float) -> Box:
    """The room for a label under the circle with this centre."""
    return Box.around((centre[0], centre[1] + 36.5), width, _TAG_HEIGHT)


def purse(seat: Seat) -> Point:
    """Where a seat's chips come from and go to."""
    x, y = SEATS[seat.place]
    return layout.PLAYER_CHIPS if seat.is_players else (x + (x - STAGE.x) * 0.15, y + 110)


def place_hands(hands: Sequence[HandShape]) -> list[HandPlace]:
    """Places for hands that are given from right to left."""
    hands = hands[::-1]
    for tier in _TIERS:
        sizes = [_size(hand, tier) for hand in hands]
        least = [_least_room(*each) for each in zip(hands, sizes, strict=True)]
        if sum(least) <= _RIGHT - _LEFT:
            break
    aisles = len({hand.seat for hand in hands}) - 1
    aisle = min(max(_RIGHT - _LEFT - sum(least), 0) / (aisles or 1), _APART)
    widths = _shared_out(hands, least, _RIGHT - _LEFT - aisle * aisles)
    lefts = _packed(hands, widths, aisle)
    places = map(_place, hands, sizes, lefts, widths)
    return list(places)[::-1]


def _size(hand: HandShape, tier: tuple[float, float, float]) -> float:
    """A computer player's split is kept small, so that it pushes the player's hands less."""
    in_play, own, theirs = tier
    if hand.is_in_play or hand.seat.is_players:
        return in_play if hand.is_in_play else own
    return min(theirs, _WIDTHS[-1]) if hand.is_split else theirs


def _lines(width: float) -> int:
    """How many lines of such cards there is room for, with every index clear."""
    if width <= TILE_WIDTH:
        return int((_HEIGHT + _TILE_GAP) // (width * CARD_SHAPE + _TILE_GAP))
    return 1 + max(int((_HEIGHT - width * CARD_SHAPE) // (width * INDEX_HEIGHT)), 0)


def _least_step(width: float) -> float:
    return width + _TILE_GAP if width <= TILE_WIDTH else width * _LEAST_STEP


def _room_for(count: int, width: float) -> float:
    return width + _least_step(width) * (ceil(count / _lines(width)) - 1)


def _least_room(hand: HandShape, width: float) -> float:
    label = 168 if hand.is_in_play else _LEAST_LABEL[hand.seat.is_players]
    return max(_room_for(max(hand.cards, 2), width), label) + _GAP


def _shared_out(hands: Sequence[HandShape], least: list[float], room: float) -> list[float]:
    needed = sum(least)
    if needed >= room:
        return [each * room / needed for each in least]
    more = [
        max((_ROOMY_SPLIT[hand.seat.is_players] if hand.is_split else _ROOMY) - each, 0)
        for hand, each in zip(hands, least, strict=True)
    ]
    share = min((room - needed) / (sum(more) or 1), 1)
    return [each + share * extra for each, extra in zip(least, more, strict=True)]


def _packed(hands: Sequence[HandShape], widths: list[float], aisle: float) -> list[float]:
    """Each hand's left edge. Seats that would overlap push each other aside equally."""
    gaps = [0 if one.seat == other.seat else aisle for one, other in pairwise(hands)]
    steps = (width + gap for width, gap in zip(widths, [*gaps, 0], strict=True))
    starts = [0.0, *accumulate(steps)]  # if they stood shoulder to shoulder from 0
    runs: list[list[float]] = []  # of seats that touch: the shift that each hand of them wants
    for seat, group in groupby(range(len(hands)), lambda index: hands[index].seat):
        indices = list(group)
        middle = (starts[indices[0]] + starts[indices[-1]] + widths[indices[-1]]) / 2
        runs.append([SEATS[seat.place][0] - middle] * len(indices))
        while len(runs) > 1 and _mean(runs[-2]) > _mean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    shifts = (min(max(_mean(run), _LEFT), _RIGHT - starts[-1]) for run in runs for _ in run)
    return [start + shift for start, shift in zip(starts, shifts, strict=False)]


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


@lru_cache(maxsize=64)  # a new card leaves most hands where they were
def _place(hand: HandShape, largest: float, left: float, width: float) -> HandPlace:
    left, width = left + _GAP / 2, width - _GAP
    x = left + width / 2
    # It stands clear of the circles of every seat that it reaches over.
    over = (y for seat_x, y in SEATS if abs(seat_x - x) < _SEAT_REACH + width / 2)
    level = min(over, default=SEATS[MIDDLE][1])
    label = Box.around((x, level - 46), width, _LABEL_HEIGHT)
    height = max(_HEIGHT, largest * CARD_SHAPE)
    room = Box(left, label.top - 3 - height, width, height)
    if label.top - 3 - _HEIGHT < layout.QUESTION.bottom:  # so that no message covers a card
        start = max(room.left, layout.QUESTION.right) if x > STAGE.x else room.left
        end = room.right if x > STAGE.x else min(room.right, layout.QUESTION.left)
        room = room._replace(left=start, width=end - start)
    return HandPlace(room, label, (x, level), tuple(_poses(room, hand, largest)))


def _lines_needed(room: Box, count: int, width: float) -> int:
    return ceil(count / (1 + max((room.width - width + 0.01) // _least_step(width), 0)))


def _card_width(room: Box, count: int, largest: float) -> float:
    """The largest that fits. Whole cards also keep off the felt's lettering, where any can."""
    widths = (w for w in (*_WIDTHS, TILE_WIDTH, 24, 20) if w <= largest)
    fitting = [w for w in widths if _room_for(count, w) <= room.width + 0.01]
    inwards = max(abs(room.x - RIBBON_CENTRE.x) - room.width / 2, 0)
    headroom = room.bottom - RIBBON_CENTRE.y - sqrt(_LETTERING_RADIUS**2 - inwards**2)

    def is_clear(width: float) -> bool:
        drops = _lines_needed(room, count, width) - 1
        return width > TILE_WIDTH and width * (CARD_SHAPE + INDEX_HEIGHT * drops) <= headroom

    return max(filter(is_clear, fitting), default=max(fitting, default=16))


def _poses(room: Box, hand: HandShape, largest: float) -> Iterator[Pose]:
    """The largest cards that fit, in as few lines as leave every index clear."""
    count = max(hand.cards, 1 if hand.is_split else 2)
    width = _card_width(room, count, largest)
    lines = _lines_needed(room, count, width)
    across = ceil(count / lines)
    is_tile, overhang = width <= TILE_WIDTH, width * (CARD_SHAPE - 1)
    has_room = lines == 1 and _room_for(count, width) + overhang + width / 2 <= room.width
    if is_tile or not (hand.is_doubled and has_room):
        overhang = 0
    spread = (room.width - width - overhang) / max(across - 1, 1)
    step = _least_step(width) if is_tile else min(spread, width * _WIDEST_STEP)
    drop = width * CARD_SHAPE + _TILE_GAP if is_tile else width * INDEX_HEIGHT
    first = room.x - (step * (across - 1) + overhang) / 2
    top = room.bottom - width * CARD_SHAPE / 2 - drop * (lines - 1)
    for index in range(hand.cards):
        pose = Pose(first + step * (index % across), top + drop * (index // across), width)
        is_sideways = overhang and index == count - 1
        yield Pose(pose.x + overhang / 2, pose.y, width, -90) if is_sideways else pose
