"""Rounds and games as they are stored."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from game.model import Card, Move, dealing, parse_cards
from game.model.events import Events
from game.model.money import Cents
from game.model.round import Round
from game.model.rule_keys import changed, written
from game.model.rules import HOUSE, Rules
from game.model.shoe import Shoe
from game.store.schema import Damaged
from game.store.tally import Tally


class RoundRecord(NamedTuple):
    rules: Rules
    position: int  # in the shoe, of its first card
    time: str  # of its last move: ISO 8601, UTC
    opening_bankroll: Cents
    bet: Cents
    cards: tuple[Card, ...] = ()  # in the order dealt
    moves: tuple[Move, ...] = ()
    net: Cents | None = None  # None while it is open

    def steps(self, shoe: Shoe | None = None) -> Iterator[dealing.Step]:
        """The deal and each move, through the model: from its shoe, or from its own cards."""
        start = shoe._replace(position=self.position) if shoe else Shoe(self.cards)
        step = dealing.deal(Round(self.rules, start, self.opening_bankroll), self.bet)
        yield step
        for move in self.moves:
            yield (step := dealing.play(step[0], move))

    def replayed(self, shoe: Shoe | None = None) -> dealing.Step:
        """Where it stands, and all its events. Raises Damaged unless that is what was recorded."""
        steps = list(self.steps(shoe))
        state, _ = steps[-1]
        net = state.bankroll - self.opening_bankroll if state.active is None else None
        if (net, cards_on_table(state.shoe)) != (self.net, self.cards):
            raise Damaged
        return state, tuple(event for _, events in steps for event in events)

    def events(self) -> Events:
        return self.replayed()[1]


class SavedGame(NamedTuple):
    rules: Rules
    shoe: Shoe  # as it was shuffled
    bankroll: Cents  # without an open round's stakes
    tally: Tally
    round: RoundRecord | None  # the latest from this shoe


class PastRound(NamedTuple):
    id: int
    game: int
    table: str
    record: RoundRecord
    net: Cents
    bankroll: Cents  # after it


ROUND_COLUMNS = "rules, position, time, opening_bankroll, bet, rounds.cards, moves, net"


def read_round(row: tuple[Any, ...]) -> RoundRecord:
    """From ROUND_COLUMNS."""
    rules, position, time, opening_bankroll, bet, cards, moves, net = row
    played = tuple(map(Move, str.split(moves)))
    datetime.fromisoformat(time)
    whole(position, opening_bankroll, bet, 0 if net is None else net)
    return RoundRecord(
        read_rules(rules), position, time, opening_bankroll, bet, parse_cards(cards), played, net
    )


def whole(*numbers: Any) -> tuple[int, ...]:
    """SQLite keeps anything in any column, and sums text to a float. Raises Damaged."""
    if any(type(number) is not int for number in numbers):
        raise Damaged
    return numbers


def cards_on_table(shoe: Shoe) -> tuple[Card, ...]:
    """In the order dealt."""
    return shoe.cards[shoe.round_start : shoe.position]


@lru_cache(maxsize=64)
def read_rules(text: str) -> Rules:
    return changed(HOUSE, str.split(text))


@lru_cache(maxsize=64)
def write_rules(rules: Rules) -> str:
    return " ".join(written(rules))


def write_words(items: tuple[Card, ...] | tuple[Move, ...]) -> str:
    return " ".join(map(str, items))
