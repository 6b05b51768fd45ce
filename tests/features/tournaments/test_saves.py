"""A tournament outlasts quitting and damage, and History tells only what it should."""

import csv
import shutil
from random import Random

import pytest

from game.__main__ import main
from game.features.awards.earning import Earning
from game.features.history.past import RoundSummary
from game.features.tournaments.key_bet import key_bet
from game.features.tournaments.records import TournamentRecords
from game.features.tournaments.tournament import Bet
from game.model import Move
from game.model.rule_keys import TABLES
from game.model.spots import Owner
from tests.features.tournaments import playing
from tests.features.tournaments.sitting import (
    enter,
    finish,
    first_busts,
    first_goes_broke,
    level,
    play_rounds,
    play_to,
    sitting,
    standing,
    step,
)
from tests.scenario.texts import results
from tests.store.saves import locked, nets, peek, review_of, sql, win
from tests.window.audit import audit

FRIENDS = ("Ann", "Bo")
# Rounds for two seats, against the dealer's 17: both have 19, or both have 12 and stand.
BOTH_WIN, BOTH_LOSE = "10S 10D 10H 9S 9D 7H ", "10S 10D 10H 2S 2D 7H "
ELEVENS_DOUBLED = "6S 6D 10H 5S 5D 7H 10C 10S "


def state_of(session):
    play = session.mode
    return session.game.id, play.entry, play.now, play.before, [*play.betting.bets], session.view


def record(session):
    return TournamentRecords(session.lobby.store).record()


def places(session):
    return {each.seat.name: each.rank for each in session.mode.now.standings}


def betting(**amounts):
    """Bets in dollars by name. A negative one is secret."""

    def bet(turn):
        amount = amounts[turn.me.seat.name]
        return Bet(abs(amount) * 100, is_secret=amount < 0)

    return bet


def at_random(source):
    def bet(turn):
        amount = turn.within_limits(source.choice((10_00, 35_00, 120_50, 500_00)))
        return Bet(amount, turn.me.has_secret and source.random() < 0.3)

    return bet, lambda view: source.choice(view.moves)


def reopen_at_every_step(folder, before, bet=level, move=standing, cards=""):
    """Play to the end with one bet or move at each sitting. Returns every state on the way."""
    states = []
    for seed in range(100, 900):
        with sitting(folder, cards, seed) as session:
            assert (state_of(session), session.lobby.store.notice) == (before, "")
            states.append(session.mode.now)
            if session.mode.is_over:
                return states
            while state_of(session) == before:  # a rival may be thinking
                step(session, bet, move)
            before = state_of(session)
    raise AssertionError("the tournament never ended")


def entered(folder, *arguments, **options):
    with sitting(folder) as session:
        enter(session, *arguments, **options)
        return state_of(session)


# Quitting


@pytest.mark.parametrize(
    ("people", "rivals", "length", "table"),
    [
        (FRIENDS, (Owner.LION,), "quick", "strip"),
        *(
            pytest.param(people, playing.FOUR[-count:], "full", table, marks=pytest.mark.slow)
            for people, count in ((("",), 4), (("Ann", "Bo", "Cy"), 2))
            for table in ("house", "downtown", "european", "harbour")
        ),
    ],
)
def test_reopening_at_every_bet_and_move_gives_the_same_tournament(
    tmp_path, people, rivals, length, table
):
    before = entered(tmp_path, people, rivals, length, table)
    reopen_at_every_step(tmp_path, before, *at_random(Random(3)))


def test_the_others_play_on_from_any_point_once_the_first_person_is_out(tmp_path):
    before = entered(tmp_path, FRIENDS, (Owner.TORTOISE,))
    *_, last = reopen_at_every_step(tmp_path, before, first_goes_broke, first_busts)
    assert (last.rounds, last.standings[-1].seat.name) == (10, "Ann")
    assert sql(tmp_path, "SELECT count(*) FROM rounds WHERE bet = 0 AND net IS NULL") >= [(5,)]
    assert sql(tmp_path, "SELECT place FROM tournaments") == [(3,)]


