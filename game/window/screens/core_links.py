"""The ways to the core's own screens, each of which is loaded when it is first opened."""

from game.deferred import deferred_imports
from game.parts import Features, Link, Study
from game.window.shell import Shell
from game.window.ui.screen import Screen

with deferred_imports():
    from game.window.screens import help as help_screen
    from game.window.screens import lobby, settings, studies

LOBBY = Link("lobby", "Lobby", "F2", "lobby", lambda shell: lobby.LobbyScreen(shell))
LEARN = Link("learn", "Learn", "L", "learn", lambda shell: studies.Studies(shell))
HELP = Link("help", "Help", "F1", "help", lambda shell: help_screen.Help(shell))
SETTINGS = Link(
    "settings", "Settings", "S", "settings", lambda shell: settings.SettingsSheet(shell)
)


def all_links(features: Features) -> list[Link]:
    """Every screen that a list or a function key opens, in the menu's order."""
    under_learn = [study.link._replace(is_listed=False) for study in features.of(Study)]
    learn = [LEARN, *under_learn] if under_learn else []
    return [LOBBY, *learn, *features.of(Link), HELP, SETTINGS]


def leave_for_the_lobby(shell: Shell, then: Screen | None = None) -> None:
    """Leave a finished game. Back from `then` leads to the lobby, and not to the empty table."""
    shell.open_over_the_table(LOBBY.make(shell))
    if then:
        shell.open(then)
