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
    """The shortest `table:` line that gives these rules, without a line ending."""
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
    """The header and card line, each ending in LF, for the player's spots and a round's events."""
    items = _items(_as_a_scenario(rules, spots, ev.without_computers(events)))
    return f"{write_header(scenario_id, title)}\n{', '.join([write_bets(spots), *items])}\n"


def write_header(scenario_id: str, title: str) -> str:
    """Write a header, without any character that would break the line or steer a terminal."""
    title = "".join(letter if letter.isprintable() else " " for letter in title).strip()
    return f"#{scenario_id} - {title}" if title else f"#{scenario_id}"


def cards_dealt(events: ev.Events) -> tuple[Card, ...]:
    """A finished round's cards, in the order they left the shoe."""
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
    moves = [
        (event.seat.place, getattr(event, "hand", 0), move)
        for event in reversed(events)
        if isinstance(event, ev.SpotEvent) and (move := ev.move_in(event))
    ]
    state, again = dealing.deal(Round(rules, Shoe(cards_dealt(events)), enough_for(spots)), spots)
    while state.is_open:
        was_asked = moves and moves[-1][:2] == (state.spot.seat.place, state.turn)
        state, more = dealing.play(state, moves.pop()[2] if was_asked else Move.STAND)
        again += more
    return again


def _items(events: ev.Events) -> Iterator[str]:
    for index, event in enumerate(events):
        if card := _card_in(event, events):
            yield str(card)
        elif (move := ev.move_in(event)) and _must_be_written(move, events[index + 1 :]):
            yield move


def _must_be_written(move: Move, later: ev.Events) -> bool:
    if move is Move.STAND:
        return any(isinstance(event, ev.TurnStarted | ev.SplitHandStarted) for event in later)
    if move is Move.DECLINE:
        questions = takewhile(lambda event: not isinstance(event, ev.TurnStarted), later)
        return any(isinstance(event, ev.Insured | ev.Surrendered) for event in questions)
    return True
