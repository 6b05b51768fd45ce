"""A frame reuses the last one's pixels and its record of the buttons. Neither may go stale."""

from threading import Event

import pygame
import pytest

from game.window.table import room_art
from game.window.ui.canvas import Canvas
from game.window.ui.painter import Painter
from game.window.ui.strokes import Stroke, repaint
from tests.window.audit import redrawn

pytestmark = pytest.mark.painted

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
KEYS = ("Tab", "5", "M", "Enter", "P", "S", "S", "F3", "Esc", "Esc", "S", "M", "Tab")


def pixels(canvas):
    return pygame.image.tobytes(canvas.surface, "RGB")


def matches(player, canvas):
    app = player.app
    while app.has_news:  # a slow picture has come
        player.step(0)
    return pixels(app.canvas) == pixels(
        redrawn(player, canvas, app.interaction.pointing(app.page()))
    )


def test_every_frame_of_play_is_the_same_as_one_painted_whole(sit):
    player = sit("AS 9H KD KC 8S 9H 8D KC 3H", "strip", speed="fast")
    canvas, frames = Canvas(player.app.canvas.surface.copy()), 0
    for key in ("5", "Enter", *KEYS):
        player.tap(key)
        assert matches(player, canvas), key
        for _ in player.frames(1 / 30):
            frames += 1
            assert matches(player, canvas), key
    assert frames > 50


def test_buttons_drawn_from_their_record_look_as_if_drawn_afresh(sit):
    player = sit("8S 9H 8D KC 3H", "strip", speed="instant", coach="before")
    for key in KEYS:
        player.press(key)
        player.think()
        for _ in range(2):
            assert matches(player, Canvas(player.app.canvas.surface.copy())), key
            player.point(player.controls[0].id)


def test_a_window_that_has_lost_its_pixels_is_painted_whole(sit):
    player = sit()
    before = pixels(player.app.canvas)
    player.app.canvas.surface.fill(RED)
    pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
    player.step()
    assert pixels(player.app.canvas) == before


def test_strokes_that_only_change_places_in_the_pile_are_painted_again():
    surface = pygame.Surface((4, 4))
    ground, one, other = (
        Stroke(RED, (0, 0, 4, 4)),
        *(Stroke(c, (1, 1, 2, 2)) for c in (GREEN, BLUE)),
    )
    repaint(surface, [], [ground, one, other])
    repaint(surface, [ground, one, other], [ground, other, one])
    assert surface.get_at((1, 1))[:3] == GREEN


def test_the_game_is_played_while_the_room_is_drawn_and_only_its_last_size_is_drawn(
    sit, monkeypatch
):
    player, painter, may_finish, sizes = sit("10S 10H 9S 7H"), Painter(), Event(), []
    finished = room_art._finished

    def slowly(canvas, *rest):
        sizes.append(canvas.size)
        assert may_finish.wait(60)
        return finished(canvas, *rest)

    monkeypatch.setattr(room_art, "_finished", slowly)
    player.app._painter = painter
    for width in (810, 820, 830, 840):
        player.resize((width, 520))
    player.click("$5", "Deal", "Stand")
    assert player.bankroll == "$505.00"
    may_finish.set()
    while player.app.canvas.missing or player.app.has_news:
        player.step()
    painter.close()
    assert sizes == [(810, 520), (840, 520)]
    assert matches(player, Canvas(player.app.canvas.surface.copy()))
