"""The ways to the core's own screens, each of which is loaded when it is first opened."""

from game.deferred import deferred_imports
from game.parts import Features, Link

with deferred_imports():
    from game.window.screens import help as help_screen
    from game.window.screens import lobby, settings

LOBBY = Link(
    "lobby", "Lobby", "F2", "lobby", lambda shell: lobby.LobbyScreen(shell), is_in_the_lobby=False
)
HELP = Link("help", "Help", "F1", "help", lambda shell: help_screen.Help(shell))
SETTINGS = Link(
    "settings", "Settings", "S", "settings", lambda shell: settings.SettingsSheet(shell)
)


def all_links(features: Features) -> list[Link]:
    """What the menu lists, in its order."""
    return [LOBBY, *features.of(Link), HELP, SETTINGS]
