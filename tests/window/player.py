"""A puppet that also reads what the window draws."""

from typing import NamedTuple

from game.model import parse_cards
from game.play.lobby import Lobby
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from puppet import FRAME, Puppet


class Text(NamedTuple):
    words: str
    box: tuple
    colour: tuple
    background: tuple


DRAWN = []


def read_along(monkeypatch):
    draw_text, fill = Canvas.text, Canvas.fill

    def record(canvas, words, at, style=theme.BODY, colour=theme.TEXT, *args, **options):
        pixel = [round(part) for part in canvas.to_pixel(at)]
        inside = canvas.surface.get_rect().collidepoint(pixel)
        background = canvas.surface.get_at(pixel)[:3] if inside else theme.ROOM
        box = draw_text(canvas, words, at, style, colour, *args, **options)
        if words:
            DRAWN.append(Text(words, box, colour, background))
        return box

    def forget_what_is_veiled(canvas, box, colour):
        if box == canvas.bounds:
            DRAWN.clear()
        fill(canvas, box, colour)

    monkeypatch.setattr(Canvas, "text", record)
    monkeypatch.setattr(Canvas, "fill", forget_what_is_veiled)


class Player(Puppet):
    def __init__(
        self, cards="", table="house", *changes, size=(800, 500), seed=1, folder=None, **settings
    ):
        self.texts = []  # of the last frame drawn
        super().__init__(
            Lobby(table, changes, seed=seed, cards=parse_cards(cards), folder=folder), size
        )
        self.shell.change(
            **{k: type(getattr(self.shell.settings, k))(v) for k, v in settings.items()}
        )
        self.step()

    @property
    def scene(self):
        return self.shell.screens[0].director.scene

    @property
    def words(self):
        return [text.words for text in self.texts]

    @property
    def bankroll(self):
        return self.words[self.words.index("BANKROLL") + 1]

    def sees(self, fragment):
        return fragment in " ".join(self.words)

    def step(self, seconds=FRAME):
        DRAWN.clear()
        drawn = super().step(seconds)
        if drawn:
            self.texts = list(DRAWN)
        return drawn
