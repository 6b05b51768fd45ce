"""What earns each award and tier, that each round counts once, and that old saves keep theirs."""

import shutil
from pathlib import Path

import pytest

from game.features.awards.awards import AWARDS, TIERS
from game.features.awards.earning import Earning
from game.features.awards.feats import count_round
from game.features.catalogue import FEATURES
from game.features.coach.settings import CoachMode
from game.features.tour.results import StopResult
from game.model import Move, parse_cards
from game.model.spots import Seat, Spot, alone, in_order
from game.play.lobby import Lobby
from tests.choices import choose
from tests.features.daily.sessions import DAY, catch_up, play_on, take_part
from tests.play.sessions import Seated
from tests.store.saves import LOSS, WIN, opened, play, sql

DATA = Path(__file__).parents[2] / "store" / "data"
HIT_16 = "10S 7H 6S 10D KC "  # against a 7, and it busts


def counted(table, cards, moves="", spots=None, wrong=(), hinted=(), times=1):
    """The counts after one round has been played so many times, and its moves in words."""
    lobby = Lobby(FEATURES, *table.split()[:1], table.split()[1:], cards=parse_cards(cards))
    play(lobby.game, moves, spots or alone(10_00))
    (past,) = lobby.store.history.oldest_first()
    past = past._replace(record=past.record._replace(hinted=hinted))
    counts, mistakes = {}, {n: n in wrong for n in range(len(moves.split()))}
    deeds = [count_round(counts, past, mistakes) for _ in range(times)]
    return counts, deeds[0]


def levels(counts):
    return {award.id: award.level(counts) for award in AWARDS if award.level(counts)}


def sitting(lobby):
    session = Seated(lobby)
    catch_up(session)
    return session


def told(session):
    """Read all the news, and return the awards' ids with their metals."""
    waiting = session.award_news.waiting
    for each in waiting:
        session.service(Earning).mark_as_told(each)
    return [f"{each.tier.award.id} {each.tier.metal}".strip() for each in waiting]


def old_save(folder, version):
    shutil.copyfile(DATA / f"version-{version}.db", folder / "blackjack.db")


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
    counts, _ = counted(table, cards, moves, spots)
    assert sorted(levels(counts)) == earned.split()


@pytest.mark.parametrize("flaw", [{"wrong": (0,)}, {"hinted": (0,)}])
def test_a_wrong_or_hinted_move_earns_nothing_and_ends_a_run(flaw):
    counts, _ = counted("strip", "AS 9H 7S 10D 2C", "hit stand", **flaw)
    assert "soft-18" not in counts and counts["best-run"] == 1


@pytest.mark.parametrize(
    ("cards", "moves", "deed"),
    [
        ("AS AH 7S 5D 2C KC 5C", "decline hit stand", "hit a soft 18 against an ace"),
        ("10S 8H 6S 10D KC", "hit", "hit a hard 16 against an 8"),
        ("10S 5H 2S 10D 5C", "stand", "stand on a hard 12 against a 5"),
        ("AS 6H 6S 10D 2C 5C", "double", "double a soft 17 against a 6"),
        ("10S KH 5S 9D", "surrender", "surrender 15 against a 10"),
    ],
)
def test_a_move_is_told_as_it_was_made(cards, moves, deed):
    _, deeds = counted("strip", cards, moves)
    assert list(deeds.values()) == [f"You were right to {deed}."]


@pytest.mark.parametrize(("times", "level"), [(1, 1), (4, 1), (5, 2), (149, 2), (150, 3)])
def test_doing_it_again_earns_silver_and_gold(times, level):
    assert levels(counted("strip", HIT_16, "hit", times=times)[0])["nerve"] == level


def test_each_fifteen_of_a_run_count_once():
    runs = [counted("strip", WIN, "stand", times=times)[0].get("steady") for times in (14, 29, 30)]
    assert runs == [None, 1, 2]


def test_every_tier_has_a_badge_of_its_own():
    badges = DATA.parents[2] / "assets" / "badges"
    assert len({(badges / f"{tier.badge}.svg").read_text() for tier in TIERS}) == len(TIERS)


def test_right_moves_run_on_across_restarts_and_each_round_counts_once(tmp_path):
    news = []
    for _ in range(5):
        with opened(tmp_path, "house", WIN * 10) as lobby:
            for _ in range(10):
                play(lobby.game)
            session = sitting(lobby)
            news.append(told(session))
            assert session.award_counts["run"] == 10 * len(news)
    assert news == [[], ["steady bronze"], ["steady silver"], [], ["fifty bronze"]]


def test_an_award_waits_over_a_restart_until_it_has_been_told(tmp_path):
    with opened(tmp_path, "strip", HIT_16) as lobby:
        play(lobby.game, "hit")
        assert sitting(lobby).award_news.waiting
    for expected in (["nerve bronze"], []):
        with opened(tmp_path) as lobby:
            assert told(sitting(lobby)) == expected


