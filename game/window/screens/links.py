"""The links to other screens that the menu and the lobby share."""

from game.parts import Link
from game.window.shell import Shell
from game.window.ui.elements import Control, Look

LINK_HEIGHT = 46


def as_link(control: Control, icon: str) -> Control:
    """Give a control the look of a line in a menu."""
    return control._replace(look=Look.LINK, icon=icon, height=LINK_HEIGHT)


def link_line(shell: Shell, link: Link) -> Control:
    """The line that opens a screen."""
    return as_link(Control(link.id, link.name, shell.opener(link.make), link.key), link.icon)


def quit_button(shell: Shell) -> Control:
    return Control("quit", "Quit", shell.quit, "Q")
