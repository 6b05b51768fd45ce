"""Rules as people write them: the named tables, and `KEY=VALUE`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.model.errors import InvalidInput
from game.model.money import DOLLAR, HIGHEST_AMOUNT, parse_money, plain_dollars, short_dollars
from game.model.rules import HOUSE, THREE_TO_TWO, Charlie, Double, Payout, Rules


class RuleKey(NamedTuple):
    field: str  # of Rules
    values: Mapping[str, object]
    takes_dollars: bool = False

    @property
    def allowed(self) -> str:
        values = list(self.values)
        if len(values) > 4:
            return f"{values[0]} to {values[-1]}"
        dollars = [f"dollars from 0.01 to {short_dollars(HIGHEST_AMOUNT)[1:]}"]
        return _either(dollars * self.takes_dollars + values)

    def read(self, text: str) -> object:
        """The value, or else ValueError."""
        if text in self.values:
            return self.values[text]
        if self.takes_dollars and 0 < (amount := parse_money(text)) <= HIGHEST_AMOUNT:
            return amount
        raise ValueError(text)

    def write(self, rules: Rules) -> str:
        value = getattr(rules, self.field)
        named = (text for text, known in self.values.items() if known == value)
        return next(named, None) or plain_dollars(value)


def _numbers(lowest: int, highest: int) -> dict[str, int]:
    return {str(number): number for number in range(lowest, highest + 1)}


def _either(words: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


_NO_YES = {"no": False, "yes": True}
RULE_KEYS = {
    "decks": RuleKey("decks", _numbers(1, 8)),
    "penetration": RuleKey("penetration", _numbers(0, 85)),
    "soft17": RuleKey("hits_soft_17", {"stand": False, "hit": True}),
    "blackjack": RuleKey(
        "blackjack", {"3:2": THREE_TO_TWO, "6:5": Payout(6, 5), "1:1": Payout(1, 1)}
    ),
    "hole-card": RuleKey("hole_card", {"peek": True, "none": False}),
    "double": RuleKey("double", {option.value: option for option in Double}),
    "double-after-split": RuleKey("double_after_split", _NO_YES),
    "max-hands": RuleKey("max_hands", _numbers(1, 4)),
    "resplit-aces": RuleKey("resplit_aces", _NO_YES),
    "surrender": RuleKey("surrender", _NO_YES),
    "insurance": RuleKey("insurance", _NO_YES),
    "charlie": RuleKey("charlie", {option.value: option for option in Charlie}),
    "min-bet": RuleKey("min_bet", {}, takes_dollars=True),
    "max-bet": RuleKey("max_bet", {"no": None}, takes_dollars=True),
    "bankroll": RuleKey("bankroll", {}, takes_dollars=True),
}

_SHOE_GAME = Rules(decks=6, penetration=75, charlie=Charlie.NO)
_CASINO = replace(
    _SHOE_GAME,
    double=Double.ANY,
    double_after_split=True,
    max_hands=4,
    insurance=True,
    max_bet=1000 * DOLLAR,
)
TABLES = {
    "house": HOUSE,
    "basic": replace(_SHOE_GAME, min_bet=1, bankroll=1000 * DOLLAR),
    "strip": replace(_CASINO, surrender=True),
    "downtown": replace(_CASINO, decks=2, penetration=65, hits_soft_17=True),
    "european": replace(_CASINO, hole_card=False, double=Double.NINE_TO_ELEVEN, max_hands=2),
}


def table_rules(table: str = "house", *changes: str) -> Rules:
    """A named table's rules, with changes such as `"decks=2"`. Raises InvalidInput."""
    if (rules := TABLES.get(table.strip().lower())) is None:
        raise InvalidInput(f"unknown table {table[:40]!r}; expected {_either(list(TABLES))}")
    return changed(rules, changes)


def changed(rules: Rules, changes: Iterable[str]) -> Rules:
    """Only the rules that result must fit together, so the order of changes is free."""
    fields: dict[str, Any] = {}
    for change in changes:
        name, _, text = (part.strip().lower() for part in change.partition("="))
        if (key := RULE_KEYS.get(name)) is None:
            raise InvalidInput(
                f"unknown rule {name[:40]!r}; expected KEY=VALUE, where KEY is "
                + _either(list(RULE_KEYS))
            )
        try:
            fields[key.field] = key.read(text.removesuffix("%") if name == "penetration" else text)
        except ValueError:
            raise InvalidInput(f"{name} cannot be {text[:40]!r}; expected {key.allowed}") from None
    return replace(rules, **fields)


def written(rules: Rules, base: Rules | None = None) -> list[str]:
    """Every rule as `KEY=VALUE`, or only those that differ from `base`."""
    return [
        f"{name}={key.write(rules)}"
        for name, key in RULE_KEYS.items()
        if base is None or key.write(rules) != key.write(base)
    ]
