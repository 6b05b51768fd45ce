"""The end of a game: a summary, and a way to start again."""

from functools import partial

from game.features.history.figures import figures, what_you_did
from game.features.history.screens.history import History
from game.features.history.screens.review_parts import costliest, right_moves_ring
from game.features.history.screens.reviewed_sheet import ReviewedSheet
from game.model.money import dollars, short_dollars
from game.model.rules import Charlie
from game.window.screens.base import GAP
from game.window.screens.core_links import LOBBY
from game.window.screens.illustrations import poster_of
from game.window.shell import Shell
from game.window.table.room_art import draw_crest
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FILL, Control, Element, Group, Look, Text
from game.window.ui.groups import (
    column,
    eyebrow,
    figure_row,
    heading,
    note,
    paragraph,
    row,
    space,
    stack,
)
from game.window.ui.surfaces import paper, rule

_MISTAKES = 3


class GameOver(ReviewedSheet):
    title = "Game over"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.lobby.game.id)

    def describe(self) -> Element:
        view, listed = self.lobby.game.view, figures(self.lobby.game.tally)
        if view.rules.charlie is Charlie.NO:
            listed = [figure for figure in listed if figure.id != "charlies"]
        reason = (
            f"You have {dollars(view.bankroll)} left, "
            f"and the minimum bet is {short_dollars(view.rules.min_bet)}."
        )
        summary = paper(
            self._how_it_was_played()._replace(height=248),
            rule(),
            column(
                figure_row(listed[:4]), figure_row(listed[4:]), gap=8, justify=CENTRE, height=FILL
            ),
        )
        again = Control("new-game", "New game", self.shell.session.new_game, "Enter", Look.PRIMARY)
        footer = row(
            self.close_button("See the table")._replace(width=240),
            space(),
            Control(LOBBY.id, LOBBY.name, self.shell.opener(LOBBY.make), LOBBY.key, width=180),
            Control("review", "Full review", self.shell.opener(History, "review"), "R", width=210),
            again._replace(order=-1, width=280),
            gap=16,
            height=60,
        )
        words = column(
            eyebrow("table", self.lobby.title, align=CENTRE, height=26),
            heading("title", self.title, theme.TITLE._replace(size=56), align=CENTRE, height=70),
            Text("reason", reason, align=CENTRE, live=True, height=32),
            justify=CENTRE,
        )
        crest = stack(art=partial(draw_crest, self.room), width=150)
        parts = column(
            row(poster_of(self.room, 150, 150), words, crest, padding=(130, 0, 130, 0), height=150),
            space(20),
            row(summary, costliest(self, self.mistakes[:_MISTAKES], 400), gap=GAP, height=FILL),
            space(22),
            footer,
            padding=(24, 22, 24, 24),
        )
        return self.on_wallpaper(parts)

    def _how_it_was_played(self) -> Group:
        review = self.review
        if review is None:
            return stack(note("waiting", self.reviewer.waiting, align=CENTRE))
        did = paragraph("did", what_you_did(review.total), theme.HEADING, live=True)
        words = column(did, self.what_it_gained(), gap=14, justify=CENTRE)
        ring = right_moves_ring(review)._replace(justify=CENTRE)
        return row(words, rule(upright=True), ring, gap=24, padding=(0, 0, 0, 16))
