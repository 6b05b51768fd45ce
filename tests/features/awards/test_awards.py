"""What earns each award, and that each round counts once."""

import shutil
from pathlib import Path

import pytest

from game.features.awards.awards import AWARDS, count_round
from game.features.catalogue import FEATURES
from game.features.coach.settings import CoachMode
from game.model import Move, parse_cards
from game.model.spots import Seat, Spot, alone, in_order
from game.play.lobby import Lobby
from tests.choices import choose
from tests.features.daily.sessions import (
    catch_up,
    play_on,
)
from tests.play.sessions import Seated
from tests.store.saves import opened, play


def counted(table, cards, moves="", spots=None, wrong=(), hinted=()):
    lobby = Lobby(FEATURES, *table.split()[:1], table.split()[1:], cards=parse_cards(cards))
    play(lobby.game, moves, spots or alone(10_00))
    (past,) = lobby.store.history.oldest_first()
    counts, mistakes = {}, {n: n in wrong for n in range(len(moves.split()))}
    count_round(counts, past.record._replace(hinted=hinted), mistakes)
    return counts


THREE = in_order(Spot(Seat(place), 10_00) for place in (1, 2, 3))


@pytest.mark.parametrize(
    ("earned", "table", "cards", "moves", "spots"),
    [
        ("soft-18", "strip", "AS 9H 7S 10D 2C", "hit stand", None),
        ("nerve", "strip", "10S 7H 6S 10D KC", "hit", None),
        ("patience", "strip", "10S 5H 2S 10D 5C", "stand", None),
        ("soft-double", "strip", "AS 6H 6S 10D 2C 5C", "double", None),
        ("eights", "strip", "8S 9H 8D 10D KC QC", "split stand stand", None),
        ("surrender", "strip", "10S KH 6S 9D", "surrender", None),
        ("blackjack no-insurance", "strip", "AS AH KS 9D", "decline", None),
        ("charlie fifth-card", "house", "AS 9H 2S 10D 3C 4C 9C", "hit hit hit", None),
        ("sevens", "strip", "7S 9H 7D 10D 7C", "hit", None),
        (
            "four-hands",
            "strip",
            "KS 6H KD 10D KC KH 9S 9C 9D 9H QS",
            "split split split stand stand stand stand",
            None,
        ),
        ("three-spots", "strip", "KS KD KC 7H QS QD QC 10D", "stand stand stand", THREE),
        ("", "strip", "KS KD KC 7H QS 7D QC 10D", "stand stand stand", THREE),
        (
            "",
            "strip",
            "KS 7H KD 10D KC KH 9S 9C 9D 6H",
            "split split split stand stand stand stand",
            None,
        ),
    ],
)
def test_what_earns_each_award(earned, table, cards, moves, spots):
    counts = counted(table, cards, moves, spots)
    assert sorted(award.id for award in AWARDS if award.is_earned(counts)) == earned.split()


@pytest.mark.parametrize("flaw", [{"wrong": (0,)}, {"hinted": (0,)}])
def test_a_wrong_or_hinted_move_earns_nothing_and_ends_a_run(flaw):
    counts = counted("strip", "AS 9H 7S 10D 2C", "hit stand", **flaw)
    assert "soft-18" not in counts and counts["best-run"] == 1


def test_fifty_right_moves_run_on_across_restarts_and_each_round_counts_once(tmp_path):
    news = []
    for _ in range(5):
        with opened(tmp_path, "house", "10S 10H 9S 7H " * 10) as lobby:
            for _ in range(10):
                play(lobby.game)
            catch_up(session := Seated(lobby))
            news.append([award.id for award in session.award_news.take()])
    assert news == [[], ["steady"], [], [], ["fifty"]] and session.award_counts["run"] == 50


def test_a_round_left_open_at_another_table_counts_once_when_it_is_finished(tmp_path):
    def run_at(table, cards, act):
        with opened(tmp_path, table, cards) as lobby:
            act(lobby.game)
            catch_up(session := Seated(lobby))
            return session.award_counts.get("run", 0)

    assert run_at("house", "10S 10H 9S 7H", lambda game: game.deal(1000)) == 0
    assert run_at("strip", "10S 10H 9S 7H", play) == 1
    assert run_at("house", "", lambda game: game.play(Move.STAND)) == 2
    assert run_at("strip", "10S 10H 9S 7H", play) == 3


def test_a_move_made_on_the_coachs_advice_is_recorded_at_any_table():
    lobby = Lobby(FEATURES, cards=parse_cards("10S 10H 9S 7H"))
    choose(lobby, coach=CoachMode.BEFORE)
    session = Seated(lobby)
    session.type_bet("5")
    play_on(session, rounds=1)
    assert session.award_counts["run"] == 0


def test_awards_that_an_old_history_proves_are_granted(tmp_path):
    old = Path(__file__).parents[2] / "store" / "data" / "version-1.db"
    shutil.copyfile(old, tmp_path / "blackjack.db")
    with opened(tmp_path) as lobby:
        catch_up(session := Seated(lobby))
        assert {"blackjack", "charlie"} <= {award.id for award in session.award_news.take()}
