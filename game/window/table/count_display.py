"""The count and the next round's edge, in a corner above the table."""

from game.play.session import Session
from game.training.counting import signed
from game.training.edge_text import edge_or_not, edge_text
from game.window.table.layout import COUNT
from game.window.table.tags import PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, inset, two_lines


def count_display(session: Session, box: Box = COUNT) -> Group:
    lines = two_lines(
        Text("count", count_text(session), theme.LABEL, align=CENTRE),
        Text("count.edge", _outlook(session), theme.CAPTION, theme.TEXT_SOFT, CENTRE),
    )
    return at(box, lines, padding=inset(8), frame=PLATE._replace(radius=12))


def count_text(session: Session) -> str:
    if (count := session.count) is None:
        return "Quiz before the next deal"
    return f"Running {signed(count.running)}  ·  True {signed(count.true, 1)}"


def _outlook(session: Session) -> str:
    if not session.is_between_rounds:
        return "Edge shows between rounds"
    when, edge = "New shoe" if session.shuffles_next else "Next", session.next_edge()
    if not edge:
        return f"{when}: {edge_or_not(edge)}"
    whose, about = "house" if edge.value > 0 else "your", "≈" if edge.approximate else ""
    return f"{when}: {whose} edge {about}{edge_text(abs(edge.value))}"
