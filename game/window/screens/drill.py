"""Quick hands on the table, without money, graded at once."""

from collections.abc import Iterator

from game.model import Move
from game.model.events import BetPlaced, Event
from game.play.drilling import Drilling
from game.text.narration import narrate_open_round
from game.training.coach import Remark
from game.window.screens.table_view import TableView
from game.window.screens.top_bar import back_link, subtitle, top_bar
from game.window.shell import Shell
from game.window.sound import Sound
from game.window.table.labels import corner_figure
from game.window.table.move_bar import lone_button, move_bar, moves_in_words
from game.window.ui.elements import Element


class DrillScreen(TableView):
    def __init__(self, shell: Shell, name: str, drilling: Drilling) -> None:
        super().__init__(shell)
        self.drilling = drilling
        self._name = name
        self.set_table(drilling.rules, 0)
        self.director.scene.counts_cards = self.director.scene.has_side_circles = False
        self.show(drilling.hand.events)

    def _next(self) -> None:
        self.drilling.deal()
        self.show(self.drilling.hand.events)

    def _choose(self, move: Move) -> None:
        self.drilling.answer = move

    def on_shown(self, event: Event) -> None:
        if not isinstance(event, BetPlaced):  # it only clears the table
            super().on_shown(event)

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        if (verdict := self.drilling.grade()) is None:
            return changed
        self.director.say(verdict.words, 1 if verdict.is_right else -1)
        self.shell.play(Sound.WIN if verdict.is_right else Sound.LOSS)
        return True

    def describe(self) -> Element:
        drilling, shell = self.drilling, self.shell
        about = subtitle("No money")
        score = corner_figure("score", "RIGHT", drilling.score)
        title = f"Drill: {self._name.lower()}"
        parts = top_bar(shell, self.room, title, about, [back_link(shell)]), score
        if drilling.verdict:
            return self.table(*parts, lone_button("next", "Next hand", self._next))
        waiting = self.unseen or drilling.answer is not None
        return self.table(*parts, moves=move_bar(drilling.hand.view, self._choose, waiting=waiting))

    def in_words(self) -> Iterator[str]:
        yield from super().in_words()
        if self.drilling.answer is None:
            yield moves_in_words(self.drilling.hand.view)
        yield f"Right: {self.drilling.score}"

    def remark(self) -> Remark | None:
        return self.drilling.verdict.remark if self.drilling.verdict else None

    def hint(self) -> str:
        return self.drilling.hint()

    def spoken_hint(self) -> str:
        hand = self.drilling.hand
        if self.drilling.answer:
            return self.hint()
        return f"{narrate_open_round(hand.view, hand.events)}. {self.hint()}"
