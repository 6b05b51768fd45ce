"""A contact sheet, rendered the way the game renders."""

from pathlib import Path

import pygame

from art.cards import RANKS
from art.chips import CHIPS
from art.suits import SUITS

FELT = "#17663f"
BAR = "#0e1316"


def save_contact_sheet(assets: Path, target: Path) -> None:
    sheet = pygame.Surface((1960, 1040))
    sheet.fill(FELT)
    sheet.fill(BAR, (160, 834, 920, 196))

    def show(name: str, x: int, y: int, width: int) -> None:
        sheet.blit(pygame.image.load_sized_svg(assets / f"{name}.svg", (width, 2 * width)), (x, y))

    for row, suit in enumerate(SUITS):
        for column, rank in enumerate(RANKS):
            show(f"cards/{rank}{suit}", 10 + 150 * column, 10 + 206 * row, 140)
    show("rooms/house/back", 10, 834, 140)
    for column, chip in enumerate(CHIPS):
        show(f"chips/{chip}", 170 + 98 * column, 850, 92)
        show(f"chips/{chip}", 195 + 98 * column, 975, 42)
        for level in range(6):
            show(f"chips/{chip}-stacked", 1095 + 70 * column, 950 - 7 * level, 66)
    show("icon", 960, 850, 110)
    show("icon", 999, 980, 32)
    for column, rank in enumerate(RANKS):
        show(f"cards/{rank}{SUITS[column % 4]}", 1680 + 13 * column, 900, 55)
    pygame.image.save(sheet, target)
