"""Asks which size the chart is to be printed at, and saves the picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.features.strategy.printout import Printout
from game.features.strategy.screens import pocket_card, printed_chart
from game.model.errors import FileTrouble
from game.store.folder import new_picture
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Element, Look
from game.window.ui.groups import column, paragraph, row

_CHOICE = (
    "Both are pictures in black and white. "
    "The pocket card prints at its true size, and folds to the size of a bank card."
)


class ChoosePrint(Dialog):
    title = "Save to print"

    def __init__(self, shell: Shell, printout: Printout, tell: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._printout, self._tell = printout, tell

    def describe(self) -> Element:
        page = partial(self._save, printed_chart.save, "blackjack-chart")
        card = partial(self._save, pocket_card.save, "blackjack-card")
        footer = row(
            self.close_button("Cancel"),
            Control("pocket", "Pocket card", card, "C"),
            Control("page", "Whole page", page, "P", Look.PRIMARY),
            gap=16,
        )
        body = column(paragraph("choice", _CHOICE, align=CENTRE, live=True))
        return self.panel((760, 290), body, footer)

    def _save(self, save: Callable[[Printout, Path], None], stem: str) -> None:
        self.shell.close()
        try:
            path = new_picture(stem, ".png")
            save(self._printout, path)
        except FileTrouble as trouble:
            self._tell(f"The picture was not saved: {trouble}")
        else:
            self._tell(f"Saved for printing as {path}")
