"""The Tour's eighteen matches, as data. docs/contributors/methods.md says how they were tuned."""

from collections.abc import Sequence
from typing import NamedTuple

from game.features.contests.contest import starts
from game.features.tour.match import Match
from game.model.money import DOLLAR
from game.model.rule_keys import table_rules
from game.model.spots import MIDDLE, Owner, Seat, seats_in_order
from game.play.rooms import ROOMS

_OWL, _TORTOISE, _HARE, _PARROT = Owner.OWL, Owner.TORTOISE, Owner.HARE, Owner.PARROT
_MONEY = ("min-bet=25", "max-bet=25", "bankroll=2000", "side-bets=no")
_SET = ("penetration=0", "insurance=no")
_ALL = "23456789TA"

# The stars that open each room. Two stars from every match before it are always enough.
STARS_TO_OPEN = {
    "house": 0,
    "downtown": 4,
    "strip": 10,
    "european": 16,
    "harbour": 22,
    "penthouse": 28,
}


class _Entry(NamedTuple):
    room: str
    name: str
    idea: str
    goal: int
    rounds: int
    opponents: Sequence[Owner]
    hands: Sequence[str] = ()  # for set deals: groups of starts, which the rounds take in turn
    changes: Sequence[str] = ()  # to the room's rules
    spots: int = 1
    behind: int = 0  # dollars


_ENTRIES = (
    _Entry(
        "house",
        "First Night",
        "An ordinary deck and one rival. Know when to hit, and when to stand.",
        70,
        22,
        [_TORTOISE],
    ),
    _Entry(
        "house",
        "Soft Landing",
        "Every hand has an ace, which can count 11 or 1.",
        75,
        26,
        [_TORTOISE, _PARROT],
        ["A6 A7 v 789TA", f"A2 A3 A4 A5 A6 v {_ALL}", f"A7 A8 v {_ALL}"],
    ),
    _Entry(
        "house",
        "Five and Alive",
        "Every hand starts low, and five cards without busting win.",
        80,
        22,
        [_TORTOISE, _HARE],
        [f"23 24 25 34 v {_ALL}", f"A2 A3 A4 v {_ALL}"],
    ),
    _Entry(
        "downtown",
        "One More Card",
        "Now you may double: twice the bet, for one last card.",
        85,
        28,
        [_TORTOISE, _PARROT],
        [f"65 74 83 v {_ALL}", f"64 73 v {_ALL}", "54 63 62 v 234567"],
    ),
    _Entry(
        "downtown",
        "Two of a Kind",
        "Every hand is a pair. Some are better split, and some are not.",
        85,
        20,
        [_TORTOISE, _HARE],
        [f"AA 88 v {_ALL}", "22 33 66 77 v 235678T", "44 55 99 TT v 25679"],
    ),
    _Entry(
        "downtown",
        "Stiff Competition",
        "Hands of 12 to 16, where one card can bust you, or the dealer.",
        86,
        28,
        [_PARROT, _HARE],
        ["T2 T3 T4 v 23456", "T2 T3 T4 T5 96 v 789T", "T5 T6 97 v 23456"],
    ),
    _Entry(
        "strip",
        "Cut Your Losses",
        "Now you may surrender. It is right for only a few hands.",
        88,
        30,
        [_PARROT, _HARE],
        ["T6 97 v 9TA", "T4 T5 T6 T7 v 78", "T5 96 T4 v 9TA", "T3 T4 T5 T6 v 456"],
    ),
    _Entry(
        "strip",
        "Neon Doubles",
        "Soft hands against small cards. Which are worth a second bet?",
        88,
        26,
        [_TORTOISE, _HARE],
        ["A2 A3 A4 A5 v 3456", "A6 A7 v 23456", "A4 A5 A6 A7 A8 v 25679"],
    ),
    _Entry(
        "strip",
        "Both Hands",
        "You play two spots from an ordinary shoe, each for the usual bet.",
        89,
        22,
        [_PARROT],
        spots=2,
    ),
    _Entry(
        "european",
        "The Late Card",
        "The dealer’s second card comes last. If it makes blackjack, you lose second bets too.",
        90,
        26,
        [_TORTOISE, _HARE],
        ["65 74 64 88 AA v TA", "65 64 54 v 456", "88 AA 99 v 2569"],
    ),
    _Entry(
        "european",
        "Catching Up",
        "You start $50 behind. The bet is fixed, so only good moves close the gap.",
        90,
        26,
        [_TORTOISE, _PARROT],
        ["65 74 64 v 23456", "AA 88 77 v 4567", "A7 A6 v 9T"],
        behind=50,
    ),
    _Entry(
        "european",
        "Aces High",
        "The dealer often shows an ace, and will offer you insurance.",
        91,
        24,
        [_TORTOISE, _HARE],
        ["T2 T3 T4 65 A7 99 v A", "65 64 T3 T4 v 456", "TT T9 A6 AA T6 v A"],
        changes=["insurance=yes"],
    ),
    _Entry(
        "harbour",
        "Early Tide",
        "Surrender saves half your bet here, even if the dealer has blackjack.",
        92,
        30,
        [_PARROT, _HARE],
        ["T4 T5 T6 88 77 v T", "T2 T3 65 T7 v T", "T6 T5 v 569"],
    ),
    _Entry(
        "harbour",
        "Siren Song",
        "Side bets pay up to 100 to 1, but one that loses on average is a wrong move.",
        92,
        30,
        [_PARROT],
        changes=["side-bets=yes"],
    ),
    _Entry(
        "harbour",
        "Full Sail",
        "You play three spots from an ordinary shoe, each for the usual bet.",
        93,
        16,
        [_TORTOISE],
        spots=3,
    ),
    _Entry(
        "penthouse",
        "Deep Shoe",
        "Four decks, dealt almost to the end. The chart is still right.",
        94,
        30,
        [_HARE],
        changes=["decks=4", "penetration=85"],
    ),
    _Entry(
        "penthouse",
        "Close Calls",
        "Hands where the best move only just beats the next.",
        95,
        24,
        [_TORTOISE, _PARROT, _HARE],
        [
            "T2 v 2346",
            "A2 A3 A4 A7 v 245",
            "54 65 64 v 23TA",
            "33 44 66 99 v 2457",
            "T5 T6 A7 v 9TA",
        ],
    ),
    _Entry(
        "penthouse",
        "Top Floor",
        "All four rivals, and a little of everything that you have met.",
        96,
        24,
        [_HARE, _TORTOISE, _PARROT, _OWL],
        [
            "T2 T3 T4 v 2346",
            "A4 A6 A7 v 2369T",
            "T5 T6 v 79TA",
            "88 99 77 44 v 2579T",
            "T3 T5 T7 54 v 256",
        ],
    ),
)


