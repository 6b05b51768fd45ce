"""Draws what marks the seats on the felt: circles, their light, and mats under split hands."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Surface

from game.model.spots import Circle, Owner
from game.play.rooms import Room
from game.text.seats import side_bet_name
from game.window.table import seat_layout
from game.window.table.chip_art import draw_pile
from game.window.table.layout import CARD_SHAPE
from game.window.table.room_art import draw_circle
from game.window.table.scene import HandSprite, Scene
from game.window.ui import shapes, theme
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Box


class Emblem(NamedTuple):
    icon: str
    colour: theme.Colour


EMBLEMS = {
    Owner.PLAYER: Emblem("you", theme.GOLD),
    Owner.BOOK: Emblem("help", theme.rgb("#9ccbf5")),
    Owner.CAUTIOUS: Emblem("shield", theme.rgb("#a5dfb6")),
    Owner.HUNCH: Emblem("bolt", theme.rgb("#f7b98a")),
    Owner.COPYCAT: Emblem("copy", theme.rgb("#d9bdf5")),
}
_WIDE = 166  # a hand that has room for its side circles
_RAISED = 30  # a hand that stands this much higher is over an end seat


def draw_glow(canvas: Canvas, box: Box) -> None:
    canvas.place(canvas.picture("glow.svg", box.width * 1.4), box.centre)


def draw_side_circle(canvas: Canvas, room: Room, box: Box, opacity: float) -> None:
    """It is filled, since the outermost ones reach the rail."""
    cloth = theme.mix(theme.rgb(room.felt[0]), theme.rgb(room.felt[1]), 0.55)
    canvas.place(canvas.cached(("side", room.id), lambda: _oval(canvas, box, cloth)), box.centre)
    draw_circle(canvas, room, box, opacity)


def _oval(canvas: Canvas, box: Box, colour: theme.Colour) -> Surface:
    size = canvas.to_rect(box).size
    x, y = size[0] / 2, size[1] / 2
    place = f'cx="{x}" cy="{y}" rx="{x * 0.95}" ry="{y * 0.9}"'
    return shapes.draw_svg(f"<ellipse {place} {shapes.paint('fill', colour)}/>", size)


def _draw_mats(canvas: Canvas, scene: Scene) -> None:
    """Once splits have moved hands from their seats, each seat's lie on a mat of its colour."""
    for seat in scene.seats if any(hand.split for hand in scene.hands) else ():
        hands, colour = scene.hands_at(seat), EMBLEMS[seat.owner].colour[:3]
        bottom = max(hand.place.label.bottom for hand in hands)
        # A raised hand stands out of the mat, whose edge would otherwise cross the lettering.
        low = (hand.place for hand in hands if bottom - hand.place.label.bottom < _RAISED)
        top = min(pose.y - pose.width * CARD_SHAPE / 2 for each in low for pose in each.poses)
        left, right = hands[-1].place.label.left, hands[0].place.label.right
        mat = Box(left - 3, top - 5, right - left + 6, bottom - top + 9)
        canvas.panel(mat, (*colour, 22), (*colour, 120), radius=10, line=1.2)


def draw_side_name(canvas: Canvas, key: str, box: Box, opacity: float = 1) -> None:
    canvas.text(side_bet_name(key), box.centre, theme.KEY, theme.GOLD, opacity=opacity)


def draw_seats(canvas: Canvas, scene: Scene, room: Room) -> None:
    _draw_mats(canvas, scene)
    if not scene.is_betting:
        _draw_circles(canvas, scene, room)
        for circle, chips in scene.waiting.items():  # while the shoe is shuffled
            draw_pile(canvas, chips, scene.circle_box(circle).centre, 1, scene.chip_width(circle))


def _draw_circles(canvas: Canvas, scene: Scene, room: Room) -> None:
    """A spot's circles go with its hand. A split spot has only its stakes."""
    for hand in scene.hands:
        if hand.split:
            continue
        box = seat_layout.circle_beside(hand.place.stake)
        if hand is scene.active and hand.seat.is_players:
            draw_glow(canvas, box)
        draw_circle(canvas, room, box, 1 if hand.seat.is_players else 0.5)
        for circle, side in side_circles(scene, hand):
            draw_side_circle(canvas, room, side, 0.7)
            draw_side_name(canvas, circle.side_bet, side, 0.8)


def side_circles(scene: Scene, hand: HandSprite) -> Iterator[tuple[Circle, Box]]:
    """Those that were bet on, if the hand has the room for them."""
    for circle in scene.side_bets:
        has_room = not hand.split and hand.place.label.width >= _WIDE
        if circle.place == hand.seat.place and hand.seat.is_players and has_room:
            yield circle, seat_layout.circle_beside(hand.place.stake, circle.side_bet)
