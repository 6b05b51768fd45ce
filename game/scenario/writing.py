"""Writes a finished round as a scenario in the clean form."""

from collections.abc import Iterator
from itertools import takewhile

from game.model import dealing
from game.model import events as ev
from game.model.cards import Card
from game.model.moves import Move
from game.model.round import Round
from game.model.rule_keys import TABLES, written
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.model.spots import Spots, enough_for
from game.scenario.bets import write_bets
from game.scenario.records import SidedCard


def write_table_line(rules: Rules) -> str:
    """Write the shortest `table:` line that gives these rules, without a line ending."""
    return f"table: {write_table(rules)}"


def write_table(rules: Rules, base: str | None = None) -> str:
    """Write rules as changes to the table named `base`, or else to the nearest table."""
    ways = (
        ", ".join([name, *written(rules, TABLES[name])]) for name in ([base] if base else TABLES)
    )
    return min(ways, key=len)


def write_scenario(
    scenario_id: str, title: str, rules: Rules, spots: Spots, events: ev.Events
) -> str:
    """Write the player's part in a round as a header and a card line, each ending in LF."""
    items = _items(_as_a_scenario(rules, spots, ev.without_computers(events)))
    return f"{write_header(scenario_id, title)}\n{', '.join([write_bets(spots), *items])}\n"


def write_header(scenario_id: str, title: str) -> str:
    """Write a header, without any character that would break the line or steer a terminal."""
    title = "".join(letter if letter.isprintable() else " " for letter in title).strip()
    return f"#{scenario_id} - {title}" if title else f"#{scenario_id}"


def cards_dealt(events: ev.Events) -> tuple[Card, ...]:
    """List a finished round's cards, in the order they left the shoe."""
    dealt = (_card_in(event, events) for event in events)
    return tuple(each.card for each in dealt if each)


def _card_in(event: ev.Event, events: ev.Events) -> SidedCard | None:
    match event:
        case ev.PlayerDealt(card=card):
            return SidedCard(card, for_dealer=False)
        case ev.DealerDealt(card=card):
            return SidedCard(card, for_dealer=True)
        case ev.HoleDealt():
            (card,) = (later.card for later in events if isinstance(later, ev.HoleRevealed))
            return SidedCard(card, for_dealer=True)
    return None


def _as_a_scenario(rules: Rules, spots: Spots, events: ev.Events) -> ev.Events:
    """Play the round again as a scenario will: with money for any move, and nobody else there.

    The dealer may then need fewer cards, and two aces that could not be split again must stand.
    """
    made = [e for e in reversed(events) if isinstance(e, ev.SpotEvent) and ev.move_in(e)]
    state, again = dealing.deal(Round(rules, Shoe(cards_dealt(events)), enough_for(spots)), spots)
    while state.is_open:
        move = ev.move_in(made.pop()) if made and _is_at_hand_in_play(made[-1], state) else None
        state, more = dealing.play(state, move or Move.STAND)
        again += more
    return again


def _is_at_hand_in_play(event: ev.SpotEvent, state: Round) -> bool:
    return event.seat.place == state.spot.seat.place and getattr(event, "hand", 0) == state.turn


def _items(events: ev.Events) -> Iterator[str]:
    for index, event in enumerate(events):
        card, move = _card_in(event, events), ev.move_in(event)
        if card:
            yield str(card)
        elif move and _must_be_written(move, events[index + 1 :]):
            yield move


def _must_be_written(move: Move, later: ev.Events) -> bool:
    if move is Move.STAND:
        return any(isinstance(event, ev.TurnStarted | ev.SplitHandStarted) for event in later)
    if move is Move.DECLINE:
        questions = takewhile(lambda event: not isinstance(event, ev.TurnStarted), later)
        return any(isinstance(event, ev.Insured | ev.Surrendered) for event in questions)
    return True
