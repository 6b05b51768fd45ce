"""What a counter is shown in a corner above the table: the count, or in casino mode the tray."""

from game.counting.systems import true_count
from game.model.money import short_dollars
from game.play.session import Session
from game.training.count_text import rounded_down, signed
from game.training.edge_text import edge_or_not, edge_text
from game.window.table import layout
from game.window.table.tags import CORNER_PLATE
from game.window.table.tray_view import tray_view
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, inset

CORNER = layout.COUNT
BESIDE_THE_STANDINGS = CORNER._replace(left=1032)
_TRAY = Box(20, 50, 92, 150)
_LINE = 25


def count_display(session: Session, box: Box) -> Group:
    count, *others = count_lines(session)
    lines = column(
        Text("count", count, theme.LABEL, align=CENTRE, height=_LINE),
        *(
            Text(f"count.{name}", words, theme.CAPTION, colour, CENTRE, height=_LINE)
            for name, colour, words in zip(
                ("edge", "plan"), (theme.TEXT_SOFT, theme.GOLD), others, strict=False
            )
        ),
        padding=inset(8, 2),
        frame=CORNER_PLATE,
    )
    return at(box._replace(height=4 * _LINE), column(lines, justify=LEFT))


def discard_display(discards: int, decks: int, box: Box) -> Group:
    name = Text("tray.name", "Discards", theme.KEY, theme.TEXT_SOFT, CENTRE, spoken="", height=26)
    tray = column(tray_view(discards, decks)._replace(width=64, height=112), name)
    return at(_TRAY._replace(left=box.left), tray, padding=(4, 9, 4, 0), frame=CORNER_PLATE)


def count_lines(session: Session) -> list[str]:
    """The count, what the next round is worth, and what a plan would bet on it."""
    counter = session.counter
    assert counter is not None
    if session.quiz_is_due or (counter.quiz_is_due and not session.is_between_rounds):
        return ["Count hidden", "Until you answer the quiz"]
    count = f"Running count {signed(counter.running)}"
    if counter.system.is_balanced:
        true = rounded_down(true_count(counter.running, sum(counter.unseen)))
        count = f"Running {signed(counter.running)}  ·  True {true}"
    if not session.is_between_rounds:
        return [count, f"{counter.system.name} count"]
    planned = counter.planned_bet(shuffles=session.shuffles_next)
    if planned is None:
        return [count, _outlook(session)]
    least = short_dollars(session.view.rules.min_bet)
    plan = f"Your plan bets {short_dollars(planned)}" if planned else f"Plan: watch, or bet {least}"
    return [count, _outlook(session), plan]


def _outlook(session: Session) -> str:
    when, edge = "New shoe" if session.shuffles_next else "Next", session.next_edge()
    if not edge:
        return f"{when}: {edge_or_not(edge)}"
    whose, about = "house" if edge.value > 0 else "your", "≈" if edge.approximate else ""
    return f"{when}: {whose} edge {about}{edge_text(abs(edge.value))}"
