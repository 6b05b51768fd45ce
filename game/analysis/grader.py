"""Fills in, from the record, what each finished round's decisions and shoe were worth."""

import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.analysis.analyst import Analyst, NoAnswer
from game.analysis.decisions import Decision, decisions_of, is_a_choice
from game.analysis.questions import advise, estimated_shoe_edge, side_edge
from game.analysis.set_deals import edge_of_the_deal
from game.model.spots import enough_for
from game.odds.position import unseen_after
from game.odds.side_bets import unseen_cards
from game.store.grades import Grade, Grades, RoundEdge
from game.store.records import DealtRound

_BATCH = 25
_GRADED_AT_ONCE = 300
_SECONDS_A_BATCH = 0.05  # so that other questions get their turn


def grade(dealt: DealtRound) -> tuple[Grade, ...]:
    """Grade each of a round's moves that was a choice. Without its shoe, none is graded."""
    graded = []
    decisions = decisions_of(dealt.record, dealt.shoe) if dealt.shoe else ()
    for number, decision in enumerate(decisions):
        if is_a_choice(decision.position):
            stake, move = decision.stake, decision.move
            advice = advise(decision.position, decision.strategy)
            values, best = advice.analysis.values, advice.analysis.best
            value, best_value = values[move] * stake, (values[move] + advice.cost(move)) * stake
            verdict = advice.is_mistake(move), advice.turns_on_a_departure(move)
            graded.append(Grade(number, move, best, value, best_value, *verdict))
    return tuple(graded)


def edge(dealt: DealtRound) -> RoundEdge:
    """What the round was expected to cost, with the best play it could afford."""
    record, rules = dealt.record, dealt.record.rules
    if record.is_set:
        return RoundEdge(edge_of_the_deal(record))
    gone = dealt.cards_gone
    unseen = unseen_after(rules, (card.value for card in gone))
    main = estimated_shoe_edge(rules, unseen) + _cost_of_being_short(dealt)
    if not record.side_bets:
        return RoundEdge(main)
    cards = unseen_cards(rules, gone)
    return RoundEdge(main, sum(stake * side_edge(key, cards) for key, stake in record.side_bets))


def with_enough_money(dealt: DealtRound) -> tuple[Decision, ...]:
    """The round's decisions if every move could have been paid for, or none if it could."""
    record, shoe = dealt.record, dealt.shoe
    rich = record._replace(opening_bankroll=enough_for(record.spots))
    if not shoe or record.opening_bankroll >= rich.opening_bankroll or not rich.replayed(shoe):
        return ()
    return decisions_of(rich, shoe)


def _cost_of_being_short(dealt: DealtRound) -> float:
    """An edge assumes that every double, split and insurance can be paid for."""
    rich, cost = with_enough_money(dealt), 0.0
    if not rich:
        return 0
    for real, paid_for in zip(decisions_of(dealt.record, dealt.shoe), rich, strict=True):
        if real.position.moves != paid_for.position.moves:
            cost += real.stake * min(map(advise(paid_for.position).cost, real.position.moves))
    return cost / dealt.record.bet


def grade_the_latest(grades: Grades) -> None:
    """Grade here and now as many rounds as take about a second."""
    rounds = grades.ungraded_rounds(_GRADED_AT_ONCE)
    grades.write_grades({each.id: grade(each) for each in rounds})


def work_through(
    work: Callable[[DealtRound], Any], batch: tuple[DealtRound, ...]
) -> dict[int, Any]:
    """Do the work on as many rounds as there is time for, and give the results by their ids."""
    until, done = time.monotonic() + _SECONDS_A_BATCH, {}
    for each in batch:
        done[each.id] = work(each)
        if time.monotonic() > until:
            break
    return done


class _Job(NamedTuple):
    work: Callable[[DealtRound], Any]
    batch: tuple[DealtRound, ...]
    write: Callable[[Mapping[int, Any]], None]


class Grader:
    """Hands the rounds that lack a grade or an edge to the analyst, newest first."""

    def __init__(self, grades: Grades, analyst: Analyst) -> None:
        self.progress = 0  # goes up with each batch stored
        self.has_work = True
        self._grades = grades
        self._analyst = analyst
        self._job: _Job | None = None

    def wake(self) -> None:
        """A round has finished."""
        self.has_work = True

    def step(self) -> None:
        """Do a little, without waiting."""
        if self._job is None and self.has_work:
            self._job = self._next_job()
            self.has_work = self._job is not None
        job = self._job
        if job is None:
            return
        done = self._analyst.ask(work_through, job.work, job.batch)
        if done is NoAnswer.FAILED and len(job.batch) > 1:  # find the round that it fails on
            self._job = job._replace(batch=job.batch[: len(job.batch) // 2])
        elif done is not NoAnswer.PENDING:
            if done is NoAnswer.FAILED:
                self._grades.pass_over(job.batch[0].id)
            else:
                job.write(done)
            self._job = None
            self.progress += 1

    def _next_job(self) -> _Job | None:
        grades = self._grades
        batch = grades.ungraded_rounds(_BATCH)
        if batch:
            return _Job(grade, batch, grades.write_grades)
        batch = grades.rounds_without_edge(_BATCH)
        return _Job(edge, batch, grades.write_edges) if batch else None
