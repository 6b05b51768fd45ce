"""What the window needs from each system's desktop: its size, its locale, and text input."""

import locale
from threading import Event, Thread
from types import SimpleNamespace

import pygame
import pytest

from game.window.remembered_size import RememberedSize
from game.window.ui import theme
from game.window.ui.fonts import Fonts
from game.window.ui.outline import Kind, outline

ORDINARY, LARGE, MONITOR = (900, 600), (1920, 1061), (1920, 1080)
# What SDL 2.32 reported under Openbox for each step: maximised or restored, and then the size.
STEPS = {
    "maximise": ([True], LARGE),
    "minimise-and-return": ([False, True, False], LARGE),
    "restore-unreported": ([], ORDINARY),
    "restore": ([False], ORDINARY),
    "full-screen": ([], MONITOR),
    "full-screen-below-a-notch": ([], (1920, 1043)),
    "full-screen-from-maximised": ([False], MONITOR),
    "resize": ([], (1000, 700)),
}


@pytest.mark.parametrize(
    ("steps", "ordinary", "is_maximised"),
    [
        ("maximise", ORDINARY, True),
        ("maximise minimise-and-return", ORDINARY, True),
        ("maximise minimise-and-return restore-unreported", ORDINARY, False),
        ("maximise restore resize", (1000, 700), False),
        ("full-screen", ORDINARY, False),
        ("full-screen-below-a-notch", ORDINARY, False),
        ("maximise full-screen-from-maximised", ORDINARY, True),
    ],
)
def test_the_size_to_open_at_next_time(steps, ordinary, is_maximised):
    sizing = RememberedSize(ORDINARY, is_maximised=False)
    for reports, size in map(STEPS.get, steps.split()):
        for report in reports:
            sizing.hear(is_maximised=report)
        for _ in range(5):
            sizing.see(size, [MONITOR], 0.1)
    assert (sizing.ordinary, sizing.is_maximised) == (ordinary, is_maximised)


def test_it_opens_in_a_locale_that_cannot_be_set_by_its_own_name(sit, monkeypatch):
    def as_on_windows(category, name=None):
        if name and not name.isascii():
            raise locale.Error("unsupported locale setting")
        return "Turkish_Türkiye.1254"

    monkeypatch.setattr(locale, "setlocale", as_on_windows)
    assert sit().sees("Place your bet")


def test_text_input_is_stopped_once_the_window_has_the_keyboard(sit, monkeypatch):
    display, stopped_with_focus = sit().app.display, []
    window = SimpleNamespace(focused=False)
    monkeypatch.setattr(
        pygame.key, "stop_text_input", lambda: stopped_with_focus.append(window.focused)
    )
    with monkeypatch.context() as patch:
        patch.setattr(display, "window", window)
        for window.focused in (False, True, True):
            display.take_text(None)
    assert stopped_with_focus[-1:] == [True] and stopped_with_focus.count(True) == 1


def test_no_two_threads_open_a_font_at_once(monkeypatch):
    inside, may_leave, opened = Event(), Event(), []

    def open_font(file, size):
        opened.append(file)
        inside.set()
        may_leave.wait()

    monkeypatch.setattr(pygame, "Font", open_font)
    first, second = (Thread(target=Fonts().get, args=(name, 9)) for name in "ab")
    first.start()
    inside.wait()
    second.start()
    second.join(0.1)
    while_the_first_was_opening = list(opened)
    may_leave.set()
    second.join()
    assert (while_the_first_was_opening, opened) == (["a"], ["a", "b"])


@pytest.mark.parametrize("style", [theme.TITLE, theme.SCRIPT])
def test_each_of_the_serifs_signs_leaves_room_for_the_next(style):
    pygame.font.init()
    font = pygame.Font(style.file, 100)
    for sign in "%½«»“”‘’Жя":
        ((left, right, _, _, advance),) = font.metrics(sign)
        assert advance >= 0.75 * (right - left) > 0, sign


@pytest.mark.parametrize("name", ["Müller", "Стол", "Ελλάδα", "Việt"])
def test_a_tables_name_is_set_in_a_face_that_has_its_letters(name):
    pygame.font.init()
    font = pygame.Font(theme.for_a_name(name, theme.HEADING).file, 30)
    missing = pygame.image.tobytes(font.render("\ue123", True, "black"), "RGBA")
    assert missing not in [
        pygame.image.tobytes(font.render(c, True, "black"), "RGBA") for c in name
    ]


@pytest.fixture
def naming(sit):
    """The dialog that asks for a name, with "My table" selected."""
    player = sit()
    player.click("Lobby", "Your own")
    player.press("Enter", "N", "N")
    return player


def test_the_cursor_keys_move_where_letters_go(naming):
    for keys, text, wanted in [
        (["Left"], "O ", "O My table"),
        (["Right", "Right", "Backspace"], "", "O M table"),
        (["Delete"], "-", "O M-table"),
        (["Home", "Backspace", "Delete", "End"], "s", "M-tables"),
    ]:
        naming.press(*keys)
        naming.type(text)
        assert naming.reads("name") == wanted


@pytest.mark.painted
@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_paste_takes_one_line_and_no_more_than_fits(naming, monkeypatch, modifier):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Köln\r\nam\tRhein\0")
    for wanted in ("Köln am Rhein", "Köln am RheinKöln am Rhe"):
        naming.tap("V", mod=modifier)
        assert naming.reads("name") == wanted
    naming.tap("A", mod=modifier)
    naming.type("x")
    assert naming.reads("name") == "x"


@pytest.mark.painted
def test_an_input_method_shows_its_letters_and_keeps_its_keys(naming):
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text="vie", start=3, length=0))
    naming.press("Enter", "Backspace", "Esc")
    assert naming.reads("name") == "vie" and naming.control("Name").typed == "My table"
    naming.type("việ")
    assert naming.reads("name") == naming.control("Name").typed == "việ"


def test_a_screen_reader_meets_a_text_field(naming):
    (field,) = (node for node in outline(naming.app.page().root) if node.kind is Kind.FIELD)
    assert (field.words, field.typed) == ("Name", "My table")


@pytest.mark.painted
@pytest.mark.parametrize(("name", "is_lacking"), [("東京", True), ("Việt Стол", False)])
def test_a_name_that_cannot_be_drawn_is_pointed_out(naming, name, is_lacking):
    naming.type(name)
    assert naming.sees("They will show as boxes") == is_lacking
