"""Cards, and how they are written."""

import re
from typing import NamedTuple

from game.model.errors import InvalidInput

ACE = 1
SUITS = "CDHS"
RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Card(NamedTuple):
    rank: int  # 1 (ace) to 13 (king)
    suit: str  # one of SUITS

    @property
    def value(self) -> int:
        """The card's points, with an ace at 1."""
        return self.rank if self.rank < 10 else 10

    def __str__(self) -> str:
        return RANK_NAMES[self.rank - 1] + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))

RANK_SPELLINGS = {
    spelling: rank
    for rank, name in enumerate(RANK_NAMES, 1)
    for spelling in (name, str(rank), f"{rank:02}")
} | {"T": 10}
_SUIT_SPELLINGS = {"C": "C♣♧", "D": "D♦♢", "H": "H♥♡", "S": "S♠♤"}

# Every way to write a card, in upper case.
CARD_SPELLINGS = {
    spelling + sign: Card(rank, suit)
    for spelling, rank in RANK_SPELLINGS.items()
    for suit, signs in _SUIT_SPELLINGS.items()
    for sign in signs
}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards written like `AS 10H KD`, separated by spaces or commas."""
    # U+FE0F follows a suit sign typed as an emoji.
    words = re.findall(r"[^\s,\ufe0f]+", text)
    for word in words:
        if word.upper() not in CARD_SPELLINGS:
            raise InvalidInput(
                f"{word!r} is not a card; expected a rank (A, 2-10, J, Q, K) "
                "and a suit (C, D, H, S), as in AS 10H KD"
            )
    return tuple(CARD_SPELLINGS[word.upper()] for word in words)
