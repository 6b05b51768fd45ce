import pytest

from game.model import Move, parse_cards
from game.model import events as ev
from game.model.hands import total_of
from game.model.outcomes import Outcome
from tests.model.rounds import only, play_round, stacked
from tests.scenario.texts import played


@pytest.mark.parametrize(
    ("line", "outcome", "net"),
    [
        ("10 pKH d9S pQH d10S", Outcome.HIGHER, 1000),
        ("10 pKH d9S p8H d10S", Outcome.LOWER, -1000),
        ("10 pKH d9S p9H d10S", Outcome.TIE, 0),
        ("10 pKH d2S pAH d3S", Outcome.NATURAL, 1500),
        ("5.03 pKH d2S pAH d3S", Outcome.NATURAL, 754),
        ("10 pKH dAS pQH dJS", Outcome.DEALER_NATURAL, -1000),
        ("10 pKH dJS pQH dAS", Outcome.DEALER_NATURAL, -1000),
        ("10 pKH dJS pAH dAS", Outcome.BOTH_NATURALS, 0),
        ("10 pKH d2S p2H d3S pQH", Outcome.BUST, -1000),
        ("10 pKH dKS p2H d6S d6D", Outcome.DEALER_BUST, 1000),
        ("10 p7H dKS p7D dQS p7C", Outcome.HIGHER, 1000),
        ("10 pKH dAS p7H d6S", Outcome.TIE, 0),
        ("10 p2H d2S p3H d3S p2D p3D p4D", Outcome.CHARLIE, 1000),
        ("10 pAH dKS p2H dQS p3D p5D pKD", Outcome.CHARLIE, 1000),
        ("10 p2H dKS p3H d7S p4D p5D p8D", Outcome.BUST, -1000),
        ("10 pKH d2S pQH d3S d2D d3D d2C", Outcome.DEALER_CHARLIE, -1000),
        ("10 pKH d2S p8H d3S d4D d3D d6C", Outcome.DEALER_CHARLIE, -1000),
        ("10 pKH d2S p5H d3S p6H d4D d3D d6C", Outcome.DEALER_CHARLIE, -1000),
        ("10 pKH d2S p8H d3S d4D d3D dKC", Outcome.DEALER_BUST, 1000),
    ],
)
def test_a_round_takes_exactly_these_cards_and_ends_so(line, outcome, net):
    round_ = played(line)
    assert (only(ev.HandSettled, round_.events).outcome, round_.net) == (outcome, net)
    assert round_.warnings == ()
    assert only(ev.HoleRevealed, round_.events).card == round_.cards[3]


@pytest.mark.parametrize(
    ("cards", "points", "soft"),
    [
        ("JS QS", 20, False),
        ("AS KS", 21, True),
        ("AS AH", 12, True),
        ("AS 6H", 17, True),
        ("AS 6H 5D", 12, False),
        ("AS AH AD AC 7S", 21, True),
        ("AS KH QD AC", 22, False),
    ],
)
def test_an_ace_counts_11_until_that_would_bust(cards, points, soft):
    assert total_of(parse_cards(cards)) == (points, soft)


def test_the_deal_alternates_and_the_last_card_is_face_down():
    table = stacked("2S 3S 4S 5S")
    kinds = [type(event) for event in table.deal(1000)]
    assert kinds[1:5] == [ev.PlayerDealt, ev.DealerDealt, ev.PlayerDealt, ev.HoleDealt]
    assert table.view.hands[0].cards == parse_cards("2S 4S")
    assert table.view.dealer == parse_cards("3S")


def test_the_stake_leaves_the_bankroll_and_returns_with_the_winnings():
    table = stacked("KS 9H QS 9D")
    assert table.view.bankroll == 500_00
    table.deal(25_00)
    assert table.view.bankroll == 475_00
    table.play(Move.STAND)
    assert table.view.bankroll == 525_00


def test_the_player_may_hit_21():
    table = stacked("5S 9H 6S 9D KS")
    table.deal(1000)
    table.play(Move.HIT)
    assert table.view.moves == (Move.HIT, Move.STAND)


@pytest.mark.parametrize(("bet", "over"), [(495_00, False), (495_01, True), (500_00, True)])
def test_the_game_is_over_below_five_dollars(bet, over):
    table = stacked("2S KH 3S QH")
    table.deal(bet)
    assert not table.view.game_over
    table.play(Move.STAND)
    assert table.view.game_over is over


def test_the_deck_is_shuffled_after_every_round():
    table = stacked("")
    play_round(table)
    for _ in range(5):
        assert play_round(table)[0] == ev.Shuffled()
