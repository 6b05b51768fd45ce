"""Draws cards: at rest, in flight and half turned."""

from collections.abc import Sequence
from math import cos, pi
from typing import NamedTuple

import pygame
from pygame import Surface

from game.model.cards import Card
from game.play.rooms import ROOMS
from game.window.table.layout import CARD_SHAPE, CARD_WIDTH, SPLIT_CARD_WIDTH, Pose
from game.window.table.scene import CardSprite
from game.window.table.seat_layout import TILE_WIDTH
from game.window.ui import shapes, theme
from game.window.ui.canvas import Canvas
from game.window.ui.geometry import Box

_CORNER = 16 / 250  # shares of the card's width
_BLUR = 0.035
_SHADOW, _HALO, _SMALL_EDGE = (0, 0, 0, 120), (255, 208, 96), (150, 142, 122)
_SMALL_SHAPE = 0.64  # width over height
_MOST_IN_A_LINE, _LEAST_TO_HALVE = 9, 40  # small cards; the height of a row of them
_STEEP = 12  # degrees; a card that spins past at more is too quick to need smoothing
_LEAST_ANGLE = 0.4  # degrees; less cannot be seen


class _Suit(NamedTuple):
    icon: str
    ink: str
    four_colour_ink: str


_SUITS = {
    "C": _Suit("club", "#15161c", "#0f7034"),
    "D": _Suit("diamond", "#b91c2c", "#1552b8"),
    "H": _Suit("heart", "#b91c2c", "#b91c2c"),
    "S": _Suit("spade", "#15161c", "#15161c"),
}


class Deck(NamedTuple):
    """How the cards look."""

    back: str  # a room's id
    four_colour: bool


def _source(card: Card | None, deck: Deck) -> str:
    if card is None:
        return shapes.read_svg(f"rooms/{deck.back}/back.svg")
    source, suit = shapes.read_svg(f"cards/{card}.svg"), _SUITS[card.suit]
    return source.replace(suit.ink, suit.four_colour_ink) if deck.four_colour else source


def back_elements(room_id: str) -> str:
    """The SVG elements of a room's card back."""
    return shapes.elements_of(_source(None, Deck(room_id, four_colour=False)))


def card_image(canvas: Canvas, card: Card | None, width: float, deck: Deck) -> Surface:
    """A face, or the back for None, with a clear margin that keeps turned edges smooth."""
    pixels = canvas.pixels(width)

    def render() -> Surface:
        art = shapes.render_svg(_source(card, deck), (pixels, 2 * pixels))
        image = Surface((art.width + 4, art.height + 4), pygame.SRCALPHA)
        image.blit(art, (2, 2))
        return image

    return canvas.cached((card or deck.back, pixels, deck.four_colour), render)


def _on_the_felt(canvas: Canvas, card: Card | None, width: float, deck: Deck) -> Surface:
    """Cards change size often at a full table, and shrinking one is quicker than rendering it."""
    if width in (CARD_WIDTH, SPLIT_CARD_WIDTH):
        return card_image(canvas, card, width, deck)

    def shrunk() -> Surface:
        large = card_image(canvas, card, CARD_WIDTH, deck)
        return pygame.transform.smoothscale_by(large, width / CARD_WIDTH)

    def tile() -> Surface:
        assert card is not None
        size = canvas.pixels(width), canvas.pixels(width * CARD_SHAPE)
        image = shapes.rounded_box(size, canvas.pixels(3), theme.WHITE, _SMALL_EDGE, 1)
        index = _index(canvas, card, width * CARD_SHAPE * 0.92, deck)
        image.blit(index, index.get_rect(center=image.get_rect().center))
        return image

    make = tile if card and width <= TILE_WIDTH else shrunk
    return canvas.cached_briefly((card, width, deck), make)


def draw_hand(cards: Sequence[Card | None], deck: Deck, canvas: Canvas, row: Box) -> None:
    """Draw cards at rest, as tall as the row and overlapping as much as they must to fit it."""
    width = row.height / CARD_SHAPE
    step = min(width * 1.06, (row.width - width) / max(len(cards) - 1, 1))
    step = min(step, width * 0.8) if step < width + 2 else step
    for place, card in enumerate(cards):
        x = row.x + step * (place - (len(cards) - 1) / 2)
        canvas.place(_shadow(canvas, width), (x, row.y + 2))
        canvas.place(card_image(canvas, card, width, deck), (x, row.y))


