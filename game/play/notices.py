"""The warnings that the line by the controls shows."""

from game.model import events as ev
from game.model.money import short_dollars
from game.model.rules import Rules
from game.play.game import Game
from game.store.store import Store
from game.text.seats import COMBINATIONS, seat_name, side_bet_name

_LONGEST = 170  # characters


class Notice:
    """A line that lasts until the player's next key or click."""

    def __init__(self) -> None:
        self.text = ""

    def clear(self) -> None:
        self.text = ""

    def see(self, event: ev.Event, rules: Rules) -> None:
        """Take up an event that a player might otherwise miss."""
        match event:
            case ev.Shuffled() if rules.penetration:
                self.text = "The shoe has been shuffled"
            case ev.DiscardsShuffled():
                self.text = "The shoe ran out, so the discards have been shuffled"
            case ev.SideBetSettled(key, _, net, made, seat) if made and seat.is_players:
                won = f"{side_bet_name(key)} wins {short_dollars(net)} with {COMBINATIONS[made]}"
                self._add(f"{seat_name(seat)}: {won}" if seat.number else won)
            case ev.InsuranceSettled(_, net, seat) if net < 0 and seat.is_a_persons and rules.peeks:
                self._add("The dealer has no blackjack, so insurance is lost")
            case ev.StackedCardRefused(card):
                self.text = f"The shoe has no other {card}, so that practice card is left out"

    def _add(self, words: str) -> None:
        """News from one deal shares the line, as far as there is room."""
        if words not in self.text:
            together = ". ".join(filter(None, (self.text, words)))
            self.text = together if len(together) <= _LONGEST else words


class SaveNotices:
    """News from the store is told for two deals, and a fault for as long as it lasts."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._at_last_deal = ""
        self._at_last_two_deals: str | None = None  # the notice, if it was the same at both

    def count_deal(self) -> None:
        """Take note of a deal, and drop news that has been told for long enough."""
        store = self._store
        if store.news and self._at_last_deal == store.news:
            store.forget_news()
        self._at_last_two_deals = store.notice if store.notice == self._at_last_deal else None
        self._at_last_deal = store.notice

    @property
    def is_fresh(self) -> bool:
        """Whether the line is too new to give way to a hint."""
        return self._store.notice != self._at_last_two_deals

    def line(self, game: Game) -> str:
        """What the player of this game should know about saving."""
        return self._store.notice_at(game.name)
