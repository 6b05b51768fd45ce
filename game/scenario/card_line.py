"""A card line: the bet, then cards and move words."""

import re
from functools import lru_cache
from itertools import pairwise

from game.model.cards import CARD_SPELLINGS
from game.model.errors import InvalidInput
from game.model.money import HIGHEST_AMOUNT, Cents, parse_money, short_dollars
from game.model.moves import Move
from game.model.spots import Spots
from game.scenario.bets import SIDE_BET, parse_bets
from game.scenario.decoding import UNREADABLE
from game.scenario.records import Item, SidedCard

EXAMPLE = "10, p05H, d10H, p07S, d08D"

# What may stand between items, for a character class. Quotes come from spreadsheets, and
# Ctrl-Z ends a file that DOS tools have joined.
SEPARATORS = rf"""\s,;"'“”„‘’\x1a{UNREADABLE}"""
WORD = re.compile(rf"[^{SEPARATORS}]+")

# The first word, and all that follow until one starts with a letter and is no side bet.
_BET = re.compile(
    rf"[^{SEPARATORS}]+(?:[{SEPARATORS}]++(?:(?![A-Za-z])|(?=(?i:{SIDE_BET})|[A-Za-z]+\s*=))"
    rf"[^{SEPARATORS}]+)*"
)
_UNFINISHED_BETS = re.compile(rf"[/=][{SEPARATORS}]*$")
_MORE_BETS = re.compile(rf"/(?!/)|{SIDE_BET}", re.IGNORECASE)
_CARDS = {
    side + spelling: SidedCard(card, for_dealer=side == "D")
    for side in "PD"
    for spelling, card in CARD_SPELLINGS.items()
}
_ITEMS: dict[str, Item] = {**_CARDS, **{move.upper(): move for move in Move}, "STAY": Move.STAND}
# A card with a slip in it, such as p14H, x10H, pO8S, 10H or p08.
_NEARLY_A_CARD = re.compile(r"[A-Z]?O?\d+O?[CDHS♣♦♥♠]|[PD](0?\d|1[0-3])[A-Z]?", re.IGNORECASE)
_LAST_WORDS = ("STAND", "STAY", "SURRENDER", "INSURE", "DECLINE")  # no card has to follow these
_PLAIN_BET = re.compile(
    rf"\$?[\d.]+\$?(?:[{SEPARATORS}]*+(?:/|(?i:{SIDE_BET})=)\s*+\$?[\d.]++)*[{SEPARATORS}]*"
)
_ENDING = re.compile(rf"//.*|\.(?=[{SEPARATORS}]*(?:$|//))")
# Full-width digits, and the spaces with which a word processor groups thousands.
PLAIN_FIGURES = str.maketrans(f"０１２３４５６７８９\xa0\u2009\u202f{UNREADABLE}", "0123456789    ")
_LONGEST_QUOTE = 30
_LONGEST_TAIL = 30  # characters at the end of a line that are searched for unfinished bets


def parse_card_line(text: str) -> tuple[Spots, tuple[Item, ...]]:
    """Read a card line's bets and items. Raises InvalidInput."""
    try:
        return _parse_card_line(text)
    except InvalidInput:
        bare = next((word for word in WORD.findall(text) if word.upper() in CARD_SPELLINGS), None)
        if bare:
            raise InvalidInput(
                f"the card {bare} has no p or d in front; "
                f"expected p{bare} for the player's card, or d{bare} for the dealer's"
            ) from None
        raise


def _parse_card_line(text: str) -> tuple[Spots, tuple[Item, ...]]:
    written_bet = _BET.search(text)
    if not written_bet or written_bet[0].upper() in _ITEMS:
        raise InvalidInput(f"the bet is missing; expected it before the cards, as in {EXAMPLE}")
    spots = _parse_bets(written_bet[0])
    words = WORD.findall(text, written_bet.end())
    try:
        return spots, tuple([_ITEMS[word.upper()] for word in words])
    except KeyError:
        unknown = next(word for word in words if word.upper() not in _ITEMS)
        raise InvalidInput(
            f"unknown item {quoted(unknown)}; expected a card such as p05H (p or d, "
            f"a rank from 01 to 13, a suit C, D, H or S) or a move ({', '.join(Move)})"
        ) from None


def resembles_card_line(text: str) -> bool:
    """Say whether this is a card line, even a mistyped one, and not prose that mentions a card."""
    words = WORD.findall(text.upper())
    card_count = sum(word in _CARDS for word in words)
    return card_count > 0 and (card_count * 2 > len(words) or words[0][0] in "$0123456789")


def starts_with_bet(text: str) -> bool:
    """Say whether this is the start of a card line: a bet alone, or a bet and cards."""
    is_cards = bool(_PLAIN_BET.match(text)) and resembles_card_line(text)
    return bool(_PLAIN_BET.fullmatch(text)) or (is_cards and not continues_card_line(text))


def continues_card_line(text: str) -> bool:
    """Say whether these are more cards or moves, even mistyped ones, with no bet before them."""
    if text[:1].isdigit() and not _NEARLY_A_CARD.match(text):
        return False
    words = WORD.findall(without_ending(text).upper())
    cards = sum(word in _CARDS or bool(_NEARLY_A_CARD.fullmatch(word)) for word in words)
    if not cards:
        return bool(words) and all(word in _ITEMS for word in words) and words[-1] in _LAST_WORDS
    moves = sum(word in _ITEMS and word not in _CARDS for word in words)
    return words[0] in _CARDS or (words[0][0] != "$" and 2 * (cards + moves) >= len(words))


def continues_bets(so_far: str, text: str) -> bool:
    """Say whether a line takes up bets that were wrapped before their first card."""
    is_cut = _MORE_BETS.match(text) or _UNFINISHED_BETS.search(so_far[-_LONGEST_TAIL:])
    return bool(is_cut) and not has_a_card(so_far)


def has_a_card(text: str) -> bool:
    return any(word in _CARDS for word in WORD.findall(text.upper()))


def starts_with_a_deal(text: str) -> bool:
    """Say whether the first four items are dealt in turn, as only the start of a round is."""
    items = (_CARDS.get(word) for word in WORD.findall(text.upper())[:4])
    return [item.for_dealer if item else None for item in items] == [False, True, False, True]


def without_ending(text: str) -> str:
    """Remove the full stop or the comment that may follow the last item of a line."""
    return _ENDING.sub("", text) if "." in text or "/" in text else text


def first_card_at(text: str) -> int | None:
    """Find where a run of cards starts in a title. One card by itself may be just a mention."""
    words = list(WORD.finditer(text))
    for word, following in pairwise(words):
        if word[0].upper() in _CARDS and (
            following[0].upper() in _ITEMS or _NEARLY_A_CARD.fullmatch(following[0])
        ):
            return word.start()
    return None


def quoted(text: str) -> str:
    """Quote the user's text, short and printable enough for a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


@lru_cache(maxsize=256)
def _parse_bets(text: str) -> Spots:
    return parse_bets(text.translate(PLAIN_FIGURES), _parse_bet)


def _parse_bet(text: str) -> Cents:
    try:
        bet = parse_money(text)
    except InvalidInput as error:
        raise InvalidInput(f"the bet {error}") from None
    if bet > HIGHEST_AMOUNT:
        raise InvalidInput(
            f"the bet {short_dollars(bet)} is too high; "
            f"expected at most {short_dollars(HIGHEST_AMOUNT)}"
        )
    return bet
