"""A ramp of bets: what to bet at each count."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.features.counting.systems import FARTHEST_COUNT
from game.model import InvalidInput
from game.model.money import HIGHEST_AMOUNT, Cents, parse_money, plain_dollars, short_dollars
from game.model.rules import Rules

_EXAMPLE = "expected a bet and then COUNT:BET steps, such as 10,1:20,3:80"
_LONGEST = 2000  # characters
# A comma parts two steps, unless it groups the thousands of a bet.
_BETWEEN_STEPS = re.compile(r"(?<=\d),(?!\d{3}(?![\d:]))|(?<!\d),|;")


class Step(NamedTuple):
    """The bet from one count up to the next step's."""

    count_from: int
    bet: Cents


class Ramp(NamedTuple):
    """What to bet at each count."""

    base: Cents  # the bet below every step; a bet of 0 watches the round
    steps: tuple[Step, ...] = ()  # by rising count

    @classmethod
    def read(cls, text: str) -> "Ramp":
        """Read a ramp such as `10,1:20,3:80`. Raises InvalidInput."""
        if len(text) > _LONGEST:
            raise InvalidInput(f"a ramp has at most {_LONGEST:,} characters")
        first, *others = (part.strip() for part in _BETWEEN_STEPS.split(text.strip().rstrip(",")))
        if not first or ":" in first:
            raise InvalidInput(f"the ramp must start with the bet below every step; {_EXAMPLE}")
        steps = sorted(map(_read_step, others))
        for one, other in pairwise(steps):
            if one.count_from == other.count_from:
                raise InvalidInput(f"the ramp has two bets for a count of {one.count_from}")
        return cls(_read_bet(first), tuple(steps))

    @classmethod
    def through(cls, bets: Iterable[tuple[int, Cents]]) -> "Ramp":
        """The ramp that makes these bets at these rising counts."""
        every = [Step(count, bet) for count, bet in bets]
        steps = (after for before, after in pairwise(every) if before.bet != after.bet)
        return cls(every[0].bet, tuple(steps))

    def written(self) -> str:
        """The ramp as `read` takes it."""
        steps = (f"{step.count_from}:{plain_dollars(step.bet)}" for step in self.steps)
        return ",".join([plain_dollars(self.base), *steps])

    @property
    def bets(self) -> list[Cents]:
        return [self.base, *(step.bet for step in self.steps)]

    def bet_at(self, count: int) -> Cents:
        reached = (step.bet for step in reversed(self.steps) if count >= step.count_from)
        return next(reached, self.base)

    def with_bet_at(self, count: int, bet: Cents) -> "Ramp":
        """The same ramp, but for its bet at this one count."""
        counts = range(min(-FARTHEST_COUNT, count), max(FARTHEST_COUNT, count) + 1)
        return Ramp.through((each, bet if each == count else self.bet_at(each)) for each in counts)

    def refusal(self, rules: Rules) -> str | None:
        """Why these bets cannot be made at a table, if they cannot."""
        for bet in filter(None, self.bets):
            if bet < rules.min_bet:
                least = short_dollars(rules.min_bet)
                return f"a bet of {short_dollars(bet)} is below the table’s minimum, {least}"
            if rules.max_bet and bet > rules.max_bet:
                most = short_dollars(rules.max_bet)
                return f"a bet of {short_dollars(bet)} is above the table’s maximum, {most}"
        return None if any(self.bets) else "every bet is 0, so no round would be played"


def _read_step(text: str) -> Step:
    found = re.fullmatch(r"([+-]?[0-9]{1,9})\s*:(.*)", text.replace("−", "-"))
    if not found:
        raise InvalidInput(f"{text[:40]!r} is not a step; {_EXAMPLE}")
    count = int(found[1])
    if abs(count) >= FARTHEST_COUNT:
        most = FARTHEST_COUNT - 1
        raise InvalidInput(
            f"a step cannot start at {count}; expected a count from -{most} to {most}"
        )
    return Step(count, _read_bet(found[2]))


def _read_bet(text: str) -> Cents:
    bet = parse_money(text)
    if bet > HIGHEST_AMOUNT:
        raise InvalidInput(f"a bet is at most {short_dollars(HIGHEST_AMOUNT)}")
    return bet
