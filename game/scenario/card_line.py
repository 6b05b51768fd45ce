"""A card line: the bet, then cards and move words."""

import re
from functools import lru_cache

from game.model.cards import CARD_SPELLINGS
from game.model.errors import InvalidInput
from game.model.money import HIGHEST_AMOUNT, Cents, parse_money, short_dollars
from game.model.moves import Move
from game.scenario.records import Item, Side, SidedCard

MOVE_WORDS = tuple(move.value for move in Move if move is not Move.DECLINE)
EXAMPLE = "10, p05H, d10H, p07S, d08D"

# What may stand between items, for a character class. Quotes come from spreadsheets, and
# Ctrl-Z ends a file that DOS tools have joined.
SEPARATORS = r"""\s,;"'“”„‘’\x1a"""
WORD = re.compile(rf"[^{SEPARATORS}]+")

# The first word, and all that follow until one starts with a letter.
_BET = re.compile(rf"[^{SEPARATORS}]+(?:[{SEPARATORS}]++(?![A-Za-z])[^{SEPARATORS}]+)*")
_CARDS = {
    side.upper() + spelling: SidedCard(side, card)
    for side in Side
    for spelling, card in CARD_SPELLINGS.items()
}
_ITEMS: dict[str, Item] = {**_CARDS, **{word.upper(): word for word in MOVE_WORDS}}
# Full-width digits, and the spaces with which a word processor groups thousands.
PLAIN_FIGURES = str.maketrans("０１２３４５６７８９\xa0\u2009\u202f", "0123456789   ")
_LONGEST_QUOTE = 30


def parse_card_line(text: str) -> tuple[Cents, tuple[Item, ...]]:
    """The bet and the items. Raises InvalidInput."""
    written_bet = _BET.search(text)
    if not written_bet or written_bet[0].upper() in _ITEMS:
        raise InvalidInput(f"the bet is missing; expected it before the cards, as in {EXAMPLE}")
    bet = _parse_bet(written_bet[0])
    words = WORD.findall(text, written_bet.end())
    try:
        return bet, tuple([_ITEMS[word.upper()] for word in words])
    except KeyError:
        unknown = next(word for word in words if word.upper() not in _ITEMS)
        raise InvalidInput(
            f"unknown item {quoted(unknown)}; expected a card such as p05H (p or d, "
            f"a rank from 01 to 13, a suit C, D, H or S) or a move ({', '.join(MOVE_WORDS)})"
        ) from None


def resembles_card_line(text: str) -> bool:
    """Tells a card line, even a mistyped one, from prose that may mention a card."""
    words = WORD.findall(text.upper())
    card_count = sum(word in _CARDS for word in words)
    return card_count > 0 and (card_count * 2 > len(words) or words[0][0] in "$0123456789")


def quoted(text: str) -> str:
    """The user's text, short and printable enough for a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


@lru_cache(maxsize=256)
def _parse_bet(text: str) -> Cents:
    try:
        bet = parse_money(text.translate(PLAIN_FIGURES))
    except InvalidInput as error:
        raise InvalidInput(f"the bet {error}") from None
    if bet > HIGHEST_AMOUNT:
        raise InvalidInput(
            f"the bet {short_dollars(bet)} is too high; "
            f"expected at most {short_dollars(HIGHEST_AMOUNT)}"
        )
    return bet
