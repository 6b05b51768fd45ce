"""The row of lessons at the top of Learn. Any of them can be chosen."""

from functools import partial

from game.features.lessons.course import Course
from game.features.lessons.reading import lesson
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import FIT, Control, Frame, Group, Look, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import column, icon, row, space, stack

_WIDTH, _WIDEST, _COURSES = 824, 160, 100  # of the row, of one step, and of the button beside it
_DISC = 30
_GOLD = Frame(theme.PRIMARY.top, radius=0, foot=theme.PRIMARY.foot)
_HERE = Frame(theme.TEXT, theme.BRASS, line=3)
_TO_COME = Frame(theme.PLATE, theme.TEXT_SOFT, line=1.2)


def disc(disc_id: str, number: str, size: float, frame: Frame = _GOLD) -> Group:
    """A round mark with a number, or with no number a tick."""
    ink = theme.TEXT if frame is _TO_COME else theme.INK
    sign = Text(disc_id, number, theme.CAPTION._replace(size=size * 0.58), ink, CENTRE, spoken="")
    return stack(
        sign if number else icon("tick", size * 0.6, ink),
        frame=frame._replace(radius=size / 2),
        is_dark=True,
        width=size,
        height=size,
    )


def steps(course: Course, courses: Control) -> Group:
    """The course's lessons, and the button that lists the courses."""

    def step(number: int, key: str) -> Control:
        about, name = lesson(key), f"lesson.{key}"
        is_here, is_finished = key == course.lesson.key, course.is_finished(key)
        frame = _HERE if is_here else _GOLD if is_finished else _TO_COME
        style = theme.KEY._replace(file=theme.BUTTON.file) if is_here else theme.KEY
        colour = theme.TEXT if is_here else theme.TEXT_SOFT
        content = column(
            space(4),
            disc(f"{name}.number", "" if is_finished else str(number), _DISC, frame),
            Text(f"{name}.name", about.short_name, style, colour, CENTRE, height=28),
            spoken="",
        )
        return Control(
            name,
            about.name,
            partial(course.open, key),
            look=Look.QUIET,
            content=content,
            chosen=is_here,
            spoken=f"Lesson {number}: {about.name}{', finished' if is_finished else ''}",
            order=2,
        )

    marks = [course.is_finished(key) for key in course.keys]
    controls = (step(number, key) for number, key in enumerate(course.keys, 1))
    path = row(*controls, art=partial(_draw_path, marks), width=min(_WIDTH, _WIDEST * len(marks)))
    return row(path, courses._replace(order=2, width=_COURSES, height=48), gap=6, width=FIT)


def _draw_path(finished: list[bool], canvas: Canvas, box: Box) -> None:
    stride = box.width / len(finished)
    for place, is_finished in enumerate(finished[:-1]):
        line = Box(box.left + stride * (place + 0.5), box.top + 3 + _DISC / 2, stride, 2.5)
        canvas.fill(line, theme.PRIMARY.foot if is_finished else (*theme.TEXT_SOFT, 90))
