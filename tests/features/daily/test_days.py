"""Each day's deal: its cards, its first try and its shared result."""

from datetime import date
from hashlib import sha256

import pytest

from game.features.daily.days import deal_of, find_deal, first_tries, to_share
from game.features.daily.records import Result
from game.model import Move, table_rules
from game.odds import move_values
from tests.features.daily.sessions import DAY, play_on, standing, take_part
from tests.play.sessions import Seated
from tests.store.saves import opened, sql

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
    assert not session.award_counts["perfect-day"]


def test_a_shared_result_spoils_no_card():
    shared = to_share(find_deal(DAY), Result(1, DAY, 12, 14, 8_40, "++-++++-++"))
    assert shared == (
        "Charlie Blackjack: Deal of 25 Dec 2026\n"
        "■■□■■■■□■■ 8 of 10 hands right\nMistakes cost $8.40"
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