def test_a_play_off_goes_on_from_any_point(tmp_path):
    with sitting(tmp_path) as session:
        enter(session, FRIENDS)
    with sitting(tmp_path, BOTH_WIN * 11) as session:
        play_rounds(session, 11)
        before = state_of(session)
    states = reopen_at_every_step(tmp_path, before, betting(Ann=20, Bo=-30), cards=BOTH_WIN)
    assert [len(now.play_off) for now in states] == [2] * 5 + [0]  # two bets, the deal, two stands
    assert [(each.seat.name, each.chips) for each in states[-1].standings] == [
        ("Bo", 1140_00),
        ("Ann", 1130_00),
    ]


def test_a_round_that_was_settled_but_never_shown_stands(tmp_path):
    entered(tmp_path, FRIENDS)
    with sitting(tmp_path, BOTH_WIN * 9 + BOTH_LOSE) as session:
        play_rounds(session, 9)
        play_to(session, lambda play: play.game.view.is_open, betting(Ann=500, Bo=10))
        session.play(Move.STAND)
        session.play(Move.STAND)
    with sitting(tmp_path) as session:
        assert (places(session), record(session)) == ({"Bo": 1, "Ann": 2}, (0, 1))


def test_the_bets_of_a_round_that_was_never_shown_are_not_made_again(tmp_path):
    entered(tmp_path, FRIENDS)
    with sitting(tmp_path, BOTH_WIN) as session:
        play_to(session, lambda play: play.game.view.is_open)
        session.play(Move.STAND)
        session.play(Move.STAND)
    with sitting(tmp_path) as session:
        assert (session.mode.now.rounds, session.mode.betting.bets) == (1, [])


def test_a_tournament_that_is_given_up_counts_as_lost(tmp_path):
    with sitting(tmp_path) as session:
        enter(session, FRIENDS)
        play_rounds(session, 1)
        assert record(session) == (0, 0)
        session.new_game()
        assert (record(session), places(session)) == ((0, 1), {"Ann": 1, "Bo": 1})


@pytest.mark.parametrize("rounds", [0, 1])
def test_one_that_was_left_within_a_round_can_be_given_up_from_another_table(sit, tmp_path, rounds):
    entered(tmp_path, FRIENDS)
    with sitting(tmp_path, BOTH_WIN * 2) as session:
        play_rounds(session, rounds)
        play_to(session, lambda play: play.game.view.is_open)
    player = sit(table="house", folder=tmp_path, speed="instant")
    player.press("F10", "N", "Y")
    session = player.shell.session
    assert (session.view.is_open, session.view.bankroll) == (False, 1000_00)
    assert (session.mode.betting.bets, record(session)) == ([], (0, 1))


def test_the_tournament_entered_last_is_the_one_under_way(tmp_path):
    """The first two are left before their first deal."""
    with sitting(tmp_path) as session:
        enter(session, rivals=(Owner.BULL,))
        enter(session, rivals=(Owner.HARE,), table="house")
        enter(session, FRIENDS)
        play_rounds(session, 1)
        assert record(session) == (0, 0)
        session.new_game()
        assert set(places(session)) == {"Ann", "Bo"}


def test_skipping_to_the_result_waits_for_lion_and_deals_each_round_once(sit):
    player = sit(speed="normal")
    playing.enter(player, (Owner.LION, Owner.TORTOISE))
    playing.go_broke(player)
    player.tap("Enter")
    for _ in range(200):
        if player.screen == "PlayingOn":
            player.step()
            player.shell.analyst.answer()
    now = player.shell.session.mode.now
    assert (player.screen, now.rounds) == ("TournamentResult", 10)
    assert peek(player.lobby, "SELECT count(*) FROM rounds") == [(now.deals,)]


def test_a_tournament_touches_no_bankroll(tmp_path):
    win(tmp_path, table="strip")
    with sitting(tmp_path) as session:
        enter(session, FRIENDS, (Owner.BULL,))
        finish(session, first_goes_broke, first_busts)
    with sitting(tmp_path) as session:
        lobby = session.lobby
        bankrolls = {table: lobby.game_at(table).view.bankroll for table in TABLES}
        assert bankrolls == {name: TABLES[name].bankroll for name in TABLES} | {"strip": 510_00}
        assert (lobby.store.history.tally(None).rounds, review_of(lobby).total.net) == (1, 10_00)


# Damage

