"""Each day's deal. Nothing here may change: every release must deal a date the same cards."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from random import Random
from typing import ClassVar

from game.analysis.set_deals import Start, set_shoe, starts
from game.model.rule_keys import table_rules
from game.model.shoe import Shoe
from game.play.rooms import ROOMS
from game.play.venue import Venue
from game.store.store import Store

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
HANDS = len(_POOLS)


@dataclass(frozen=True, kw_only=True)
class DaysDeal(Venue):
    """Ten set hands, which are the same on every computer."""

    mode: ClassVar = "day"
    money: ClassVar = "CHIPS"
    where: ClassVar = "of a day’s deal"

    day: date
    pools: tuple[tuple[Start, ...], ...]  # in the day's order

    def refusal(self, store: Store) -> str | None:
        """A try that is not saved would show the hands, and the next would pass for the first."""
        return f"A day’s deal must wait while {store.cause}" if store.is_unsaved else None

    def shoe(self, played: int) -> Shoe:
        """The shoe of the next hand, after so many."""
        return _shoe_from(self.pools[played % HANDS], Random(f"{self.key} {played}"))


def practice_shoe(played: int, source: Random) -> Shoe:
    """A hand of the kind that a day has, which tells nothing of any date's own."""
    return _shoe_from(_POOLS[played % HANDS], source)


def _shoe_from(pool: tuple[Start, ...], source: Random) -> Shoe:
    return set_shoe(_RULES, [pool[int(source.random() * len(pool))]], source)


@lru_cache(maxsize=4096)
def deal_of(day: date) -> DaysDeal:
    key = f"day-{day.isoformat()}"
    source = Random(key)
    pools = tuple(sorted(_POOLS, key=lambda _: source.random()))
    return DaysDeal(
        key=key,
        title=f"Deal of {day_in_words(day)}",
        short_name="Day’s deal",
        room=ROOMS["strip"],
        rules=_RULES,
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


def today() -> date:
    """On this computer's calendar."""
    return max(date.today(), FIRST_DAY)


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%b %Y}"
