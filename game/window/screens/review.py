"""Luck against skill: the result's three parts, the share of best moves, and the worst moves."""

from functools import partial

from game.model.money import dollars
from game.play.past import RoundSummary
from game.play.slides import Slide
from game.training.mistakes import costliest_mistakes
from game.window.screens.history_page import ReviewedPage
from game.window.screens.replay import Replay
from game.window.ui import theme
from game.window.ui.canvas import LEFT, RIGHT, Canvas
from game.window.ui.controls import Control, Look
from game.window.ui.geometry import Box
from game.window.ui.graph import Graph, Line, draw_graph
from game.window.ui.widgets import draw_bullets

_MISTAKES = 5
_ROW = 68


class ReviewPage(ReviewedPage):
    def refresh(self) -> None:
        self._mistakes = self.lobby.database.run(
            lambda db: costliest_mistakes(db, self.game, _MISTAKES)
        )
        body = self.body
        self._left, self._right = Box(
            body.left, body.top + 210, body.width, body.height - 210
        ).columns(2, 40)

    def _row(self, index: int) -> Box:
        return Box(
            self._right.left, self._right.top + 40 + index * _ROW, self._right.width, _ROW - 6
        )

    def controls(self) -> list[Control]:
        return [
            Control(
                "",
                self._row(index),
                partial(self._open, index),
                str(index + 1),
                Look.ROW,
                group=f"Mistake {index + 1}",
                tip="Replay this round",
            )
            for index in range(len(self._mistakes))
        ]

    def _open(self, index: int) -> None:
        shell = self.shell
        slides = [
            RoundSummary.of(each.past).slide(self.lobby, each.number) for each in self._mistakes
        ]

        def slide_at(place: int) -> Slide | None:
            return slides[place] if 0 <= place < len(slides) else None

        if slide_at(index):
            shell.open(Replay(shell, slide_at, ("Back", "Esc", shell.close), index))

    def draw_rounds(self, canvas: Canvas) -> None:
        review, body = self.reviewer.review, self.body
        if review.has_edges:
            canvas.text(
                review.headline,
                (body.left, body.top + 24),
                theme.FIGURE,
                align=LEFT,
                fit=body.width,
            )
            draw_bullets(canvas, review.notes, body.moved(0, 60))
        else:
            canvas.text(
                self.shell.working, (body.left, body.top + 24), colour=theme.TEXT_SOFT, align=LEFT
            )
        shares = review.best_move_shares()
        if len(shares) > 1:
            line = Line("Best moves", shares, theme.GOLD)
            graph = Graph(
                "Share of best moves", "Rounds played", (line,), "{}%".format, span=(50, 100)
            )
            draw_graph(canvas, graph, self._left)
        else:
            canvas.text(
                "Share of best moves",
                (self._left.left, self._left.top + 12),
                theme.LABEL,
                align=LEFT,
            )
            canvas.paragraph(
                "A few more rounds will draw it.", self._left.moved(0, 40), colour=theme.TEXT_SOFT
            )
        self._draw_mistakes(canvas)

    def _draw_mistakes(self, canvas: Canvas) -> None:
        column = self._right
        canvas.text(
            "Costliest mistakes: click one, or press 1 to 5",
            (column.left, column.top + 12),
            theme.LABEL,
            align=LEFT,
        )
        if not self._mistakes:
            canvas.paragraph("None so far.", column.moved(0, 40), colour=theme.TEXT_SOFT)
        for index, mistake in enumerate(self._mistakes):
            box = self._row(index)
            canvas.panel(box, theme.ROW)
            canvas.text(mistake.what, (box.left + 16, box.y - 12), theme.LABEL, align=LEFT)
            canvas.text(
                mistake.instead, (box.left + 16, box.y + 13), theme.NOTE, theme.TEXT_SOFT, LEFT
            )
            canvas.text(
                dollars(mistake.cost), (box.right - 16, box.y), theme.TOTAL, theme.LOSS, RIGHT, 150
            )
