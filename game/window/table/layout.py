"""Where things lie on the table, in stage units. `seat_layout` has the places at a full table."""

from math import ceil
from typing import NamedTuple

from game.window.table import furniture
from game.window.ui.geometry import STAGE, Box, Point

CARD_WIDTH = 112.0
SPLIT_CARD_WIDTH = 90.0
CARD_SHAPE = 1.4  # height over width
_INDEX_WIDTH = 0.24  # the corner index, as shares of the card's width
INDEX_HEIGHT = 0.46

TOP_BAR_HEIGHT = 44
COUNT = Box(20, 50, 236, 54)
DEALER_ROW = Box.around((STAGE.x, 226), 470, CARD_WIDTH * CARD_SHAPE)
BANNER = Box.around((STAGE.x, 350), 480, 78)
BANNER_ART_WIDTH = 520
QUESTION = Box.around(BANNER.centre, 536, 78)
PLAYER_ROW = Box.around((STAGE.x, 476), 610, CARD_WIDTH * CARD_SHAPE)
_SPLIT_ROW = Box(90, 395, 1100, SPLIT_CARD_WIDTH * CARD_SHAPE)
BET_SPOT = (STAGE.x, 597.0)
BET_CIRCLE = Box.around(BET_SPOT, 108, 76)
BESIDE_THE_BET = (STAGE.x + 104, 599.0)  # where winnings lie
INSURANCE_SPOT = (STAGE.x + 308, 362.0)
INSURANCE_LABEL = Box(INSURANCE_SPOT[0] + 38, 352, 240, 32)
DROP_ZONE = Box(60, 320, 1160, 350)  # a chip that is let go here is meant for a circle

# These two rows never share a button, so a click that comes too late makes no move and no bet.
MOVE_BAR = Box(180, 669, 920, 59)
DOCK = Box(24, 728, STAGE.width - 48, 64)
# The message is in the row that is free. Above the dock, one line lies clear of the rail.
MESSAGE = Box(24, 669, DOCK.width, 57)
BESIDE_THE_MESSAGE = Box(1104, 628, 152, 94)  # clear of every move
MESSAGE_BESIDE_BUTTONS = MESSAGE._replace(width=1072)
MESSAGE_IN_PLAY = Box(330, 731, 726, 61)  # between the bankroll and the place of Deal
SHORT_MESSAGE_IN_PLAY = MESSAGE_IN_PLAY._replace(width=620)  # in the middle of the stage

BANKROLL = Box(182, 731, 140, 60)
DEALER_CHIPS = furniture.RACK.point  # where lost chips go and won ones come from
PLAYER_CHIPS = (furniture.SALVER.x, furniture.SALVER.y - 20)


class Pose(NamedTuple):
    """A card's place."""

    x: float
    y: float
    width: float = CARD_WIDTH
    angle: float = 0  # degrees, anticlockwise


SHOE = Pose(furniture.SHOE.x - 51, furniture.SHOE.y + 9, 70, furniture.SHOE.angle - 90)  # its mouth
DISCARDS = Pose(furniture.TRAY.x, furniture.TRAY.y, 68, furniture.TRAY.angle + 90)


class HandPlace(NamedTuple):
    """Where a hand's cards, label and stake lie."""

    cards: Box
    label: Box
    stake: Point
    poses: tuple[Pose, ...]


def place_alone(index: int, hands: int, cards: int, *, doubled: bool) -> HandPlace:
    """The place of a hand of the only spot, which has the whole table."""
    row = hand_row(index, hands)
    poses = tuple(card_poses(row, cards, doubled=doubled))
    return HandPlace(row, _split_label(index, hands), _stake_spot(index, hands), poses)


def hand_row(index: int, hands: int) -> Box:
    """The room for the cards of one of the only spot's hands."""
    if hands == 1:
        return PLAYER_ROW
    width = min(_SPLIT_ROW.width / hands, 380)
    x = _SPLIT_ROW.x + width * (index - (hands - 1) / 2)
    return Box.around((x, _SPLIT_ROW.y), width - 28, _SPLIT_ROW.height)


def _stake_spot(index: int, hands: int) -> Point:
    """Split stakes draw in towards the middle, as the felt does."""
    return STAGE.x + (hand_row(index, hands).x - STAGE.x) * 0.94, BET_SPOT[1]


def _split_label(index: int, hands: int) -> Box:
    row = hand_row(index, hands)
    return Box.around((row.x, _SPLIT_ROW.bottom + 23), row.width + 22, 34)


def card_poses(row: Box, count: int, *, doubled: bool = False) -> list[Pose]:
    """Side by side while there is room, then overlapping, then in two lines of smaller cards."""
    width = row.height / CARD_SHAPE
    if width * (1 + _INDEX_WIDTH * (count - 1)) > row.width:
        small, first = row.height / (CARD_SHAPE + INDEX_HEIGHT), ceil(count / 2)
        drop = small * INDEX_HEIGHT / 2
        upper = _line(row.moved(0, -drop), first, small, 0)
        return upper + [pose._replace(y=row.y + drop) for pose in upper[: count - first]]
    overhang = width * (CARD_SHAPE - 1)
    if doubled and (count == 3 or width * (1 + _INDEX_WIDTH * (count - 1)) + overhang <= row.width):
        *upright, last = _line(row, count, width, overhang)
        return [*upright, Pose(last.x + overhang / 2, last.y, width, -90)]
    # Two places from the start, so that the first card need not make room for the second.
    return _line(row, max(count, 2), width, 0)[:count]


def _line(row: Box, count: int, width: float, overhang: float) -> list[Pose]:
    step = min(width * 1.07, (row.width - width - overhang) / (count - 1))
    if width * 0.8 < step < width + 4:
        step = width * 0.8  # cards that barely overlap look like a mistake
    first = row.x - (step * (count - 1) + overhang) / 2
    return [Pose(first + step * index, row.y, width) for index in range(count)]
