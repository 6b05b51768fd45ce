"""The Tour, the days' deals and the awards, without a window."""

import shutil
from collections import Counter
from dataclasses import replace
from datetime import date
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

import tune_tour
from game.analysis import questions
from game.analysis.set_deals import edge_of_the_deal
from game.features.awards.awards import AWARDS, count_round
from game.features.catalogue import FEATURES
from game.features.coach.settings import CoachMode
from game.features.contests.records import Result
from game.features.daily.days import deal_of, find_deal, first_tries, to_share
from game.features.history import command as history
from game.features.tour.matches import MATCHES, STARS_TO_OPEN
from game.features.tour.progress import Tour
from game.model import Move, parse_cards, table_rules
from game.model.cards import DECK
from game.model.spots import Owner, Seat, Spot, alone, in_order
from game.odds import move_values
from game.play.lobby import Lobby
from game.play.styles import STYLES
from tests.choices import choose
from tests.play.sessions import Seated
from tests.play.test_session import show
from tests.scenario.texts import records
from tests.store.saves import opened, play, review_of, sql

DAY = "day-2026-12-25"


def by_the_chart(view):
    return STYLES[Owner.BOOK].move(view, questions.chart)


def standing(view):
    return Move.STAND if Move.STAND in view.moves else Move.DECLINE


def catch_up(session):
    for _ in range(60):
        session.work_in_background()


def play_on(session, choose=by_the_chart, rounds=99, before_each=lambda: None):
    while rounds and not session.mode.is_over:
        if not session.view.is_open:
            show(session, session.deal())
        while session.view.is_open:
            before_each()
            session.late_stand.advance(9)
            show(session, session.play(choose(session.view)))
        rounds -= 1
    catch_up(session)


def take_part(lobby, key):
    session = Seated(lobby)
    session.sit_at(key)
    return session


def result(match, stars):
    return Result(match.number, match.key, stars, 1, 1, 0, 0, 0, "+")


def test_there_are_three_matches_in_each_room_and_the_goal_never_falls():
    rooms = ["house", "downtown", "strip", "european", "harbour", "penthouse"]
    assert [match.room.id for match in MATCHES] == [room for room in rooms for _ in range(3)]
    goals = [match.goal for match in MATCHES]
    assert goals == sorted(goals) and goals[0] < goals[-1] < 100
    assert len({match.idea for match in MATCHES}) == 18
    assert all(match.rules.min_bet == match.rules.max_bet for match in MATCHES)


def test_two_stars_a_match_open_everything_and_one_does_not():
    for stars, reached in ((2, 18), (1, 3)):
        results = []
        for match in MATCHES:
            if not Tour(results).refusal(match):
                results.append(result(match, stars))
        assert len(results) == reached
    assert Tour(results).refusal(MATCHES[3]) == "Downtown opens with 1 more star"
    assert Tour([]).refusal(MATCHES[1]) == "Finish match 1 first"
    assert (Tour([]).open_rooms, Tour(results).finished_rooms) == (["house"], ["house"])
    assert list(STARS_TO_OPEN.values()) == sorted(STARS_TO_OPEN.values())


@pytest.mark.parametrize(
    ("right", "rank", "stars"), [(70, 1, 3), (70, 2, 2), (69, 1, 1), (0, 2, 1)]
)
def test_the_third_star_needs_the_second(right, rank, stars):
    assert MATCHES[0].stars_for(right, 100, rank) == stars


@pytest.mark.parametrize("match", MATCHES, ids=lambda match: match.key)
def test_a_chart_player_always_earns_the_second_star(match):
    assert tune_tour.attempt(match, tune_tour.PLAYERS["chart"], seed=1)["second"]


