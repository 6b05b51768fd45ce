"""Finished rounds to watch one after another."""

from collections.abc import Callable
from typing import NamedTuple

from game.analysis.decisions import Decision, is_a_choice
from game.features.replays.retry import Retry
from game.model.events import Events
from game.model.money import Cents
from game.model.rules import Rules
from game.play.rooms import Room


class Replay(NamedTuple):
    """A finished round or a scenario, with all that is needed to show it again."""

    title: str
    rules: Rules
    bankroll: Cents  # before the bet
    events: Events
    decisions: tuple[Decision, ...] = ()  # one for each move; none if the coach cannot speak
    discards: int = 0
    warning: str = ""
    error: str = ""
    result: str = ""  # of a scenario, as its line in the file of results
    retry: Callable[[int], Retry] | None = None  # from the move of this number
    first_retry: int = 0
    room: Room | None = None  # None for the room that the player is in
    money: str = "BANKROLL"  # what the player's money is called

    @property
    def choices(self) -> list[int]:
        """The numbers of the moves that could have been made otherwise."""
        return [number for number, each in enumerate(self.decisions) if is_a_choice(each.position)]


Replays = Callable[[int], Replay | None]  # by number; None beyond either end
