"""Stars and badges, for every screen that shows what has been earned."""

from functools import partial

from game.play.awards import Award
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, inset, row, stack, two_lines

_NEWS = Box(1010, 50, 258, 58)


def artwork(asset: str, width: float, height: float, opacity: float = 1) -> Group:
    """A picture that only decorates."""
    return stack(art=partial(_draw, asset, opacity), width=width, height=height)


def _draw(asset: str, opacity: float, canvas: Canvas, box: Box) -> None:
    canvas.place(canvas.picture(asset, box.width), box.centre, opacity)


def star(size: float, *, is_earned: bool = True) -> Group:
    return artwork("star.svg" if is_earned else "star-empty.svg", size, size)


def star_row(earned: int, size: float) -> Group:
    return row(*(star(size, is_earned=n < earned) for n in range(3)), gap=1, justify=CENTRE)


def badge(award: Award, width: float, *, is_earned: bool = True) -> Group:
    return artwork(f"badges/{award.id}.svg", width, 1.2 * width, 1 if is_earned else 0.25)


def new_awards(awards: list[Award]) -> str:
    return "New award" if len(awards) == 1 else f"{len(awards)} new awards"


def award_news(awards: list[Award], key: str) -> Group:
    """A quiet word in the corner about awards that have just been earned, and the key to them."""
    latest = awards[-1]
    heading = new_awards(awards)
    lines = two_lines(
        Text("award.heading", f"{heading}  ·  {key}", theme.KEY, theme.TEXT_SOFT),
        Text("award", latest.name, theme.LABEL, theme.GOLD),
    )
    plate = row(badge(latest, 40), lines, gap=12, padding=inset(12), frame=CORNER_PLATE)
    spoken = f"{heading}: {', '.join(award.name for award in awards)}"
    return at(_NEWS, plate, id="award.news", spoken=spoken, live=True)
