"""Learn: the one way from the menu and the lobby to all that teaches."""

from functools import partial

from game.parts import Link, Study
from game.window.screens.base import Dialog
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import FIT, Control, Element, Look, Text
from game.window.ui.groups import column, icon, inset, key_cap, note, row

_ROW, _GAP = 84, 8


class Studies(Dialog):
    title = "Learn"
    gives_way = True

    def describe(self) -> Element:
        rows = [self._study(each) for each in self.shell.features.of(Study)]
        footer = row(self.close_button()._replace(width=240), justify=CENTRE)
        return self.panel((720, 190 + len(rows) * (_ROW + _GAP)), column(*rows, gap=_GAP), footer)

    def _study(self, study: Study) -> Control:
        link, progress = study.link, study.progress(self.shell) if study.progress else ""
        words = column(
            Text(f"{link.id}.name", link.name, theme.HEADING, spoken="", height=36),
            note(f"{link.id}.about", study.about, height=28),
            justify=CENTRE,
        )
        content = row(
            icon(link.icon, 34, theme.CLARET),
            words,
            Text(f"{link.id}.progress", progress, theme.LABEL, theme.GOLD, width=FIT),
            key_cap(f"{link.id}.key", link.key, theme.INK)._replace(spoken=""),
            gap=18,
            padding=inset(20),
        )
        control = Control(link.id, link.name, partial(self._open, link), link.key, Look.ROW)
        return control._replace(content=content, height=_ROW)

    def _open(self, link: Link) -> None:
        """The screen takes this one's place, so that the way back is no longer."""
        self.shell.close()
        self.shell.open(link.make(self.shell))
