"""The gain over copying the dealer, against a recursion that shares no code with the engine."""

from functools import cache

import pytest

from game.analysis.gain import gain_in_words, gain_over_the_dealer
from game.model import Move, parse_cards, table_rules
from game.model.spots import Owner, Seat, Spot, in_order
from game.odds.copying import copying_value
from game.odds.position import Position
from tests.features.daily.sessions import DAY, play_on, standing, take_part
from tests.odds.plain import Plain, add, less, points
from tests.store.saves import opened, play


def dealer_would_hit(rules, hand):
    return points(hand) < 17 or (rules.hits_soft_17 and points(hand) == 17 and sum(hand) == 7)


def copied(plain, hand, up):
    """What a hand is worth by the dealer's rule, once the dealer is known to have no natural."""

    @cache
    def value(hand, shoe):
        if plain.ended(hand) or not dealer_would_hit(plain.rules, hand):
            return plain.stand(hand, up, shoe)
        return sum(p * value(add(hand, card), rest) for card, p, rest in plain.draws(shoe, up))

    return value(tuple(sorted(hand)), less(plain.shoe, up, *hand))


def dealt_rounds(lobby):
    rounds = lobby.store.rounds
    return [rounds.dealt(row) for row in rounds.select("net IS NOT NULL ORDER BY id")]


@pytest.mark.parametrize(
    "table",
    ["house", "strip", "downtown", "european", "european hole-card=obo", "strip surrender=early"],
)
@pytest.mark.parametrize(("hand", "up"), [((10, 2), 10), ((1, 6), 1), ((4, 5), 7), ((10, 9), 6)])
def test_copying_the_dealer_is_valued_exactly(table, hand, up):
    rules = table_rules(*table.split())
    plain = Plain(rules)
    wanted = copied(plain, hand, up)
    if rules.hole_card == "obo" or plain.gives_up_early(up):
        wanted = plain.with_naturals(wanted, hand, up)
    assert copying_value(Position.described(rules, hand, up)) == pytest.approx(wanted, abs=1e-9)


@pytest.mark.parametrize(
    ("cards", "moves", "hand", "up"),
    [
        ("6S 6H 5D 10C 10S 10D", "double", (6, 5), 6),
        ("10S 10H 6D 9C", "surrender", (10, 6), 10),
        ("10S 10H KD 9C 5S", "hit", (10, 10), 10),  # worse than the dealer
        ("10S 6H 2D 10C 2S 10D", "hit stand", (10, 2, 2), 6),  # they part at the second move
    ],
)
def test_a_hand_is_valued_where_it_parts_from_the_dealers_way(practice, cards, moves, hand, up):
    lobby = practice("strip", cards=parse_cards(cards))
    play(lobby.game, moves, 100_00)
    plain = Plain(lobby.game.view.rules)
    values = plain.unsplit(hand, up, less(plain.shoe, up, *hand)) | {"surrender": -0.5}
    wanted = values[moves.split()[-1]] - copied(plain, hand, up)
    assert gain_over_the_dealer(dealt_rounds(lobby)) == round(wanted * 100_00)


def test_later_mistakes_are_taken_off(practice):
    lobby = practice("strip", cards=parse_cards("10S 10H 7D 9C 2S 5S"))
    play(lobby.game, "hit hit", 100_00)
    plain = Plain(lobby.game.view.rules)
    first, then = plain.values((10, 7), 10), plain.values((10, 7, 2), 10)
    wanted = first["hit"] - first["stand"] + then["hit"] - then["stand"]
    assert gain_over_the_dealer(dealt_rounds(lobby)) == round(wanted * 100_00)


def test_insurance_counts_beside_the_hand(practice):
    lobby = practice("strip", cards=parse_cards("10S AH 6D 9C"))
    play(lobby.game, "insure stand", 100_00)
    plain = Plain(lobby.game.view.rules)
    wanted = (3 * 95 / 309 - 1) / 2 + plain.values((10, 6), 1)["stand"] - copied(plain, (10, 6), 1)
    assert gain_over_the_dealer(dealt_rounds(lobby)) == round(wanted * 100_00)


def test_each_spot_parts_from_the_dealer_by_itself(practice):
    lobby = practice("strip", cards=parse_cards("10S 10D 6H 4S 5S 10C 10H"))
    spots = tuple(Spot(Seat(place, Owner.PLAYER), 100_00) for place in (3, 2))
    play(lobby.game, "stand stand", in_order(spots))
    rules, wanted = lobby.game.view.rules, 0
    for hand, other in (((10, 4), (10, 5)), ((10, 5), (10, 4))):
        plain = Plain(rules, less(Plain(rules).shoe, *other))
        wanted += plain.values(hand, 6)["stand"] - copied(plain, hand, 6)
    assert gain_over_the_dealer(dealt_rounds(lobby)) == round(wanted * 100_00)


def test_a_double_that_could_not_be_paid_for_is_not_credited_to_the_split(practice):
    """With $100 bets both hit 11 after the split, though only one of them had to."""
    gains = []
    for bankroll in (200, 500):
        cards = parse_cards("8S 6H 8D 10C 3S 9D 10D 10S")
        lobby = practice("strip", [f"bankroll={bankroll}"], cards=cards)
        play(lobby.game, "split hit stand stand", 100_00)
        gains.append(gain_over_the_dealer(dealt_rounds(lobby)))
    assert gains[0] == gains[1]


def test_copying_the_dealer_gains_exactly_nothing(practice):
    session = take_part(practice(seed=4), "downtown")

    def like_the_dealer(view):
        hits = dealer_would_hit(view.rules, [card.value for card in view.hands[0].cards])
        return standing(view) if Move.DECLINE in view.moves or not hits else Move.HIT

    for _ in range(30):
        session.game.deal(session.view.rules.min_bet)
        while session.game.view.is_open:
            session.game.play(like_the_dealer(session.game.view))
    assert gain_over_the_dealer(dealt_rounds(session.lobby)) == 0


def test_set_hands_are_valued_from_their_first_cards(tmp_path):
    with opened(tmp_path) as lobby:
        play_on(take_part(lobby, DAY), standing)
        rounds, wanted = dealt_rounds(lobby), 0
    plain = Plain(rounds[0].record.rules)
    for each in rounds:
        one, up, other = (card.value for card in each.record.cards[:3])
        stand = plain.stand((one, other), up, less(plain.shoe, one, up, other))
        wanted += stand - copied(plain, (one, other), up)
    assert gain_over_the_dealer(rounds) == round(wanted * 100_00) < 0


def test_a_loss_is_not_called_a_gain():
    assert [gain_in_words(cents) for cents in (4_20, -4_20, 0)] == [
        "Your moves were worth $4.20 more than copying the dealer, on average.",
        "Your moves were worth $4.20 less than copying the dealer, on average.",
        "Your moves were worth the same as copying the dealer.",
    ]
