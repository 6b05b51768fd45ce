"""Shorthand for playing rounds at a Table."""

from hypothesis import settings

from game.model import Move, Table, parse_cards, table_rules
from game.model import events as ev

quick = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def stacked(cards, seed=0, table="house"):
    """`table` is a name and any changes, such as `strip decks=2`."""
    return Table(table_rules(*table.split()), seed=seed, cards=parse_cards(cards))


def dealt(table, cards, moves="", bet=1000):
    """The table after the deal and these moves, and every event so far."""
    table = stacked(cards, table=table)
    events = table.deal(bet)
    for move in moves.split():
        events += table.play(Move(move))
    return table, events


def play_round(table, bet=1000, hits=0):
    """Deal, hit up to `hits` times, then stand. Returns every event."""
    events = table.deal(bet)
    for move in [Move.HIT] * hits + [Move.STAND]:
        if table.view.moves:
            events += table.play(move)
    return events


def only(kind, events):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


def cards_shown(events):
    kinds = ev.PlayerDealt | ev.DealerDealt | ev.HoleRevealed
    return [event.card for event in events if isinstance(event, kinds)]
