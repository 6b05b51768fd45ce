"""Draws the game's icon for the systems that cannot show an SVG."""

from pathlib import Path

from downloads.project import ROOT


def save_icon(path: Path, size: int) -> Path:
    """Save it as a PNG, which PyInstaller converts for Windows and macOS."""
    import pygame

    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets" / "icon.svg", (size, size)), path)
    return path
