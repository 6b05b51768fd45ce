"""The Tour's eighteen stops, as data. docs/contributors/methods.md says how they were tuned."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.analysis.set_deals import starts
from game.features.tour.stop import Stop
from game.features.tournaments.entry import Entry
from game.features.tournaments.tournament import Format
from game.features.tournaments.venue import venue_for
from game.model.money import DOLLAR
from game.model.rule_keys import changed
from game.model.spots import Owner
from game.play.rooms import ROOMS
from game.play.venue import Venue
from game.store.store import Store

_MIN_BET = "min-bet=50"  # so that the early rounds move the stacks
_SET = ("penetration=0", "insurance=no")
_ALL = "23456789TA"
_LAST, _FIRST = -1, 0  # the player's turn in the last round

# The stars that open each room. Two stars from every stop before it are always enough.
STARS_TO_OPEN = {
    "house": 0,
    "downtown": 4,
    "strip": 10,
    "european": 16,
    "harbour": 22,
    "penthouse": 28,
}
_ROOMS_WITH_HELP = ("house", "downtown")  # they forgive two slips, and give hints for bets


class _Plan(NamedTuple):
    name: str
    idea: str
    tip: str
    format: Format
    rivals: str
    hands: Sequence[str] = ()  # groups of starts, which the rounds take in turn
    lesson: str = ""
    changes: Sequence[str] = ()  # to the room's rules
    bend: tuple[str, str] = ("", "")  # the host's change to them, and that in words
    turn: int = _LAST


_PLANS = (
    _Plan(
        "First Night",
        "Know when to hit, and when to stand. The dealer’s card is your clue.",
        "Every bet is $100 here, and you start $200 ahead. The most chips at the end wins.",
        Format(8, head_start=-200 * DOLLAR),
        "tortoise",
        ["T3 T4 T5 T6 v 456", "T2 T3 T4 T5 v 789T", "T3 T4 T5 96 v 456", "T8 T9 TT v 789"],
        "hit-or-stand",
        changes=["min-bet=100", "max-bet=100"],
    ),
    _Plan(
        "Five and Alive",
        "Hands start low, and five cards without busting win.",
        "Now you choose your bets. Keep them small at first: it is the last round that decides.",
        Format(8),
        "tortoise hare",
        ["23 24 25 34 v 3456", f"A2 A3 A4 v {_ALL}", "23 24 25 34 v 456"],
        "charlie",
    ),
    _Plan(
        "Soft Landing",
        "Hands with an ace, which can count 11 or 1.",
        "Ahead in the last round? Keep the low: leave more chips unbet than your rival does.",
        Format(8),
        "badger",
        ["A6 A7 v 9T", f"A2 A3 A4 A5 v {_ALL}", "A4 A5 A6 A8 v 2345678"],
        "soft-hands",
        bend=("charlie=no", "Five cards do not win here, so take no card just to get a fifth."),
    ),
    _Plan(
        "One More Card",
        "Now you may double: twice the bet, for one last card.",
        "In the last round, take the high: bet enough to be ahead if everyone wins.",
        Format(8),
        "parrot hare",
        [f"65 74 83 v {_ALL}", f"64 73 v {_ALL}", "54 63 62 v 234567"],
        "doubling",
    ),
    _Plan(
        "Stiff Competition",
        "Hands of 12 to 16, where one card can bust you, or the dealer.",
        "Behind in the last round? Bet unlike the leader: small against big, big against small.",
        Format(8),
        "bull tortoise",
        ["T2 T3 T4 v 23456", "T2 T3 T4 T5 96 v 789T", "T5 T6 97 v 23456"],
        "last-bet",
    ),
    _Plan(
        "Two of a Kind",
        "Pairs. Some are better split, and some are not.",
        "With a lead, bet about what your rival bets. Then you win together and lose together.",
        Format(10),
        "raccoon",
        [f"AA 88 v {_ALL}", "22 33 66 77 v 235678T", "44 55 99 TT v 25679"],
        "splitting",
        bend=(
            "double-after-split=no",
            "No doubling after a split, so small pairs split less often.",
        ),
    ),
    _Plan(
        "Cut Your Losses",
        "Now you may surrender. It is right for only a few hands.",
        "Play the last hand to finish first: double any hand, if only a double can win.",
        Format(10),
        "parrot bull hare",
        ["T6 97 v 9TA", "65 64 AA 99 v 456", "T5 96 T4 v 9TA", "T5 T6 T7 v 78", "TT A8 65 v 789"],
        "surrender",
    ),
    _Plan(
        "Under Wraps",
        "An ordinary shoe, and two rivals who watch every chip that you bet.",
        "You bet first in the last round. Save your secret bet (K) for it.",
        Format(8),
        "parrot cat",
        turn=_FIRST,
    ),
    _Plan(
        "Neon Doubles",
        "Soft hands against small cards. Which are worth a second bet?",
        "If your rival’s last bet is big, match it when you lead, and bet small when you trail.",
        Format(10),
        "flamingo",
        ["A2 A3 A4 A5 v 3456", "A6 A7 v 23456", "A4 A5 A6 A7 A8 v 25679"],
        "doubling",
        bend=(
            "soft17=hit",
            "The dealer hits soft 17, so double soft 18 against a 2, and soft 19 against a 6.",
        ),
    ),
    _Plan(
        "The Late Card",
        "The dealer’s second card comes last. If it makes blackjack, you lose second bets too.",
        "One rival bets after you in the last round. Use its habit to tell what it will bet.",
        Format(10),
        "owl hare",
        ["65 74 64 88 AA v TA", "65 64 54 v 456", "88 AA 99 v 2569"],
        turn=-2,
    ),
    _Plan(
        "Catching Up",
        "You start $300 behind, and small bets will seldom close that gap.",
        "One bet that wins the whole gap is better than many that each win a part.",
        Format(10, head_start=300 * DOLLAR),
        "tortoise parrot",
        ["65 74 64 v 23456", "AA 88 77 v 4567", "A7 A6 v 9T"],
    ),
    _Plan(
        "Aces High",
        "The dealer often shows an ace, and will offer you insurance.",
        "Build a lead before the last round, since this time you must bet first in it.",
        Format(10),
        "stag",
        ["T2 T3 T4 65 A7 99 v A", "65 74 88 AA v T", "TT T9 A6 AA T6 v A", "65 64 T3 T4 v 456"],
        "side-bets",
        changes=["insurance=yes"],
        bend=(
            "hole-card=obo",
            "A dealer’s blackjack takes only your first bet, so double and split more.",
        ),
        turn=_FIRST,
    ),
    _Plan(
        "Early Tide",
        "Surrender saves half your bet here, even if the dealer has blackjack.",
        "In the last hand, a surrender can leave you just enough to stay ahead.",
        Format(10),
        "fox parrot bull",
        ["T4 T5 T6 88 77 v T", "T2 T3 65 T7 v T", "T6 T5 v 569"],
        "surrender",
    ),
    _Plan(
        "Siren Song",
        "Big bets all round you, and the lowest stack is out after rounds 4 and 7.",
        "In an elimination round you need not lead. It is enough not to be last.",
        Format(10, eliminations=(4, 7)),
        "bull cat hare",
    ),
    _Plan(
        "Full Sail",
        "Poor hands against the dealer’s best cards.",
        "You bet first in the last round, and both of you have a secret bet.",
        Format(10),
        "walrus",
        ["T2 T3 T4 T7 88 v A", "T4 T5 T6 T3 v T", "33 52 65 A7 99 v A", "T3 T5 65 v 456"],
        "surrender",
        bend=("surrender=early", "You may surrender against an ace too, and hard 12 to 17 should."),
        turn=_FIRST,
    ),
    _Plan(
        "Deep Shoe",
        "Four decks, dealt almost to the end. The lowest stack is out after round 8.",
        "These rivals all go for the lead in time. Stay within one bet of it.",
        Format(12, eliminations=(8,)),
        "cat owl fox",
        changes=["decks=4", "penetration=85"],
    ),
    _Plan(
        "Close Calls",
        "Hands where the best move only just beats the next.",
        "Before the last bet, work out each stack if all win, and if all lose.",
        Format(10),
        "owl fox cat",
        [
            "T2 v 2346",
            "A2 A3 A4 A7 v 245",
            "54 65 64 v 23TA",
            "33 44 66 99 v 2457",
            "T5 T6 A7 v 9TA",
        ],
    ),
    _Plan(
        "The Final Table",
        "Lion, the champion, is waiting. The lowest stack is out after rounds 6 and 9.",
        "Lion and Panther have no habit to learn. Save your secret bet for the end.",
        Format(12, eliminations=(6, 9)),
        "panther lion fox owl",
        ["T2 T3 T4 v 2346", "A4 A6 A7 v 2369T", "23 24 25 34 v 2345", "88 99 77 44 v 2579T"],
        bend=(
            "charlie=player",
            "Five cards win for every player, so a hand of four hits more often.",
        ),
    ),
)


def _entry(plan: _Plan) -> Entry:
    """The first button is set so that, if all stay in, the player has the planned last turn."""
    rivals = [Owner[name.upper()] for name in plan.rivals.split()]
    entry = Entry.of([""], rivals, has_hints=True)
    seats = entry.seats
    first = (seats.index(entry.player) - plan.turn - plan.format.rounds + 1) % len(seats)
    return entry._replace(seats=seats[first:] + seats[:first])


def _stop(number: int, plan: _Plan) -> Stop:
    room = list(STARS_TO_OPEN)[(number - 1) // 3]
    bent_rule, bend = plan.bend
    changes = [_MIN_BET, *(_SET if plan.hands else ()), *plan.changes, *bent_rule.split()]
    return Stop(
        key=f"stop-{number:02}",
        title=f"Stop {number}: {plan.name}",
        short_name=f"Stop {number}",
        room=ROOMS[room],
        rules=changed(venue_for("quick", room).rules, changes),
        format=plan.format,
        number=number,
        name=plan.name,
        idea=plan.idea,
        tip=plan.tip,
        entry=_entry(plan),
        bend=bend,
        slips=2 if room in _ROOMS_WITH_HELP else 1,
        has_bet_hints=room in _ROOMS_WITH_HELP,
        lesson=plan.lesson,
        pools=tuple(starts(group) for group in plan.hands),
    )


STOPS = tuple(_stop(number, plan) for number, plan in enumerate(_PLANS, 1))


@dataclass(frozen=True, kw_only=True)
class _OldMatch(Venue):
    """Where the matches of save formats 4 to 8 were played, so that History can name them."""

    mode: ClassVar = "match"
    money: ClassVar = "CHIPS"

    def refusal(self, store: Store) -> str:
        return "That match is no longer part of the Tour"


def find_stop(key: str) -> Venue | None:
    """The stop, or the old match, whose games are saved under this key."""
    for stop in STOPS:
        if key == f"tour-{stop.number:02}":
            name = f"Match {stop.number}"
            return _OldMatch(
                key=key,
                title=f"{name} of the Tour",
                short_name=name,
                room=stop.room,
                rules=stop.rules,
            )
    return next((stop for stop in STOPS if stop.key == key), None)
