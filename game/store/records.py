"""Rounds and games as they are stored."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

from game.model import Card, IllegalMove, Move, dealing
from game.model.money import Cents
from game.model.round import Round, first_cards
from game.model.rule_keys import written
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.side_bets import SIDE_BETS
from game.model.spots import Spot, Spots, alone
from game.model.view import View
from game.odds.departures import Strategy
from game.store.tally import Tally

# Words in a saved spot.
FOR_LESS, SECRET, NAMED = "for-less", "secret", "name:"


class Note(Protocol):
    """What a feature saves with a round, such as the count before its deal, as a record."""

    @property
    def strategy(self) -> Strategy | None:
        """What the round's moves are graded by, besides the chart."""

    @property
    def is_graded(self) -> bool:
        """False for a round whose moves are not meant to win the most money."""

    def written(self) -> str:
        """The text that it is saved as."""

    def __hash__(self) -> int: ...


ReadNote = Callable[[str], Note | None]


class Place(NamedTuple):
    """What games are saved under."""

    key: str
    mode: str | None = None  # None for a table, whose money is a bankroll
    where: str = ""  # as in "The game on the Tour was damaged"; a table goes by its key


class RoundRecord(NamedTuple):
    rules: Rules
    position: int  # in the shoe, of its first card
    time: str  # of its last move: ISO 8601, UTC
    opening_bankroll: Cents
    spots: Spots  # as they were before the deal
    cards: tuple[Card, ...] = ()  # in the order dealt
    moves: tuple[Move, ...] = ()  # the player's
    net: Cents | None = None  # None while it is open, and for good if the player had no spot
    computer_moves: tuple[Move, ...] = ()  # those of every other seat, whoever sat there
    hinted: tuple[int, ...] = ()  # the numbers of the moves that the coach advised on
    is_set: bool = False  # its first cards were chosen
    note: Note | None = None

    @property
    def strategy(self) -> Strategy | None:
        """What its moves are graded by, besides the chart."""
        return self.note.strategy if self.note else None

    @property
    def is_graded(self) -> bool:
        """Whether its moves are judged by what they are worth in money."""
        return self.note is None or self.note.is_graded

    def net_at(self, state: Round) -> Cents | None:
        """The player's result, if the round has one in this state."""
        has_none = state.is_open or not self.bet
        return None if has_none else state.bankroll - self.opening_bankroll

    @property
    def bet(self) -> Cents:
        """The player's opening bets together, without the side bets."""
        return sum([spot.bet for spot in self.spots if spot.seat.is_players])

    @property
    def bankroll(self) -> Cents:
        """The bankroll once the round is settled, or called off if it is still open."""
        return self.opening_bankroll + (self.net or 0)

    @property
    def side_bets(self) -> list[tuple[str, Cents]]:
        """The key and the stake of each of the player's side bets."""
        return [side for spot in self.spots if spot.seat.is_players for side in spot.side_bets]

    @property
    def side_net(self) -> Cents:
        """What the player's side bets won or lost, which the first cards tell."""
        count, net = len(self.spots), 0
        for at, spot in enumerate(self.spots):
            for key, stake in spot.side_bets if spot.seat.is_players else ():
                _, won = SIDE_BETS[key].settle(stake, first_cards(self.cards, at, count))
                net += won
        return net

    def _start(self, shoe: Shoe | None = None) -> Round:
        start = shoe._replace(position=self.position) if shoe else Shoe(self.cards)
        return Round(self.rules, start, self.opening_bankroll)

    def steps(self, shoe: Shoe | None = None) -> Iterator[dealing.Step]:
        """The deal and each of the player's moves, with the computer players' that follow it.

        They go through the model: from the round's shoe, or from its own cards.
        """
        theirs = deque(self.computer_moves)

        def as_recorded(_: View) -> Move | None:
            return theirs.popleft() if theirs else None

        step = dealing.with_computers(dealing.deal(self._start(shoe), self.spots), as_recorded)
        yield step
        for move in self.moves:
            state, _ = step
            if state.awaits_a_computer:
                raise IllegalMove("another seat's move is missing")
            step = dealing.with_computers(dealing.play(state, move), as_recorded)
            yield step

    def replayed(self, shoe: Shoe | None = None) -> dealing.Step | None:
        """Where the round stands, and all its events; None if it does not play out as recorded.

        The record is the truth: a rule may have been corrected since it was played.
        """
        try:
            steps = list(self.steps(shoe))
        except (IllegalMove, IndexError):  # it would take other moves, or more cards
            return None
        state, _ = steps[-1]
        if (self.net_at(state), cards_on_table(state.shoe)) != (self.net, self.cards):
            return None
        return state, tuple(event for _, events in steps for event in events)


class SavedGame(NamedTuple):
    rules: Rules
    shoe: Shoe | None  # as it was shuffled; None if the game must go on from a new one
    bankroll: Cents  # without an open round's stakes
    tally: Tally
    round: RoundRecord | None  # the latest from this shoe

    @property
    def settled_bankroll(self) -> Cents:
        """The bankroll after the last finished round."""
        return self.round.bankroll if self.round and self.round.net is None else self.bankroll


class PastRound(NamedTuple):
    id: int
    game: int
    table: str
    record: RoundRecord
    net: Cents
    bankroll: Cents  # after it
    mode: str | None = None  # None at a table


class DealtRound(NamedTuple):
    id: int
    record: RoundRecord
    shoe: Shoe | None  # None unless the round plays out from it as recorded

    @property
    def cards_gone(self) -> tuple[Card, ...]:
        """The cards dealt from its shoe before it, as far as they are known."""
        return self.shoe.cards[: self.record.position] if self.shoe else ()


def cards_on_table(shoe: Shoe) -> tuple[Card, ...]:
    """The round's cards, in the order they were dealt."""
    return shoe.cards[shoe.round_start : shoe.position]


@lru_cache(maxsize=64)
def write_rules(rules: Rules) -> str:
    """Every rule, as `KEY=VALUE` words."""
    return " ".join(written(rules))


def write_words(items: tuple[Card, ...] | tuple[Move, ...] | tuple[int, ...]) -> str:
    return " ".join(map(str, items))


def write_spots(spots: Spots) -> str | None:
    """One spot alone is not written, since the round's bet says it all."""
    return None if spots == alone(spots[0].bet) else " / ".join(map(_write_spot, spots))


def _write_spot(spot: Spot) -> str:
    words = [spot.seat.place, spot.seat.owner, spot.bet, spot.chips]
    words += [f"{key}={stake}" for key, stake in spot.side_bets]
    words += [FOR_LESS] if spot.doubles_for_less else []
    words += [SECRET] if spot.is_secret else []
    # In hex, no name can be taken for another word or for the end of the spot.
    words += [NAMED + spot.seat.name.encode().hex()] if spot.seat.name else []
    return " ".join(map(str, words))
