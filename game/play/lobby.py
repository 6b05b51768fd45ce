"""The tables that a player moves between, each with a game of its own."""

from collections.abc import Iterable

from game.model import Card, IllegalMove, table_rules
from game.model.rule_keys import TABLES
from game.model.rules import Rules
from game.play.game import Game

CUSTOM = "custom"
TABLE_NAMES = (*TABLES, CUSTOM)


class Lobby:
    def __init__(
        self,
        table: str = "house",
        changes: Iterable[str] = (),
        *,
        seed: int | None = None,
        cards: Iterable[Card] = (),
    ) -> None:
        """`changes` and `cards` apply to the first table only."""
        rules = table_rules(table, *changes)
        self._seed = seed
        self.game = Game(table.strip().lower(), rules, seed=seed, cards=cards)
        self._games = {self.game.name: self.game}

    def game_at(self, name: str) -> Game:
        if name not in self._games:
            self._games[name] = Game(name, TABLES.get(name, TABLES["strip"]), seed=self._seed)
        return self._games[name]

    def sit_at(self, name: str) -> None:
        if refusal := self.game.view.between_rounds_refusal:
            raise IllegalMove(refusal)
        self.game = self.game_at(name)


def table_title(name: str, rules: Rules) -> str:
    changed = name in TABLES and rules != TABLES[name]
    return f"{name.capitalize()} {'variant' if changed else 'table'}"
