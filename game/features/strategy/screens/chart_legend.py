"""What the colours and marks on the strategy chart mean."""

from collections.abc import Callable, Iterator

from game.features.coach.chart_text import MEANINGS, moves_by_letters
from game.features.drills.schedule import Mastery
from game.features.strategy.parts import Marks
from game.features.strategy.screens.chart_faces import (
    CELL,
    DOT,
    FILLS,
    HAS_EXCEPTIONS,
    MASTERY_WORDS,
    NEUTRAL,
    RING,
    filled,
    shaded,
)
from game.model.rules import Rules
from game.odds.results import Cell
from game.text.rules import LETTERS
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Frame, Group, Text
from game.window.ui.groups import column, grid, paragraph, row, stack


def index_legend(marks: Marks, rules: Rules, open_list: Callable[[], None]) -> Group:
    """Explain the index plays' signs, over a button that calls `open_list`."""
    samples = (
        row(
            filled(
                FILLS[move],
                Text(f"legend.{move}", f"{LETTERS[move]}: {move}", theme.KEY, align=CENTRE),
            ),
            height=CELL,
        )
        for move in rules.moves
    )
    ranked = Control("indices", "All, ranked by worth", open_list, "I", width=270)
    insurance = Text("legend.insurance", marks.insurance, theme.LABEL)
    return column(
        paragraph("legend.indices", marks.how_to_read, theme.NOTE),
        row(*samples, gap=6, spoken=""),
        row(insurance, ranked, height=44),
        gap=10,
    )


def legend(cells: list[Cell | None], *, by_mastery: bool, has_hand: bool) -> Group:
    """Explain the colours and marks that appear in these cells."""
    return grid(list(_entries(cells, by_mastery, has_hand)), 6, (0, 5))


def _entries(cells: list[Cell | None], by_mastery: bool, has_hand: bool) -> Iterator[Group]:
    def entry(name: object, meaning: str, sample: Group) -> Group:
        words = Text(f"legend.{name}", meaning.capitalize(), theme.NOTE)
        return row(sample._replace(width=34), words, gap=12, height=CELL, spoken="")

    if by_mastery:
        yield from (entry(m.name, MASTERY_WORDS[m], shaded(m)) for m in Mastery)
    else:
        for letters, move in moves_by_letters(filter(None, cells)).items():
            sample = Text(f"legend.{letters}.sample", letters, theme.CAPTION, align=CENTRE)
            yield entry(letters, MEANINGS[letters], filled(FILLS[move], sample))
    yield entry("dot", HAS_EXCEPTIONS, filled(NEUTRAL, DOT))
    if None in cells:
        yield entry("blank", "cannot be dealt", stack(frame=Frame(None, theme.RULE, 3)))
    if has_hand:
        yield entry("ring", "your hand", filled(NEUTRAL, RING))
