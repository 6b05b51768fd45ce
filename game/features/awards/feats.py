"""What a round counts towards the awards and the personal bests."""

from collections.abc import Iterator, Mapping, MutableMapping

from game.analysis.decisions import Decision, decisions_of
from game.features.coach.chart_text import a_card
from game.model import Move
from game.model import events as ev
from game.model.cards import ACE
from game.model.outcomes import Outcome
from game.model.rules import Charlie
from game.model.spots import players
from game.store.records import PastRound

Counts = MutableMapping[str, int]

# The counts that grow with each round. The others are bests, which a second counting leaves alone.
RUNNING_COUNTS = (
    *("run", "steady", "naturals", "blackjack", "charlie"),
    *("soft-18", "nerve", "patience", "soft-double", "eights", "surrender"),
    *("no-insurance", "fifth-card"),
)
STEADY_RUN = 15


def count_round(counts: Counts, past: PastRound, mistakes: Mapping[int, bool]) -> dict[str, str]:
    """Take in the next round. `mistakes` has each move that was a choice, by its number.

    Returns the moves that counted for an award, in words, by the award's id.
    """
    record, deeds = past.record, {}
    _reach(counts, "biggest-win", past.net if past.mode is None else 0)
    step = record.replayed()
    if step is None:
        return {}
    for number, decision in enumerate(decisions_of(record)):
        if number not in mistakes:
            continue
        if mistakes[number] or number in record.hinted:
            counts["run"] = 0
            continue
        _add(counts, "run")
        _reach(counts, "best-run", counts["run"])
        _add(counts, "steady", counts["run"] % STEADY_RUN == 0)
        for name, deed in _skills(decision):
            _add(counts, name)
            deeds[name] = deed
    state, events = step
    results = [e for e in ev.without_computers(events) if isinstance(e, ev.HandSettled)]
    spots = players(state.spots)
    hands = [hand for spot in spots for hand in spot.hands]
    has_natural = any(hand.natural for hand in hands)
    counts["naturals"] = counts.get("naturals", 0) + 1 if has_natural else 0
    _reach(counts, "back-to-back", counts["naturals"])
    _reach(counts, "three-spots", int(len(spots) == 3 and all(each.net > 0 for each in results)))
    for hand, result in zip(hands, results, strict=True):
        _add(counts, "blackjack", hand.natural)
        _add(counts, "charlie", result.outcome is Outcome.CHARLIE)
        _reach(counts, "sevens", int([card.rank for card in hand.cards] == [7, 7, 7]))
        _reach(counts, "most-cards", len(hand.cards) if result.net > 0 else 0)
    for spot in (spot for spot in spots if len(spot.hands) > 1):
        if all(result.net > 0 for result in results if result.seat == spot.seat):
            _reach(counts, "four-hands", len(spot.hands))
    return deeds


def _add(counts: Counts, name: str, times: int = 1) -> None:
    if times:
        counts[name] = counts.get(name, 0) + times


def _reach(counts: Counts, name: str, value: int) -> None:
    if value > counts.get(name, 0):
        counts[name] = value


def _skills(decision: Decision) -> Iterator[tuple[str, str]]:
    """The awards that a right move counts for, each with the move in words."""
    position, move = decision.position, decision.move
    total, hand = position.total, position.hand
    up = a_card(position.up)
    if move is Move.HIT and total == (18, True):
        yield "soft-18", f"You were right to hit a soft 18 against {up}."
    if move is Move.HIT and total == (16, False):
        yield "nerve", f"You were right to hit a hard 16 against {up}."
    if move is Move.STAND and total == (12, False):
        yield "patience", f"You were right to stand on a hard 12 against {up}."
    if move is Move.DOUBLE and total.soft:
        yield "soft-double", f"You were right to double a {total} against {up}."
    if move is Move.SPLIT and hand == (8, 8) and position.up in (9, 10, ACE):
        yield "eights", f"You were right to split 8s against {up}."
    if move is Move.SURRENDER and not position.is_doubled:
        yield "surrender", f"You were right to surrender {total} against {up}."
    if move is Move.DECLINE and position.is_about_insurance and total.points == 21:
        yield "no-insurance", "You were right to turn down insurance on your blackjack."
    is_for_a_charlie = position.rules.charlie is not Charlie.NO and len(hand) == 4
    if move is Move.HIT and is_for_a_charlie and total.points >= 18:
        yield "fifth-card", f"You were right to take a fifth card on {total}, for a Charlie."
