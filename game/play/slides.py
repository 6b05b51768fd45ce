"""Finished rounds to watch one after another."""

from collections.abc import Callable
from typing import NamedTuple

from game.model.events import Events
from game.model.money import Cents
from game.model.rules import Rules
from game.model.shoe import Shoe
from game.store.records import RoundRecord
from game.training.decisions import Decision


class Original(NamedTuple):
    """What it takes to try a past round again."""

    record: RoundRecord
    shoe: Shoe
    in_play: bool  # more will be dealt from that shoe
    move: int  # the number of the one to start from


class Slide(NamedTuple):
    title: str
    rules: Rules
    bankroll: Cents  # before the bet
    events: Events
    decisions: tuple[Decision, ...] = ()  # one for each move; none if the coach cannot speak
    discards: int = 0
    warning: str = ""
    error: str = ""
    original: Original | None = None


Slides = Callable[[int], Slide | None]  # by number; None beyond either end
