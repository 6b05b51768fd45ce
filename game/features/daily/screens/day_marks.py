"""How a day's deal went, for its result and for the calendar."""

from game.features.daily.records import Result
from game.model.money import dollars
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Frame, Group
from game.window.ui.groups import (
    icon,
    row,
    stack,
)


def headline(result: Result) -> str:
    return f"Mistakes cost {dollars(result.given_up)}" if result.given_up else "A perfect score"


def marks_row(result: Result, size: float) -> Group:
    """A tick or a cross for each hand."""

    def mark(is_right: bool) -> Group:
        sign = icon("tick" if is_right else "clear", size * 0.55, theme.TEXT)
        frame = Frame(theme.PINE if is_right else theme.CLARET, radius=size / 5)
        return stack(sign, frame=frame, width=size, height=size)

    wrong = [str(number) for number, each in enumerate(result.marks, 1) if each == "-"]
    spoken = f"Hands with a mistake: {', '.join(wrong) or 'none'}"
    marks = (mark(each == "+") for each in result.marks)
    return row(*marks, gap=size / 6, justify=CENTRE, height=size, id="marks", spoken=spoken)
