"""How a day's deal went, for its result and for the calendar."""

from game.features.daily.points import Medal
from game.features.daily.records import Result
from game.window.screens.illustrations import artwork
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Frame, Group
from game.window.ui.groups import (
    icon,
    row,
    stack,
)


def medal_picture(medal: Medal, height: float) -> Group:
    return artwork(f"medals/{medal.name.lower()}.svg", height * 5 / 6, height)


def trophy_picture(height: float, *, is_won: bool = True) -> Group:
    return artwork("medals/trophy.svg", height * 5 / 6, height, 1 if is_won else 0.4)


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
