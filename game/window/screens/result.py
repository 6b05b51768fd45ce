"""What the end of a match and the end of a day's deal both show."""

from collections.abc import Callable
from functools import partial

from game.model.money import dollars
from game.play.contests.contest import Contest
from game.play.past import RoundSummary
from game.play.rooms import ROOMS, Room
from game.store.progress import Result
from game.training.analyst import NoAnswer
from game.training.mistakes import Mistake
from game.training.review import Review
from game.window.screens.review_parts import hand_against_up_card
from game.window.screens.reviewed_sheet import ReviewedSheet
from game.window.shell import Shell
from game.window.table.room_art import draw_crest
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, RIGHT
from game.window.ui.elements import Control, Element, Group, Text
from game.window.ui.groups import column, heading, note, paragraph, row, space, stack


class ResultSheet(ReviewedSheet):
    """The result of one game of a contest. It may still be being worked out."""

    def __init__(self, shell: Shell, contest: Contest, game: int) -> None:
        super().__init__(shell, game)
        self.contest, self.game = contest, game
        self.career = shell.session.career

    @property
    def room(self) -> Room:
        return ROOMS[self.contest.room]

    @property
    def review(self) -> Review | None:
        return self.review_once_graded(with_every_edge=True)

    def once_judged(self, page: Callable[[Result], Element]) -> Element:
        if result := self.career.result_of(self.game):
            return self.on_wallpaper(page(result))
        words = (NoAnswer.FAILED if self.career.has_failed else NoAnswer.PENDING).value
        return self.sheet(note("waiting", words, align=CENTRE, live=True))

    def costliest_mistake(self, other_faults: str = "") -> Group:
        """`other_faults` names what counted as wrong although no hand was misplayed."""
        if not self.mistakes or self.review is None:
            title, words = "No mistakes", "No move cost you anything."
            if self.review is None:
                title, words = "Mistakes", self.reviewer.waiting
            elif other_faults:
                title, words = "No hand misplayed", f"Only {other_faults} lowered your accuracy."
            return self.cloth(
                heading("mistakes", title, align=CENTRE, height=44),
                stack(art=partial(draw_crest, self.room), height=170),
                paragraph("mistakes.none", words, align=CENTRE),
                justify=CENTRE,
                width=404,
            )
        mistake = self.mistakes[0]
        amount = f"Cost {dollars(mistake.cost)}"
        cost = column(
            Text("mistake.cost", amount, theme.LABEL, theme.WIN, RIGHT, height=24),
            Text("mistake.average", "on average", theme.KEY, theme.TEXT_SOFT, RIGHT, height=18),
            width=126,
        )
        return self.cloth(
            row(heading("mistakes", "Costliest mistake"), cost, height=42),
            hand_against_up_card(mistake, self.shell.deck, 112),
            Text("mistake.what", mistake.what, theme.LABEL, theme.GOLD, CENTRE, height=28),
            Text("mistake.instead", mistake.instead, theme.NOTE, align=CENTRE, height=26),
            space(10),
            Control(
                "try-again",
                "Try again",
                partial(self._try_again, mistake),
                "T",
                finish=theme.CHOSEN,
                width=230,
                height=48,
            ),
            padding=(28, 18, 28, 22),
            width=404,
        )

    def _try_again(self, mistake: Mistake) -> None:
        replay = RoundSummary.of(mistake.past).replay(self.lobby, mistake.number)
        if replay.retry:
            self.shell.open("try-again", replay)
        else:  # its shoe is lost
            self.shell.open("replay", lambda place: None if place else replay)

    def review_button(self) -> Control:
        review = self.opens("history", "review", self.game, self.contest.name)
        return Control("review", "Full review", review, "V", width=200)
