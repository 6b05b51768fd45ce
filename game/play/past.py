"""Finished rounds, as the History screen and command show them."""

from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from game.model import Card
from game.model import events as ev
from game.model.money import Cents, short_dollars, signed_dollars
from game.model.shoe import Shoe
from game.play.slides import Original, Slide
from game.play.wording import result_reason
from game.scenario.writing import write_scenario, write_table_line
from game.store import history
from game.store.records import PastRound
from game.store.tally import Tally
from game.training.decisions import decisions_of


class RoundSummary(NamedTuple):
    past: PastRound
    when: str  # local time
    hands: tuple[tuple[Card, ...], ...]
    dealer: tuple[Card, ...]
    reason: str
    staked: Cents  # with doubles and splits
    events: ev.Events

    @classmethod
    def of(cls, past: PastRound) -> "RoundSummary":
        state, events = past.record.replayed()
        moment = datetime.fromisoformat(past.record.time).astimezone()
        when = f"{moment.day} {moment:%b %Y, %H:%M}"
        hands = tuple(hand.cards for hand in state.hands)
        staked = sum(hand.stake for hand in state.hands)
        return cls(past, when, hands, state.dealer, result_reason(events), staked, events)

    def slide(self, shoe: Shoe, *, in_play: bool, move: int) -> Slide:
        record = self.past.record
        return Slide(
            f"Replay: {self.past.table.capitalize()} table, {self.when}",
            record.rules,
            record.opening_bankroll,
            self.events,
            decisions_of(record, shoe),
            discards=record.position,
            original=Original(record, shoe, in_play, move),
        )


def summaries(connection: Connection, game: int | None, skip: int, most: int) -> list[RoundSummary]:
    """Newest first."""
    return list(map(RoundSummary.of, history.newest_first(connection, game, skip, most)))


def as_scenario(past: PastRound, *, with_table: bool = True) -> str:
    record = past.record
    title = f"{past.table} table, {record.time}, net {signed_dollars(past.net).replace('−', '-')}"
    scenario = write_scenario(str(past.id), title, record.events())
    return f"{write_table_line(record.rules)}\n{scenario}" if with_table else scenario


def figures(tally: Tally, net: Cents | None = None) -> list[tuple[str, str]]:
    """Each statistic's name and value."""
    counts = {
        "Rounds": tally.rounds,
        "Won": tally.wins,
        "Lost": tally.losses,
        "Pushed": tally.pushes,
        "Blackjacks": tally.naturals,
        "Charlies": tally.charlies,
        "Best streak": tally.best_streak,
    }
    listed = [
        *((name, f"{count:,}") for name, count in counts.items()),
        ("Peak bankroll", short_dollars(tally.peak)),
    ]
    return listed if net is None else [*listed, ("Net", signed_dollars(net))]
