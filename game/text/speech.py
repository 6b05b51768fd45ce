"""Cards and narration as they should sound from a screen reader."""

import re
from collections.abc import Iterable

from game.model import Card
from game.model.cards import DECK
from game.model.events import Event, PlayerDealt, TurnStarted
from game.text.narration import narrate

_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_CARDS = {str(card): card for card in DECK}
_CAPITALS = re.compile(r"\b[0-9A-Z]{2,}\b")


def card_in_words(card: Card) -> str:
    return f"{_RANKS[card.rank - 1]} of {_SUITS[card.suit]}"


def cards_in_words(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_in_words, cards))


def in_words(line: str) -> str:
    """A line with its cards named, and without capitals that a voice would spell out."""

    def say(word: re.Match[str]) -> str:
        return f"the {card_in_words(_CARDS[word[0]])}" if word[0] in _CARDS else word[0].lower()

    return _CAPITALS.sub(say, line).replace(" (card face up)", "")


def spoken(event: Event) -> str:
    """Narrate an event for a screen reader. A soft total is called soft, as on the felt."""
    line = narrate(event)
    if isinstance(event, TurnStarted | PlayerDealt):
        line = re.sub(r"\b(has|for) \d+", rf"\1 {event.total}", line)
    return in_words(line)
