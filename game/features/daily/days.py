"""Each day's deal. Nothing here may change: every release must deal a date the same cards."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from random import Random
from typing import ClassVar

from game.analysis.set_deals import starts
from game.features.contests.contest import Contest
from game.features.contests.play import ContestPlay
from game.features.contests.records import Result
from game.features.contests.results import Results
from game.model.money import short_dollars
from game.model.rule_keys import table_rules
from game.model.shoe import Shoe
from game.play.mode import Aid
from game.play.rooms import ROOMS
from game.play.session import Session

FIRST_DAY = date(2026, 1, 1)
_RULES = table_rules(
    "strip", "penetration=0", "insurance=no", "min-bet=100", "max-bet=100", "bankroll=5000"
)
# One hand comes from each of these, in an order that changes from day to day.
_POOLS = (
    starts("T2 93 84 75 v 23456", "T3 94 v 23"),
    starts("T6 97 v 789TA"),
    starts("T5 96 87 v 9TA", "T4 T7 v TA"),
    starts("A7 v 23456789TA"),
    starts("A2 A3 A4 A5 v 3456"),
    starts("A6 v 23467", "A8 v 56"),
    starts("54 63 v 2367", "64 73 v 9TA", "65 83 v TA", "53 v 56"),
    starts("99 v 26789TA", "88 v 9TA"),
    starts("22 33 v 23478", "66 v 2367", "77 v 278T"),
    starts("44 v 3456", "55 v 69T", "TT v 56", "AA v TA"),
)


@dataclass(frozen=True, kw_only=True)
class DaysDeal(Contest):
    """Ten set hands, which are the same on every computer."""

    mode: ClassVar = "day"
    where: ClassVar = "of a day’s deal"
    is_set_beside_best_play: ClassVar = True

    day: date

    def shoe(self, played: int, source: Random) -> Shoe | None:
        return super().shoe(played, Random(f"{self.key} {played}"))


class DayPlay(ContestPlay):
    """A day's deal under way. It is played without help."""

    @property
    def aid(self) -> Aid:
        return Aid(
            hint_refusal="A day’s deal has no hints",
            chart_refusal="A day’s deal is played without help. The chart is back after this hand.",
        )

    @property
    def restart_refusal(self) -> str | None:
        """The first try is the one that counts, so it cannot be thrown away."""
        return None if self.is_finished else "Finish this deal before you play it again"


@lru_cache(maxsize=64)
def deal_of(day: date) -> DaysDeal:
    key = f"day-{day.isoformat()}"
    source = Random(key)
    pools = tuple(sorted(_POOLS, key=lambda _: source.random()))
    idea = (
        "Ten set hands, the same for everyone. "
        "Your score is what your mistakes cost, so $0 is perfect."
    )
    name = f"Deal of {day_in_words(day)}"
    return DaysDeal(
        key=key,
        title=name,
        short_name="Day’s deal",
        room=ROOMS["strip"],
        rules=_RULES,
        name=name,
        idea=idea,
        rounds=len(pools),
        pools=pools,
        day=day,
    )


def find_deal(key: str) -> DaysDeal | None:
    """The day's deal whose games are saved under this key."""
    try:
        deal = deal_of(date.fromisoformat(key.removeprefix("day-")))
    except ValueError:
        return None
    return deal if deal.key == key else None


def first_tries(session: Session) -> dict[date, Result]:
    """The result that counts, for each day that has one."""
    results, found = session.service(Results), dict[date, Result]()
    for result in results.all:
        contest = results.contest_at(result.contest)
        if isinstance(contest, DaysDeal):
            found.setdefault(contest.day, result)
    return found


def today() -> date:
    """On this computer's calendar."""
    return max(date.today(), FIRST_DAY)


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def to_share(contest: Contest, result: Result) -> str:
    """A result that names no card and no move."""
    marks = result.marks.replace("+", "■").replace("-", "□")
    right = f"{result.marks.count('+')} of {len(result.marks)} hands right"
    given_up = (
        f"Mistakes cost {short_dollars(result.given_up)}" if result.given_up else "A perfect score"
    )
    return f"Charlie Blackjack: {contest.name}\n{marks} {right}\n{given_up}"
