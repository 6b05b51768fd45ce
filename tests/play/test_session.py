"""A sitting at the table, with no window."""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.features.catalogue import FEATURES
from game.features.coach.settings import CoachMode, coach_mode
from game.model import Move, parse_cards
from game.model import events as ev
from game.model.spots import Circle
from game.play.lobby import Lobby
from tests.choices import choose
from tests.play.sessions import Seated
from tests.store.saves import LOSS, WIN, locked, opened


@pytest.fixture
def seated():
    lobbies = []

    def sit(cards="", table="house", folder=None, **settings):
        lobbies.append(
            lobby := Lobby(FEATURES, table, seed=1, cards=parse_cards(cards), folder=folder)
        )
        choose(lobby, **settings)
        session = Seated(lobby)
        session.take_seat()
        return session

    yield sit
    for lobby in lobbies:
        lobby.store.close()


def show(session, events):
    for event in events:
        session.shown(event)


def play(session, bet, *moves):
    for character in bet:
        session.type_bet(character)
    show(session, session.deal())
    for move in moves:
        show(session, session.play(Move(move)))


def test_it_needs_no_pygame():
    modules = "game.play.session, game.features.catalogue, game.features.drills.drill_set"
    script = f"import sys, {modules}; sys.exit('pygame' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode
        == 0
    )


def test_the_last_bet_is_offered_again_doubled_or_refused(seated):
    session = seated(LOSS)
    assert session.betting.deal.refusal.startswith("Place a bet first")
    play(session, "200", "stand")
    assert session.betting.deal == session.betting.repeat == ({Circle(): 200_00}, None)
    assert session.betting.double == ({Circle(): 400_00}, "You have only $300.00")
    assert (session.betting.most.amount, session.betting.chip(100).refusal) == (300_00, None)


def test_too_large_a_bet_is_warned_of_and_stays_out_of_the_circle(seated):
    session = seated()
    for character in "501":
        session.type_bet(character)
    assert (session.line.warning().words, session.betting.on_the_felt) == (
        "You have only $500.00",
        {},
    )
    session.seats.slip.undo()
    assert (session.line.warning().words, session.betting.on_the_felt) == (
        "",
        {Circle(): (25_00, 25_00)},
    )


def test_betting_waits_until_the_round_has_been_shown_to_its_end(seated):
    session = seated(WIN)
    play(session, "5")
    events = session.play(Move.STAND)
    show(session, events[:-1])
    session.type_bet("7")
    assert session.seats.slip.is_empty and session.line.warning().words.startswith(
        "Finish this round"
    )
    show(session, events[-1:])
    session.type_bet("7")
    assert session.seats.slip.pile.amount == 700 and session.heard[-1] == "Player has $505.00"


def test_it_stands_on_hard_21_but_not_on_soft(seated):
    session = seated("AS 10H 5S 7H 5D KC")
    play(session, "5", "hit")
    assert session.view.is_open
    assert ev.Stood(0, (21, False)) in session.play(Move.HIT)


def test_a_game_closed_on_hard_21_is_stood_when_it_is_resumed(seated, tmp_path):
    with closing(seated("5S 10H 6S 7H KC", folder=tmp_path).lobby.store):
        pass
    first = seated("5S 10H 6S 7H KC", folder=tmp_path)
    first.game.deal(500)
    first.game.play(Move.HIT)
    first.lobby.store.close()
    session = seated(folder=tmp_path)
    assert session.notice.news == "Your round is just as you left it"
    assert session.resume()[-1] == ev.RoundSettled(500, 505_00)


def test_the_coach_speaks_before_a_move_only_once_its_cards_have_been_shown(seated):
    session = seated("10S KH 3D 7C", coach=CoachMode.BEFORE)
    session.type_bet("5")
    events = session.deal()
    assert (session.coaching.advised_move(), session.coaching.remark()) == (None, None)
    show(session, events)
    assert session.coaching.remark().headline.startswith("Hit: ")
    show(session, session.play(Move.STAND))
    assert session.coaching.remark().headline.startswith("Hitting was")
    choose(session.lobby, coach=CoachMode.OFF)
    assert session.coaching.remark() is None


def test_a_hint_advises_on_this_hand_alone(seated):
    session = seated("8S 9H 8D KC 3H 2S 5C " + WIN, "strip", coach=CoachMode.OFF)
    assert session.coaching.hint_refusal.startswith("Deal first")
    play(session, "10")
    assert session.coaching.remark() is None
    session.coaching.ask_for_hint()
    assert session.coaching.remark().lead == "Split."
    show(session, session.play(Move.SPLIT))
    assert session.coaching.remark() is None
    session.coaching.ask_for_hint()
    assert session.coaching.advised_move() is Move.DOUBLE  # 11 against a 9
    show(session, session.play(Move.HIT))
    assert session.coaching.advised_move() is Move.HIT  # 13
    show(session, session.play(Move.STAND))
    assert (session.view.active, session.coaching.remark()) == (1, None)
    show(session, session.play(Move.STAND))
    play(session, "10")
    assert session.coaching.remark() is None
    assert coach_mode(session.lobby) is CoachMode.OFF


