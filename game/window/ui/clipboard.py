"""Puts text on the clipboard, and takes it from there."""

import pygame


def copy(text: str) -> str:
    """Returns what to tell the player."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return "This desktop has no clipboard"
    return "Copied to the clipboard"


def paste() -> str:
    """The clipboard's text, or nothing if it has none."""
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""
