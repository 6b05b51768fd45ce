"""Quick hands on the table, without money, graded at once."""

from random import SystemRandom

from game.model import Move
from game.model.rules import Rules
from game.odds.position import Position
from game.training import coach
from game.training.coach import Remark
from game.training.drills import DrillHand, Hands
from game.training.questions import Advice, advise
from game.training.schedule import Mastery, Schedule
from game.window.sound import Sound
from game.window.table import painter
from game.window.table.move_bar import lone_button, move_controls
from game.window.table.table_view import TableView
from game.window.table.top_bar import draw_top_bar, top_bar_controls
from game.window.ui.canvas import Canvas
from game.window.ui.controls import Control
from game.window.ui.screen import Shell


class Drill(TableView):
    def __init__(
        self, shell: Shell, name: str, rules: Rules, hands: Hands, schedule: Schedule
    ) -> None:
        super().__init__(shell)
        self._name = name
        self._hands = hands
        self._schedule = schedule
        self._source = SystemRandom()
        self._answers: list[bool] = []
        self.set_table(rules, 0)
        self.director.scene.counts_cards = False
        self._next()

    def _next(self) -> None:
        self._situation = situation = self._schedule.pick(list(self._hands), self._source)
        values = self._source.choice(self._hands[situation])
        self._view, events = DrillHand.deal(self.rules, values, situation.up, self._source)
        self.position = Position.of(self._view)
        self._answer: Move | None = None
        self._verdict: Remark | None = None
        self.show(events)

    def _choose(self, move: Move) -> None:
        self._answer = move

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        advice = self.shell.analyst.ask(advise, self.position, urgent=True)
        if advice and self._answer and not self._verdict:
            self._grade(advice, self._answer)
            return True
        return changed

    def _grade(self, advice: Advice, move: Move) -> None:
        right = not advice.is_mistake(move)
        self._answers.append(right)
        self._schedule.record(self._situation, right=right)
        self._verdict = coach.in_a_drill(advice, move)
        self.director.say(
            "Right" if right else f"Better to {advice.analysis.best}", 1 if right else -1
        )
        self.shell.play(Sound.WIN if right else Sound.LOSS)

    def controls(self) -> list[Control]:
        if self._verdict:
            bar = [lone_button("Next hand", self._next)]
        else:
            bar = move_controls(self._view, self._choose, waiting=self.unseen or bool(self._answer))
        return [*bar, *top_bar_controls(self.shell, [("Back", "Esc", self.shell.close)])]

    def remark(self) -> Remark | None:
        return self._verdict

    def hint(self) -> str:
        if not self._verdict:
            return self.shell.working if self._answer else "What is the best move?"
        known = self._schedule.mastery(self._situation) is Mastery.KNOWN
        return "" if known else "This one will come back soon."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_top_bar(
            canvas, f"Drill: {self._name.lower()}", "No money, and a fresh shoe each hand", 900
        )
        painter.draw_corner_figure(canvas, "RIGHT", f"{sum(self._answers)} of {len(self._answers)}")
