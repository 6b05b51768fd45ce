"""The discard tray as it looks from the side, which is how a counter judges the decks left."""

from functools import partial

from game.model.cards import DECK
from game.window.ui import theme
from game.window.ui.canvas import LEFT, Canvas
from game.window.ui.elements import Picture
from game.window.ui.geometry import Box

_PLASTIC, _RIM = (255, 255, 255, 30), (255, 255, 255, 150)
_CARDS, _EDGE = (236, 230, 214), (176, 168, 148)
_EDGES_APART = 4  # stage units


def tray_view(discards: int, decks: int, *, is_marked: bool = False) -> Picture:
    """A full tray holds the whole shoe. `is_marked` draws a line at each deck."""
    share = round(discards / (decks * len(DECK)) * 20) * 5
    words = f"The discard tray, about {share}% full"
    return Picture("tray", words, partial(_draw, discards, decks, is_marked))


def _draw(discards: int, decks: int, is_marked: bool, canvas: Canvas, box: Box) -> None:
    wall = max(box.width * 0.04, 3)
    room = box.grown(-wall)
    canvas.panel(box, _PLASTIC, _RIM, radius=wall, line=wall / 3)
    pile = room.height * discards / (decks * len(DECK))
    if discards:
        canvas.fill(room._replace(top=room.bottom - pile, height=pile), _CARDS)
    for edge in range(1, int(pile / _EDGES_APART) + 1):
        canvas.fill(room._replace(top=room.bottom - edge * _EDGES_APART, height=0.8), _EDGE)
    for deck in range(1, decks + 1) if is_marked else ():
        level = room.bottom - room.height * deck / decks
        canvas.fill(Box(box.left, level - 1, box.width + 10, 2), theme.BRASS)
        canvas.text(str(deck), (box.right + 16, level), theme.CAPTION, theme.GOLD, LEFT)
