"""Every rule of the game, with no I/O. `__all__` is public; the rest is internal."""

from game.model.cards import Card, parse_cards
from game.model.errors import BlackjackError, IllegalMove, InvalidInput
from game.model.moves import Move
from game.model.rule_keys import table_rules
from game.model.table import Table

__all__ = [
    "BlackjackError",
    "Card",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "Table",
    "parse_cards",
    "table_rules",
]
