"""Every program that the known mistakes make, alone or together, and the rounds that expose one."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from game.features.classroom.mistakes import MISTAKES, Mistake
from game.features.classroom.program import FAILED, Dealing, PlainRound, Settling, answer_of

Step = TypeVar("Step", Dealing, Settling)

MISTAKE_COST = 100
_UNUSUAL_FORM_COST = 1  # so it only parts explanations that have equally many mistakes


class Program(NamedTuple):
    dealing: Dealing
    settling: Settling

    def answer(self, round_: PlainRound) -> str:
        return answer_of(self.dealing, self.settling, round_)


RIGHT = Program(Dealing(), Settling())


@dataclass(frozen=True)
class Flawed(Generic[Step]):
    """One step of a program, with the mistakes that are in it."""

    step: Step
    mistakes: frozenset[str] = frozenset()
    cost: int = 0  # the cheapest explanation is the likeliest


def _changes(step: Step) -> dict[str, Any]:
    values = ((field, getattr(step, field.name)) for field in fields(step))
    return {field.name: value for field, value in values if value != field.default}


def every_way(right: Step) -> list[Flawed[Step]]:
    """List this step with every set of mistakes that can be made together, the fewest first."""
    ways = [Flawed(right)]
    for mistake in MISTAKES:
        without = list(ways)
        for place, form in enumerate(mistake.forms):
            if isinstance(form, type(right)):
                changes = _changes(form)
                cost = MISTAKE_COST + (_UNUSUAL_FORM_COST if place else 0)
                ways += [
                    Flawed(
                        replace(way.step, **changes), way.mistakes | {mistake.id}, way.cost + cost
                    )
                    for way in without
                    if changes.keys().isdisjoint(_changes(way.step))
                ]
    return sorted(ways, key=lambda way: way.cost)


def with_each_habit(dealing: Dealing) -> Iterator[Dealing]:
    """Yield the ways in which students write a program that deals like this, the plainest first."""
    changes = _changes(dealing).keys()
    counts_wrongly = not changes.isdisjoint(("highest_value", "add_up"))
    for by_rank, sees in (
        product((False, True), (True, False)) if counts_wrongly else [(False, True)]
    ):
        plain = replace(dealing, finds_naturals_by_rank=by_rank, sees_a_dealt_bust=sees)
        yield plain
        yield replace(plain, fails_without_a_card=True)
        if changes.isdisjoint(("dealer_hits_below", "dealer_also_hits")):
            for last, sizes in product((False, True), (plain.charlie_sizes, (5,))):
                yield replace(
                    plain, takes_every_card=True, finds_naturals_last=last, charlie_sizes=sizes
                )


@cache
def programs_with(form: Dealing | Settling) -> tuple[Program, ...]:
    """List the programs that have just this form of a mistake."""
    if isinstance(form, Settling):
        return (Program(RIGHT.dealing, form),)  # a habit changes nothing where the dealing is right
    return tuple(Program(dealing, RIGHT.settling) for dealing in with_each_habit(form))


def wrong_with(round_: PlainRound) -> list[Mistake]:
    """List the mistakes whose usual form, in the plainest program, gets this round wrong."""
    right = RIGHT.answer(round_)
    return [each for each in MISTAKES if programs_with(each.forms[0])[0].answer(round_) != right]


def exposes(round_: PlainRound, mistake: Mistake) -> bool:
    """Say whether its usual form gets this round wrong, however the program is written."""
    right = RIGHT.answer(round_)
    return all(
        program.answer(round_) != right
        for program in programs_with(mistake.forms[0])
        if not (program.dealing.takes_every_card and round_.has_spare_cards)
    )


def runs_out_of_cards(mistake: Mistake, round_: PlainRound) -> bool:
    """Say whether the mistake makes the dealer want a card that the round does not have."""
    return any(each.answer(round_) == FAILED for each in programs_with(mistake.forms[0])[:2])


@cache
def may_get_wrong(mistake: Mistake, round_: PlainRound) -> bool:
    """Say whether any form of this mistake, by itself, gives another result for the round."""
    right = RIGHT.answer(round_)
    return any(programs_with(form)[0].answer(round_) != right for form in mistake.forms)
