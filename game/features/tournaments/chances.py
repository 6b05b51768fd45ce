"""The chances of bets and moves in a round that decides something, and what follows from them."""

from enum import StrEnum
from itertools import chain
from math import sqrt
from typing import NamedTuple

from game.model import Move
from game.model.money import Cents
from game.odds.position import Position
from game.play.rivals.turn import STEP, BettingTurn

_LEAST_MISTAKE = 0.02  # the figures rest on guesses about the others, so less than this is none
_MOST_RANGES = 7


def standard_error(deals: int) -> float:
    """The most that the standard error of a chance can be, after so many deals."""
    return 0.5 / sqrt(deals)


def _margin(error: float) -> float:
    """How much worse than the best a choice must be to count as a mistake."""
    return max(3 * sqrt(2) * error, _LEAST_MISTAKE)


class BetOption(NamedTuple):
    amount: Cents
    chance: float
    keeps_the_low: bool  # it comes through if everyone loses
    takes_the_high: bool  # and if everyone wins
    can_pass: bool  # and if it alone wins


class BetOdds(NamedTuple):
    """The bets that a seat could make, from the smallest."""

    turn: BettingTurn
    options: tuple[BetOption, ...]
    error: float

    @property
    def best(self) -> BetOption:
        """A round amount is preferred to one that is no better within the error."""
        return max(self.options, key=lambda o: o.chance - self.error * bool(o.amount % STEP))

    def option(self, amount: Cents) -> BetOption | None:
        return next((option for option in self.options if option.amount == amount), None)

    def is_mistake(self, option: BetOption) -> bool:
        return self.best.chance - option.chance > _margin(self.error)

    def _edge(self, options: list[BetOption]) -> Cents | None:
        amounts = [option.amount for option in options]
        return next(chain((amount for amount in amounts if not amount % STEP), amounts), None)

    @property
    def low(self) -> Cents | None:
        """The largest bet that keeps the low, and a round one if there is one."""
        return self._edge([option for option in self.options[::-1] if option.keeps_the_low])

    @property
    def high(self) -> Cents | None:
        """The smallest that takes the high."""
        return self._edge([option for option in self.options if option.takes_the_high])

    @property
    def differ_in_aim(self) -> bool:
        """If they do not, the low and the high say nothing about which bet to make."""
        return len(set(map(aim_of, self.options))) > 1

    @property
    def ranges(self) -> list[list[BetOption]]:
        """Neighbours that have one reason and much the same chance, in a few runs."""
        spread = _LEAST_MISTAKE
        while len(self._runs(spread)) > _MOST_RANGES and spread < 1:
            spread *= 1.5
        return self._runs(spread)

    def _runs(self, spread: float) -> list[list[BetOption]]:
        runs: list[list[BetOption]] = []
        for option in self.options:
            first = runs[-1][0] if runs else None
            if (
                first
                and aim_of(first) is aim_of(option)
                and abs(first.chance - option.chance) <= spread
            ):
                runs[-1].append(option)
            else:
                runs.append([option])
        return runs


class Aim(StrEnum):
    """What a bet does, in the words of the `tournament` command. The window has plainer ones."""

    BOTH = "keeps the low and takes the high"
    LOW = "keeps the low"
    HIGH = "takes the high"
    SWING = "needs a better hand than the others"
    MORE = "needs more than a plain win"


def aim_of(option: BetOption) -> Aim:
    if option.keeps_the_low:
        return Aim.BOTH if option.takes_the_high else Aim.LOW
    if option.takes_the_high:
        return Aim.HIGH
    return Aim.SWING if option.can_pass else Aim.MORE


class MoveOdds(NamedTuple):
    position: Position
    must_win: bool
    chances: tuple[tuple[Move, float], ...]
    chart_move: Move
    error: float

    def chance(self, move: Move) -> float:
        return dict(self.chances)[move]

    @property
    def best(self) -> Move:
        """The chart's move, unless another is better beyond the error."""
        top, chance = max(self.chances, key=lambda each: each[1])
        return top if chance - self.chance(self.chart_move) > 2 * self.error else self.chart_move

    def is_mistake(self, move: Move) -> bool:
        return self.chance(self.best) - self.chance(move) > _margin(self.error)
