"""Saved tournaments. A row holds what the rounds do not: the entry, and bets not yet dealt."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from game.features.tournaments.entry import LONGEST_NAME, Entry
from game.features.tournaments.tournament import Bet, Tournament
from game.features.tournaments.venue import TournamentVenue
from game.model.limits import seating_refusal
from game.model.spots import MIDDLE, Owner, Seat, Spots, seats_of
from game.store.decoding import BadRow, whole
from game.store.store import Store


class Played(NamedTuple):
    """One finished round of a tournament."""

    before: Tournament
    bets: tuple[Bet, ...]
    after: Tournament
    round_id: int

    @property
    def players_turn(self) -> int | None:
        """Which of the bets is the player's, if the player had one to choose."""
        before = self.before
        for at, bettor in enumerate(before.playing[: len(self.bets)]):
            # After a round has been lost from the record, a bet may not fit the stack.
            if bettor.seat.is_players and not before.bet_refusal(self.bets[:at], self.bets[at]):
                return None if before.rules.min_bet == before.rules.max_bet else at
        return None


class Saved(NamedTuple):
    entry: Entry
    played: list[Played]
    now: Tournament
    bets: tuple[Bet, ...]  # that have been made for the next round


class Latest(NamedTuple):
    game: int
    key: str
    is_finished: bool


class TournamentRecords:
    """The queries about tournaments."""

    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._rounds = store.rounds

    def write(self, game: int, entry: Entry, now: Tournament, bets: Sequence[Bet]) -> None:
        """The count of deals dates the bets, so a deal need not write again to clear them."""
        seats = [(seat.place, seat.owner, seat.name) for seat in entry.seats]
        row = {
            "game": game,
            "entry": json.dumps({"seats": seats, "hints": entry.has_hints}),
            "bets": json.dumps({"deals": now.deals, "bets": bets}),
            "place": now.standing_of(entry.player).rank if now.is_over else None,
        }
        self._database.write([("tournaments", row)])

    def latest(self) -> Latest | None:
        """The tournament that was entered last. Other modes that save here do not count."""
        query = """SELECT game, table_name, place IS NOT NULL FROM tournaments
            JOIN games ON id = game WHERE mode = 'tournament' ORDER BY game DESC LIMIT 1"""
        found = (
            Latest(game, str(key), bool(done)) for game, key, done in self._database.query(query)
        )
        return next(found, None)

    def under_way(self) -> Latest | None:
        """The last tournament, if a round of it has been dealt and it is not finished."""
        latest = self.latest()
        is_begun = latest and self._rounds.first("game = ?", latest.game)
        return latest if latest and is_begun and not latest.is_finished else None

    def record(self) -> tuple[int, int]:
        """How many the player has won, and how many were played. One that was given up is lost."""
        latest = self.latest()
        query = """SELECT total(place = 1), count(*) FROM tournaments AS entered
            JOIN games ON id = game WHERE mode = 'tournament' AND (place OR game != ?)
            AND EXISTS (SELECT 1 FROM rounds WHERE game = entered.game)"""
        ((won, played),) = self._database.query(query, (latest.game if latest else 0,))
        return int(won), played

    def key_of(self, game: int) -> str:
        """What a game is saved under."""
        return str(self._database.value("SELECT table_name FROM games WHERE id = ?", game))

    def entry(self, game: int) -> Entry | None:
        """A game's entry, unless its row is missing or bad."""
        text = self._database.value("SELECT entry FROM tournaments WHERE game = ?", game)
        try:
            saved = json.loads(text)
            seats = tuple(
                Seat(place, Owner(owner), name=name) for place, owner, name in saved["seats"]
            )
            entry = Entry(seats, bool(saved["hints"]))
            whole(*(seat.place for seat in seats))
            return entry if _can_be_seated(seats) else None
        except (BadRow, AttributeError, KeyError, TypeError, ValueError):
            return None

    def read(self, game: int, venue: TournamentVenue) -> Saved | None:
        """Work a tournament out from its rounds, passing over any that is bad or called off."""
        rows = self._rounds.select("game = ? ORDER BY id", game)
        records = [(row.id, self._rounds.record(row)) for row in rows]
        steps = [(number, each.replayed()) for number, each in records if each]
        states = [(number, step[0]) for number, step in steps if step]
        entry = self.entry(game)
        if entry is None and states and _can_be_seated(seats_of(states[0][1].spots)):
            entry = Entry(seats_of(states[0][1].spots))
        if entry is None:
            return None
        now, played = Tournament.begin(venue.rules, venue.format, entry.seats), []
        for number, state in states:
            if not (state.is_open or now.is_over) and now.can_follow(state.spots):
                played.append(Played(now, _bets_at(state.spots, now), now.after(state), number))
                now = played[-1].after
        return Saved(entry, played, now, self._bets(game, now))

    def _bets(self, game: int, now: Tournament) -> tuple[Bet, ...]:
        text = self._database.value("SELECT bets FROM tournaments WHERE game = ?", game)
        try:
            saved = json.loads(text)
            bets = tuple(Bet(amount, bool(is_secret)) for amount, is_secret in saved["bets"])
            whole(*(bet.amount for bet in bets))
        except (BadRow, KeyError, TypeError, ValueError):
            return ()
        return bets if saved.get("deals") == now.deals else ()


def _bets_at(spots: Spots, before: Tournament) -> tuple[Bet, ...]:
    """A round's bets, or none if a lost round has left the button or the stacks out of step."""
    is_in_step = seats_of(spots) == tuple(each.seat for each in before.playing) and all(
        spot.bet <= each.chips for spot, each in zip(spots, before.playing, strict=True)
    )
    return tuple(Bet(spot.bet, spot.is_secret) for spot in spots) if is_in_step else ()


def _can_be_seated(seats: tuple[Seat, ...]) -> bool:
    has_one_player = sum(seat.is_players for seat in seats) == 1
    are_named = all(len(seat.name) <= LONGEST_NAME and seat.name.isprintable() for seat in seats)
    are_friends_aside = all(seat.is_players for seat in seats if seat.place == MIDDLE)
    return (
        len(seats) > 1
        and has_one_player
        and are_named
        and are_friends_aside
        and not seating_refusal(seats)
    )
