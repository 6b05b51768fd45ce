import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.__main__ import main
from game.features.awards.records import AwardRecords
from game.features.counting.answers import SavedAnswers
from game.features.counting.betting_plan import BettingPlan
from game.features.counting.methods import Method
from game.features.counting.plays import Plays
from game.features.counting.reckoning import DecksLeft, Reckoning, Rounding
from game.features.counting.settings import count_settings, method_of
from game.features.counting.sums import CountSums
from game.features.counting.systems import HI_LO
from game.features.daily.records import DayRecords
from game.features.drills.progress import SavedProgress
from game.features.drills.schedule import Mastery, Schedule
from game.features.drills.settings import DrillSettings
from game.features.history.ledger import Ledger
from game.features.lessons.bookmarks import SavedBookmarks
from game.features.tour.progress import tour_so_far
from game.features.tour.stops import STOPS
from game.features.tournaments.records import TournamentRecords
from game.features.tournaments.tournament import Bet
from game.model import Move, parse_cards, table_rules
from game.model.spots import Circle, Owner, Seat, Spot, in_order
from game.odds.results import Row, Situation
from game.play.own_tables import name_refusal
from game.play.settings import Settings, Speed
from game.store import schema
from game.store.database import State
from game.store.own_tables import OwnTable
from game.store.store import Store
from tests.features.tournaments.sitting import sitting
from tests.store.saves import WIN, nets, opened, play, review_of, set_aside, sql, win

VERSION_1 = Path(__file__).parent / "data" / "version-1.db"


@pytest.fixture
def version_1(tmp_path):
    shutil.copyfile(VERSION_1, tmp_path / "blackjack.db")
    return tmp_path


def test_version_1_keeps_its_history(version_1):
    assert sql(version_1, "PRAGMA user_version") == [(1,)]
    with closing(Store(version_1, read_only=True)) as store:
        rounds = list(store.history.oldest_first())
    assert [
        (past.table, past.game, past.record.bet, past.net, past.bankroll) for past in rounds
    ] == [
        ("house", 1, 1000, 1500, 51500),  # a natural
        ("house", 1, 2000, 2000, 53500),  # a Charlie
        ("house", 2, 750, -750, 49250),  # 18 against 19, in a new game
        ("european", 3, 2500, 5000, 55000),  # 11 doubled to 21, against 17
        ("european", 3, 500, 0, 55000),  # 19 each
        ("custom", 4, 1000, 1200, 21200),  # a natural at 6:5
        ("custom", 4, 1000, -500, 20700),  # surrendered
        ("strip", 5, 2000, 0, 50000),  # insured against a natural
    ]
    assert [past.record.replayed()[1][-1].net for past in rounds] == [past.net for past in rounds]
    assert rounds[0].record.time == "2026-01-01T12:00:00Z"


def test_version_1_keeps_its_games_and_settings(version_1):
    with opened(version_1) as lobby:
        assert not lobby.store.notice
        wanted = {"volume": 20, "muted": True, "four_colour": True, "width": 1000, "height": 640}
        assert count_settings(lobby).countdown_pace == 1000
        assert lobby.settings == Settings(speed=Speed.FAST, **wanted)
        custom = lobby.game_at("custom").view
        assert custom.rules == table_rules("strip", "decks=1", "blackjack=6:5", "bankroll=200")
        assert (custom.bankroll, lobby.game_at("house").view.bankroll) == (20700, 49250)
        tally = lobby.store.history.tally(None)
        assert (tally.wins, tally.losses, tally.pushes) == (4, 2, 2)
        assert (tally.naturals, tally.charlies, tally.best_streak, tally.peak) == (2, 1, 2, 55000)


def test_version_1_keeps_its_values_and_drills(version_1):
    with opened(version_1) as lobby:
        review = review_of(lobby, 1)
        assert review.house_edge == -46  # $30 at 1.5318%
        assert (review.total.decisions, review.total.right_moves) == (3, 3)  # hits on 5, 7 and 11
        schedule = Schedule(SavedProgress(lobby.store.database), table_rules("strip"))
        assert schedule.mastery(Situation(Row("pair", 8), 10)) is Mastery.MISSED


