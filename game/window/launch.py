"""Puts the window's parts together."""

import os
import sys

import pygame

from game.model import table_rules
from game.play.lobby import Lobby
from game.window import Options
from game.window.app import App
from game.window.display import Display
from game.window.table.screen import TableScreen
from game.window.ui.screen import Screen, Shell


def launch(options: Options) -> None:
    shell = Shell()
    if options.narrate:
        shell.narrate = _print_now
    # Before the window, so that a mistake in the options is reported even with no display.
    shell.open(_first_screen(shell, options))
    try:
        App(Display(), shell).run()
    finally:
        pygame.quit()


def _first_screen(shell: Shell, options: Options) -> Screen:
    table = options.table or "house"
    if options.scenario:
        from game.play.slides import scenario_slides
        from game.window.screens.replay import Replay

        slides = scenario_slides(options.scenario, table_rules(table, *options.rules))
        return Replay(shell, slides, ("Quit", "Esc", shell.quit))
    return TableScreen(shell, Lobby(table, options.rules, seed=options.seed, cards=options.cards))


def _print_now(line: str) -> None:
    try:
        print(line, flush=True)
    except OSError:
        # Whoever was listening has gone; the game goes on.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
