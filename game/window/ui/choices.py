"""A labelled row of options, of which one is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.window.ui.controls import Control
from game.window.ui.geometry import Box

Value = TypeVar("Value")

OFF_ON = {"Off": False, "On": True}


def choices(
    group: str,
    box: Box,
    options: Mapping[str, Value],
    chosen: Value,
    choose: Callable[[Value], object],
) -> list[Control]:
    return [
        Control(label, place, partial(choose, value), chosen=value == chosen, group=group)
        for (label, value), place in zip(options.items(), box.columns(len(options), 6), strict=True)
    ]
