"""The file's format. A released step never changes: a new format is one more step."""

import re
import sqlite3
from collections.abc import Callable

from game.store.faults import Unusable

APPLICATION_ID = 0x424A3231  # "BJ21"

# STEPS[n] takes a file from version n to n + 1: SQL statements, or a function that never commits.
STEPS: list[str | Callable[[sqlite3.Connection], None]] = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE);
    CREATE TABLE shoes (id INTEGER PRIMARY KEY, cards TEXT NOT NULL, seed INTEGER NOT NULL);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        table_name TEXT NOT NULL,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        shoe INTEGER NOT NULL REFERENCES shoes,
        bankroll INTEGER NOT NULL,
        peak INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        pushes INTEGER NOT NULL,
        naturals INTEGER NOT NULL,
        charlies INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        best_streak INTEGER NOT NULL
    );
    CREATE INDEX games_by_table ON games (table_name);
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        shoe INTEGER NOT NULL REFERENCES shoes,
        position INTEGER NOT NULL,
        time TEXT NOT NULL,
        opening_bankroll INTEGER NOT NULL,
        bet INTEGER NOT NULL,
        cards TEXT NOT NULL,
        moves TEXT NOT NULL,
        net INTEGER,
        bankroll INTEGER,
        edge REAL,
        decisions INTEGER,
        best_moves INTEGER,
        mistake_cost REAL,
        chart_cost REAL,
        UNIQUE (shoe, position)
    );
    CREATE INDEX rounds_lacking_edge ON rounds (id) WHERE edge IS NULL;
    CREATE INDEX rounds_lacking_decisions ON rounds (id) WHERE decisions IS NULL;
    CREATE TABLE decisions (
        round INTEGER NOT NULL REFERENCES rounds,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        best_move TEXT NOT NULL,
        value REAL NOT NULL,
        best_value REAL NOT NULL,
        mistake INTEGER NOT NULL,
        PRIMARY KEY (round, number)
    );
    CREATE INDEX mistakes_by_cost ON decisions (best_value - value) WHERE mistake;
    CREATE TABLE drills (
        rules TEXT NOT NULL,
        kind TEXT NOT NULL,
        total INTEGER NOT NULL,
        cards INTEGER NOT NULL,
        up INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        misses INTEGER NOT NULL,
        asked INTEGER NOT NULL,
        due INTEGER NOT NULL,
        PRIMARY KEY (rules, kind, total, cards, up)
    );
    CREATE INDEX rounds_by_game ON rounds (game, id, net);
    """,
    """
    CREATE TABLE own_tables (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        look TEXT NOT NULL,
        removed INTEGER NOT NULL
    );
    CREATE TABLE placed_bets (
        table_name TEXT PRIMARY KEY,
        game INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        amount INTEGER NOT NULL
    );
    """,
    """
    ALTER TABLE rounds ADD COLUMN spots TEXT;
    ALTER TABLE rounds ADD COLUMN computer_moves TEXT;
    ALTER TABLE rounds ADD COLUMN side_cost REAL;
    ALTER TABLE placed_bets ADD COLUMN circles TEXT;
    """,
    """
    ALTER TABLE rounds ADD COLUMN hinted TEXT;
    ALTER TABLE rounds ADD COLUMN is_set INTEGER;
    CREATE TABLE results (
        game INTEGER PRIMARY KEY,
        contest TEXT NOT NULL,
        stars INTEGER NOT NULL,
        right_moves INTEGER NOT NULL,
        decisions INTEGER NOT NULL,
        given_up INTEGER NOT NULL,
        net INTEGER NOT NULL,
        best_net INTEGER NOT NULL,
        marks TEXT NOT NULL
    );
    CREATE TABLE counts (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
    """,
    # One right answer used to make a situation known and now two do, so a known one is given two.
    """
    CREATE TABLE lessons (key TEXT PRIMARY KEY, step INTEGER NOT NULL, finished INTEGER NOT NULL);
    UPDATE drills SET streak = 2 WHERE streak = 1 AND misses = 0;
    """,
    """
    ALTER TABLE rounds ADD COLUMN counted TEXT;
    CREATE TABLE answers (
        kind TEXT NOT NULL,
        time INTEGER NOT NULL,
        game INTEGER,
        off REAL NOT NULL,
        seconds REAL NOT NULL,
        PRIMARY KEY (kind, time)
    );
    """,
    """
    ALTER TABLE games ADD COLUMN mode TEXT;
    UPDATE games SET mode = 'match' WHERE table_name GLOB 'tour-*';
    UPDATE games SET mode = 'day' WHERE table_name GLOB 'day-*';
    CREATE INDEX games_in_modes ON games (mode, table_name) WHERE mode IS NOT NULL;
    CREATE TABLE sums (block INTEGER PRIMARY KEY, totals TEXT NOT NULL, checksum INTEGER NOT NULL);
    CREATE TRIGGER round_added AFTER INSERT ON rounds
        BEGIN DELETE FROM sums WHERE block = new.id >> 8; END;
    CREATE TRIGGER round_changed AFTER UPDATE ON rounds
        BEGIN DELETE FROM sums WHERE block IN (old.id >> 8, new.id >> 8); END;
    CREATE TRIGGER round_deleted AFTER DELETE ON rounds
        BEGIN DELETE FROM sums WHERE block = old.id >> 8; END;
    """,
    # From here on a round's spots may be in any order, and may lack the player.
    """
    CREATE TABLE tournaments (
        game INTEGER PRIMARY KEY,
        entry TEXT NOT NULL,
        bets TEXT NOT NULL,
        place INTEGER
    );
    """,
    # The Tour's matches become stops. A finished third match had earned its room's card back, so
    # it counts as a duel that was won. A match that was left open is settled with three stars.
    """
    CREATE TABLE stops (
        game INTEGER PRIMARY KEY,
        stop INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        is_won INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        slips INTEGER NOT NULL
    );
    INSERT INTO stops SELECT game, substr(contest, 6), stars, 0, decisions, decisions - right_moves
        FROM results WHERE contest GLOB 'tour-*'
        AND stars IN (1, 2, 3) AND right_moves <= decisions;
    INSERT OR IGNORE INTO stops SELECT id, substr(table_name, 6), 3, 0, 0, 0 FROM games
        WHERE id IN (SELECT max(id) FROM games WHERE mode = 'match' GROUP BY table_name)
        AND id IN (SELECT game FROM rounds);
    UPDATE stops SET is_won = stars = 3 OR stop % 3 = 0;
    DELETE FROM results WHERE contest GLOB 'tour-*';
    """,
    # Rules now name their game. An earlier version would take that for damage, so it must refuse.
    "",
    # From here on a round at an ordinary table may lack the player, and `counted` says more.
    """
    ALTER TABLE rounds ADD COLUMN departures INTEGER;
    ALTER TABLE rounds ADD COLUMN right_departures INTEGER;
    ALTER TABLE decisions ADD COLUMN departure INTEGER;
    """,
]


def tables_of(connection: sqlite3.Connection) -> list[str]:
    """The names of a database's tables, in the order that they were made."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
    return [name for (name,) in connection.execute(query)]


def version_of(connection: sqlite3.Connection) -> int:
    """The file's format, or 0 if it is empty. Raises Unusable if this release cannot read it."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(STEPS):
        raise Unusable("the saved games are from a newer version, so please update")
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    empty = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if not (application == APPLICATION_ID if version > 0 else empty):
        raise Unusable("the file in the data folder belongs to another program")
    return max(int(version), 0)


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Bring the file up to a version, or else up to date, wholly or not at all."""
    to = len(STEPS) if to is None else to
    steps = STEPS[version_of(connection) : to]
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in steps:
            if isinstance(step, str):
                for statement in re.split(";(?! END)", step):  # executescript would commit
                    connection.execute(statement)
            else:
                step(connection)
        connection.execute(f"PRAGMA user_version = {to:d}")