@pytest.mark.parametrize(
    ("cards", "move", "praised"),
    [
        ("10S 9H 6D 7C 2H", "hit", "Hitting 16 against a 9"),
        ("AS 9H 7D 7C 2H", "hit", "Hitting soft 18 against a 9"),
        ("10S 5H 3D 7C 9H", "stand", "Standing on 13 against a 5"),
        ("8S 9H 8D 7C 2H", "split", "Splitting two 8s against a 9"),
        ("10S 9H KD 7C 2H", "stand", None),
        ("2S 9H 3D 7C 2H", "hit", None),
        ("6S 5H 5D 7C 9H 9S", "double", None),
    ],
)
def test_only_a_hard_decision_made_well_is_praised(seated, cards, move, praised):
    session = seated(cards, "downtown")
    play(session, "10", move)
    remark = session.coaching.remark()
    assert (remark and remark.lead) == (praised and "Well played.")
    assert not praised or remark.short_reason.startswith(praised)


def test_the_same_praise_is_given_once_in_a_game(seated):
    session, leads = seated("10S 5H 3D 7C 9H  10H 5S 3C 7D 9S  10D 6H 3S 7H 9C", "strip"), []
    for _ in range(3):
        play(session, "10", "stand")
        remark = session.coaching.remark()
        leads.append(remark and remark.lead)
    assert leads == ["Well played.", None, "Well played."]


def test_praise_for_a_move_against_the_chart_says_so(seated):
    """With two decks, 6-2-4 against a 3 leaves enough tens to stand."""
    session = seated("6S 3H 2D 7C 4H 9H", "downtown")
    play(session, "10", "hit", "stand")
    assert session.coaching.remark().short_reason == (
        "The chart says hit, but with these exact cards standing is best."
    )


def test_a_move_made_on_advice_is_not_praised(seated):
    session = seated("10S 9H 6D 7C KH", "downtown")
    play(session, "10")
    session.coaching.ask_for_hint()
    show(session, session.play(Move.HIT))
    assert session.coaching.remark() is None


def test_a_placed_bet_waits_at_its_table_until_it_is_dealt(seated, tmp_path):
    def after_a_restart(session, table="house"):
        session.seats.keep_bets()
        session.lobby.store.close()
        return seated(WIN, table, tmp_path)

    session = seated(WIN, folder=tmp_path)
    session.seats.slip.add(25_00)
    session.type_bet("7")
    session.seats.slip.undo()
    session = after_a_restart(session, "strip")
    assert session.seats.slip.is_empty
    session.sit_at("house")
    assert session.seats.slip.pile.amount == 25_00
    session = after_a_restart(session)
    play(session, "")
    session = after_a_restart(session)
    assert (session.view.bet, session.seats.slip.pile.amount) == (25_00, 0)
    show(session, session.play(Move.STAND))
    session = after_a_restart(session)
    assert session.seats.slip.is_empty
    session.type_bet("7")
    session.seats.keep_bets()
    play(session, "", "stand")
    session = after_a_restart(session)
    assert session.seats.slip.is_empty
    session.seats.slip.add(5_00)
    session.new_game()
    assert after_a_restart(session).seats.slip.is_empty


def test_after_a_split_the_coach_says_which_hand_it_means(seated):
    session = seated("8S 9H 8D KC 3H KS 5C", "strip")
    play(session, "10", "split", "stand")
    assert session.coaching.remark().about == "hand 1, 11 against a 9"
    show(session, session.play(Move.HIT))
    assert session.coaching.remark().about == "hand 2, 18 against a 9"


def test_a_shuffle_gets_a_notice_only_where_it_is_news(seated):
    for table, notice in (("house", ""), ("basic", "The shoe has been shuffled")):
        session = seated(table=table)
        session.shown(ev.Shuffled())
        assert session.notice.news == notice


def test_a_game_ends_below_the_minimum_and_a_new_one_follows(seated):
    session = seated(LOSS)
    play(session, "500", "stand")
    assert session.heard[-1].endswith("GAME OVER") and session.bet_refusal is not None
    session.new_game()
    assert session.heard[-2:] == ["Player STARTS a new game", "Player has $500.00"]


def test_news_from_the_store_lasts_for_two_deals(seated, tmp_path):
    (tmp_path / "blackjack.db").touch()
    session, warned = seated(WIN * 2, folder=tmp_path), []
    for _ in range(2):
        warned.append("found empty" in session.line.warning().words)
        play(session, "5", "stand")
    assert (warned, session.line.warning().words) == ([True, True], "")


def test_news_that_was_told_does_not_come_back_after_a_fault(seated, tmp_path):
    (tmp_path / "blackjack.db").touch()
    session = seated(WIN * 2, folder=tmp_path)
    play(session, "5", "stand")
    with locked(tmp_path):
        play(session, "5", "stand")
        assert "not being saved" in session.line.warning().words
    session.lobby.store.tick(1)
    assert session.line.warning().words == ""


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_the_same_news_is_told_again_when_it_happens_again(seated, tmp_path):
    session = seated(WIN * 4, folder=tmp_path / "saves")
    for _ in range(2):
        shutil.rmtree(tmp_path / "saves")
        session.lobby.store.tick(1)
        assert "deleted during play" in session.line.warning().words
        play(session, "5", "stand")
        play(session, "5", "stand")
        assert session.line.warning().words == ""


def test_a_stand_in_says_what_becomes_of_it(seated, tmp_path):
    with opened(tmp_path):
        session = seated(WIN, folder=tmp_path)
        assert session.line.warning().words.endswith("Any saved game will take its place later.")
        play(session, "5")
    session.lobby.store.tick(1)
    assert session.line.warning().words.endswith("Your saved game comes back after this round.")
    show(session, session.play(Move.STAND))
    assert session.take_up_saved_game()
    assert session.line.warning().words.endswith("is in History, under All time.")
