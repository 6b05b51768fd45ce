import pygame
import pytest

from tests.window.player import Player, read_along


@pytest.fixture
def sit(monkeypatch):
    """Opens the game on SDL's invisible screen and returns its player."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    read_along(monkeypatch)
    players = []

    def open_window(*args, **options):
        players.append(Player(*args, **options))
        return players[-1]

    yield open_window
    for player in players:
        player.lobby.database.close()
        player.app.display.close()
    pygame.quit()