@pytest.mark.parametrize("match", [m for m in MATCHES if m.pools], ids=lambda match: match.key)
def test_every_set_deal_is_a_whole_shoe_that_starts_every_seat_alike(match):
    source, seats = Random(1), len(match.seats)
    for played, pool in enumerate(match.pools):
        for start in pool:
            cards = replace(match, pools=((start,),)).shoe(played, source).cards
            assert Counter(cards) == Counter(DECK * match.rules.decks)
            values = [card.value for card in cards[: 2 * seats + 1]]
            assert values == [*[start.first] * seats, start.up, *[start.second] * seats]
    assert match.seats[0].is_players


def test_a_match_has_its_own_chips_and_ends_with_a_result(tmp_path):
    with opened(tmp_path) as lobby:
        session = take_part(lobby, "tour-11")
        assert [(s.owner, s.chips) for s in session.mode.standings] == [
            ("cautious", 2050_00),
            ("copycat", 2050_00),
            ("player", 2000_00),
        ]
        play_on(session)
        (found,) = session.results.all
        rounds = list(lobby.store.history.oldest_first())
        assert len(rounds) == 26 and found.net == sum(past.net for past in rounds)
        assert found.stars >= 2 and found.right_moves == found.decisions >= 24
        assert (
            lobby.game_at("european").view.bankroll
            == lobby.game_at("house").view.bankroll
            == 500_00
        )
        assert lobby.store.history.tally(None).peak < 2000_00
        exported = records("\n".join(history.SCENARIOS.lines(lobby.store, None)))
        assert [each.net for each in exported] == [past.net for past in rounds]
        session.sit_at("tour-11")
        play_on(session, rounds=3)
        again = list(lobby.store.history.oldest_first())[26:]
        assert [past.record.cards for past in again] != [past.record.cards for past in rounds[:3]]


def test_a_hinted_move_is_not_right_even_across_a_restart(tmp_path):
    with opened(tmp_path) as lobby:
        choose(lobby, coach=CoachMode.BEFORE)
        session = take_part(lobby, "tour-07")
        show(session, session.deal())
        assert session.coaching.advised_move() is None  # the coach waits to be asked
        session.coaching.ask_for_hint()
        assert session.coaching.advised_move()
    with opened(tmp_path) as lobby:
        session = Seated(lobby)
        play_on(session)
        (found,) = session.results.all
        assert found.right_moves == found.decisions - 1 and found.marks == "-" + "+" * 29


def test_a_side_bet_counts_as_a_wrong_move():
    session = take_part(Lobby(FEATURES, seed=1), "tour-14")
    session.mode.side_bets |= {"pairs", "21+3"}
    play_on(session)
    (found,) = session.results.all
    assert found.right_moves == found.decisions - 2


def test_a_result_that_a_crash_cut_off_is_worked_out_at_the_next_start(tmp_path):
    with opened(tmp_path) as lobby:
        play_on(session := take_part(lobby, "tour-01"))
        wanted = session.results.all
        session.sit_at("house")
    for damage in ("DELETE FROM results", "UPDATE results SET stars = 'many'"):
        sql(tmp_path, damage)
        with opened(tmp_path) as lobby:
            catch_up(session := Seated(lobby))
            assert session.results.all == wanted and len(wanted) == 1


# As released: how each date's first and last hand begin, and a digest of all ten shoes.
PINNED = {
    "2026-01-01": ("9H KC 6D QH 7D KD", "AD 6D 7D 3S 6H 4C", "d7b802793cb6"),
    "2026-12-25": ("9C AS 6C 3D 8D AD", "AS QD 7H QC 7C 7S", "ad4d77379415"),
    "2028-02-29": ("9D AC 7H 9D JD KC", "AS 5H 2S JS 6D 5S", "fc8c22be5e80"),
}


