"""The bet being put together before a deal."""

import re
from typing import NamedTuple

from game.model.errors import InvalidInput
from game.model.money import Cents, parse_money, short_dollars
from game.play.chips import MOST_IN_A_PILE, Chips, chips_for

TYPING_KEYS = frozenset("0123456789.,")
_MOST_CHARACTERS = 13


class _Entry(NamedTuple):
    amount: Cents
    typed: str = ""
    chips: Chips = ()  # as they were placed, if one by one


class BetSlip:
    """Keeps every edit, so that each digit or chip can be taken back."""

    def __init__(self, amount: Cents = 0) -> None:
        self._entries = [_Entry(amount)] if amount else []

    @property
    def is_empty(self) -> bool:
        return not self.amount and not self._typed

    @property
    def can_undo(self) -> bool:
        return bool(self._entries)

    @property
    def amount(self) -> Cents:
        return self._entries[-1].amount if self._entries else 0

    @property
    def chips(self) -> Chips:
        return (self._entries[-1].chips if self._entries else ()) or chips_for(self.amount)

    @property
    def text(self) -> str:
        """The amount in dollars; with a point or comma, just as it was typed."""
        return f"${self._typed}" if self._typed.strip("0123456789") else short_dollars(self.amount)

    @property
    def _typed(self) -> str:
        return self._entries[-1].typed if self._entries else ""

    def place(self, amount: Cents) -> None:
        if self._entries[-1:] != [_Entry(amount)]:
            self._entries.append(_Entry(amount))

    def add(self, chip: Cents) -> None:
        self._pile(self.amount + chip, (*self.chips, chip))

    def take_back(self, chip: Cents) -> None:
        """Take the highest such chip off the pile, or else make change for it."""
        chips = list(reversed(self.chips))
        if chip in chips:
            chips.remove(chip)
        self._pile(max(self.amount - chip, 0), tuple(reversed(chips)))

    def _pile(self, amount: Cents, chips: Chips) -> None:
        """A pile that grows too tall is changed for larger chips."""
        is_kept = sum(chips) == amount and len(chips) <= MOST_IN_A_PILE
        self._entries.append(_Entry(amount, chips=chips if is_kept else ()))

    def type(self, character: str) -> None:
        """Add a character; the first replaces any chips. Raises InvalidInput if it cannot fit."""
        typed = "" if self._typed == "0" else self._typed
        typed = (typed or ("" if character.isdigit() else "0")) + character
        if len(typed) > _MOST_CHARACTERS:
            raise InvalidInput("That amount is too long")
        _, _, decimals = typed.partition(".")
        if not (decimals + "0").isdigit():
            raise InvalidInput("The amount already has its decimal point")
        if len(decimals) > 2:
            raise InvalidInput("Cents are at most two digits")
        # A group of thousands is unfinished until its third digit: read what is there.
        whole, _, group = typed.rpartition(",")
        unfinished = re.fullmatch(r".*,\d{3}", whole) and re.fullmatch(r"\d{0,2}", group)
        self._entries.append(_Entry(parse_money(whole if unfinished else typed), typed))

    def undo(self) -> None:
        del self._entries[-1:]

    def clear(self) -> None:
        self.place(0)

    def reset(self) -> None:
        """Start on the next bet, with nothing to take back."""
        self._entries.clear()
