"""A deck or a whole shoe, turned over in ones or in pairs against the clock, to be counted."""

from functools import partial
from random import SystemRandom
from typing import Any

from game.features.counting.answers import SavedAnswers
from game.features.counting.count_drills import (
    LATEST,
    countdown_cards,
    countdown_decks,
    countdown_kind,
)
from game.features.counting.count_text import tags_in_words
from game.features.counting.screens.count_question import CountQuestion
from game.features.counting.settings import COUNTDOWN_PACES, CountSettings, count_settings
from game.model import Card
from game.model.cards import DECK
from game.text.speech import cards_in_words
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.card_art import card_image
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import Control, Element, Group, Look, Picture, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import Subject, choices, column, note, row, space

_PACES = {pace: f"{pace / 1000:g} s" if pace else "My own" for pace in COUNTDOWN_PACES}
_AT_ONCE = {1: "Ones", 2: "Pairs"}
_LENGTHS = {False: "A deck", True: "A whole shoe"}
_CARD_WIDTH = 170


class Countdown(Dialog):
    title = "Countdown"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._system = count_settings(self.lobby).system
        self._cards: tuple[Card, ...] = ()  # none until it is started
        self._place = 0
        self._seconds = self._shown_for = 0.0

    @property
    def _at_once(self) -> int:
        return count_settings(self.lobby).countdown_at_once

    @property
    def _decks(self) -> int:
        return countdown_decks(count_settings(self.lobby), self.lobby.game.view.rules)

    def describe(self) -> Element:
        shown = self._cards[self._place : self._place + self._at_once]
        if shown:
            picture = Picture("card", cards_in_words(shown), partial(self._draw, shown), live=True)
            words = f"{self._place + len(shown)} of {len(self._cards)} cards  ·  {self._clock}"
            progress = Text("progress", words, theme.LABEL)
            turn = Control("turn", "Next", self._turn, "Enter", Look.PRIMARY, rapid=True)
            is_paced = count_settings(self.lobby).countdown_pace
            stop = Control("stop", "Stop", self._stop, "Esc")
            footer = row(stop, space() if is_paced else turn, gap=16)
        else:
            backs = partial(self._draw, (None,) * self._at_once)
            picture = Picture("card", "A deck face down", backs)
            words = (
                f"Count {self._decks * len(DECK)} cards from 0. "
                "They come from many decks, so the total cannot be guessed."
            )
            progress = Text("progress", words, spoken=f"{words} Enter starts.", live=True)
            start = Control("start", "Start", self._start, "Enter", Look.PRIMARY, is_costly=True)
            footer = row(self.close_button(), start, gap=16)
        tags = tags_in_words(self._system)
        body = column(
            picture._replace(height=250),
            space(6),
            progress._replace(align=CENTRE, height=32),
            note("tags", tags, align=CENTRE, height=32),
            space(),
            None if shown else self._options(),
        )
        return self.panel((840, 704), body, footer)

    def _draw(self, cards: tuple[Card | None, ...], canvas: Canvas, box: Box) -> None:
        for place, card in enumerate(cards):
            x = box.x + (place - (len(cards) - 1) / 2) * (_CARD_WIDTH + 16)
            canvas.place(card_image(canvas, card, _CARD_WIDTH, self.shell.deck), (x, box.y))

    def _options(self) -> Group:
        def line(subject: Subject, labels: dict[Any, str], chosen: int) -> Group:
            def choose(value: int) -> None:
                self.lobby.change_settings(CountSettings, **{subject.id: value})

            options = choices(subject, labels, chosen, choose)
            return row(Text(subject.id, subject.words, theme.LABEL, width=110), options, height=46)

        settings = count_settings(self.lobby)
        at_once = line(Subject("countdown_at_once", "Cards"), _AT_ONCE, settings.countdown_at_once)
        pace = line(Subject("countdown_pace", "Pace"), _PACES, settings.countdown_pace)
        length = line(Subject("countdown_shoe", "Length"), _LENGTHS, settings.countdown_shoe)
        return column(length, at_once, pace, gap=8)

    @property
    def _clock(self) -> str:
        return f"{self._seconds:.1f} seconds"

    def _start(self) -> None:
        self._cards, self._place = countdown_cards(self._decks, SystemRandom()), 0
        self._seconds = self._shown_for = 0.0

    def _stop(self) -> None:
        self._cards = ()

    def clicked_outside(self) -> None:
        if not self._cards:
            super().clicked_outside()

    def advance(self, seconds: float) -> bool:
        if not self._cards:
            return False
        clock, pace = self._clock, count_settings(self.lobby).countdown_pace / 1000
        self._seconds += seconds
        self._shown_for += seconds
        is_due = 0 < pace <= self._shown_for
        if is_due:
            self._turn()
        return is_due or clock != self._clock

    def _turn(self) -> None:
        self._place += self._at_once
        self._shown_for = 0.0  # a slow frame never skips a card
        if self._place < len(self._cards):
            self.shell.play(Sound.SLIDE)
            return
        count = self._system.tally(card.value for card in self._cards)
        title = f"What did those {len(self._cards)} cards count?"
        self.shell.open(CountQuestion(self.shell, count, partial(self._keep, count), title))
        self._stop()

    def _keep(self, count: float, answer: float | None) -> str:
        if answer is None:
            return ""
        answers = SavedAnswers(self.lobby.store.database)
        kind = countdown_kind(count_settings(self.lobby), self.lobby.game.view.rules)
        best = answers.accuracy(kind, latest=LATEST).best_seconds
        answers.write(kind, answer - count, self._seconds)
        if answer == count and (best is None or self._seconds < best):
            return f"It took {self._clock}, which is your best lately."
        record = "" if best is None else f" Your best lately, with the right count, is {best:.1f}."
        return f"It took {self._clock}.{record}"
