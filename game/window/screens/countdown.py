"""Cards flashed at a steady pace, to be counted."""

from random import SystemRandom

from game.model import Card
from game.play.settings import COUNTDOWN_PACES
from game.training.counting import COUNTDOWN_CARDS, TAGS, countdown_cards, running_count
from game.window.screens.count_question import CountQuestion
from game.window.sound import Sound
from game.window.table.card_art import card_image
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.choices import choices
from game.window.ui.controls import Control, Look
from game.window.ui.dialog import Dialog
from game.window.ui.geometry import Box
from game.window.ui.screen import Shell

_PACES = {f"{pace / 1000:g} s a card": pace for pace in COUNTDOWN_PACES}
_CARD_WIDTH = 190


class Countdown(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Count down", 760, 620)
        self._cards: tuple[Card, ...] = ()  # none until it is started
        self._place = 0
        self._shown_for = 0.0

    def controls(self) -> list[Control]:
        left, right = self.footer.columns(2, 16)
        if self._cards:
            return [Control("Stop", left, self._stop, "Esc")]
        row = Box(self.body.left, self.body.bottom - 56, self.body.width, 48)
        return [
            *choices("Pace", row, _PACES, self.shell.settings.countdown_pace, self._choose),
            Control("Start", right, self._start, "Enter", Look.PRIMARY),
            Control("Close", left, self.shell.close, "Esc"),
        ]

    def _choose(self, pace: int) -> None:
        self.shell.change(countdown_pace=pace)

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
            self.shell.open(CountQuestion(self.shell, running_count(self._cards), title=title))
            self._stop()
        else:
            self.shell.play(Sound.SLIDE)
        return True

    def draw_body(self, canvas: Canvas) -> None:
        x, top = self.body.x, self.body.top
        card = self._cards[self._place] if self._cards else None
        image = card_image(canvas, card, _CARD_WIDTH, self.shell.settings.four_colour)
        canvas.place(image, (x, top + 140))
        if card:
            canvas.text(f"Card {self._place + 1} of {len(self._cards)}", (x, top + 302))
        else:
            canvas.text(
                f"Keep the count of {COUNTDOWN_CARDS} cards, starting from 0.", (x, top + 302)
            )
        canvas.text(TAGS, (x, top + 334), theme.NOTE, theme.TEXT_SOFT)
