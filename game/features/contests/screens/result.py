"""What the end of a match and the end of a day's deal both show."""

from collections.abc import Callable
from functools import partial

from game.analysis.analyst import NoAnswer
from game.features.coach.mistakes import Mistake
from game.features.contests.contest import Contest
from game.features.contests.records import Result
from game.features.contests.results import Results
from game.features.history.past import RoundSummary
from game.features.history.review import Review
from game.features.history.screens.history import History
from game.features.history.screens.review_parts import hand_against_up_card
from game.features.history.screens.reviewed_sheet import ReviewedSheet
from game.features.replays.screens.replay import ReplayScreen
from game.features.replays.screens.try_again import TryAgain
from game.model.money import dollars
from game.play.rooms import Room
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
        self.results = shell.session.service(Results)

    @property
    def room(self) -> Room:
        return self.contest.room

    @property
    def review(self) -> Review | None:
        """The game's review, once all its values are known."""
        return self.review_once_graded(with_every_edge=True)

    def once_judged(self, page: Callable[[Result], Element]) -> Element:
        """The page, or until the result has come a word about that."""
        result = self.results.of_game(self.game)
        if result:
            return self.on_wallpaper(page(result))
        has_failed = self.results.scorecard(self.contest, self.game).has_failed
        words = (NoAnswer.FAILED if has_failed else NoAnswer.PENDING).value
        return self.sheet(note("waiting", words, align=CENTRE, live=True))

    def costliest_mistake(self, other_faults: str = "") -> Group:
        """`other_faults` says what counted as wrong although no hand was misplayed."""
        if not self.mistakes or self.review is None:
            title, words = "No mistakes", "No move cost you anything."
            if self.review is None:
                title, words = "Mistakes", self.reviewer.waiting
            elif other_faults:
                title, words = "No hand misplayed", other_faults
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
            self.shell.open(TryAgain(self.shell, replay))
        else:  # its shoe is lost
            self.shell.open(ReplayScreen(self.shell, lambda place: None if place else replay))

    def review_button(self) -> Control:
        review = self.shell.opener(History, "review", self.game, self.contest.name)
        return Control("review", "Full review", review, "V", width=200)