def test_version_1_resumes_in_the_middle_of_a_split(version_1):
    with opened(version_1) as lobby:
        view = lobby.game.view
        assert (lobby.game.name, view.bankroll, view.active) == ("strip", 47000, 1)
        assert [(hand.cards, hand.stake) for hand in view.hands] == [
            (parse_cards("8S 3S 9H"), 2000),
            (parse_cards("8D 2D"), 1000),
        ]
        lobby.game.play(Move.STAND)
        assert lobby.game.view.dealer == parse_cards("6H 10C 4D")
        assert lobby.game.view.bankroll == 49000  # 20 pushes and 10 loses


def test_version_1s_custom_table_becomes_the_first_of_the_players_own(version_1):
    with opened(version_1) as lobby:
        lobby.save_own_table(OwnTable.new("Another"), table_rules("house"))
        assert [table.name for table in lobby.store.own_tables.listed()] == ["custom", "Another"]
        assert lobby.venue_at("custom").title == "Custom table"
    assert sql(version_1, "PRAGMA user_version", name="before-upgrade-from-format-1.db") == [(1,)]


def test_version_2_keeps_its_tables_and_its_placed_bet(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-2.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(2,)]
    with opened(tmp_path) as lobby:
        assert (lobby.title, lobby.room.id, lobby.store.notice) == ("=Café 21", "downtown", "")
        assert lobby.game.view.rules == table_rules("strip", "decks=2", "bankroll=2000")
        assert lobby.game.view.bankroll == 2010_00
        assert [table[1:] for table in lobby.store.own_tables.all().values()] == [
            ("Six to five", "penthouse", False),
            ("=Café 21", "downtown", False),
            ("Gone", "basic", True),
        ]
        assert lobby.game_at("house").placed_bets == {Circle(): 35_00}


def test_version_3_keeps_its_seats_its_side_bets_and_a_round_on_its_second_spot(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-3.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(3,)]
    with opened(tmp_path) as lobby:
        assert (lobby.seating.written(), lobby.store.notice) == ("0:book 2:player 3:player", "")
        view = lobby.game.view
        assert (view.spot.seat.number, view.bankroll) == (2, 450_00)
        assert [hand.cards for hand in view.hands] == [parse_cards("8S 3C"), parse_cards("8D")]
        (past,) = lobby.store.history.oldest_first()
        # $50 won with 20 against 17, $30 on a mixed pair, and $10 lost on 21+3.
        assert (past.net, past.record.side_net, past.record.replayed()[1][-1].net) == (
            70_00,
            20_00,
            70_00,
        )
        assert review_of(lobby).side_bet_edge == -58
        assert lobby.game_at("harbour").placed_bets == {Circle(): 25_00, Circle(2, "21+3"): 1_00}


def test_version_4_keeps_its_results_and_its_awards(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-4.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(4,)]
    with opened(tmp_path) as lobby:
        assert (lobby.settings.card_back, lobby.store.notice) == ("house", "")
        (day,) = DayRecords(lobby.store).results()
        assert (day.contest, day.given_up, day.marks) == ("day-2026-12-25", 0, "+" * 10)
        query = "SELECT moves, slips FROM stops WHERE stop = 1"
        ((moves, slips),) = lobby.store.database.query(query)
        assert (AwardRecords(lobby.store).counts()["best-run"], slips) == (day.decisions + moves, 0)


def test_version_5_keeps_its_lessons_its_words_and_its_half_learnt_hand(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-5.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(5,)]
    with opened(tmp_path) as lobby:
        assert SavedBookmarks(lobby.store.database).read() == {
            "goal": (9, True),
            "doubling": (2, False),
        }
        assert (lobby.settings.words_met, lobby.settings_of(DrillSettings).drill_timer) == (
            "soft push",
            5,
        )
        schedule = Schedule(SavedProgress(lobby.store.database), table_rules("strip"))
        assert schedule.mastery(Situation(Row("hard", 16, 3), 10)) is Mastery.LEARNING


def test_version_6_keeps_its_plan_its_answers_and_a_round_that_goes_by_the_count(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-6.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(6,)]
    with opened(tmp_path) as lobby:
        assert lobby.game.strategy == Method(HI_LO, Plays.TOP)  # by the exact cards left
        assert count_settings(lobby).casino_mode
        assert BettingPlan.saved_in(lobby) == (5000_00, (0, ((1, 20_00), (4, 80_00))), True)
        assert SavedAnswers(lobby.store.database).accuracy("quiz", lobby.game.id)[:3] == (1, 0, 2)
        assert SavedAnswers(lobby.store.database).accuracy("countdown-1").best_seconds == 31.5
        lobby.game.play(Move.STAND)
        counted = CountSums.of(review_of(lobby).total)
        assert (counted.on_plan, counted.above_plan, counted.rounds["hi-lo", 5]) == (3, 1, 1)


