"""A side bet's pay table, for a tip on the felt and for Help."""

from game.model.side_bets import SIDE_BETS, Combination
from game.text.seats import SIDE_BET_MEANINGS, pay_table, side_bet_name
from game.window.table.tags import CORNER_PLATE
from game.window.ui import theme
from game.window.ui.canvas import RIGHT
from game.window.ui.elements import Element, Group, Text
from game.window.ui.geometry import STAGE, Box
from game.window.ui.groups import at, column, heading, inset, paragraph, row, space
from game.window.ui.surfaces import rule

_TIP_WIDTH = 430
_LINE = 27  # its height
_LINES = {
    Combination.PERFECT_PAIR: "Pair of one suit",
    Combination.COLOURED_PAIR: "Pair of one colour",
    Combination.MIXED_PAIR: "Red and black pair",
    Combination.SUITED_TRIPS: "Three of a kind in one suit",
    Combination.STRAIGHT_FLUSH: "Straight flush (a run in one suit)",
    Combination.TRIPS: "Three of a kind",
    Combination.STRAIGHT: "Straight (a run, like 7 8 9)",
    Combination.FLUSH: "Flush (all one suit)",
}


def height_of(key: str) -> float:
    """The height of a side bet's pay table."""
    return 132 + _LINE * len(SIDE_BETS[key].pays)


def pay_table_lines(name: str, key: str, edge_words: str) -> list[Element]:
    """The parts of a column. Their ids start with `name`."""
    pays = SIDE_BETS[key].pays

    def line(made: Combination) -> Group:
        words, times = _LINES[made], f"{pays[made]} to 1"
        return row(
            Text(f"{name}.{made}", words, theme.CAPTION),
            Text(f"{name}.{made}.pays", times, theme.CAPTION, theme.GOLD, RIGHT, width=84),
            height=_LINE,
            id=f"{name}.{made}.line",
            spoken=f"{words}: {times}",
        )

    return [
        heading(f"{name}.name", f"Side bet: {side_bet_name(key)}", height=36),
        Text(f"{name}.meaning", SIDE_BET_MEANINGS[key], theme.KEY, theme.TEXT_SOFT, height=28),
        rule(theme.PLATE_EDGE),
        space(6),
        *map(line, pays),
        space(6),
        rule(theme.PLATE_EDGE),
        paragraph(f"{name}.edge", edge_words, theme.KEY, height=54),
    ]


def pay_table_above(box: Box, key: str, edge_words: str) -> Group:
    """A side bet's pay table, as a tip above this box."""
    lines = pay_table_lines("tip", key, edge_words)
    panel = column(*lines, padding=inset(18, 10), frame=CORNER_PLATE._replace(edge=theme.BRASS))
    height = height_of(key) + 20
    left = min(max(box.x - _TIP_WIDTH / 2, 12), STAGE.width - 12 - _TIP_WIDTH)
    return at(Box(left, box.top - 16 - height, _TIP_WIDTH, height), panel)


def pay_table_in_words(key: str, edge_words: str) -> str:
    return f"{pay_table(key)} {edge_words}"
