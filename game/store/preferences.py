"""Settings as stored: names and text."""

from collections.abc import Mapping
from sqlite3 import Connection


def read_preferences(connection: Connection) -> dict[str, str]:
    # As bytes, so that a value which is not even text costs only itself.
    rows = connection.execute("SELECT CAST(name AS BLOB), CAST(value AS BLOB) FROM settings")
    return {
        name.decode(errors="replace"): value.decode(errors="replace")
        for name, value in rows
        if name and value
    }


def write_preferences(connection: Connection, values: Mapping[str, str]) -> None:
    connection.executemany("REPLACE INTO settings VALUES (?, ?)", values.items())
