"""Turns rows into records, and says which rows are bad."""

from collections import Counter
from dataclasses import fields
from datetime import datetime
from functools import lru_cache
from typing import Any

from game.model import Card, InvalidInput, Move
from game.model.cards import DECK
from game.model.limits import seating_refusal
from game.model.money import Cents
from game.model.rule_keys import HOUSE, changed
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.side_bets import SIDE_BETS
from game.model.spots import (
    Circle,
    Owner,
    Seat,
    Spot,
    Spots,
    alone,
    numbered,
    players,
    seats_of,
)
from game.store.records import FOR_LESS, NAMED, SECRET, ReadNote, RoundRecord
from game.store.rows import GameRow, RoundRow, ShoeRow
from game.store.tally import Tally

_CARDS = {str(card): card for card in DECK}


class BadRow(Exception):
    """The row holds something that no release wrote."""


def whole(*numbers: Any) -> tuple[int, ...]:
    """SQLite keeps anything in any column, so check that these are counts or amounts."""
    for number in numbers:
        if type(number) is not int or number < 0:
            raise BadRow
    return numbers


@lru_cache(maxsize=64)
def read_rules(text: object) -> Rules:
    """A rule that the text leaves out is the house table's, so older texts stay right."""
    if not isinstance(text, str) or not text:
        raise BadRow
    try:
        return changed(HOUSE, text.split())
    except InvalidInput:
        raise BadRow from None


@lru_cache(maxsize=16)
def read_move(text: Any) -> Move:
    try:
        return Move(text)
    except ValueError:
        raise BadRow from None


@lru_cache(maxsize=1024)
def _read_moves(text: object) -> tuple[Move, ...]:
    if not isinstance(text, str):
        raise BadRow
    return tuple(map(read_move, text.split()))


def _read_numbers(text: object) -> tuple[int, ...]:
    try:
        return () if text is None else tuple(map(int, str(text).split()))
    except ValueError:
        raise BadRow from None


def _read_cards(text: Any) -> tuple[Card, ...]:
    try:
        return tuple(map(_CARDS.__getitem__, text.split()))
    except (AttributeError, KeyError):
        raise BadRow from None


def read_shoe(row: ShoeRow, rules: Rules) -> Shoe:
    """Raises BadRow unless the cards are these rules' decks, whole."""
    whole(row.seed)
    cards = _read_cards(row.cards)
    if Counter(cards) != Counter(rules.cards):
        raise BadRow
    return Shoe(cards, seed=row.seed)


@lru_cache(maxsize=1024)
def _read_spots(text: object, bet: int) -> Spots:
    if text is None:
        return alone(bet)
    if not isinstance(text, str):
        raise BadRow
    try:
        spots = numbered([_read_spot(*each.split()) for each in text.split("/")])
    except (TypeError, ValueError):
        raise BadRow from None
    if seating_refusal(seats_of(spots)) or sum(spot.bet for spot in players(spots)) != bet:
        raise BadRow
    return spots


def _read_spot(place: str, owner: str, bet: str, chips: str, *more: str) -> Spot:
    names = [word.removeprefix(NAMED) for word in more if word.startswith(NAMED)]
    name = bytes.fromhex("".join(names)).decode()
    side_bets = (w for w in more if w not in (FOR_LESS, SECRET) and not w.startswith(NAMED))
    stakes = tuple((key, int(stake)) for key, stake in (each.split("=") for each in side_bets))
    seat = Seat(int(place), Owner(owner), name=name)
    spot = Spot(seat, int(bet), stakes, int(chips))
    spot = spot._replace(doubles_for_less=FOR_LESS in more, is_secret=SECRET in more)
    amounts = whole(spot.bet, spot.chips, *(stake for _, stake in stakes))
    if (
        any(key not in SIDE_BETS for key, _ in stakes)
        or max(amounts) >= 2**63
        or not name.isprintable()
    ):
        raise BadRow
    return spot


def read_round(row: RoundRow, rules: Rules, read_note: ReadNote) -> RoundRecord:
    """Whether today's rules give the same result is not asked. Raises BadRow."""
    whole(row.position, row.opening_bankroll, row.bet)
    if row.net is not None or row.bankroll is not None:
        whole(row.bankroll)
        if type(row.net) is not int or row.bankroll != row.opening_bankroll + row.net:
            raise BadRow
    try:
        datetime.fromisoformat(row.time)
    except (TypeError, ValueError):
        raise BadRow from None
    cards, spots = _read_cards(row.cards), _read_spots(row.spots, row.bet)
    is_watched = row.net is None and not players(spots)
    if len(cards) <= 2 * len(spots) or not (0 < row.bet <= row.opening_bankroll or is_watched):
        raise BadRow
    return RoundRecord(
        rules=rules,
        position=row.position,
        time=row.time,
        opening_bankroll=row.opening_bankroll,
        spots=spots,
        cards=cards,
        moves=_read_moves(row.moves),
        net=row.net,
        computer_moves=() if row.computer_moves is None else _read_moves(row.computer_moves),
        hinted=_read_numbers(row.hinted),
        is_set=row.is_set == 1,
        note=None if row.counted is None else read_note(str(row.counted)),
    )


def has_sound_grades(row: RoundRow) -> bool:
    """Whether each of a round's grades is either missing or a likely number."""
    if row.side_cost is not None and not are_costs(row.side_cost, 0.0):
        return False
    if row.edge is not None and not (type(row.edge) is float and abs(row.edge) < 10):
        return False
    if not (
        type(row.departures) is type(row.right_departures) and type(row.departures or 0) is int
    ):
        return False
    are_counts = type(row.decisions) is type(row.best_moves) is int
    return row.decisions is None or (are_counts and are_costs(row.mistake_cost, row.chart_cost))


def are_costs(one: object, other: object) -> bool:
    """Whether two stored values can be expected amounts, in cents."""
    return type(one) is float and type(other) is float and abs(one) + abs(other) < 1e30


def read_tally(row: GameRow) -> Tally:
    """Raises BadRow if the counts are no numbers."""
    return Tally(*whole(*(getattr(row, each.name) for each in fields(Tally))))


def read_placed_bets(amount: Any, circles: object) -> dict[Circle, Cents]:
    """Without `circles`, the amount is in the middle seat's circle."""
    if circles is None:
        whole(amount)
        return {Circle(): amount} if amount else {}
    try:
        words = (word.replace("=", ":").split(":") for word in str(circles).split())
        bets = {Circle(int(place), key): int(cents) for place, key, cents in words}
    except ValueError:
        raise BadRow from None
    whole(*bets.values())
    return bets
