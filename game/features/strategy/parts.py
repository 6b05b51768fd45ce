"""What another feature can add to the strategy chart: the plays that depart from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.analysis.analyst import NoAnswer
    from game.model import Move
    from game.odds.results import Situation
    from game.window.shell import Shell
    from game.window.ui.screen import Screen


class Mark(NamedTuple):
    """One play, as a cell shows it."""

    sign: str  # such as "S2"
    move: Move  # that colours the cell
    rule: str  # such as "stand at +2 or more"


class Marks(NamedTuple):
    """All the plays of one strategy, with the words that explain them."""

    name: str
    cells: Mapping[Situation, Sequence[Mark]]
    insurance: str  # its rule, as a sentence
    how_to_read: str
    printed_how_to_read: str
    printed_plays: Sequence[str]
    full_list: Callable[[Shell], Screen]

    def in_cell(self, cell: Situation) -> Sequence[Mark]:
        return self.cells.get(cell, ())


class ChartMarks(NamedTuple):
    """Finds the plays that the player is graded by. None if that is the chart alone."""

    find: Callable[[Shell], Marks | NoAnswer | None]
