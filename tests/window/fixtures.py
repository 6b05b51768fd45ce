from functools import lru_cache
from io import BytesIO

import pygame
import pytest

from puppet import App
from tests.window.player import Player

LARGEST_KEPT = 150_000  # pixels
load_sized_svg = pygame.image.load_sized_svg


@lru_cache(maxsize=3000)
def rendered(source, size):
    return load_sized_svg(BytesIO(source), size)


def load_svg_once(file, size):
    """Every window and every audit has a new canvas, which would render the same art again."""
    if isinstance(file, BytesIO) and size[0] * size[1] <= LARGEST_KEPT:
        return rendered(file.getvalue(), tuple(size)).copy()
    return load_sized_svg(file, size)


@pytest.fixture
def sit(monkeypatch, request):
    """Opens the game on SDL's invisible screen and returns its player.

    The window stays blank unless the test is marked `painted`. An audit paints its own copy.
    """
    if not (request.node.get_closest_marker("painted") or request.config.getoption("paint")):
        monkeypatch.setattr(f"{App.__module__}.draw", lambda canvas, elements, pointing: None)
    monkeypatch.setattr(pygame.image, "load_sized_svg", load_svg_once)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    players = []

    def open_window(*args, **options):
        players.append(Player(*args, **options))
        return players[-1]

    yield open_window
    for player in players:
        player.lobby.store.close()
        player.app.display.close()
    pygame.quit()
