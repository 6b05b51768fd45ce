"""Regenerates the pictures in docs/images by playing the game on an invisible screen."""

import os
from pathlib import Path

import pygame
from PIL import Image

from game.model import Table, parse_cards
from puppet import Puppet

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def picture(puppet: Puppet) -> Image.Image:
    surface = puppet.app.display.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    IMAGES.mkdir(exist_ok=True)
    puppet = Puppet(Table(seed=1, cards=parse_cards("AS KH 4D 7C QC")), (1280, 800))
    puppet.press("3", "5", "Enter", "H")
    picture(puppet).save(IMAGES / "table.webp", quality=85)


if __name__ == "__main__":
    main()
