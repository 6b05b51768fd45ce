"""The tables that a player moves between, each with a game of its own, and the settings."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, cast

from game.model import Card, IllegalMove, InvalidInput
from game.model.money import Cents
from game.model.rule_keys import TABLES, changed
from game.model.rules import Rules
from game.parts import Features, ModeKind
from game.play.game import Game
from game.play.own_tables import FIRST_LOOK, FIRST_RULES, is_a_rooms_name, key_of
from game.play.rooms import ROOMS, Room
from game.play.seating import Seating
from game.play.settings import Settings, SettingsRecord
from game.play.venue import Venue
from game.store.own_tables import OwnTable, is_own
from game.store.store import Store
from game.text.rules import table_name, table_title

SomeSettings = TypeVar("SomeSettings", bound=SettingsRecord)
SomeVenue = TypeVar("SomeVenue", bound=Venue)


class Lobby:
    """A venue is known by its key: the name of one of the game's own tables, an `OwnTable.key`,
    or a key that one of the features' modes finds.
    """

    def __init__(
        self,
        features: Features,
        table: str | None = None,
        changes: Iterable[str] = (),
        *,
        seed: int | None = None,
        cards: Iterable[Card] = (),
        folder: Path | None = None,
        borrowed: tuple[OwnTable, Rules] | None = None,
    ) -> None:
        """With no `folder` it is practice, which may be at a table `borrowed` from the saves.

        `table` is a name. `changes` and `cards` apply to the first table only.
        """
        self.is_practice = folder is None
        self.folder = folder
        self.features = features
        self.store = Store(folder, read_note=features.read_note)
        self.settings_changes = 0  # goes up with each
        self._mode_venues: dict[str, Venue | None] = {}
        self._seed = seed
        self._games: dict[str, Game] = {}
        self._first_rules = dict(TABLES)
        self._last_table = "house"
        self._read_preferences()
        if borrowed:
            own_table, rules = borrowed
            self.store.own_tables.save(own_table._replace(removed=False))
            self._first_rules[own_table.key] = rules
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
        if is_own(key) and not self.store.is_unsaved:
            table = tables.all().get(key, OwnTable(key, key))
            if table not in tables.listed():
                tables.save(table._replace(removed=False))
        return key

    def _read_preferences(self) -> None:
        self._stored = self.store.preferences.read()
        self._settings: dict[object, SettingsRecord] = {}  # by their classes
        self.settings_changes += 1
        last = self._stored.get("table", "")
        venue = self._venue_of_a_mode(last)
        is_open = _is_a_table(last) or (venue and not venue.refusal(self.store))
        self._last_table = last if is_open else "house"

    def entry_refusal(self, key: str) -> str | None:
        """Why the game at a venue cannot be begun, or gone on with, just now."""
        wait = None if key == self.game.name else self.game.view.between_rounds_refusal
        return self.venue_at(key).refusal(self.store) or wait

    def _remember_table(self) -> None:
        if self.game.name != self._last_table:
            self._last_table = self.game.name
            self.store.preferences.write({"table": self.game.name})

    def take_up_saved_games(self) -> bool:
        """Between rounds, go back to saved games that were out of reach. True if there were any."""
        if not self.store.saved_game_is_back(self.game.name) or self.game.view.is_open:
            return False
        has_played = self.game.id != 0
        self._games.clear()
        self.store.own_tables.read_again()
        self._read_preferences()
        self.game = self._open(self.game.name if has_played else self._last_table)
        self._remember_table()
        return True

    def _open(self, key: str, changes: Iterable[str] = (), cards: Iterable[Card] = ()) -> Game:
        venue = self.venue_at(key)
        rules = changed(venue.rules, changes)
        game = self._games[key] = Game(self.store, venue.place, rules, seed=self._seed, cards=cards)
        # Saved when the table had other rules; an open round is finished under those.
        if key in TABLES and game.view.rules != rules and not game.view.is_open:
            game.change_rules(rules)
        return game

    def game_at(self, key: str) -> Game:
        """The game at a venue, which is loaded when it is first asked for."""
        game = self._games.get(key)
        if game is None or (game is not self.game and self.store.saved_game_is_back(key)):
            return self._open(key)
        return game

    def sit_at(self, key: str) -> None:
        """Make this venue's game the current one. Raises IllegalMove within a round."""
        refusal = self.game.view.between_rounds_refusal
        if refusal:
            raise IllegalMove(refusal)
        self.game = self.game_at(key)
        self._remember_table()
        if _is_a_table(key):
            self.change_settings(knows_the_rooms=True)

    def venue_at(self, key: str) -> Venue:
        """The venue with this key. One that no mode knows is taken for a table."""
        venue = self._venue_of_a_mode(key)
        if venue:
            return venue
        name, own = self.store.own_tables.name_of(key), self.store.own_tables.all().get(key)
        if own and is_a_rooms_name(name):  # it is older than the room
            name += " (yours)"
        return Venue(
            key=key,
            title=table_title(name),
            short_name=table_name(name),
            room=ROOMS.get(own.look if own else key, ROOMS[FIRST_LOOK]),
            rules=self._first_rules.get(key, FIRST_RULES),
        )

    def _venue_of_a_mode(self, key: str) -> Venue | None:
        if not key or _is_a_table(key):  # the plain game loads no mode
            return None
        if key not in self._mode_venues:
            found = (kind.find(key) for kind in self.features.of(ModeKind))
            self._mode_venues[key] = next(filter(None, found), None)
        return self._mode_venues[key]

    @property
    def venue(self) -> Venue:
        """Where the player is."""
        return self.venue_at(self.game.name)

    def venue_as(self, kind: type[SomeVenue]) -> SomeVenue | None:
        """Where the player is, if that is a venue of this class."""
        venue = self.venue
        return venue if isinstance(venue, kind) else None

    @property
    def room(self) -> Room:
        return self.venue.room

    @property
    def title(self) -> str:
        """What the venue is called on screen. A table whose rules are changed is a variant."""
        if self.game.name in TABLES:
            return table_title(self.game.name, self.game.view.rules)
        return self.venue.title

    def usual_bet(self, rules: Rules) -> Cents:
        """The player's last bet at the table in play, brought within the limits of these rules."""
        spot = self.game.view.spot
        last = spot.bet if spot.seat.is_players and _is_a_table(self.game.name) else 0
        return max(min(last, rules.max_bet or last), rules.min_bet)

    def save_own_table(self, table: OwnTable, rules: Rules) -> None:
        """Make or change one of the player's tables. Other rules shuffle its shoe."""
        game = self.game_at(table.key)
        self.store.own_tables.save(table)
        if rules != game.view.rules or not game.id:
            game.change_rules(rules)

    def removal_refusal(self, table: OwnTable) -> str | None:
        """Why a table cannot be removed just now."""
        is_here = table.key == self.game.name
        return "You are sitting at this table. Play at another first" if is_here else None

    def remove_own_table(self, table: OwnTable) -> None:
        """Take a table off the list. Its rounds stay in the history."""
        self.store.own_tables.save(table._replace(removed=True))

    @property
    def seating(self) -> Seating:
        """Who sits where at this table."""
        return Seating.read(self.about_this_table("seats"))

    def keep_seating(self, seating: Seating) -> None:
        """Save who sits where at this table."""
        if seating != self.seating:
            self.keep_about_this_table("seats", seating.written())

    def about_this_table(self, topic: str) -> str:
        """A setting that each table has for itself, as text."""
        return self._stored.get(f"{topic}.{self.game.name}", "")

    def keep_about_this_table(self, topic: str, text: str) -> None:
        """Save a setting that each table has for itself."""
        self._save_settings({f"{topic}.{self.game.name}": text})

    def _save_settings(self, written: dict[str, str]) -> None:
        self._stored |= written
        self.store.preferences.write(written)

    @property
    def settings(self) -> Settings:
        return self.settings_of(Settings)

    def settings_of(self, kind: type[SomeSettings]) -> SomeSettings:
        """The core's settings, or a feature's."""
        if kind not in self._settings:
            self._settings[kind] = kind.read(self._stored)
        return cast(SomeSettings, self._settings[kind])

    def change_settings(self, kind: type[SettingsRecord] = Settings, /, **changes: Any) -> None:
        """Change some of the core's settings or a feature's, and save those that now differ."""
        before = self.settings_of(kind)
        after = self._settings[kind] = replace(before, **changes)
        self._save_settings(dict(after.written().items() - before.written().items()))
        self.settings_changes += 1


def _is_a_table(key: str) -> bool:
    return key in TABLES or is_own(key)
