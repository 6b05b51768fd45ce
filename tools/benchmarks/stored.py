"""Start-up and the History screen with 100,000 rounds stored."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from statistics import median

from benchmarks.processes import GAME
from benchmarks.waiting import first_frame_seconds
from game.model import Move
from game.play.lobby import Lobby
from game.store.folder import data_folder
from puppet import Puppet

ROUNDS = 100_000
_PLAYED = 500
_STARTS = 15
_OPENINGS = 7


def fill(folder: Path, rounds: int = ROUNDS) -> None:
    """One long game at the house table, where a shoe for each round makes the largest file."""
    lobby = Lobby("house", seed=1, folder=folder)
    with closing(lobby.database):
        game = lobby.game
        for _ in range(_PLAYED):
            if game.view.game_over:
                raise RuntimeError("this seed no longer lasts; choose another")
            game.deal(game.view.rules.min_bet)
            while (view := game.view).active is not None:
                game.play(Move.HIT if view.hands[0].total.points < 15 else Move.STAND)
        lobby.database.run(lambda connection: _repeat(connection, rounds // _PLAYED))


def _repeat(connection: Connection, times: int) -> None:
    """Copying the rounds that were played is far quicker than playing more."""
    for table in ("shoes", "rounds"):
        names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(f"{name} + :by" if name in ("id", "shoe") else name for name in names)
        connection.executemany(
            f"INSERT INTO {table} SELECT {values} FROM {table} WHERE id <= {_PLAYED}",
            ({"by": _PLAYED * copy} for copy in range(1, times)),
        )
    counts = ("wins", "losses", "pushes", "naturals", "charlies")
    connection.execute(f"UPDATE games SET {', '.join(f'{n} = {n} * {times}' for n in counts)}")


def stored() -> Iterator[str]:
    folders = _, few, full = [data_folder() / name for name in ("none", "few", "full")]
    fill(few, _PLAYED)  # the same cards are on the table, and drawing them takes time
    fill(full)
    size = sum(file.stat().st_size for file in full.iterdir())
    yield f"{ROUNDS:,} rounds: {size / 1e6:.0f} MB"
    commands = [(*GAME, "--narrate", "--data-dir", str(folder)) for folder in folders]
    runs = [[first_frame_seconds(*command) for command in commands] for _ in range(_STARTS)]
    none, some, most = (1000 * median(times) for times in zip(*runs, strict=True))
    yield f"first frame: {most:.0f} ms; {some:.0f} ms with {_PLAYED}; {none:.0f} ms with none"
    yield from _history(Puppet(Lobby(folder=full), (1280, 800)))


def _history(puppet: Puppet) -> Iterator[str]:
    clicks = {
        "rounds of this game (F3)": "",
        "statistics of this game": "Tab: Statistics",
        "statistics of all time": "Scope: All time",
        "rounds of all time": "Tab: Rounds",
    }
    times: dict[str, list[float]] = {page: [] for page in clicks}
    for _ in range(_OPENINGS):
        for page, control in clicks.items():
            at = puppet.control(control).box.centre if control else None
            started = time.perf_counter()
            puppet.click_at(at) if at else puppet.tap("F3")
            times[page].append(1000 * (time.perf_counter() - started))
            puppet.settle()
        puppet.press("Esc")
    for page, taken in times.items():
        yield f"History, {page}: {median(taken):.0f} ms; slowest {max(taken):.0f} ms; limit 200 ms"
