"""Compares a result with the one that its scenario's title ends in."""

import re
from typing import NamedTuple

from game.model.errors import InvalidInput
from game.model.money import parse_money, short_dollars
from game.scenario.card_line import PLAIN_FIGURES
from game.scenario.scoring import Score

_CLAIM = re.compile(
    r"\b(?:(?P<winner>player|dealer)\W+wins(?:\W+?(?P<amount>\$? ?\d[\d.,'’ ]*?))?|push)\W*$",
    re.IGNORECASE,
)
_LONGEST_CLAIM = 80
_DIFFERENCES = {
    "Player": "the title says {claim}, but the player wins {amount}",
    "Dealer": "the title says {claim}, but the dealer wins {amount}",
    "Push": "the title says {claim}, but it is a push",
    "Error": "the title says {claim}, but it could not be played",
}


class Claim(NamedTuple):
    """The result that a title ends with."""

    result: str
    amount: str  # as written, if it is

    @classmethod
    def in_title(cls, title: str) -> "Claim | None":
        """Read the result that a title ends with, if it ends with one."""
        match = _CLAIM.search(title[-_LONGEST_CLAIM:].translate(PLAIN_FIGURES))
        if match is None:
            return None
        return cls((match["winner"] or "push").capitalize(), (match["amount"] or "").strip())

    def difference(self, score: Score) -> str | None:
        """Say how the score differs from this, if it does."""
        try:
            amount = parse_money(self.amount) if self.amount else None
        except InvalidInput as error:
            return f"the title's amount {error}"
        if score.result == self.result and amount in (None, abs(score.net or 0)):
            return None
        says = "Push" if self.result == "Push" else f"{self.result} wins {self.amount}".strip()
        won = short_dollars(abs(score.net or 0))
        return _DIFFERENCES[score.result].format(claim=says, amount=won)
