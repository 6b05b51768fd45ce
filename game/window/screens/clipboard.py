"""Puts text on the clipboard."""

import pygame


def copy(text: str) -> str:
    """Returns what to tell the player."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return "This desktop has no clipboard"
    return "Copied to the clipboard"
