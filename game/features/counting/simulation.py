"""Runs the betting simulator on every core, or finds its result where it was kept."""

import os
from collections import deque
from concurrent.futures import Executor, Future
from itertools import count
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from game.analysis.worker import start_workers
from game.deferred import deferred_imports
from game.features.counting.methods import Method
from game.features.counting.plays import IndexPlay
from game.features.counting.result_cache import ResultCache
from game.features.counting.scope import require_a_count
from game.features.counting.tallies import Tallies, add_up, rounds_in
from game.model.rule_keys import written
from game.model.rules import Rules
from game.play.service import Service
from game.play.session import Session

with deferred_imports():
    from game.features.counting.simulator import batches

USUAL_ROUNDS = 50_000_000
MOST_ROUNDS = 10_000_000_000


class Job(NamedTuple):
    """What to simulate. The same job always gives the same result."""

    rules: Rules
    method: Method
    rounds: int = USUAL_ROUNDS
    seed: int = 0


class Simulation:
    """It runs on a thread that only hands out batches and adds them up.

    Batches are added in the order of their numbers, so the cores make no difference to the result.
    Only a job of the usual rounds and seed is kept in the data `folder`.
    """

    def __init__(self, job: Job, folder: Path | None, cores: int | None = None) -> None:
        require_a_count(job.rules)
        self.job = job
        self.rounds_done = 0
        self.failure: Exception | None = None  # that stopped its processes
        self._folder = folder
        self._cores = cores
        self._cancelled = Event()
        is_usual = job == Job(job.rules, job.method)
        about = written(job.rules), job.method, job.rounds
        self._kept = ResultCache(folder if is_usual else None, "simulation", *about)
        self.tallies = self._kept.tallies()
        self._thread = Thread(target=self._run, daemon=True)
        if self.tallies is None:
            self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    @property
    def has_stopped(self) -> bool:
        """Whether it was cancelled or has failed, and so will give no result."""
        return self.tallies is None and (self._cancelled.is_set() or bool(self.failure))

    @property
    def progress(self) -> float:
        """The share of the rounds that have been played."""
        return self.rounds_done / self.job.rounds

    def wait(self, seconds: float | None = None) -> None:
        if self.is_running:
            self._thread.join(seconds)

    def cancel(self) -> None:
        """It stops once the batches that are under way have been played."""
        self._cancelled.set()

    def _run(self) -> None:
        try:
            with start_workers(self._cores) as pool:
                tallies = self._play(pool)
                pool.shutdown(cancel_futures=True)
        except (RuntimeError, OSError) as error:  # a broken pool, or one closed by the game's exit
            self.failure = error
            return
        if tallies:
            self._kept.write(tallies)
            self.tallies = tallies

    def _play(self, pool: Executor) -> Tallies | None:
        job = self.job
        plays = pool.submit(job.method.chosen, job.rules, self._folder).result()
        tallies: Tallies = {}
        under_way: deque[Future[Tallies]] = deque()
        at_once = 1  # until it is known that one batch is not enough
        for number in count():
            if self._cancelled.is_set():
                return None
            left = job.rounds - self.rounds_done
            for ahead in range(len(under_way), at_once):
                under_way.append(pool.submit(_batch, job, plays, number + ahead, left))
            part = under_way.popleft().result()
            if rounds_in(part) > left:
                part = pool.submit(_batch, job, plays, number, left).result()
            tallies = add_up([*tallies.items(), *part.items()])
            self.rounds_done = rounds_in(tallies)
            if self.rounds_done == job.rounds:
                break
            batches_left = (job.rounds - self.rounds_done) // rounds_in(part) + 1
            at_once = min(batches_left, (self._cores or os.cpu_count() or 1) + 1)
        return tallies


class Simulations(Service):
    """The window's simulations. One goes on after its screen is closed."""

    def __init__(self, session: Session) -> None:
        self._folder = session.lobby.folder
        self._by_job: dict[Job, Simulation] = {}

    def start(self, job: Job) -> Simulation:
        """Start this simulation, unless it is done or under way. Any other is cancelled."""
        for other in self._by_job.keys() - {job}:
            self._by_job[other].cancel()
        if job not in self._by_job or self._by_job[job].has_stopped:
            self._by_job[job] = Simulation(job, self._folder)
        return self._by_job[job]

    def close(self) -> None:
        for simulation in self._by_job.values():
            simulation.cancel()
            simulation.wait()


def _batch(job: Job, plays: tuple[IndexPlay, ...], number: int, most_rounds: int) -> Tallies:
    return batches.play_batch(job.rules, job.method.system, plays, job.seed, number, most_rounds)
