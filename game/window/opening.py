"""Opens the window, once it is clear that the right pygame is there."""

from typing import TYPE_CHECKING

from game.importing import collector_paused
from game.window.options import CannotOpenWindow, Options

if TYPE_CHECKING:
    from pathlib import Path

    from game.model.rules import Rules
    from game.odds.results import Chart


def open_window(options: Options) -> None:
    with collector_paused():
        _require_pygame_ce()
        from game.window.launch import launch
    launch(options)


def save_chart(chart: "Chart", rules: "Rules", title: str, path: "Path") -> None:
    """Draw the printed chart, which needs pygame but no window. Raises FileTrouble."""
    _require_pygame_ce()
    from game.window.screens import printed_chart

    printed_chart.save(chart, rules, title, path)


def _require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise CannotOpenWindow(
            "the window needs pygame-ce, but the original pygame has overwritten it. Run: "
            "python -m pip uninstall pygame pygame-ce, then: python -m pip install pygame-ce"
        )
