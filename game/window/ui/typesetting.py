"""Sets a line of type."""

import pygame
from pygame import Surface

from game.window.ui.theme import WHITE, Colour, TextStyle

_GILT_FOOT = (232, 190, 112)


def set_line(
    font: pygame.Font, words: str, style: TextStyle, colour: Colour, scale: float
) -> Surface:
    """Render a line. `font` must be the style's own, at `scale` pixels to a unit."""
    if style.spacing:
        image = _spaced(font, words, colour, style.spacing * scale)
    else:
        image = font.render(words, True, colour)
    if style.gilt and image.width:
        ramp = Surface((1, 4), pygame.SRCALPHA)
        for place, shade in enumerate((WHITE, WHITE, _GILT_FOOT, _GILT_FOOT)):
            ramp.set_at((0, place), shade)
        ramp = pygame.transform.smoothscale(ramp, image.size)
        image.blit(ramp, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _spaced(font: pygame.Font, words: str, colour: Colour, gap: float) -> Surface:
    width = font.size(words)[0] + round(gap * max(len(words) - 1, 0))
    image = Surface((width, font.get_height()), pygame.SRCALPHA)
    for place, letter in enumerate(words):
        glyph = font.render(letter, True, colour)
        right = font.size(words[: place + 1])[0] + round(gap * place)
        image.blit(glyph, (right - glyph.width, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return image
