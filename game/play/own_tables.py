"""Naming the player's own tables, and finding any table by its name."""

from collections.abc import Iterable
from contextlib import closing
from itertools import count
from pathlib import Path

from game.model import InvalidInput, table_rules
from game.model.rule import either
from game.model.rule_keys import CUSTOM, LATER_TABLES, TABLES, changed
from game.model.rules import Rules
from game.play.rooms import ROOMS
from game.store.own_tables import LONGEST_NAME, NAMES_OF_THE_FIRST, OwnTable, OwnTables, is_a_name
from game.store.store import Store

FIRST_RULES = table_rules("strip")
FIRST_LOOK = "harbour"
_MOST_NAMED = 12  # in a message


def tidied(name: str) -> str:
    """The name with single spaces between its words, and none around them."""
    return " ".join(name.split())


def is_a_rooms_name(name: str) -> bool:
    return name.casefold().replace(" ", "-") in ROOMS


def name_refusal(tables: OwnTables, key: str, name: str) -> str | None:
    """Why the table with this key cannot have this name, if it cannot."""
    name = tidied(name)
    if not name:
        return "Type a name first"
    if not is_a_name(name):
        return f"A name has at most {LONGEST_NAME} letters"
    other = tables.find(name)
    if is_a_rooms_name(name) and not (other and other.key == key):  # it had the name first
        return "One of the game’s own rooms has that name"
    if name.casefold() in NAMES_OF_THE_FIRST and key != CUSTOM:
        return "That name is kept for the game’s own use"
    return "You already have a table with that name" if other and other.key != key else None


def free_name(tables: OwnTables) -> str:
    """A name for a new table that no other has."""
    taken = {table.name.casefold() for table in tables.listed()}
    names = ("My table" + (f" {number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def own_table_named(store: Store, name: str) -> OwnTable:
    """Find one of the player's tables. Raises InvalidInput, which lists the names there are."""
    table = store.own_tables.find(name)
    if table:
        return table
    own = [each.name for each in store.own_tables.listed()[:_MOST_NAMED]]
    trouble = f" (your own tables cannot be read: {store.cause})" if store.cause else ""
    raise InvalidInput(f"unknown table {name[:40]!r}; expected {either([*TABLES, *own])}{trouble}")


def key_of(store: Store, name: str) -> str:
    """The key of any table, from its name. Raises InvalidInput."""
    plain = name.strip().lower()
    return own_table_named(store, name).key if _is_the_players(store, plain) else plain


def _is_the_players(store: Store, plain: str) -> bool:
    return plain not in TABLES or (plain in LATER_TABLES and bool(store.own_tables.find(plain)))


def means_an_own_table(folder: Path, name: str) -> bool:
    """Whether `--table` with this name is for one of the tables that are saved in the folder."""
    plain = name.strip().lower()
    if plain not in LATER_TABLES:
        return plain not in TABLES
    with closing(Store(folder, read_only=True)) as store:
        return _is_the_players(store, plain)


def saved_table(folder: Path, name: str, changes: Iterable[str] = ()) -> tuple[OwnTable, Rules]:
    """One of the player's tables and its rules, read without changing the save file."""
    with closing(Store(folder, read_only=True)) as store:
        table = own_table_named(store, name)
        game = store.history.current_game(table.key).game
        return table, changed(game.rules if game else FIRST_RULES, changes)
