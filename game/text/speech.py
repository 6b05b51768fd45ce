"""Cards and narration as they should sound from a screen reader."""

import re
from collections.abc import Iterable
from itertools import groupby

from game.model import Card
from game.model.cards import DECK
from game.model.events import Event, SpotEvent
from game.text.narration import FACE_UP, narrate, narrate_at_spot

_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_CARDS = {str(card): card for card in DECK}
_TOTAL = re.compile(r"(, for|(?<=STANDS) on|(?<=surrender) on) \d+$")
_TURN = re.compile(r" has \d+; dealer ")


def without_totals(line: str) -> str:
    """Take the hands' totals out of a line of a classic game's narration."""
    return _TURN.sub(" to move; dealer ", _TOTAL.sub("", line))


def card_in_words(card: Card) -> str:
    """Name a card, as in "ace of spades"."""
    return f"{_RANKS[card.rank - 1]} of {_SUITS[card.suit]}"


def cards_in_words(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_in_words, cards))


def in_words(line: str) -> str:
    """Name the cards in a line, and lower the capitals that a voice would spell out."""
    words_and_gaps = ("".join(letters) for _, letters in groupby(line, str.isalnum))
    return "".join(map(_spoken_word, words_and_gaps)).replace(FACE_UP, "")


def _spoken_word(word: str) -> str:
    if word in _CARDS:
        return f"the {card_in_words(_CARDS[word])}"
    return word.lower() if len(word) > 1 and word.isupper() else word


def spoken(event: Event) -> str:
    """Narrate an event for a screen reader. A soft total is called soft, as on the felt."""
    if isinstance(event, SpotEvent):
        return in_words(narrate_at_spot(event, say_soft=True))
    return in_words(narrate(event))
