"""The index plays that the player is graded by, as the strategy chart shows them."""

from typing import NamedTuple

from game.counting.methods import Plays
from game.counting.plays import IndexPlay
from game.counting.systems import SYSTEMS, System
from game.odds.results import Situation
from game.play.lobby import Lobby
from game.training import questions
from game.training.analyst import Analyst, NoAnswer
from game.training.count_text import count_name, rule_of


class IndexMarks(NamedTuple):
    system: System
    plays: tuple[IndexPlay, ...]  # the most valuable first

    def in_cell(self, cell: Situation) -> tuple[IndexPlay, ...]:
        return tuple(play for play in self.plays if (play.row, play.up) == cell)

    @property
    def insurance(self) -> str:
        return next((f"{rule_of(play)}." for play in self.plays if play.row is None), "")

    @property
    def how_to_read(self) -> str:
        return (
            f"S2 means stand at a {self.system.name} {count_name(self.system)} of +2 or more. "
            "Open a cell for its move below that. "
            "A star means only if you cannot surrender or double."
        )


def index_marks(lobby: Lobby, analyst: Analyst) -> IndexMarks | NoAnswer | None:
    """None for a player who is graded by the chart alone, or at a table with no count."""
    rules, settings = lobby.game.view.rules, lobby.settings
    if settings.index_plays is Plays.NONE or not rules.penetration:
        return None
    found = analyst.ask(questions.indices, rules, settings.count_system, lobby.folder)
    if isinstance(found, NoAnswer):
        return found
    return IndexMarks(SYSTEMS[settings.count_system], found.chosen(settings.index_plays))
