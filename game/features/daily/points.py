"""What a day's deal scores. docs/contributors/methods.md says how the scale was chosen."""

from enum import Enum

from game.model.money import Cents

PERFECT = 1000
FOR_A_RIGHT_HAND = 100
MEDALS_FOR_A_TROPHY = 15  # in one month
_MOST_FOR_A_WRONG_HAND = 50
_CENTS_A_POINT = 25


class Medal(Enum):
    """Its value is the fewest points that win it."""

    GOLD = PERFECT
    SILVER = 850
    BRONZE = 650


def points_for(marks: str, given_up: Cents) -> int:
    """Right hands score in full. The others score half, less what their mistakes cost together."""
    for_the_others = _MOST_FOR_A_WRONG_HAND * marks.count("-") - given_up // _CENTS_A_POINT
    return FOR_A_RIGHT_HAND * marks.count("+") + max(for_the_others, 0)


def medal_for(points: int) -> Medal | None:
    """The best medal that so many points win."""
    return next((medal for medal in Medal if points >= medal.value), None)
