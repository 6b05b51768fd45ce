"""The choices that the custom table's editor offers for each rule."""

from collections.abc import Mapping
from typing import NamedTuple

from game.model import InvalidInput
from game.model.rule_keys import RULE_KEYS, changed
from game.model.rules import Rules


class Field(NamedTuple):
    label: str
    values: Mapping[str, str]  # as written in `KEY=VALUE`, and as shown
    stepped: bool = False  # too many to show at once
    conflict: str = ""  # in a player's words, why the model may refuse a value


class Option(NamedTuple):
    label: str
    rules: Rules  # with this option taken
    chosen: bool = False
    refusal: str | None = None


def _all_values(key: str) -> dict[str, str]:
    return {text: text.capitalize() for text in RULE_KEYS[key].values}


def _amounts(*amounts: float) -> dict[str, str]:
    return {str(amount): f"${amount:,}" for amount in amounts}


_NEEDS_HOLE_CARD = "This needs a hole card: set that to Peek first"
_LIMITS = "The minimum bet must fit both the maximum and the starting money"
_SHUFFLES = {"0": "Every round"} | {str(share): f"{share}% dealt" for share in range(5, 90, 5)}
FIELDS = {
    "decks": Field("Decks", _all_values("decks"), stepped=True),
    "penetration": Field("Shuffle after", _SHUFFLES, stepped=True),
    "soft17": Field("Dealer on soft 17", {"stand": "Stands", "hit": "Hits"}),
    "blackjack": Field("Blackjack pays", _all_values("blackjack")),
    "hole-card": Field(
        "Hole card", _all_values("hole-card"), conflict="This needs both surrender and Charlie off"
    ),
    "charlie": Field(
        "Five-card Charlie",
        {"no": "No", "player": "You", "both": "Both"},
        conflict=_NEEDS_HOLE_CARD,
    ),
    "surrender": Field("Surrender", _all_values("surrender"), conflict=_NEEDS_HOLE_CARD),
    "insurance": Field("Insurance", _all_values("insurance")),
    "double": Field("Double on", _all_values("double") | {"no": "Never"}),
    "double-after-split": Field("Double after split", _all_values("double-after-split")),
    "max-hands": Field("Hands by splitting", _all_values("max-hands")),
    "resplit-aces": Field("Split aces again", _all_values("resplit-aces")),
    "min-bet": Field(
        "Minimum bet", _amounts(0.01, 1, 2, 5, 10, 15, 25, 50, 100, 500), True, _LIMITS
    ),
    "max-bet": Field(
        "Maximum bet",
        _amounts(50, 100, 200, 500, 1000, 5000, 10000) | {"no": "None"},
        True,
        _LIMITS,
    ),
    "bankroll": Field(
        "New game money", _amounts(50, 100, 200, 500, 1000, 2000, 5000, 10000), True, _LIMITS
    ),
}


def value_text(rules: Rules, key: str) -> str:
    written = RULE_KEYS[key].write(rules)
    return FIELDS[key].values.get(written, written)


def options(rules: Rules, key: str) -> list[Option]:
    """Each value of the rule, or for a stepped one the next lower and higher."""
    field, current = FIELDS[key], RULE_KEYS[key].write(rules)

    def option(label: str, value: str) -> Option:
        try:
            after = changed(rules, [f"{key}={value}"])
        except InvalidInput:
            return Option(label, rules, refusal=field.conflict)
        if after.bankroll < after.min_bet:
            return Option(label, rules, refusal=field.conflict)
        return Option(label, after, chosen=value == current)

    if not field.stepped:
        return [option(label, value) for value, label in field.values.items()]
    values = list(field.values)
    place = values.index(current) if current in values else 0
    return [
        option(label, values[index])
        if 0 <= index < len(values)
        else Option(label, rules, refusal="")
        for label, index in (("−", place - 1), ("+", place + 1))
    ]
