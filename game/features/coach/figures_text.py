"""Moves, chances and values as the coach words them."""

from game.analysis.questions import Advice
from game.model import Move
from game.odds.position import Position
from game.odds.results import TIE, Chances

_ACTIVITIES = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


def move_as_activity(move: Move, position: Position | None = None) -> str:
    """Name a move, as in "hitting". To decline an early surrender is to play on."""
    if move is Move.DECLINE and position and position.playing_on:
        return "playing on"
    if move is Move.SURRENDER and position and position.is_doubled:
        return "rescuing"
    return _ACTIVITIES[move]


def percent(chance: float) -> str:
    """Write a chance so that no possibility is rounded away, as in "under 1%"."""
    if 1e-9 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def worth(advice: Advice, move: Move, rival: Move) -> str:
    """Such as "hitting loses 43¢", with as many decimals as tell it from the rival."""
    values = [advice.analysis.values[each] for each in (move, rival)]
    for decimals in range(4):
        cents, rivals_cents = (f"{100 * abs(value):.{decimals}f}¢" for value in values)
        if cents != rivals_cents and min(map(abs, values)) >= 0.005 / 10**decimals:
            break
    activity = move_as_activity(move, advice.position)
    return f"{activity} gains {cents}" if values[0] > TIE else f"{activity} loses {cents}"


def compared(advice: Advice, first: Move, second: Move) -> str:
    one, other = worth(advice, first, second), worth(advice, second, first)
    return f"{one} per $1 bet on average, and {other}"


def wins_and_loses(chances: Chances) -> str:
    return f"wins {percent(chances.win)} of the time and loses {percent(chances.lose)}"
