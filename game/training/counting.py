"""The Hi-Lo count."""

from collections.abc import Iterable
from random import Random

from game.model import Card
from game.model import events as ev
from game.model.cards import DECK
from game.model.shoe import shuffled
from game.model.view import View

TAGS = "2 to 6 count +1, 7 to 9 count 0, and tens and aces count −1."
QUIZ_EVERY = 5  # rounds
COUNTDOWN_CARDS = 26


def _tag(card: Card) -> int:
    if card.value in (1, 10):
        return -1
    return 1 if card.value <= 6 else 0


def running_count(cards: Iterable[Card]) -> int:
    return sum(map(_tag, cards))


def signed(count: float, decimals: int = 0) -> str:
    return f"{count:+.{decimals}f}".replace("-", "−") if round(count, decimals) else "0"


def verdict(answer: int, count: int) -> str:
    if answer == count:
        return f"Right: the count is {signed(count)}."
    off = f"{abs(answer - count)} too {'high' if answer > count else 'low'}"
    return f"The count is {signed(count)}; you were {off}."


def countdown_cards(source: Random) -> tuple[Card, ...]:
    """Part of a deck, since a whole one always counts to zero."""
    return shuffled(DECK, source)[:COUNTDOWN_CARDS]


class Count:
    """Follows events as they are shown, so it never runs ahead of the cards."""

    def __init__(self, view: View) -> None:
        self._shoe_size = view.rules.decks * len(DECK)
        self._seen = list(view.seen)
        hands = [hand for spot in view.spots for hand in spot.hands]
        self._on_table = [*view.dealer, *(card for hand in hands for card in hand.cards)]

    def see(self, event: ev.Event) -> None:
        match event:
            case ev.Shuffled():
                self._seen = []
            case ev.DiscardsShuffled():
                self._seen = list(self._on_table)
            case ev.BetPlaced():
                self._on_table = []
            case ev.PlayerDealt(card=card) | ev.DealerDealt(card=card) | ev.HoleRevealed(card=card):
                self._seen.append(card)
                self._on_table.append(card)

    @property
    def running(self) -> int:
        return running_count(self._seen)

    @property
    def true(self) -> float:
        """The running count for each deck not yet seen."""
        return self.running * len(DECK) / max(self._shoe_size - len(self._seen), 1)