LAST = "id = (SELECT max(id) FROM rounds)"
DAMAGE = [
    "DELETE FROM tournaments",
    "UPDATE tournaments SET entry = x'ff', bets = 7, place = 'first'",
    "UPDATE tournaments SET entry = '[]', bets = '[]'",
    """UPDATE tournaments SET entry = '{"seats": [[2, "player", 5], [9, "x", ""]], "hints": 1}'""",
    "UPDATE tournaments SET entry = replace(entry, 'player', 'friend')",
    "UPDATE tournaments SET entry = replace(entry, 'Bo', 'Cy')",
    "UPDATE tournaments SET bets = replace(bets, '1000', '99999999')",
    "UPDATE tournaments SET bets = replace(bets, '1000', '1000.5')",
    "UPDATE tournaments SET bets = replace(bets, ']]', '], [1000, 0], [1000, 0], [1000, 0]]')",
    "DELETE FROM rounds",
    "DELETE FROM rounds WHERE id = 1",
    f"DELETE FROM rounds WHERE {LAST}",
    f"UPDATE rounds SET cards = 'x' WHERE {LAST}",
    f"UPDATE rounds SET computer_moves = NULL WHERE {LAST}",
    "UPDATE rounds SET spots = NULL",
    "UPDATE rounds SET spots = replace(spots, 'name:', 'name:z')",
    "UPDATE rounds SET spots = replace(spots, 'friend', 'bull') WHERE id > 1",
    "DELETE FROM shoes",
    "DELETE FROM games",
    "UPDATE games SET bankroll = 5",
    "UPDATE games SET bankroll = 'x', wins = -1, shoe = 99",
    "UPDATE games SET mode = NULL",
    "DELETE FROM rule_sets",
    "UPDATE rule_sets SET rules = replace(rules, 'min-bet=10', 'min-bet=25')",
]
MOMENTS = {
    "betting": lambda play: play.now.deals == 1 and len(play.betting.bets) == 2,
    "hand": lambda play: play.now.deals == 1 and play.game.view.is_open,
    "out": lambda play: play.now.deals > 4 and play.game.view.is_open,
    "over": lambda play: play.is_over,
}


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    """A folder for each moment of one tournament, in which Ann soon goes broke."""
    folders = {}
    live = tmp_path_factory.mktemp("live")
    entered(live, FRIENDS, (Owner.TORTOISE,))
    for seed, (name, is_there) in enumerate(MOMENTS.items()):
        with sitting(live, seed=seed) as session:
            play_to(session, is_there, first_goes_broke, first_busts)
        folders[name] = shutil.copytree(live, tmp_path_factory.mktemp(name) / "saves")
    return folders


