"""Pictures of cards and of rooms, for screens other than the table."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.model import Card
from game.play.rooms import Room
from game.text.speech import cards_in_words
from game.window.table.card_art import Deck, draw_hand
from game.window.ui import shapes, theme
from game.window.ui.canvas import CENTRE, Canvas
from game.window.ui.elements import Group, Length, Picture
from game.window.ui.geometry import Box
from game.window.ui.groups import row, stack

_POSTER = 240  # its side, in its own units


def hand_picture(
    picture_id: str, cards: Sequence[Card], deck: Deck, height: float, whose: str = ""
) -> Picture:
    words = ": ".join(filter(None, (whose, cards_in_words(cards))))
    return Picture(picture_id, words, partial(draw_hand, cards, deck), height=height)


def poster(name: str, focus: float = 0.5, width: Length = None, height: Length = None) -> Group:
    """As much of a square poster as fills its box. It only decorates."""
    return stack(art=partial(_draw_poster, name, focus), width=width, height=height)


def poster_of(room: Room, width: Length = None, height: Length = None) -> Group:
    return poster(room.id, room.poster_focus, width, height)


def _draw_poster(name: str, focus: float, canvas: Canvas, box: Box) -> None:
    width, height = size = canvas.to_rect(box).size

    def render() -> Surface:
        side = max(size)
        place = f"translate({(width - side) / 2} {(height - side) * focus}) scale({side / _POSTER})"
        art = shapes.elements_of(shapes.read_svg(f"posters/{name}.svg"))
        return shapes.draw_opaque_svg(f'<g transform="{place}">{art}</g>', size).convert()

    image = canvas.later(("poster", name, size), render)
    if image:
        canvas.place(image, box.centre)
    else:
        canvas.fill(box, (0, 0, 0, 70))
    canvas.panel(box, None, (*theme.BRASS, 150), radius=0, line=1)


def artwork(asset: str, width: float, height: float, opacity: float = 1) -> Group:
    """A picture that only decorates."""
    return stack(art=partial(_draw_artwork, asset, opacity), width=width, height=height)


def _draw_artwork(asset: str, opacity: float, canvas: Canvas, box: Box) -> None:
    canvas.place(canvas.picture(asset, box.width), box.centre, opacity)


def star(size: float, *, is_earned: bool = True) -> Group:
    return artwork("star.svg" if is_earned else "star-empty.svg", size, size)


def star_row(earned: int, size: float) -> Group:
    return row(*(star(size, is_earned=n < earned) for n in range(3)), gap=1, justify=CENTRE)
