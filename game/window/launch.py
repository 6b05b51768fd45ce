"""Puts the window's parts together."""

import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame

from game.analysis.analyst import Analyst
from game.parts import Features, ScenarioViewer
from game.play.lobby import Lobby
from game.play.own_tables import means_an_own_table, saved_table
from game.printer import Printer
from game.store.folder import data_folder
from game.window.app import App
from game.window.display import Display
from game.window.options import CannotOpenWindow, Options
from game.window.screens.core_links import all_links
from game.window.screens.playing import Playing
from game.window.shell import Shell
from game.window.ui.painter import Painter
from game.window.ui.screen import Screen


def launch(features: Features, options: Options) -> None:
    """Open the window, and play until it is closed."""
    folder = None if options.is_practice else data_folder(options.data_dir)
    borrowed = None
    if options.is_practice and options.table:
        saves = data_folder(options.data_dir)
        if means_an_own_table(saves, options.table):
            borrowed = saved_table(saves, options.table)
    # Before the window, so that a mistake in the options is reported even with no display.
    lobby = Lobby(
        features,
        options.table,
        options.rules,
        seed=options.seed,
        cards=options.cards,
        folder=folder,
        borrowed=borrowed,
    )
    shell = Shell(lobby, Analyst(), all_links(features))

    def complain(sentence: str) -> None:
        if sentence:
            Printer(sys.stderr).print(f"blackjack: {folder}: {sentence}")

    try:
        complain(lobby.store.notice)
        if options.narrate:
            shell.narrate = _narrator()
        shell.open(first_screen(shell, options.scenario))
        size = lobby.settings.width, lobby.settings.height
        with closing(Display(size)) as display, closing(Painter()) as painter:
            App(display, shell, painter).run()
    finally:
        pygame.quit()
        complain(lobby.store.close())
        shell.session.close()


def first_screen(shell: Shell, scenario: Path | None) -> Screen:
    """The table in play, or a scenario file's viewer. Raises BlackjackError."""
    if scenario is None:
        return Playing(shell)
    for viewer in shell.features.of(ScenarioViewer):
        return viewer.make(shell, scenario)
    raise CannotOpenWindow("this copy of the game has no viewer for scenario files")


def _narrator() -> Callable[[str], None]:
    stdout = Printer(sys.stdout)

    def print_now(line: str) -> None:
        stdout.print(line)
        stdout.flush()

    return print_now
