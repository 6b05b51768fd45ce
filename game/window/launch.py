"""Puts the window's parts together."""

import sys
from collections.abc import Callable

import pygame

from game.play.lobby import Lobby
from game.scenario.printer import Printer
from game.store.folder import data_folder
from game.training.analyst import Analyst
from game.window import Options
from game.window.app import App
from game.window.display import Display
from game.window.table.screen import TableScreen
from game.window.ui.screen import Screen, Shell


def launch(options: Options) -> None:
    folder = None if options.is_practice else data_folder(options.data_dir)
    # Before the window, so that a mistake in the options is reported even with no display.
    lobby = Lobby(
        options.table, options.rules, seed=options.seed, cards=options.cards, folder=folder
    )
    analyst = Analyst()
    try:
        if lobby.database.notice:
            print(f"blackjack: {folder}: {lobby.database.notice}", file=sys.stderr)
        shell = Shell(lobby, analyst)
        if options.narrate:
            shell.narrate = _narrator()
        shell.open(_first_screen(shell, lobby, options))
        App(Display((lobby.settings.width, lobby.settings.height)), shell).run()
    finally:
        analyst.close()
        lobby.database.close()
        pygame.quit()


def _first_screen(shell: Shell, lobby: Lobby, options: Options) -> Screen:
    if options.scenario is None:
        return TableScreen(shell, lobby)
    from game.play.scenario_slides import scenario_slides
    from game.window.screens.replay import Replay

    slides = scenario_slides(options.scenario, lobby.game.view.rules)
    return Replay(shell, slides, ("Quit", "Q", shell.quit))


def _narrator() -> Callable[[str], None]:
    stdout = Printer(sys.stdout)

    def print_now(line: str) -> None:
        stdout.print(line)
        stdout.flush()

    return print_now
