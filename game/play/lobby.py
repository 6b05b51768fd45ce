"""The tables that a player moves between, each with a game of its own, and the settings."""

from collections.abc import Iterable
from pathlib import Path

from game.model import Card, IllegalMove, InvalidInput, table_rules
from game.model.rule_keys import TABLES
from game.model.rules import Rules
from game.play.game import Game
from game.play.settings import Settings
from game.store.database import Database
from game.store.preferences import read_preferences, write_preferences

CUSTOM = "custom"
TABLE_NAMES = (*TABLES, CUSTOM)
_CUSTOM_STARTS_AS = "strip"


class Lobby:
    def __init__(
        self,
        table: str | None = None,
        changes: Iterable[str] = (),
        *,
        seed: int | None = None,
        cards: Iterable[Card] = (),
        folder: Path | None = None,
    ) -> None:
        """With no `folder` it is practice. `changes` and `cards` apply to the first table only."""
        name = table.strip().lower() if table is not None else None
        if name is not None and name not in TABLE_NAMES:
            raise InvalidInput(f"unknown table {table!r}; expected {', '.join(TABLE_NAMES)}")
        self.is_practice = folder is None
        self.database = Database(folder)
        self._seed = seed
        self._games: dict[str, Game] = {}
        self._stored = self.database.run(read_preferences)
        self._stored_in = self.database.generation
        self.settings = Settings.read(self._stored)
        last = self._stored.get("table", "")
        self.game = self._open(name or (last if last in TABLE_NAMES else "house"), changes, cards)
        self.database.on_loss = self._save_again
        self.keep(self.settings)

    def _save_again(self) -> None:
        for game in self._games.values():
            game.save_again()
        self.keep(self.settings)

    def _open(self, name: str, changes: Iterable[str] = (), cards: Iterable[Card] = ()) -> Game:
        rules = table_rules(_CUSTOM_STARTS_AS if name == CUSTOM else name, *changes)
        game = self._games[name] = Game(self.database, name, rules, seed=self._seed, cards=cards)
        # Saved when the table had other rules; an open round is finished under those.
        if name != CUSTOM and game.view.rules != rules and game.view.active is None:
            game.change_rules(rules)
        return game

    def game_at(self, name: str) -> Game:
        return self._games.get(name) or self._open(name)

    def sit_at(self, name: str) -> None:
        if refusal := self.game.view.between_rounds_refusal:
            raise IllegalMove(refusal)
        self.game = self.game_at(name)
        self.keep(self.settings)

    def keep(self, settings: Settings) -> None:
        """Save the settings, and which table is being played."""
        self.settings = settings
        wanted = self._stored | settings.written() | {"table": self.game.name}
        if (wanted, self.database.generation) != (self._stored, self._stored_in):
            self.database.run(lambda connection: write_preferences(connection, wanted))
            self._stored, self._stored_in = wanted, self.database.generation


def table_title(name: str, rules: Rules) -> str:
    changed = name in TABLES and rules != TABLES[name]
    return f"{name.capitalize()} {'variant' if changed else 'table'}"
