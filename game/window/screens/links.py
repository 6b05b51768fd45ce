"""The links to other screens that the menu and the lobby share."""

from functools import partial

from game.window.shell import Shell
from game.window.ui.elements import Control, Look

LINK_HEIGHT = 46


def as_link(control: Control, icon: str) -> Control:
    return control._replace(look=Look.LINK, icon=icon, height=LINK_HEIGHT)


def links(shell: Shell, *more: Control) -> list[Control]:
    """A line for each screen that has an icon, then these, and then Quit."""
    routes = (route for route in shell.routes.values() if route.icon)
    ways = [
        as_link(Control(r.id, r.name, partial(shell.open, r.id), r.key), r.icon) for r in routes
    ]
    return [*ways, *more, as_link(Control("quit", "Quit", shell.quit, "Q"), "quit")]
