"""Several spots, side bets and the world's rules. Amounts are worked out from the rules."""

from random import Random

import pytest

from game.model import IllegalMove, Move, Table, parse_cards, table_rules
from game.model import events as ev
from game.model.cards import DECK
from game.model.spots import Owner, Seat, Spot, in_order
from game.text.narration import narrate
from tests.model.rounds import dealt, stacked
from tests.scenario.texts import played, record_of


def spots(*bets, side=()):
    return in_order(Spot(Seat(place), bet, side) for place, bet in enumerate(bets))


def five_seats(bet=1000):
    owners = [Owner.PLAYER] * 3 + [Owner.OWL, Owner.HARE]
    return in_order(Spot(Seat(*each), bet, chips=100 * bet) for each in enumerate(owners))


@pytest.mark.parametrize(
    ("key", "cards", "pays"),
    [
        ("pairs", "p09H, d02C, p09H", 25),
        ("pairs", "p09H, d02C, p09D", 12),
        ("pairs", "p09S, d02C, p09C", 12),
        ("pairs", "p09H, d02C, p09C", 6),
        ("pairs", "p13H, d02C, p12H", -1),
        ("pairs", "p09H, d09H, p08H", -1),
        ("21+3", "p09H, d09H, p09H", 100),
        ("21+3", "p09H, d07H, p08H", 40),
        ("21+3", "p09H, d09C, p09H", 30),
        ("21+3", "p01H, d02C, p03H", 10),
        ("21+3", "p12H, d01C, p13H", 10),
        ("21+3", "p13H, d01C, p02H", -1),
        ("21+3", "p13H, d01H, p02H", 5),
        ("21+3", "p09H, d09H, p02H", 5),
        ("21+3", "p10H, d11C, p13H", -1),
    ],
)
def test_a_side_bet_pays_by_its_table_whatever_becomes_of_the_hand(key, cards, pays):
    round_ = played(f"10 {key}=2, {cards}, surrender", "harbour, surrender=early")
    assert round_.net == 200 * pays - 500


@pytest.mark.parametrize(
    ("table", "line", "net"),
    [
        ("harbour", "10, p06H, d10C, p05S, double, p10S, d01D", -10),
        ("harbour, hole-card=none", "10, p06H, d10C, p05S, double, p10S, d01D", -20),
        ("harbour", "10, p08H, d10C, p08S, split, p10S, p10H, p10D, p09C, d01D", -10),
        ("harbour", "10, p08H, d10C, p08S, split, p10S, p10H, p10D, p09C, d09D", -20),
        ("harbour", "10, p08H, d09C, p08S, split, p10S, p10H, p10D, p09C", -20),
        ("harbour", "10, p08H, d10C, p08S, p10S", -10),
        ("harbour", "10 / 10, p10H, p10S, d10C, p06H, p09S, surrender, stand, d01D", -15),
        ("strip, surrender=early", "10, p10H, d01C, p06S, d13D, surrender", -5),
        ("strip, surrender=early", "10, p10H, d09C, p06S, d13D, surrender", -5),
        ("strip, surrender=early", "10, p10H, d01C, p06S, d13D, insure", 0),
        ("strip, surrender=early-10", "10, p10H, d10C, p06S, d01D, surrender", -5),
        ("strip, split-aces=hit", "10, p01H, d10C, p01S, d09D, split, p05S, p04S, stand, p10D", 20),
        ("strip, blackjack=7:5", "10.01, p01H, d09C, p13S, d09D", 14.01),
        ("strip, blackjack=2:1", "10, p01H, d09C, p13S, d09D", 20),
    ],
)
def test_the_worlds_rules(table, line, net):
    round_ = played(line, table)
    assert (round_.net, round_.warnings) == (round(100 * net), ())


@pytest.mark.parametrize(
    ("table", "line", "reason"),
    [
        ("harbour", "10, p10H, d01C, p06S, surrender", "against an ace"),
        ("strip, surrender=early-10", "10, p10H, d01C, p06S, d09D, surrender", "against an ace"),
        ("strip, surrender=early", "10, p10H, d10C, p06S, d09D, decline, surrender", "too late"),
        ("strip, split-aces=hit", "10, p01H, d10C, p01S, d09D, split, p05S, double", "split ace"),
        ("strip", "10, p10H, d09C, p06S, d09D, decline", "no question is open"),
    ],
)
def test_what_they_do_not_allow(table, line, reason):
    assert reason in record_of(line, table).message


