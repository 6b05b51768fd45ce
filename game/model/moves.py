"""What a player can do once the cards are out."""

from enum import StrEnum


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
