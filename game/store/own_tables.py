"""The tables that a player has made. Their rules are saved with their games."""

import re
import time
from typing import NamedTuple

from game.model.rule_keys import CUSTOM
from game.store.database import Database

LONGEST_NAME = 24
NAMES_OF_THE_FIRST = (CUSTOM, f"{CUSTOM} table")  # its key, and its title until it is renamed
_KEY = re.compile(rf"{CUSTOM}(-[0-9]{{1,20}})?")


class OwnTable(NamedTuple):
    key: str  # what its games are saved under; it never changes
    name: str
    look: str = ""  # a room's id
    removed: bool = False  # it is kept so that its history has a name

    @classmethod
    def new(cls, name: str) -> "OwnTable":
        """Make a table whose key is the time, so that keys sort by age and never collide."""
        return cls(f"{CUSTOM}-{time.time_ns():020}", name)


def is_own(key: object) -> bool:
    """Whether this is the key of one of the player's own tables."""
    return isinstance(key, str) and bool(_KEY.fullmatch(key))


def is_a_name(name: object) -> bool:
    return isinstance(name, str) and 0 < len(name) <= LONGEST_NAME and name.isprintable()


class OwnTables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, OwnTable] | None = None

    def all(self) -> dict[str, OwnTable]:
        """Every table by its key, oldest first. One that has games but no name goes by its key."""
        if self._known is None:
            query = self._database.query
            played = query("SELECT DISTINCT table_name FROM games WHERE table_name GLOB 'custom*'")
            found = {key: OwnTable(key, key) for (key,) in played if is_own(key)}
            for row in self._database.select(OwnTable, "own_tables"):
                if is_own(row.key):
                    name = row.name if is_a_name(row.name) else row.key
                    found[row.key] = OwnTable(row.key, name, str(row.look), row.removed == 1)
            self._known = dict(sorted(found.items()))
        return self._known

    def listed(self) -> list[OwnTable]:
        """The tables that have not been removed."""
        return [table for table in self.all().values() if not table.removed]

    def name_of(self, key: str) -> str:
        """A table's name. The game's own tables are named by their keys."""
        return self.all()[key].name if is_own(key) and key in self.all() else key

    def find(self, name: str) -> OwnTable | None:
        """The table with this name, in any letter case. `custom` always finds one."""
        wanted = " ".join(name.split()).casefold()
        for table in self.listed():
            if table.name.casefold() == wanted:
                return table
        if wanted in NAMES_OF_THE_FIRST:
            return self.all().get(CUSTOM, OwnTable(CUSTOM, CUSTOM))
        return None

    def save(self, table: OwnTable) -> None:
        self._known = dict(sorted((self.all() | {table.key: table}).items()))
        self._database.write([("own_tables", table._asdict())])

    def read_again(self) -> None:
        """Forget what was read, since the file may have come within reach."""
        self._known = None

    def save_again(self) -> None:
        """Put the tables back after the file has lost rows."""
        tables = (self._known or {}).values()
        self._database.write(("own_tables", table._asdict()) for table in tables)
