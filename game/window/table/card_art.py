"""Draws cards: at rest, in flight and half turned."""

from math import cos, pi

import pygame
from pygame import Surface

from game.model.cards import Card
from game.window.assets import asset_path
from game.window.table.layout import CARD_SHAPE, Pose
from game.window.table.scene import CardSprite
from game.window.ui import shapes
from game.window.ui.canvas import Canvas

_CORNER = 16 / 250  # shares of the card's width
_BLUR = 0.035
_FOUR_COLOUR_INKS = {"D": ("#b91c2c", "#1552b8"), "C": ("#15161c", "#0f7034")}


def card_image(canvas: Canvas, card: Card | None, width: float, four_colour: bool) -> Surface:
    """A face, or the back for None, with a clear margin that keeps turned edges smooth."""
    pixels = canvas.pixels(width)
    recolour = _FOUR_COLOUR_INKS.get(card.suit) if card and four_colour else None

    def render() -> Surface:
        source = asset_path(f"cards/{card or 'back'}.svg").read_text("utf-8")
        art = shapes.render_svg(
            source.replace(*recolour) if recolour else source, (pixels, 2 * pixels)
        )
        image = Surface((art.width + 4, art.height + 4), pygame.SRCALPHA)
        image.blit(art, (2, 2))
        return image

    return canvas.cached((card, pixels, recolour), render)


def turned_back(canvas: Canvas, pose: Pose) -> Surface:
    """A back that rests at an angle: turned as SVG, because turning pixels would blur it."""
    source = asset_path("cards/back.svg").read_text("utf-8")
    body = source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]
    side = canvas.pixels(pose.width * 1.75)
    place = (
        f"translate({side / 2} {side / 2}) rotate({-pose.angle}) "
        f"scale({pose.width * canvas.scale / 250}) translate(-125 -175)"
    )
    return shapes.draw_svg(f'<g transform="{place}">{body}</g>', (side, side))


def draw_sprite(canvas: Canvas, sprite: CardSprite, four_colour: bool) -> None:
    turn = sprite.turn.value
    draw_card(
        canvas,
        sprite.card if turn > 0.5 else None,
        sprite.pose,
        four_colour=four_colour,
        drawn_width=sprite.destination.width,
        squeeze=abs(cos(pi * turn)),
        lift=sprite.lift.value,
    )


def draw_card(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    *,
    four_colour: bool = False,
    drawn_width: float | None = None,
    squeeze: float = 1,
    lift: float = 0,
) -> None:
    """A card that is changing size is scaled from `drawn_width`, not rendered for each frame."""
    drawn_width = drawn_width or pose.width
    zoom = pose.width / drawn_width * (1 + 0.1 * lift)
    shadow = _posed(_shadow(canvas, drawn_width), zoom, squeeze, pose.angle)
    canvas.place(shadow, (pose.x + 9 * lift, pose.y + 2.5 + 9 * lift), 1 - 0.3 * lift)
    image = _posed(card_image(canvas, card, drawn_width, four_colour), zoom, squeeze, pose.angle)
    canvas.place(image, (pose.x, pose.y - 6 * lift))


def _shadow(canvas: Canvas, width: float) -> Surface:
    size = canvas.pixels(width), canvas.pixels(width * CARD_SHAPE)
    corner, blur = canvas.pixels(width * _CORNER), canvas.pixels(width * _BLUR)
    return canvas.cached(("shadow", size), lambda: shapes.soft_shadow(size, corner, blur, 120))


def _posed(image: Surface, zoom: float, squeeze: float, angle: float) -> Surface:
    size = max(round(image.width * zoom * squeeze), 1), round(image.height * zoom)
    if size != image.size:
        image = pygame.transform.smoothscale(image, size)
    if angle % 90:
        return pygame.transform.rotozoom(image, angle, 1)
    return pygame.transform.rotate(image, angle) if angle else image