def test_silver_is_told_by_its_feat_and_takes_the_place_of_a_waiting_bronze():
    lobby = Lobby(FEATURES, "strip", cards=parse_cards(HIT_16 * 5))
    session, said = Seated(lobby), []
    for _ in range(5):
        play(lobby.game, "hit")
        session.grader.wake()
        catch_up(session)
        said.append([each.why for each in session.award_news.waiting])
    assert said[3] == ["You were right to hit a hard 16 against a 7."]
    assert said[4] == ["For hitting a hard 16 when that is right, 5 times."]


def test_a_second_window_leaves_the_news_to_the_first(tmp_path):
    with opened(tmp_path, "strip", HIT_16) as first:
        play(first.game, "hit")
        assert sitting(first).award_news.waiting
        with opened(tmp_path) as second:
            assert not sitting(second).award_news.waiting


def test_a_lost_place_in_the_history_counts_no_round_twice(tmp_path):
    with opened(tmp_path, "strip", HIT_16) as lobby:
        play(lobby.game, "hit")
        sitting(lobby)
    sql(tmp_path, "UPDATE counts SET value = 'x' WHERE name = 'last-counted'")
    with opened(tmp_path) as lobby:
        assert sitting(lobby).award_counts["nerve"] == 1


def test_the_biggest_win_is_of_a_round_at_a_table():
    lobby = Lobby(FEATURES, "house", seed=1, cards=parse_cards(WIN + LOSS + WIN))
    for bet in (30_00, 90_00, 10_00):
        play(lobby.game, bet=bet)
    session = take_part(lobby, DAY)
    play_on(session)
    assert max(past.net for past in lobby.store.history.oldest_first()) >= 100_00
    assert session.award_counts["biggest-win"] == 30_00
    assert levels(session.award_counts)["perfect-day"] == 1


def test_the_tours_awards_count_each_stop_once():
    lobby = Lobby(FEATURES)
    # By stop, stars, moves and slips. The last is a match that an upgrade settled.
    rows = [(1, 3, 9, 0)] * 6 + [(2, 2, 9, 0), (3, 1, 9, 1), (4, 3, 0, 0)]
    for game, (stop, stars, moves, slips) in enumerate(rows, 100):
        result = StopResult(game, stop, stars, int(stars == 3), moves, slips)
        lobby.store.database.write([("stops", result._asdict())])
    counts = sitting(lobby).award_counts
    assert [counts[name] for name in ("three-stars", "flawless", "accurate", "tour")] == [
        2,
        2,
        3,
        1,
    ]


def test_a_round_left_open_at_another_table_counts_once_when_it_is_finished(tmp_path):
    def run_at(table, cards, act):
        with opened(tmp_path, table, cards) as lobby:
            act(lobby.game)
            return sitting(lobby).award_counts.get("run", 0)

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


@pytest.mark.parametrize(("version", "ids"), [(1, {"blackjack", "charlie"}), (8, {"champion"})])
def test_awards_that_an_old_history_proves_are_granted(tmp_path, version, ids):
    old_save(tmp_path, version)
    if version == 8:  # it had counted its rounds, but had no award for a tournament
        sql(tmp_path, "INSERT INTO counts VALUES ('counted-to', 13)")
    with opened(tmp_path) as lobby:
        assert ids <= {each.tier.award.id for each in sitting(lobby).award_news.waiting}


# The save of format 4 has a run of 48 right moves, a perfect day and a perfect first match.
IN_FORMAT_4 = {"steady", "soft-18", "nerve", "patience", "soft-double", "surrender"}
IN_FORMAT_4 |= {"three-stars", "flawless", "perfect-day"}


def test_an_upgrade_counts_the_old_rounds_once_and_tells_only_of_new_tiers(tmp_path):
    old_save(tmp_path, 4)
    for expected in (["steady silver"], []):
        with opened(tmp_path) as lobby:
            session = sitting(lobby)
            counts = session.award_counts
            assert set(levels(counts)) == IN_FORMAT_4 and told(session) == expected
            assert (counts["best-run"], counts["steady"]) == (48, 3)


# The match that was left open in format 7 is settled with three stars.
@pytest.mark.parametrize(("version", "ids"), [(4, IN_FORMAT_4), (7, {"surrender", "three-stars"})])
def test_old_awards_stay_though_their_rounds_are_lost(tmp_path, version, ids):
    old_save(tmp_path, version)
    sql(tmp_path, "UPDATE rounds SET cards = 'nonsense'")
    for _ in range(2):
        with opened(tmp_path) as lobby:
            session = sitting(lobby)
            assert set(levels(session.award_counts)) == ids and not told(session)


def test_eighteen_old_matches_still_make_a_scholar_and_a_grand_tour(tmp_path):
    old_save(tmp_path, 4)
    for number in range(2, 19):
        row = 100 + number, f"tour-{number:02}"
        sql(tmp_path, "INSERT INTO results VALUES (?, ?, 2, 19, 20, 50, 0, 0, '+-')", *row)
    with opened(tmp_path) as lobby:
        session = sitting(lobby)
        assert set(levels(session.award_counts)) == IN_FORMAT_4 | {"accurate", "tour"}
        assert told(session) == ["steady silver"]
