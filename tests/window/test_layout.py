import pygame
import pytest

from game.play.rooms import ROOMS
from game.store.own_tables import OwnTable
from game.window.display import Display, first_size
from game.window.table.move_bar import MOVE_FINISHES
from game.window.table.room_lettering import inks
from game.window.ui import theme
from game.window.ui.focus import next_focus
from game.window.ui.geometry import STAGE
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
    assert player.sees("Game over")
    player.press("Enter")
    assert player.sees("Best streak")
    audit(player)


@pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)
def test_the_lettering_can_be_read_where_the_ribbon_is_brightest(room):
    ribbon = theme.mix(theme.rgb(room.felt[0]), theme.BLACK, 0.22)
    assert all(contrast(ink, ribbon) >= 4.5 for ink in inks(room))


@pytest.mark.parametrize("look", ROOMS)
def test_every_screen_can_be_read_in_every_room(sit, look):
    player = sit("10S KH 3D 9C", "custom", speed="instant")
    player.lobby.store.own_tables.save(OwnTable("custom", "custom", look))
    player.press("2", "0", "Enter", "S")
    for keys in ("Z", "F2", "F3", "Tab Tab Enter", "Tab Enter", "F5", "F1 Tab Tab Enter", "F2 S"):
        player.press(*keys.split())
        if keys == "Z":
            player.think()
        audit(player)


FINISHES = [
    *MOVE_FINISHES.values(),
    *(theme.PRIMARY, theme.CHOSEN, theme.SMALL),
    *(theme.PAPER_FINISHES[finish] for finish in (theme.PLAIN, theme.CHOSEN, theme.SELECTED_ROW)),
]


@pytest.mark.parametrize("finish", FINISHES)
def test_buttons_can_be_read_in_every_state(finish):
    states = {finish, finish.hovered, finish.pressed}
    assert len(states) == 3
    assert all(contrast(each.text, fill) >= 4.5 for each in states for fill in each[:2])


@pytest.mark.parametrize("size", [(800, 1200), (3440, 1000)], ids=str)
def test_the_table_is_centred_in_a_window_of_any_shape(sit, size):
    canvas = sit(size=size).app.canvas
    assert canvas.to_pixel(STAGE.centre) == pytest.approx((size[0] / 2, size[1] / 2))


def test_arrows_never_move_the_focus_any_other_way_than_they_point(sit):
    player = sit()
    player.press("F2", "Down", "Down", "Right", "Right", "Right", "Enter", "N")
    controls = player.controls
    for here in (control for control in controls if control.enabled):
        moved = {
            key: next_focus(controls, here, key).box for key in ("Left", "Right", "Up", "Down")
        }
        assert moved["Left"] == here.box or moved["Left"].right <= here.box.left + 1
        assert moved["Right"] == here.box or moved["Right"].left >= here.box.right - 1
        assert moved["Up"] == here.box or moved["Up"].bottom <= here.box.top + 1
        assert moved["Down"] == here.box or moved["Down"].top >= here.box.bottom - 1
    start = player.control("Blackjack pays: 2:1")
    assert next_focus(controls, start, "Right").name == "Split aces again: No"
    assert next_focus(controls, start, "Up").name == "Dealer on soft 17: Hits"


@pytest.mark.parametrize("desktop", [(1024, 600), (1366, 768), (3840, 2160), (1080, 1920)])
def test_the_first_size_fits_the_desktop(desktop):
    width, height = first_size(desktop)
    assert 800 <= width <= desktop[0]
    assert 500 <= height <= desktop[1] - 80


def test_a_remembered_size_gives_way_to_the_monitor_that_the_window_opens_on(sit, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768), (3840, 2160)])
    assert sit(size=(900, 600)).app.canvas.size == (900, 600)
    display = Display((3000, 2000))
    assert display.window.size == first_size((1366, 768))
    display.close()


def test_so_it_does_when_the_desktop_chooses_the_monitor(sit, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(3840, 2160), (1366, 768)])
    player = sit(size=(1900, 1200))
    player.app.step([pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=1)], 0)
    assert player.app.display.window.size == first_size((1366, 768))


@pytest.mark.painted
@pytest.mark.parametrize("size", [(60, 40), (1, 1), (2000, 3), (3, 900), (330, 210)], ids=str)
def test_a_window_forced_below_its_minimum_plays_on(sit, size):
    player = sit("10S 10H 9S 7H", "strip")
    player.app.display.window.minimum_size = (1, 1)
    player.resize(size)
    player.press("5", "Enter", "S", "F1", "F2", "F4", "F5", "F3", "Tab", "Tab", "Enter", "Esc")
    assert player.app.canvas.size == size
    player.resize((800, 500))
    assert player.bankroll == "$505.00"


@pytest.mark.painted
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


@pytest.mark.painted
def test_on_a_hidpi_screen_clicks_arrive_in_points(sit, monkeypatch):
    player = sit(size=(1280, 800))
    monkeypatch.setattr(Display, "surface", pygame.Surface((2560, 1600)))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=(603, 760), button=1))
    player.settle()
    assert "$25" in player.words
