"""The awards, and what a round counts towards them. None is for betting big or playing long."""

from collections.abc import Iterator, Mapping, MutableMapping
from enum import StrEnum
from typing import NamedTuple

from game.analysis.decisions import Decision, decisions_of
from game.model import Move
from game.model import events as ev
from game.model.cards import ACE
from game.model.outcomes import Outcome
from game.model.rules import Charlie
from game.model.spots import players
from game.store.records import RoundRecord

Counts = MutableMapping[str, int]


class Kind(StrEnum):
    SKILL = "skill"
    RARE = "rare"
    CONTEST = "contest"


class Award(NamedTuple):
    id: str  # its badge is `assets/badges/ID.svg`
    name: str
    meaning: str
    kind: Kind
    goal: int = 1
    measure: str = ""  # the name of what it counts, if that is not its id

    def progress(self, counts: Mapping[str, int]) -> int:
        """How far the counts have come towards its goal."""
        return min(counts.get(self.measure or self.id, 0), self.goal)

    def is_earned(self, counts: Mapping[str, int]) -> bool:
        return self.progress(counts) == self.goal


AWARDS = (
    Award("steady", "Steady Hand", "Make 15 right moves in a row.", Kind.SKILL, 15, "best-run"),
    Award("fifty", "Unshakeable", "Make 50 right moves in a row.", Kind.SKILL, 50, "best-run"),
    Award("soft-18", "Not Good Enough", "Hit a soft 18, when that is right.", Kind.SKILL),
    Award("nerve", "Nerve", "Hit a hard 16, when that is right.", Kind.SKILL),
    Award("patience", "Patience", "Stand on a hard 12, when that is right.", Kind.SKILL),
    Award("soft-double", "Soft Touch", "Double a soft hand, when that is right.", Kind.SKILL),
    Award(
        "eights", "Lesser Evil", "Split 8s against a 9, 10 or ace, when that is right.", Kind.SKILL
    ),
    Award("surrender", "Graceful Exit", "Surrender a hand, when that is right.", Kind.SKILL),
    Award(
        "no-insurance",
        "No, Thank You",
        "Turn down insurance on a blackjack, when that is right.",
        Kind.SKILL,
    ),
    Award(
        "fifth-card",
        "One More",
        "Go for a Charlie on 18 or more, when that is right.",
        Kind.SKILL,
    ),
    Award("blackjack", "Twenty-One", "Be dealt a blackjack.", Kind.RARE),
    Award("back-to-back", "Back to Back", "Get blackjack in two rounds in a row.", Kind.RARE, 2),
    Award("charlie", "Charlie", "Win with a five-card Charlie.", Kind.RARE),
    Award("sevens", "Three Sevens", "Make 21 with three 7s.", Kind.RARE),
    Award("four-hands", "Four for Four", "Split into four hands, and win them all.", Kind.RARE, 4),
    Award("three-spots", "Clean Sweep", "Win every hand on three spots at once.", Kind.RARE),
    Award("three-stars", "Top Marks", "Earn all three stars in a match.", Kind.CONTEST, 3),
    Award("flawless", "Flawless", "Finish a match with every move right.", Kind.CONTEST),
    Award(
        "perfect-day",
        "Perfect Day",
        "Score $0 on a first try at a day’s deal.",
        Kind.CONTEST,
    ),
    Award("accurate", "Scholar", "Earn the accuracy star in all 18 matches.", Kind.CONTEST, 18),
    Award("tour", "Grand Tour", "Finish all six rooms of the Tour.", Kind.CONTEST, 6),
)


def count_round(counts: Counts, record: RoundRecord, mistakes: Mapping[int, bool]) -> None:
    """Take in the next round. `mistakes` has each move that was a choice, by its number."""
    step = record.replayed()
    if step is None:
        return

    def reach(name: str, value: int = 1) -> None:
        if value > counts.get(name, 0):
            counts[name] = value

    for number, decision in enumerate(decisions_of(record)):
        if number in mistakes:
            is_right = not mistakes[number] and number not in record.hinted
            counts["run"] = counts.get("run", 0) + 1 if is_right else 0
            reach("best-run", counts["run"])
            for name in _skills(decision) if is_right else ():
                reach(name)
    state, events = step
    results = [e for e in ev.without_computers(events) if isinstance(e, ev.HandSettled)]
    spots = players(state.spots)
    hands = [hand for spot in spots for hand in spot.hands]
    has_natural = any(hand.natural for hand in hands)
    counts["naturals"] = counts.get("naturals", 0) + 1 if has_natural else 0
    reach("blackjack", int(has_natural))
    reach("back-to-back", counts["naturals"])
    reach("three-spots", int(len(spots) == 3 and all(result.net > 0 for result in results)))
    for hand, result in zip(hands, results, strict=True):
        reach("charlie", int(result.outcome is Outcome.CHARLIE))
        reach("sevens", int([card.rank for card in hand.cards] == [7, 7, 7]))
        reach("most-cards", len(hand.cards) if result.net > 0 else 0)
    for spot in (spot for spot in spots if len(spot.hands) > 1):
        if all(result.net > 0 for result in results if result.seat == spot.seat):
            reach("four-hands", len(spot.hands))


def _skills(decision: Decision) -> Iterator[str]:
    """The awards that this move earns, if it was right."""
    position, move = decision.position, decision.move
    total, hand = position.total, position.hand
    at_a_charlie_table = position.rules.charlie is not Charlie.NO
    earned = {
        "soft-18": move is Move.HIT and total == (18, True),
        "nerve": move is Move.HIT and total == (16, False),
        "patience": move is Move.STAND and total == (12, False),
        "soft-double": move is Move.DOUBLE and total.soft,
        "eights": move is Move.SPLIT and hand == (8, 8) and position.up in (9, 10, ACE),
        "surrender": move is Move.SURRENDER,
        "no-insurance": move is Move.DECLINE and position.is_about_insurance and total.points == 21,
        "fifth-card": move is Move.HIT
        and at_a_charlie_table
        and len(hand) == 4
        and total.points >= 18,
    }
    return (name for name in earned if earned[name])
