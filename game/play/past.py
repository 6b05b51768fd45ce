"""Finished rounds, as the History screen lists them and as scenarios."""

from datetime import datetime
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.model import Card
from game.model import events as ev
from game.model.money import Cents, dollars
from game.play.lobby import Lobby
from game.play.slides import Slide
from game.play.wording import result_reason
from game.scenario.writing import write_scenario, write_table_line
from game.store import grades, history
from game.store.records import PastRound
from game.training.decisions import decisions_of
from game.training.retry import Retry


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

    def slide(self, lobby: Lobby, first_retry: int = 0) -> Slide | None:
        past, record, database = self.past, self.past.record, lobby.database
        if (shoe := database.run(lambda db: grades.shoe_of(db, past.id))) is None:
            return None
        in_play = database.is_borrowed or lobby.game_at(past.table).deals_on_from(shoe)
        return Slide(
            f"Replay: {past.table.capitalize()} table, {self.when}",
            record.rules,
            record.opening_bankroll,
            self.events,
            decisions_of(record, shoe),
            discards=record.position,
            retry=partial(Retry, record, shoe, in_play=in_play),
            first_retry=first_retry,
        )


def summaries(connection: Connection, game: int | None, skip: int, most: int) -> list[RoundSummary]:
    """Newest first."""
    return list(map(RoundSummary.of, history.newest_first(connection, game, skip, most)))


def as_scenario(past: PastRound, *, with_table: bool = True) -> str:
    record = past.record
    title = f"{past.table} table, {record.time}, net {dollars(past.net)}"
    scenario = write_scenario(str(past.id), title, record.events())
    return f"{write_table_line(record.rules)}\n{scenario}" if with_table else scenario
