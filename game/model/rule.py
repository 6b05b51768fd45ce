"""The descriptor of one rule: how it is written, told and edited."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.model.money import HIGHEST_AMOUNT, parse_money, plain_dollars, short_dollars
from game.model.rules import Rules


class Words(NamedTuple):
    """How a rule is told to a player. An empty sentence or lettering is left out."""

    place: int  # among the sentences of Help
    sentence: Callable[[Rules], str]
    felt_place: int = 0  # the first is the large line, and 0 is none
    on_the_felt: Callable[[Rules], str] = lambda rules: ""


class Field(NamedTuple):
    """A rule's row in the editor."""

    place: int
    label: str
    shown: Mapping[str, str] = {}  # values as written, and as shown where that is not obvious
    steps: tuple[str, ...] = ()  # the values to step through, if there are too many for buttons
    tips: Mapping[str, str] = {}  # for values whose names a beginner would not know
    is_typed: bool = False  # any amount may be typed, besides the steps


class Rule(NamedTuple):
    key: str
    attribute: str  # of Rules
    values: Mapping[str, object]  # by how each is written
    default: str  # the house table's, and what a save from before this rule was played by
    field: Field
    words: Words | None = None  # None if another rule's sentence tells it
    takes_dollars: bool = False
    unit: str = ""  # may follow the value
    changes_strategy: bool = True

    @property
    def allowed(self) -> str:
        """The values that the rule takes, for a message."""
        values = list(self.values)
        if len(values) > 4 and values[0].isdigit():
            return f"{values[0]} to {values[-1]}"
        if self.takes_dollars:
            values.insert(0, f"dollars from 0.01 to {short_dollars(HIGHEST_AMOUNT)[1:]}")
        return either(values)

    def read(self, text: str) -> object:
        """Return the value that the text stands for. Raises ValueError."""
        text = text.removesuffix(self.unit)
        if text in self.values:
            return self.values[text]
        if self.takes_dollars:
            amount = parse_money(text)
            if 0 < amount <= HIGHEST_AMOUNT:
                return amount
        raise ValueError(text)

    def write(self, rules: Rules) -> str:
        """Write this rule's value as it stands in `KEY=VALUE`."""
        value = getattr(rules, self.attribute)
        named = (text for text, known in self.values.items() if known == value)
        return next(named, None) or plain_dollars(value)

    def show(self, text: str) -> str:
        """Return a written value as the editor shows it."""
        if text in self.field.shown:
            return self.field.shown[text]
        return text.capitalize() if text in self.values else short_dollars(parse_money(text))


def either(words: Sequence[str]) -> str:
    """Join alternatives, as in `hit, stand or double`."""
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))
