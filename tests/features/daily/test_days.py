"""Each day's deal: its cards, its first try and its shared result."""

import shutil
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from game.features.daily.days import FIRST_DAY, deal_of, find_deal
from game.features.daily.points import Medal, medal_for, points_for
from game.features.daily.records import Result
from game.features.daily.results import first_tries, medal_days, wins_the_trophy
from game.features.daily.wording import to_share
from game.model import Move, table_rules
from game.odds import move_values
from game.odds.copying import dealers_move
from measure_points import points_of, slipping
from tests.features.daily.sessions import DAY, play_on, standing, take_part
from tests.play.sessions import Seated
from tests.store.saves import locked, opened, sql

# As released: how each date's first and last hand begin, and a digest of all ten shoes.
PINNED = {
    "2026-01-01": ("9H KC 6D QH 7D KD", "AD 6D 7D 3S 6H 4C", "d7b802793cb6"),
    "2026-12-25": ("9C AS 6C 3D 8D AD", "AS QD 7H QC 7C 7S", "ad4d77379415"),
    "2028-02-29": ("9D AC 7H 9D JD KC", "AS 5H 2S JS 6D 5S", "fc8c22be5e80"),
}


@pytest.mark.parametrize("day", PINNED)
def test_a_date_always_deals_the_same_cards(day):
    deal = deal_of(date.fromisoformat(day))
    shoes = [deal.shoe(played) for played in range(10)]
    dealt = [" ".join(map(str, shoe.cards[:6])) for shoe in (shoes[0], shoes[-1])]
    digest = sha256(str([[tuple(card) for card in shoe.cards] for shoe in shoes]).encode())
    assert (*dealt, digest.hexdigest()[:12]) == PINNED[day]
    assert deal.rules == table_rules(
        "strip", "penetration=0", "insurance=no", "min-bet=100", "max-bet=100", "bankroll=5000"
    )


def test_no_move_changes_a_later_hand_and_the_first_try_counts(tmp_path):
    with opened(tmp_path) as lobby:
        session = take_part(lobby, DAY)
        assert session.coaching.hint_refusal and session.mode.restart_refusal
        play_on(session, standing)
        session.sit_at(DAY)
        play_on(session)
        rounds = list(lobby.store.history.oldest_first())
        first, second = session.results.all
        assert not session.award_counts["perfect-day"]
    assert [p.record.cards[:4] for p in rounds[:10]] == [p.record.cards[:4] for p in rounds[10:]]
    assert all(past.record.moves for past in rounds)  # every hand has something to decide
    assert first_tries(session) == {date(2026, 12, 25): first}
    assert (second.given_up, second.marks) == (0, "+" * 10)
    lost = 0
    for past, mark in zip(rounds[:10], first.marks, strict=True):
        one, up, other = (card.value for card in past.record.cards[:3])
        values = move_values(past.record.rules, (one, other), up)
        lost += (max(values.values()) - values[Move.STAND]) * 100_00 * (mark == "-")
    assert first.given_up == pytest.approx(lost, abs=10)
    assert first.points < second.points == 1000


def test_a_shared_result_spoils_no_card():
    shared = to_share(find_deal(DAY), Result(1, DAY, 12, 14, 8_40, "++-++++-++"))
    assert shared == (
        "Charlie Blackjack: Deal of 25 Dec 2026\n"
        "■■□■■■■□■■ 8 of 10 hands right\n867 of 1,000 points · Silver medal"
    )


def test_a_stand_ins_try_that_an_older_release_saved_is_not_the_first(tmp_path):
    with opened(tmp_path) as lobby:
        play_on(session := take_part(lobby, DAY), standing)
        session.sit_at(DAY)
        play_on(session)
        first, second = session.results.all
    for table, column in (("games", "id"), ("rounds", "game"), ("results", "game")):
        sql(tmp_path, f"UPDATE {table} SET {column} = -1 WHERE {column} = ?", second.game)
    with opened(tmp_path) as lobby:
        assert first_tries(Seated(lobby)) == {date(2026, 12, 25): first}


@pytest.mark.parametrize(
    ("marks", "cost", "points", "medal"),
    [
        ("++++++++++", 0, 1000, Medal.GOLD),
        ("+++++++++-", 0, 950, Medal.SILVER),  # a mistake that cost less than a cent
        ("++++++++--", 12_50, 850, Medal.SILVER),
        ("++++++++--", 12_75, 849, Medal.BRONZE),
        ("++++++++--", 900_00, 800, Medal.BRONZE),
        ("++++++----", 37_50, 650, Medal.BRONZE),
        ("++++++----", 37_75, 649, None),
        ("----------", 900_00, 0, None),
    ],
)
def test_points_and_medals(marks, cost, points, medal):
    assert (points_for(marks, cost), medal_for(points)) == (points, medal)


def test_a_decent_player_scores_well_and_copying_the_dealer_badly():
    deals = [deal_of(FIRST_DAY + timedelta(days)) for days in range(10)]
    decent, copying = (
        sum(points_of(deal, way) for deal in deals) / 10 for way in (slipping(0.1), dealers_move)
    )
    assert decent > 750 and copying < 550


def test_the_fifteenth_medal_of_a_month_wins_its_trophy():
    days = [date(2025, 3, 20), date(2026, 2, 1), *(date(2026, 3, n) for n in range(20, 0, -1))]
    results = {day: Result(1, "", 10, 10, 0, "+" * 10) for day in days}
    results[date(2026, 3, 19)] = Result(1, "", 0, 10, 900_00, "-" * 10)
    assert len(medal_days(date(2026, 3, 1), results)) == 19
    assert [day for day in days if wins_the_trophy(day, results)] == [date(2026, 3, 5)]


def first_cards_of_a_try(lobby):
    play_on(take_part(lobby, DAY), standing)
    return [past.record.cards[:3] for past in lobby.store.history.oldest_first()]


def test_a_practice_game_deals_other_hands(tmp_path, practice):
    with opened(tmp_path) as lobby:
        real = first_cards_of_a_try(lobby)
    assert real == [find_deal(DAY).shoe(played).cards[:3] for played in range(10)]
    one, other = (first_cards_of_a_try(practice(seed=seed)) for seed in (1, 2))
    assert len(one) == 10 and one != other and not set(real) & {*one, *other}


def test_no_deal_is_begun_while_nothing_is_saved(tmp_path):
    with opened(tmp_path) as lobby, locked(tmp_path):
        lobby.change_settings(knows_the_rooms=True)
        assert "has locked the save file" in lobby.entry_refusal(DAY)
    sql(tmp_path, "PRAGMA user_version = 999")
    with opened(tmp_path) as lobby:
        assert "newer version" in lobby.entry_refusal(DAY)


def test_a_day_that_an_older_release_saved_has_its_points(tmp_path):
    shutil.copyfile(
        Path(__file__).parents[2] / "store/data/version-4.db", tmp_path / "blackjack.db"
    )
    sql(tmp_path, "UPDATE results SET right_moves = 9, given_up = 500, marks = '-+++++++++'")
    with opened(tmp_path) as lobby:
        assert first_tries(Seated(lobby))[date(2026, 12, 25)].points == 930
