"""The awards and their tiers. None is for betting big.

docs/contributors/methods.md says how long they take to earn.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

METALS = ("bronze", "silver", "gold")


class Kind(StrEnum):
    SKILL = "skill"
    RARE = "rare"
    CONTEST = "contest"


class Award(NamedTuple):
    id: str
    name: str
    kind: Kind
    reason: str  # for its first tier
    goals: tuple[int, ...] = (1,)  # one, or one for each metal
    later_reason: str = ""  # for silver and gold, with a place for the goal
    measure: str = ""  # the name of what it counts, if that is not its id

    @property
    def tiers(self) -> list["Tier"]:
        return [Tier(self, level) for level in range(1, len(self.goals) + 1)]

    @property
    def told_count(self) -> str:
        """The name of the count that holds the highest level that has been announced."""
        return f"told-{self.id}"

    def progress(self, counts: Mapping[str, int]) -> int:
        """How far it has come. A tier once announced stays, even if its rounds are lost."""
        announced = self.goals[: counts.get(self.told_count, 0)]
        return max((counts.get(self.measure or self.id, 0), *announced))

    def level(self, counts: Mapping[str, int]) -> int:
        """How many of its tiers have been earned."""
        return sum(self.progress(counts) >= goal for goal in self.goals)


class Tier(NamedTuple):
    """One thing to earn: an award's bronze, silver or gold, or the whole of one that has none."""

    award: Award
    level: int  # from 1

    @property
    def goal(self) -> int:
        return self.award.goals[self.level - 1]

    @property
    def metal(self) -> str:
        """It is empty for an award that has only one tier."""
        return METALS[self.level - 1] if len(self.award.goals) > 1 else ""

    @property
    def reason(self) -> str:
        return self.award.later_reason.format(self.goal) if self.level > 1 else self.award.reason

    @property
    def badge(self) -> str:
        """Its picture is `assets/badges/BADGE.svg`."""
        is_the_last = self.level == len(self.award.goals)
        return self.award.id if is_the_last else f"{self.award.id}-{self.metal}"


AWARDS = (
    Award(
        "steady",
        "Steady Hand",
        Kind.SKILL,
        "For 15 right moves in a row.",
        (1, 2, 100),
        "For 15 right moves in a row, {} times.",
    ),
    Award(
        "fifty",
        "Unshakeable",
        Kind.SKILL,
        "For 50 right moves in a row.",
        (50, 200, 1000),
        "For {:,} right moves in a row.",
        measure="best-run",
    ),
    Award(
        "soft-18",
        "Aim Higher",
        Kind.SKILL,
        "For hitting a soft 18 when that is right.",
        (1, 10, 50),
        "For hitting a soft 18 when that is right, {} times.",
    ),
    Award(
        "nerve",
        "Nerve",
        Kind.SKILL,
        "For hitting a hard 16 when that is right.",
        (1, 5, 150),
        "For hitting a hard 16 when that is right, {} times.",
    ),
    Award(
        "patience",
        "Patience",
        Kind.SKILL,
        "For standing on a hard 12 when that is right.",
        (1, 10, 75),
        "For standing on a hard 12 when that is right, {} times.",
    ),
    Award("soft-double", "Soft Touch", Kind.SKILL, "For doubling a soft hand when that is right."),
    Award(
        "eights",
        "Lesser Evil",
        Kind.SKILL,
        "For splitting 8s against a 9, 10 or ace when that is right.",
    ),
    Award("surrender", "Graceful Exit", Kind.SKILL, "For surrendering a hand when that is right."),
    Award(
        "no-insurance",
        "No, Thank You",
        Kind.SKILL,
        "For turning down insurance on your blackjack when that is right.",
    ),
    Award(
        "fifth-card",
        "One More",
        Kind.SKILL,
        "For taking a fifth card on 18 or more, for a Charlie, when that is right.",
    ),
    Award(
        "blackjack",
        "Twenty-One",
        Kind.RARE,
        "For being dealt a blackjack.",
        (1, 5, 150),
        "For being dealt {} blackjacks.",
    ),
    Award("back-to-back", "Back to Back", Kind.RARE, "For blackjack in two rounds in a row.", (2,)),
    Award(
        "charlie",
        "Charlie",
        Kind.RARE,
        "For winning with a five-card Charlie.",
        (1, 10, 40),
        "For winning with a five-card Charlie, {} times.",
    ),
    Award("sevens", "Three Sevens", Kind.RARE, "For making 21 with three 7s."),
    Award(
        "four-hands",
        "Four for Four",
        Kind.RARE,
        "For splitting into four hands, and winning them all.",
        (4,),
    ),
    Award(
        "three-spots", "Clean Sweep", Kind.RARE, "For winning every hand on three spots at once."
    ),
    Award(
        "three-stars",
        "Top Marks",
        Kind.CONTEST,
        "For all three stars at a stop on the Tour.",
        (1, 6, 18),
        "For all three stars at {} different stops.",
    ),
    Award(
        "flawless",
        "Flawless",
        Kind.CONTEST,
        "For finishing a stop on the Tour with every move right.",
        (1, 3, 18),
        "For finishing {} different stops with every move right.",
    ),
    Award("accurate", "Scholar", Kind.CONTEST, "For two stars or more at all 18 stops.", (18,)),
    Award(
        "tour",
        "Grand Tour",
        Kind.CONTEST,
        "For finishing every stop in the Tour’s six rooms.",
        (6,),
    ),
    Award(
        "perfect-day",
        "Perfect Day",
        Kind.CONTEST,
        "For 1,000 points on your first try at a day’s deal.",
    ),
    Award("champion", "Champion", Kind.CONTEST, "For winning a tournament outside the Tour."),
)
TIERS = [tier for award in AWARDS for tier in award.tiers]
