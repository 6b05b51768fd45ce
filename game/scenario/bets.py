"""The bets of a round as they are written: `10 pairs=5 / 25`."""

import re
from collections.abc import Callable

from game.model.errors import InvalidInput
from game.model.money import Cents, short_dollars
from game.model.side_bets import SIDE_BETS
from game.model.spots import MOST_SPOTS, Seat, Spot, Spots, in_order

SIDE_BET = "|".join(map(re.escape, SIDE_BETS))  # a pattern for any one's key
_PLACES = {1: (2,), 2: (1, 3), 3: (1, 2, 3)}  # by the number of spots
_PADDING = ' \t,;"'
_SIDE_STAKE = re.compile(rf"(?<![\w.$])({SIDE_BET})[{_PADDING}]*=", re.IGNORECASE)
_ANY_NAMED = re.compile(r"([^\s,;=]{0,20})\s*=")
_EXAMPLES = " or ".join(f"{key}=5" for key in SIDE_BETS)
_ANY_KEY = re.compile(SIDE_BET, re.IGNORECASE)


def parse_bets(text: str, read_amount: Callable[[str], Cents]) -> Spots:
    """Read the player's spots. Raises InvalidInput."""
    parts = text.split("/")
    if len(parts) > MOST_SPOTS:
        raise InvalidInput(f"there are bets for {len(parts)} spots; expected at most {MOST_SPOTS}")
    return in_order(
        _parse_spot(Seat(place), part, read_amount)
        for place, part in zip(_PLACES[len(parts)], parts, strict=True)
    )


def _parse_spot(seat: Seat, text: str, read_amount: Callable[[str], Cents]) -> Spot:
    bet, *sides = (part.strip(_PADDING) for part in _SIDE_STAKE.split(text))
    keys, stakes = sides[::2], sides[1::2]
    for amount in (bet, *stakes):
        named = _ANY_NAMED.search(amount)
        if named:
            raise InvalidInput(f"unknown side bet {named[1]!r}; expected {_EXAMPLES}")
        if _ANY_KEY.search(amount):
            raise InvalidInput(f"a side bet has no =; expected {_EXAMPLES}")
        if not amount:
            raise InvalidInput("a bet is missing; expected bets such as 10 pairs=5 / 25")
    side_bets = zip(map(str.lower, keys), map(read_amount, stakes), strict=True)
    return Spot(seat, read_amount(bet), tuple(side_bets))


def write_bets(spots: Spots) -> str:
    """Write the spots' bets as a card line begins with them."""
    return " / ".join(map(_write_spot, spots))


def _write_spot(spot: Spot) -> str:
    side_bets = [f"{key}={_write_amount(stake)}" for key, stake in spot.side_bets]
    return " ".join([_write_amount(spot.bet), *side_bets])


def _write_amount(amount: Cents) -> str:
    """Write a bet as `1500` or `7.50`."""
    return short_dollars(amount).lstrip("$").replace(",", "")
