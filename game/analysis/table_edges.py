"""A table's house edge, asked for in steps so that a screen can show how far it has got."""

from typing import NamedTuple

from game.analysis.analyst import Analyst, NoAnswer
from game.analysis.edge_text import edge_text
from game.analysis.questions import EDGE_STEPS, edge_step
from game.model.rules import Rules
from game.odds.position import unseen_after


class TableEdge(NamedTuple):
    value: float | None  # None until it is known
    figure: str  # the edge, or something as short in its place
    progress: str = ""  # a line to show while there is no value


def table_edge_so_far(analyst: Analyst, rules: Rules) -> TableEdge:
    value, unseen = 0.0, unseen_after(rules)
    for step in range(EDGE_STEPS):
        part = analyst.ask(edge_step, rules, unseen, step)
        if part is NoAnswer.FAILED:
            return TableEdge(None, part.short, part.value)
        if part is NoAnswer.PENDING:
            return TableEdge(None, part.short, f"{part.value} step {step + 1} of {EDGE_STEPS}")
        value += part.value
    return TableEdge(value, edge_text(value))
