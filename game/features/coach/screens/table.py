"""The coach at a table: its buttons, its line and its key."""

from collections.abc import Iterable

from game.deferred import deferred_imports
from game.features.coach.coaching import Coaching
from game.features.coach.keys import COACH_KEY, HINT_KEY
from game.features.coach.remarks import Remark
from game.features.coach.screens import coach_line
from game.features.coach.settings import CoachMode, choose_coach_mode, coach_mode
from game.model import Move
from game.window.screens.add_on import AddOn, Aside, TableAtHand
from game.window.screens.table_view import TableView
from game.window.screens.top_bar import link
from game.window.shell import Shell
from game.window.ui.elements import Control

with deferred_imports():
    from game.features.coach.screens import coach_modes, figures


class CoachAtTheTable(AddOn):
    """The coach at the table in play."""

    def __init__(self, table: TableAtHand) -> None:
        super().__init__(table)
        coaching = self.session.companion(Coaching)
        assert coaching is not None
        self._coaching = coaching

    def links(self) -> Iterable[Control]:
        tip = "The best move. Here it will count as a mistake"
        if self.session.mode.aid.is_free:
            tip = "The best move for this hand"
        hint = link("hint", "Hint", HINT_KEY, self._coaching.ask_for_hint, "hint")
        return coach_link(self.shell), hint._replace(refusal=self._coaching.hint_refusal, tip=tip)

    def aside(self) -> Aside | None:
        scene = self.table.director.scene
        remark = self._coaching.remark() if scene.hands else None  # or they are swept away
        if remark and not scene.shows_figures:
            remark = remark.without_totals()
        return _aside(self.shell, remark)

    def advised_move(self) -> Move | None:
        return self._coaching.advised_move()

    def unanswered(self, key: str) -> None:
        if key == COACH_KEY:
            self.session.notice.text = _choose_the_next_mode(self.shell)


class CoachedView(TableView):
    """Another view of a table on which the coach speaks, such as a replay or a drill."""

    def remark(self) -> Remark | None:
        """What the coach has to say now."""
        raise NotImplementedError

    def aside(self) -> Aside | None:
        return _aside(self.shell, self.remark())

    def unanswered(self, key: str) -> None:
        if key == COACH_KEY:
            self.notice.text = _choose_the_next_mode(self.shell)


def coach_link(shell: Shell) -> Control:
    """The top bar's way to the choice of when the coach speaks."""
    mode = coach_mode(shell.lobby)
    control = link("coach", "Coach", "", lambda: shell.open(coach_modes.CoachModes(shell)), "coach")
    tip = f"{mode.meaning(shell.session.mode.aid)}. {COACH_KEY} changes this"
    return control._replace(tip=tip, glows=mode is CoachMode.BEFORE)


def _aside(shell: Shell, remark: Remark | None) -> Aside | None:
    if remark is None:
        return None
    return coach_line.coach_line(
        remark.lead, remark.short_reason, lambda: shell.open(figures.CoachFigures(shell, remark))
    )


def _choose_the_next_mode(shell: Shell) -> str:
    """Change when the coach speaks, and return a sentence that says so."""
    modes = list(CoachMode)
    mode = modes[(modes.index(coach_mode(shell.lobby)) + 1) % len(modes)]
    choose_coach_mode(shell.lobby, mode)
    return mode.meaning(shell.session.mode.aid)
