"""Makes a file of scenarios that exposes every known mistake, and gives nothing away."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from game.features.classroom.mistakes import MISTAKES, Mistake
from game.features.classroom.programs import (
    RIGHT,
    Program,
    exposes,
    may_get_wrong,
    programs_with,
    runs_out_of_cards,
    wrong_with,
)
from game.features.classroom.rounds import DealtRound, deal_round
from game.model.cards import ACE
from game.model.hands import total_of
from game.model.money import plain_dollars
from game.model.outcomes import Outcome

TIMES_EXPOSED = 2
_BATCH = 1000
_ENOUGH_TO_CHOOSE = 6  # rounds that expose a mistake
_ENOUGH_TO_JUDGE = 30  # that another mistake always gets its rounds wrong too
_MOST_BATCHES = 10
# Programs miscount aces in more ways than can be named, and these hands show them. Each is so many
# aces among the first two cards, and whether one of them ends as 11.
_ACE_HANDS = ((1, False), (2, False), (2, True))


class _Candidate(NamedTuple):
    round: DealtRound
    wrong: frozenset[str]  # the mistakes that get it wrong, as they are usually made
    exposed: frozenset[str]  # those of them that do so however the program is written
    crashes: int  # how many of those want a card that it does not have


class Handout(NamedTuple):
    text: str
    exposed_too_rarely: list[str]  # the mistakes for which it is too short


def make_handout(count: int, seed: int, *, spare: bool) -> Handout:
    """Make so many scenarios. Where there are too few, those that expose the most are kept."""
    source = Random(str(seed))  # as text, because Random ignores an integer's sign
    pool = _candidates(source, spare)
    chosen = _cover(pool, _telling_rounds(pool))
    if len(chosen) > count:
        chosen = _cover(pool, [])[:count]
    exposures = Counter(each for candidate in chosen for each in candidate.exposed)
    rounds = [candidate.round for candidate in chosen]
    rounds += [each for each in _ace_rounds(pool) if each not in rounds][: count - len(rounds)]
    rounds += islice(_parting_rounds(pool, rounds), count - len(rounds))
    endings = {candidate.round.outcome: candidate.round for candidate in pool}
    so_far = {round_.outcome for round_ in rounds}
    rounds += [endings[outcome] for outcome in endings if outcome not in so_far][
        : count - len(rounds)
    ]
    rounds += [
        deal_round(source, spare=spare, loaded=n % 3 == 0) for n in range(len(rounds), count)
    ]
    rounds.sort(key=lambda _: source.random())
    return Handout(
        "".join(_write(number, round_) for number, round_ in enumerate(rounds, 1)),
        [
            m.id
            for m in MISTAKES
            if exposures[m.id] < TIMES_EXPOSED and (spare or not m.needs_spare_cards)
        ],
    )


def _candidates(source: Random, spare: bool) -> list[_Candidate]:
    """Deal rounds to choose from, until they have all that a file needs.

    Those that could crash a mistaken program come last, since it then loses every later mark.
    """
    pool: list[_Candidate] = []
    for _ in range(_MOST_BATCHES):
        pool += [_judged(deal_round(source, spare=spare, loaded=True)) for _ in range(_BATCH)]
        has_aces = len(_ace_rounds(pool)) == len(_ACE_HANDS)
        if has_aces and all(_is_provided_for(mistake, pool, spare) for mistake in MISTAKES):
            break
    return sorted(pool, key=lambda candidate: candidate.crashes)


def _judged(round_: DealtRound) -> _Candidate:
    wrong = wrong_with(round_.plain)
    exposed = [mistake for mistake in wrong if exposes(round_.plain, mistake)]
    return _Candidate(
        round_,
        frozenset(mistake.id for mistake in wrong),
        frozenset(mistake.id for mistake in exposed),
        sum(runs_out_of_cards(mistake, round_.plain) for mistake in exposed),
    )


def _is_provided_for(mistake: Mistake, pool: list[_Candidate], spare: bool) -> bool:
    """Say whether enough rounds expose it, and one does so alone unless another always shares."""
    exposing = [each.wrong for each in pool if mistake.id in each.exposed]
    if len(exposing) < _ENOUGH_TO_CHOOSE:
        return mistake.needs_spare_cards and not spare
    is_always_shared = len(frozenset.intersection(*exposing)) > 1
    return {mistake.id} in exposing or (is_always_shared and len(exposing) >= _ENOUGH_TO_JUDGE)


def _telling_rounds(pool: list[_Candidate]) -> list[_Candidate]:
    """For each mistake, a round that no other gets wrong, where there is one."""

    def doubts(candidate: _Candidate) -> int:
        return sum(may_get_wrong(mistake, candidate.round.plain) for mistake in MISTAKES)

    chosen = []
    for mistake in MISTAKES:
        only_its = (each for each in pool if each.wrong == each.exposed == {mistake.id})
        chosen += sorted(only_its, key=doubts)[:1]
    return chosen


def _ace_rounds(pool: list[_Candidate]) -> list[DealtRound]:
    """Pick a round for each of `_ACE_HANDS`, which only the right total wins."""
    by_hand: dict[tuple[int, bool], DealtRound] = {}
    for round_ in (each.round for each in pool):
        is_soft = total_of([each.card for each in round_.cards if not each.for_dealer]).soft
        needs_only_no_bust = round_.outcome is Outcome.DEALER_BUST and not is_soft
        if round_.outcome is Outcome.HIGHER or needs_only_no_bust:
            by_hand.setdefault((round_.plain.player[:2].count(ACE), is_soft), round_)
    return [by_hand[hand] for hand in _ACE_HANDS if hand in by_hand]


def _cover(pool: list[_Candidate], start: list[_Candidate]) -> list[_Candidate]:
    """Add rounds until every mistake is exposed often enough, the most useful first."""
    chosen = list(start)
    while True:
        exposures = Counter(each for candidate in chosen for each in candidate.exposed)
        lacking = {each.id: max(0, TIMES_EXPOSED - exposures[each.id]) ** 2 for each in MISTAKES}
        uses = [
            0 if each in chosen else sum(map(lacking.__getitem__, each.exposed)) for each in pool
        ]
        if not any(uses):
            return chosen
        chosen.append(pool[uses.index(max(uses))])


def _parting_rounds(pool: list[_Candidate], so_far: list[DealtRound]) -> Iterator[DealtRound]:
    """Yield rounds until any two mistakes, or a mistake and none, differ often enough."""
    programs = [("", RIGHT)]
    programs += [(each.id, programs_with(form)[0]) for each in MISTAKES for form in each.forms]
    rounds = list(so_far)
    for (name, one), (other_name, other) in combinations(programs, 2):
        if name != other_name:
            lacking = TIMES_EXPOSED - len(list(_differing(one, other, rounds)))
            unused = (each.round for each in pool if each.round not in rounds)
            more = list(islice(_differing(one, other, unused), max(0, lacking)))
            rounds += more
            yield from more


def _differing(one: Program, other: Program, rounds: Iterable[DealtRound]) -> Iterator[DealtRound]:
    return (each for each in rounds if one.answer(each.plain) != other.answer(each.plain))


def _write(number: int, round_: DealtRound) -> str:
    items = ", ".join([plain_dollars(round_.plain.bet), *map(str, round_.cards)])
    return f"#{number} - Test {number}\n{items}\n"
