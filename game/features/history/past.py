"""Finished rounds, as the History screen lists them and as scenarios."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple

from game.analysis.decisions import decisions_of
from game.features.history.records import PastGame
from game.features.replays.replay import Replay
from game.features.replays.retry import Retry
from game.model import Card
from game.model import events as ev
from game.model.money import HIGHEST_AMOUNT, Cents, dollars, short_dollars
from game.model.rule_keys import CUSTOM, TABLES
from game.model.spots import Spot, Spots, players
from game.play.computers import move_for
from game.play.lobby import Lobby
from game.scenario.writing import cards_dealt, write_scenario, write_table_line
from game.store.records import PastRound, RoundRecord
from game.text.results import result_reason

NO_REPLAY = "This round does not play out the same today, so only its record is kept"


class RoundSummary(NamedTuple):
    """A round that cannot be replayed has no events, and all its cards as one hand."""

    past: PastRound
    hands: tuple[tuple[Card, ...], ...]
    dealer: tuple[Card, ...]
    reason: str
    staked: Cents  # with doubles, splits and side bets
    events: ev.Events

    @classmethod
    def of(cls, past: PastRound) -> "RoundSummary":
        """Sum a round up by replaying it."""
        step = past.record.replayed()
        if step is None:
            return cls(past, (past.record.cards,), (), "As it was recorded", past.record.bet, ())
        state, events = step
        own = players(state.spots)
        hands = tuple(hand.cards for spot in own for hand in spot.hands)
        staked = sum(spot.side_stakes + sum(hand.stake for hand in spot.hands) for spot in own)
        return cls(past, hands, state.dealer, result_reason(events), staked, events)

    @property
    def when(self) -> str:
        return local_time(self.past)

    def replay(self, lobby: Lobby, first_retry: int = 0) -> Replay:
        """The round to watch, with the coach and Try it again if its shoe is still known."""
        past, record, store = self.past, self.past.record, lobby.store
        venue = lobby.venue_at(past.table)
        title = f"Replay: {venue.title}, {self.when}"
        replay = Replay(
            title,
            record.rules,
            record.opening_bankroll,
            self.events,
            room=venue.room,
            money=venue.money,
        )
        if not self.events:
            return replay._replace(error=f"{NO_REPLAY}.")
        stored = store.history.shoe_of(past)
        if stored is None:
            return replay
        shoe, replay = stored.shoe, replay._replace(discards=record.position)
        if not record.is_graded:  # another try would be judged by the money, as it was not
            return replay
        in_play = stored.is_secret or lobby.game_at(past.table).deals_on_from(shoe)
        return replay._replace(
            decisions=decisions_of(record, shoe),
            retry=partial(Retry, record, shoe, in_play=in_play, policy=move_for),
            first_retry=first_retry,
        )


def local_time(past: PastRound) -> str:
    """The time of a round, on this computer's clock."""
    moment = datetime.fromisoformat(past.record.time)
    with suppress(OverflowError, OSError, ValueError):  # the system cannot place such a year
        moment = moment.astimezone()
    return f"{moment.day} {moment:%b %Y, %H:%M}"


def game_title(lobby: Lobby, game: PastGame) -> str:
    """Where and when a game was begun."""
    if game.first is None:
        return "A game whose rounds cannot be read"
    return f"{lobby.venue_at(game.first.table).title}, begun {local_time(game.first)}"


def as_scenario(past: PastRound, *, with_table: bool = True) -> str:
    """A round that cannot be replayed becomes a comment, since it would score differently."""
    record = past.record
    # A name that the player typed could read as cards, or as the end of the line.
    table = past.table if past.table in TABLES or past.mode else CUSTOM
    title = f"{table} table, {record.time}, net {dollars(past.net)}"
    comment, step = f"// Round {past.id} ({' '.join(title.split())}).", record.replayed()
    if step is None:
        scenario = f"{comment} {NO_REPLAY}.\n"
    elif _doubled_for_less(step[0].spots):
        scenario = f"{comment} It has a double for less, which a scenario cannot hold.\n"
    else:
        _, events = step
        spots = tuple(map(_within_a_scenario, players(record.spots)))
        scenario = write_scenario(str(past.id), title, record.rules, spots, events)
        highest = max(spot.bet for spot in players(record.spots))
        if highest > HIGHEST_AMOUNT:
            real, most = short_dollars(highest), short_dollars(HIGHEST_AMOUNT)
            scenario = (
                f"// The real bet was {real}, but a scenario may bet at most {most}.\n{scenario}"
            )
    return f"{write_table_line(record.rules)}\n{scenario}" if with_table else scenario


def _doubled_for_less(spots: Spots) -> bool:
    return any(hand.stake % spot.bet for spot in players(spots) for hand in spot.hands)


def _within_a_scenario(spot: Spot) -> Spot:
    sides = tuple((key, min(stake, HIGHEST_AMOUNT)) for key, stake in spot.side_bets)
    return spot._replace(bet=min(spot.bet, HIGHEST_AMOUNT), side_bets=sides)


def own_cards(record: RoundRecord) -> tuple[Card, ...]:
    """The player's and the dealer's cards in the order dealt, as far as they can be told apart."""
    has_computers = len(players(record.spots)) < len(record.spots)
    step = record.replayed() if has_computers else None
    if step is None:
        return record.cards
    _, events = step
    return cards_dealt(ev.without_computers(events))
