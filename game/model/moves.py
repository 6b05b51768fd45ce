"""What a player can do once the cards are out."""

from enum import StrEnum


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"  # insurance, or an early surrender


INSURANCE_ANSWERS = (Move.INSURE, Move.DECLINE)

# The two moves of nearly every round: Python 3.11 is slow to look up an enum's members.
HIT = Move.HIT
STAND = Move.STAND
