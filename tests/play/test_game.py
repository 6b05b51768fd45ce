from random import Random

import pytest

from game.features.counting.seen_cards import SeenCards
from game.features.counting.systems import HI_LO
from game.model import IllegalMove, Move, table_rules
from game.model import events as ev
from game.model.rule_keys import TABLES
from game.play.game import Game
from game.store.records import Place
from tests.store.saves import LOSS, WIN, nets, opened, play, sql, step_at_random


def assert_resumes(game, store):
    twin = Game(store, Place(game.name), table_rules())
    assert (twin.view, twin.tally, twin.id) == (game.view, game.tally, game.id)
    assert twin._table.round == game._table.round  # the hole card and the shoe too
    assert twin.events == tuple(event for event in game.events if event != ev.Shuffled())


@pytest.mark.parametrize("table", (*TABLES, "custom"))
def test_every_point_of_play_resumes(practice, table):
    lobby, source, seen = practice(table, seed=3), Random(3), set()
    for _ in range(300):
        step_at_random(lobby.game, source)
        assert_resumes(lobby.game, lobby.store)
        seen.update(map(type, lobby.game.events))
    rules = lobby.game.view.rules
    assert (ev.InsuranceOffered in seen) == rules.insurance
    assert (ev.Split in seen) == (rules.max_hands > 1)


def test_a_shoe_refilled_within_the_round_resumes_and_replays():
    # 32 cards go in eight rounds; four hands of low cards then need more than the other 20.
    high = "KS KH KD KC QS QH QD QC JS JH JD JC 10S 10H 10D 10C "
    high += "9S 9H 9D 9C 8S 10S 9S 7S 8H 10H 9H 7H 8D 10D 9D 7D "
    low = "2S 6S 2H 6H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C 5S 5H AS AH AD AC"
    with opened(None, "strip", high + low, "decks=1", "penetration=85", seed=1) as lobby:
        game = lobby.game
        for _ in range(8):
            play(game)
        count = SeenCards(game.view)
        play(game, "split split split")
        while (view := game.view).active is not None:
            game.play(Move.HIT if view.hands[view.active].total.points < 17 else Move.STAND)
            if ev.DiscardsShuffled(32) in game.events:
                assert_resumes(game, lobby.store)
        assert ev.DiscardsShuffled(32) in game.events
        # The discards are unseen again, so the count is that of the cards on the table alone.
        for event in game.events:
            count.see(event)
        cards = [*game.view.dealer, *(card for hand in game.view.hands for card in hand.cards)]
        running = sum(2 <= card.rank <= 6 for card in cards) - sum(
            c.value in (1, 10) for c in cards
        )
        for each in (count, SeenCards(game.view)):
            assert (HI_LO.running(each.unseen), sum(each.unseen)) == (running, 52 - len(cards))
        (last,) = list(lobby.store.history.oldest_first())[-1:]
        assert last.record.replayed()[1][-1] == game.events[-1]
        game.deal(1000)
        assert_resumes(game, lobby.store)


def test_quitting_at_the_insurance_question_dodges_nothing(tmp_path):
    with opened(tmp_path, "strip", "10S AH 9S KD") as lobby:
        lobby.game.deal(2000)
    with opened(tmp_path) as lobby:
        assert lobby.game.view.moves == (Move.INSURE, Move.DECLINE)
        with pytest.raises(IllegalMove):
            lobby.game.new_game()
        with pytest.raises(IllegalMove):
            lobby.sit_at("house")
        lobby.game.play(Move.DECLINE)
        assert (lobby.game.view.bankroll, nets(lobby)) == (48000, [-2000])


def test_a_move_is_committed_by_the_time_its_events_are_handed_over(tmp_path):
    query = "SELECT cards, moves, net, bankroll FROM rounds"
    with opened(tmp_path, "house", "10S 10H 5S 7H 4D") as lobby:
        lobby.game.deal(1000)
        assert sql(tmp_path, query) == [("10S 10H 5S 7H", "", None, None)]
        lobby.game.play(Move.HIT)
        assert sql(tmp_path, query) == [("10S 10H 5S 7H 4D", "hit", None, None)]
        lobby.game.play(Move.STAND)
        assert sql(tmp_path, query) == [("10S 10H 5S 7H 4D", "hit stand", 1000, 51000)]


def test_a_shoe_is_stored_once_and_each_round_points_into_it(tmp_path):
    with opened(tmp_path, "strip", WIN + LOSS) as lobby:
        play(lobby.game)
        play(lobby.game)
    ((cards,),) = sql(tmp_path, "SELECT cards FROM shoes")
    assert cards.startswith(WIN + LOSS) and len(cards.split()) == 6 * 52
    assert sql(tmp_path, "SELECT game, shoe, position FROM rounds") == [(1, 1, 0), (1, 1, 4)]


def test_each_table_keeps_its_own_game_and_the_last_is_reopened(tmp_path):
    with opened(tmp_path, "downtown", WIN) as lobby:
        play(lobby.game)
        lobby.sit_at("basic")
    with opened(tmp_path) as lobby:
        assert (lobby.game.name, lobby.game.view.bankroll) == ("basic", 100000)
        assert lobby.game_at("downtown").view.bankroll == 51000


def test_a_new_game_keeps_the_history(tmp_path):
    with opened(tmp_path, "house", WIN + LOSS) as lobby:
        play(lobby.game)
        lobby.game.new_game()
    with opened(tmp_path) as lobby:
        assert (lobby.game.view.bankroll, lobby.game.tally.rounds) == (50000, 0)
        assert nets(lobby) == [1000]


def test_changed_rules_are_kept_and_old_rounds_keep_theirs(tmp_path):
    stingy = table_rules("strip", "blackjack=1:1", "decks=2")
    with opened(tmp_path, "custom", "AS 9H KD 7C") as lobby:
        play(lobby.game, "")
        lobby.game.change_rules(stingy)
    with opened(tmp_path) as lobby:
        view = lobby.game.view
        assert (view.rules, view.bankroll, view.hands) == (stingy, 51500, ())
        (past,) = lobby.store.history.oldest_first()
        assert (past.record.rules, past.net) == (table_rules("strip"), 1500)


def test_an_open_round_is_finished_under_its_own_rules(tmp_path):
    with opened(tmp_path, "house", "10S 10H 6S 9H", "surrender=yes") as lobby:
        lobby.game.deal(1000)
    with opened(tmp_path) as lobby:
        lobby.game.play(Move.SURRENDER)
    with opened(tmp_path) as lobby:
        assert (lobby.game.view.rules, lobby.game.view.bankroll) == (table_rules(), 49500)


def test_the_tally_counts_what_happened():
    natural, charlie, push = "AS 9H KD 7C ", "2S 10H 3S 9D 2H 4C 5D ", "10S 10H 9S 9H "
    with opened(None, "house", natural + push + charlie + LOSS + WIN) as lobby:
        for moves in ("", "stand", "hit hit hit", "stand", "stand"):
            play(lobby.game, moves)
        tally = lobby.store.history.tally(None)
    assert (tally.wins, tally.losses, tally.pushes) == (3, 1, 1)
    assert (tally.naturals, tally.charlies, tally.best_streak, tally.peak) == (1, 1, 2, 52500)


def test_a_bankroll_too_large_for_sqlite_does_not_stop_play():
    with opened(None, "house", WIN * 30, "bankroll=1000000000") as lobby:
        for _ in range(30):
            play(lobby.game, bet=lobby.game.view.bankroll)
        assert lobby.game.view.bankroll == 10**11 * 2**30
