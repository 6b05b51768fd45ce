"""Money is whole cents; this reads and writes it."""

import re
from typing import NamedTuple

from game.model.errors import InvalidInput

Cents = int
DOLLAR = 100
CHIPS = tuple(value * DOLLAR for value in (1, 5, 25, 100, 500, 1000, 5000))
HIGHEST_AMOUNT = 1_000_000_000 * DOLLAR  # the most that a rule or a scenario may name

_MOST_DIGITS = 30
_PLAIN = re.compile(r"(?=[.,]?\d)(?P<whole>\d*)(?:(?:\.|,(?!\d{3}))(?P<fraction>\d*))?", re.ASCII)
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})*|[1-9]\d*(?P<comma>,)\d{3})"
    r"(?:(?!(?P=mark)|(?P=comma))[.,](?P<fraction>\d*))?",
    re.ASCII,
)
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}\.\d{3}", re.ASCII)


class Payout(NamedTuple):
    won: int
    staked: int

    def __str__(self) -> str:
        return f"{self.won} to {self.staked}"


def parse_money(text: str) -> Cents:
    """Read dollars written as `10`, `$10`, `10.00`, `1,000` or `7,50`."""
    text = text.strip()
    number = (text[1:] if text.startswith("$") else text.removesuffix("$")).strip()
    if len(number) > _MOST_DIGITS:
        raise InvalidInput(f"{text[:_MOST_DIGITS] + '…'!r} is too long for an amount")
    if _AMBIGUOUS.fullmatch(number):
        raise InvalidInput(
            f"{text!r} is ambiguous; expected {number.replace('.', '')} for thousands, "
            "or at most two decimals"
        )
    match = _GROUPED.fullmatch(number) or _PLAIN.fullmatch(number)
    if not match:
        raise InvalidInput(f"{text!r} is not an amount; expected dollars, such as 10 or 7.50")
    fraction = (match["fraction"] or "").rstrip("0")
    if len(fraction) > 2:
        raise InvalidInput(f"{text!r} has a fraction of a cent; expected at most two decimals")
    return int("".join(filter(str.isdigit, match["whole"])) + fraction.ljust(2, "0"))


def dollars(amount: Cents) -> str:
    """Write an amount with its cents, as `$1,500.00` or `-$7.50`."""
    whole, cents = divmod(abs(amount), DOLLAR)
    return f"{'-' if amount < 0 else ''}${whole:,}.{cents:02}"


def short_dollars(amount: Cents) -> str:
    """Write cents only where there are some, as `$1,500` or `$7.50`."""
    return dollars(amount).removesuffix(".00")


def signed_dollars(amount: Cents) -> str:
    """Write a win or a loss, as `+$20.00`, `−$7.50` or `$0.00`."""
    return ("+" if amount > 0 else "−" if amount < 0 else "") + dollars(abs(amount))


def plain_dollars(amount: Cents) -> str:
    """Write an amount for files and other programs, as `1500` or `-7.5`."""
    whole, cents = divmod(abs(amount), DOLLAR)
    return f"{'-' if amount < 0 else ''}{whole}.{cents:02}".rstrip("0").rstrip(".")
