"""The engine against plain recursion, where no published figure exists."""

from functools import cache

import pytest

from game.model import InvalidInput, Move, Table, parse_cards, table_rules
from game.odds import house_edge, move_values
from game.odds.analysis import analyse
from game.odds.position import Position, unseen_after, unseen_in
from tests.odds.plain import Plain, less

CLOSE = {"abs": 1e-11, "rel": 0}
# Few kinds of card keep the recursion quick, and there are enough that the shoe cannot run out.
SHOES = {"low": (3, 6, 0, 0, 5, 0, 0, 0, 0, 14), "high": (3, 0, 0, 0, 3, 0, 0, 6, 0, 14)}
RULES = [
    "european decks=2",
    "european decks=2 double=any max-hands=3 resplit-aces=yes soft17=hit",
    "strip decks=2 charlie=both max-hands=2",
    "strip decks=2 charlie=player max-hands=3 double-after-split=no blackjack=6:5",
    "strip decks=2 double=10-11 max-hands=2 blackjack=1:1",
    "harbour decks=2",
    "harbour decks=2 hole-card=none surrender=early blackjack=2:1 split-aces=hit max-hands=2",
    "strip decks=2 surrender=early split-aces=hit resplit-aces=yes max-hands=3 blackjack=7:5",
    "strip decks=2 surrender=early-10 charlie=both split-aces=hit max-hands=2",
]


def seen_to_leave(rules, shoe):
    full = unseen_after(rules)
    return [value for value in range(1, 11) for _ in range(full[value - 1] - shoe[value - 1])]


@pytest.mark.parametrize("shoe", SHOES.values(), ids=SHOES)
@pytest.mark.parametrize("words", RULES)
def test_every_hand_and_the_edge(words, shoe):
    rules = table_rules(*words.split())
    plain, seen = Plain(rules, shoe), seen_to_leave(rules, shoe)
    values = [value for value in range(1, 11) if shoe[value - 1]]
    for up in values:
        for hand in {tuple(sorted((a, b))) for a in values for b in values} - {(1, 10)}:
            assert move_values(rules, hand, up, seen) == pytest.approx(
                plain.values(hand, up), **CLOSE
            )
    assert house_edge(rules, seen) == pytest.approx(plain.edge(), **CLOSE)


@pytest.mark.parametrize("hand", [(5, 6), (10, 6), (2, 3, 8)])
@pytest.mark.parametrize("up", [1, 10])
def test_a_full_shoe_with_no_hole_card(hand, up):
    rules = table_rules("european")
    assert move_values(rules, hand, up) == pytest.approx(Plain(rules).values(hand, up), **CLOSE)


@pytest.mark.parametrize("up", [5, 10])
def test_a_resplit_bears_its_cost_to_the_hand_that_waits(up):
    rules, shoe = table_rules("strip", "decks=2"), SHOES["high"]
    unseen, moves = less(shoe, up, 8, 8, 8), (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT)
    found = analyse(Position(rules, (8, 8), up, unseen, moves, hands=2, waiting=1)).values
    plain = Plain(rules, less(shoe, 8))
    gain = plain.split(8, up, unseen, 3, 1) - plain.split(8, up, unseen, 1, 2)
    assert found == pytest.approx(plain.unsplit((8, 8), up, unseen) | {"split": gain}, **CLOSE)


@pytest.mark.parametrize("table", ["house", "downtown", "european"])
def test_the_chances(table):
    rules, hand = table_rules(table), (2, 3, 10)
    plain, analysis = Plain(rules), analyse(Position.described(rules, hand, 1))
    shoe = less(plain.shoe, 1, *hand)
    names = {0: "bust", 22: "charlie", 23: "natural"}
    endings = {names.get(e, str(e)): chance for e, chance in plain.dealer((1,), shoe).items()}
    assert {e: c for e, c in analysis.dealer.items() if c} == pytest.approx(endings, **CLOSE)
    draws = list(plain.draws(shoe, 1))
    assert analysis.bust == pytest.approx(sum(p for card, p, _ in draws if card > 6), **CLOSE)
    assert analysis.standing == pytest.approx((endings["bust"], 1 - endings["bust"]), **CLOSE)
    one_card = sum(p * plain.stand((*hand, card), 1, rest) for card, p, rest in draws)
    assert analysis.one_card.win - analysis.one_card.lose == pytest.approx(one_card, **CLOSE)


def test_insurance_follows_the_tens_that_are_left():
    table = Table(table_rules("strip", "decks=1"), cards=parse_cards("9S AH 7D KC"))
    table.deal(1000)
    values = analyse(Position.of(table.view)).values
    assert values == pytest.approx({"decline": 0, "insure": 16 / 49 - 33 / 49 / 2}, **CLOSE)


