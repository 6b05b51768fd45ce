"""Frame times and memory while rounds are played at 1920x1080."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import pygame

from benchmarks.processes import megabytes
from game.analysis.analyst import Analyst
from game.features.catalogue import FEATURES
from game.model.rule_keys import TABLES
from game.play.lobby import Lobby
from game.play.seating import Seating
from game.play.settings import Speed
from game.store.folder import data_folder
from game.window.ui.painter import Painter
from puppet import FRAME, Puppet

SIZE = (1920, 1080)
_OTHER_SIZES = ((800, 500), (1280, 800), (1600, 900))


def seated() -> Puppet:
    """A window with the real background workers, two seconds after it has opened."""
    puppet = Puppet(
        Lobby(FEATURES, seed=1, folder=data_folder()), SIZE, Analyst(), painter=Painter()
    )
    for _ in range(120):
        puppet.step()
        time.sleep(FRAME)
    return puppet


def changes() -> Iterator[str]:
    """The longest that input waits while a new size or a new room is drawn, in mid-round."""
    puppet = seated()

    def longest_frame(change: Callable[[], object]) -> tuple[float, float]:
        began = time.perf_counter()
        change()
        waits = [time.perf_counter() - began]
        while puppet.app.canvas.missing or puppet.app.has_news:
            time.sleep(FRAME)
            started = time.perf_counter()
            puppet.step()
            waits.append(time.perf_counter() - started)
        return 1000 * max(waits), 1000 * (time.perf_counter() - began)

    def report(name: str, each: list[Callable[[], object]]) -> str:
        longest, done = map(median, zip(*map(longest_frame, each), strict=True))
        return f"{name}: longest frame {longest:.0f} ms; all drawn after {done:.0f} ms"

    def enter(table: str) -> None:
        puppet.shell.go_to(table)
        puppet.step()

    yield report("a change of room", [partial(enter, table) for table in [*TABLES][::-1] * 2])
    puppet.press("5", "Enter")
    for name, (width, height) in (("1080p", SIZE), ("4K", (3840, 2160))):
        sizes = [(width - step, height) for step in range(1, 10)]
        yield report(f"a resize at {name}", [partial(puppet.resize, size) for size in sizes])
    puppet.shell.analyst.close()


def frames() -> Iterator[str]:
    yield from _frames(seated())


def full_frames() -> Iterator[str]:
    """The same with five seats in play: three spots with side bets, and two computer players."""
    puppet = seated()
    puppet.shell.go_to("harbour")
    puppet.shell.session.seats.change(Seating().with_spots(3).with_computers(2))
    puppet.press(*"10G1G1G10G1G1G10G1G1")
    while puppet.step() or puppet.app.canvas.missing or puppet.shell.needs_warm_up:
        time.sleep(FRAME)
    for _ in range(240):
        puppet.step()
    yield from _frames(puppet, bet=("Enter",))


def _frames(puppet: Puppet, bet: tuple[str, ...] = ()) -> Iterator[str]:
    times: list[float] = []
    with_a_key = set()  # their places among the times
    while len(times) < 5000:
        is_betting = not (puppet.table.view.is_open or puppet.table.view.game_over)
        for key in bet if bet and is_betting else puppet.dealerlike_keys():
            puppet.post_key(key)
            puppet.post_key(key, pygame.KEYUP)
        with_a_key.add(len(times))
        drawn = True
        while drawn:
            started = time.perf_counter()
            if drawn := puppet.step():
                times.append(1000 * (time.perf_counter() - started))
    bare = []
    for _ in range(1000):
        started = time.perf_counter()
        puppet.app.display.surface.fill("darkgreen")
        puppet.app.display.window.flip()
        bare.append(1000 * (time.perf_counter() - started))
    puppet.shell.analyst.close()
    moving = [each for place, each in enumerate(times) if place not in with_a_key]
    keyed = [times[place] for place in with_a_key]
    yield f"frames that take a key: {len(keyed) / len(times):.1%}, median {median(keyed):.1f} ms"
    samples = {"frames in play": times, "those without a key": moving, "bare frames": bare}
    for name, sample in samples.items():
        yield f"{name}: median {median(sample):.1f} ms, 99% within {_slow(sample):.1f} ms"
    yield f"99% of frames in play against 99% of bare frames: {_slow(times) / _slow(bare):.1f}x"


def _slow(times: list[float]) -> float:
    """The time that 99% of frames stay within."""
    return quantiles(times, n=100)[-1]


def _look_around(puppet: Puppet, table: str) -> None:
    """Move to another room, by way of every screen that has a function key."""
    for key in ("F1", "F3", "F4", "F5", "F2", ""):
        if key:
            puppet.tap(key)
        else:
            puppet.shell.go_to(table)
        while puppet.step() or puppet.app.canvas.missing:
            time.sleep(0.005)


def memory() -> Iterator[str]:
    puppet = seated()
    puppet.lobby.change_settings(speed=Speed.INSTANT)
    readings = []
    for played in range(1, 5001):
        puppet.tap(*puppet.dealerlike_keys())
        while puppet.table.view.active is not None:
            puppet.tap(*puppet.dealerlike_keys())
        puppet.step()
        puppet.narration.clear()
        if played % 100 == 10:
            puppet.resize(_OTHER_SIZES[played % len(_OTHER_SIZES)])
        elif played % 100 == 20:
            puppet.resize(SIZE)
        elif played % 100 == 50:
            _look_around(puppet, [*TABLES][played // 100 % len(TABLES)])
        if played % 1000 == 0:
            readings.append(f"{megabytes():.0f}")
    peak = megabytes("VmHWM")
    (coach,) = (
        pid
        for file in Path("/proc/self/task").glob("*/children")
        for pid in file.read_text().split()
    )
    yield f"the coach's process: peak {megabytes('VmHWM', coach):.0f} MB"
    puppet.shell.analyst.close()
    yield f"memory after each 1,000 rounds: {', '.join(readings)} MB; peak {peak:.0f} MB"
