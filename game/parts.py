"""Every kind of part that a feature can add to the core.

A feature lists its parts in its `feature.py`. A part holds functions, so that listing it loads
nothing. This file only names the core's types, and so any front end can import it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from pathlib import Path

    from game.play.companion import Companion
    from game.play.mode import Mode
    from game.play.service import Service
    from game.play.session import Session
    from game.play.venue import Venue
    from game.store.records import Note
    from game.window.screens.add_on import AddOn, ModeControls, TableAtHand
    from game.window.shell import Shell
    from game.window.ui.elements import Element, Group
    from game.window.ui.screen import Screen

Part = TypeVar("Part")


class Features:
    """The parts of all features, in the order that they were listed."""

    def __init__(self, *features: Iterable[object]) -> None:
        self._parts = [part for parts in features for part in parts]

    def of(self, kind: type[Part]) -> list[Part]:
        """The parts of one kind. A feature may define kinds for others to fill."""
        return [part for part in self._parts if isinstance(part, kind)]

    def mode_named(self, name: str | None) -> ModeKind | None:
        """The kind of mode that games are saved under this name by. Free play has none."""
        return next((kind for kind in self.of(ModeKind) if kind.name == name), None)

    def read_note(self, text: str) -> Note | None:
        """The note that was saved with a round, if a feature can read it."""
        return next(filter(None, (reader.read(text) for reader in self.of(NoteReader))), None)


class Command(NamedTuple):
    """A word after `blackjack`."""

    name: str
    summary: str
    shared_options: tuple[str, ...]  # those that it uses; any other is a usage error
    run: Callable[[Namespace, Features], int]  # it returns the exit status
    add_arguments: Callable[[ArgumentParser], None] | None = None
    epilog: str | None = None


class ModeKind(NamedTuple):
    """A way to play besides free play, such as a match."""

    name: str  # it is saved with each game, so it never changes
    find: Callable[[str], Venue | None]  # by its key
    start: Callable[[Session], Mode]
    controls: Callable[[TableAtHand], ModeControls]


class Follower(NamedTuple):
    """Makes a companion for each game that is taken up, or none for a game that needs none."""

    make: Callable[[Session], Companion | None]


class Background(NamedTuple):
    """A service that starts by itself, once the window is idle."""

    start: Callable[[Session], Service]


class HostLock(NamedTuple):
    """Says why a host cannot be seated as a rival yet. Without such a part, no host can be."""

    refusal: Callable[[Session, str], str | None]  # given the id of the host's room


class NoteReader(NamedTuple):
    """Reads the note that a companion has saved with a round. None is not one of its own."""

    read: Callable[[str], Note | None]


class Link(NamedTuple):
    """A screen that the menu and the lobby list. With a function key, that opens it anywhere."""

    id: str
    name: str
    key: str
    icon: str
    make: Callable[[Shell], Screen]
    is_listed: bool = True  # false for one that has a ticket in the lobby


class Study(NamedTuple):
    """A screen that is listed under Learn, which is one entry of the menu and the lobby."""

    link: Link
    about: str
    progress: Callable[[Shell], str] | None = None  # such as "3 of 9 done"


class Tip(NamedTuple):
    """A sentence that the house table says once, after the first few hands."""

    key: str  # "tip." and a word; it is saved once the tip has been read
    words: str


class Ticket(NamedTuple):
    """A card at the lobby's side."""

    make: Callable[[Shell], Element]


class TableAddOn(NamedTuple):
    """Adds to the table in play, or nothing to a game that needs nothing."""

    make: Callable[[TableAtHand], AddOn | None]


class Summary(NamedTuple):
    """The screen for a game whose money has run out."""

    make: Callable[[Shell], Screen]


class ScenarioViewer(NamedTuple):
    """The screen that `--scenario` opens on."""

    make: Callable[[Shell, Path], Screen]


class SettingRow(NamedTuple):
    """A line on the Settings screen."""

    make: Callable[[Shell], Group]


class HelpTopic(NamedTuple):
    """Something to play for, as Help explains it."""

    name: str
    picture: str  # an asset
    words: str


class HelpButton(NamedTuple):
    """A button on Help's first page, and the screen that it opens."""

    label: str
    link: Link


class Shortcut(NamedTuple):
    """Keys that Help lists. As a part, they work at the table in play."""

    keys: tuple[str, ...]
    meaning: str
