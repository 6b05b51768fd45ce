"""Puts the window's parts together."""

import os
import sys

import pygame

from game.model import Table
from game.window import Options
from game.window.app import App
from game.window.display import Display
from game.window.table.screen import TableScreen
from game.window.ui.screen import Shell


def launch(options: Options) -> None:
    table = Table(seed=options.seed, cards=options.cards)
    shell = Shell()
    app = App(Display(), shell)
    if options.narrate:
        shell.narrate = _print_now
    shell.open(TableScreen(shell, table))
    try:
        app.run()
    finally:
        pygame.quit()


def _print_now(line: str) -> None:
    try:
        print(line, flush=True)
    except OSError:
        # Whoever was listening has gone; the game goes on.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
