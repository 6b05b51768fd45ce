"""How the moves and bets of a stop are judged."""

import pytest

from game.features.catalogue import FEATURES
from game.features.tour.screens.result import what_you_did
from game.features.tour.stops import STOPS
from game.features.tour.verdict import Verdict, judge
from game.features.tournaments.note import ByTheStacksNote
from game.features.tournaments.records import Played
from game.model import Move, parse_cards
from game.model.spots import Owner
from game.play.lobby import Lobby
from tests.features.tournaments.states import RULES, YOU, at, bets

# The rival has 20 and the player 12, against a 6.
CARDS = "10S 10C 6H 10D 2C 9S KD 10H"


def one_round(rivals_chips, own_bet, moves, cards=CARDS, *, is_last=True):
    """The player has $1,000, and bets after a rival who has bet $10."""
    lobby = Lobby(FEATURES, "strip", ["bankroll=1000"], seed=1, cards=parse_cards(cards))
    game, rounds = lobby.game, lobby.store.rounds
    game.change_rules(RULES)
    before = at({Owner.PARROT: rivals_chips, YOU: 1000}, rounds=9 if is_last else 0)
    made = tuple(bets(10, own_bet))
    game.deal(before.spots(made), note=ByTheStacksNote() if is_last else None)
    for move in moves.split():
        game.play(Move(move))
    dealt = rounds.dealt(rounds.first("net IS NOT NULL"))
    return judge(((Played(before, made, before.after(game.view), 1), dealt),))


@pytest.mark.parametrize(
    ("moves", "slips", "words"),
    [
        ("stand", 0, "You played well, but missed a better chance in round 10."),
        ("double", 0, "You made 1 move without a mistake. You bet well."),
        ("hit", 1, "You made 1 mistake in 1 move. It was in round 10."),
    ],
)
def test_a_move_may_follow_the_chart_or_the_stacks(moves, slips, words):
    """The chart stands, but only a doubled $500 can make up $800."""
    verdict = one_round(1800, 500, moves)
    assert (verdict.moves, verdict.slips, verdict.gain) == (1, slips, None)
    assert what_you_did(verdict, STOPS[1]) == words


@pytest.mark.parametrize(("bet", "poor_bets"), [(10, ()), (500, (10,))])
def test_a_bet_that_puts_a_safe_lead_at_risk_is_poor(bet, poor_bets):
    assert one_round(700, bet, "stand").poor_bets == poor_bets


@pytest.mark.parametrize(("up", "near_misses"), [("4H", 1), ("6H", 0)])
def test_a_near_tie_is_forgiven(up, near_misses):
    """Hitting 12 gives up about 0.2% of the bet against a 4, and about 1.7% against a 6."""
    verdict = one_round(1000, 100, "hit", f"9S 7C {up} 10D 5C 9S KD 10H", is_last=False)
    assert (verdict.slips, verdict.near_misses) == (1, near_misses)


@pytest.mark.parametrize(
    ("near_misses", "stars", "ending"),
    [(0, 1, "The second star allows 2."), (1, 3, "1 was too small to count.")],
)
def test_the_result_says_why_three_mistakes_cost_a_star_or_do_not(near_misses, stars, ending):
    verdict = Verdict(17, 3, near_misses=near_misses)
    assert verdict.stars(STOPS[2], is_won=True) == stars
    assert what_you_did(verdict, STOPS[2]) == f"You made 3 mistakes in 17 moves. {ending}"
