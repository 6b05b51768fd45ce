"""The faces at the table: the rivals in their three moods, and a medallion for each person."""

from enum import StrEnum
from functools import partial

from game.deferred import deferred_imports
from game.model.money import Cents
from game.model.spots import Owner, Seat
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.elements import Group
from game.window.ui.geometry import Box
from game.window.ui.groups import stack

with deferred_imports():  # the plain table has nobody else at it
    from game.play.rivals import cast

_FRIENDS = {0: "#7fdcf0", 1: "#f79ac8", 3: "#84e0bc", 4: "#f7c078"}  # by their places


class Mood(StrEnum):
    """Each value ends the name of a portrait's file."""

    CALM = ""
    PLEASED = "-pleased"
    DISMAYED = "-dismayed"

    @classmethod
    def after(cls, net: Cents) -> "Mood":
        """How a win, a loss or a push is taken."""
        return cls.PLEASED if net > 0 else cls.DISMAYED if net < 0 else cls.CALM


def colour_of(seat: Seat) -> theme.Colour:
    """The colour that marks a seat's labels and lines."""
    if seat.owner is Owner.FRIEND:
        return theme.rgb(_FRIENDS[seat.place])
    return theme.GOLD if seat.is_players else theme.rgb(cast.RIVALS[seat.owner].colour)


def draw_portrait(
    canvas: Canvas, box: Box, seat: Seat, mood: Mood = Mood.CALM, opacity: float = 1
) -> None:
    name = seat.owner.name.lower()
    if seat.owner is Owner.FRIEND:
        name += f"-{seat.place}"
    elif not seat.is_players:
        name += mood
    canvas.place(canvas.picture(f"rivals/{name}.svg", box.width), box.centre, opacity)


def portrait(seat: Seat, size: float, mood: Mood = Mood.CALM, opacity: float = 1) -> Group:
    """A face that only decorates, so the seat's name must stand beside it."""
    art = partial(draw_portrait, seat=seat, mood=mood, opacity=opacity)
    return stack(art=art, width=size, height=size)
