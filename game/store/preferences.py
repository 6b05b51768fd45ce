"""Settings as stored: names and text."""

from collections.abc import Mapping

from game.store.database import Database


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, str] = {}

    def read(self) -> dict[str, str]:
        """Every setting whose row is sound."""
        query = """SELECT name, value FROM settings
            WHERE typeof(name) = 'text' AND typeof(value) = 'text'"""
        self._known = dict(self._database.query(query))
        return dict(self._known)

    def write(self, values: Mapping[str, str]) -> None:
        """Save some settings, and leave the others as they are."""
        self._known |= values
        if values:
            rows = ({"name": name, "value": value} for name, value in values.items())
            self._database.write(("settings", row) for row in rows)

    def save_again(self) -> None:
        """Put the settings back after the file has lost rows."""
        self.write(self._known)
