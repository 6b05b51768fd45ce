"""Computer players, and a sitting at a full table."""

from random import Random

import pytest

from game.analysis import grader
from game.analysis.analyst import Analyst, NoAnswer
from game.features.history import command as history
from game.features.history.past import RoundSummary
from game.model import Move, parse_cards, table_rules
from game.model import events as ev
from game.model.rule_keys import TABLES
from game.model.spots import Circle, Owner, Seat, Spot, in_order
from game.model.table import DealersTable
from game.odds.chart import chart_of
from game.odds.position import Position
from game.play import computers, printed_charts
from game.play.seating import COMPUTERS, Seating
from game.play.session import Session
from game.scenario.writing import cards_dealt
from tests.play.sessions import AtOnce, Seated
from tests.play.test_session import show
from tests.scenario.texts import records
from tests.store.saves import opened, review_of, sql


class Stalled(Analyst):
    def ask(self, function, *arguments, urgent=False):
        return NoAnswer.PENDING


def first_move(owner, table, cards, analyst=None):
    """`cards` are the computer player's two and the up card."""
    first, second, up = cards.split()
    dealer = DealersTable(
        table_rules(*table.split()), 1, parse_cards(f"{first} 9C {up} {second} 9D 7C")
    )
    dealer.deal(in_order([Spot(Seat(0, owner), 10_00, chips=100_00), Spot(Seat(), 10_00)]))
    return computers.move_for(dealer.view, analyst)


@pytest.mark.parametrize(
    ("owner", "table", "cards", "move"),
    [
        ("book", "strip", "10S 6S 10H", "surrender"),
        ("book", "strip", "8S 8H 10H", "split"),
        ("book", "strip", "AS 7S 4H", "double"),
        ("book", "strip", "10S 10H AH", "decline"),
        ("book", "european", "6S 5S 10H", "hit"),
        ("book", "harbour", "10S 4S 10H", "surrender"),
        ("book", "strip surrender=early", "10S 3S AH", "surrender"),
        ("book", "strip surrender=early", "10S 9S AH", "decline"),
        ("cautious", "strip", "10S 2S 9H", "stand"),
        ("cautious", "strip", "6S 5S 6H", "hit"),
        ("cautious", "strip", "10S 9S AH", "insure"),
        ("copycat", "strip", "10S 6S 6H", "hit"),
        ("copycat", "strip", "AS 6S 6H", "stand"),
        ("copycat", "downtown", "AS 6S 6H", "hit"),
    ],
)
def test_each_style_plays_as_it_is_described(owner, table, cards, move):
    assert first_move(Owner(owner), table, cards, AtOnce() if "=" in table else Stalled()) == move


def test_by_the_book_uses_the_chart_of_a_table_with_changed_rules():
    """Published charts double 11 against an ace only where the dealer hits soft 17."""
    table = "strip soft17=hit insurance=no"
    assert first_move(Owner.OWL, table, "6S 5S AH", AtOnce()) == "double"
    assert first_move(Owner.OWL, table, "6S 5S AH", Stalled()) == "hit"


@pytest.mark.parametrize("name", TABLES)
def test_the_printed_charts_are_current(name):
    printed, computed = printed_charts.read(name), chart_of(TABLES[name])
    assert printed_charts.written(printed) == printed_charts.written(computed), "run make_charts.py"


@pytest.mark.parametrize("owner", COMPUTERS)
def test_no_style_is_swayed_by_the_hole_card_or_the_order_of_the_shoe(owner):
    moves = set()
    for seed, hole in enumerate(["2C", "9H", "KH", "6C"]):
        table = DealersTable(TABLES["strip"], seed, parse_cards(f"10S 9C 8H 5S 9D {hole}"))
        table.deal(in_order([Spot(Seat(0, owner), 10_00, chips=100_00), Spot(Seat(), 10_00)]))
        moves.add((table.view, computers.move_for(table.view)))
    assert len(moves) == 1


def sit(lobby, spots=2, others=3):
    session = Session(lobby, Stalled())
    session.seats.change(Seating().with_spots(spots).with_computers(others))
    return session


def play_on(session, source):
    """One bet or move."""
    view = session.view
    if view.game_over:
        session.new_game()
    elif view.is_open:
        session.late_stand.advance(9)
        show(
            session,
            session.play(Move.SPLIT if Move.SPLIT in view.moves else source.choice(view.moves)),
        )
    else:
        least, circles = view.rules.min_bet, session.betting.circles
        session.seats.slip.place(
            {at: source.choice([0, 100]) if at.side_bet else least for at in circles}
        )
        if session.betting.deal.refusal:
            session.new_game()
        else:
            show(session, session.deal())


@pytest.mark.parametrize(
    "table", ["house", "harbour", "strip surrender=early side-bets=yes decks=1"]
)
def test_a_full_table_resumes_after_every_move_and_its_exports_give_its_results(tmp_path, table):
    source, (name, *changes), before, spots_resumed = Random(3), table.split(), None, set()
    with opened(tmp_path, "custom") as lobby:
        lobby.game.change_rules(table_rules(name, *changes))
        seating = sit(lobby).seats.seating
    for step in range(70):
        with opened(tmp_path, seed=step) as lobby:
            session = Session(lobby, Stalled())
            assert before in (None, (session.view, ev.without_computers(lobby.game.events)[-3:]))
            assert (session.seats.seating, lobby.store.notice) == (seating, "")
            spots_resumed.add(session.view.spot.seat.number * session.view.is_open)
            play_on(session, source)
            assert session.view.spot.seat.is_players
            before = session.view, ev.without_computers(lobby.game.events)[-3:]
    assert spots_resumed == {0, 1, 2}
    with opened(tmp_path) as lobby:
        rounds = list(lobby.store.history.oldest_first())
        exported = records("\n".join(history.SCENARIOS.lines(lobby.features, lobby.store, None)))
    assert [(each.net, each.warnings) for each in exported] == [(past.net, ()) for past in rounds]


