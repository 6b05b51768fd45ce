"""The rivals that a screen offers: a page of regulars, and a page of hosts."""

from functools import partial

from game.parts import HostLock
from game.play.rivals.cast import RIVALS, Rival
from game.window.shell import Shell
from game.window.ui.elements import Group
from game.window.ui.groups import Subject, choices, row

LOCKED = 0.45  # the opacity of a host who cannot be seated yet
_PAGES = {"regulars": "Regulars", "hosts": "Hosts"}


class RivalPages:
    def __init__(self, shell: Shell) -> None:
        self._has_hosts = bool(shell.features.of(HostLock))
        self._page = "regulars"

    @property
    def rivals(self) -> list[Rival]:
        """Those on the page that is open."""
        return [rival for rival in RIVALS.values() if bool(rival.hosts) == (self._page == "hosts")]

    def tabs(self) -> Group:
        """The buttons that turn the page."""
        turn = partial(setattr, self, "_page")
        tabs = choices(Subject("page", "Rivals"), _PAGES, self._page, turn, height=38)
        return row(tabs if self._has_hosts else None, width=220)
