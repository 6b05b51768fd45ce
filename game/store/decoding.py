"""Turns rows into records. Nothing else may call a row bad."""

from collections import Counter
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
from game.model.spots import Circle, Owner, Seat, Spot, Spots, alone, in_order, players, seats_of
from game.store.records import ReadNote, RoundRecord

_CARDS = {str(card): card for card in DECK}


class BadRow(Exception):
    """The row holds something that no release wrote."""


def whole(*numbers: Any) -> tuple[int, ...]:
    """SQLite keeps anything in any column, so check that these are counts or amounts."""
    for number in numbers:
        if type(number) is not int or number < 0:
            raise BadRow
    return numbers


def read_rules(text: object) -> Rules:
    """A rule that the text leaves out is the house table's, so older texts stay right."""
    if not isinstance(text, str) or not text:
        raise BadRow
    try:
        return changed(HOUSE, text.split())
    except InvalidInput:
        raise BadRow from None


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


def _read_cards(text: object) -> tuple[Card, ...]:
    if not isinstance(text, str):
        raise BadRow
    try:
        return tuple(map(_CARDS.__getitem__, text.split()))
    except KeyError:
        raise BadRow from None


def read_shoe(text: object, seed: Any, rules: Rules) -> Shoe:
    cards = _read_cards(text)
    if Counter(cards) != dict.fromkeys(DECK, rules.decks):
        raise BadRow
    return Shoe(cards, seed=whole(seed)[0])


@lru_cache(maxsize=1024)
def _read_spots(text: object, bet: int) -> Spots:
    if text is None:
        return alone(bet)
    if not isinstance(text, str):
        raise BadRow
    try:
        spots = in_order(_read_spot(*each.split()) for each in text.split("/"))
    except (TypeError, ValueError):
        raise BadRow from None
    if seating_refusal(seats_of(spots)) or sum(spot.bet for spot in players(spots)) != bet:
        raise BadRow
    return spots


def _read_spot(place: str, owner: str, bet: str, chips: str, *side_bets: str) -> Spot:
    stakes = tuple((key, int(stake)) for key, stake in (each.split("=") for each in side_bets))
    spot = Spot(Seat(int(place), Owner(owner)), int(bet), stakes, int(chips))
    amounts = whole(spot.bet, spot.chips, *(stake for _, stake in stakes))
    if any(key not in SIDE_BETS for key, _ in stakes) or max(amounts) >= 2**63:
        raise BadRow
    return spot


ROUND_COLUMNS = (
    "position, time, opening_bankroll, bet, spots, cards, moves, computer_moves, hinted, is_set, "
    "counted, net, bankroll"
)


def read_round(rules: Rules, columns: tuple[Any, ...], read_note: ReadNote) -> RoundRecord:
    """Read ROUND_COLUMNS. Whether today's rules give the same result is not asked."""
    position, time, before, bet, written_spots, cards, moves, theirs, *notes, net, after = columns
    hints, is_set, counted = notes
    whole(position, before, bet)
    is_open = net is None and after is None
    if not is_open and not (type(net) is int and whole(after)[0] == before + net):
        raise BadRow
    try:
        datetime.fromisoformat(time)
    except (TypeError, ValueError):
        raise BadRow from None
    dealt, spots = _read_cards(cards), _read_spots(written_spots, bet)
    if len(dealt) <= 2 * len(spots) or not 0 < bet <= before:
        raise BadRow
    played = _read_moves(moves), net, () if theirs is None else _read_moves(theirs)
    # A note that cannot be read costs only itself, and the round is then graded by the chart.
    about = _read_numbers(hints), is_set == 1, None if counted is None else read_note(str(counted))
    return RoundRecord(rules, position, time, before, spots, dealt, *played, *about)


def read_placed_bets(amount: Any, circles: object) -> dict[Circle, Cents]:
    """Without `circles`, the amount is in the middle seat's circle."""
    if circles is None:
        return {Circle(): amount} if whole(amount)[0] else {}
    try:
        words = (word.replace("=", ":").split(":") for word in str(circles).split())
        bets = {Circle(int(place), key): int(cents) for place, key, cents in words}
    except ValueError:
        raise BadRow from None
    whole(*bets.values())
    return bets
