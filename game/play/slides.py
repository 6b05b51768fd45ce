"""Finished rounds to watch one after another."""

from collections.abc import Callable
from typing import NamedTuple

from game.model.events import Events
from game.model.money import Cents
from game.model.rules import Rules
from game.training.decisions import Decision
from game.training.retry import Retry


class Slide(NamedTuple):
    title: str
    rules: Rules
    bankroll: Cents  # before the bet
    events: Events
    decisions: tuple[Decision, ...] = ()  # one for each move; none if the coach cannot speak
    discards: int = 0
    warning: str = ""
    error: str = ""
    retry: Callable[[int], Retry] | None = None  # from the move of this number
    first_retry: int = 0


Slides = Callable[[int], Slide | None]  # by number; None beyond either end
