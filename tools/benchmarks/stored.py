"""Start-up, the screens that look back, and faults, with a million rounds stored."""

import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from benchmarks.processes import GAME, ROOT, megabytes, running
from benchmarks.waiting import first_frame_seconds
from game.analysis import grader
from game.features.catalogue import FEATURES
from game.features.history.ledger import Ledger
from game.model import Move
from game.play.lobby import Lobby
from game.store.folder import FILE_NAME, data_folder
from game.store.store import Store
from puppet import Puppet

ROUNDS = 1_000_000
_PLAYED = 500
_STARTS = 21
_WINDOW = 1280, 800
_IDS = ("id", "shoe", "round")
_BACK_TO_FORMAT_6 = """
DROP TRIGGER round_added; DROP TRIGGER round_changed; DROP TRIGGER round_deleted; DROP TABLE sums;
DROP INDEX games_in_modes; ALTER TABLE games DROP COLUMN mode; PRAGMA user_version = 6;
"""
_HISTORY = """
import sys, time
from game.__main__ import main
main(sys.argv[1:])
peak = open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
print(time.process_time(), peak, file=sys.stderr)
"""


def fill(folder: Path, rounds: int = ROUNDS) -> None:
    """One long game at the house table, where a shoe for each round makes the largest file."""
    lobby = Lobby(FEATURES, "house", seed=1, folder=folder)
    with closing(lobby.store) as store:
        game = lobby.game
        for _ in range(_PLAYED):
            if game.view.game_over:
                raise RuntimeError("this seed no longer lasts; choose another")
            game.deal(game.view.rules.min_bet)
            while game.view.is_open:
                game.play(Move.HIT if game.view.hands[0].total.points < 15 else Move.STAND)
        played = store.grades.ungraded_rounds(_PLAYED)
        store.grades.write_grades({each.id: grader.grade(each) for each in played})
        store.grades.write_edges({each.id: grader.edge(each) for each in played})
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        _repeat(connection, rounds // _PLAYED)


def _repeat(connection: sqlite3.Connection, times: int) -> None:
    """Copying the rounds that were played is far quicker than playing more."""
    for table, key in (("shoes", "id"), ("rounds", "id"), ("decisions", "round")):
        names = connection.execute("SELECT name FROM pragma_table_info(?)", (table,))
        values = ", ".join(f"{name} + :by" if name in _IDS else name for (name,) in names)
        connection.executemany(
            f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} <= {_PLAYED}",
            ({"by": _PLAYED * copy} for copy in range(1, times)),
        )
    counts = ("wins", "losses", "pushes", "naturals", "charlies")
    multiplied = ", ".join(f"{name} = {name} * {times}" for name in counts)
    connection.execute(f"UPDATE games SET {multiplied}, shoe = (SELECT max(id) FROM shoes)")


def stored() -> Iterator[str]:
    """Time what reads the save file, from the first opening of an older one onwards."""
    folders = _, few, full = [data_folder() / name for name in ("none", "few", "full")]
    fill(few, _PLAYED)  # the same cards are on the table, and drawing them takes time
    fill(full)
    yield f"{ROUNDS:,} rounds: {(full / FILE_NAME).stat().st_size / 1e6:.0f} MB"
    yield from _first_opening(full)
    commands = [(*GAME, "--narrate", "--data-dir", str(folder)) for folder in folders]
    runs = [[first_frame_seconds(*command) for command in commands] for _ in range(_STARTS)]
    none, some, most = (1000 * median(times) for times in zip(*runs, strict=True))
    yield f"first frame: {most:.0f} ms; {some:.0f} ms with {_PLAYED}; {none:.0f} ms with none"
    for options in ((), ("--csv",)):
        yield _history_command(full, *options)
    puppet = Puppet(Lobby(FEATURES, folder=full), _WINDOW)
    yield from _screens(puppet)
    with running(*commands[-1]) as (pid, _):
        time.sleep(3)
        yield f"a second window: peak {megabytes('VmHWM', pid):.0f} MB"
    with closing(sqlite3.connect(full / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield _timed(puppet, "a deal with the file locked", partial(puppet.tap, "5", "Enter"))
        yield from (f"{line} (locked)" for line in _screens(puppet))
    yield _timed(puppet, "catching up", partial(puppet.step, 1))
    yield f"the window, after all that: peak {megabytes('VmHWM'):.0f} MB"


def _first_opening(folder: Path) -> Iterator[str]:
    """Turn the file into one of format 6, which has no sums, and open it as the window does."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(_BACK_TO_FORMAT_6)
    started = time.perf_counter()
    with closing(Store(folder)) as store:
        yield f"format 6, its copy and upgrade: {time.perf_counter() - started:.1f} s"
        marks = [time.process_time()]
        marks += (time.process_time() for _ in Ledger(store).save_missing_sums())
    yield f"format 6, its sums in the background: {_longest_and_total(marks)}"


def _history_command(folder: Path, *options: str) -> str:
    command = (sys.executable, "-c", _HISTORY, "history", "--data-dir", str(folder), *options)
    run = subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    seconds, kilobytes = map(float, run.stderr.split())
    name = " ".join(("blackjack history", *options))
    return f"{name}: {seconds:.2f} s of CPU time, peak {kilobytes * 1024 / 1e6:.0f} MB"


def _screens(puppet: Puppet) -> Iterator[str]:
    def click(name: str) -> None:
        puppet.click_at(puppet.control(name).box.centre)

    for name, action in {
        "History": partial(puppet.tap, "F3"),
        "its oldest round": partial(puppet.tap, "End"),
        "Statistics": partial(click, "Tab: Statistics"),
        "Review": partial(click, "Tab: Review"),
        "Review of all time": partial(click, "Scope: All time"),
        "the Tour": partial(puppet.tap, "F7"),
        "Train": partial(puppet.tap, "F5"),
    }.items():
        yield _timed(puppet, name, action)
    puppet.press("Esc")


def _timed(puppet: Puppet, name: str, action: Callable[[], object]) -> str:
    """Run frames, without waiting between them, until the window is at rest."""
    marks = [time.process_time()]
    action()
    marks.append(time.process_time())
    while puppet.step():
        marks.append(time.process_time())
    puppet.step(1)  # or the next click would be taken for a double one
    return f"{name}: {_longest_and_total(marks)}"


def _longest_and_total(marks: list[float]) -> str:
    steps = [after - before for before, after in pairwise(marks)]
    return f"{sum(steps):.2f} s of CPU time, at most {1000 * max(steps):.0f} ms at once"
