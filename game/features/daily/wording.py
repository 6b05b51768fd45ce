"""A day's deal in words."""

from game.features.daily.days import DaysDeal
from game.features.daily.points import (
    FOR_A_RIGHT_HAND,
    MEDALS_FOR_A_TROPHY,
    PERFECT,
    Medal,
    medal_for,
)
from game.features.daily.records import Result
from game.text.plurals import counted

HOW_IT_SCORES = (
    f"Each hand that you play right scores {FOR_A_RIGHT_HAND} points, whether it wins or loses. "
    "If your mistakes were small, you get some points back at the end."
)
MEDALS = f"Bronze takes {Medal.BRONZE.value} points, silver {Medal.SILVER.value}, gold {PERFECT:,}."
TROPHY = f"Medals on {MEDALS_FOR_A_TROPHY} days of a month win its trophy."


def idea(*, is_practice: bool) -> str:
    """What the hands are, and what to do with them."""
    hands = "Ten hands, the same for everyone."
    if is_practice:
        hands = "Ten practice hands, not the day’s own."
    return f"{hands} Each one that you play right scores {FOR_A_RIGHT_HAND} points, win or lose."


def points_in_words(points: int) -> str:
    return counted(points, "point", "points")


def medal_in_words(points: int) -> str:
    medal = medal_for(points)
    return f"{medal.name.capitalize()} medal" if medal else "No medal"


def what_you_did(result: Result) -> str:
    """A plain sentence on how many hands were played right."""
    right, hands = result.marks.count("+"), len(result.marks)
    if right == hands:
        return "You played every hand right."
    return f"You played {right} of the {hands} hands right."


def to_share(deal: DaysDeal, result: Result) -> str:
    """A result that names no card and no move."""
    marks = result.marks.replace("+", "■").replace("-", "□")
    right = f"{result.marks.count('+')} of {len(result.marks)} hands right"
    score = f"{result.points:,} of {PERFECT:,} points"
    if medal_for(result.points):
        score += f" · {medal_in_words(result.points)}"
    return f"Charlie Blackjack: {deal.title}\n{marks} {right}\n{score}"
