"""Finds the fewest known mistakes that give exactly a student's answers.

There are millions of programs, but under two thousand ways to deal. So each way to deal is tried
in turn, and keeps the ways to settle that fit every answer so far. Most are gone after a line or
two, and what is worked out for one student serves the whole class.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from game.features.classroom.key import Key
from game.features.classroom.mistakes import MISTAKES, TAKES_SPARE_CARDS, Mistake
from game.features.classroom.program import FAILED, Dealing, Payment, Showdown
from game.features.classroom.programs import (
    MISTAKE_COST,
    RIGHT,
    Flawed,
    every_way,
    with_each_habit,
)
from game.model.money import Cents

Settlings = int  # a set of ways to settle, with a bit for each


class Diagnosis(NamedTuple):
    mistakes: tuple[Mistake, ...] = ()  # those that every best explanation has
    one_of: tuple[tuple[Mistake, ...], ...] = ()  # what each adds, if the file cannot part them


class Diagnoser:
    """Explains answers to one key."""

    def __init__(self, key: Key) -> None:
        self._cases = key.cases
        self._has_spare_cards = any(each.has_spare_cards for each in key.plain_rounds)
        self._dealings = sorted(self._every_dealing(), key=lambda way: way.cost)
        self._settlings = every_way(RIGHT.settling)
        self._costs = [way.cost for way in self._settlings]
        self._by_round = cache(self._answers_to_round)
        self._by_hands = cache(self._answers_to_hands)
        self._by_payment = cache(self._settlings_by_payment)

    def diagnose(self, answers: Mapping[int, str]) -> Diagnosis | None:
        """Explain the answers, given by their cases' places. None means that nothing fits."""
        lines = [(at, answer) for at, answer in answers.items() if self._cases[at].plain]
        lines.sort(key=lambda line: line[1] == self._cases[line[0]].answer)  # the wrong ones first
        fits: set[frozenset[str]] = set()
        least = self._dealings[-1].cost + self._costs[-1]
        has_failed = FAILED in answers.values()
        for way in self._dealings:
            if way.cost > least:
                break
            if way.step.fails_without_a_card and not has_failed:
                continue  # it fits only where its twin that never fails does
            left = (1 << bisect_right(self._costs, least - way.cost)) - 1
            for tried, (at, answer) in enumerate(lines):
                left &= self._by_round(way.step, at).get(answer, 0)
                if not left:
                    lines.insert(0, lines.pop(tried))  # it is likely to rule the next way out too
                    break
            for place in _places_in(left):
                cost = way.cost + self._costs[place]
                if cost > least:
                    break
                if cost < least:
                    least, fits = cost, set()
                fits.add(way.mistakes | self._settlings[place].mistakes)
        return _summed_up(fits) if fits else None

    def _every_dealing(self) -> Iterator[Flawed[Dealing]]:
        for way in every_way(RIGHT.dealing):
            for dealing in with_each_habit(way.step):
                if dealing.takes_every_card and self._has_spare_cards:
                    mistakes = way.mistakes | {TAKES_SPARE_CARDS.id}
                    yield Flawed(dealing, mistakes, way.cost + MISTAKE_COST)
                else:
                    yield Flawed(dealing, way.mistakes, way.cost)

    def _answers_to_round(self, dealing: Dealing, at: int) -> dict[str, Settlings]:
        """Give each answer that can follow from this dealing the settlings that lead to it."""
        round_ = self._cases[at].plain
        assert round_ is not None
        return self._by_hands(dealing.play(round_), round_.bet)

    def _answers_to_hands(self, hands: Showdown | None, bet: Cents) -> dict[str, Settlings]:
        if hands is None:
            return {FAILED: (1 << len(self._settlings)) - 1}
        by_answer: dict[str, Settlings] = defaultdict(int)
        for payment, settlings in self._by_payment(hands).items():
            by_answer[payment.answer(bet)] |= settlings
        return by_answer

    def _settlings_by_payment(self, hands: Showdown) -> dict[Payment, Settlings]:
        by_payment: dict[Payment, Settlings] = defaultdict(int)
        for place, way in enumerate(self._settlings):
            by_payment[way.step.pay(hands)] |= 1 << place
        return by_payment


def _places_in(settlings: Settlings) -> Iterator[int]:
    while settlings:
        lowest = settlings & -settlings
        yield lowest.bit_length() - 1
        settlings ^= lowest


def _summed_up(fits: set[frozenset[str]]) -> Diagnosis:
    """Keep what the equally good explanations share apart from what they do not."""

    def named(ids: Collection[str]) -> tuple[Mistake, ...]:
        return tuple(mistake for mistake in (*MISTAKES, TAKES_SPARE_CARDS) if mistake.id in ids)

    shared = frozenset.intersection(*fits)
    others = sorted(sorted(fit - shared) for fit in fits if fit != shared)
    return Diagnosis(named(shared), tuple(map(named, others)))
