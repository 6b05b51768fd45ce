"""What the engine answers with."""

from collections.abc import Container
from typing import NamedTuple

from game.model import Move
from game.model.hands import Total
from game.model.rules import CHARLIE_CARDS, Rules
from game.odds.position import Position

TIE = 1e-12  # values closer than this are equal but for rounding


class Chances(NamedTuple):
    win: float
    lose: float


class Analysis(NamedTuple):
    """Values are per unit of the hand's bet. After a peek, everything assumes no dealer natural."""

    values: dict[Move, float]
    approximate: bool  # the shoe could run out within the round
    bust: float  # of the next card
    dealer: dict[str, float]  # each total, "charlie", "natural" and "bust", if the player stands
    standing: Chances
    one_card: Chances  # of taking one card and standing
    insurance: float | None  # under an ace, before the peek
    second_bet: Chances = Chances(0, 0)  # of a double's, in the rounds where it is played out

    @property
    def best(self) -> Move:
        return ranked(self.values)[0]


def ranked(values: dict[Move, float]) -> tuple[Move, ...]:
    """Put the best move first. A tie goes to the move that does less."""
    order = [Move.DECLINE, Move.STAND, Move.HIT]
    moves = [*(move for move in order if move in values), *(m for m in values if m not in order)]
    return tuple(sorted(moves, key=lambda move: -round(values[move] / TIE)))


class Edge(NamedTuple):
    value: float  # positive favours the house
    approximate: bool


TOKEN, DOUBLED = "token", "doubled"


class Row(NamedTuple):
    kind: str  # "hard", "soft" or "pair"
    total: int  # for a pair, one card's value
    cards: int = 0  # how many the hand has, where the chart goes by that
    part: str = ""  # TOKEN or DOUBLED, for hands that have a chart of their own

    @property
    def full_kind(self) -> str:
        """The part and the kind as one word, such as `token-soft`, for files."""
        return f"{self.part}-{self.kind}" if self.part else self.kind

    @classmethod
    def read(cls, full_kind: str, total: int, cards: int) -> "Row":
        part, _, kind = full_kind.rpartition("-")
        return cls(kind, total, cards, part)


class Cell(NamedTuple):
    moves: tuple[Move, ...]  # best first
    cards_matter: bool  # some hand in it, of any length, is better played another way
    needs_double_after_split: bool = False  # without that rule, a hit would beat the split

    def move_among(self, moves: Container[Move]) -> Move:
        """Return what the cell says to a hand that has only these moves."""
        return next(move for move in self.moves if move in moves)


class Situation(NamedTuple):
    """Where a cell is."""

    row: Row
    up: int


class OddHand(NamedTuple):
    """A hand that is better played otherwise than its cell says."""

    cards: tuple[int, ...]
    move: Move
    instead_of: Move
    gain: float


class CellStudy(NamedTuple):
    values: dict[Move, float]  # averaged over the hands that the cell is made from; best first
    example: Position  # the likeliest of those that the cell is right for
    exceptions: tuple[OddHand, ...]  # the likeliest first


Column = dict[Row, Cell]
Chart = dict[int, Column]  # by up

LONGER = 3  # as the `cards` of a row in a chart that does not count them: three or more


def rows_of(chart: Chart) -> list[Row]:
    """List the rows in reading order. A column lacks any that the shoe cannot deal to it."""

    def order(row: Row) -> tuple[str, int, int, int]:
        aces_last = 11 if row.total == 1 else row.total
        return row.part, ("hard", "soft", "pair").index(row.kind), row.cards, aces_last

    return sorted({row for column in chart.values() for row in column}, key=order)


def most_cards_charted(rules: Rules) -> int:
    """Give the `cards` of the chart's longest hands, or 0 if it goes by their totals alone."""
    if rules.has_charlie:
        return CHARLIE_CARDS - 1
    return max((bonus.fewest_cards - 1 for bonus in rules.game.bonuses), default=0)


def total_row(total: Total, cards: int = 0, part: str = "") -> Row:
    """Return the chart's hard or soft row for a total."""
    return Row("soft" if total.soft else "hard", total.points, cards, part)


def drilled_row(rules: Rules, row: Row, cards: int) -> Row:
    """Give longer hands a row of their own to be learnt by, since they can only hit or stand."""
    is_shared = not most_cards_charted(rules) and row.part != DOUBLED
    return row._replace(cards=LONGER) if is_shared and cards > 2 else row


def row_of(position: Position) -> Row | None:
    """Find where the chart has this hand. It has no row for insurance."""
    if position.is_about_insurance:
        return None
    part = part_of(position)
    cards = 0 if part == DOUBLED else min(len(position.hand), most_cards_charted(position.rules))
    if Move.SPLIT in position.hand_moves:
        return Row("pair", position.hand[0], cards, part)
    return total_row(position.total, cards, part)


def part_of(position: Position) -> str:
    """Say which part of the chart has this hand."""
    return DOUBLED if position.is_doubled else TOKEN if position.has_token else ""


def in_part(position: Position, part: str) -> Position:
    """Turn an unsplit hand into one of a part of the chart. A token comes with a second hand."""
    hands = 2 if part == TOKEN else 1
    return position._replace(has_token=part == TOKEN, is_doubled=part == DOUBLED, hands=hands)


def ranking_for(position: Position, column: Column) -> tuple[Move, ...]:
    """List the moves of the hand's cell, best first, or none if it has no cell."""
    row = row_of(position)
    return column[row].moves if row and row in column else ()


def chart_move(position: Position, column: Column) -> Move:
    """Return what the chart says, among the moves that are open."""
    advised = (*ranking_for(position, column), Move.DECLINE, Move.STAND)
    move = next(move for move in advised if move in position.hand_moves)
    return move if move in position.moves else Move.DECLINE  # the early surrender question
