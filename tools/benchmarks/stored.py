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
from game.model import Move
from game.play.lobby import Lobby
from game.store.folder import FILE_NAME, data_folder
from puppet import Puppet

ROUNDS = 1_000_000
_PLAYED = 500
_STARTS = 21
_HISTORY = """
import sys
from game.__main__ import main
main(sys.argv[1:])
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0], file=sys.stderr)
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
            while (view := game.view).active is not None:
                game.play(Move.HIT if view.hands[0].total.points < 15 else Move.STAND)
        played = store.grades.ungraded_rounds(_PLAYED)
        store.grades.write_grades({each.id: grader.grade(each) for each in played})
        store.grades.write_edges({each.id: grader.edge(each) for each in played})
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        _repeat(connection, rounds // _PLAYED)


def _repeat(connection: sqlite3.Connection, times: int) -> None:
    """Copying the rounds that were played is far quicker than playing more."""
    for table in ("shoes", "rounds", "decisions"):
        names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(f"{n} + :by" if n in ("id", "shoe", "round") else n for n in names)
        connection.executemany(
            f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {names[0]} <= {_PLAYED}",
            ({"by": _PLAYED * copy} for copy in range(1, times)),
        )
    counts = ("wins", "losses", "pushes", "naturals", "charlies")
    connection.execute(f"UPDATE games SET {', '.join(f'{n} = {n} * {times}' for n in counts)}")
    connection.execute("UPDATE games SET shoe = (SELECT max(id) FROM shoes)")


def stored() -> Iterator[str]:
    folders = _, few, full = [data_folder() / name for name in ("none", "few", "full")]
    fill(few, _PLAYED)  # the same cards are on the table, and drawing them takes time
    fill(full)
    yield f"{ROUNDS:,} rounds: {(full / FILE_NAME).stat().st_size / 1e6:.0f} MB"
    commands = [(*GAME, "--narrate", "--data-dir", str(folder)) for folder in folders]
    runs = [[first_frame_seconds(*command) for command in commands] for _ in range(_STARTS)]
    none, some, most = (1000 * median(times) for times in zip(*runs, strict=True))
    yield f"first frame: {most:.0f} ms; {some:.0f} ms with {_PLAYED}; {none:.0f} ms with none"
    for options in ((), ("--csv",)):
        yield _history_command(full, *options)
    puppet = Puppet(Lobby(FEATURES, folder=full), (1280, 800))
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


def _history_command(folder: Path, *options: str) -> str:
    command = (sys.executable, "-c", _HISTORY, "history", "--data-dir", str(folder), *options)
    started = time.perf_counter()
    run = subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    seconds, peak = time.perf_counter() - started, int(run.stderr) * 1024 / 1e6
    return f"{' '.join(('blackjack history', *options))}: {seconds:.0f} s, peak {peak:.0f} MB"


def _screens(puppet: Puppet) -> Iterator[str]:
    def click(name: str) -> None:
        puppet.click_at(puppet.control(name).box.centre)

    for name, action in {
        "History": partial(puppet.tap, "F3"),
        "its oldest round": partial(puppet.tap, "End"),
        "Statistics": partial(click, "Tab: Statistics"),
        "Review": partial(click, "Tab: Review"),
        "Review of all time": partial(click, "Scope: All time"),
        "Train": partial(puppet.tap, "F5"),
    }.items():
        yield _timed(puppet, name, action)
    puppet.press("Esc")


def _timed(puppet: Puppet, name: str, action: Callable[[], object]) -> str:
    """Run frames, without waiting between them, until the window is at rest."""
    marks = [time.perf_counter()]
    action()
    marks.append(time.perf_counter())
    while puppet.step():
        marks.append(time.perf_counter())
    longest = max(after - before for before, after in pairwise(marks))
    puppet.step(1)  # or the next click would be taken for a double one
    return (
        f"{name}: longest frame {1000 * longest:.0f} ms, complete in {marks[-1] - marks[0]:.1f} s"
    )
