"""Writes a finished round as a scenario in the clean form."""

from collections.abc import Iterator

from game.model import events as ev
from game.model.money import dollars
from game.scenario.records import Side, SidedCard


def write_scenario(scenario_id: str, title: str, events: ev.Events) -> str:
    """The header and card line, each ending in LF, for all the events of one round."""
    return f"{write_header(scenario_id, title)}\n{', '.join(_items(events))}\n"


def write_header(scenario_id: str, title: str) -> str:
    """The title loses what would break the line or steer a terminal."""
    title = "".join(letter if letter.isprintable() else " " for letter in title).strip()
    return f"#{scenario_id} - {title}" if title else f"#{scenario_id}"


def _items(events: ev.Events) -> Iterator[str]:
    for event in events:
        match event:
            case ev.BetPlaced(stake):
                yield dollars(stake).lstrip("$").replace(",", "").removesuffix(".00")
            case ev.PlayerDealt(card=card):
                yield str(SidedCard(Side.PLAYER, card))
            case ev.DealerDealt(card=card):
                yield str(SidedCard(Side.DEALER, card))
            case ev.HoleDealt():
                (card,) = (later.card for later in events if isinstance(later, ev.HoleRevealed))
                yield str(SidedCard(Side.DEALER, card))
