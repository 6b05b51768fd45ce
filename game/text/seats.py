"""Who sits where, and the side bets, in a player's words."""

from game.model.side_bets import SIDE_BETS, Combination
from game.model.spots import Seat

PLACE_NAMES = ("far right", "right", "middle", "left", "far left")
COMBINATIONS = {
    Combination.PERFECT_PAIR: "a pair of one suit",
    Combination.COLOURED_PAIR: "a pair of one colour",
    Combination.MIXED_PAIR: "a red and black pair",
    Combination.SUITED_TRIPS: "three of a kind in one suit",
    Combination.STRAIGHT_FLUSH: "a straight flush",
    Combination.TRIPS: "three of a kind",
    Combination.STRAIGHT: "a straight",
    Combination.FLUSH: "a flush",
}
SIDE_BET_MEANINGS = {
    "pairs": "Your first two cards are of one rank",
    "21+3": "Your first two cards and the dealer’s face-up card",
}


def owner_name(seat: Seat) -> str:
    """Name whoever sits here. The player, unless among friends, is just "Player"."""
    return seat.name or seat.owner.name.capitalize()


def seat_name(seat: Seat) -> str:
    """Say what tells this seat from the others. The player's only spot needs no name."""
    if seat.name or not seat.is_players:
        return owner_name(seat)
    return f"Spot {seat.number}" if seat.number else ""


def name_or_you(seat: Seat) -> str:
    """Name a seat in a list of all who are playing."""
    return seat_name(seat) or "You"


def hand_name(seat: Seat, split_hand: int | None) -> str:
    """Name a hand, as in "Spot 2, hand 1". The player's only hand needs no name."""
    name = seat_name(seat)
    if split_hand is None:
        return name
    return f"{name}, hand {split_hand + 1}" if name else f"Hand {split_hand + 1}"


def side_bet_name(key: str) -> str:
    return key.capitalize()


def pay_table(key: str) -> str:
    """Write a side bet's pay table as one sentence."""
    pays = (f"{COMBINATIONS[made]} {times}" for made, times in SIDE_BETS[key].pays.items())
    return f"{side_bet_name(key)} pays, to 1: {', '.join(pays)}."