def test_neither_the_hole_card_nor_the_order_of_the_shoe_changes_the_advice():
    positions = set()
    for seed, hole in enumerate(["2C", "9D", "KH", "6S"]):
        table = Table(table_rules("downtown"), seed=seed, cards=parse_cards(f"8S 10H 8D {hole} 3C"))
        table.deal(1000)
        table.play(Move.SPLIT)
        positions.add((Position.of(table.view), table.view.seen))
    ((position, _),) = positions
    assert position[1:3] == ((8, 3), 10)
    assert position.unseen == (8, 8, 7, 8, 8, 8, 8, 6, 8, 31)


def test_earlier_rounds_count_with_their_hole_cards():
    table = Table(table_rules("downtown"), cards=parse_cards("KS 9H QD AC"))
    table.deal(1000)
    table.play(Move.STAND)
    assert unseen_in(table.view) == (7, 8, 8, 8, 8, 8, 8, 8, 7, 30)


@pytest.mark.parametrize("left", [(), (2,), (1, 10, 10), (2, 2, 3, 3, 4, 5, 6, 10, 10, 10)])
def test_a_nearly_empty_shoe_gives_finite_values_marked_approximate(left):
    rules = table_rules("strip", "decks=1")
    seen = seen_to_leave(rules, [(*left, 8, 8, 6).count(value) for value in range(1, 11)])
    analysis = analyse(Position.described(rules, (8, 8), 6, tuple(seen)))
    assert analysis.approximate
    assert all(-8 <= value <= 8 for value in analysis.values.values())
    assert -1.5 <= house_edge(rules, seen) <= 1


def test_a_full_deck_is_exact():
    assert not analyse(Position.described(table_rules("strip", "decks=1"), (2, 2), 2)).approximate


@pytest.mark.parametrize(
    ("hand", "up", "reason"),
    [
        ((1, 1, 1, 1), 1, "5 aces, but the shoe holds only 4"),
        ((10, 10, 5), 6, "bust"),
        ((1, 10), 6, "natural"),
        ((2, 2, 3, 3, 4), 6, "win at once"),
        ((5,), 6, "at least two cards"),
        ((5, 11), 6, "not a card's value"),
    ],
)
def test_impossible_hands(hand, up, reason):
    with pytest.raises(InvalidInput, match=reason):
        move_values(table_rules(), hand, up)


@cache
def plain_values_of_eights(rules, gone, up):
    return Plain(rules, less(unseen_after(rules), *gone)).values((8, 8), up)


@pytest.mark.parametrize(("up", "money"), [("10H", "500"), ("AH", "500"), ("AH", "10")])
def test_the_early_surrender_question_sets_half_the_bet_against_all_that_could_follow(up, money):
    words = "strip", "decks=1", "surrender=early"
    rules = table_rules(*words, f"bankroll={money}")
    low = "2C 2D 2H 2S 3C 3D  3H 3S 4C 4D 4H 4S"  # so that insurance pays
    table = Table(rules, cards=parse_cards(f"8S {up} 8D 5C {low}"))
    table.deal(1000)
    gone = tuple(card.value for card in parse_cards(low))
    position = Position.of(table.view)
    position = position._replace(unseen=less(position.unseen, *gone))
    plain = plain_values_of_eights(table_rules(*words), gone, position.up)
    later = [
        plain[move] for move in ("hit", "stand", "double", "split")[: 2 if money == "10" else 4]
    ]
    insurance = 16 / 37 - 21 / 37 / 2 if (up, money) == ("AH", "500") else 0
    wanted = {"surrender": -0.5, "decline": max(later) + insurance}
    assert analyse(position).values == pytest.approx(wanted, **CLOSE)


def test_under_obo_only_the_first_split_hand_stands_to_lose_its_bet_to_a_natural():
    rules, moves = table_rules("harbour"), (Move.HIT, Move.STAND, Move.DOUBLE)
    unseen = unseen_after(rules, (8, 8, 3, 10))
    peeked = Plain(rules).unsplit((3, 8), 10, unseen)
    natural = 32 / 412
    for waiting, lost in ((1, natural), (0, 0)):
        found = analyse(Position(rules, (8, 3), 10, unseen, moves, 2, waiting))
        wanted = {move: (1 - natural) * value - lost for move, value in peeked.items()}
        assert found.values == pytest.approx(wanted, **CLOSE)
        assert found.standing.win - found.standing.lose == pytest.approx(wanted["stand"])
