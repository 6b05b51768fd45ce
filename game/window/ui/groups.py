"""Rows, columns and grids, and the small arrangements that many screens share."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.window.ui import theme
from game.window.ui.canvas import CENTRE, LEFT, LINE_SPACING
from game.window.ui.elements import (
    FILL,
    FIT,
    Axis,
    Control,
    Element,
    Frame,
    Group,
    Length,
    Overflow,
    Role,
    Text,
)
from game.window.ui.geometry import Box

Value = TypeVar("Value")
Child = Element | None  # None is left out
# In a row of more than so many figures, one of more than so many characters is given more room.
_ROOMY_ROW, _SHORT_FIGURE = 9, 5


def _group(axis: Axis, children: Iterable[Child], options: dict[str, Any]) -> Group:
    return Group(axis, tuple([child for child in children if child is not None]), **options)


def row(*children: Child, **options: Any) -> Group:
    """Side by side. The options are the fields of a Group, as for `column` and `stack`."""
    return _group(Axis.ROW, children, options)


def column(*children: Child, **options: Any) -> Group:
    """Put the children one under another."""
    return _group(Axis.COLUMN, children, options)


def stack(*children: Child, **options: Any) -> Group:
    """Put the children one over another, the last on top."""
    return _group(Axis.STACK, children, options)


def at(box: Box, *children: Child, **options: Any) -> Group:
    """Put the children at a place of their own on the stage."""
    return stack(*children, at=box, **options)


def space(size: Length = FILL) -> Group:
    """An empty stretch of a row or a column."""
    return stack(width=size, height=size)


def grid(cells: Sequence[Element], rows: int, gaps: tuple[float, float], **options: Any) -> Group:
    """Cells fill a column of so many rows, and then the next. The gaps are across and down."""
    starts = range(0, len(cells), rows)
    columns = (column(*cells[start : start + rows], gap=gaps[1]) for start in starts)
    return row(*columns, gap=gaps[0], **options)


def inset(across: float, down: float = 0) -> tuple[float, float, float, float]:
    """A padding that is the same on opposite sides."""
    return across, down, across, down


def heading(
    text_id: str, words: str, style: theme.TextStyle = theme.HEADING, **options: Any
) -> Text:
    return Text(text_id, words, style, role=Role.HEADING)._replace(**options)


def eyebrow(text_id: str, words: str, **options: Any) -> Text:
    """Make a line of small capitals, to stand above a heading or a picture."""
    return Text(text_id, words.upper(), theme.EYEBROW, theme.GOLD, spoken=words, **options)


def icon(name: str, size: float, colour: theme.Colour = theme.GOLD) -> Group:
    """Make an icon that only decorates."""
    return stack(
        art=lambda canvas, box: canvas.icon(name, box.centre, size, colour), width=size, height=size
    )


def paragraph(
    text_id: str, words: str, style: theme.TextStyle = theme.BODY, **options: Any
) -> Text:
    return Text(text_id, words, style, overflow=Overflow.WRAP, **options)


def note(text_id: str, words: str, **options: Any) -> Text:
    """Make a line of small print."""
    return Text(text_id, words, theme.NOTE, theme.TEXT_SOFT, **options)


def two_lines(first: Element, second: Text | None, **options: Any) -> Group:
    """A line with a smaller one close beneath it."""
    lines = (line._replace(height=25) for line in (first, second) if line)
    return column(*lines, justify=CENTRE, **options)


def listing(list_id: str, name: str, items: Iterable[Child], gap: float = 0) -> Group:
    """A column that a screen reader meets as a list with this name."""
    return column(*items, gap=gap, id=list_id, role=Role.LIST, name=name)


def bullets(
    list_id: str, name: str, lines: Iterable[str], style: theme.TextStyle = theme.BODY
) -> Group:
    def item(number: int, line: str) -> Group:
        height = style.size * LINE_SPACING
        dot = Text(f"{list_id}.{number}.dot", "•", colour=theme.GOLD, spoken="")
        text = paragraph(f"{list_id}.{number}", line, style)
        return row(dot._replace(width=20, height=height), text, align=LEFT)

    items = (item(number, line) for number, line in enumerate(lines))
    return listing(list_id, name, items, gap=6)


def key_cap(cap_id: str, key: str, colour: theme.Colour) -> Group:
    """Make a key's name in a small outline."""
    text = Text(cap_id, key, theme.KEY, colour, CENTRE)
    frame = Frame(None, (*colour[:3], 150), radius=6, line=1.2)
    if len(key) == 1:
        return stack(text, frame=frame, width=26, height=26)
    return stack(text, frame=frame, width=FIT, height=26, padding=inset(7))


def figure_row(figures: Iterable[tuple[str, str, str]]) -> Group:
    """Large values side by side, each over its name. A figure is an id, a name and a value."""

    figures = list(figures)
    is_crowded = len(figures) > _ROOMY_ROW

    def figure(figure_id: str, name: str, value: str) -> Group:
        return column(
            Text(f"figure.{figure_id}", value, theme.FIGURE, align=CENTRE, height=40),
            Text(
                f"figure.{figure_id}.name", name, theme.CAPTION, theme.TEXT_SOFT, CENTRE, height=26
            ),
            justify=CENTRE,
            width=150 if is_crowded and len(value) > _SHORT_FIGURE else None,
            id=f"figures.{figure_id}",
            spoken=f"{name}: {value}",
        )

    return row(*(figure(*each) for each in figures), gap=8, height=76)


class Subject(NamedTuple):
    """What a set of options is about."""

    id: str
    words: str


OFF_ON = {False: "Off", True: "On"}


def choices(
    subject: Subject,
    labels: dict[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
    refusal: str | None = None,
    **options: Any,
) -> Group:
    """A row of options, of which one is chosen."""
    controls = (
        Control(
            f"{subject.id}.{str(value).lower()}",
            label,
            partial(choose, value),
            refusal=refusal,
            chosen=value == chosen,
            group=subject.words,
        )
        for value, label in labels.items()
    )
    return row(*controls, gap=6, **options)
