import pytest

from game.model import Move, parse_cards
from game.model import events as ev
from game.model.hands import Hand
from tests.model.rounds import dealt, only
from tests.scenario.texts import played

RESPLIT = "strip, resplit-aces=yes"
CHARLIE = "strip, charlie=both"

ROUNDS = {
    "21 after a split is no natural": ("strip", "10 pAH d9S pAD dKC split pKS pQS", 2000),
    "a split 21 ties a drawn 21": ("strip", "10 pKH d6S pQD d5C split pAS pAH dKS", 0),
    "split hands settle apart": (
        "strip",
        "10 p9H d9S p9D d9C split p2S double p9C p5S",
        2000 - 1000,
    ),
    "a bust split hand loses though the dealer busts": (
        "strip",
        "10 p8H d6S p8D dKC split p7S pKS p9S dQS",
        0,
    ),
    "the dealer draws nothing against two busts": (
        "strip",
        "10 p8H d2S p8D d2C split p7S pKS p7H pKH",
        -2000,
    ),
    "aces do not resplit": ("strip", "10 pAH d7S pAD dKC split pAS pAC", -2000),
    "a resplit of aces may be passed up": (RESPLIT, "10 pAH d7S pAD dKC split pAS stand p9C", 0),
    "aces stop at the limit": (
        f"{RESPLIT}, max-hands=3",
        "10 pAH d7S pAD dKC split pAS split pAC p9C p9D",
        1000,
    ),
    "a double takes one card": ("strip", "10 p2H d7S p3D dKC double p2S", -2000),
    "a doubled push returns both stakes": ("strip", "10 p5H d7S p6D dKC double p6S", 0),
    "a double on hard 9": ("european", "10 p5H d7S p4D double pKS dKC", 2000),
    "a double on hard 10": ("strip, double=10-11", "10 p6H d7S p4D dKC double pKS", 2000),
    "the peek saves a double": ("strip", "10 p5H dKS p6D dAC", -1000),
    "insurance pays 2:1": ("strip", "10 p5H dAS p6D dKC insure", 0),
    "insurance is rounded down": ("strip", "5.01 p5H dAS p6D dKC insure", -1),
    "a drawn 21 does not pay insurance": ("strip", "10 pKH dAS pKD d5C insure d5H", -1500),
    "insurance, then surrender": ("strip", "10 pKH dAS p6D d9C insure surrender", -1000),
    "an insured natural at 6:5": ("strip, blackjack=6:5", "10 pAH dAS pKD d9C insure", 700),
    "an uninsured natural pushes": ("strip", "10 pAH dAS pKD dKC", 0),
    "insurance on one cent is nothing": ("basic, insurance=yes", ".01 p5H dAS p6D dKC insure", -1),
    "surrender is rounded against the player": ("strip", "5.01 pKH d2S p6D d3C surrender", -251),
    "3:2 is rounded down": ("strip", "5.01 pAH d2S pKD d3C", 751),
    "6:5 is rounded down": ("strip, blackjack=6:5", "5.04 pAH d2S pKD d3C", 604),
    "a natural at 1:1": ("strip, blackjack=1:1", "10 pAH d2S pKD d3C", 1000),
    "soft 17 stands": ("strip", "10 pKH d6S p8D dAC", 1000),
    "soft 17 hits": ("downtown", "10 pKH d2S p8D dAC d4C d2C", -1000),
    "soft 17 hits, and hard 17 then stands": ("downtown", "10 pKH d6S p8D dAC dKC", 1000),
    "soft 18 stands": ("downtown", "10 pKH d7S p9D dAC", 1000),
    "five cards are nothing special": ("basic", "10 p2H dKS p2D dKC p2S p3S p3H", -1000),
    "only the player has a Charlie": (
        "house, charlie=player",
        "10 pKH d2S pKD d2C d2H d3H d3S d5S",
        1000,
    ),
    "a split Charlie outlasts the dealer's": (
        CHARLIE,
        "10 p2H d2S p2D d2C split p3S p3H p3D p4S pKS d3C d4C d4H",
        0,
    ),
    "the dealer draws nothing against a Charlie and a bust": (
        CHARLIE,
        "10 p2H d2S p2D d2C split p3S p3H p3D p4S pKS pKH",
        0,
    ),
    "a late natural takes splits and doubles": (
        "european",
        "10 p8H dKS p8D split p3S double pKH p9S dAS",
        -3000,
    ),
    "a late natural beats a drawn 21": ("european", "10 p5H dAS p6D pKH dKS", -1000),
    "a late natural beats a split 21": ("european", "10 pAH dKS pAD split pKH pKD dAS", -2000),
    "a natural waits for one card only": ("european", "10 pAH dKS pKD d2S", 1500),
    "no second card after a bust": ("european", "10 pKH dAS p6D pKD", -1000),
    "one card settles a bust's insurance": ("european", "10 pKH dAS p6D insure pKD d2S", -1500),
}


