"""The coach's one line, which opens to its figures."""

from collections.abc import Callable

from game.features.coach.keys import FIGURES_KEY
from game.features.coach.remarks import Remark
from game.window.table.layout import COACH
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.elements import FIT, Control, Group, Look, Text
from game.window.ui.groups import at, icon, key_cap, row, stack


def coach_line(remark: Remark, open_figures: Callable[[], object]) -> Group:
    """The plate with the remark's short line. A click on it calls `open_figures`."""
    line = row(
        icon("coach", 22),
        Text("coach.lead", remark.lead, theme.CAPTION, theme.GOLD, width=FIT),
        Text("coach.reason", remark.short_reason, theme.CAPTION),
        Text("coach.more", "Why?", theme.KEY, theme.TEXT_SOFT, width=FIT),
        key_cap("coach.key", FIGURES_KEY, theme.TEXT_SOFT),
        gap=9,
        padding=(14, 0, 12, 0),
        frame=PLATE._replace(edge=theme.BRASS),
        id="coach",
        spoken=in_words(remark),
        live=True,
    )
    opener = Control("coach.figures", "", open_figures, FIGURES_KEY, Look.BARE, order=1)
    return at(COACH, stack(line, opener._replace(spoken="The coach’s figures"), width=FIT))


def in_words(remark: Remark) -> str:
    """The line as a screen reader says it."""
    return f"Coach: {remark.lead} {remark.short_reason}"
