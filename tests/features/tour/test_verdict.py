"""How the round that decides a stop is judged."""

import pytest

from game.features.catalogue import FEATURES
from game.features.tour.verdict import judge
from game.features.tournaments.note import ByTheStacksNote
from game.features.tournaments.records import Played
from game.model import Move, parse_cards
from game.model.spots import Owner
from game.play.lobby import Lobby
from tests.features.tournaments.states import RULES, YOU, at, bets

# The rival has 20 and the player 12, against a 6.
CARDS = "10S 10C 6H 10D 2C 9S KD 10H"


def last_round(rivals_chips, own_bet, moves):
    """The player has $1,000, and bets after a rival who has bet $10."""
    lobby = Lobby(FEATURES, "strip", ["bankroll=1000"], seed=1, cards=parse_cards(CARDS))
    game, rounds = lobby.game, lobby.store.rounds
    game.change_rules(RULES)
    before, made = at({Owner.PARROT: rivals_chips, YOU: 1000}), tuple(bets(10, own_bet))
    game.deal(before.spots(made), note=ByTheStacksNote())
    for move in moves.split():
        game.play(Move(move))
    dealt = rounds.dealt(rounds.first("net IS NOT NULL"))
    return judge(((Played(before, made, before.after(game.view), 1), dealt),))


@pytest.mark.parametrize(("moves", "slips"), [("stand", 0), ("double", 0), ("hit", 1)])
def test_a_move_may_follow_the_chart_or_the_stacks(moves, slips):
    """The chart stands, but only a doubled $500 can make up $800."""
    verdict = last_round(1800, 500, moves)
    assert (verdict.moves, verdict.slips, verdict.gain) == (1, slips, None)


@pytest.mark.parametrize(("bet", "poor_bets"), [(10, ()), (500, (10,))])
def test_a_bet_that_puts_a_safe_lead_at_risk_is_poor(bet, poor_bets):
    assert last_round(700, bet, "stand").poor_bets == poor_bets