@pytest.mark.parametrize("day", PINNED)
def test_a_date_always_deals_the_same_cards(day):
    contest = deal_of(date.fromisoformat(day))
    shoes = [contest.shoe(played, Random()) for played in range(10)]
    dealt = [" ".join(map(str, shoe.cards[:6])) for shoe in (shoes[0], shoes[-1])]
    digest = sha256(str([[tuple(card) for card in shoe.cards] for shoe in shoes]).encode())
    assert (*dealt, digest.hexdigest()[:12]) == PINNED[day]
    assert contest.rules == table_rules(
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
    assert (second.given_up, second.marks, second.best_net) == (0, "+" * 10, second.net)
    lost = 0
    for past, mark in zip(rounds[:10], first.marks, strict=True):
        one, up, other = (card.value for card in past.record.cards[:3])
        values = move_values(past.record.rules, (one, other), up)
        lost += (max(values.values()) - values[Move.STAND]) * 100_00 * (mark == "-")
    assert first.given_up == pytest.approx(lost, abs=10) and first.best_net == second.net
    assert not next(a for a in AWARDS if a.id == "perfect-day").is_earned(session.award_counts)


def test_a_shared_result_spoils_no_card():
    shared = to_share(find_deal(DAY), Result(1, DAY, 0, 12, 14, 8_40, 0, 0, "++-++++-++"))
    assert shared == (
        "Charlie Blackjack: Deal of 25 Dec 2026\n"
        "■■□■■■■□■■ 8 of 10 hands right\nMistakes cost $8.40"
    )


@pytest.mark.parametrize("key", ["tour-19", "tour-1", "day-2026-02-30", "day-20261225", "day-"])
def test_a_key_that_names_no_contest_opens_the_house_table(tmp_path, key):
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
    session = take_part(lobby, "tour-04")
    play_on(session)
    assert review_of(lobby, lobby.game.id).house_edge > 50_00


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


def test_a_match_keeps_its_best_stars():
    assert Tour([result(MATCHES[0], 3), result(MATCHES[0], 1)]).stars == 3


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


@pytest.mark.parametrize("key", ["tour-01", DAY])
@pytest.mark.parametrize(
    "damage",
    [
        "marks = ''",
        "marks = '+-'",
        "marks = replace(marks, '-', '+')",
        "contest = 'day-2026-02-30'",
        "contest = 'day-2026-12-24'",
        "stars = 1 - stars",
    ],
)
def test_a_result_that_cannot_be_its_games_is_worked_out_again(tmp_path, key, damage):
    with opened(tmp_path, seed=1) as lobby:
        play_on(session := take_part(lobby, key), standing)
        wanted = session.results.all
    sql(tmp_path, f"UPDATE results SET {damage}")
    with opened(tmp_path) as lobby:
        catch_up(session := Seated(lobby))
        assert session.results.all == wanted and len(wanted) == 1


@pytest.mark.parametrize("damage", ["wins = 9999", "wins = 0, losses = 0, pushes = 0"])
@pytest.mark.parametrize("last_table", ["tour-01", "house"])
def test_counts_that_the_rounds_contradict_do_not_end_a_match(tmp_path, damage, last_table):
    with opened(tmp_path) as lobby:
        play_on(session := take_part(lobby, "tour-01"), rounds=5)
        session.sit_at(last_table)
    sql(tmp_path, f"UPDATE games SET {damage}")
    with opened(tmp_path) as lobby:
        catch_up(session := Seated(lobby))
        assert (session.results.all, session.results.rounds_played()) == ([], {"tour-01": 5})
        session.sit_at("tour-01")
        assert session.game.tally.rounds == 5 and not session.mode.is_over


def test_a_second_window_opens_at_a_table_and_takes_the_match_up_later(tmp_path):
    with opened(tmp_path) as first:
        play_on(take_part(first, "tour-01"), rounds=15)
        with opened(tmp_path) as second:
            assert second.game.name == "house" and second.entry_refusal(DAY)
            first.store.close()
            second.store.tick(1)
            assert second.take_up_saved_games() and not second.entry_refusal(DAY)
            assert (second.game.name, second.game.tally.rounds) == ("tour-01", 15)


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
