"""The strip above the table: its name, and a few ways out. The room shows between the two."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Surface

from game.parts import Link
from game.play.rooms import Room
from game.window.shell import Shell
from game.window.table.layout import TOP_BAR_HEIGHT
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.elements import FILL, FIT, Control, Group, Look, Overflow, Role, Text
from game.window.ui.geometry import Box
from game.window.ui.groups import at, icon, row, space

_PILL = 32  # its height
_FADE = 110  # the width over which the strip gives way to the room
_SHADE = 226  # its opacity
_FARTHEST_UP = -100  # in a taller window it stays with the table


def link(link_id: str, label: str, key: str, action: Callable[[], object], icon: str) -> Control:
    """Make a small button for the top bar."""
    width = 8 * len(label) + 50
    return Control(f"link.{link_id}", label, action, key, Look.PILL, icon=icon, width=width)


def link_to(shell: Shell, screen: Link) -> Control:
    """Make the top bar's button that opens this screen."""
    return link(screen.id, screen.name, screen.key, shell.opener(screen.make), screen.icon)


def back_link(shell: Shell) -> Control:
    return link("back", "Back", "Esc", shell.close, "back")


def subtitle(words: str, colour: theme.Colour = theme.TEXT_SOFT) -> Text:
    return Text("subtitle", words, theme.KEY, colour)


def top_bar(
    shell: Shell, room: Room, title: str, about: Text | None, links: Sequence[Control]
) -> Group:
    """A title that is too long for the room that the links leave is cut short."""
    muted = shell.settings.muted
    sound = link("sound", "Sound", "M", shell.toggle_mute, f"sound-{'off' if muted else 'on'}")
    sound = sound._replace(tip="Turn sound on" if muted else "Mute", width=_PILL + 6)
    style = theme.for_a_name(title, theme.HEADING)
    name = Text("title", title, style, overflow=Overflow.CUT, role=Role.HEADING)
    words = row(
        icon(room.emblem, 22, theme.rgb(room.accent)),
        name._replace(width=FIT if about else FILL),
        space(2),
        about,
        gap=8,
        padding=(20, 0, 0, 0),
        width=FIT,
        art=partial(_draw_shade, room, 1),
    )
    controls = (each._replace(height=_PILL, order=2) for each in (*links, sound))
    ways = row(
        *controls, gap=6, padding=(10, 0, 14, 0), width=FIT, art=partial(_draw_shade, room, -1)
    )
    bounds = shell.bounds
    box = bounds._replace(top=bounds.top if bounds.top >= _FARTHEST_UP else 0)
    return at(box._replace(height=TOP_BAR_HEIGHT), row(row(words), ways))


def _draw_shade(room: Room, towards: int, canvas: Canvas, box: Box) -> None:
    """Shade a box, and fade the shade out `towards` the right (1) or the left (-1)."""
    solid, fade = canvas.to_rect(box).width, canvas.pixels(_FADE)

    def render() -> Surface:
        strip = Surface((solid + fade, canvas.pixels(box.height)), pygame.SRCALPHA)
        strip.fill((*theme.rgb(room.night), _SHADE))
        line = canvas.pixels(1)
        edge = theme.mix((*theme.rgb(room.night), 255), theme.rgb(room.accent), 0.4)
        strip.fill(edge, (0, strip.height - line, strip.width, line))
        for step in range(fade):
            clear = (255, 255, 255, round(255 * (1 - step / fade) ** 1.5))
            strip.fill(clear, (solid + step, 0, 1, strip.height), pygame.BLEND_RGBA_MULT)
        return pygame.transform.flip(strip, towards < 0, False)

    image = canvas.cached(("shade", room.id, solid, towards), render)
    canvas.place(image, (box.x + towards * _FADE / 2, box.y))
