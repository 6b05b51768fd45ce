"""Fills in, from the record, what each finished round's decisions and shoe were worth."""

import time
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from game.odds.position import unseen_after
from game.store import grades
from game.store.database import Database
from game.store.grades import Grade, Ungraded
from game.training.analyst import Analyst
from game.training.decisions import decisions_of, is_a_choice
from game.training.questions import advise, shoe_edge

_BATCH = 25
_GRADED_AT_ONCE = 300
_SECONDS_A_BATCH = 0.25  # so that other questions get their turn


def grade(each: Ungraded) -> tuple[Grade, ...]:
    graded = []
    decisions = decisions_of(each.record, each.shoe) if each.fits_its_shoe else ()
    for number, decision in enumerate(decisions):
        if is_a_choice(decision.position):
            (_, stake, move), advice = decision, advise(decision.position)
            values, best = advice.analysis.values, advice.analysis.best
            worth = values[move] * stake, (values[move] + advice.cost(move)) * stake
            graded.append(Grade(number, move, best, *worth, advice.is_mistake(move)))
    return tuple(graded)


def edge(each: Ungraded) -> float:
    rules = each.record.rules
    gone = each.shoe.cards[: each.record.position] if each.fits_its_shoe else ()
    return shoe_edge(rules, unseen_after(rules, (card.value for card in gone))).value


def grade_the_latest(connection: Connection) -> None:
    """Here and now, as many as take about a second."""
    for each in grades.lacking(connection, "decisions", _GRADED_AT_ONCE):
        grades.write_grades(connection, each.id, grade(each))


def work_through(work: Callable[[Ungraded], Any], batch: tuple[Ungraded, ...]) -> dict[int, Any]:
    until, done = time.monotonic() + _SECONDS_A_BATCH, {}
    for each in batch:
        done[each.id] = work(each)
        if time.monotonic() > until:
            break
    return done


# The column that is missing, what works it out, and what stores it. Decisions come first.
_PASSES: list[tuple[str, Callable[[Ungraded], Any], Callable[[Connection, int, Any], None]]] = [
    ("decisions", grade, grades.write_grades),
    ("edge", edge, grades.write_edge),
]


class Grader:
    def __init__(self, database: Database, analyst: Analyst) -> None:
        self.progress = 0  # goes up with each batch stored
        self._database = database
        self._analyst = analyst
        self._finish: Callable[[], bool] | None = None
        self._may_have_work = True

    def wake(self) -> None:
        """A round has finished."""
        self._may_have_work = True

    def step(self) -> bool:
        """Do a little, without waiting. True if something was stored."""
        if self._finish is None and self._may_have_work:
            self._finish = self._start()
            self._may_have_work = self._finish is not None
        if self._finish is None or not self._finish():
            return False
        self._finish = None
        self.progress += 1
        return True

    def _start(self) -> Callable[[], bool] | None:
        database = self._database
        batch, work, write = database.run(_next_batch)
        generation = database.generation

        def finish() -> bool:
            if (done := self._analyst.ask(work_through, work, batch)) is None:
                return False

            def store(connection: Connection) -> None:
                for round_id, result in done.items() if generation == database.generation else ():
                    write(connection, round_id, result)

            database.run(store)
            return True

        return finish if batch else None


def _next_batch(
    connection: Connection,
) -> tuple[tuple[Ungraded, ...], Callable[[Ungraded], Any], Callable[[Connection, int, Any], None]]:
    for column, work, write in _PASSES:
        if batch := grades.lacking(connection, column, _BATCH):
            return batch, work, write
    return (), work, write