# Each match that brings in a new move or idea offers the lesson about it.
_LESSONS = {
    "First Night": "hit-or-stand",
    "Soft Landing": "soft-hands",
    "Five and Alive": "charlie",
    "One More Card": "doubling",
    "Two of a Kind": "splitting",
    "Cut Your Losses": "surrender",
    "Neon Doubles": "doubling",
    "Aces High": "side-bets",
    "Early Tide": "surrender",
    "Siren Song": "side-bets",
}


def _seats(match: _Entry) -> tuple[Seat, ...]:
    """In a set deal the player goes first, or a rival's move would give the answer away."""
    rivals = len(match.opponents)
    if match.hands:
        first = min(MIDDLE, 4 - rivals)
        own, others = [first], list(range(first + 1, 5))
    else:
        own, others = [2, 1, 3][: match.spots], [4, 0] if match.spots > 2 else [3, 4]
    return seats_in_order([*map(Seat, own), *map(Seat, others, match.opponents)])


def _match(number: int, entry: _Entry) -> Match:
    return Match(
        key=f"tour-{number:02}",
        title=f"Match {number}: {entry.name}",
        short_name=f"Match {number}",
        room=ROOMS[entry.room],
        rules=table_rules(entry.room, *_MONEY, *(_SET if entry.hands else ()), *entry.changes),
        name=entry.name,
        idea=entry.idea,
        rounds=entry.rounds,
        seats=_seats(entry),
        pools=tuple(starts(group) for group in entry.hands),
        head_start=entry.behind * DOLLAR,
        goal=entry.goal,
        number=number,
        lesson=_LESSONS.get(entry.name, ""),
    )


MATCHES = tuple(_match(number, entry) for number, entry in enumerate(_ENTRIES, 1))


def find_match(key: str) -> Match | None:
    """The match whose games are saved under this key."""
    return next((match for match in MATCHES if match.key == key), None)
