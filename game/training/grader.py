"""Fills in, from the record, what each finished round's decisions and shoe were worth."""

import time
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.odds.position import unseen_after
from game.store import grades
from game.store.database import Database
from game.store.grades import DealtRound, Grade
from game.training.analyst import Analyst
from game.training.decisions import decisions_of, is_a_choice
from game.training.questions import advise, shoe_edge

_BATCH = 25
_GRADED_AT_ONCE = 300
_SECONDS_A_BATCH = 0.25  # so that other questions get their turn


def grade(each: DealtRound) -> tuple[Grade, ...]:
    graded = []
    decisions = decisions_of(each.record, each.shoe) if each.fits_its_shoe else ()
    for number, decision in enumerate(decisions):
        if is_a_choice(decision.position):
            (_, stake, move), advice = decision, advise(decision.position)
            values, best = advice.analysis.values, advice.analysis.best
            worth = values[move] * stake, (values[move] + advice.cost(move)) * stake
            graded.append(Grade(number, move, best, *worth, advice.is_mistake(move)))
    return tuple(graded)


def edge(each: DealtRound) -> float:
    rules = each.record.rules
    gone = each.shoe.cards[: each.record.position] if each.fits_its_shoe else ()
    return shoe_edge(rules, unseen_after(rules, (card.value for card in gone))).value


def grade_the_latest(connection: Connection) -> None:
    """Here and now, as many as take about a second."""
    for each in grades.lacking(connection, "decisions", _GRADED_AT_ONCE):
        grades.write_grades(connection, each.id, grade(each))


def work_through(
    work: Callable[[DealtRound], Any], batch: tuple[DealtRound, ...]
) -> dict[int, Any]:
    until, done = time.monotonic() + _SECONDS_A_BATCH, {}
    for each in batch:
        done[each.id] = work(each)
        if time.monotonic() > until:
            break
    return done


class _Pass(NamedTuple):
    column: str  # that a round lacks
    work: Callable[[DealtRound], Any]
    write: Callable[[Connection, int, Any], None]


_PASSES = (_Pass("decisions", grade, grades.write_grades), _Pass("edge", edge, grades.write_edge))


class _Job(NamedTuple):
    kind: _Pass
    batch: tuple[DealtRound, ...]
    generation: int  # of the database, whose row ids these are


class Grader:
    def __init__(self, database: Database, analyst: Analyst) -> None:
        self.progress = 0  # goes up with each batch stored
        self._database = database
        self._analyst = analyst
        self._job: _Job | None = None
        self._may_have_work = True

    def wake(self) -> None:
        """A round has finished."""
        self._may_have_work = True

    def step(self) -> None:
        """Do a little, without waiting."""
        if self._job is None and self._may_have_work:
            self._job = self._database.run(self._next_job)
            self._may_have_work = self._job is not None
        job = self._job
        if job and (done := self._analyst.ask(work_through, job.kind.work, job.batch)):
            self._database.run(lambda connection: self._store(connection, job, done))
            self._job = None
            self.progress += 1

    def _next_job(self, connection: Connection) -> _Job | None:
        for kind in _PASSES:
            if batch := grades.lacking(connection, kind.column, _BATCH):
                return _Job(kind, batch, self._database.generation)
        return None

    def _store(self, connection: Connection, job: _Job, done: dict[int, Any]) -> None:
        if job.generation == self._database.generation:
            for round_id, result in done.items():
                job.kind.write(connection, round_id, result)