# Tortoise stands on 12, the player stands on two queens, and Owl busts.
ROUND = "9S QH JC 7D 3H QS 4H JS 10H"


def play_the_round(lobby):
    session = Seated(lobby)
    session.seats.change(Seating.read("0:cautious 2:player 4:book"))
    session.seats.slip.place({Circle(): 50_00, Circle(2, "pairs"): 5_00, Circle(2, "21+3"): 10_00})
    show(session, session.deal())
    position = Position.of(session.view)
    show(session, session.play(Move.STAND))
    return session, position


def test_their_cards_count_as_seen_and_their_results_are_their_own(tmp_path):
    with opened(tmp_path, "harbour", ROUND) as lobby:
        session, position = play_the_round(lobby)
        assert position.unseen == (32, 32, 31, 31, 32, 32, 31, 32, 31, 125)
        assert session.counter.running == -3
        assert session.view.bankroll == 1070_00  # $50 and $30 won, and $10 lost
        chips = [computers.chips_of(session.view, s) for s in session.seats.seating.computers]
        assert chips == [990_00, 980_00]
        assert (lobby.game.tally.wins, lobby.game.tally.losses) == (1, 0)


def test_a_computer_players_blackjack_is_not_in_the_statistics(tmp_path):
    with opened(tmp_path, "strip", "AS 10S 9H KS 9S 9D") as lobby:
        session = sit(lobby, 1, 1)
        session.seats.slip.place({Circle(): 5_00})
        session.deal()
        session.play(Move.STAND)
        assert (lobby.game.tally.naturals, lobby.game.tally.wins) == (0, 1)


def test_the_export_keeps_the_meaning_of_its_columns(tmp_path):
    with opened(tmp_path, "harbour", ROUND) as lobby:
        play_the_round(lobby)
        head, row = (
            line.split(",") for line in history.CSV.lines(lobby.features, lobby.store, None)
        )
    assert head[:9] == "time,table,bet,net,bankroll,game,cards,moves,rules".split(",")  # noqa: SIM905
    assert row[1:8] == ["harbour", "50", "70", "1070", "1", "QH 7D QS 10H", "stand"]
    assert dict(zip(head[9:], row[9:], strict=True)) == {
        "spots": "1",
        "side_bets": "15",
        "side_net": "20",
        "others": "2",
        **dict.fromkeys(("count", "count_system", "planned_bet"), ""),
    }


def test_side_bets_are_their_own_line_of_the_review(tmp_path):
    with opened(tmp_path, "harbour", ROUND) as lobby:
        play_the_round(lobby)
        cost = 5_00 * 0.0409639 + 10_00 * 0.0370391
        assert review_of(lobby).side_bet_edge == -round(cost)  # a full shoe stands in
        (dealt,) = lobby.store.grades.rounds_without_edge(1)
        lobby.store.grades.write_edges({dealt.id: grader.edge(dealt)._replace(edge=0.01)})
        review = review_of(lobby)
    assert (review.house_edge, review.side_bet_edge, review.total.side_net) == (-50, -58, 20_00)
    assert review.headline == (
        "Up $70.00: house edge −$0.50, side bets’ edge −$0.58, mistakes $0.00, luck +$71.08"
    )


def test_trying_again_lets_the_computer_players_answer_the_new_cards(tmp_path, monkeypatch):
    # A shoe in play is shuffled for a retry, and an ace would save this hit on 20.
    monkeypatch.setattr("game.features.replays.retry.SystemRandom", lambda: Random(1))
    with opened(tmp_path, "harbour", f"{ROUND} 2C 10D", seed=1) as lobby:
        play_the_round(lobby)
        (past,) = lobby.store.history.oldest_first()
        retry = RoundSummary.of(past).replay(lobby).retry(0)
    events = retry.so_far + retry.play(Move.HIT)
    assert not retry.view.is_open and retry.net == -30_00
    assert len(retry.view.spots[2].hands[0].cards) > 2 and len(cards_dealt(events)) >= 10


@pytest.mark.parametrize(
    "damage",
    [
        "spots = 'junk'",
        "spots = '2 player 999 0'",
        "spots = '9 player 5000 0'",
        "spots = x'00'",
        "spots = '2 player 5000 0 lucky=5'",
        "computer_moves = 'dance'",
        "cards = 'AS KS QS'",
    ],
)
def test_a_round_with_bad_spots_costs_that_round_alone(tmp_path, damage):
    with opened(tmp_path, "harbour", ROUND) as lobby:
        play_the_round(lobby)
    sql(tmp_path, f"UPDATE rounds SET {damage}")
    with opened(tmp_path) as lobby:
        assert list(lobby.store.history.oldest_first()) == []
        assert lobby.game.view.bankroll == 1070_00 and "1 saved round" in lobby.store.notice


@pytest.mark.parametrize(
    "text", ["", "x", "9:player", "0:book", "2:player 2:book", "0:book 1:book 2:player", "2:ghost"]
)
def test_a_seating_that_makes_no_sense_is_the_usual_seat(text):
    assert Seating.read(text) == Seating()


def test_a_computer_player_who_is_broke_buys_in_again():
    table = DealersTable(TABLES["strip"], 1, parse_cards("10S 10D AH 7S 10C KH"))
    seat = Seat(0, Owner.PARROT)
    table.deal(in_order([Spot(seat, 5_00, chips=6_00), Spot(Seat(), 5_00)]))
    table.play(Move.DECLINE)
    table.play(Move.DECLINE)
    assert (table.view.spots[0].chips, computers.chips_of(table.view, seat)) == (1_00, 500_00)
