"""Rules as people write them: the named tables, and `KEY=VALUE`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.model.errors import InvalidInput
from game.model.rule import either
from game.model.rule_book import RULE_BOOK
from game.model.rules import Rules

RULE_KEYS = {rule.key: rule for rule in RULE_BOOK}


def _attributes(changes: Iterable[str]) -> dict[str, Any]:
    attributes: dict[str, Any] = {}
    for change in changes:
        key, _, text = (part.strip().lower() for part in change.partition("="))
        rule = RULE_KEYS.get(key)
        if rule is None:
            raise InvalidInput(
                f"unknown rule {key[:40]!r}; expected KEY=VALUE, where KEY is "
                + either(list(RULE_KEYS))
            )
        try:
            attributes[rule.attribute] = rule.read(text)
        except ValueError:
            raise InvalidInput(f"{key} cannot be {text[:40]!r}; expected {rule.allowed}") from None
    return attributes


def changed(rules: Rules, changes: Iterable[str]) -> Rules:
    """Apply `KEY=VALUE` changes. Only the result must fit together, so their order is free."""
    return replace(rules, **_attributes(changes))


HOUSE = Rules(**_attributes(f"{rule.key}={rule.default}" for rule in RULE_BOOK))
_SHOE_GAME = changed(HOUSE, ("decks=6", "penetration=75", "charlie=no"))
_CASINO = changed(
    _SHOE_GAME,
    ("double=any", "double-after-split=yes", "max-hands=4", "insurance=yes", "max-bet=1000"),
)
TABLES = {
    "house": HOUSE,
    "basic": changed(_SHOE_GAME, ("min-bet=0.01", "bankroll=1000")),
    "strip": changed(_CASINO, ("surrender=yes",)),
    "downtown": changed(_CASINO, ("decks=2", "penetration=65", "soft17=hit")),
    "european": changed(_CASINO, ("hole-card=none", "double=9-11", "max-hands=2")),
    "harbour": changed(
        _CASINO,
        (
            "decks=8",
            "hole-card=obo",
            "max-hands=3",
            "surrender=early-10",
            "side-bets=yes",
            "min-bet=10",
            "max-bet=2000",
            "bankroll=1000",
        ),
    ),
    "penthouse": changed(
        _CASINO,
        (
            "penetration=80",
            "resplit-aces=yes",
            "surrender=yes",
            "side-bets=yes",
            "min-bet=100",
            "max-bet=10000",
            "bankroll=10000",
        ),
    ),
    "cruise": changed(_CASINO, ("penetration=0", "soft17=hit", "blackjack=6:5")),
    "spanish": changed(
        _CASINO, ("game=spanish", "resplit-aces=yes", "split-aces=hit", "surrender=yes")
    ),
    "free-bet": changed(_CASINO, ("game=free-bet", "soft17=hit", "resplit-aces=yes")),
    "exposure": changed(
        _CASINO,
        ("game=exposure", "decks=8", "blackjack=1:1", "double=9-11", "max-hands=2", "insurance=no"),
    ),
}
CLASSIC_TABLES = tuple(name for name, rules in TABLES.items() if rules.game.is_classic)
# A player may have given a table one of these names before the game had them.
LATER_TABLES = ("cruise", "spanish", "free-bet", "exposure")
CUSTOM = "custom"  # the first of the tables whose rules the player sets


def table_rules(table: str = "house", *changes: str) -> Rules:
    """Return a named table's rules, with changes such as `"decks=2"`. Raises InvalidInput."""
    rules = TABLES.get(table.strip().lower())
    if rules is None:
        raise InvalidInput(f"unknown table {table[:40]!r}; expected {either(list(TABLES))}")
    return changed(rules, changes)


def written(rules: Rules, base: Rules | None = None) -> list[str]:
    """Write every rule as `KEY=VALUE`, or only those that differ from `base`."""
    return [
        f"{rule.key}={rule.write(rules)}"
        for rule in RULE_BOOK
        if base is None or rule.write(rules) != rule.write(base)
    ]


def for_strategy(rules: Rules) -> Rules:
    """Return the same rules, with those that change no move at their defaults."""
    defaults = [f"{rule.key}={rule.default}" for rule in RULE_BOOK if not rule.changes_strategy]
    return changed(rules, defaults)
