"""The end of a game: a summary, and a way to start again."""

from functools import partial

from game.model.money import dollars, short_dollars
from game.model.rules import Charlie
from game.play.figures import figures
from game.training.mistakes import Mistake, in_their_situations
from game.training.review import Review
from game.training.reviewer import Reviewer
from game.window.screens.base import GAP, Sheet
from game.window.screens.illustrations import poster_of
from game.window.screens.review_parts import costliest, three_parts
from game.window.shell import Shell
from game.window.table.room_art import draw_crest
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.dialog import EnterGuard
from game.window.ui.elements import FILL, Control, Element, Look, Text
from game.window.ui.groups import column, eyebrow, figure_row, heading, note, row, space, stack
from game.window.ui.inputs import Intent
from game.window.ui.surfaces import paper, rule

_MISTAKES = 3


class GameOver(Sheet):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        lobby, grader = self.lobby, shell.session.grader
        self._reviewer = Reviewer(lobby.store, shell.analyst, grader, lobby.game.id)
        self._guard = EnterGuard()
        self._mistakes = self._read_mistakes()

    def _read_mistakes(self) -> list[Mistake]:
        review = self._reviewer.review
        worst = review.total.costliest[:_MISTAKES] if review else []
        return in_their_situations(self.lobby.store.history, worst)

    def advance(self, seconds: float) -> bool:
        self._guard.advance(seconds)
        if changed := self._reviewer.advance(seconds):
            self._mistakes = self._read_mistakes()
        return changed

    def intercept(self, event: Intent) -> bool:
        return self._guard.holds_back(event)

    @property
    def _finished_review(self) -> Review | None:
        review, is_grading = self._reviewer.review, self.shell.session.grader.has_work
        is_ready = review and review.has_edges and not (review.total.ungraded and is_grading)
        return review if is_ready else None

    def describe(self) -> Element:
        view, listed = self.lobby.game.view, figures(self.lobby.game.tally)
        if view.rules.charlie is Charlie.NO:
            listed = [figure for figure in listed if figure.id != "charlies"]
        reason = (
            f"You have {dollars(view.bankroll)} left, "
            f"and the minimum bet is {short_dollars(view.rules.min_bet)}."
        )
        why: Element = note("waiting", self._reviewer.waiting, align=CENTRE)
        if review := self._finished_review:
            why = column(three_parts(review), Text("luck", review.luck_sentence, height=40))
        summary = paper(
            why._replace(height=248),
            rule(),
            column(
                figure_row(listed[:4]), figure_row(listed[4:]), gap=8, justify=CENTRE, height=FILL
            ),
        )
        again = Control("new-game", "New game", self.shell.session.new_game, "Enter", Look.PRIMARY)
        footer = row(
            self.close_button("See the table")._replace(width=240),
            space(),
            Control(
                "lobby", "Lobby", self.opens("lobby"), self.shell.routes["lobby"].key, width=180
            ),
            Control("review", "Full review", self.opens("history", "review"), "R", width=210),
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
            row(summary, costliest(self, self._mistakes, 400), gap=GAP, height=FILL),
            space(22),
            footer,
            padding=(24, 22, 24, 24),
        )
        return self.on_wallpaper(parts)
