"""The count and the next round's edge, under the discard tray."""

from game.model.view import View
from game.odds.position import unseen_after, unseen_in
from game.training.analyst import Analyst
from game.training.counting import Count, signed
from game.training.edge_text import edge_text
from game.training.questions import shoe_edge
from game.window.table.layout import COUNT
from game.window.ui import theme
from game.window.ui.canvas import Canvas


def draw_count(
    canvas: Canvas, count: Count | None, analyst: Analyst, next_round: View | None
) -> None:
    """`next_round` is the view between rounds, and None within one. A quiz hides `count`."""
    outlook = "Edge shows between rounds"
    if view := next_round:
        unseen = unseen_after(view.rules) if view.shuffle_due else unseen_in(view)
        when = "New shoe" if view.shuffle_due else "Next"
        outlook = f"{when}: …"
        if edge := analyst.ask(shoe_edge, view.rules, unseen):
            whose = "house" if edge.value > 0 else "your"
            outlook = f"{when}: {whose} edge {'≈' * edge.approximate}{edge_text(abs(edge.value))}"
    canvas.panel(COUNT, theme.PLAQUE)
    counts = "Quiz before the next deal"
    if count:
        counts = f"Running {signed(count.running)}  ·  True {signed(count.true, 1)}"
    room = COUNT.width - 16
    canvas.text(counts, (COUNT.x, COUNT.y - 12), theme.LABEL, fit=room)
    canvas.text(outlook, (COUNT.x, COUNT.y + 13), theme.CAPTION, theme.FELT_TEXT, fit=room)
