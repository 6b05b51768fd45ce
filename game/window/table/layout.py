"""Where things lie on the table, in stage units."""

from typing import NamedTuple

from game.window.ui.geometry import STAGE, Box

CARD_WIDTH = 120.0
CARD_SHAPE = 1.4  # height over width
INDEX_WIDTH = 0.24  # the corner index, as shares of the card's width
INDEX_HEIGHT = 0.46

TOP_BAR_HEIGHT = 48
DEALER_ROW = Box.around((STAGE.x, 148), 470, CARD_WIDTH * CARD_SHAPE)
MESSAGE = Box.around((STAGE.x, 291), 760, 64)
PLAYER_ROW = Box.around((STAGE.x, 436), 470, CARD_WIDTH * CARD_SHAPE)
BET_SPOT = (STAGE.x, 576.0)
BET_SPOT_RADIUS = 44
FELT_BOTTOM = 632
HINT = Box.around((STAGE.x, 690), 1200, 28)
CONTROL_BAR = Box(24, 716, STAGE.width - 48, 66)
BANKROLL = Box(28, 716, 190, 66)
DEALER_CHIPS = (STAGE.x - 330, 96.0)  # where lost chips go and won ones come from


class Pose(NamedTuple):
    """A card's place."""

    x: float
    y: float
    width: float = CARD_WIDTH
    angle: float = 0  # degrees, anticlockwise


SHOE = Pose(1150, 150, 100, -14)
DISCARDS = Pose(124, 150, 100, 14)


def dealer_poses(count: int) -> list[Pose]:
    return _row(DEALER_ROW, count)


def player_poses(count: int) -> list[Pose]:
    return _row(PLAYER_ROW, count)


def _row(row: Box, count: int) -> list[Pose]:
    """Side by side while there is room, and then overlapping."""
    places = max(count, 2)  # so that the first card need not make room for the second
    step = min(CARD_WIDTH + 12, (row.width - CARD_WIDTH) / (places - 1))
    if CARD_WIDTH * 0.8 < step < CARD_WIDTH + 4:
        step = CARD_WIDTH * 0.8  # cards that barely overlap look like a mistake
    return [Pose(row.x + step * (index - (places - 1) / 2), row.y) for index in range(count)]
