"""Thousands of random clicks, keys and resizes."""

from random import Random

import pygame
import pytest

from game.analysis.questions import advise
from game.features.contests.results import Results
from game.model.money import dollars
from game.model.rule_keys import RULE_KEYS
from game.play.seating import Seating
from game.play.settings import Speed
from tests.features.contests.playing import enter, finish

pytestmark = [pytest.mark.slow, pytest.mark.painted]

KEYS = [
    *"0123456789.,ABXHSDPRYNCMZOGG",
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
    if roll < 0.5:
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


@pytest.mark.parametrize(("seed", "speed"), list(enumerate([*Speed] * 2)))
def test_the_screen_ends_up_agreeing_with_the_model(sit, seed, speed):
    source = Random(seed)
    player = sit("", "house", *(random_rules(source) if seed else ()), seed=seed, speed=speed)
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
            assert player.bankroll == dollars(player.table.view.bankroll)
            scene, view = player.scene, player.table.view
            held = [hand.cards for spot in view.spots for hand in spot.hands]
            assert [hand.shown.cards for hand in scene.hands] in ([], held)
    assert sum("BETS" in line for line in player.narration) >= 5


@pytest.mark.parametrize(("seed", "key"), [(0, "tour-14"), (1, "tour-05"), (2, "day-2026-06-01")])
def test_a_match_or_a_days_deal_outlasts_the_monkey_and_leaves_the_tables_alone(sit, seed, key):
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
        own = [past.net for past in rounds if past.game == result.game]
        assert (len(own), sum(own)) == (len(result.marks), result.net)
    house = sum(past.net for past in rounds if past.game == player.lobby.game_at("house").id)
    assert player.lobby.game_at("house").view.bankroll == 500_00 + house
