"""A day's deal: its chips, its result, and its recovery."""

import pytest

from game.analysis.set_deals import edge_of_the_deal
from game.features.catalogue import FEATURES
from game.features.history import command as history
from game.model import parse_cards
from game.play.lobby import Lobby
from tests.features.daily.sessions import DAY, catch_up, play_on, standing, take_part
from tests.play.sessions import Seated
from tests.scenario.texts import records
from tests.store.saves import opened, play, review_of, sql


def test_a_deal_has_its_own_chips_and_ends_with_a_result(tmp_path):
    with opened(tmp_path) as lobby:
        play_on(session := take_part(lobby, DAY))
        (found,) = session.results.all
        rounds = list(lobby.store.history.oldest_first())
        assert len(rounds) == 10 and found.right_moves == found.decisions >= 10
        assert lobby.game_at("house").view.bankroll == 500_00
        assert lobby.store.history.tally(None).peak < 2000_00
        exported = records("\n".join(history.SCENARIOS.lines(lobby.features, lobby.store, None)))
        assert [each.net for each in exported] == [past.net for past in rounds]


def test_a_result_that_a_crash_cut_off_is_worked_out_at_the_next_start(tmp_path):
    with opened(tmp_path) as lobby:
        play_on(session := take_part(lobby, DAY))
        wanted = session.results.all
        session.sit_at("house")
    for damage in ("DELETE FROM results", "UPDATE results SET given_up = 'much'"):
        sql(tmp_path, damage)
        with opened(tmp_path) as lobby:
            catch_up(session := Seated(lobby))
            assert session.results.all == wanted and len(wanted) == 1


@pytest.mark.parametrize("key", ["day-2026-02-30", "day-20261225", "day-"])
def test_a_key_that_names_no_deal_opens_the_house_table(tmp_path, key):
    with opened(tmp_path) as lobby:
        lobby.store.preferences.write({"table": key})
    with opened(tmp_path) as lobby:
        assert lobby.game.name == "house"


def test_a_set_hand_is_no_luck():
    """Eleven against a six is worth about two thirds of the bet before any card is drawn."""
    lobby = Lobby(FEATURES, "strip", ["insurance=no"], cards=parse_cards("6S 6H 5D 10C 10S 10D"))
    play(lobby.game, "double")
    (past,) = lobby.store.history.oldest_first()
    assert edge_of_the_deal(past.record) == pytest.approx(-0.6826, abs=0.0001)
    session = take_part(lobby, DAY)
    play_on(session)
    rounds = list(lobby.store.history.oldest_first())[1:]
    worth = -sum(edge_of_the_deal(past.record) * 100_00 for past in rounds)
    assert review_of(lobby, lobby.game.id).house_edge == pytest.approx(worth, abs=5_00)


@pytest.mark.parametrize(("insurance", "natural"), [("no", 0), ("yes", 24 / 309)])
def test_a_set_hand_pays_for_the_dealers_natural_only_where_it_can_come(insurance, natural):
    """Doubling 6 and 5 against a ten is worth 0.1785 of the bet once the dealer has peeked."""
    lobby = Lobby(
        FEATURES, "strip", [f"insurance={insurance}"], cards=parse_cards("6S 10H 5D 9C 10S")
    )
    play(lobby.game, "double")
    (past,) = lobby.store.history.oldest_first()
    worth = (1 - natural) * 0.1785 - natural
    assert edge_of_the_deal(past.record) == pytest.approx(-worth, abs=0.0002)


@pytest.mark.parametrize(
    "damage",
    [
        "marks = ''",
        "marks = '+-'",
        "marks = replace(marks, '-', '+')",
        "contest = 'day-2026-02-30'",
        "contest = 'day-2026-12-24'",
        "right_moves = decisions + 1",
    ],
)
def test_a_result_that_cannot_be_its_games_is_worked_out_again(tmp_path, damage):
    with opened(tmp_path, seed=1) as lobby:
        play_on(session := take_part(lobby, DAY), standing)
        wanted = session.results.all
    sql(tmp_path, f"UPDATE results SET {damage}")
    with opened(tmp_path) as lobby:
        catch_up(session := Seated(lobby))
        assert session.results.all == wanted and len(wanted) == 1


@pytest.mark.parametrize("damage", ["wins = 9999", "wins = 0, losses = 0, pushes = 0"])
@pytest.mark.parametrize("last_table", [DAY, "house"])
def test_counts_that_the_rounds_contradict_do_not_end_a_deal(tmp_path, damage, last_table):
    with opened(tmp_path) as lobby:
        play_on(session := take_part(lobby, DAY), rounds=5)
        session.sit_at(last_table)
    sql(tmp_path, f"UPDATE games SET {damage}")
    with opened(tmp_path) as lobby:
        catch_up(session := Seated(lobby))
        assert (session.results.all, session.results.rounds_played()) == ([], {DAY: 5})
        session.sit_at(DAY)
        assert session.game.tally.rounds == 5 and not session.mode.is_over


def test_a_second_window_opens_at_a_table_and_takes_the_deal_up_later(tmp_path):
    with opened(tmp_path) as first:
        play_on(take_part(first, DAY), rounds=6)
        with opened(tmp_path) as second:
            assert second.game.name == "house" and second.entry_refusal(DAY)
            first.store.close()
            second.store.tick(1)
            assert second.take_up_saved_games() and not second.entry_refusal(DAY)
            assert (second.game.name, second.game.tally.rounds) == (DAY, 6)
