"""The table's messages: which one is shown, and the warnings and news among them."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from game.model import events as ev
from game.model.money import short_dollars
from game.model.rules import Rules
from game.play.game import Game
from game.store.store import Store
from game.text.seats import COMBINATIONS, seat_name, side_bet_name

_LONGEST = 170  # characters


class Rank(IntEnum):
    """The table shows one message at a time: the one whose rank comes first here."""

    WARNING = auto()  # a refusal, or trouble with saving
    PROMPT = auto()  # what must be done before play can go on
    COACH = auto()
    NEWS = auto()  # of the shoe, a wager or the keys, which the table shows too
    GUIDE = auto()  # what a choice would lead to, or which hand is in play
    AWARD = auto()  # it waits for its turn
    FAULT = auto()  # a warning about saving that has been read, and that the top bar repeats
    RIVAL = auto()
    TIP = auto()  # it waits for its turn, even with a screen reader


class Message(NamedTuple):
    """A sentence or two for the table to show. One with no words is left out."""

    rank: Rank
    words: str
    note_read: Callable[[], object] | None = None  # called once it has been on show for a moment


class Notice:
    """A refusal or other answer, and news of the round. Both last until the next key or click."""

    def __init__(self) -> None:
        self.text = self.news = ""

    def clear(self) -> None:
        self.text = self.news = ""

    def see(self, event: ev.Event, rules: Rules) -> None:
        """Take up an event that a player might otherwise miss."""
        match event:
            case ev.Shuffled() if rules.penetration:
                self.news = "The shoe has been shuffled"
            case ev.DiscardsShuffled():
                self.news = "The shoe ran out, so the discards have been shuffled"
            case ev.SideBetSettled(key, _, net, made, seat) if made and seat.is_players:
                won = f"{side_bet_name(key)} wins {short_dollars(net)} with {COMBINATIONS[made]}"
                self._add(f"{seat_name(seat)}: {won}" if seat.number else won)
            case ev.InsuranceSettled(_, net, seat) if net < 0 and seat.is_a_persons and rules.peeks:
                self._add("The dealer has no blackjack, so insurance is lost")
            case ev.StackedCardRefused(card):
                self.text = f"The shoe has no other {card}, so that practice card is left out"

    def _add(self, words: str) -> None:
        """News from one deal shares the line, as far as there is room."""
        if words not in self.news:
            together = ". ".join(filter(None, (self.news, words)))
            self.news = together if len(together) <= _LONGEST else words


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

    def message(self, game: Game) -> Message:
        """What the player of this game should know about saving."""
        store = self._store
        is_old = store.is_unsaved and store.notice == self._at_last_two_deals
        return Message(Rank.FAULT if is_old else Rank.WARNING, store.notice_at(game.name))
