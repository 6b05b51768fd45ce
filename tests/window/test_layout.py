import pygame
import pytest

from game.window.display import Display, first_size
from game.window.ui import theme
from tests.window.audit import audit, contrast

SIZES = [(800, 500), (1024, 768), (1920, 1080), (3440, 1440), (800, 1200)]
LONG_HANDS = "2S 2H 3S 3H 2D 4C 2C 3C 4D"


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_screen_fits_and_can_be_read(sit, size):
    player = sit(LONG_HANDS, size=size, speed="instant")
    for key in ("F1", "F1", "Esc", "S", "Esc", "N", "Esc", "Esc", "A", "Enter", "H", "H", "S"):
        audit(player)
        player.press(key)
    audit(player)
    player.step(3)
    assert player.sees("Best streak")
    audit(player)


def test_the_lettering_can_be_read_on_the_brightest_felt():
    brightest = [part + grain for part, grain in zip(theme.FELT_LIGHT, (3, 7, 5), strict=True)]
    assert contrast(theme.FELT_GOLD, brightest) >= 4.5
    assert contrast(theme.FELT_TEXT, brightest) >= 4.5


@pytest.mark.parametrize("finishes", [theme.PLAIN, theme.PRIMARY, theme.CHOSEN, theme.QUIET])
def test_buttons_can_be_read_in_every_state(finishes):
    assert len(set(finishes)) == 3
    assert all(contrast(finish.text, finish.fill) >= 4.5 for finish in finishes)


@pytest.mark.parametrize("desktop", [(1024, 600), (1366, 768), (3840, 2160), (1080, 1920)])
def test_the_first_size_fits_the_desktop(desktop):
    width, height = first_size(desktop)
    assert 800 <= width <= desktop[0]
    assert 500 <= height <= desktop[1] - 80


def test_a_resize_in_the_middle_of_a_deal(sit):
    player = sit(LONG_HANDS)
    player.tap("5", "Enter")
    player.step(0.2)
    player.resize((3840, 2160))
    player.settle()
    assert player.app.canvas.size == (3840, 2160)
    audit(player)
    player.click("Hit")
    assert "7" in player.words


def test_on_a_hidpi_screen_clicks_arrive_in_points(sit, monkeypatch):
    player = sit(size=(1280, 800))
    monkeypatch.setattr(Display, "surface", pygame.Surface((2560, 1600)))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=(640, 749), button=1))
    player.settle()
    assert "$25" in player.words
