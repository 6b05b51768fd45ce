"""A moment in a tournament, as the lesson writes it.

"Fox 950 100, You 1000 ?" lists the seats from the button on, each with the dollars of its stack
and of its bet. Cards may follow a bet, and then " v " and the up card end the scene.
"""

from typing import NamedTuple

from game.model import Card, parse_cards
from game.model.money import Cents, parse_money
from game.model.spots import Owner, Seat


class Sitter(NamedTuple):
    """One seat in a scene."""

    seat: Seat
    chips: Cents  # with its bet still among them
    bet: Cents  # 0 while it is still to be chosen
    cards: tuple[Card, ...]

    @property
    def if_won(self) -> Cents:
        return self.chips + self.bet

    @property
    def if_lost(self) -> Cents:
        return self.chips - self.bet


class Scene(NamedTuple):
    sitters: tuple[Sitter, ...]
    dealer: tuple[Card, ...]


def read_scene(text: str) -> Scene:
    seats, _, up = text.partition(" v ")
    sitters = []
    for place, words in enumerate(seats.split(",")):
        name, chips, bet, *cards = words.split()
        seat = Seat(place, Owner.PLAYER if name == "You" else Owner[name.upper()])
        amount = 0 if bet == "?" else parse_money(bet)
        sitters.append(Sitter(seat, parse_money(chips), amount, parse_cards(" ".join(cards))))
    return Scene(tuple(sitters), parse_cards(up))