@pytest.mark.parametrize(("table", "line", "net"), ROUNDS.values(), ids=ROUNDS)
def test_a_round_takes_exactly_these_cards_and_nets_this(table, line, net):
    round_ = played(line, table)
    assert (round_.net, round_.warnings) == (net, ())


def hands(table):
    return [" ".join(map(str, hand.cards)) for hand in table.view.hands]


def test_each_split_hand_gets_its_second_card_in_turn_and_a_resplit_comes_next():
    table, _ = dealt("strip", "8S 7H 8D KH 8C 2S 3S 4S", "split")
    assert hands(table) == ["8S 8C", "8D"]
    table.play(Move.SPLIT)
    assert hands(table) == ["8S 2S", "8C", "8D"]
    table.play(Move.STAND)
    assert (hands(table), table.view.active) == (["8S 2S", "8C 3S", "8D"], 1)
    table.play(Move.STAND)
    assert (hands(table), table.view.active) == (["8S 2S", "8C 3S", "8D 4S"], 2)


def test_a_pair_cannot_split_after_a_hit():
    table, _ = dealt("strip", "4S 7H 4D KH 4C", "hit")
    assert table.view.moves == (Move.HIT, Move.STAND)


@pytest.mark.parametrize(("rules", "open_"), [("basic", False), ("basic charlie=player", True)])
def test_21_ends_a_hand_unless_there_is_a_charlie_rule(rules, open_):
    table, _ = dealt(rules, "5S 7H 6D KH KS", "hit")
    assert bool(table.view.moves) is open_


@pytest.mark.parametrize(
    ("rules", "bet", "even_money"),
    [("strip", 1000, True), ("european", 1000, True), ("strip blackjack=6:5", 1000, False)],
)
def test_a_natural_is_offered_insurance(rules, bet, even_money):
    table, events = dealt(rules, "AS AH KS KH", bet=bet)
    assert table.view.moves == (Move.INSURE, Move.DECLINE)
    assert only(ev.InsuranceOffered, events) == ev.InsuranceOffered(500, even_money)


@pytest.mark.parametrize(
    ("cards", "moves", "bankrolls"),
    [
        ("5S 7H 6D KH 6S", "double", [10_00, 20_00]),
        ("8S 7H 8D KH 9S 9D", "split stand stand", [10_00, 0, 0, 20_00]),
        ("KS AH 8D 7H", "insure stand", [10_00, 5_00, 15_00]),
    ],
)
def test_each_stake_is_taken_once_and_returned_on_a_push(cards, moves, bankrolls):
    table, _ = dealt("strip bankroll=20", cards)
    seen = [table.view.bankroll]
    for move in moves.split():
        table.play(Move(move))
        seen.append(table.view.bankroll)
    assert seen == bankrolls


def test_the_last_cent_may_go_on_insurance():
    table, _ = dealt("strip bankroll=15", "KS AH 8D KH", "insure")
    assert table.view.bankroll == 15_00


def test_a_double_is_not_carried_into_the_next_round():
    table, _ = dealt("strip", "5S 7H 6D KH KS  KD 7D QD QH", "double")
    assert (table.view.bet, table.view.bankroll) == (1000, 520_00)
    table.deal(table.view.bet)
    assert table.view.hands == (Hand(parse_cards("KD QD"), 1000),)
    table.play(Move.STAND)
    assert table.view.bankroll == 530_00
