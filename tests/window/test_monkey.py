"""Thousands of random clicks, keys and resizes."""

from dataclasses import asdict
from random import Random

import pygame
import pytest

from game.analysis.questions import advise
from game.features.counting.settings import CountSettings
from game.features.daily.results import Results
from game.features.tour.results import StopResults
from game.features.tour.stops import STOPS
from game.features.tournaments import questions
from game.features.tournaments.play import TournamentPlay
from game.features.tournaments.records import TournamentRecords
from game.model.money import dollars
from game.model.rule_keys import RULE_KEYS
from game.model.spots import Owner
from game.play.seating import Seating
from game.play.settings import Speed
from tests.features.daily.playing import enter, finish
from tests.features.tour import playing as tour
from tests.features.tournaments import playing

pytestmark = [pytest.mark.slow, pytest.mark.painted]

OTHER_GAMES = ["spanish", "free-bet", "exposure"]
KEYS = [
    *"0123456789.,ABXHSDPRYNCMZOGGVVL",
    *("Backspace", "Delete", "Tab", "Left", "Right", "Up", "Down", "PageUp", "PageDown", "Esc"),
    *(
        "F1",
        "F2",
        "F3",
        "F4",
        "F5",
        "F5",
        "F6",
        "F7",
        "F8",
        "F9",
        "F3",
        "T",
        "E",
        "-",
        "F11",
        "Space",
    ),
    *("Enter", "H", "S", "5") * 4,
]


def random_rules(source):
    rules = {
        key: source.choice(list(rule.values)) for key, rule in RULE_KEYS.items() if rule.values
    }
    rules["game"] = "classic"  # the others have tables of their own below
    if rules["hole-card"] != "peek":
        rules.update(surrender=rules["surrender"].replace("yes", "no"), charlie="no")
    return [f"{key}={value}" for key, value in rules.items()]


def seat_at_random(player, source):
    session = player.shell.session
    if not session.seats_refusal:
        seating = Seating().with_spots(source.randint(1, 3))
        session.seats.change(seating.with_computers(source.randint(1, len(seating.empty))))
        session.seats.move_to(source.randrange(5))


def act(player, source):
    roll = source.random()
    bounds = player.app.canvas.bounds
    anywhere = source.uniform(bounds.left, bounds.right), source.uniform(bounds.top, bounds.bottom)
    if roll < 0.5 or player.screen == "PlayingOn":  # which has nothing to click, or to close it
        player.tap(source.choice(KEYS))
    elif roll < 0.75:
        player.click_at(source.choice(player.controls).box.centre)
    elif roll < 0.77:
        player.click_at(source.choice(player.controls).box.centre, pygame.BUTTON_RIGHT)
        if player.shell.top.takes_text:
            player.type(source.choice(("a", " ", "é", "Strip")))
    elif roll < 0.82:
        kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        player.post_mouse(source.choice(kinds), anywhere)
    elif roll < 0.825:
        player.resize((source.randint(800, 1100), source.randint(500, 700)))
    elif roll < 0.84:
        analyst = player.shell.analyst  # a whole shoe's edge takes too long to ask for often
        analyst.answer([q for q in analyst.asked if q.function is advise or source.random() < 0.01])
    elif roll < 0.87:
        player.shell.close_all()
        player.tap("Delete", "5", "Enter")
    else:
        player.step(source.choice((0.01, 0.1, 0.5, 2)))


@pytest.mark.parametrize(("seed", "table"), list(enumerate(["house"] * 8 + OTHER_GAMES * 2)))
def test_the_screen_ends_up_agreeing_with_the_model(sit, seed, table):
    source, speed = Random(seed), [*Speed][seed % len(Speed)]
    changes = random_rules(source) if seed and table == "house" else ()
    player = sit("", table, *changes, seed=seed, speed=speed)
    for stretch in range(6):
        if seed % 2 and stretch % 2 == 0:
            seat_at_random(player, source)
        for _ in range(120):
            act(player, source)
        player.settle()
        player.shell.close_all()
        player.tap("Z")
        player.settle()
        if len(player.shell.screens) == 1:
            scene, view = player.scene, player.table.view
            assert scene.bankroll.value == view.bankroll
            if player.lobby.venue.mode == "day":
                assert player.reads("points") == f"{player.shell.session.mode.points:,}"
            elif player.lobby.venue.mode is None or view.is_open:  # else a bet bar has its place
                assert player.bankroll == dollars(view.bankroll)
            held = [hand.cards for spot in view.spots for hand in spot.hands]
            assert [hand.shown.cards for hand in scene.hands] in ([], held)
            tokens = [hand.free for spot in view.spots for hand in spot.hands]
            assert [hand.free for hand in scene.hands] in ([], tokens)
    assert sum("BETS" in line for line in player.narration) >= 5