@pytest.fixture
def copy_of(saves, tmp_path):
    return lambda moment: shutil.copytree(saves[moment], tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_tournament_can_be_played_to_its_end(copy_of, moment, damage):
    folder = copy_of(moment)
    sql(folder, damage)
    with sitting(folder, seed=50) as session:
        finish(session)
        assert session.mode.now.standings[0].rank == 1
        session.new_game()
        assert {each.chips for each in session.mode.now.standings} == {1000_00}


@pytest.mark.slow
@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_the_window_shows_a_damaged_tournament_to_its_result(sit, copy_of, moment, damage):
    folder = copy_of(moment)
    sql(folder, damage)
    player = sit(table=None, folder=folder, speed="instant", seed=50)
    player.think()
    playing.to_the_result(player)
    assert player.screen == "TournamentResult"
    if playing.offers(player, "try-again"):
        player.click("try-again")
        player.think()
        player.press("1", "0", "Enter")
        player.think()
        player.press("Esc")
    player.click("review")
    player.think()


def test_a_lost_entry_is_read_from_the_rounds(copy_of):
    folder = copy_of("out")
    with sitting(folder) as session:
        before = session.mode.now, session.view
    sql(folder, "DELETE FROM tournaments")
    with sitting(folder) as session:
        assert (session.mode.now, session.view) == before


def test_a_round_whose_shoe_is_lost_is_dealt_again_to_the_same_bets(copy_of):
    folder = copy_of("hand")
    with sitting(folder) as session:
        bets = [spot.bet for spot in session.view.spots]
    sql(folder, "DELETE FROM shoes")
    with sitting(folder, seed=50) as session:
        assert not session.view.is_open
        step(session)
        assert [spot.bet for spot in session.view.spots] == bets


def test_a_play_off_does_not_wait_for_a_player_whose_last_round_is_lost(tmp_path):
    """Ann and Bo tie for last after round 8, and then Ann loses all that she has."""
    entered(tmp_path, ("Ann", "Bo", "Cy"), length="full")
    suits = "SDHCSDHC"
    twelves = "".join(f"10{s} J{s} Q{s} K{s} 2S 2D 2H 7{s} " for s in suits[:6])
    twelves += "".join(f"10{s} J{s} Q{s} K{s} 3S 3D 3H 7{s} " for s in suits[6:])
    with sitting(tmp_path, twelves + BOTH_LOSE) as session:
        play_rounds(session, 8, betting(Ann=100, Bo=100, Cy=10))
        play_rounds(session, 1, betting(Ann=200, Bo=10))
    sql(tmp_path, f"DELETE FROM rounds WHERE {LAST}")
    with sitting(tmp_path, seed=50) as session:
        finish(session)
        assert places(session)["Ann"] == 3


@pytest.mark.parametrize("lost", ["id = 3", "id IN (3, 4)"])
def test_no_bet_is_retold_from_a_round_that_lost_ones_have_put_out_of_step(tmp_path, lost):
    """One lost round leaves the button behind. Two leave Bo $400 for a bet of $500."""
    entered(tmp_path, FRIENDS)
    with sitting(tmp_path, BOTH_LOSE * 2 + BOTH_WIN * 3) as session:
        play_rounds(session, 1, betting(Ann=20, Bo=100))
        play_rounds(session, 1, betting(Ann=10, Bo=500))
        play_rounds(session, 2, betting(Ann=10, Bo=200))
        play_rounds(session, 1, betting(Ann=300, Bo=500))
    sql(tmp_path, f"DELETE FROM rounds WHERE {lost}")
    with sitting(tmp_path) as session:
        saved = TournamentRecords(session.lobby.store).read(session.game.id, session.mode.venue)
        assert key_bet(saved.played, session.analyst).story.startswith("In round 1 Ann bet $20 ")


# A file that is out of reach


def test_what_is_played_under_a_lock_is_saved_once_that_goes(tmp_path):
    with sitting(tmp_path) as session:
        enter(session, FRIENDS)
        with locked(tmp_path):
            play_rounds(session, 1)
            step(session, betting(Ann=-40, Bo=-40))
            assert session.lobby.store.is_unsaved
        session.lobby.store.tick(1)
        before = state_of(session)
    with sitting(tmp_path) as session:
        assert state_of(session) == before and session.mode.betting.bets == [Bet(40_00, True)]


def test_quitting_under_a_lock_warns_of_a_friends_move(copy_of):
    folder = copy_of("out")
    with sitting(folder) as session, locked(folder):
        step(session)
        assert "Your last round could not be saved" in session.lobby.store.what_closing_would_lose()


def test_a_second_window_neither_sees_nor_changes_the_tournament(sit, tmp_path):
    with sitting(tmp_path) as first:
        enter(first, FRIENDS)
        play_rounds(first, 1)
        step(first, betting(Ann=-40, Bo=-40))
        before, rows = state_of(first), sql(tmp_path, "SELECT * FROM tournaments")
        second = sit(table=None, folder=tmp_path, speed="instant")
        second.press("F10", "Enter")
        assert second.table.name == "house"
        assert second.reads("refusal").startswith("Tournaments must wait while")
        assert sql(tmp_path, "SELECT * FROM tournaments") == rows
    second.step(2)
    second.shell.close_all()
    second.settle()
    assert state_of(second.shell.session) == before


# History

AWKWARD = [("secret", "for-less"), ("a / b", "name:00"), ('=1+1,"x"', "#7 // AS"), ("李明", "Zoë")]


def three_rounds(folder, people=FRIENDS):
    """The first person wins $100 in secret, loses $500, and wins $500 doubled for another $100."""
    entered(folder, people)
    first, second = people
    with sitting(folder, BOTH_WIN + BOTH_LOSE + ELEVENS_DOUBLED) as session:
        play_rounds(session, 1, betting(**{first: -100, second: 10}))
        play_rounds(session, 1, betting(**{first: 500, second: -20}))
        play_rounds(session, 1, betting(**{first: 500, second: 10}), lambda view: Move.DOUBLE)


@pytest.fixture
def history(tmp_path, capsys):
    def run(*options, folder=tmp_path):
        capsys.readouterr()
        assert main(["history", "--data-dir", str(folder), *options]) == 0
        out, err = capsys.readouterr()
        assert not err
        return out

    return run


@pytest.mark.parametrize("people", AWKWARD)
def test_exports_hold_the_first_persons_rounds_whatever_the_names(tmp_path, history, people):
    three_rounds(tmp_path, people)
    rows = list(csv.DictReader(history("--csv").splitlines()))
    assert [[row[n] for n in ("bet", "net", "bankroll", "moves", "others")] for row in rows] == [
        ["100", "100", "1100", "stand", "1"],
        ["500", "-500", "600", "stand", "1"],
        ["500", "600", "1200", "double", "1"],
    ]
    assert {len(row["cards"].split()) for row in rows[:2]} == {4}
    scenarios = history("--scenarios")
    assert results(scenarios) == ["#1-Player-100", "#2-Dealer"] and "double for less" in scenarios
    with sitting(tmp_path) as session:
        chips = [(each.seat.name, each.chips) for each in session.mode.now.standings]
        assert chips == list(zip(people, (1200_00, 1010_00), strict=True))


def test_rounds_without_the_player_are_in_no_list_sum_or_export(copy_of, history):
    folder = copy_of("over")
    ((own, watched),) = sql(folder, "SELECT total(bet > 0), total(bet = 0) FROM rounds")
    assert watched and own + watched == 10
    assert history("--csv").count("\n") == 1 + own
    assert len(results(history("--scenarios"))) == own
    assert "Rounds 0" in " ".join(history().split())
    with sitting(folder) as session:
        counts = catch_up(session)
        total = review_of(session.lobby, session.game.id).total
        assert (total.rounds, total.net, total.ungraded) == (own, -1000_00, 0)
        assert session.lobby.store.history.tally(session.game.id).rounds == own
        assert not session.lobby.store.notice
    assert counts["last-counted"] == 10 and not any("left-open" in name for name in counts)
    assert sql(folder, "SELECT count(decisions), count(edge) FROM rounds") == [(own, own)]


def catch_up(session):
    """Grade every round, and return the awards' counts."""
    for _ in range(30):
        session.grader.step()
        session.analyst.answer()
        session.service(Earning).step()
    return session.service(Earning).counts


@pytest.mark.parametrize("lucky", FRIENDS)
def test_only_the_first_persons_play_counts_for_awards_and_statistics(tmp_path, lucky):
    """One has a blackjack and then rightly stands on 12. The other wrongly stands on 5, twice."""
    _, entry, *_ = entered(tmp_path, FRIENDS)
    cards = "AS 2D 6H KS 3D 10H 10C  2C 10S 6D 3C 2S 10D 10H"  # the button moves between them
    if entry.seats[0].name != lucky:
        cards = "2D AS 6H 3D KS 10H 10C  10S 2C 6D 2S 3C 10D 10H"
    with sitting(tmp_path, cards) as session:
        play_rounds(session, 2)
        counts, total = catch_up(session), review_of(session.lobby, session.game.id).total
        figures = counts.get("blackjack", 0), counts.get("patience", 0), session.game.tally.naturals
        assert figures == ((1, 1, 1) if lucky == "Ann" else (0, 0, 0))
        moves = total.right_moves, total.decisions, total.net
        assert moves == ((1, 1, 25_00) if lucky == "Ann" else (0, 2, 20_00))


def everything_in_history(player):
    """Go through each scope and tab, and each round's replay. Returns all that was read."""
    read = []

    def look():
        player.think()
        read.extend([*player.words, *(getattr(each, "spoken", "") for each in player.app.shown)])

    for scope in ("This game", "All time"):
        player.press("F3")
        player.click(f"Scope: {scope}")
        for tab in ("Statistics", "Review", "Rounds"):
            player.click(f"Tab: {tab}")
            look()
        player.press("Enter")
        for _ in range(3):
            look()
            player.press("Left")
        player.press("Esc")
        player.click("Scope: Past games…")
        look()
        player.shell.close_all()
        player.settle()
    return read


@pytest.mark.parametrize(("hider", "is_dealt"), [(0, False), (0, True), (1, True)])
def test_history_is_the_same_whatever_a_secret_bet_is(sit, tmp_path, history, hider, is_dealt):
    entered(tmp_path / "start", FRIENDS)
    with sitting(tmp_path / "start", BOTH_WIN) as session:
        play_rounds(session, 1)
        name = session.mode.now.playing[hider].seat.name
    seen = []
    for secret in (37, 463):
        folder = shutil.copytree(tmp_path / "start", tmp_path / str(secret))
        with sitting(folder, BOTH_WIN) as session:
            bet = betting(**{"Ann": 10, "Bo": 10, name: -secret})
            play_to(session, lambda play: any(each.is_secret for each in play.betting.bets), bet)
            play_to(session, lambda play: play.game.view.is_open == is_dealt, bet)
        player = sit(table=None, folder=folder, speed="instant")
        reports = [history(*each, folder=folder) for each in ([], ["--csv"], ["--scenarios"])]
        seen.append((everything_in_history(player), reports))
    assert seen[0] == seen[1]


def test_trying_a_round_again_does_not_show_the_cards_to_come(tmp_path):
    entered(tmp_path, FRIENDS)
    with sitting(tmp_path, BOTH_LOSE) as session:
        play_rounds(session, 1)
        (past,) = session.lobby.store.history.oldest_first()
        replay, drawn = RoundSummary.of(past).replay(session.lobby), set()
        for _ in range(12):
            retry = replay.retry(0)
            retry.play(Move.HIT)
            (own,) = (spot for spot in retry.view.spots if spot.seat.is_players)
            drawn.add(own.hands[0].cards[2])
        assert len(drawn) > 1


def test_the_history_screen_lists_replays_and_retries_a_tournaments_rounds(sit, tmp_path):
    three_rounds(tmp_path, ("WWWWWWWWWWWW", "a / b"))
    player = sit(table=None, folder=tmp_path, speed="instant")
    player.press("F3")
    rows = [(player.reads(f"round.{n}.bet"), player.reads(f"round.{n}.net")) for n in (1, 2, 3)]
    assert rows == [
        ("Bet $100", "+$100.00"),
        ("Bet $500", "−$500.00"),
        ("Bet $500, $600 in all", "+$600.00"),
    ]
    audit(player)
    player.press("Enter")
    for chips, real in (("$1,200.00", "+$600"), ("$600.00", "−$500"), ("$1,100.00", "+$100")):
        player.think()
        assert player.bankroll == chips
        audit(player)
        player.press("T", "S")
        player.think()
        assert player.sees("Try another move") and player.sees(real)
        player.press("Esc", "Left")
    assert nets(player.lobby) == [100_00, -500_00, 600_00]


def test_the_review_has_the_stacks_of_a_tournament_alone(sit, copy_of):
    player = sit(table=None, folder=copy_of("over"), speed="instant")
    player.press("F3")
    player.click("Tab: Review")
    player.think()
    assert player.reads("stacks.place") == "Ann finished 3rd of 3."
    audit(player)
    player.click("Scope: All time")
    player.think()
    assert not player.sees("The stacks")


def test_a_deciding_round_is_not_said_to_have_had_no_decision(sit, tmp_path):
    entered(tmp_path, FRIENDS)
    with sitting(tmp_path, BOTH_WIN * 10) as session:
        play_rounds(session, 10)
    player = sit(table=None, folder=tmp_path, speed="instant")
    player.press("F3", "Enter")
    assert not playing.offers(player, "try-again")
    player.press("Left")
    assert player.control("try-again").refusal is None


def test_a_bet_tried_again_asks_nothing_of_the_friend_who_bets_next(sit, tmp_path):
    with sitting(tmp_path) as session:
        while enter(session, FRIENDS).now.playing[1].seat.name != "Ann":
            pass  # until she will have the button in round 10
    with sitting(tmp_path, BOTH_WIN * 10) as session:
        finish(session, betting(Ann=30, Bo=25))
    player = sit(table=None, folder=tmp_path, speed="instant")
    player.click("summary")
    player.think()
    player.click("try-again")
    player.press("2", "0", "Enter", "5")
    assert playing.offers(player, "move.stand") and not player.sees("Choose a bet")
