"""Puts images and colours on the window, and repaints only what a new frame changes."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.window.ui.theme import Colour


class Stroke(NamedTuple):
    """An image or a colour on a rectangle of pixels. An image must not change once it is used."""

    paint: Surface | Colour
    area: tuple[int, int, int, int]
    opacity: float = 1
    skip: int = 0  # columns at the left of the image that are left out


def _apply(surface: Surface, stroke: Stroke) -> None:
    image, area, opacity = stroke.paint, stroke.area, stroke.opacity
    part = stroke.skip, 0, *area[2:]
    if not isinstance(image, Surface):
        _fill(surface, Rect(area).clip(surface.get_clip()), image)
    elif opacity >= 1:
        surface.blit(image, area, part)
    elif opacity > 0:
        image.set_alpha(round(255 * opacity))
        surface.blit(image, area, part)
        image.set_alpha(255)


def repaint(surface: Surface, before: Sequence[Stroke], after: Sequence[Stroke]) -> None:
    """Turn a frame into the next. The strokes of each must cover the whole surface."""
    areas = [stroke.area for stroke in after]
    for patch in _merged(Rect(stroke.area) for stroke in _changed(before, after)):
        surface.set_clip(patch)
        for index in patch.collidelistall(areas):
            _apply(surface, after[index])
    surface.set_clip(None)


def _changed(before: Sequence[Stroke], after: Sequence[Stroke]) -> set[Stroke]:
    """The strokes that only one of the frames has, or that have moved up or down the pile."""
    changed = set(before) ^ set(after)
    old, new = ([each for each in frame if each not in changed] for frame in (before, after))
    if old != new:
        differences = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        for kind, old_start, old_end, new_start, new_end in differences:
            if kind != "equal":
                changed.update(old[old_start:old_end], new[new_start:new_end])
    return changed


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Join rectangles that overlap, so that no pixel is painted twice."""
    patches: list[Rect] = []
    for rect in rects:
        overlapped = rect.collidelist(patches)
        while overlapped >= 0:
            rect.union_ip(patches.pop(overlapped))
            overlapped = rect.collidelist(patches)
        patches.append(rect)
    return patches


def _fill(surface: Surface, rect: Rect, colour: Colour) -> None:
    if len(colour) == 3:
        surface.fill(colour, rect)
        return
    # A strip at a time, so that a veil over the whole window takes no memory.
    strip = Surface((rect.width, 64), pygame.SRCALPHA)
    strip.fill(colour)
    for top in range(rect.top, rect.bottom, strip.height):
        surface.blit(strip, (rect.left, top), (0, 0, rect.width, rect.bottom - top))
