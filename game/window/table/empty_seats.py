"""The circles of the empty seats, where the player can open another spot."""

from collections.abc import Callable, Iterator
from functools import partial
from math import dist

from game.model.spots import Circle
from game.play.betting import Betting
from game.play.rooms import Room
from game.text.seats import (
    PLACE_NAMES,
)
from game.window.table import seat_layout
from game.window.table.room_art import draw_circle
from game.window.table.scene import Scene
from game.window.ui import theme
from game.window.ui.canvas import Canvas
from game.window.ui.elements import Control, Element, Look
from game.window.ui.geometry import Box, Point
from game.window.ui.groups import at

OPEN_KEY, NEXT_KEY = "O", "G"  # another spot; the next of the player's circles


def circle_at(betting: Betting, scene: Scene, point: Point) -> Circle:
    """Where a chip that is let go here belongs: an empty seat under it, or the nearest bet."""
    for place in betting.seating.empty:
        if _empty_box(place).grown(12).holds(point):
            return Circle(place)
    return min(betting.circles, key=lambda circle: dist(scene.circle_box(circle).centre, point))


def _open_to_the_player(betting: Betting, scene: Scene) -> list[int]:
    is_covered = scene.is_plain and len(scene.hands) > 1  # by the last round's split hands
    return [] if is_covered or betting.seating.spot_refusal else betting.seating.empty


def _empty_box(place: int) -> Box:
    return Box.around(seat_layout.SEATS[place], *seat_layout.EMPTY_CIRCLE)


def empty_seats(
    betting: Betting, scene: Scene, room: Room, choose: Callable[[Circle], None]
) -> Iterator[Element]:
    """A button for each seat at which the player may open a spot."""

    def draw(canvas: Canvas, box: Box) -> None:
        if not canvas.is_sketch:
            draw_circle(canvas, room, box, 0.3)
            canvas.icon("plus", box.centre, 16, theme.mix(theme.rgb(room.felt[0]), theme.GOLD, 0.6))

    for number, place in enumerate(_open_to_the_player(betting, scene)):
        action, words = partial(choose, Circle(place)), "Play another hand here"
        key, spoken = "" if number else OPEN_KEY, f"Open a spot at the {PLACE_NAMES[place]} seat"
        control = Control(f"circle.{place}", "", action, key, Look.OVAL, tip=words, spoken=spoken)
        yield at(_empty_box(place), control._replace(order=1), art=draw)