@pytest.mark.parametrize(("seed", "key"), [(2, "day-2026-06-01")])
def test_a_days_deal_outlasts_the_monkey_and_leaves_the_tables_alone(sit, seed, key):
    source = Random(seed)
    player = sit(seed=seed, speed="instant")
    for _ in range(12):
        player.shell.close_all()
        enter(player, key)
        for _ in range(40):
            if player.lobby.venue.mode:
                act(player, source)
                if source.random() < 0.5:
                    player.step(1)
                    player.tap(source.choice(["Enter", "S", "N"]))
        while player.table.view.is_open:
            enter(player, player.lobby.game.name)
            player.step(4)
            player.press("S", "N")
    enter(player, key)
    finish(player)
    results = player.shell.session.service(Results).all
    rounds = list(player.lobby.store.history.oldest_first())
    assert results
    for result in results:
        assert sum(past.game == result.game for past in rounds) == len(result.marks)
    house = sum(past.net for past in rounds if past.game == player.lobby.game_at("house").id)
    assert player.lobby.game_at("house").view.bankroll == 500_00 + house


TOURNAMENTS = [
    (("",), playing.FOUR, "quick", "strip"),
    (("",), (Owner.LION, Owner.CAT, Owner.PARROT), "full", "house"),
    (("Ann", "Bo"), (Owner.LION, Owner.OWL), "quick", "harbour"),
    (("Ann", "Bo", "Cy", "Di", "Ed"), (), "full", "downtown"),
    (("Ann", "Bo", "Cy"), (Owner.TORTOISE, Owner.LION), "full", "european"),
    (("",), (Owner.LION,), "quick", "penthouse"),
]


def act_in_a_tournament(player, source):
    """As `act`, but it mostly gets on with the game, and the coach's answers come late."""
    roll, analyst = source.random(), player.shell.analyst
    if roll < 0.1:
        analyst.answer([q for q in analyst.asked if q.function.__module__ == questions.__name__])
    elif roll < 0.2:
        player.tap(*source.choice(("10", "10", "35", "A", "K25", "KA", "T")), "Enter")
    elif roll < 0.55:
        player.step(source.choice((0.5, 2)))
        player.tap(source.choice(["Enter", "Enter", "S", "N", "H", "D"]))
    else:
        act(player, source)


def back_to_the_tournament(player):
    """Close every screen, and check that what is in play is what is saved."""
    while player.screen == "PlayingOn":
        player.shell.analyst.answer()
        player.step()
    session, records = player.shell.session, TournamentRecords(player.lobby.store)
    player.shell.close_all()
    player.app.has_news = True
    player.settle()
    while type(session.mode) is not TournamentPlay:  # a stop of the Tour is a subclass
        player.step(4)
        player.press("S", "N")
        player.shell.go_to(records.latest().key)
        player.app.has_news = True
        player.settle()
    play, game = session.mode, session.game
    saved = records.read(game.id, play.venue)
    assert (saved.now, list(saved.bets)) == (play.now, play.betting.bets)
    dealt = player.lobby.store.rounds.select("game = ?", game.id)
    assert len(dealt) == play.now.deals + game.view.is_open


def roam(player, source, screen, keys):
    """Whenever the monkey has left a screen, come back by these keys from the result."""
    for _ in range(60):
        if screen not in (type(each).__name__ for each in player.shell.screens):
            back_to_the_tournament(player)
            if not player.shell.session.mode.is_over:
                return
            player.step(4)
            player.click("summary")
            player.think()
            for key in keys:
                player.press(key)
                player.think()
            assert player.screen == screen
        act_in_a_tournament(player, source)


@pytest.mark.parametrize("seed", range(len(TOURNAMENTS)))
def test_a_tournament_outlasts_the_monkey_and_leaves_the_tables_alone(sit, seed):
    source = Random(seed)
    player = sit(seed=seed, speed=source.choice([*Speed]))
    people, rivals, length, table = TOURNAMENTS[seed % len(TOURNAMENTS)]
    playing.enter(player, rivals, people, length, table, hints=seed % 4 != 3)
    for _ in range(40):
        for _ in range(20):
            act_in_a_tournament(player, source)
        back_to_the_tournament(player)
        if player.shell.session.mode.is_over:
            break
    ways = {"BetAgain": ["T"], "TournamentResult": [], "SetUp": ["F10"]}
    for screen, keys in ways.items():
        player.lobby.change_settings(CountSettings, **asdict(CountSettings()))  # no more quizzes
        player.app.has_news = True
        player.think()
        playing.play_until(player, lambda play: play.is_over, ("Delete", *"10"))
        roam(player, source, screen, keys)
        back_to_the_tournament(player)
    house = player.lobby.game_at("house")
    net = sum(past.net for past in player.lobby.store.history.oldest_first(house.id))
    assert house.view.bankroll == 500_00 + net


@pytest.mark.parametrize("number", [3, 14])
def test_a_stop_outlasts_the_monkey_and_has_one_result_for_each_finish(sit, number):
    source = Random(number)
    player = sit(seed=number, speed=source.choice([*Speed]))
    tour.grant(player, STOPS[: number - 1])
    tour.enter(player, number)
    query = "SELECT game FROM tournaments JOIN games ON id = game WHERE mode = 'stop' AND place"
    for _ in range(100):
        for _ in range(40):
            act_in_a_tournament(player, source)
        player.think()
        finished = [game for (game,) in player.lobby.store.database.query(query)]
        if len(finished) > 1:
            break
        player.shell.go_to(STOPS[number - 1].key)
        player.app.has_news = True
    results = player.shell.session.service(StopResults).all
    assert finished
    assert sorted(each.game for each in results if each.game > 0) == sorted(finished)
