"""The coach's one line, which opens to its figures."""

from collections.abc import Callable

from game.features.coach.keys import FIGURES_KEY
from game.play.notices import Rank
from game.window.screens.add_on import Aside
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import FIT, Control, Element, Group, Look, Text
from game.window.ui.groups import column, icon, key_cap, row, stack


def coach_line(lead: str, reason: str, open_figures: Callable[[], object] | None) -> Aside:
    """The plate with the coach's short line. A click on it calls `open_figures`."""
    words = f"Coach: {lead} {reason}"
    texts = (
        Text("coach.lead", lead, theme.CAPTION, theme.GOLD, width=FIT),
        Text("coach.reason", reason, theme.CAPTION),
    )
    more = (
        Text("coach.more", "Why?", theme.KEY, theme.TEXT_SOFT, width=FIT),
        key_cap("coach.key", FIGURES_KEY, theme.TEXT_SOFT),
    )
    opener = None
    if open_figures:
        opener = Control("coach.figures", "", open_figures, FIGURES_KEY, Look.BARE, order=1)
        opener = opener._replace(spoken="The coach’s figures")

    def plate(height: float, *middle: Element) -> Group:
        line = row(
            icon("coach", 22),
            *middle,
            *(more if open_figures else ()),
            gap=9,
            padding=(14, 0, 12, 0),
            frame=PLATE._replace(edge=theme.BRASS, radius=15),
            id="coach",
            spoken=words,
            live=True,
        )
        return stack(line, opener, width=FIT, height=height)

    narrow = plate(56, column(*texts, justify=CENTRE, align=LEFT))
    return Aside(plate(30, *texts), words, Rank.COACH, narrow=narrow)
