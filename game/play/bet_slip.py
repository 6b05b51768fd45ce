"""The bets being put together before a deal."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.model.errors import InvalidInput
from game.model.money import Cents, parse_money, short_dollars
from game.model.spots import Circle
from game.play.chips import MOST_IN_A_PILE, Chips, chips_for

TYPING_KEYS = frozenset("0123456789.,")
_MOST_CHARACTERS = 13

Bets = Mapping[Circle, Cents]


class Pile(NamedTuple):
    """What has been put in one circle."""

    amount: Cents = 0
    typed: str = ""
    placed: Chips = ()  # in their order, if they came one by one

    @property
    def chips(self) -> Chips:
        return self.placed or chips_for(self.amount)

    @property
    def text(self) -> str:
        """The amount in dollars; with a point or comma, just as it was typed."""
        return f"${self.typed}" if self.typed.strip("0123456789") else short_dollars(self.amount)


class _Edit(NamedTuple):
    circle: Circle  # the one that was chosen for the edit
    piles: Mapping[Circle, Pile]  # as the edit left them


class BetSlip:
    """Chips and digits go to `circle`. Every edit is kept, so that each can be taken back."""

    def __init__(self, circle: Circle, bets: Bets | None = None) -> None:
        self.circle = circle
        self._edits: list[_Edit] = []
        if bets:
            self.place(bets)

    @property
    def piles(self) -> Mapping[Circle, Pile]:
        """The circles that have been touched, also those that were emptied."""
        return self._edits[-1].piles if self._edits else {}

    @property
    def bets(self) -> Bets:
        return {circle: pile.amount for circle, pile in self.piles.items()}

    @property
    def pile(self) -> Pile:
        """What is in the chosen circle."""
        return self.piles.get(self.circle, Pile())

    @property
    def is_empty(self) -> bool:
        return not any(pile.amount or pile.typed for pile in self.piles.values())

    @property
    def can_undo(self) -> bool:
        return bool(self._edits)

    def choose(self, circle: Circle) -> None:
        """Choose a circle. The next digit starts a new amount, even if it was typed in before."""
        self.circle = circle
        if self._edits:
            settled = {at: pile._replace(typed="") for at, pile in self.piles.items()}
            self._edits[-1] = self._edits[-1]._replace(piles=settled)

    def place(self, bets: Bets) -> None:
        """Set these circles to these amounts, as one edit."""
        piles = {**self.piles, **{circle: Pile(amount) for circle, amount in bets.items()}}
        if piles != self.piles:
            self._edits.append(_Edit(self.circle, piles))

    def add(self, chip: Cents) -> None:
        self._stack(self.pile.amount + chip, (*self.pile.chips, chip))

    def take_back(self, chip: Cents) -> None:
        """Take the highest such chip off the pile, or else make change for it."""
        chips = list(reversed(self.pile.chips))
        if chip in chips:
            chips.remove(chip)
        self._stack(max(self.pile.amount - chip, 0), tuple(reversed(chips)))

    def _stack(self, amount: Cents, chips: Chips) -> None:
        """Put chips in the chosen circle. A pile that is too tall is changed for larger chips."""
        is_kept = sum(chips) == amount and len(chips) <= MOST_IN_A_PILE
        self._put(Pile(amount, placed=chips if is_kept else ()))

    def _put(self, pile: Pile) -> None:
        self._edits.append(_Edit(self.circle, {**self.piles, self.circle: pile}))

    def type(self, character: str) -> None:
        """Add a character; the first replaces any chips. Raises InvalidInput if it cannot fit."""
        typed = "" if self.pile.typed == "0" else self.pile.typed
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
        self._put(Pile(parse_money(whole if unfinished else typed), typed))

    def undo(self) -> None:
        if self._edits:
            self.circle = self._edits.pop().circle