def test_version_7_keeps_its_modes_and_the_sums_of_its_first_block(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-7.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(7,)]
    assert sql(tmp_path, "SELECT block FROM sums") == [(0,)]
    with opened(tmp_path) as lobby:
        assert (lobby.game.view.bankroll, lobby.store.notice) == (3040_00, "")
        modes = [past.mode for past in lobby.store.history.oldest_first()]
        assert modes == ["match"] * 3 + ["day"] * 2 + [None] * 256
        (sums,) = Ledger(lobby.store).by_game().values()
        assert (sums.wins, sums.losses, sums.net, sums.right_moves) == (255, 1, 2540_00, 256)


def test_version_8_keeps_a_title_and_a_secret_bet_made_after_the_first_person_went_out(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-8.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(8,)]
    with sitting(tmp_path) as session:
        lobby, play = session.lobby, session.mode
        assert (lobby.game.name, lobby.store.notice) == ("tournament-full-downtown", "")
        assert TournamentRecords(lobby.store).record() == (1, 1)
        assert nets(lobby) == [50_00] * 10 + [-500_00] * 2
        # All lost twice, betting $20, $10 and $500. Then two won, with a secret $100 and with $30.
        assert [(each.seat.name, each.chips, each.is_out) for each in play.now.standings] == [
            ("a / b", 1060_00, False),
            ("Bo", 1010_00, False),
            ("Zoë", 0, True),
        ]
        assert (play.now.rounds, play.betting.bets) == (3, [Bet(75_00, is_secret=True)])
        next_to_bet = play.betting.turn.me
        assert (next_to_bet.seat.name, next_to_bet.has_secret) == ("a / b", False)


def test_version_9_keeps_its_stars_its_prize_and_a_bet_at_the_next_stop(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-9.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(9,)]
    stored = [stars for (stars,) in sql(tmp_path, "SELECT stars FROM stops ORDER BY stop")]
    with sitting(tmp_path) as session:
        lobby, tour = session.lobby, tour_so_far(session)
        assert (lobby.game.name, lobby.store.notice, len(nets(lobby))) == ("stop-04", "", 3 * 8)
        assert [tour.stars_of(stop) for stop in STOPS[:4]] == [*stored, 0]
        assert tour.won_rooms == ["house"]
        assert lobby.settings == Settings(card_back="house", felt="house", chip_set="house")
        assert session.mode.betting.bets[0] == Bet(70_00)


def test_every_format_has_a_fixture():
    names = {file.name for file in VERSION_1.parent.glob("*.db")}
    assert names == {f"version-{number}.db" for number in range(1, len(schema.STEPS) + 1)}


@pytest.mark.parametrize("version", [4, 5, 6])
def test_an_older_files_matches_and_days_get_their_modes(tmp_path, version):
    """Only the file of format 4 has contests, so each is given some."""
    shutil.copyfile(VERSION_1.with_name(f"version-{version}.db"), tmp_path / "blackjack.db")
    wanted = {"tour-07": "match", "day-2026-06-01": "day", "custom": None, "downtown": None}
    for key in wanted:
        copy = "INSERT INTO games SELECT NULL, ?, rule_set, shoe, 500, 500, 0, 0, 0, 0, 0, 0, 0"
        sql(tmp_path, f"{copy} FROM games LIMIT 1", key)
    with opened(tmp_path) as lobby:
        assert not lobby.store.notice
        at_tables = review_of(lobby).total.rounds
        assert at_tables == (0 if version == 4 else len(nets(lobby)))
    modes = dict(sql(tmp_path, "SELECT table_name, mode FROM games"))
    assert {key: modes[key] for key in wanted} == wanted


