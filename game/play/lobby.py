"""The tables that a player moves between, each with a game of its own, and the settings."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.model import Card, IllegalMove, InvalidInput
from game.model.rule_keys import TABLES, changed
from game.model.rules import Rules
from game.play.game import Game
from game.play.own_tables import FIRST_LOOK, FIRST_RULES, key_of
from game.play.rooms import ROOMS, Room
from game.play.seating import Seating
from game.play.settings import CoachMode, Settings
from game.store.own_tables import OwnTable, is_own
from game.store.records import is_a_contest
from game.store.store import Store
from game.text.rules import table_name, table_title

if TYPE_CHECKING:
    from game.play.contests.contest import Contest


def contest_at(key: str) -> "Contest | None":
    if not is_a_contest(key):
        return None
    from game.play.contests.keys import contest_of  # the plain game starts without it

    return contest_of(key)


class Lobby:
    """A table is known by its key: the name of one of the game's own, an `OwnTable.key`, or
    the key of a match or a day's deal.
    """

    def __init__(
        self,
        table: str | None = None,
        changes: Iterable[str] = (),
        *,
        seed: int | None = None,
        cards: Iterable[Card] = (),
        folder: Path | None = None,
        lock_later: bool = False,
        borrowed: tuple[OwnTable, Rules] | None = None,
    ) -> None:
        """With no `folder` it is practice, which may be at a table `borrowed` from the saves.

        `table` is a name. `changes` and `cards` apply to the first table only.
        """
        self.is_practice = folder is None
        self.folder = folder
        self.store = Store(folder, lock_later=lock_later)
        self._seed = seed
        self._games: dict[str, Game] = {}
        self._first_rules = dict(TABLES)
        self._last_table = "house"
        self._read_preferences()
        if borrowed:
            self.store.own_tables.save(borrowed[0]._replace(removed=False))
            self._first_rules[borrowed[0].key] = borrowed[1]
        try:
            key = self._last_table if table is None else self._key_of(table)
            self.game = self._open(key, changes, cards)
        except InvalidInput:
            self.store.close()
            raise
        self._remember_table()

    def _key_of(self, name: str) -> str:
        """`custom` finds its table even if that is removed or yet to be made, and lists it."""
        key, tables = key_of(self.store, name), self.store.own_tables
        if is_own(key) and not self.store.state.is_fault:
            table = tables.all().get(key, OwnTable(key, key))
            if table not in tables.listed():
                tables.save(table._replace(removed=False))
        return key

    def _read_preferences(self) -> None:
        stored = self.store.preferences.read()
        self._settings = Settings.read(stored)
        self._about_tables = stored
        last = stored.get("table", "")
        is_open = (
            last in TABLES or is_own(last) or (contest_at(last) and not self._stand_in_refusal)
        )
        self._last_table = last if is_open else "house"

    @property
    def _stand_in_refusal(self) -> str | None:
        """A stand-in knows neither how far a match has come nor that a day has had its try."""
        store = self.store
        if store.has_provisional_ids and store.state.is_waiting:
            return f"Matches and days’ deals must wait while {store.cause}"
        return None

    def contest_refusal(self, key: str) -> str | None:
        """Why a match or a day's deal cannot be begun, or gone on with, just now."""
        wait = None if key == self.game.name else self.game.view.between_rounds_refusal
        return self._stand_in_refusal or wait

    def _remember_table(self) -> None:
        if self.game.name != self._last_table:
            self._last_table = self.game.name
            self.store.preferences.write({"table": self.game.name})

    def take_up_saved_games(self) -> bool:
        """Between rounds, go back to saved games that were out of reach. True if there were any."""
        if not self.game.is_outdated or self.game.view.is_open:
            return False
        has_played = self.game.id != 0
        self._games.clear()
        self.store.own_tables.read_again()
        self._read_preferences()
        self.game = self._open(self.game.name if has_played else self._last_table)
        self._remember_table()
        return True

    def _open(self, key: str, changes: Iterable[str] = (), cards: Iterable[Card] = ()) -> Game:
        contest = contest_at(key)
        rules = (
            contest.rules if contest else changed(self._first_rules.get(key, FIRST_RULES), changes)
        )
        game = self._games[key] = Game(self.store, key, rules, seed=self._seed, cards=cards)
        # Saved when the table had other rules; an open round is finished under those.
        if key in TABLES and game.view.rules != rules and not game.view.is_open:
            game.change_rules(rules)
        return game

    def game_at(self, key: str) -> Game:
        game = self._games.get(key)
        is_usable = game is self.game or (game and not game.is_outdated)
        return game if game and is_usable else self._open(key)

    def sit_at(self, key: str) -> None:
        if refusal := self.game.view.between_rounds_refusal:
            raise IllegalMove(refusal)
        self.game = self.game_at(key)
        self._remember_table()

    def room_of(self, key: str) -> Room:
        if key in TABLES:
            return ROOMS[key]
        if contest := contest_at(key):
            return ROOMS[contest.room]
        table = self.store.own_tables.all().get(key)
        return ROOMS.get(table.look if table else "", ROOMS[FIRST_LOOK])

    def title_of(self, key: str, rules: Rules | None = None) -> str:
        """What the table is called on screen. Given its rules, a changed one is a variant."""
        if contest := contest_at(key):
            return f"Match {contest.number}: {contest.name}" if contest.number else contest.name
        return table_title(self.store.own_tables.name_of(key), rules)

    def short_name_of(self, key: str) -> str:
        if contest := contest_at(key):
            return f"Match {contest.number}" if contest.number else "Day’s deal"
        return table_name(self.store.own_tables.name_of(key))

    def meaning_of(self, mode: CoachMode) -> str:
        """What the coach does in this mode, here."""
        if self.contest and mode is CoachMode.BEFORE:
            return "At a table, the coach tells you the best move. Here it speaks after you move"
        return mode.meaning

    @property
    def contest(self) -> "Contest | None":
        """The match or the day's deal that is being played, if the player is not at a table."""
        return contest_at(self.game.name)

    @property
    def room(self) -> Room:
        return self.room_of(self.game.name)

    @property
    def title(self) -> str:
        return self.title_of(self.game.name, self.game.view.rules)

    def save_own_table(self, table: OwnTable, rules: Rules) -> None:
        """Make or change one of the player's tables. Other rules shuffle its shoe."""
        game = self.game_at(table.key)
        self.store.own_tables.save(table)
        if rules != game.view.rules or not game.id:
            game.change_rules(rules)

    def removal_refusal(self, table: OwnTable) -> str | None:
        is_here = table.key == self.game.name
        return "You are sitting at this table. Play at another first" if is_here else None

    def remove_own_table(self, table: OwnTable) -> None:
        """Take a table off the list. Its rounds stay in the history."""
        self.store.own_tables.save(table._replace(removed=True))

    @property
    def seating(self) -> Seating:
        """Who sits where at this table."""
        if contest := self.contest:
            return Seating(contest.seats)
        return Seating.read(self.about_this_table("seats"))

    def keep_seating(self, seating: Seating) -> None:
        if seating != self.seating:
            self.keep_about_this_table("seats", seating.written())

    def about_this_table(self, topic: str) -> str:
        """A setting that each table has for itself, as text."""
        return self._about_tables.get(f"{topic}.{self.game.name}", "")

    def keep_about_this_table(self, topic: str, text: str) -> None:
        written = {f"{topic}.{self.game.name}": text}
        self._about_tables |= written
        self.store.preferences.write(written)

    @property
    def settings(self) -> Settings:
        return self._settings

    def change_settings(self, **changes: Any) -> None:
        """Change some settings, and save those that now differ."""
        before, self._settings = self._settings.written(), self._settings._replace(**changes)
        self.store.preferences.write(dict(self._settings.written().items() - before.items()))