def draw_small_cards(
    hands: tuple[tuple[Card, ...], ...], deck: Deck, canvas: Canvas, row: Box
) -> None:
    """Cards too small for their pips show only their index. They shrink until they fit."""
    if len(hands) > 1 and sum(map(len, hands)) > _MOST_IN_A_LINE and row.height > _LEAST_TO_HALVE:
        half, line = (len(hands) + 1) // 2, row._replace(height=row.height / 2 + 2)
        draw_small_cards(hands[:half], deck, canvas, line.moved(0, -3))
        draw_small_cards(hands[half:], deck, canvas, line.moved(0, row.height / 2 + 1))
        return
    widths = sum(len(hand) * 1.08 + 0.4 for hand in hands) - 0.4
    height = min(row.height, row.width / widths / _SMALL_SHAPE // 2 * 2)
    left, width = row.left, height * _SMALL_SHAPE
    for hand in hands:
        for card in hand:
            box = Box(left, row.y - height / 2, width, height)
            canvas.panel(box, theme.WHITE, _SMALL_EDGE, radius=4, line=1)
            canvas.place(_index(canvas, card, height * 0.86, deck), box.centre)
            left += width * 1.08
        left += width * 0.4


def _index(canvas: Canvas, card: Card, height: float, deck: Deck) -> Surface:
    pixels = canvas.pixels(height)

    def render() -> Surface:
        place = f"scale({pixels / 104}) translate(-6 -8)"
        corner = f'<g transform="{place}">{shapes.elements_of(_source(card, deck))}</g>'
        return shapes.draw_svg(corner, (round(pixels / 2), pixels))

    return canvas.cached(("index", card, pixels, deck.four_colour), render)


def draw_halo(canvas: Canvas, sprite: CardSprite) -> None:
    """Light a card that has come to rest from behind."""
    if not sprite.is_moving:
        box = _box_of(sprite.pose).grown(4)
        canvas.halo(box, _HALO, sprite.pose.width * _CORNER, blur=7, opacity=230)


def draw_sprite(canvas: Canvas, sprite: CardSprite, deck: Deck, *, rough: bool) -> None:
    """`rough` skips the smoothing and the shadow, which a dozen cards in flight do not show."""
    pose, turn, lift = sprite.pose, sprite.turn.value, sprite.lift.value
    if canvas.is_sketch:
        _draw_plain(canvas, sprite.card if turn > 0.5 else None, pose, deck)
        return
    # A card that is changing size is scaled from one size, not rendered for each frame.
    width = sprite.art_width
    stretch = pose.width / width * (1 + 0.1 * lift)
    scale = stretch * abs(cos(pi * turn)), stretch
    rough = rough or (abs(pose.angle) > _STEEP and sprite.is_moving)
    if not rough:
        shadow = _posed(_shadow(canvas, width), scale, pose.angle, rough=True)
        canvas.place(shadow, (pose.x + 9 * lift, pose.y + 2.5 + 9 * lift))
    image = _on_the_felt(canvas, sprite.card if turn > 0.5 else None, width, deck)
    canvas.place(_posed(image, scale, pose.angle, rough), (pose.x, pose.y - 6 * lift))


def _draw_plain(canvas: Canvas, card: Card | None, pose: Pose, deck: Deck) -> None:
    """A card that is only its index. It takes no time to draw, and stands in with a sketch."""
    box, size = _box_of(pose), pose.width / 4
    stock = theme.TEXT if card else theme.rgb(ROOMS[deck.back].back[1])
    canvas.panel(box, stock, _SMALL_EDGE, pose.width * _CORNER)
    if card:
        suit, x = _SUITS[card.suit], box.left + size * 0.65
        ink = theme.rgb(suit.four_colour_ink if deck.four_colour else suit.ink)
        canvas.text(str(card)[:-1], (x, box.top + size * 0.7), theme.HEADING, ink)
        canvas.icon(suit.icon, (x, box.top + size * 1.6), size * 0.8, ink)


def _box_of(pose: Pose) -> Box:
    size = pose.width, pose.width * CARD_SHAPE
    return Box.around((pose.x, pose.y), *(size[::-1] if abs(pose.angle) > 45 else size))


def _shadow(canvas: Canvas, width: float) -> Surface:
    size = canvas.pixels(width), canvas.pixels(width * CARD_SHAPE)
    corner, blur = canvas.pixels(width * _CORNER), canvas.pixels(width * _BLUR)
    return canvas.cached(("shadow", size), lambda: shapes.soft_box(size, corner, blur, _SHADOW))


def _posed(image: Surface, scale: tuple[float, float], angle: float, rough: bool) -> Surface:
    size = max(round(image.width * scale[0]), 1), round(image.height * scale[1])
    if size != image.size:
        image = (pygame.transform.scale if rough else pygame.transform.smoothscale)(image, size)
    if abs(angle) < _LEAST_ANGLE:
        return image
    if rough or angle % 90 == 0:
        return pygame.transform.rotate(image, angle)
    return pygame.transform.rotozoom(image, angle, 1)
