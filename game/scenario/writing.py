"""Writes a finished round as a scenario in the clean form."""

from collections.abc import Iterator

from game.model import events as ev
from game.model.cards import ACE
from game.model.money import dollars
from game.model.moves import Move
from game.model.rule_keys import TABLES, written
from game.model.rules import Rules
from game.scenario.records import Side, SidedCard

_WORDS: dict[type[ev.Event], Move] = {
    ev.Doubled: Move.DOUBLE,
    ev.Split: Move.SPLIT,
    ev.Surrendered: Move.SURRENDER,
    ev.Insured: Move.INSURE,
}


def write_table_line(rules: Rules) -> str:
    """The shortest `table:` line that gives these rules, without a line ending."""
    ways = (", ".join([name, *written(rules, base)]) for name, base in TABLES.items())
    return f"table: {min(ways, key=len)}"


def write_scenario(scenario_id: str, title: str, events: ev.Events) -> str:
    """The header and card line, each ending in LF, for all the events of one round."""
    return f"{write_header(scenario_id, title)}\n{', '.join(_items(events))}\n"


def write_header(scenario_id: str, title: str) -> str:
    """The title loses what would break the line or steer a terminal."""
    title = "".join(letter if letter.isprintable() else " " for letter in title).strip()
    return f"#{scenario_id} - {title}" if title else f"#{scenario_id}"


def _items(events: ev.Events) -> Iterator[str]:
    for index, event in enumerate(events):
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
            case ev.SplitHandStarted() if _needs_stand(events[index - 1]):
                yield Move.STAND
            case _ if type(event) in _WORDS:
                yield _WORDS[type(event)]


def _needs_stand(last_of_hand: ev.Event) -> bool:
    if isinstance(last_of_hand, ev.PlayerDealt):
        # Two aces end by themselves if a resplit is unaffordable, but a replay has the money.
        return last_of_hand.card.rank == ACE and last_of_hand.total == (12, True)
    return isinstance(last_of_hand, ev.Stood)
