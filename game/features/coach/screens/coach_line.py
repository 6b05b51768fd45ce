"""The coach's one line, which opens to its figures."""

from collections.abc import Callable

from game.features.coach.keys import FIGURES_KEY
from game.play.notices import Rank
from game.window.screens.add_on import Aside
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import FIT, Control, Group, Look, Text
from game.window.ui.groups import Child, column, icon, key_cap, row, stack


def coach_line(
    lead: str, reason: str, open_figures: Callable[[], object] | None, name: str = "coach"
) -> Aside:
    """The plate with the coach's short line. A click on it calls `open_figures`."""
    words = f"Coach: {lead} {reason}".strip()
    texts = (
        Text(f"{name}.lead", lead, theme.CAPTION, theme.GOLD, width=FIT),
        Text(f"{name}.reason", reason, theme.CAPTION) if reason else None,
    )
    more = (
        Text(f"{name}.more", "Why?", theme.KEY, theme.TEXT_SOFT, width=FIT),
        key_cap(f"{name}.key", FIGURES_KEY, theme.TEXT_SOFT),
    )
    opener = None
    if open_figures:
        opener = Control(f"{name}.figures", "", open_figures, FIGURES_KEY, Look.BARE, order=1)
        opener = opener._replace(spoken="The coach’s figures")

    def plate(height: float, *middle: Child) -> Group:
        line = row(
            icon("coach", 22),
            *middle,
            *(more if open_figures else ()),
            gap=9,
            padding=(14, 0, 12, 0),
            frame=PLATE._replace(edge=theme.BRASS, radius=15),
            id=name,
            spoken=words,
            live=True,
        )
        return stack(line, opener, width=FIT, height=height)

    narrow = plate(56, column(*texts, justify=CENTRE, align=LEFT))
    return Aside(plate(30, *texts), words, Rank.COACH, narrow=narrow)
