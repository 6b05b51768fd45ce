"""Draws the cards in the shoe and in the discard tray, as thick as what they hold."""

from functools import partial
from math import ceil

from pygame import BLEND_RGBA_SUB, Surface

from game.play.rooms import Room
from game.window.table import furniture
from game.window.table.card_art import back_elements
from game.window.table.furniture import Place
from game.window.ui import shapes
from game.window.ui.canvas import Canvas

_SIZE = (220, 120)  # of each image
_FRONT, _DEPTH = -10, 62  # where the cards stand in a full shoe
_EDGE = 2  # the step by which they grow fewer
_LAYERS = 8  # edges drawn for a full tray
_LAYER = 1.3


def draw_shoe(canvas: Canvas, room: Room, share: float, before_the_cut: float) -> None:
    """Both amounts are shares of a full shoe. Below nothing, the cut card is out."""
    edges, cut = (ceil(part * _DEPTH / _EDGE) for part in (share, before_the_cut))
    cut_at = None if before_the_cut < 0 else cut
    key = "shoe", room.id, edges, cut_at
    image = canvas.cached(
        key, lambda: _render(canvas, furniture.SHOE, _in_the_shoe(room, edges, cut_at))
    )
    canvas.place(image, furniture.SHOE.point)


def draw_next_card(canvas: Canvas, back: str) -> None:
    """The room's picture has its own back in the shoe's mouth. This lays another over it."""

    def render() -> Surface:
        x, y = furniture.NEXT_CARD.point
        place = f"translate({x} {y}) rotate(90) scale({70 / 250}) translate(-125 -175)"
        image = _render(canvas, furniture.SHOE, f'<g transform="{place}">{back_elements(back)}</g>')
        hidden = f'<path d="{furniture.SHOE_PLATE}"/><path d="M-11-50H40V50H-11Z"/>'
        image.blit(_render(canvas, furniture.SHOE, hidden), special_flags=BLEND_RGBA_SUB)
        return image

    image = canvas.later(("next card", back), render)
    if image:
        canvas.place(image, furniture.SHOE.point)


def _in_the_shoe(room: Room, edges: int, cut: int | None) -> str:
    """Cards on edge, with a wedge behind them."""
    end = _FRONT + edges * _EDGE
    lines = "".join(f"M{x} -35v70" for x in range(_FRONT + _EDGE, end, 2 * _EDGE))
    light, middle, _ = room.trim
    cut_card = f'<path d="M{_FRONT + 5 + (cut or 0) * _EDGE} -39v78" stroke="#e0372c" '
    return (
        f'<path d="M{_FRONT} -35H{end}V35H{_FRONT}Z" fill="#ece6d6"/>'
        f'<path d="{lines}" stroke="#9a9280" stroke-width="1"/>'
        f'<path d="M{end} -35l22 5v60l-22 5Z" fill="{middle}"/>'
        f'<path d="M{end} -35l6 1.4v67.2l-6 1.4Z" fill="{light}"/>'
        + ("" if cut is None else f'{cut_card}stroke-width="3"/>')
    )


def draw_discards(canvas: Canvas, back: str, share: float) -> None:
    """Draw the tray's pile, which holds this share of a full shoe."""
    layers = ceil(share * _LAYERS)
    if not layers:
        return
    edges = "".join(
        f'<rect x="-48" y="{-30 - layer * _LAYER}" width="96" height="68" rx="5" fill="#e9e3d3" '
        'stroke="#6c6658" stroke-width="0.5"/>'
        for layer in range(layers)
    )
    pile = canvas.cached(("discards", layers), lambda: _render(canvas, furniture.TRAY, edges))
    canvas.place(pile, furniture.TRAY.point)
    top = canvas.later(("top discard", back), partial(_top_discard, canvas, back))
    if top:
        rise = layers * _LAYER - 4
        canvas.place(top, (furniture.TRAY.x + 0.17 * rise, furniture.TRAY.y - rise))


def _top_discard(canvas: Canvas, back: str) -> Surface:
    """A back that is turned as SVG, because turning its pixels would blur it."""
    place = f"rotate(90) scale({68.5 / 250}) translate(-125 -175)"
    return _render(canvas, furniture.TRAY, f'<g transform="{place}">{back_elements(back)}</g>')


def _render(canvas: Canvas, place: Place, body: str) -> Surface:
    width, height = map(canvas.pixels, _SIZE)
    turn = f"translate({width / 2} {height / 2}) rotate({-place.angle}) scale({canvas.scale})"
    return shapes.draw_svg(f'<g transform="{turn}">{body}</g>', (width, height))
