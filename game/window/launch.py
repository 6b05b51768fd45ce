"""Puts the window's parts together."""

import sys
from collections.abc import Callable
from contextlib import closing

import pygame

from game.commands.printer import Printer
from game.model.rule_keys import TABLES
from game.play.lobby import Lobby
from game.play.own_tables import saved_table
from game.store.folder import data_folder
from game.training.analyst import Analyst
from game.window.app import App
from game.window.display import Display
from game.window.options import Options
from game.window.screens.routes import ROUTES
from game.window.shell import Shell
from game.window.ui.painter import Painter


def launch(options: Options) -> None:
    folder = None if options.is_practice else data_folder(options.data_dir)
    borrowed = None
    if options.is_practice and options.table and options.table.strip().lower() not in TABLES:
        borrowed = saved_table(data_folder(options.data_dir), options.table)
    # Before the window, so that a mistake in the options is reported even with no display.
    lobby = Lobby(
        options.table,
        options.rules,
        seed=options.seed,
        cards=options.cards,
        folder=folder,
        lock_later=True,
        borrowed=borrowed,
    )
    analyst = Analyst()

    def complain(sentence: str) -> None:
        if sentence:
            Printer(sys.stderr).print(f"blackjack: {folder}: {sentence}")

    try:
        complain(lobby.store.notice)
        shell = Shell(lobby, analyst, ROUTES)
        if options.narrate:
            shell.narrate = _narrator()
        if options.scenario:
            shell.open("scenarios", options.scenario)
        else:
            shell.open("table")
        size = lobby.settings.width, lobby.settings.height
        with closing(Display(size)) as display, closing(Painter()) as painter:
            App(display, shell, painter).run()
    finally:
        pygame.quit()
        complain(lobby.store.close())
        analyst.close()


def _narrator() -> Callable[[str], None]:
    stdout = Printer(sys.stdout)

    def print_now(line: str) -> None:
        stdout.print(line)
        stdout.flush()

    return print_now
