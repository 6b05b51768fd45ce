"""Cards flashed at a steady pace, to be counted."""

from random import SystemRandom

from game.model import Card
from game.play.settings import COUNTDOWN_PACES
from game.text.speech import card_in_words
from game.training.counting import COUNTDOWN_CARDS, TAGS, countdown_cards, running_count
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.card_art import card_image
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import Control, Element, Look, Picture, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import Subject, choices, column, note, row, space

_PACES = {pace: f"{pace / 1000:g} s a card" for pace in COUNTDOWN_PACES}
_CARD_WIDTH = 190


class Countdown(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._cards: tuple[Card, ...] = ()  # none until it is started
        self._place = 0
        self._shown_for = 0.0

    def describe(self) -> Element:
        card = self._cards[self._place] if self._cards else None

        def draw(canvas: Canvas, box: Box) -> None:
            image = card_image(canvas, card, _CARD_WIDTH, self.shell.deck)
            canvas.place(image, box.centre)

        if card:
            picture = Picture("card", card_in_words(card), draw, live=True)
            progress = Text("progress", f"Card {self._place + 1} of {len(self._cards)}")
            paces = None
            footer = row(Control("stop", "Stop", self._stop, "Esc"), space(), gap=16)
        else:
            picture = Picture("card", "A card face down", draw)
            words = f"Keep the count of {COUNTDOWN_CARDS} cards, starting from 0."
            progress = Text("progress", words, spoken=f"{words} Enter starts.", live=True)
            pace = self.shell.settings.countdown_pace
            paces = choices(Subject("pace", "Pace"), _PACES, pace, self._choose, height=48)
            start = Control("start", "Start", self._start, "Enter", Look.PRIMARY)
            footer = row(self.close_button(), start, gap=16)
        body = column(
            picture._replace(height=280),
            space(6),
            progress._replace(align=CENTRE, height=32),
            note("tags", TAGS, align=CENTRE, height=32),
            space(),
            paces,
            space(8),
        )
        return self.panel((760, 620), body, footer)

    def _choose(self, pace: int) -> None:
        self.lobby.change_settings(countdown_pace=pace)

    def _start(self) -> None:
        self._cards, self._place, self._shown_for = countdown_cards(SystemRandom()), 0, 0.0

    def _stop(self) -> None:
        self._cards = ()

    def advance(self, seconds: float) -> bool:
        self._shown_for += seconds
        if not self._cards or self._shown_for < self.shell.settings.countdown_pace / 1000:
            return False
        self._place, self._shown_for = self._place + 1, 0.0  # a slow frame never skips a card
        if self._place == len(self._cards):
            title = f"What did those {len(self._cards)} cards count?"
            self.shell.open("count-question", running_count(self._cards), lambda: None, title)
            self._stop()
        else:
            self.shell.play(Sound.SLIDE)
        return True
