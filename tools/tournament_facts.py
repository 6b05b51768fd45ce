"""The facts that the lesson on tournaments asks for.

Each is about a scene, which follows " | ". Before that may stand the player's bet or move.
Chances come from the tournament's own engine, with a fixed seed.
"""

from collections import defaultdict
from functools import cache

import numpy as np

from fact_book import as_chance, fact
from game.features.lessons.records import Fact
from game.features.tournaments.odds.bets import chances_of_all
from game.features.tournaments.odds.moves import move_odds
from game.features.tournaments.odds.outcomes import Outcomes
from game.features.tournaments.scene import Sitter, read_scene
from game.features.tournaments.venue import FORMATS
from game.model import Move
from game.model.hands import Hand
from game.model.money import parse_money, short_dollars
from game.model.phase import Phase
from game.model.rules import Rules
from game.model.spots import Spot
from game.model.view import View
from game.text.seats import owner_name

_DEALS, _SEED = 120_000, 1


def _sitters(about: str) -> tuple[Sitter, ...]:
    """The player comes last, and makes the bet that is named, if one is."""
    bet, _, scene = about.partition("|")
    *rivals, you = read_scene(scene).sitters
    return (*rivals, you._replace(bet=parse_money(bet.strip())) if bet else you)


@cache
def _two_seats(rules: Rules) -> Outcomes:
    return Outcomes(rules, 2, _DEALS, [_SEED])


def _share(rules: Rules, sign: int) -> Fact:
    """How often the product of two seats' results has this sign."""
    outcomes, chips = _two_seats(rules), rules.bankroll
    one, other = (outcomes.stacks(seat, chips, rules.min_bet) - chips for seat in (0, 1))
    return as_chance(float((np.sign(one * other) == sign) @ outcomes.weights))


@fact
def together(rules: Rules, about: str) -> Fact:
    """How often two seats both win or both lose."""
    return _share(rules, 1)


@fact
def apart(rules: Rules, about: str) -> Fact:
    """How often either of two seats wins while the other loses."""
    return _share(rules, -1)


@fact
def still_in(rules: Rules, about: str) -> Fact:
    """The chance of reaching a quick tournament's last round, betting this or all that is left."""
    you, outcomes = _sitters(about)[-1], _two_seats(rules)
    chances = {you.chips: 1.0}
    for _ in range(FORMATS["quick"].rounds - 1):
        after: dict[int, float] = defaultdict(float)
        for chips, before in chances.items():
            stacks = outcomes.stacks(0, chips, min(you.bet, chips))
            for stack in np.unique(stacks[stacks >= rules.min_bet]):
                after[int(stack)] += before * float((stacks == stack) @ outcomes.weights)
        chances = after
    return as_chance(sum(chances.values()))


@fact
def both_lose(rules: Rules, about: str) -> Fact:
    """Its number is how far the player is then ahead."""
    rival, you = _sitters(about)
    theirs = f"{owner_name(rival.seat)} has {short_dollars(rival.if_lost)}"
    return Fact(f"you have {short_dollars(you.if_lost)} and {theirs}", you.if_lost - rival.if_lost)


@fact
def both_win(rules: Rules, about: str) -> Fact:
    rival, you = _sitters(about)
    theirs = f"{owner_name(rival.seat)} has {short_dollars(rival.if_won)}"
    return Fact(f"you have {short_dollars(you.if_won)} and {theirs}")


@fact
def finishes_first(rules: Rules, about: str) -> Fact:
    """The player's chance in a last round, where everyone plays by the chart."""
    sitters = _sitters(about)
    stacks, bets = [each.chips for each in sitters], [each.bet for each in sitters]
    return as_chance(chances_of_all(rules, stacks, bets, _DEALS, _SEED)[-1])


@fact
def first_after(rules: Rules, about: str) -> Fact:
    """The player's chance after a move, when the other seats have played."""
    move, _, text = about.partition(" | ")
    sitters, dealer = read_scene(text)
    spots = tuple(
        Spot(each.seat, each.bet, chips=each.if_lost, hands=(Hand(each.cards, each.bet),))
        for each in sitters
    )
    seen = (*dealer, *(card for each in sitters for card in each.cards))
    at = len(spots) - 1
    view = View(rules, Phase.PLAYING, spots[at].chips, spots, at, 0, dealer, seen, 0, False)
    return as_chance(move_odds(view, must_win=True).chance(Move(move)))
