"""A past round, played on from one of its decisions with another move."""

from game.model import Move
from game.model.money import signed_dollars
from game.play.slides import Slide
from game.training import coach
from game.training.coach import Remark
from game.training.decisions import is_a_choice, must_stand
from game.training.questions import advise
from game.window.table import painter
from game.window.table.move_bar import lone_button, move_controls
from game.window.table.table_view import TableView
from game.window.table.top_bar import Link, draw_top_bar, top_bar_controls
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control
from game.window.ui.screen import Shell


def choices_in(slide: Slide) -> list[int]:
    """The numbers of the moves that could have been made otherwise."""
    return [number for number, each in enumerate(slide.decisions) if is_a_choice(each.position)]


class TryAgain(TableView):
    def __init__(self, shell: Shell, slide: Slide) -> None:
        super().__init__(shell)
        self._slide = slide
        self._numbers = choices_in(slide)
        self._start(sum(number < slide.first_retry for number in self._numbers))

    def _start(self, place: int) -> None:
        slide = self._slide
        assert slide.retry is not None
        self._place = place
        self._retry = retry = slide.retry(self._numbers[place])
        self.set_table(slide.rules, slide.bankroll, retry.so_far, retry.view.discards)

    def _play(self, move: Move) -> None:
        self.show(self._retry.play(move))
        if must_stand(self._retry.view):
            self._play(Move.STAND)

    @property
    def _over(self) -> bool:
        return self._retry.view.active is None and not self.director.busy

    def controls(self) -> list[Control]:
        links: list[Link] = [("Back", "Esc", self.shell.close)]
        if len(self._numbers) > 1:
            following = (self._place + 1) % len(self._numbers)
            links.insert(0, ("Next decision", "T", lambda: self._start(following)))
        if self._over:
            bar = [lone_button("Try another move", lambda: self._start(self._place))]
        else:
            bar = move_controls(self._retry.view, self._play, waiting=self.unseen)
        return [*bar, *top_bar_controls(self.shell, links)]

    def remark(self) -> Remark | None:
        position, stake, played = self._retry.original
        advice = self.shell.analyst.ask(advise, position, urgent=True)
        tried = self._retry.first_move
        return (
            coach.in_the_long_run(advice, played, tried, stake)
            if advice and tried and self._over
            else None
        )

    def hint(self) -> str:
        played = coach.doing(self._retry.original.move)
        if self._over:
            then, now = (
                signed_dollars(self._retry.real_net),
                signed_dollars(self._retry.net),
            )
            return f"By {played} you ended on {then}. This time it came to {now}."
        return "" if self._retry.first_move else f"Here you chose {played}. Try any move."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        cards = "These are the cards that would really have come"
        if self._retry.in_play:
            cards = "This shoe is still in play, so cards come at random from those unseen then"
        title = f"Try it again: decision {self._place + 1} of {len(self._numbers)}"
        draw_top_bar(canvas, title, cards, 1000)
        painter.draw_corner_figure(canvas, "REAL RESULT", signed_dollars(self._retry.real_net))
