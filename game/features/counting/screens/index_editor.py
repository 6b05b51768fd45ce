"""Asks for the player's own index for one play."""

from game.features.counting import count_text
from game.features.counting.count_text import signed
from game.features.counting.own_plays import OwnPlays
from game.text.plurals import counted
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.dial import Dial
from game.window.ui.elements import Control, Element, Look, Text
from game.window.ui.groups import column, paragraph, row, space
from game.window.ui.inputs import Intent


class IndexEditor(Dialog):
    """It shows what the index on the dial is worth, beside the best one."""

    def __init__(self, shell: Shell, own: OwnPlays, key: str) -> None:
        super().__init__(shell)
        self._own = own
        self._best = next(play for play in own.indices.every if play.key == key)
        self.title = count_text.hand_in_words(self._best)
        allowed = own.indices.worths[key].indices
        start = own.chosen.get(key, self._best).index_count
        self._dial = Dial(start=start, ends=(allowed[0], allowed[-1]))

    def describe(self) -> Element:
        own, best, index = self._own, self._best, int(self._dial.value)
        allowed, play = own.indices.worths[best.key].indices, own.indices.moved(best, index)
        rule = f"{count_text.rule_in_full(play).capitalize()}, or else {play.usual}"
        worth = f"Worth {count_text.worth_of(play)}. This is the best index."
        if index != best.index_count:
            worth = (
                f"Worth {count_text.worth_of(play)}. The best index, "
                f"{signed(best.index_count)}, is worth {count_text.worth_of(best)}."
            )
        refusal = None
        if index not in allowed:
            worth = refusal = f"An index here is from {signed(allowed[0])} to {signed(allowed[-1])}"
        about = count_text.WORTH
        if play.for_its_pair:
            about = f"{count_text.hand_in_short(play.for_its_pair)} goes by this index too. {about}"
        body = column(
            self._dial.describe(name="Index"),
            space(10),
            Text("rule", rule, theme.HEADING, align=CENTRE, live=True, height=40),
            Text(
                "worth",
                worth,
                colour=theme.WARNING if refusal else theme.TEXT,
                align=CENTRE,
                live=True,
                height=36,
            ),
            paragraph("about", about, theme.NOTE, colour=theme.TEXT_SOFT, align=CENTRE, height=56),
        )
        unused = None if best.key in own.chosen else "You do not make this play"
        footer = row(
            self.close_button("Cancel"),
            Control("drop", "Leave it out", lambda: self._keep(None), "L", refusal=unused),
            Control(
                "use",
                "Use this index",
                lambda: self._keep(index),
                "Enter",
                Look.PRIMARY,
                refusal and "",
            ),
            gap=16,
        )
        return self.panel((860, 410), body, footer)

    def intercept(self, event: Intent) -> bool:
        self._dial.see(event)
        return False

    def _keep(self, index: int | None) -> None:
        self._own.set_index(self._best.key, index)
        self.shell.close()


class ConfirmReset(Dialog):
    title = "Undo your changes?"

    def __init__(self, shell: Shell, own: OwnPlays) -> None:
        super().__init__(shell)
        self._own = own

    def describe(self) -> Element:
        changes = counted(len(self._own.method.edits), "change", "changes")
        words = f"This forgets your {changes} to these plays, at this table."
        return self.question(words, "Keep them", "Undo them", self._reset)

    def _reset(self) -> None:
        self._own.reset()
        self.shell.close()
