"""The choices that the rule editor offers for each rule."""

from typing import NamedTuple

from game.model.errors import RuleConflict
from game.model.money import parse_money
from game.model.rule import Rule
from game.model.rule_book import RULE_BOOK
from game.model.rule_keys import TABLES, changed
from game.model.rules import Rules
from game.play.own_tables import FIRST_RULES

IN_EDITOR_ORDER = sorted(RULE_BOOK, key=lambda rule: rule.field.place)
_TOO_POOR = "The minimum bet cannot be above the money for a new game"


class Option(NamedTuple):
    """One button of the rule editor."""

    id: str
    label: str
    rules: Rules  # with this option taken
    chosen: bool = False
    refusal: str | None = None


def _changes_for(rules: Rules, rule: Rule, value: str) -> list[str]:
    """Another game comes with its usual rules of play. The money stays as it was."""
    if rule.attribute != "game" or value == rule.write(rules):
        return [f"{rule.key}={value}"]
    usual = next(each for each in (FIRST_RULES, *TABLES.values()) if rule.write(each) == value)
    of_play = (each for each in RULE_BOOK if not each.takes_dollars)
    return [f"{each.key}={each.write(usual)}" for each in of_play]


def option(rules: Rules, rule: Rule, value: str, option_id: str = "", label: str = "") -> Option:
    """What giving the rule this value, as it is written, would lead to."""
    try:
        after = changed(rules, _changes_for(rules, rule, value))
    except RuleConflict as conflict:
        return Option(option_id, label, rules, refusal=conflict.reason)
    if after.bankroll < after.min_bet:
        return Option(option_id, label, rules, refusal=_TOO_POOR)
    return Option(option_id, label, after, chosen=value == rule.write(rules))


def options(rules: Rules, rule: Rule) -> list[Option]:
    """Each value of the rule, or for a stepped one the next lower and the next higher."""
    current, steps = rule.write(rules), rule.field.steps

    if not steps:
        return [option(rules, rule, value, value, rule.show(value)) for value in rule.values]
    if rule.field.is_typed:  # an amount that was typed takes its place among the steps
        steps = tuple(sorted({*steps, current}, key=parse_money))
    place = steps.index(current) if current in steps else 0

    def step(option_id: str, label: str, index: int) -> Option:
        if 0 <= index < len(steps):
            return option(rules, rule, steps[index], option_id, label)
        return Option(option_id, label, rules, refusal="")

    return [step("lower", "−", place - 1), step("higher", "+", place + 1)]


def shown_value(rules: Rules, rule: Rule) -> str:
    """Write a rule's value as the editor shows it."""
    is_continuous = rule.attribute == "penetration" and rules.has_continuous_shuffler
    return "Continuous shuffler" if is_continuous else rule.show(rule.write(rules))
