"""The scrolling list of past rounds."""

from functools import partial

import pygame

from game.model import Card
from game.model.money import short_dollars, signed_dollars
from game.play.past import RoundSummary, as_scenario, summaries
from game.play.slides import Slide
from game.window.screens.history_page import HistoryPage
from game.window.screens.replay import Replay
from game.window.table.card_art import draw_small_cards
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box, Point
from game.window.ui.inputs import Key, Pressed
from game.window.ui.scroller import Scroller

_ROWS = 8
_ROW = 67
_HEADINGS = {"When": 14, "You": 196, "Dealer": 560, "Bet": 760, "Result": 880}


class RoundList(HistoryPage):
    def load(self) -> None:
        body = self.body
        self._area = Box(body.left, body.top + 28, body.width - 30, _ROWS * _ROW)
        track = Box(body.right - 22, self._area.top, 22, self._area.height - 4)
        self._scroller = Scroller(self.count, _ROWS, track)
        self._page: tuple[int, list[RoundSummary]] = -1, []
        self._copied = ""

    def _fetch(self, skip: int, most: int) -> list[RoundSummary]:
        return self.lobby.database.run(lambda db: summaries(db, self.game, skip, most))

    def _rows(self) -> list[tuple[int, Box, RoundSummary]]:
        first, area = self._scroller.first, self._area
        if self._page[0] != first:
            self._page = first, self._fetch(first, _ROWS)
        return [
            (first + row, Box(area.left, area.top + row * _ROW, area.width, _ROW - 4), summary)
            for row, summary in enumerate(self._page[1])
        ]

    def controls(self) -> list[Control]:
        rows = [
            Control(
                "",
                box,
                partial(self._pick, index),
                look=Look.ROW,
                rapid=True,
                group=f"Row {index + 1}",
            )
            for index, box, _ in self._rows()
        ]
        *_, copy, replay = self.footer.columns(4, 16)
        refusal = None if rows else "There is no round yet"
        return [
            *rows,
            Control("Copy as a scenario", copy, self._copy, "C", refusal=refusal),
            Control("Replay", replay, self._replay, "Enter", Look.PRIMARY, refusal),
        ]

    def intercept(self, happening: Key | Pressed) -> bool:
        self._copied = ""
        return self._scroller.handle(happening)

    def dragged(self, to: Point) -> None:
        self._scroller.drag(to)

    def _pick(self, index: int) -> None:
        if index == self._scroller.selected:
            self._replay()
        self._scroller.select(index)

    def _slide(self, oldest_first: int) -> Slide | None:
        if not 0 <= oldest_first < self.count:
            return None
        found = self._fetch(self.count - 1 - oldest_first, 1)
        return found[0].slide(self.lobby) if found else None

    def _replay(self) -> None:
        shell, index = self.shell, self.count - 1 - self._scroller.selected
        if self._slide(index):
            shell.open(Replay(shell, self._slide, ("Back", "Esc", shell.close), index))

    def _copy(self) -> None:
        for summary in self._fetch(self._scroller.selected, 1):
            try:
                pygame.scrap.put_text(as_scenario(summary.past))
                self._copied = "Copied to the clipboard"
            except pygame.error:
                self._copied = "This desktop has no clipboard"

    def draw_rounds(self, canvas: Canvas) -> None:
        body, scroller = self.body, self._scroller
        for heading, left in _HEADINGS.items():
            at = (body.left + left, body.top + 10)
            canvas.text(heading, at, theme.CAPTION, theme.TEXT_SOFT, LEFT)
        for index, box, summary in self._rows():
            selected = index == scroller.selected
            canvas.panel(
                box, theme.ROW_CHOSEN if selected else theme.ROW, theme.TEXT if selected else None
            )
            self._draw_row(canvas, box, summary, self.count - index)
        scroller.draw(canvas)
        place = f"Round {self.count - scroller.selected:,} of {self.count:,}"
        at = (self.footer.left + 224, self.footer.y)
        canvas.text(self._copied or place, at, theme.LABEL, theme.TEXT_SOFT, LEFT)

    def _draw_row(self, canvas: Canvas, box: Box, summary: RoundSummary, number: int) -> None:
        when, player, dealer, bet, result = (box.left + left for left in _HEADINGS.values())
        past, y = summary.past, box.y
        canvas.text(summary.when, (when, y - 12), theme.CAPTION, align=LEFT, fit=172)
        where = f"{number:,}  ·  {past.table.capitalize()}"
        canvas.text(where, (when, y + 13), theme.NOTE, theme.TEXT_SOFT, LEFT, fit=172)
        four_colour = self.shell.settings.four_colour
        hands: tuple[tuple[Card, ...], ...]
        for hands, left, right in (
            (summary.hands, player, dealer),
            ((summary.dealer,), dealer, bet),
        ):
            draw_small_cards(canvas, hands, Box(left, y - 26, right - left - 20, 52), four_colour)
        raised = summary.staked != past.record.bet
        at = (bet, y - 12 * raised)
        canvas.text(short_dollars(past.record.bet), at, theme.LABEL, align=LEFT, fit=110)
        if raised:
            total = f"{short_dollars(summary.staked)} in all"
            canvas.text(total, (bet, y + 14), theme.NOTE, theme.TEXT_SOFT, LEFT, fit=110)
        room = box.right - result - 10
        canvas.text(
            signed_dollars(past.net),
            (result, y - 12),
            theme.TOTAL,
            theme.of_result(past.net),
            LEFT,
            room,
        )
        reason = canvas.shortened(summary.reason, theme.NOTE, room)
        canvas.text(reason, (result, y + 14), theme.NOTE, theme.TEXT_SOFT, LEFT)