def test_what_one_right_answer_had_made_known_stays_known(version_1):
    copy = "INSERT INTO drills SELECT rules, 'hard', ?, 0, 6, ?, ?, 2, 62 FROM drills LIMIT 1"
    before = {12: (1, 0), 13: (2, 0), 14: (1, 1), 15: (3, 1)}  # right answers running, and misses
    for total, counts in before.items():
        sql(version_1, copy, total, *counts)
    with opened(version_1) as lobby:
        schedule = Schedule(SavedProgress(lobby.store.database), table_rules("strip"))
        after = [schedule.mastery(Situation(Row("hard", total), 6)).name for total in before]
    assert after == ["KNOWN", "KNOWN", "LEARNING", "KNOWN"]


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM own_tables",
        "UPDATE own_tables SET name = x'00ff', look = 7, removed = 'no'",
        "UPDATE own_tables SET name = 'two' || char(10) || 'lines'",
    ],
)
def test_a_table_whose_name_is_lost_keeps_its_game(tmp_path, damage):
    shutil.copyfile(VERSION_1.with_name("version-2.db"), tmp_path / "blackjack.db")
    sql(tmp_path, damage)
    sql(tmp_path, "UPDATE placed_bets SET amount = 'lots'")
    with opened(tmp_path) as lobby:
        assert lobby.title.startswith("custom-") and lobby.game.view.bankroll == 2010_00
        assert lobby.game.name in [table.key for table in lobby.store.own_tables.listed()]
        assert lobby.room and lobby.game_at("house").placed_bets == {}


def contents(folder):
    files = (file for file in folder.glob("*.db*") if "-shm" not in file.name)
    return {file: file.read_bytes() for file in files if file.stat().st_size}


def test_drill_progress_survives_a_new_rule_key(version_1):
    """The stored text lacks a key, just as it will once the game has gained one."""
    sql(version_1, "UPDATE drills SET rules = replace(rules, ' resplit-aces=no', '')")
    assert sql(version_1, "SELECT count(*) FROM drills WHERE rules LIKE '%aces%'") == [(0,)]
    eights = Situation(Row("pair", 8), 10)
    for mastery in (Mastery.MISSED, Mastery.LEARNING):
        with opened(version_1) as lobby:
            schedule = Schedule(SavedProgress(lobby.store.database), table_rules("strip"))
            assert schedule.mastery(eights) is mastery
            schedule.record(eights, right=True)


@pytest.mark.parametrize("killed", [False, True])
def test_a_newer_file_is_left_untouched(tmp_path, killed):
    old, new = tmp_path / "old", tmp_path / "new"
    with opened(old):
        sql(old, "PRAGMA user_version = 99")
        if killed:  # the version is still only in the log
            shutil.copytree(old, new)
    folder = new if killed else old
    before = contents(folder)
    with opened(folder, "house", WIN) as lobby:
        play(lobby.game)
        assert "newer version" in lobby.store.notice and lobby.store.database.state is State.CUT_OFF
    assert contents(folder) == before


def add_moods(connection):
    connection.execute("ALTER TABLE games ADD mood")
    for number, bankroll in connection.execute("SELECT id, bankroll FROM games").fetchall():
        connection.execute("UPDATE games SET mood = ? WHERE id = ?", (bankroll // 100, number))


def test_an_older_file_is_copied_and_migrated_by_the_game_but_not_by_a_reader(
    tmp_path, monkeypatch
):
    win(tmp_path)
    version, before = len(schema.STEPS), contents(tmp_path)
    monkeypatch.setattr(
        schema, "STEPS", [*schema.STEPS, add_moods, "UPDATE games SET mood = -mood"]
    )
    with closing(Store(tmp_path, read_only=True)) as reader:
        assert reader.database.query("SELECT mood FROM games") == [(-510,)]
    assert contents(tmp_path) == before
    with opened(tmp_path) as lobby:
        assert sql(tmp_path, "SELECT mood FROM games") == [(-510,)]
        lobby.game.new_game()
        assert (lobby.store.notice, nets(lobby)) == ("", [1000])
    assert sql(tmp_path, "PRAGMA user_version") == [(version + 2,)]
    backup = f"before-upgrade-from-format-{version}.db"
    assert sql(tmp_path, "PRAGMA user_version", name=backup) == [(version,)]
    assert sql(tmp_path, "SELECT net FROM rounds", name=backup) == [(1000,)]


def trips_on_a_round(connection):
    connection.execute("UPDATE rounds SET net = 0")
    for (cards,) in connection.execute("SELECT cards FROM rounds"):
        int(cards)


@pytest.mark.parametrize(
    "step", [trips_on_a_round, "UPDATE rounds SET net = 0; CREATE UNIQUE INDEX x ON rounds (bet)"]
)
def test_a_migration_that_fails_half_way_neither_moves_nor_changes_the_file(
    tmp_path, monkeypatch, step
):
    win(tmp_path, 2)
    before = (tmp_path / "blackjack.db").read_bytes()
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, step])
    with opened(tmp_path, "house", WIN) as lobby:
        play(lobby.game)
        assert "could not be upgraded" in lobby.store.notice
    assert (tmp_path / "blackjack.db").read_bytes() == before and not set_aside(tmp_path)


