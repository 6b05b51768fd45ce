"""The cards that a player at the table has seen since the shuffle."""

from game.model import events as ev
from game.model.view import View
from game.odds.position import Counts, unseen_after


class SeenCards:
    """Follows events as they are shown, so that a count never runs ahead of the cards."""

    def __init__(self, view: View) -> None:
        self._rules = view.rules
        self._seen = [card.value for card in view.seen]
        hands = [hand for spot in view.spots for hand in spot.hands]
        on_table = *view.dealer, *(card for hand in hands for card in hand.cards)
        self._on_table = [card.value for card in on_table]

    def see(self, event: ev.Event) -> None:
        match event:
            case ev.Shuffled():
                self._seen = []
            case ev.DiscardsShuffled():
                self._seen = list(self._on_table)
            case ev.BetPlaced():
                self._on_table = []
            case ev.PlayerDealt(card=card) | ev.DealerDealt(card=card) | ev.HoleRevealed(card=card):
                self._seen.append(card.value)
                self._on_table.append(card.value)

    @property
    def unseen(self) -> Counts:
        return unseen_after(self._rules, self._seen)
