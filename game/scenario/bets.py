"""The bets of a round as they are written: `10 pairs=5 / 25`."""

import re
from collections.abc import Callable

from game.model.errors import InvalidInput
from game.model.money import Cents, dollars
from game.model.side_bets import SIDE_BETS
from game.model.spots import MOST_SPOTS, Seat, Spot, Spots, in_order

SIDE_BET = "|".join(map(re.escape, SIDE_BETS))  # a pattern for any one's key
_PLACES = {1: (2,), 2: (1, 3), 3: (1, 2, 3)}  # by the number of spots
_PADDING = ' \t,;"'
_SIDE_STAKE = re.compile(rf"(?<![\w.$])({SIDE_BET})[{_PADDING}]*=", re.IGNORECASE)
_ANY_NAMED = re.compile(r"([^\s,;=]{0,20})\s*=")
_ANY_KEY = re.compile(SIDE_BET, re.IGNORECASE)


def parse_bets(text: str, read_amount: Callable[[str], Cents]) -> Spots:
    """Read the player's spots. Raises InvalidInput."""
    parts = text.split("/")
    if len(parts) > MOST_SPOTS:
        raise InvalidInput(f"there are bets for {len(parts)} spots; expected at most {MOST_SPOTS}")
    seats = map(Seat, _PLACES[len(parts)])
    return in_order(_parse_spot(*each, read_amount) for each in zip(seats, parts, strict=True))


def _parse_spot(seat: Seat, text: str, read_amount: Callable[[str], Cents]) -> Spot:
    bet, *sides = (part.strip(_PADDING) for part in _SIDE_STAKE.split(text))
    for amount in (bet, *sides[1::2]):
        if (named := _ANY_NAMED.search(amount)) or _ANY_KEY.search(amount):
            problem = f"unknown side bet {named[1]!r}" if named else "a side bet has no ="
            raise InvalidInput(f"{problem}; expected {' or '.join(f'{k}=5' for k in SIDE_BETS)}")
        if not amount:
            raise InvalidInput("a bet is missing; expected bets such as 10 pairs=5 / 25")
    keys = map(str.lower, sides[::2])
    return Spot(
        seat, read_amount(bet), tuple(zip(keys, map(read_amount, sides[1::2]), strict=True))
    )


def write_bets(spots: Spots) -> str:
    return " / ".join(
        " ".join(
            [
                _write_amount(spot.bet),
                *(f"{key}={_write_amount(stake)}" for key, stake in spot.side_bets),
            ]
        )
        for spot in spots
    )


def _write_amount(amount: Cents) -> str:
    """Write a bet as `1500` or `7.50`."""
    return dollars(amount).lstrip("$").replace(",", "").removesuffix(".00")