def test_a_version_1_game_goes_on_at_a_full_table(version_1):
    with opened(version_1) as lobby:
        lobby.game.play(Move.STAND)
        lobby.game.deal(
            in_order(
                [
                    Spot(Seat(0, Owner.OWL), 5_00, chips=50_00),
                    Spot(Seat(), 5_00),
                    Spot(Seat(3), 10_00),
                ]
            )
        )
        view = lobby.game.view
    with opened(version_1) as lobby:
        assert lobby.game.view == view and len(view.spots) == 3 and not lobby.store.notice
        assert nets(lobby)[:9] == [1500, 2000, -750, 5000, 0, 1200, -500, 0, -1000]


def test_version_10_keeps_a_double_that_awaits_its_rescue_and_a_hand_on_a_token(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-10.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(10,)]
    with opened(tmp_path) as lobby:
        assert (lobby.game.name, lobby.store.notice, nets(lobby)) == ("free-bet", "", [-1000, 3000])
        assert [(hand.stake, hand.free) for hand in lobby.game.view.hands] == [
            (1000,) * 2,
            (0, 1000),
        ]
        spanish = lobby.game_at("spanish")
        spanish.play(Move.SURRENDER)
        assert spanish.view.bankroll == 520_00


def test_version_11_keeps_own_indices_and_a_round_that_was_sat_out(tmp_path):
    shutil.copyfile(VERSION_1.with_name("version-11.db"), tmp_path / "blackjack.db")
    assert sql(tmp_path, "PRAGMA user_version") == [(11,)]
    with opened(tmp_path) as lobby:
        system = HI_LO.reckoned(Reckoning(DecksLeft.WHOLE, Rounding.NEAREST))
        method = Method(system, Plays.ILLUSTRIOUS, (("hard12v3stand", 0), ("insurance", None)))
        assert (method_of(lobby), lobby.store.notice, nets(lobby)) == (method, "", [20_00])
        assert lobby.game.note == (method, 0, 0) and len(lobby.game.view.seen) == 12
        counted = CountSums.of(review_of(lobby).total)
        assert (counted.on_plan, counted.above_plan, counted.right_index_plays) == (1, 1, 1)


@pytest.fixture
def own_spanish(tmp_path):
    """A file of format 6, with three rounds at a two-deck table that the player named Spanish."""
    shutil.copyfile(VERSION_1.parent / "own-spanish" / "blackjack.db", tmp_path / "blackjack.db")
    return tmp_path


def test_an_own_table_keeps_a_name_that_a_room_took_later(own_spanish):
    with opened(own_spanish, "spanish") as lobby:
        assert (lobby.title, lobby.game.view.bankroll) == ("Spanish (yours)", 510_00)
        assert lobby.game.view.rules == table_rules("strip", "decks=2", "blackjack=6:5")
        assert nets(lobby) == [-10_00, 10_00, 10_00]
        tables = lobby.store.own_tables
        assert name_refusal(tables, lobby.game.name, "Spanish") is None
        assert name_refusal(tables, lobby.game.name, "Free Bet")
        lobby.sit_at("spanish")
        assert (lobby.title, lobby.game.view.rules) == ("Spanish table", table_rules("spanish"))


def test_commands_take_that_name_for_the_players_table(own_spanish, capsys):
    def run(*words):
        assert main([*words, "--data-dir", str(own_spanish)]) == 0
        return capsys.readouterr().out

    assert "decks=2" in run("chart", "--table", "spanish").splitlines()[0]
    assert len(run("history", "--table", "spanish", "--csv").splitlines()) == 1 + 3
    assert run("chart", "--table", "exposure").startswith("Table: exposure\n")