def test_questions_go_round_the_table_in_the_specified_order():
    table = stacked("10S AS 9S AH 6S KS 7S 9D", table="strip surrender=early")
    events = table.deal(spots(1000, 2000, 3000))
    for move in ("surrender", "decline", "decline", "insure"):
        events += table.play(Move(move))
    assert list(map(narrate, events[11:])) == [
        "Spot 1: Dealer OFFERS early surrender on 16",
        "Spot 1: Player SURRENDERS",
        "Spot 3: Dealer OFFERS early surrender on 16",  # the natural is not asked
        "Spot 3: Player PLAYS ON",
        "Spot 2: Dealer OFFERS even money",
        "Spot 2: Player DECLINES",
        "Spot 3: Dealer OFFERS insurance for $15",
        "Spot 3: Player INSURES for $15",
        "Dealer PEEKS at the face-down card",
        "Spot 3: Insurance LOSES $15",
        "Spot 3: Player has 16; dealer shows an ace",
    ]


@pytest.mark.parametrize(
    ("table", "bets", "reason"),
    [
        ("strip", spots(200_00, 200_00, 100_01), "come to $500.01, and you have only $500.00"),
        ("harbour", spots(999_00, side=(("pairs", 101),)), "come to $1,000.01"),
        ("strip", spots(5_00, 4_99), "Spot 2: the minimum bet is $5"),
        ("strip bankroll=5000", spots(1000_01, 5_00), "Spot 1: the maximum bet is $1,000"),
        ("harbour", spots(10_00, side=(("pairs", 99),)), "A side bet is at least $1"),
        ("harbour", spots(10_00, side=(("21+3", 10_01),)), "at most its main bet, $10"),
        ("harbour", spots(10_00, side=(("pairs", 100),) * 2), "once each"),
        ("strip", spots(10_00, side=(("pairs", 100),)), "This table has no side bets"),
        ("strip", spots(5_00, 5_00, 5_00, 5_00), "at most 3 spots"),
        ("strip", spots(5_00) * 2, "seats to itself"),
        ("strip", (), "Place a bet first"),
    ],
)
def test_a_refused_bet_gives_its_reason_and_changes_nothing(table, bets, reason):
    one, other = (stacked("", table=f"{table} penetration=0") for _ in range(2))
    for each in (one, other):
        each.deal(10_00)
        while moves := each.view.moves:
            each.play(Move.STAND if Move.STAND in moves else Move.DECLINE)
        each.new_game()
    before = one.view
    with pytest.raises(IllegalMove) as refusal:
        one.deal(bets)
    assert reason in str(refusal.value)
    assert one.view == before and one.deal(10_00) == other.deal(10_00)


def test_a_side_bet_that_wins_can_pay_for_a_double():
    table = stacked("5S 6H 5D", table="harbour bankroll=12")
    table.deal(spots(10_00, side=(("pairs", 2_00),)))
    assert table.view.bankroll == 14_00 and Move.DOUBLE in table.view.moves


@pytest.mark.parametrize(("seats", "fewest"), [(1, 20), (2, 28), (3, 36), (5, 52)])
def test_each_further_seat_needs_eight_more_cards_in_the_shoe(seats, fewest):
    for left in (fewest, fewest - 1):
        table = Table(table_rules("basic", "decks=2", "penetration=85"), seed=1)
        state = table._table.round
        table._table.resume(state._replace(shoe=state.shoe.at(104 - left)))
        assert table.view.shuffles_for(seats) == (left < fewest)
        assert (ev.Shuffled() in table.deal(five_seats()[:seats])) == (left < fewest)


def test_the_hole_card_stays_unseen_at_a_full_table():
    table = stacked("2S 3S 4S 5S 6S 9H 2D 3D 4D 5D 6D KC", table="strip")
    table.deal(five_seats())
    assert table.view.seen == parse_cards("2S 3S 4S 5S 6S 9H 2D 3D 4D 5D 6D")


def test_one_spot_may_always_split_to_the_tables_limit():
    _, events = dealt("strip decks=1", "KS 5H KD 6H KC KH", "split split split")
    assert sum(isinstance(event, ev.Split) for event in events) == 3


@pytest.mark.parametrize("charlie", ["no", "both"])
def test_one_deck_never_runs_dry_however_greedily_a_full_table_plays(charlie):
    source, most, refusals = Random(1), 0, set()
    for _ in range(150):
        tens = sorted((card for card in DECK if card.value == 10), key=lambda _: source.random())
        rules = table_rules("strip", "decks=1", f"charlie={charlie}", "bankroll=10000")
        cards = [*tens[:5], DECK[1], *tens[5:10], DECK[2], *tens[10 : source.randint(10, 16)]]
        table = Table(rules, seed=source.random(), cards=cards)
        table.deal(five_seats())
        while moves := table.view.moves:
            refusals.add(table.view.move_refusal(Move.SPLIT))
            table.play(next(m for m in (Move.SPLIT, Move.HIT, Move.STAND) if m in moves))
        most = max(most, len(table.view.seen))
    assert 36 <= most <= 52
    assert "With one more hand, the round could need more cards than the shoe holds" in refusals
