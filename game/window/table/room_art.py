"""The room behind everything: its scene, with the table's rules lettered on the felt."""

from functools import partial

import pygame
from pygame import Surface

from game.play.rooms import Room
from game.text.rules import FeltWords
from game.window.table import room_lettering
from game.window.table.furniture import FELT_SLOT
from game.window.ui import shapes, theme
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Box

_SKETCH_SHRINK = 8  # it has no detail to lose


def draw_room(canvas: Canvas, room: Room, words: FeltWords) -> None:
    """Draw the room, or a quick sketch of it until that is ready."""
    finished, sketch = partial(_finished, canvas, room, words), partial(_sketch, canvas, room)
    canvas.backdrop("room", (room, words), finished, sketch)


def _render(canvas: Canvas, room: Room, name: str, shrink: float = 1) -> Surface:
    width, height = (round(length / shrink) for length in canvas.drawn_size)
    across, down = width / canvas.bounds.width, height / canvas.bounds.height
    place = f"scale({across} {down}) translate({-canvas.bounds.left} {-canvas.bounds.top})"
    art = shapes.elements_of(shapes.read_svg(f"rooms/{room.id}/{name}.svg"))
    felt = shapes.read_svg(f"rooms/{room.felt_from or room.id}/{name}-felt.svg")
    art = art.replace(FELT_SLOT, shapes.elements_of(felt))
    night = f'<rect width="{width}" height="{height}" fill="{room.night}"/>'
    return shapes.draw_opaque_svg(f'{night}<g transform="{place}">{art}</g>', (width, height))


def _sketch(canvas: Canvas, room: Room, image: Surface) -> None:
    small = _render(canvas, room, "sketch", _SKETCH_SHRINK).convert(image)
    pygame.transform.scale(pygame.transform.smoothscale_by(small, 3), image.size, image)


def _finished(canvas: Canvas, room: Room, words: FeltWords) -> Surface:
    image = _render(canvas, room, "scene")
    shapes.add_grain(image, 4)
    room_lettering.letter_the_room(image, canvas, room, words)
    return image


def cloth_of(room: Room) -> tuple[theme.Colour, theme.Colour]:
    """The light and the dark colour of a room's felt."""
    return theme.rgb(room.felt[0]), theme.rgb(room.felt[1])


def draw_crest(room: Room, canvas: Canvas, box: Box) -> None:
    canvas.place(canvas.picture(f"rooms/{room.id}/crest.svg", 150), box.centre)


def draw_circle(canvas: Canvas, room: Room, box: Box, opacity: float = 1) -> None:
    canvas.place(canvas.picture(f"rooms/{room.id}/circle.svg", box.width), box.centre, opacity)
