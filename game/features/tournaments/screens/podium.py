"""The podium: the first three on pillars, under the trophy."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import Surface

from game.features.tournaments import news
from game.features.tournaments.tournament import Standing
from game.play.rooms import Room
from game.text.seats import name_or_you
from game.window.screens.illustrations import artwork
from game.window.table.celebration import draw_rays
from game.window.table.portraits import Mood, portrait
from game.window.ui import shapes, theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import Group, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, column, inset, listing, space, stack
from game.window.ui.motion import ease_out

_FOOT = 700
_METALS = {
    1: ((255, 240, 189), (200, 150, 46)),
    2: ((240, 243, 250), (125, 132, 150)),
    3: ((255, 205, 160), (160, 92, 44)),
}
# By the order of finishing: the middle of the pillar, its top and its width.
_PILLARS = ((346, 318, 222), (134, 392, 190), (558, 428, 190))
_FOR_TWO = 100  # how far two pillars move, to stand in the middle
_TROPHY = Box.around((346, 178), 250, 282)
_CONFETTI_COLOURS = (theme.GOLD, (255, 110, 160), theme.TEXT, (214, 160, 80))
_source = Random(7)
# Where each piece comes to rest, how late it starts, and its angle.
_CONFETTI = [
    (
        _source.uniform(20, 680),
        _source.uniform(10, 320),
        _source.uniform(0, 0.4),
        _source.uniform(0, 180),
    )
    for _ in range(72)
]


def podium(standings: Sequence[Standing], room: Room, confetti: float | None) -> Group:
    """`confetti` is how far it has fallen, from 0 to 1, or None with nothing to celebrate."""
    shift = _FOR_TWO if len(standings) == 2 else 0
    pillars = (
        _pillar(standing, room, Box(x + shift - width / 2, top, width, _FOOT - top))
        for standing, (x, top, width) in zip(standings, _PILLARS, strict=False)
    )
    cup = _TROPHY.moved(shift, 0)
    trophy = at(cup, artwork("tournaments/trophy.svg", _TROPHY.width, _TROPHY.height))
    places = listing("podium", "The first places", pillars)
    return stack(trophy, places, art=partial(_draw_light, cup, confetti))


def _draw_light(cup: Box, confetti: float | None, canvas: Canvas, _: Box) -> None:
    draw_rays(canvas, cup.centre, 0.5 if confetti is None else 1)
    for number, (x, y, delay, angle) in enumerate(_CONFETTI if confetti else ()):
        fallen = ease_out(min(max((confetti or 0) - delay, 0) / 0.6, 1))
        colour, turn = _CONFETTI_COLOURS[number % len(_CONFETTI_COLOURS)], int(angle // 30) * 30
        piece = canvas.cached(
            ("confetti", colour, turn), partial(_piece, canvas.pixels(14), colour, turn)
        )
        canvas.place(piece, (x, y - 340 * (1 - fallen)), 0.9 * fallen)


def _piece(side: int, colour: theme.Colour, turn: int) -> Surface:
    place = f"scale({side / 14}) rotate({turn} 7 7)"
    return shapes.draw_svg(
        f'<path d="M2 5H12V9H2Z" transform="{place}" {shapes.paint("fill", colour)}/>', (side, side)
    )


def _pillar(standing: Standing, room: Room, box: Box) -> Group:
    seat, rank, name = standing.seat, standing.rank, f"podium.{standing.seat.place}"
    light, dark = _METALS[rank]
    top, width, who = box.top, box.width, name_or_you(seat)
    ground = theme.mix(theme.rgb(room.ground), light, 0.16 if rank == 1 else 0.08)

    def draw(canvas: Canvas, _: Box) -> None:
        canvas.panel(box, ground, radius=1, foot=theme.mix(ground, theme.BLACK, 0.75))
        canvas.panel(
            box.grown(-8).moved(0, 2)._replace(top=top + 19, height=box.height - 35),
            None,
            (*light, 110),
            radius=1,
            line=1,
        )
        for edge in (top, _FOOT - 9):
            canvas.panel(Box(box.left - 4, edge, width + 8, 9), light, radius=2, foot=dark)

    chips, size = news.last_word(standing), 28 if rank == 1 else 24
    lines = column(
        space(26),
        portrait(
            seat,
            width - 36,
            Mood.PLEASED if rank == 1 else Mood.DISMAYED,
        ),
        Text(
            f"{name}.name",
            who,
            theme.for_a_name(who, theme.HEADING._replace(size=size)),
            align=CENTRE,
            height=40,
        ),
        Text(name, chips, theme.STRONG._replace(size=size + 1), light, CENTRE, height=32),
        padding=inset(14),
    )
    is_under_the_trophy = top == _PILLARS[0][1]
    title = Text(f"{name}.rank", news.place(rank), theme.TITLE._replace(size=42), light, CENTRE)
    above = None if is_under_the_trophy else at(Box(box.left, top - 54, width, 52), title)
    return stack(
        at(box, lines, art=draw),
        above,
        id=f"{name}.all",
        spoken=f"{news.place(rank)}: {who}, {chips}",
        height=0,
    )
